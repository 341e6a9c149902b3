//! A bat that flaps, or hangs faded while it is stunned.

use super::*;
use crate::sim::mechanics::bat::{BatEvent, STUN_TIME};

const FLYING: Art = art!("things/bat");
const STUNNED: Art = art!("things/bat_stunned");
/// A stunned bat flutters for this long before it bites again.
const WAKING: Ticks = Ticks(40);

impl Looks for Bat {
    const ICON: Art = FLYING;
    const MAP_COLOUR: Colour = map_colour::DANGER;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let clock = painter.clock_at(me.cell);
        let flutters = |age: Ticks| age.0 + WAKING.0 > STUN_TIME.0 && (age.0 / 7).is_multiple_of(2);
        let (frame, opacity) = match painter.world.entities().age(me.id) {
            Some(age) if !flutters(age) => (STUNNED.frame_at(clock), 0.9),
            _ => (FLYING.frame_at(clock), 1.0),
        };
        let centre = painter.corner(me.id).offset(TILE_PIXELS / 2, TILE_PIXELS / 2);
        let sprite = Sprite::centred(centre, frame, Ink::Glowing).faded(opacity);
        layer.push(sprite.facing(painter.facing(me.id)));
    }

    fn feedback(event: BatEvent) -> Feedback {
        match event {
            BatEvent::Stomped => {
                sound!("Stomped").with(Emitter::Ring(Art::DUST), Anchor::Feet).shaking(1.6)
            }
            BatEvent::Returned => sound!("Returned"),
        }
    }
}
