//! Wipes and chapter cards are only pictures: play goes on under them, and they give way.

use super::*;
use crate::ui::{art, dim_overlay, ink_wipe};

/// The wipe's layer, halfway through uncovering a level that was started from the title.
fn top_layer_while_starting(less_flashing: bool) -> Layer {
    let mut game = TestGame::new();
    game.stack.context.change_settings(move |all| all.less_flashing = less_flashing);
    game.stack.handle(Action::Confirm);
    game.keys("right:15");
    assert_eq!(game.run().keys().to_string(), "right:15");
    game.stack.draw(FrameInfo::default()).pop().unwrap()
}

#[test]
fn a_wipe_takes_no_tick_from_a_run_and_is_a_fade_when_flashing_is_reduced() {
    assert!(top_layer_while_starting(false) == ink_wipe(Side::Right, 0.5));
    assert!(top_layer_while_starting(true) == dim_overlay(0.5));
}

#[test]
fn a_wipe_is_soon_over_and_a_dialog_has_none() {
    let mut game = TestGame::new();
    game.stack.handle(Action::Confirm);
    game.keys("none:22");
    assert_eq!(game.stack.draw(FrameInfo::default()).len(), game.layers().len());
    game.stack.handle(Action::Back);
    assert_eq!(game.stack.draw(FrameInfo::default()).len(), game.layers().len());
}

#[test]
fn every_picture_that_the_campaign_names_is_there() {
    assert!(campaign().map().and_then(art::map).is_some());
    for interlude in campaign().interludes() {
        let picture =
            interlude.picture.as_deref().and_then(|it| art::picture(it, campaign().files()));
        assert_eq!(picture.map(|it| it.size()), Some(CANVAS), "{}", interlude.title);
    }
    for chapter in campaign().chapters() {
        assert!(chapter.card().and_then(art::chapter_card).is_some(), "{}", chapter.name());
    }
}

#[test]
fn a_card_opens_on_the_far_side_and_vanishes_before_the_ghost_reaches_it() {
    let context = &TestGame::new().stack.context;
    let level = LoadedLevel::of_pack(campaign().first()).unwrap();
    let ghost = |x| Rect::around(Pixel::new(x, 180), Size::new(32, 32));
    let card = |start, now| {
        let layer = Introduction::new(ghost(start)).layers(&level, ghost(now), context).remove(1);
        let is_seen = |sprite: &crate::scene::Sprite| match sprite.shape {
            Shape::Frame { ink: Ink::Flat(colour), .. } => colour.opacity > 0,
            Shape::Frame { ink: Ink::Glowing, opacity, .. } => opacity > 0,
            _ => true,
        };
        (layer.area.left, layer.sprites().iter().any(is_seen))
    };
    assert_eq!(
        [card(60, 60), card(60, 440), card(580, 580)],
        [(456, true), (456, false), (8, true)]
    );
}
