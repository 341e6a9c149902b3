//! An editable level, its undo history, and the world that it makes.
//!
//! Changes gather in an open step, which a drag reverts and repeats as the pointer moves.

use std::mem;
use std::sync::Arc;

use super::EntityKey;
use super::history::{CellContents, CellRun, Change, History, Revision, UndoStep, record_cell};
use crate::level::limits::{MAX_ENTITIES, MAX_SIDE};
use crate::level::{
    Ambience, BackWall, Brush, Cause, Cell, EditableEntity, EditableLevel, EntityKind, Kind,
    LevelData, LevelInfo, LevelText, Placement, Problem, Region,
};
use crate::sim::World;

const SUN: Kind = Kind::Entity(EntityKind::Sun);

pub struct Document {
    level: EditableLevel,
    /// The text that it was opened from, whose layout and comments are kept.
    original: Arc<LevelText>,
    world: World,
    start: Option<Cell>,
    pending: Vec<Change>,
    history: History,
    revision: Revision,
    newest: Revision,
    /// Whether the level has changed since the world was last refreshed.
    is_stale: bool,
    /// Whether the world has changed. The screen clears this.
    pub needs_redraw: bool,
}

impl Document {
    pub fn open(data: LevelData) -> Result<Self, Problem> {
        let (mut level, original) = match data {
            LevelData::Text(text) => (text.to_editable()?, text),
            LevelData::Editable(level) => (level, LevelText::default()),
        };
        level.pin_walls();
        Ok(Self {
            world: World::new(level.preview()?),
            start: level.start(),
            level,
            original: Arc::new(original),
            pending: Vec::new(),
            history: History::default(),
            revision: Revision::default(),
            newest: Revision::default(),
            is_stale: false,
            needs_redraw: false,
        })
    }

    pub fn level(&self) -> &EditableLevel {
        &self.level
    }

    /// As of the last refresh.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether the level has the one start or the one sun that it may have.
    pub fn has_its_only(&self, kind: Kind) -> bool {
        kind == Kind::Start && self.start.is_some() || kind == SUN && self.sun().is_some()
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn text(&self) -> LevelText {
        self.original.rewritten(&self.level)
    }

    /// Lets another thread do the work of [`Self::text`].
    pub fn deferred_text(&self) -> impl FnOnce() -> LevelText + Send + use<> {
        let (level, original) = (self.level.clone(), Arc::clone(&self.original));
        move || original.rewritten(&level)
    }

    pub fn default_brush(&self, kind: Kind) -> Brush {
        self.original.default_brush(kind)
    }

    /// A level has one start and one sun, so a second moves the first.
    pub fn put(&mut self, cell: Cell, mut brush: Brush) {
        // Past the limit the step will be reverted, so there is no need to go on.
        let is_over_limit = brush.kind.is_entity() && self.level.entities.len() > MAX_ENTITIES;
        if is_over_limit || self.level.grid_brush_at(cell).is_none_or(|old| old == brush) {
            return;
        }
        if let Some(old) = self.start.filter(|_| brush.kind == Kind::Start) {
            let air = air(self.level.has_wall(old));
            self.edit_at(old, |level| level.grid.set(old, air));
        }
        if brush.kind == SUN
            && let Some(old) = self.sun().cloned()
        {
            self.remove(EntityKey::of(&old));
            brush = old.brush;
        }
        self.edit_at(cell, |level| level.paint(cell, &brush));
    }

    /// It takes the place of one of its own kind, and its region is cut to the level.
    pub fn add_extra(&mut self, extra: EditableEntity) {
        let bounds = self.level.bounds();
        let [cell, far_corner] = [extra.cell, extra.far_corner].map(|end| bounds.nearest(end));
        if cell == far_corner && self.level.is_in_grid(&extra) {
            self.put(cell, extra.brush);
        } else if extra.region().contains(cell) {
            self.remove(EntityKey { cell, kind: extra.brush.kind });
            let extra = EditableEntity { cell, far_corner, ..extra };
            // Its cell is in the level, and has none of its kind.
            self.edit_at(cell, |level| drop(level.add_extra(extra)));
        }
    }

    /// Takes out one entity, and leaves any others in its cell.
    pub fn remove(&mut self, key: EntityKey) {
        match key.get(&self.level) {
            Some(entity) if self.level.is_in_grid(entity) => self.empty(entity.region()),
            Some(_) => self.edit_at(key.cell, |level| level.remove_extra(key.cell, Some(key.kind))),
            None => {}
        }
    }

    /// The same for every cell of a region, and quick where terrain replaces terrain.
    pub fn fill(&mut self, region: Region, brush: &Brush) {
        if brush.kind == SUN {
            return self.put(region.last, brush.clone());
        }
        let is_plain = |kind: Kind| !kind.is_entity() && kind != Kind::Start;
        for cell in region.cells() {
            match self.level.grid.get(cell) {
                Some(&old) if old == brush.kind && is_plain(old) => {}
                Some(&old) if is_plain(old) && is_plain(brush.kind) => {
                    self.replace(cell, in_front_of(self.level.has_wall(cell), brush.kind))
                }
                _ => self.put(cell, brush.clone()),
            }
        }
    }

    /// Makes a change to the grid's kind in `cell`, to the list of entities, or to both.
    pub fn edit_at(&mut self, cell: Cell, edit: impl FnOnce(&mut EditableLevel)) {
        let Some(before) = self.contents(cell) else { return };
        let had_wall = self.level.has_wall(cell);
        self.snapshot_entities();
        edit(&mut self.level);
        let kind = self.level.grid.get(cell).copied().filter(|&kind| kind != before.kind);
        let after = kind.map_or(before, |kind| in_front_of(had_wall, kind));
        self.level.walls.set(cell, after.wall);
        record_cell(&mut self.pending, cell, before, after);
        self.note_change_at(cell);
    }

    /// Puts a wall behind whatever is in a region, or takes it away.
    pub fn set_walls(&mut self, region: Region, has_wall: bool) {
        for cell in region.cells() {
            if let Some(&kind) = self.level.grid.get(cell) {
                self.replace(
                    cell,
                    in_front_of(has_wall, if kind.is_air() { air(has_wall) } else { kind }),
                );
            }
        }
    }

    /// Erases one extra, or else what the grid has. The back wall stays.
    pub fn erase(&mut self, cell: Cell) {
        match self.level.has_extra_at(cell) {
            true => self.edit_at(cell, |level| level.remove_extra(cell, None)),
            false => self.empty(Region::of(cell)),
        }
    }

    /// Erases every extra in a region, and what the grid has there.
    pub fn erase_region(&mut self, region: Region) {
        let level = &self.level;
        let inside = level.entities.iter().filter(|it| region.contains(it.cell));
        for cell in Vec::from_iter(inside.filter(|it| !level.is_in_grid(it)).map(|it| it.cell)) {
            self.erase(cell);
        }
        self.empty(region);
    }

    /// Erases what the grid has, and leaves the back wall, or water where a boat lay.
    pub fn empty(&mut self, region: Region) {
        for row in region.rows() {
            if self.is_afloat(row) {
                self.fill(row, &Kind::Water.into());
                continue;
            }
            // All found first, or a wall would spread along a row of bricks.
            let walls = Vec::from_iter(row.cells().map(|cell| self.level.has_wall(cell)));
            for (cell, has_wall) in row.cells().zip(walls) {
                self.fill(Region::of(cell), &air(has_wall).into());
            }
        }
    }

    /// Gives what `change` does.
    pub fn edit_info<T>(&mut self, change: impl FnOnce(&mut LevelInfo) -> T) -> T {
        let mut info = self.level.info.clone();
        let result = change(&mut info);
        if info != self.level.info {
            self.apply(Change::Info(Box::new(info)));
        }
        result
    }

    pub fn edit_ambience(&mut self, change: impl FnOnce(&mut Ambience)) {
        let mut ambience = self.ambience();
        change(&mut ambience);
        self.edit_info(|info| ambience.write_to(&mut info.decorations));
    }

    pub fn ambience(&self) -> Ambience {
        Ambience::of(&self.level.info.decorations)
    }

    /// Crops or extends the level to `frame`. A frame that is too large is ignored.
    pub fn reframe(&mut self, frame: Region) {
        let (old, size) = (self.level.bounds(), <[i32; 2]>::from(frame.size()));
        if frame == old || size.iter().any(|side| !(1..=MAX_SIDE as i32).contains(side)) {
            return;
        }
        let mut level = self.level.reframed(frame);
        for cell in frame.cells().filter(|&cell| !old.contains(cell) && self.continues_floor(cell))
        {
            level.grid.set(cell.minus(frame.first), Kind::Brick);
        }
        self.apply(Change::Level(Box::new(level)));
    }

    pub fn revert_open_step(&mut self) {
        let mut changes = mem::take(&mut self.pending);
        self.reverse(&mut changes);
    }

    /// A step that takes the level past a limit is reverted.
    pub fn close_step(&mut self) -> Result<(), Cause> {
        let changes_cells =
            self.pending.iter().any(|it| matches!(it, Change::Cells(_) | Change::Level(_)));
        let walls = if changes_cells { self.level.check_walls() } else { Ok(()) };
        if let Err(cause) = walls.and_then(|()| self.refresh()) {
            self.revert_open_step();
            return self.refresh().and(Err(cause));
        }
        if !self.pending.is_empty() {
            self.newest = self.newest.next();
            let revision = mem::replace(&mut self.revision, self.newest);
            self.history.push(UndoStep::new(mem::take(&mut self.pending), revision, &self.level));
        }
        Ok(())
    }

    /// Whether there is no open step, and the world is that of this revision.
    pub fn is_settled(&self) -> bool {
        self.pending.is_empty() && !self.is_stale
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn undo(&mut self) {
        self.reverse_step(History::undo);
    }

    pub fn redo(&mut self) {
        self.reverse_step(History::redo);
    }

    /// Brings the world up to date. Past a limit, it stays as it was.
    pub fn refresh(&mut self) -> Result<(), Cause> {
        if !self.is_stale {
            return Ok(());
        }
        let level = self.level.preview().map_err(|problem| problem.cause)?;
        (self.world, self.is_stale, self.needs_redraw) = (World::new(level), false, true);
        Ok(())
    }

    fn contents(&self, cell: Cell) -> Option<CellContents> {
        Some(CellContents { kind: *self.level.grid.get(cell)?, wall: *self.level.walls.get(cell)? })
    }

    /// For a change that leaves the entities and the start as they are.
    fn replace(&mut self, cell: Cell, after: CellContents) {
        let Some(before) = self.contents(cell).filter(|&before| before != after) else { return };
        self.snapshot_entities();
        self.set_contents(cell, after);
        record_cell(&mut self.pending, cell, before, after);
        self.is_stale = true;
    }

    fn set_contents(&mut self, cell: Cell, contents: CellContents) {
        self.level.grid.set(cell, contents.kind);
        self.level.walls.set(cell, contents.wall);
    }

    /// Whether a part of a row is all platform or ferry, with water beside it.
    fn is_afloat(&self, Region { first, last }: Region) -> bool {
        let grid = &self.level.grid;
        let is_row = |cell| grid.get(cell).is_some_and(|it| it.placement() == Placement::Row);
        let sides = [first.offset(-1, 0), last.offset(1, 0)].map(|side| grid.get(side));
        sides.contains(&Some(&Kind::Water)) && first.through(last).all(is_row)
    }

    fn sun(&self) -> Option<&EditableEntity> {
        self.level.entities.iter().find(|entity| entity.brush.kind == SUN)
    }

    /// Whether a cell outside the level is in line with a floor that reaches the side edge.
    fn continues_floor(&self, outside: Cell) -> bool {
        let edge = self.level.bounds().nearest(outside);
        let inward = edge.offset(if edge.column == 0 { 1 } else { -1 }, 0);
        edge.row == outside.row
            && [edge, inward].iter().all(|&cell| self.level.grid.get(cell) == Some(&Kind::Brick))
    }

    fn reverse_step(&mut self, choose: fn(&mut History) -> Option<&mut UndoStep>) {
        let mut history = mem::take(&mut self.history);
        if let Some(step) = choose(&mut history) {
            self.revert_open_step();
            self.reverse(&mut step.changes);
            mem::swap(&mut self.revision, &mut step.revision);
            // Every closed step ends within the limits.
            self.refresh().ok();
        }
        self.history = history;
    }

    fn apply(&mut self, mut change: Change) {
        self.snapshot_entities();
        self.swap(&mut change);
        self.pending.push(change);
    }

    fn snapshot_entities(&mut self) {
        if self.pending.is_empty() {
            self.pending.push(Change::Entities(Arc::clone(&self.level.entities)));
        }
    }

    fn reverse(&mut self, changes: &mut [Change]) {
        changes.reverse();
        for change in changes {
            self.swap(change);
        }
    }

    fn swap(&mut self, change: &mut Change) {
        match change {
            Change::Cells(CellRun { first, length, before, after }) => {
                for cell in (0..*length).map(|along| first.offset(along.into(), 0)) {
                    self.set_contents(cell, *before);
                    self.note_change_at(cell);
                }
                mem::swap(before, after);
            }
            Change::Entities(entities) => mem::swap(&mut self.level.entities, entities),
            Change::Info(info) => {
                mem::swap(&mut self.level.info, info);
                self.is_stale = true;
            }
            Change::Level(level) => {
                mem::swap(&mut self.level, level);
                self.start = self.level.start();
                self.is_stale = true;
            }
        }
    }

    fn note_change_at(&mut self, cell: Cell) {
        self.start.take_if(|start| *start == cell);
        if self.level.grid.get(cell) == Some(&Kind::Start) {
            self.start.get_or_insert(cell);
        }
        self.is_stale = true;
    }
}

fn air(has_wall: bool) -> Kind {
    if has_wall { Kind::Indoors } else { Kind::Empty }
}

/// A brick with no wall is left unsaid, so that it counts as in a room that is later filled round it.
fn in_front_of(has_wall: bool, kind: Kind) -> CellContents {
    let wall = match kind {
        Kind::Empty | Kind::Indoors => (kind == Kind::Indoors).into(),
        Kind::Brick if !has_wall => BackWall::Inferred,
        _ => has_wall.into(),
    };
    CellContents { kind, wall }
}
