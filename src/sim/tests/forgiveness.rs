//! Near misses that count as hits.

use super::*;
use crate::level::testing::level;
use crate::sim::{Body, Controls};

/// Where a solid ghost is after `ticks` of `buttons`, from rest with its top left at `x`, `y`.
fn from(text: &str, (x, y): (Fixed, Fixed), buttons: Buttons, ticks: u32) -> Aabb {
    let world = World::new(level(text));
    let solids = world.entities().solids(Form::Solid);
    let mut body = Body::standing_at(Vector::default(), tuning::BODY);
    (body.x, body.y) = (x, y);
    let mut player = Player::new(body, Default::default());
    player.settle(&solids);
    for tick in 0..ticks {
        let before = if tick == 0 { Buttons::empty() } else { buttons };
        player.r#move(Controls { now: buttons, before }, &solids, &mut Vec::new());
    }
    player.body.aabb()
}

#[test]
fn a_jump_slips_round_a_corner_that_it_clips_by_four_pixels() {
    let level = "...\n...\n.#.\n...\nP..\n###";
    let jump_from = |x| from(level, (x, px(66)), Button::Jump.into(), 15);
    assert!(jump_from(px(10)).right == TILE && jump_from(px(10)).top < TILE * 2);
    assert!(jump_from(px(28)).left == TILE * 2 && jump_from(px(28)).top < TILE * 2);
    assert!(jump_from(px(11)).top >= TILE * 3);
    assert!(jump_from(px(27)).top >= TILE * 3);
}

#[test]
fn feet_up_to_four_pixels_short_step_onto_a_brick_or_ledge() {
    for level in ["P..\n.##\n...\n...", "P..\n.==\n...\n..."] {
        let feet = |short| from(level, (px(6), px(2 + short)), Button::Right.into(), 5).bottom;
        assert_eq!(feet(4), TILE);
        assert!(feet(5) > TILE);
    }
}

#[test]
fn brushing_spikes_with_the_edge_of_the_body_does_not_kill() {
    let run = play("P^\n##", "").until("right", |ghost| ghost.body.aabb().right > TILE + px(2));
    assert_eq!(run.count(Event::Died), 0);
    assert_eq!(run.then("right:3").count(Event::Died), 1);
}
