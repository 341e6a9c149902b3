//! Where the ghost may get to.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Flood, Flow, MayEscape};
use crate::level::{Cell, Direction, EntityKind, Tile};
use crate::sim::{Aabb, Assumption, EntityId, Fixed};

/// The rows that a solid ghost's head can rise through, from the one that it stands in.
const JUMP_ROWS: u8 = 4;
/// The same at a bell's speed, which is the most that it can bring into the light.
const LAUNCH_ROWS: u8 = 9;
/// The form lags the light by a tick. In that time the body can get two cells, each way, from where
/// its centre was.
pub const FORM_LAG: i32 = 2;

/// The most that the ghost can have left on coming to a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Reserves {
    /// Rows that it can still rise.
    lift: u8,
    /// Steps for which it can still be a spirit.
    spirit: u8,
}

impl Reserves {
    const IN_THE_DARK: Self = Self { lift: LAUNCH_ROWS, spirit: 2 * FORM_LAG as u8 };

    fn max(self, other: Self) -> Self {
        Self { lift: self.lift.max(other.lift), spirit: self.spirit.max(other.spirit) }
    }

    /// `None` if the step cannot be taken.
    fn after_step(self, direction: Direction, into: Tile) -> Option<Self> {
        let lift = self.lift.checked_sub((direction == Direction::Up).into())?;
        (into != Tile::Grate || self.spirit > 0)
            .then_some(Self { lift, spirit: self.spirit.saturating_sub(1) })
    }
}

#[derive(Default)]
pub struct Reach {
    /// Every cell that the body can overlap.
    cells: FxHashMap<Cell, Reserves>,
    /// The entities whose bounds it can enter.
    touched: FxHashSet<EntityId>,
}

impl Reach {
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains_key(&cell)
    }
}

impl Flood<'_> {
    pub(super) fn flood_ghost(&mut self, is_goal: &dyn Fn(Cell) -> bool) -> Flow<Reach> {
        let (stage, mut reach) = (self.entities.stage, Reach::default());
        let mut queue = VecDeque::from([(self.entities.ghost.first_cell(), Reserves::default())]);
        while let Some((cell, brought)) = queue.pop_front() {
            self.work.spend(1)?;
            let reserves = match reach.cells.get(&cell) {
                Some(&known) if known.max(brought) == known => continue,
                Some(&known) => known.max(brought),
                None if is_goal(cell) => return Flow::Break(MayEscape),
                None => {
                    // Grown, to find the platform under its feet.
                    let around = Aabb::of_cell(cell).grown(Fixed::ZERO, Fixed::EPSILON);
                    let near = self.entities_touching(around)?;
                    for &id in &near {
                        let entity = stage.entity(id);
                        let is_in_cell = stage.bounds(id).overlaps(Aabb::of_cell(cell));
                        // A retry moves the ghost from anywhere in a checkpoint to its own cell.
                        if is_in_cell
                            && reach.touched.insert(id)
                            && entity.is(EntityKind::Checkpoint)
                        {
                            queue.push_back((entity.cell, Reserves::default()));
                        }
                    }
                    brought.max(self.renewed_in(cell, &near))
                }
            };
            reach.cells.insert(cell, reserves);
            for direction in Direction::ALL {
                let next = cell.next(direction);
                let left = reserves.after_step(direction, stage.level.tile(next));
                queue.extend(left.filter(|_| !self.is_wall(next)).map(|left| (next, left)));
            }
        }
        Flow::Continue(reach)
    }

    fn renewed_in(&self, cell: Cell, near: &[EntityId]) -> Reserves {
        let stage = self.entities.stage;
        if stage.level.tile(cell) == Tile::Grate || !self.is_always_lit(cell, near) {
            return Reserves::IN_THE_DARK;
        }
        let launches = |&id: &EntityId| {
            stage.assumption(id) == Assumption::Dynamic
                && !stage.entity(id).kind().tile().is_obstacle()
        };
        let lift = match stage.level.tiles.get(cell.next(Direction::Down)) {
            _ if near.iter().any(launches) => LAUNCH_ROWS,
            // A pit throws an invulnerable ghost back.
            None => LAUNCH_ROWS,
            Some(below) if below.is_floor() => JUMP_ROWS,
            Some(_) => 0,
        };
        Reserves { lift, spirit: 0 }
    }

    pub(super) fn note_what_is_touched(&mut self, reach: &Reach) -> Flow {
        let mut touched = Vec::from_iter(reach.touched.iter().copied());
        touched.sort_unstable();
        for &id in &touched {
            if let Some(link) = self.link_worked_by(id)
                && (!self.is_plate(id) || self.may_be_solid_at(id, reach)?)
            {
                self.changeable.links.insert(link);
            }
        }
        self.note_lanterns_within(reach, &touched)
    }
}
