//! How long a plate will go on holding its gates: the time, its ticking, and a dial that shows it.

use itertools::Itertools;

use super::link_targets::LinkTargets;
use super::mechanics::icon;
use super::{Dial, Ink, Rect, Sound, link_colour, links};
use crate::level::{AnyMechanic, EntityKind, Link};
use crate::sim::{Entities, TICKS_PER_SECOND, Ticks};

const TICK: Sound = Sound::named("GateTick");
const LATE_TICK: Sound = Sound::named("GateTickLate");
/// In ticks. A gate ticks twice a second from here, and four times in its last second.
const HURRY: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Countdown {
    pub link: Link,
    /// Until the link's last plate comes up, if no weight returns.
    pub left: Ticks,
    hold: Ticks,
}

impl Countdown {
    /// `None` if no plate holds the link, or one holds it for good.
    pub fn of(link: Link, entities: Entities<'_>) -> Option<Self> {
        let plates = entities.pressing(link).map(|id| {
            let AnyMechanic::Plate(plate) = &entities.stage.entity(id).mechanic else {
                return None;
            };
            let hold = Ticks::from(plate.hold?);
            let left = Ticks(hold.0.saturating_sub(entities.age(id)?.0.saturating_sub(1)));
            Some(Self { link, left, hold })
        });
        plates.reduce(|one, other| Some(std::cmp::max_by_key(one?, other?, |it| it.left)))?
    }

    /// Those that are running, and those of the plates under the ghost, who is about to race them.
    pub fn all(entities: Entities<'_>) -> impl Iterator<Item = Self> {
        let link_of = move |id| entities.stage.entity(id).link;
        let is_underfoot =
            move |link| entities.stage.touching(entities.ghost).any(|id| link_of(id) == Some(link));
        let links = entities.state.entities.keys().filter_map(link_of).unique();
        let timed = links.filter_map(move |link| Self::of(link, entities));
        timed.filter(move |it| it.hold > Ticks::ZERO && (it.is_running() || is_underfoot(it.link)))
    }

    /// The gates that it holds, in the level's pixels.
    pub(super) fn gates(
        self,
        targets: &LinkTargets,
        entities: Entities<'_>,
    ) -> impl Iterator<Item = Rect> {
        let is_gate = move |id| entities.stage.entity(id).is(EntityKind::Gate);
        targets.of(self.link).filter(move |it| is_gate(it.id)).map(|it| it.rect)
    }

    /// Whether the weight has left.
    pub fn is_running(self) -> bool {
        self.left < self.hold
    }

    pub fn is_urgent(self) -> bool {
        self.is_running() && self.left.0 <= HURRY
    }

    /// From 1 down to 0.
    pub fn share_left(self) -> f32 {
        self.left.0 as f32 / self.hold.0.max(1) as f32
    }

    /// What is heard of it in this tick.
    pub(super) fn sound(self) -> Option<Sound> {
        let (sound, rate) = if self.left.0 > TICKS_PER_SECOND { (TICK, 2) } else { (LATE_TICK, 4) };
        let is_beat = self.left.0.is_multiple_of(TICKS_PER_SECOND / rate);
        (self.is_urgent() && is_beat && self.left > Ticks::ZERO).then_some(sound)
    }

    /// A gate, in a ring that burns down.
    pub fn dial(self) -> Dial {
        let gate = icon(EntityKind::Gate);
        let inlay = gate.inlay.map(|art| (art, links::ink(Some(self.link))));
        let face = [(gate.art, Ink::Glowing)].into_iter().chain(inlay).collect();
        Dial { face, colour: link_colour(self.link), share: self.share_left() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::play;

    fn countdowns(level: &str, keys: &str) -> Vec<Option<Countdown>> {
        play(level, keys).0.iter().map(|it| Countdown::all(it.world.entities()).next()).collect()
    }

    #[test]
    fn it_reaches_nothing_in_the_last_tick_that_the_gate_is_open() {
        let run = play("plate: hold 5\nP._....#G\n#########", "right:400");
        let is_open =
            |it: &&crate::sim::testing::Moment| it.world.entities().is_link_on(Some(Link(0)));
        let last = run.0.iter().rfind(is_open).unwrap().world.entities();
        assert_eq!(Countdown::of(Link(0), last).map(|it| it.left), Some(Ticks::ZERO));
    }

    #[test]
    fn it_ticks_faster_toward_the_end() {
        let all = countdowns("plate: hold 5\nP._....#G\n#########", "right:400");
        let heard = all.into_iter().flatten().filter(|it| it.sound().is_some());
        assert_eq!(Vec::from_iter(heard.map(|it| it.left.0)), [180, 150, 120, 90, 60, 45, 30, 15]);
    }

    #[test]
    fn it_waits_in_silence_under_the_ghost_and_is_not_shown_under_a_lantern_or_a_latch() {
        let last = |level, keys| countdowns(level, keys).pop().unwrap();
        let waiting = last("P_..#G\n######", "right:8 none:200").unwrap();
        assert_eq!((waiting.share_left(), waiting.sound()), (1.0, None));
        assert_eq!(last("plate: latch\nP_....#G\n########", "right:60"), None);
        let keys = "right:4 use:1 right:9 none:9 use:1 right:60";
        assert_eq!(last("1: lantern\nP1_....#G\n#########", keys), None);
    }
}
