//! A piece of a level that has been copied or picked up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::adjust::unused_links;
use super::document::Document;
use crate::level::setting::{LINK, LinkEnd};
use crate::level::{Brush, Cell, EditableEntity, EditableLevel, Kind, Region, Value};

/// Its cells are counted from its top left.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Along rows. Empty cells are left out, so that pasting them erases nothing.
    runs: Vec<(Region, Brush)>,
    extras: Vec<EditableEntity>,
    pub size: Cell,
}

impl Clip {
    pub fn copy(level: &EditableLevel, region: Region) -> Self {
        let shift = Cell::default().minus(region.first);
        let mut runs: Vec<(Region, Brush)> = Vec::new();
        for cell in region.cells() {
            let brush = level.grid_brush_at(cell).filter(|brush| brush.kind != Kind::Empty);
            let (Some(brush), cell) = (brush, cell.plus(shift)) else { continue };
            match runs.last_mut() {
                Some((run, same)) if run.last.offset(1, 0) == cell && *same == brush => {
                    run.last = cell
                }
                _ => runs.push((Region::between(cell, cell), brush)),
            }
        }
        let extras = level.entities.iter().filter(|entity| !level.is_in_grid(entity));
        let extras = extras.filter(|it| region.contains(it.cell)).map(|it| it.shifted(shift));
        Self { runs, extras: extras.collect(), size: region.size() }
    }

    /// Drops a second start or sun. A link with both ends in the clip gets a new word, so that the copy
    /// works by itself; a link with only one end stays joined to the original.
    pub fn prepare_paste(mut self, document: &Document) -> Self {
        self.runs.retain(|(_, brush)| !document.has_its_only(brush.kind));
        self.extras.retain(|extra| !document.has_its_only(extra.brush.kind));
        let [controls, targets] = [LinkEnd::Control, LinkEnd::Target].map(|end| {
            let brushes = self.brushes().filter(|brush| brush.kind.link_end() == Some(end));
            let words = brushes.filter_map(|brush| brush.properties.text(LINK));
            FxHashSet::from_iter(words.map(str::to_owned))
        });
        let is_free = |word: &String| !controls.contains(word) && !targets.contains(word);
        let new_words = unused_links(document.level()).filter(is_free);
        let complete = controls.intersection(&targets).map(String::as_str);
        let renamed: FxHashMap<_, _> = complete.zip(new_words).collect();
        for brush in self.brushes() {
            if let Some(word) = brush.properties.text(LINK).and_then(|word| renamed.get(word)) {
                brush.properties.set(LINK, Some(Value::Text(word.clone())));
            }
        }
        self
    }

    /// Returns the region that it covers.
    pub fn put(&self, corner: Cell, document: &mut Document) -> Region {
        for (run, brush) in &self.runs {
            document.fill(run.shifted(corner), brush);
        }
        for extra in &self.extras {
            document.add_extra(extra.shifted(corner));
        }
        Region::between(corner, corner.plus(self.size).offset(-1, -1))
    }

    fn brushes(&mut self) -> impl Iterator<Item = &mut Brush> {
        let extras = self.extras.iter_mut().map(|extra| &mut extra.brush);
        self.runs.iter_mut().map(|(_, brush)| brush).chain(extras)
    }
}
