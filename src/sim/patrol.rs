//! Where a periodic entity is. It follows from the clock alone, so nothing is stored or stepped.

use super::tuning::PATROL_REST;
use super::{Fixed, PathPoint, Side, TICKS_PER_SECOND, Ticks, Vector};
use crate::level::setting::{legs, path_length};
use crate::level::{Cell, Entity, Seconds};

/// Fractions are counted in these parts.
pub const WHOLE: i64 = 1 << 14;

impl From<Seconds> for Ticks {
    fn from(seconds: Seconds) -> Self {
        Self(seconds.0 * TICKS_PER_SECOND)
    }
}

/// A moment in a cycle, which has two halves: out and back, or lit and dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CyclePhase {
    pub in_first_half: bool,
    pub since_turn: Ticks,
    pub until_turn: Ticks,
}

impl CyclePhase {
    /// How far out it is, as a share of [`WHOLE`]. It rests at each end, and eases out and in.
    pub fn share(self) -> i64 {
        let moving = i64::from(self.half().0 - PATROL_REST.0);
        let done = i64::from(self.since_turn.0.saturating_sub(PATROL_REST.0)) * WHOLE / moving;
        let eased = done * done * (3 * WHOLE - 2 * done) / (WHOLE * WHOLE);
        if self.in_first_half { eased } else { WHOLE - eased }
    }

    /// The moment at which it is in the same place, going the other way. From rest it sets off.
    pub fn turned_round(self) -> Self {
        let (in_first_half, since_turn) = match self.since_turn <= PATROL_REST {
            true => (self.in_first_half, PATROL_REST),
            false => (!self.in_first_half, Ticks(PATROL_REST.0 + self.until_turn.0)),
        };
        Self { in_first_half, since_turn, until_turn: Ticks(self.half().0 - since_turn.0) }
    }

    fn half(self) -> Ticks {
        Ticks(self.since_turn.0 + self.until_turn.0)
    }

    fn since_start(self) -> Ticks {
        Ticks(self.since_turn.0 + if self.in_first_half { 0 } else { self.half().0 })
    }
}

/// What must be added to `clock` to put an entity at `phase`.
pub fn shift_to(phase: CyclePhase, entity: &Entity, clock: Ticks) -> Ticks {
    let (now, period) = (cycle_phase(entity, clock).since_start(), 2 * phase.half().0);
    Ticks((phase.since_start().0 + period - now.0) % period)
}

pub fn cycle_phase(entity: &Entity, clock: Ticks) -> CyclePhase {
    let Some(cycle) = entity.cycle else { return CyclePhase::default() };
    let period = Ticks::from(cycle.period).0;
    let (half, at) = (period / 2, (clock.0 % period + period * cycle.phase / 100) % period);
    CyclePhase {
        in_first_half: at < half,
        since_turn: Ticks(at % half),
        until_turn: Ticks(half - at % half),
    }
}

pub fn point(entity: &Entity, phase: CyclePhase) -> PathPoint {
    let (from, to, share) = current_leg(entity, phase).unwrap_or_default();
    let (leg, along) = (Vector::from(to.minus(from)), |whole: Fixed| whole.scaled(share, WHOLE));
    let faces_right = (to.column >= from.column) == phase.in_first_half;
    PathPoint {
        offset: Vector::from(from) + Vector::new(along(leg.x), along(leg.y)),
        facing: if faces_right { Side::Right } else { Side::Left },
    }
}

/// The ends of the leg that an entity is on, and how far along it is.
fn current_leg(entity: &Entity, phase: CyclePhase) -> Option<(Cell, Cell, i64)> {
    entity.cycle.filter(|_| !entity.path.is_empty())?;
    let share = phase.share();
    if let [end] = entity.path[..] {
        return Some((Cell::default(), end, share));
    }
    let mut distance = share * i64::from(path_length(&entity.path));
    for (from, to) in legs(&entity.path).filter(|(from, to)| from != to) {
        let length = i64::from(from.steps_to(to));
        if distance <= length * WHOLE {
            return Some((from, to, distance / length));
        }
        distance -= length * WHOLE;
    }
    None
}
