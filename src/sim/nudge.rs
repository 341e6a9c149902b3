//! Forgives near misses: a few pixels round a corner, or up onto a ledge.

use super::tuning::NUDGE;
use super::{Axis, Blocked, Body, Fixed, Solids, TILE, Vector};

/// Where `body` gets to by slipping up to `reach` aside, past the brick that stopped it on `axis`.
/// It never slips against its own speed, which would feel like being pushed.
pub fn round_corner(
    body: Body,
    speed: Vector,
    (axis, bump): (Axis, Blocked),
    reach: Fixed,
    solids: &Solids<'_>,
) -> Option<Body> {
    let (aabb, brick) = (body.aabb(), bump.brick);
    let (aside, speed, slips) = match axis {
        Axis::X => (Axis::Y, speed.y, [brick.top - aabb.bottom, brick.bottom - aabb.top]),
        Axis::Y => (Axis::X, speed.x, [brick.left - aabb.right, brick.right - aabb.left]),
    };
    slips
        .into_iter()
        .filter(|slip| slip.abs() <= reach && slip.signum() * speed.signum() >= 0)
        .find_map(|slip| attempt(body, [(aside, slip), (axis, bump.remaining)], solids))
}

/// Where `body` gets to by stepping up onto a floor just above its feet as it moves sideways.
pub fn onto_ledge(body: Body, speed_x: Fixed, solids: &Solids<'_>) -> Option<Body> {
    let feet = body.aabb().bottom;
    let lift = feet - TILE * feet.steps_of(TILE);
    if lift == Fixed::ZERO || lift > NUDGE || speed_x == Fixed::ZERO {
        return None;
    }
    // A ghost that is dropping through a ledge must not be put back on it.
    if solids.support(body.aabb().shifted(Fixed::ZERO, -lift)) {
        return None;
    }
    attempt(body, [(Axis::Y, -lift), (Axis::X, speed_x)], solids)
        .filter(|lifted| solids.support(lifted.aabb()))
}

/// The body after both moves, if neither is blocked.
fn attempt(mut body: Body, moves: [(Axis, Fixed); 2], solids: &Solids<'_>) -> Option<Body> {
    let free =
        moves.into_iter().all(|(axis, distance)| body.step(axis, distance, solids).is_none());
    free.then_some(body)
}
