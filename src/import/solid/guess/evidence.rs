//! Scores how much a layer looks like the ground, where its name does not say.

use itertools::Itertools;

use super::footprint::{Footprint, Survey, share, share_of};
use crate::import::solid::reading::LayerPick;
use crate::import::{LayerType, Map, MapLayer, Role};
use crate::level::Cell;

/// Ground usually scores more than this, and scenery less.
pub const GROUND_SCORE: f64 = 3.0;
/// In cells. A start is often placed a little above its floor.
const START_DROP: i32 = 4;
/// The most objects whose footing is looked at.
const MAX_FEET: usize = 1000;

/// A layer that may be solid, though nothing in the map says so.
pub struct Contender<'a> {
    pub layer: &'a MapLayer,
    pub pick: LayerPick,
    pub footprint: Footprint,
    /// How many of its objects would be bricks.
    pub shapes: usize,
    pub score: f64,
}

impl Contender<'_> {
    /// The share of its underside that stands on something else, as trees and signs do.
    pub fn resting_on(&self, other: &Footprint) -> f64 {
        let is_on = |cell: Cell| !other.has(cell) && other.has(cell.offset(0, 1));
        share_of(self.footprint.bottoms(), is_on)
    }
}

/// Scores them against each other, and puts the best first.
pub fn rank(map: &Map, survey: &Survey, contenders: &mut [Contender<'_>]) {
    let feet = map.objects().take(MAX_FEET).map(|object| survey.foot_of(object)).collect_vec();
    let floors = contenders.iter().map(|it| it.footprint.floor_length()).collect_vec();
    let longest = floors.iter().copied().max().unwrap_or(0);
    for (index, floor) in floors.into_iter().enumerate() {
        let it = &contenders[index];
        contenders[index].score = 2.0 * share(floor, longest)
            + name_score(it.layer)
            + layout_score(it, survey)
            + footing_score(it, survey, &feet)
            + stacking_score(it, contenders);
    }
    contenders.sort_by(|a, b| b.score.total_cmp(&a.score));
}

fn name_score(layer: &MapLayer) -> f64 {
    let by_role = match layer.role() {
        Role::Scenery => -3.0,
        role if !role.may_be_solid() => -2.0,
        Role::Ground | Role::Platform => 2.0,
        Role::Material | Role::Generic => 1.0,
        _ => 0.0,
    };
    let by_type = match layer.layer_type {
        // It is there for the game to read, and not to be seen.
        LayerType::IntGrid => 3.0,
        LayerType::AutoLayer => -2.0,
        _ => 0.0,
    };
    by_role + by_type
}

/// Ground spans the map, has some of itself low down, and leaves room to move.
fn layout_score(it: &Contender<'_>, survey: &Survey) -> f64 {
    let (size, cells) = (survey.size(), || it.footprint.cells());
    let width = share(cells().map(|cell| cell.column).unique().count(), size.column as usize);
    let low = share_of(it.footprint.bottoms(), |cell| 2 * cell.row >= size.row);
    let backdrop = if survey.is_backdrop(&it.footprint) { -4.0 } else { 0.0 };
    let mural = if it.footprint.is_mural() { -2.0 } else { 0.0 };
    width + low + backdrop + mural
}

/// The start and other objects stand on ground, and are not inside it.
fn footing_score(it: &Contender<'_>, survey: &Survey, feet: &[Cell]) -> f64 {
    let footing = |foot, drop| {
        f64::from(it.footprint.holds_up(foot, drop)) - f64::from(it.footprint.buries(foot))
    };
    let of_start = survey.start.map_or(0.0, |start| 2.0 * footing(start, START_DROP));
    let of_objects: f64 = feet.iter().map(|&foot| footing(foot, 1)).sum();
    // Shapes would count as standing on themselves.
    let has_tiles = f64::from(it.layer.tiles().is_some());
    of_start + has_tiles * of_objects / feet.len().max(1) as f64
}

/// Scenery stands on ground, and collision boxes are drawn over a picture of it.
fn stacking_score(it: &Contender<'_>, all: &[Contender<'_>]) -> f64 {
    let others = || all.iter().filter(|other| other.layer.index != it.layer.index);
    let most = |shares: &mut dyn Iterator<Item = f64>| shares.fold(0.0, f64::max);
    let carries = most(&mut others().map(|other| other.resting_on(&it.footprint)));
    let rests = most(&mut others().map(|other| it.resting_on(&other.footprint)));
    let traces = |picture: &Contender<'_>| {
        let is_over = share_of(it.footprint.cells(), |cell| picture.footprint.has(cell)) > 0.7;
        let is_most = share_of(picture.footprint.tops(), |cell| it.footprint.is_near(cell)) > 0.3;
        picture.layer.tiles().is_some() && is_over && is_most
    };
    let as_boxes = match it.shapes {
        0 => 0.0,
        // One shape is more often a trigger than a level.
        1 => -3.0,
        _ => 4.0 * f64::from(others().any(traces)),
    };
    carries - 2.0 * rests + as_boxes
}
