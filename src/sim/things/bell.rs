//! Bells throw the ghost up, in either form.

use crate::sim::event::Event;
use crate::sim::player::Player;
use crate::sim::stage::ThingId;
use crate::sim::tuning::BELL_SPEED;

pub fn ring(bell: ThingId, player: &mut Player, events: &mut Vec<Event>) {
    // Not again while the ghost is still on its way out of the bell.
    if player.speed.y > -BELL_SPEED * 2 / 3 {
        player.launch(BELL_SPEED);
        events.push(Event::Rang(bell));
    }
}
