//! What lies over the grid and takes up no cell: scenery, still water and waypoints.

use super::Document;
use crate::level::{Cell, Decoration, EditableLevel, LevelInfo, Region, Waypoint};
use crate::sim::Side;

/// With its index in the level's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Scenery(usize),
    Water(usize),
    Waypoint(usize),
}

/// What a press takes hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverlayGrip {
    pub overlay: Overlay,
    /// If it holds a corner of water, the opposite one. Otherwise a drag moves the whole.
    pub fixed_corner: Option<Cell>,
}

impl From<Overlay> for OverlayGrip {
    fn from(overlay: Overlay) -> Self {
        Self { overlay, fixed_corner: None }
    }
}

impl Overlay {
    /// Back to front, each with its cells.
    pub fn all(level: &EditableLevel) -> impl DoubleEndedIterator<Item = (Self, Region)> {
        let decorations = level.info.decorations.iter().enumerate();
        let decorations = decorations.filter_map(|(index, it)| Self::of_decoration(index, it));
        let all = decorations.chain((0..level.info.waypoints.len()).map(Self::Waypoint));
        all.filter_map(|overlay| Some((overlay, overlay.region(level)?)))
    }

    pub fn of_decoration(index: usize, decoration: &Decoration) -> Option<Self> {
        match decoration {
            Decoration::Scenery(_) => Some(Self::Scenery(index)),
            Decoration::Water(_) => Some(Self::Water(index)),
            _ => None,
        }
    }

    /// Of water, only the part that is in the level.
    pub fn region(self, level: &EditableLevel) -> Option<Region> {
        match self {
            Self::Scenery(index) | Self::Water(index) => match level.info.decorations.get(index)? {
                Decoration::Scenery(scenery) => Some(Region::of(scenery.cell)),
                Decoration::Water(region) => region.intersection(level.bounds()),
                _ => None,
            },
            Self::Waypoint(index) => Some(Region::of(level.info.waypoints.get(index)?.cell)),
        }
    }

    pub fn set_region(self, info: &mut LevelInfo, region: Region) {
        match self {
            Self::Scenery(index) | Self::Water(index) => match &mut info.decorations[index] {
                Decoration::Scenery(scenery) => scenery.cell = region.first,
                other => *other = Decoration::Water(region),
            },
            Self::Waypoint(index) => info.waypoints[index].cell = region.first,
        }
    }

    pub fn remove(self, info: &mut LevelInfo) {
        match self {
            Self::Scenery(index) | Self::Water(index) => drop(info.decorations.remove(index)),
            Self::Waypoint(index) => drop(info.waypoints.remove(index)),
        }
    }

    /// A waypoint goes one earlier or later. Scenery goes behind all the rest, or in front of it,
    /// since its neighbour in the list may be nowhere near.
    pub fn reorder(self, info: &mut LevelInfo, side: Side) -> Self {
        match self {
            Self::Scenery(index) => {
                let piece = info.decorations.remove(index);
                let first =
                    info.decorations.iter().position(|it| matches!(it, Decoration::Scenery(_)));
                let new = match side {
                    Side::Left => first.unwrap_or(index).min(index),
                    Side::Right => info.decorations.len(),
                };
                info.decorations.insert(new, piece);
                Self::Scenery(new)
            }
            Self::Water(_) => self,
            Self::Waypoint(index) => {
                let new = index.saturating_add_signed(side.sign() as isize);
                let new = new.min(info.waypoints.len() - 1);
                info.waypoints.swap(index, new);
                Self::Waypoint(new)
            }
        }
    }
}

impl OverlayGrip {
    /// Drags it from one cell to another, and no further than the level's edge.
    pub fn drag(self, document: &mut Document, from: Cell, to: Cell) {
        let bounds = document.level().bounds();
        let Some(old) = self.overlay.region(document.level()).filter(|_| from != to) else {
            return;
        };
        let new = match self.fixed_corner {
            Some(corner) => Region::between(corner, bounds.nearest(to)),
            None => old.shifted(shift_within(bounds, old, to.minus(from))),
        };
        document.edit_info(|info| self.overlay.set_region(info, new));
    }
}

/// As much of `shift` as keeps a region within the bounds.
pub fn shift_within(bounds: Region, region: Region, shift: Cell) -> Cell {
    let (least, most) = (bounds.first.minus(region.first), bounds.last.minus(region.last));
    Region::between(least, most).nearest(shift)
}

/// Those that lie wholly in a region.
pub fn overlays_in(level: &EditableLevel, region: Region) -> Vec<(Overlay, Region)> {
    Overlay::all(level).filter(|(_, cells)| region.union(*cells) == region).collect()
}

pub fn add_decoration(info: &mut LevelInfo, decoration: Decoration) -> Option<Overlay> {
    let overlay = Overlay::of_decoration(info.decorations.len(), &decoration);
    info.decorations.push(decoration);
    overlay
}

/// Next after `previous`, or else last.
pub fn add_waypoint(info: &mut LevelInfo, waypoint: Waypoint, previous: Option<usize>) -> Overlay {
    let index = previous.map_or(info.waypoints.len(), |previous| previous + 1);
    info.waypoints.insert(index, waypoint);
    Overlay::Waypoint(index)
}
