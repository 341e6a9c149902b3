//! Where a periodic entity is. It follows from the clock alone, so nothing is stored or stepped.

use super::tuning::PATROL_REST;
use super::{Fixed, Side, TICKS_PER_SECOND, Ticks, Vector};
use crate::level::setting::{legs, path_length};
use crate::level::{Cell, Entity, Seconds};

/// Fractions are counted in these parts.
const WHOLE: i64 = 1 << 14;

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

/// From the entity's own cell.
pub fn offset(entity: &Entity, clock: Ticks) -> Vector {
    let Some((from, to, share)) = current_leg(entity, clock) else { return Vector::default() };
    let (leg, along) = (Vector::from(to.minus(from)), |whole: Fixed| {
        Fixed((i64::from(whole.0) * share / WHOLE) as i32)
    });
    Vector::from(from) + Vector::new(along(leg.x), along(leg.y))
}

pub fn facing(entity: &Entity, clock: Ticks) -> Side {
    let leads_right =
        current_leg(entity, clock).is_none_or(|(from, to, _)| to.column >= from.column);
    if leads_right == cycle_phase(entity, clock).in_first_half { Side::Right } else { Side::Left }
}

/// The ends of the leg that an entity is on, and how far along it is. It rests at each end of the
/// whole path, and eases out and in.
fn current_leg(entity: &Entity, clock: Ticks) -> Option<(Cell, Cell, i64)> {
    entity.cycle.filter(|_| !entity.path.is_empty())?;
    let CyclePhase { in_first_half, since_turn, until_turn } = cycle_phase(entity, clock);
    let moving = i64::from(since_turn.0 + until_turn.0 - PATROL_REST.0);
    let done = i64::from(since_turn.0.saturating_sub(PATROL_REST.0)) * WHOLE / moving;
    let eased = done * done * (3 * WHOLE - 2 * done) / (WHOLE * WHOLE);
    let share = if in_first_half { eased } else { WHOLE - eased };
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
