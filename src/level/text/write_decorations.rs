//! Matches what is only for show with the lines that it was read from, so that each keeps its
//! spelling and its comments when it is moved, changed or put in another order.

use std::mem;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::decorations::DecorationKey;
use super::header::Header;
use super::keys::HeaderKey;
use super::lines::{LevelText, Line};
use super::symbols::LineEdit;
use crate::level::back_walls::WallPatch;
use crate::level::decoration::Decoration;
use crate::level::editable::{BackWall, EditableLevel};
use crate::level::grid::Cell;

/// An edit for each of the level's decorations, in their order.
pub fn decoration_edits(old: &Header<'_>, level: &EditableLevel) -> Vec<(HeaderKey, LineEdit)> {
    let wanted = &level.info.decorations;
    let lines = old.decoration_keys.iter().copied().zip(&old.info.decorations);
    let mut unmatched = lines.map(|(key, was)| (key, was, was.shifted(level.origin))).collect_vec();
    let mut matched = vec![None; wanted.len()];
    for is_like in [Decoration::is_part_of, Decoration::is_same_thing] {
        for (now, line) in wanted.iter().zip(&mut matched).filter(|it| it.1.is_none()) {
            let mut moved = unmatched.iter().map(|line| line.2.as_ref());
            let index = moved.position(|moved| moved.is_some_and(|moved| is_like(now, moved)));
            *line = index.map(|index| unmatched.remove(index));
        }
    }
    let edit = |(index, (now, line)): (usize, (&Decoration, Option<_>))| match line {
        Some((key, was, _)) if now == was => (key, LineEdit::Keep),
        Some((key, ..)) => (key, LineEdit::Write(now.to_string())),
        // With a number that no line has.
        None => {
            let key = HeaderKey::Decoration(DecorationKey::of(now), usize::MAX - index);
            (key, LineEdit::Write(now.to_string()))
        }
    };
    wanted.iter().zip(matched).enumerate().map(edit).collect()
}

/// The lines with these keys change places with each other, until they are in this order.
pub fn put_in_order(lines: Vec<(Option<HeaderKey>, Line)>, order: &[HeaderKey]) -> Vec<Line> {
    let ranks = FxHashMap::from_iter(order.iter().zip(0..));
    let (keys, mut lines): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
    let rank = |index: &usize| ranks.get(keys[*index].as_ref()?);
    let places = (0..lines.len()).filter(|index| rank(index).is_some()).collect_vec();
    let sorted = places.iter().copied().sorted_by_key(rank);
    let sorted = sorted.map(|index| mem::take(&mut lines[index])).collect_vec();
    for (index, line) in places.into_iter().zip(sorted) {
        lines[index] = line;
    }
    lines
}

/// The lines of `original`, whose header is `old`, all stay while nothing that they say has changed.
pub fn wall_edits(
    original: &LevelText,
    old: &Header<'_>,
    level: &EditableLevel,
) -> Vec<(Option<HeaderKey>, LineEdit)> {
    let wanted = level.wall_patches();
    if !old.wall_patches.is_empty() && level.origin == Cell::default() {
        let walls = level.walls.map(|_| BackWall::Inferred);
        let mut reread = EditableLevel { walls, ..level.clone() };
        reread.apply_wall_patches(old.wall_patches.iter().map(|line| line.1));
        if reread.wall_patches() == wanted
            && original.to_editable().is_ok_and(|it| it.wall_patches() == wanted)
        {
            return old.wall_patches.iter().map(|line| (Some(line.0), LineEdit::Keep)).collect();
        }
    }
    let moved =
        |patch: WallPatch| WallPatch { region: patch.region.shifted(level.origin), ..patch };
    let keys = FxHashMap::from_iter(old.wall_patches.iter().map(|&(key, it)| (moved(it), key)));
    let edit = |patch: &WallPatch| (keys.get(patch).copied(), LineEdit::Write(patch.to_string()));
    wanted.iter().map(edit).collect()
}
