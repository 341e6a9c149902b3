//! Where a periodic thing is. It follows from the clock alone, so nothing is stored or stepped.

use crate::level::{Cycle, Patrol, Seconds};
use crate::sim::buttons::Side;
use crate::sim::tuning::PATROL_REST;
use crate::sim::units::{Fixed, TICKS_PER_SECOND, Ticks, Vector};

/// Fractions are counted in these parts.
const WHOLE: i64 = 1 << 14;

impl From<Seconds> for Ticks {
    fn from(seconds: Seconds) -> Self {
        Self(seconds.0 * TICKS_PER_SECOND)
    }
}

/// A moment in a rhythm, which has two halves: out and back, or lit and dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub in_first_half: bool,
    pub since_turn: Ticks,
    pub until_turn: Ticks,
}

pub fn beat(rhythm: Cycle, clock: Ticks) -> Beat {
    let period = Ticks::from(rhythm.period).0;
    let (half, at) = (period / 2, (clock.0 % period + period * rhythm.phase / 100) % period);
    Beat {
        in_first_half: at < half,
        since_turn: Ticks(at % half),
        until_turn: Ticks(half - at % half),
    }
}

/// From the thing's own cell. It rests at each end, and eases out and in.
pub fn offset(patrol: Patrol, clock: Ticks) -> Vector {
    let Beat { in_first_half, since_turn, until_turn } = beat(patrol.rhythm, clock);
    let moving = i64::from(since_turn.0 + until_turn.0 - PATROL_REST.0);
    let done = i64::from(since_turn.0.saturating_sub(PATROL_REST.0)) * WHOLE / moving;
    let eased = done * done * (3 * WHOLE - 2 * done) / (WHOLE * WHOLE);
    let share = if in_first_half { eased } else { WHOLE - eased };
    let along = |whole: Fixed| Fixed((i64::from(whole.0) * share / WHOLE) as i32);
    Vector::new(along(patrol.across.into()), along(patrol.down.into()))
}

pub fn facing(patrol: Patrol, clock: Ticks) -> Side {
    if (patrol.across.0 >= 0) == beat(patrol.rhythm, clock).in_first_half {
        Side::Right
    } else {
        Side::Left
    }
}
