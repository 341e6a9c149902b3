//! A level made ready to play: the part of a world that never changes, shared by all its copies.

use super::aabb::Aabb;
use super::tuning::CHECKPOINT_REACH;
use super::units::{Fixed, TILE, Vector};
use crate::level::{Cell, Grid, Level, Role, Thing, Tile};

/// Things are filed by the blocks that they can affect, so that far ones cost nothing.
const BLOCK_TILES: i32 = 8;

/// A thing's number in its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ThingId(pub u16);

#[derive(Debug)]
pub struct Stage {
    pub level: Level,
    exits: Vec<Cell>,
    wisps: Vec<ThingId>,
    reaches: Vec<Aabb>,
    blocks: Grid<Vec<ThingId>>,
}

impl Stage {
    pub fn new(level: Level) -> Self {
        let reaches: Vec<Aabb> = level.things.iter().map(|thing| reach(&level, thing)).collect();
        let last = block_of(Cell::new(level.width(), level.height()));
        let mut blocks = Grid::filled(last.column + 1, last.row + 1, Vec::new());
        for (id, reach) in (0..).map(ThingId).zip(&reaches) {
            // A tile's margin lets one look-up, at a body's centre, find all that the body touches.
            for block in blocks_under(reach.grown(TILE, TILE)) {
                if let Some(ids) = blocks.get_mut(block) {
                    ids.push(id);
                }
            }
        }
        let numbered = (0..).map(ThingId).zip(&level.things);
        let wisps =
            numbered.filter(|(_, thing)| thing.role == Role::Wisp).map(|(id, _)| id).collect();
        Self { exits: level.cells_of(Tile::Exit).collect(), level, wisps, reaches, blocks }
    }

    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    pub fn wisp_count(&self) -> usize {
        self.wisps.len()
    }

    pub fn wisps(&self) -> impl Iterator<Item = (ThingId, Cell)> {
        self.wisps.iter().map(|&id| (id, self.thing(id).cell))
    }

    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.level.things[usize::from(id.0)]
    }

    /// All of the level that a thing can ever touch or light.
    pub fn reach(&self, id: ThingId) -> Aabb {
        self.reaches[usize::from(id.0)]
    }

    /// At least every thing that reaches within a tile of `point`.
    pub fn things_near(&self, point: Vector) -> impl Iterator<Item = (ThingId, &Thing)> {
        let ids = self.blocks.get(block_of(point.cell())).into_iter().flatten();
        ids.map(|&id| (id, self.thing(id)))
    }

    /// Every thing that reaches into `area`, in reading order.
    pub fn things_in(&self, area: Aabb) -> impl Iterator<Item = (ThingId, &Thing)> {
        let filed = blocks_under(area).filter_map(|block| self.blocks.get(block)).flatten();
        let mut ids: Vec<ThingId> =
            filed.copied().filter(|&id| self.reach(id).overlaps(area)).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().map(|id| (id, self.thing(id)))
    }
}

fn reach(level: &Level, thing: &Thing) -> Aabb {
    let tile = Aabb::of_cell(thing.cell);
    match thing.role {
        Role::Wisp | Role::Sign { .. } => tile,
        Role::Lamp { radius } => tile.grown(radius.into(), radius.into()),
        Role::Checkpoint => {
            let above = (1..=CHECKPOINT_REACH).map(|rows| level.tile(thing.cell.offset(0, -rows)));
            let open = above.take_while(|&tile| tile == Tile::Empty).count();
            tile.union(tile.shifted(Fixed::ZERO, -TILE * open as i32))
        }
    }
}

fn block_of(cell: Cell) -> Cell {
    Cell::new(cell.column.div_euclid(BLOCK_TILES), cell.row.div_euclid(BLOCK_TILES))
}

fn blocks_under(area: Aabb) -> impl Iterator<Item = Cell> {
    block_of(area.first_cell()).through(block_of(area.last_cell()))
}
