//! Changes a path a point at a time, within its limits. Points are counted from the entity's cell.

use itertools::{Itertools, chain};

use crate::level::limits::MAX_LEGS;
use crate::level::setting::{Gait, legs, path_length};
use crate::level::{Cell, Region};

/// Only the last leg changes. It stops short if the path would be too long.
pub fn with_end_at(path: &[Cell], end: Cell, gait: Gait) -> Vec<Cell> {
    followed_by(&path[..path.len().saturating_sub(1)], end, gait)
}

/// A new leg in line with the last one only makes that longer or shorter.
pub fn with_leg_to(path: &[Cell], end: Cell, gait: Gait) -> Vec<Cell> {
    let (corner, old_end) = legs(path).last().unwrap_or_default();
    let (old, new) = (old_end.minus(corner), allowed(end, gait).minus(corner));
    let is_in_line = old.column * new.row == old.row * new.column
        && old.column * new.column + old.row * new.row >= 0;
    match is_in_line || path.len() >= MAX_LEGS {
        true => with_end_at(path, end, gait),
        false => followed_by(path, end, gait),
    }
}

/// The path stays as it is if it would be too long.
pub fn with_corner_at(path: &[Cell], index: usize, corner: Cell, gait: Gait) -> Vec<Cell> {
    let point = |(at, &point)| if at == index { allowed(corner, gait) } else { point };
    let moved = without_empty_legs(path.iter().enumerate().map(point));
    if path_length(&moved) <= gait.longest_path() { moved } else { path.to_vec() }
}

/// Puts a corner into the leg that ends at this point, unless the path would be too long.
pub fn with_corner_before(path: &[Cell], index: usize, corner: Cell, gait: Gait) -> Vec<Cell> {
    let (before, after) = path.split_at(index.min(path.len()));
    let corner = allowed(corner, gait);
    let bent = without_empty_legs(chain!(before, [&corner], after).copied());
    let fits = bent.len() <= MAX_LEGS && path_length(&bent) <= gait.longest_path();
    if fits { bent } else { path.to_vec() }
}

pub fn without_point(path: &[Cell], index: usize) -> Vec<Cell> {
    let others = path.iter().enumerate().filter(|&(at, _)| at != index);
    without_empty_legs(others.map(|(_, &point)| point))
}

fn followed_by(path: &[Cell], end: Cell, gait: Gait) -> Vec<Cell> {
    let corner = path.last().copied().unwrap_or_default();
    let left = gait.longest_path().saturating_sub(path_length(path)) as i32;
    let reach = Region::between(corner.offset(-left, -left), corner.offset(left, left));
    without_empty_legs(path.iter().copied().chain([reach.nearest(allowed(end, gait))]))
}

fn allowed(point: Cell, gait: Gait) -> Cell {
    if gait == Gait::Walking { Cell { row: 0, ..point } } else { point }
}

fn without_empty_legs(points: impl Iterator<Item = Cell>) -> Vec<Cell> {
    chain([Cell::default()], points).dedup().skip(1).collect()
}
