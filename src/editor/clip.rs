//! A piece of a level that has been copied or picked up.

use rustc_hash::FxHashMap;

use super::adjust::fresh_links;
use super::document::Document;
use super::region::Region;
use crate::level::{Cell, EditableLevel, Kind, Properties, Stamp};

#[derive(Clone, Debug)]
pub struct Clip {
    /// Counted from its top left. Empty cells are left out, so that it covers only with what it has.
    stamps: Vec<(Cell, Stamp)>,
    pub size: Cell,
}

impl Clip {
    pub fn copy(plan: &EditableLevel, region: Region) -> Self {
        let stamps =
            region.cells().filter_map(|cell| Some((cell.minus(region.first), plan.get(cell)?)));
        Self {
            stamps: stamps.filter(|(_, stamp)| stamp.kind != Kind::Empty).collect(),
            size: region.size(),
        }
    }

    /// A copy of a whole mechanism works by itself, and a copy of a part joins the old one. A second
    /// start is left out.
    pub fn fitted_to(mut self, document: &Document) -> Self {
        self.stamps.retain(|(_, stamp)| stamp.kind != Kind::Start || document.start().is_none());
        let mut ends: FxHashMap<String, [bool; 2]> = FxHashMap::default();
        for (_, stamp) in &self.stamps {
            if let Some(link) = stamp.traits().link {
                ends.entry(link).or_default()[usize::from(stamp.kind.is_control())] = true;
            }
        }
        let mut fresh = fresh_links(document.level()).filter(|name| !ends.contains_key(name));
        let whole = ends.iter().filter(|(_, ends)| **ends == [true; 2]);
        let renamed: FxHashMap<_, _> =
            whole.map(|(link, _)| (link.clone(), fresh.next())).collect();
        for (_, stamp) in &mut self.stamps {
            if let Some(link) = stamp.traits().link.and_then(|link| renamed.get(&link)) {
                *stamp =
                    Stamp::new(stamp.kind, Properties { link: link.clone(), ..stamp.traits() });
            }
        }
        self
    }

    /// Gives the region that it covers.
    pub fn put(&self, corner: Cell, document: &mut Document) -> Region {
        self.stamps
            .iter()
            .for_each(|(cell, stamp)| document.put(corner.plus(*cell), stamp.clone()));
        Region::between(corner, corner.plus(self.size).offset(-1, -1))
    }
}
