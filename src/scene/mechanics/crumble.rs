//! A weathered brick that cracks, shakes and falls apart.

use super::*;
use crate::sim::mechanics::crumble::{CrumbleEvent, GONE_AFTER, decay};

/// Each row is a variant.
const CRUMBLE: Art = art!("things/crumble");
/// The first frame in which it falls apart.
const FALLING_APART: u32 = 3;

impl Looks for Crumble {
    const ICON: Art = CRUMBLE;
    const MAP_COLOUR: Colour = map_colour::FLOOR;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (frame, shake) = match decay(me, painter.world.entities()) {
            None => (0, 0),
            Some(age) if age < GONE_AFTER => (1 + 2 * age.0 / GONE_AFTER.0, age.0 / 3 % 2),
            Some(age) => (FALLING_APART + (age.0 - GONE_AFTER.0) / 4, 0),
        };
        let frame =
            CRUMBLE.frame(frame.min(CRUMBLE.columns() - 1)).in_row(noise::roll(me.cell, "crumble"));
        let corner = Pixel::corner_of(me.cell).offset(shake as i32, 0);
        let side =
            if noise::roll(me.cell, "crack").is_multiple_of(2) { Side::Left } else { Side::Right };
        layer.push(Sprite::at(corner, frame, Ink::Solid).facing(side));
    }

    fn feedback(event: CrumbleEvent) -> Feedback {
        match event {
            CrumbleEvent::Cracked => sound!("Cracked").with(debris(2, 0.8), Anchor::Entity(0.0)),
            CrumbleEvent::Crumbled => sound!("Crumbled").with(debris(6, 1.6), Anchor::Entity(0.0)),
            CrumbleEvent::Returned => sound!("Returned"),
        }
    }
}

fn debris(count: u8, speed: f32) -> Emitter {
    Emitter::Burst { art: Art::DEBRIS, count, speed }
}
