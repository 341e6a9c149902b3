//! Someone with a lantern, who stands still at each end of the round.

use super::*;
use crate::level::setting::path_length;
use crate::sim::mechanics::watchman::WatchmanEvent;
use crate::sim::tuning::PATROL_REST;

/// Each row is a different person.
const WATCHMAN: Art = art!("things/watchman");

impl Looks for Watchman {
    const ICON: Art = WATCHMAN;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let entities = painter.world.entities();
        let is_walking =
            entities.cycle_phase(me.id).since_turn > PATROL_REST && path_length(&me.path) > 0;
        let frame = WATCHMAN.frame_at(if is_walking { entities.clock.0 } else { 0 });
        let frame = frame.in_row(me.id.0.into());
        let feet = painter.corner(me.id).offset(TILE_PIXELS / 2, TILE_PIXELS);
        layer.push(Sprite::standing(feet, frame, Ink::Glowing).facing(painter.facing(me.id)));
    }

    fn feedback(event: WatchmanEvent) -> Feedback {
        match event {
            WatchmanEvent::Spotted => sound!("Spotted"),
        }
    }
}
