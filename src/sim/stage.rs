//! A level made ready to play: the part of a world that never changes, shared by all its copies.

use std::mem;

use rustc_hash::FxHashMap;

use super::mechanics::dispatch;
use super::{Aabb, Assumption, EntityRef, Fixed, Rules, TILE, Ticks, Vector};
use crate::level::{AnyMechanic, Cell, Entity, EntityKind, Glow, Grid, Level, Link, Tile};

/// Entities are listed by the chunks that they can affect, so that distant ones cost nothing.
const CHUNK_TILES: i32 = 8;
/// More than half a body and its longest move, so that one look-up finds all that it can meet.
const MARGIN: Fixed = Fixed(2 * TILE.0);

/// An entity's index in its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityId(pub u16);

/// The entities that can affect one square of the level, in reading order.
#[derive(Clone, Debug, Default)]
pub struct Nearby {
    pub entities: Vec<EntityId>,
    pub lights: Vec<EntityId>,
    pub platforms: Vec<EntityId>,
    /// After this long its periodic entities are all as they were.
    pub cycle: Option<Ticks>,
}

static NOTHING: Nearby =
    Nearby { entities: Vec::new(), lights: Vec::new(), platforms: Vec::new(), cycle: None };

#[derive(Debug)]
pub struct Stage {
    pub level: Level,
    exits: Vec<Cell>,
    wisps: Vec<EntityId>,
    secrets: Vec<EntityId>,
    listeners: Vec<EntityId>,
    /// For each link that works gates, whether they all start open.
    shuts_gates: FxHashMap<Link, bool>,
    sun: Option<EntityId>,
    has_shade: bool,
    has_flash: bool,
    has_portable_light: bool,
    has_platforms: bool,
    bounds: Vec<Aabb>,
    assumptions: Vec<Assumption>,
    blocks: FxHashMap<Cell, EntityId>,
    chunks: Grid<Option<Box<Nearby>>>,
}

impl Stage {
    pub fn new(level: Level) -> Self {
        let last = chunk_of(Cell::new(level.width(), level.height()));
        let mut stage = Self {
            exits: level.cells_of(Tile::Exit).collect(),
            level,
            wisps: Vec::new(),
            secrets: Vec::new(),
            listeners: Vec::new(),
            shuts_gates: FxHashMap::default(),
            sun: None,
            has_shade: false,
            has_flash: false,
            has_portable_light: false,
            has_platforms: false,
            bounds: Vec::new(),
            assumptions: Vec::new(),
            blocks: FxHashMap::default(),
            chunks: Grid::filled(last.column + 1, last.row + 1, None),
        };
        for index in 0..stage.level.entities.len() {
            stage.add_to_index(EntityId(index as u16));
        }
        stage
    }

    fn add_to_index(&mut self, id: EntityId) {
        let (bounds, assumption, is_platform) = dispatch!(self, id, |me| measure(me, &self.level));
        self.assumptions.push(assumption);
        self.has_portable_light |= assumption == Assumption::PortableLight;
        self.has_platforms |= is_platform;
        self.bounds.push(bounds);
        if dispatch!(self, id, |me| Rules::is_listening(me)) {
            self.listeners.push(id);
        }
        let entity = &self.level.entities[usize::from(id.0)];
        self.sun = self.sun.or(entity.is(EntityKind::Sun).then_some(id));
        self.has_shade |= entity.glow == Glow::Shade;
        self.has_flash |= matches!(&entity.mechanic, AnyMechanic::Cue(cue) if cue.flash.is_some());
        if let (AnyMechanic::Gate(gate), Some(link)) = (&entity.mechanic, entity.link) {
            *self.shuts_gates.entry(link).or_insert(true) &= gate.starts_open;
        }
        self.wisps.extend(entity.is(EntityKind::Wisp).then_some(id));
        self.secrets.extend(entity.is_secret().then_some(id));
        if entity.kind().tile().is_obstacle() {
            self.blocks.extend(entity.region.cells().map(|cell| (cell, id)));
        }
        for chunk in chunks_under(bounds.grown(MARGIN, MARGIN)) {
            let Some(nearby) = self.chunks.get_mut(chunk).map(Option::get_or_insert_default) else {
                continue;
            };
            nearby.entities.push(id);
            nearby.lights.extend(entity.light.map(|_| id));
            nearby.platforms.extend(is_platform.then_some(id));
            nearby.cycle = common_cycle(nearby.cycle, entity);
        }
    }

    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    pub fn wisp_count(&self) -> usize {
        self.wisps.len()
    }

    pub fn wisps(&self) -> impl Iterator<Item = (EntityId, Cell)> {
        self.wisps.iter().map(|&id| (id, self.entity(id).cell))
    }

    /// The hidden characters.
    pub fn secrets(&self) -> impl Iterator<Item = (EntityId, Cell)> {
        self.secrets.iter().map(|&id| (id, self.entity(id).cell))
    }

    /// After this long every periodic entity is as it was.
    pub fn cycle(&self) -> Option<Ticks> {
        self.level.entities.iter().fold(None, common_cycle)
    }

    /// The entities that act when their link changes.
    pub fn listeners(&self) -> &[EntityId] {
        &self.listeners
    }

    /// Whether it shuts gates, and opens none.
    pub fn only_shuts(&self, link: Link) -> bool {
        self.shuts_gates.get(&link) == Some(&true)
    }

    pub fn sun(&self) -> Option<EntityId> {
        self.sun
    }

    pub fn has_shade(&self) -> bool {
        self.has_shade
    }

    /// Whether a cue can light the whole level.
    pub fn has_flash(&self) -> bool {
        self.has_flash
    }

    pub fn has_portable_light(&self) -> bool {
        self.has_portable_light
    }

    pub fn has_platforms(&self) -> bool {
        self.has_platforms
    }

    /// In reading order.
    pub fn entities(&self) -> impl Iterator<Item = (EntityId, &Entity)> {
        (0..).map(EntityId).zip(&self.level.entities)
    }

    pub fn entity(&self, id: EntityId) -> &Entity {
        &self.level.entities[usize::from(id.0)]
    }

    /// The entities whose own cell this is.
    pub fn entities_at(&self, cell: Cell) -> impl Iterator<Item = (EntityId, &Entity)> {
        let (all, order) = (&self.level.entities, cell.reading_order());
        let first = all.partition_point(|entity| entity.cell.reading_order() < order);
        let rest = (first as u16..).map(EntityId).zip(&all[first..]);
        rest.take_while(move |(_, entity)| entity.cell == cell)
    }

    /// The entity that fills a cell whose tile is a block or a door.
    pub fn block_at(&self, cell: Cell) -> Option<EntityId> {
        self.blocks.get(&cell).copied()
    }

    /// All of the level that an entity can touch or light without being picked up.
    pub fn bounds(&self, id: EntityId) -> Aabb {
        self.bounds[usize::from(id.0)]
    }

    pub fn assumption(&self, id: EntityId) -> Assumption {
        self.assumptions[usize::from(id.0)]
    }

    pub fn near(&self, point: Vector) -> &Nearby {
        self.chunks.get(chunk_of(point.cell())).and_then(Option::as_deref).unwrap_or(&NOTHING)
    }

    /// Every entity whose bounds `body` is in.
    pub fn touching(&self, body: Aabb) -> impl Iterator<Item = EntityId> {
        let near = self.near(body.centre()).entities.iter().copied();
        near.filter(move |&id| self.bounds(id).overlaps(body))
    }

    /// The platforms whose paths come within a tile of `body`.
    pub fn platforms_near(&self, body: Aabb) -> impl Iterator<Item = EntityId> + Clone {
        let (near, around) = (self.near(body.centre()), body.grown(TILE, TILE));
        near.platforms.iter().copied().filter(move |&id| self.bounds(id).overlaps(around))
    }

    /// Every entity whose bounds reach into an area of any size, in reading order.
    pub fn entities_in(&self, area: Aabb) -> impl Iterator<Item = (EntityId, &Entity)> {
        let listed = chunks_under(area)
            .filter_map(|chunk| self.chunks.get(chunk)?.as_ref())
            .flat_map(|nearby| &nearby.entities);
        // A wide light is listed in dozens of chunks.
        let mut seen = vec![false; self.bounds.len()];
        let once = listed.copied().filter(|id| !mem::replace(&mut seen[usize::from(id.0)], true));
        let mut ids = Vec::from_iter(once.filter(|&id| self.bounds(id).overlaps(area)));
        ids.sort_unstable();
        ids.into_iter().map(|id| (id, self.entity(id)))
    }
}

/// An entity's bounds, what proofs may assume of it, and whether it is a platform.
fn measure<M: Rules>(me: EntityRef<'_, M>, level: &Level) -> (Aabb, Assumption, bool) {
    let mut at_home = M::area(me, level);
    if let Some(radius) = me.light.map(Fixed::from) {
        let lit = Aabb::new(M::light_origin(me), Vector::default()).grown(radius, radius);
        at_home = at_home.union(lit).grown(Fixed::PIXEL, Fixed::PIXEL);
    }
    let ends = me.path.iter().map(|&end| at_home.moved(end.into()));
    (ends.fold(at_home, Aabb::union), M::ASSUMPTION, M::IS_PLATFORM)
}

/// The shortest multiple of `cycle` in which `entity` also comes round.
fn common_cycle(cycle: Option<Ticks>, entity: &Entity) -> Option<Ticks> {
    let Some(period) = entity.cycle.map(|own| Ticks::from(own.period)) else { return cycle };
    let step = cycle.unwrap_or(period).0;
    (1..).map(|times| Ticks(step * times)).find(|common| common.0.is_multiple_of(period.0))
}

fn chunk_of(cell: Cell) -> Cell {
    Cell::new(cell.column.div_euclid(CHUNK_TILES), cell.row.div_euclid(CHUNK_TILES))
}

fn chunks_under(area: Aabb) -> impl Iterator<Item = Cell> {
    chunk_of(area.first_cell()).through(chunk_of(area.last_cell()))
}
