//! A level made ready to play: the part of a world that never changes, shared by all its copies.

use super::aabb::Aabb;
use super::entities::lamp::home_of_light;
use super::tuning::{CHECKPOINT_REACH, PLATE_HEIGHT};
use super::units::{Fixed, TILE, Ticks, Vector};
use crate::level::{Cell, Direction, Entity, Grid, Level, Role, Tile};

/// Things are filed by the blocks that they can affect, so that far ones cost nothing.
const BLOCK_TILES: i32 = 8;
/// More than half a body and its longest move, so that one look-up finds all that it can meet.
const MARGIN: Fixed = Fixed(2 * TILE.0);

/// A thing's number in its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityId(pub u16);

/// The things that can affect one block of the level.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub entities: Vec<EntityId>,
    pub lights: Vec<EntityId>,
    pub platforms: Vec<EntityId>,
    /// After this long its periodic things are all as they were.
    pub cycle: Option<Ticks>,
}

static BARE: Block =
    Block { entities: Vec::new(), lights: Vec::new(), platforms: Vec::new(), cycle: None };

#[derive(Debug)]
pub struct Stage {
    pub level: Level,
    exits: Vec<Cell>,
    wisps: Vec<EntityId>,
    has_lanterns: bool,
    has_platforms: bool,
    reaches: Vec<Aabb>,
    blocks: Grid<Option<Box<Block>>>,
}

impl Stage {
    pub fn new(level: Level) -> Self {
        let reaches: Vec<Aabb> =
            level.entities.iter().map(|entity| reach(&level, entity)).collect();
        let last = block_of(Cell::new(level.width(), level.height()));
        let mut blocks = Grid::filled(last.column + 1, last.row + 1, None::<Box<Block>>);
        let numbered = || (0..).map(EntityId).zip(&level.entities);
        for ((id, entity), reach) in numbered().zip(&reaches) {
            for block in blocks_under(reach.grown(MARGIN, MARGIN)) {
                blocks
                    .get_mut(block)
                    .into_iter()
                    .for_each(|block| block.get_or_insert_default().file(id, entity));
            }
        }
        Self {
            exits: level.cells_of(Tile::Exit).collect(),
            wisps: numbered()
                .filter(|(_, entity)| entity.role == Role::Wisp)
                .map(|(id, _)| id)
                .collect(),
            has_lanterns: level
                .entities
                .iter()
                .any(|entity| matches!(entity.role, Role::Lantern { .. })),
            has_platforms: level
                .entities
                .iter()
                .any(|entity| matches!(entity.role, Role::Platform { .. })),
            level,
            reaches,
            blocks,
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

    pub fn has_lanterns(&self) -> bool {
        self.has_lanterns
    }

    pub fn has_platforms(&self) -> bool {
        self.has_platforms
    }

    pub fn entity(&self, id: EntityId) -> &Entity {
        &self.level.entities[usize::from(id.0)]
    }

    pub fn entity_at(&self, cell: Cell) -> Option<EntityId> {
        let found = self.level.entities.binary_search_by_key(&(cell.row, cell.column), |entity| {
            (entity.cell.row, entity.cell.column)
        });
        found.ok().map(|index| EntityId(index as u16))
    }

    /// All of the level that a thing can touch or light without being picked up.
    pub fn reach(&self, id: EntityId) -> Aabb {
        self.reaches[usize::from(id.0)]
    }

    pub fn near(&self, point: Vector) -> &Block {
        self.blocks.get(block_of(point.cell())).and_then(Option::as_deref).unwrap_or(&BARE)
    }

    /// Every thing whose reach `body` is in.
    pub fn entities_touching(&self, body: Aabb) -> impl Iterator<Item = (EntityId, &Entity)> {
        let near = self.near(body.centre()).entities.iter();
        near.filter(move |&&id| self.reach(id).overlaps(body)).map(|&id| (id, self.entity(id)))
    }

    /// The same for an area of any size, in reading order.
    pub fn entities_in(&self, area: Aabb) -> impl Iterator<Item = (EntityId, &Entity)> {
        let filed = blocks_under(area)
            .filter_map(|block| self.blocks.get(block)?.as_ref())
            .flat_map(|block| &block.entities);
        let mut ids: Vec<EntityId> =
            filed.copied().filter(|&id| self.reach(id).overlaps(area)).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().map(|id| (id, self.entity(id)))
    }
}

impl Block {
    fn file(&mut self, id: EntityId, entity: &Entity) {
        self.entities.push(id);
        self.lights.extend(entity.role.light_radius().map(|_| id));
        self.platforms.extend(matches!(entity.role, Role::Platform { .. }).then_some(id));
        if let Some(period) = entity.role.rhythm().map(|rhythm| Ticks::from(rhythm.period)) {
            let cycle = self.cycle.unwrap_or(period).0;
            self.cycle = (1..)
                .map(|times| Ticks(cycle * times))
                .find(|common| common.0.is_multiple_of(period.0));
        }
    }
}

fn reach(level: &Level, entity: &Entity) -> Aabb {
    let tile = Aabb::of_cell(entity.cell);
    let body = match entity.role {
        Role::Plate { .. } => tile.edge(Direction::Down, PLATE_HEIGHT),
        Role::Platform { width, .. } => Aabb { right: tile.left + width.into(), ..tile },
        Role::Checkpoint => {
            let above = (1..=CHECKPOINT_REACH).map(|rows| level.tile(entity.cell.offset(0, -rows)));
            let open = above.take_while(|tile| matches!(tile, Tile::Empty | Tile::Wind(_))).count();
            tile.union(tile.shifted(Fixed::ZERO, -TILE * open as i32))
        }
        _ => tile,
    };
    let lit = entity.role.light_radius().map(|radius| {
        Aabb::new(home_of_light(entity), Vector::default()).grown(radius.into(), radius.into())
    });
    let at_home = lit.map_or(body, |lit| lit.union(body).grown(Fixed::PIXEL, Fixed::PIXEL));
    entity.role.patrol().map_or(at_home, |patrol| {
        at_home.union(at_home.shifted(patrol.across.into(), patrol.down.into()))
    })
}

fn block_of(cell: Cell) -> Cell {
    Cell::new(cell.column.div_euclid(BLOCK_TILES), cell.row.div_euclid(BLOCK_TILES))
}

fn blocks_under(area: Aabb) -> impl Iterator<Item = Cell> {
    block_of(area.first_cell()).through(block_of(area.last_cell()))
}
