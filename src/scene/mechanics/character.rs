//! One of the cast, who turns to watch the ghost and brightens when it is close.

use super::*;
use crate::level::Speaker;
use crate::scene::cast::{Costume, dragon};
use crate::sim::mechanics::character::{CharacterEvent, NOTICE_DISTANCE, is_walking, place};

/// It turns toward a ghost this near.
const SIGHT: Fixed = Fixed(10 * TILE.0);
/// In pixels, tick by tick: its hop when it greets the ghost.
const HOP: [i32; 12] = [1, 3, 4, 5, 5, 5, 4, 3, 2, 0, -1, -1];
const HIDING_CAT: Art = art!("cast/cat_hiding");
const SHADOW: Colour = Colour::INK.faded(0.7);
const BUBBLE: Size = Size::new(14, 9);
const PAPER: Colour = Colour::rgb(251, 241, 216);
/// How long each of the bubble's dots is raised.
const DOT_TICKS: u32 = 8;

impl Looks for Character {
    const ICON: Art = Costume::of(Figure::Grandmother).idle;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        if me.settings.who == Figure::Dragon {
            let head =
                Sprite::in_cell(me.cell, Costume::of(Figure::Dragon).idle.frame(0), Ink::Glowing);
            let place = painter.blend(|entities| place(me, entities));
            dragon::draw_body(Route(&me.path), head.rect.centre().into(), place, painter, layer);
        }
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (entities, who) = (painter.world.entities(), me.settings.who);
        let (costume, feet) = (Costume::of(who), painter.feet(me.id));
        let to_ghost = entities.ghost.bottom_centre() - feet.into();
        let is_near = |distance| to_ghost.x.abs().max(to_ghost.y.abs()) <= distance;
        if me.settings.is_hidden && !painter.world.has_met(me.id) {
            let facing = Side::of(to_ghost.x).unwrap_or(Side::Right);
            return draw_hiding(me, feet, facing, painter, layer);
        }
        let is_speaking = painter.animations.speaker == Some(Speaker::Figure(who));
        let art = match is_walking(me, entities) {
            true => costume.moving,
            false if is_speaking || is_near(NOTICE_DISTANCE) => costume.reacting,
            false => costume.idle,
        };
        // The dragon's head stays on its body.
        let watches = art != costume.moving && who != Figure::Dragon && is_near(SIGHT);
        let facing = Side::of(to_ghost.x).filter(|_| watches).unwrap_or(painter.facing(me.id));
        let hop = painter.animations.since_event(me.id).and_then(|age| HOP.get(age as usize));
        let feet = feet.offset(0, -hop.unwrap_or(&0));
        let sprite = Sprite::standing(feet, painter.looping(art, me.cell), Ink::Glowing);
        let top = Pixel::new(feet.x, sprite.rect.top);
        layer.push(sprite.facing(facing));
        if is_speaking {
            draw_bubble(top, painter, layer);
        }
    }

    fn feedback(event: CharacterEvent) -> Feedback {
        match event {
            CharacterEvent::Greeted => sound!("Greeted"),
        }
    }
}

/// A shadow, with eyes if it is the cat.
fn draw_hiding(
    me: EntityRef<'_, Character>,
    feet: Pixel,
    facing: Side,
    painter: Painter<'_>,
    layer: &mut Layer,
) {
    let (art, ink) = match me.settings.who {
        Figure::Cat => (HIDING_CAT, Ink::Glowing),
        who => (Costume::of(who).idle, Ink::Flat(SHADOW)),
    };
    layer.push(Sprite::standing(feet, painter.looping(art, me.cell), ink).facing(facing));
}

/// Says whose words are on the scroll. `tip` is the point of its tail.
fn draw_bubble(tip: Pixel, painter: Painter<'_>, layer: &mut Layer) {
    let bubble = Rect::around(tip.offset(0, -BUBBLE.height / 2 - 4), BUBBLE);
    let tail = Rect::new(Pixel::new(tip.x - 1, bubble.bottom), Size::new(2, 2));
    let (wide, tall) = (
        Rect { top: bubble.top + 1, bottom: bubble.bottom - 1, ..bubble },
        Rect { left: bubble.left + 1, right: bubble.right - 1, ..bubble },
    );
    for (edge, colour) in [(1, Colour::INK), (0, PAPER)] {
        for rect in [wide, tall, tail] {
            layer.fill(rect.grown(edge), colour);
        }
    }
    let raised = (painter.animations.clock.0 / DOT_TICKS % 4) as i32;
    for dot in 0..3 {
        let corner = bubble.corner().offset(3 + 3 * dot, 4 - i32::from(dot == raised));
        layer.fill(Rect::new(corner, Size::new(2, 2)), Colour::INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::painter::testing::frames_drawn;
    use crate::sim::testing::play;

    #[test]
    fn it_watches_the_ghost_go_by_and_reacts_while_it_is_close() {
        let (cat, floor) = (Costume::of(Figure::Cat), "#".repeat(40));
        let seen = [30, 70, 110, 150].map(|ticks| {
            let run = play(
                &format!("character: who cat\nP...........N\n{floor}"),
                &format!("right:{ticks}"),
            );
            let drawn = frames_drawn(run.world(), Rect::CANVAS);
            (drawn[0].art, drawn[0].facing)
        });
        let (left, right) = (Side::Left, Side::Right);
        assert_eq!(
            seen,
            [(cat.idle, left), (cat.reacting, left), (cat.idle, right), (cat.idle, right)]
        );
    }

    #[test]
    fn it_faces_the_way_that_it_walks() {
        let run = play("character: who scholar, right 9\nP.N.........\n############", "none:40");
        let drawn = frames_drawn(run.world(), Rect::CANVAS);
        assert_eq!(
            (drawn[0].art, drawn[0].facing),
            (Costume::of(Figure::Scholar).moving, Side::Right)
        );
    }
}
