//! A piece of a level that has been copied or picked up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::adjust::unused_links;
use super::document::Document;
use super::flip::{Flip, Mirror};
use super::handles::path_in_effect;
use super::overlay::Overlay;
use crate::level::setting::{LINK, LinkEnd, PATH};
use crate::level::{
    BackWall, Brush, Cell, Decoration, EditableEntity, EditableLevel, Kind, Region, Value, Waypoint,
};

/// Its cells are counted from its top left.
#[derive(Clone, Debug, Default)]
pub struct Clip {
    /// Along rows. Empty cells are left out, so that pasting them erases nothing.
    runs: Vec<Copied>,
    extras: Vec<Copied>,
    /// Along rows.
    walls: Vec<Region>,
    decorations: Vec<Decoration>,
    waypoints: Vec<Waypoint>,
    pub size: Cell,
}

/// An extra, or cells side by side that are all alike.
#[derive(Clone, Debug)]
struct Copied {
    entity: EditableEntity,
    /// The path that the check gave it, if it has none of its own.
    default_path: Vec<Cell>,
}

impl Clip {
    /// With the scenery and waypoints in the region, and as much of any water as is there.
    pub fn copy(document: &Document, region: Region) -> Self {
        let mut clip = Self::of_grid(document, region);
        for (overlay, cells) in Overlay::all(document.level()) {
            if let Some(part) = cells.intersection(region) {
                clip.add(document.level(), overlay, part.shifted(origin_shift(region)));
            }
        }
        clip
    }

    pub fn of_overlay(level: &EditableLevel, overlay: Overlay) -> Option<Self> {
        let region = overlay.region(level)?;
        let mut clip = Self { size: region.size(), ..Self::default() };
        clip.add(level, overlay, region.shifted(origin_shift(region)));
        Some(clip)
    }

    /// The terrain, the entities and the back wall.
    pub fn of_grid(document: &Document, region: Region) -> Self {
        let (level, shift) = (document.level(), origin_shift(region));
        let default_path = |index: usize| match level.entities[index].brush.properties.path() {
            Some(_) => Vec::new(),
            None => path_in_effect(document, index).to_vec(),
        };
        let mut clip = Self { size: region.size(), ..Self::default() };
        for cell in region.cells() {
            let Some(brush) = level.grid_brush_at(cell).filter(|it| !it.kind.is_air()) else {
                continue;
            };
            let index = brush.kind.gait().and_then(|_| level.entity_at(cell));
            let entity = EditableEntity::new(cell.plus(shift), brush);
            let new = Copied { entity, default_path: index.map(default_path).unwrap_or_default() };
            match clip.runs.last_mut() {
                Some(run) if run.is_continued_by(&new) => run.entity.far_corner = new.entity.cell,
                _ => clip.runs.push(new),
            }
        }
        for (index, extra) in level.entities.iter().enumerate() {
            if !level.is_in_grid(extra) && region.contains(extra.cell) {
                let entity = extra.shifted(shift);
                clip.extras.push(Copied { entity, default_path: default_path(index) });
            }
        }
        if includes_walls(level, region) {
            let is_walled = |cell: &Cell| level.walls.get(*cell) == Some(&BackWall::Present);
            for cell in region.cells().filter(is_walled).map(|cell| cell.plus(shift)) {
                match clip.walls.last_mut() {
                    Some(run) if run.last.offset(1, 0) == cell => run.last = cell,
                    _ => clip.walls.push(Region::of(cell)),
                }
            }
        }
        clip
    }

    pub fn flip(&mut self, flip: Flip) {
        let mirror = Mirror { flip, frame: self.frame() };
        for copied in self.runs.iter_mut().chain(&mut self.extras) {
            // Left to itself it would go right, where it has as much room either way.
            if flip == Flip::Sideways && !copied.default_path.is_empty() {
                let path = Value::Path(std::mem::take(&mut copied.default_path));
                copied.entity.brush.properties.set(PATH, Some(path));
            }
            copied.entity = mirror.entity(&copied.entity);
        }
        for run in &mut self.walls {
            *run = mirror.region(*run);
        }
        for decoration in &mut self.decorations {
            *decoration = mirror.decoration(decoration);
        }
        for waypoint in &mut self.waypoints {
            waypoint.cell = mirror.cell(waypoint.cell);
        }
    }

    /// Drops a second start or sun. A link with both ends in the clip gets a new word, so that the copy
    /// works by itself; a link with only one end stays joined to the original.
    pub fn prepare_paste(mut self, document: &Document) -> Self {
        self.runs.retain(|run| !document.has_its_only(run.entity.brush.kind));
        self.extras.retain(|extra| !document.has_its_only(extra.entity.brush.kind));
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

    /// Returns the region that it covers. What falls outside the level is left out.
    pub fn put(&self, corner: Cell, document: &mut Document) -> Region {
        for run in &self.walls {
            document.set_walls(run.shifted(corner), true);
        }
        for Copied { entity, .. } in &self.runs {
            document.fill(entity.region().shifted(corner), &entity.brush);
        }
        for Copied { entity, .. } in &self.extras {
            document.add_extra(entity.shifted(corner));
        }
        let bounds = document.level().bounds();
        let decorations = self.decorations.iter().filter_map(|it| match it.shifted(corner)? {
            Decoration::Water(region) => region.intersection(bounds).map(Decoration::Water),
            Decoration::Scenery(scenery) if !bounds.contains(scenery.cell) => None,
            decoration => Some(decoration),
        });
        let waypoints =
            self.waypoints.iter().map(|&it| Waypoint { cell: it.cell.plus(corner), ..it });
        document.edit_info(|info| {
            info.decorations.extend(decorations);
            info.waypoints.extend(waypoints.filter(|it| bounds.contains(it.cell)));
        });
        self.frame().shifted(corner)
    }

    fn add(&mut self, level: &EditableLevel, overlay: Overlay, cells: Region) {
        match overlay {
            Overlay::Scenery(index) => {
                let mut piece = level.info.decorations[index].clone();
                if let Decoration::Scenery(scenery) = &mut piece {
                    scenery.cell = cells.first;
                }
                self.decorations.push(piece);
            }
            Overlay::Water(_) => self.decorations.push(Decoration::Water(cells)),
            Overlay::Waypoint(index) => {
                self.waypoints.push(Waypoint { cell: cells.first, ..level.info.waypoints[index] })
            }
        }
    }

    fn frame(&self) -> Region {
        Region::between(Cell::default(), self.size.offset(-1, -1))
    }

    fn brushes(&mut self) -> impl Iterator<Item = &mut Brush> {
        self.runs.iter_mut().chain(&mut self.extras).map(|copied| &mut copied.entity.brush)
    }
}

impl Copied {
    fn is_continued_by(&self, next: &Self) -> bool {
        self.entity.far_corner.offset(1, 0) == next.entity.cell
            && (&self.entity.brush, &self.default_path) == (&next.entity.brush, &next.default_path)
    }
}

/// Whether the back wall counts as selected. It does not if none of it is bare, so that a lamp can
/// be taken out of a room by itself.
pub fn includes_walls(level: &EditableLevel, region: Region) -> bool {
    region.cells().any(|cell| level.grid.get(cell) == Some(&Kind::Indoors))
}

fn origin_shift(region: Region) -> Cell {
    Cell::default().minus(region.first)
}
