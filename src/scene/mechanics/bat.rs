//! A bat that flaps, or hangs faded while it is stunned.

use super::*;
use crate::sim::mechanics::bat::{BatEvent, STUN_TIME};

const FLYING: Art = art!("things/bat", 24 x 16);
const STUNNED: Art = art!("things/bat_stunned", 24 x 16);
/// A stunned bat flutters for this long before it bites again.
const WAKING: Ticks = Ticks(40);

impl Looks for Bat {
    const ICON: Art = FLYING;
    const MAP_COLOUR: Colour = map_colour::DANGER;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let clock = painter.clock_at(me.cell);
        let flutters = |age: Ticks| age.0 + WAKING.0 > STUN_TIME.0 && (age.0 / 7).is_multiple_of(2);
        let (frame, ink) = match painter.world.entities().age(me.id) {
            Some(age) if !flutters(age) => (STUNNED.frame(clock / 7), Ink::Translucent(170)),
            _ => (FLYING.frame(clock / 4), Ink::Glowing),
        };
        let centre = painter.corner(me.id).offset(TILE_PIXELS / 2, TILE_PIXELS / 2);
        layer.push(Sprite::centred(centre, frame, ink).facing(painter.facing(me.id)));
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
