//! A piece of a level that has been copied or picked up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::adjust::fresh_links;
use super::document::Document;
use crate::level::setting::{LINK, LinkEnd};
use crate::level::{Brush, Cell, EditableEntity, EditableLevel, Kind, Region, Value};

/// Its cells are counted from its top left.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Empty cells are left out, so that it covers only with what it has.
    cells: Vec<(Cell, Brush)>,
    extras: Vec<EditableEntity>,
    pub size: Cell,
}

impl Clip {
    pub fn copy(level: &EditableLevel, region: Region) -> Self {
        let shift = Cell::default().minus(region.first);
        let cells = region.cells().filter_map(|cell| match *level.grid.get(cell)? {
            Kind::Empty => None,
            Kind::Entity(_) => Some((cell.plus(shift), level.brush_at(cell)?)),
            terrain => Some((cell.plus(shift), terrain.into())),
        });
        let extras = level
            .entities
            .iter()
            .filter(|entity| region.contains(entity.cell) && !level.is_in_grid(entity));
        Self {
            cells: cells.collect(),
            extras: extras.map(|extra| extra.shifted(shift)).collect(),
            size: region.size(),
        }
    }

    /// A copy of a whole mechanism works by itself, and a copy of a part joins the old one. A second
    /// start is left out.
    pub fn fitted_to(mut self, document: &Document) -> Self {
        self.cells.retain(|(_, brush)| brush.kind != Kind::Start || document.start().is_none());
        let [controls, targets] = [LinkEnd::Control, LinkEnd::Target].map(|end| {
            let brushes = self.brushes().filter(|brush| brush.kind.link_end() == Some(end));
            FxHashSet::from_iter(
                brushes.filter_map(|brush| brush.properties.text(LINK).map(str::to_owned)),
            )
        });
        let fresh = fresh_links(document.level())
            .filter(|word| !controls.contains(word) && !targets.contains(word));
        let renamed: FxHashMap<_, _> =
            controls.intersection(&targets).map(String::as_str).zip(fresh).collect();
        for brush in self.brushes() {
            if let Some(word) = brush.properties.text(LINK).and_then(|word| renamed.get(word)) {
                brush.properties.set(LINK, Some(Value::Text(word.clone())));
            }
        }
        self
    }

    /// Gives the region that it covers.
    pub fn put(&self, corner: Cell, document: &mut Document) -> Region {
        for (cell, brush) in &self.cells {
            document.put(corner.plus(*cell), brush.clone());
        }
        for extra in self.extras.iter().map(|extra| extra.shifted(corner)) {
            // One that is refused has a like one in its place already.
            document.edit_at(extra.cell, |level| drop(level.add_extra(extra)));
        }
        Region::between(corner, corner.plus(self.size).offset(-1, -1))
    }

    fn brushes(&mut self) -> impl Iterator<Item = &mut Brush> {
        self.cells
            .iter_mut()
            .map(|cell| &mut cell.1)
            .chain(self.extras.iter_mut().map(|extra| &mut extra.brush))
    }
}
