//! Where the ghost may get to.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::headwind::headway_after;
use super::{Flood, Flow, Mortality, Unproved};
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
    /// Cells that it can still go against a sideways wind.
    headway: u8,
}

impl Reserves {
    const IN_THE_DARK: Self = Self { lift: LAUNCH_ROWS, spirit: 2 * FORM_LAG as u8, headway: 0 };

    fn max(self, other: Self) -> Self {
        Self {
            lift: self.lift.max(other.lift),
            spirit: self.spirit.max(other.spirit),
            headway: self.headway.max(other.headway),
        }
    }

    /// `None` if the step cannot be taken.
    fn after_step(self, direction: Direction, tiles @ [_, into]: [Tile; 2]) -> Option<Self> {
        let headway = headway_after(self.headway, direction, tiles)?;
        let lift = self.lift.checked_sub((direction == Direction::Up).into())?;
        (into != Tile::Grate || self.spirit > 0).then_some(Self {
            lift,
            spirit: self.spirit.saturating_sub(1),
            headway,
        })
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
            let mut reserves = match reach.cells.get(&cell) {
                Some(&known) if known.max(brought) == known => continue,
                Some(&known) => known.max(brought),
                None if is_goal(cell) => return Flow::Break(Unproved::WayOut),
                None => {
                    let near = self.entities_around(cell)?;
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
            reserves.headway = self.headway_in(cell, reserves.headway)?;
            reach.cells.insert(cell, reserves);
            if !self.is_thicket(cell) {
                queue.extend(self.steps_from(cell, reserves));
            }
        }
        Flow::Continue(reach)
    }

    fn steps_from(&self, cell: Cell, reserves: Reserves) -> impl Iterator<Item = (Cell, Reserves)> {
        let level = &self.entities.stage.level;
        let straight = Direction::ALL.into_iter().filter_map(move |direction| {
            let next = cell.next(direction);
            Some((next, reserves.after_step(direction, [cell, next].map(|it| level.tile(it)))?))
        });
        // The body is larger than the part that is hurt, and its corner fits between two thickets.
        let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().filter(move |&(x, y)| {
            self.is_thicket(cell.offset(x, 0)) && self.is_thicket(cell.offset(0, y))
        });
        let diagonal = corners.map(move |(x, y)| (cell.offset(x, y), reserves));
        straight.chain(diagonal).filter(|&(next, _)| !self.is_wall(next))
    }

    /// Spikes in the air fill their cell: the ghost can brush it, but not come out of it alive.
    fn is_thicket(&self, cell: Cell) -> bool {
        let level = &self.entities.stage.level;
        self.attempt.mortality == Mortality::Mortal
            && level.tile(cell) == Tile::Spikes
            && level.spikes_direction(cell).is_none()
    }

    /// Those in a cell, and any platform that is underfoot there.
    pub(super) fn entities_around(&mut self, cell: Cell) -> Flow<Vec<EntityId>> {
        self.entities_touching(Aabb::of_cell(cell).grown(Fixed::ZERO, Fixed::EPSILON))
    }

    /// Whether it can move the ghost, as a bell, a bat or a platform can.
    pub(super) fn may_throw(&self, id: EntityId) -> bool {
        let stage = self.entities.stage;
        stage.assumption(id) == Assumption::Dynamic && !stage.entity(id).kind().tile().is_obstacle()
    }

    fn renewed_in(&self, cell: Cell, near: &[EntityId]) -> Reserves {
        let stage = self.entities.stage;
        if stage.level.tile(cell) == Tile::Grate || !self.is_always_lit(cell, near) {
            return Reserves::IN_THE_DARK;
        }
        let lift = match stage.level.tiles.get(cell.next(Direction::Down)) {
            _ if near.iter().any(|&id| self.may_throw(id)) => LAUNCH_ROWS,
            // A pit throws an invulnerable ghost back.
            None => LAUNCH_ROWS,
            Some(below) if below.is_floor() => JUMP_ROWS,
            Some(_) => 0,
        };
        Reserves { lift, ..Reserves::default() }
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
        self.note_lanterns_within(reach, &touched);
        self.note_lanterns_sent_home(&touched)
    }
}
