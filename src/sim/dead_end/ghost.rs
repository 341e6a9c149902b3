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
    /// Every cell that the body can overlap, but for those that are only `grazed`.
    cells: FxHashMap<Cell, Reserves>,
    /// The cells that a swoop can reach past a thicket, in the tick in which it dies there.
    grazed: FxHashSet<Cell>,
    /// The entities whose bounds it can enter.
    touched: FxHashSet<EntityId>,
    /// The cells of the checkpoints that it has touched, and not yet been brought back to.
    respawns: Vec<Cell>,
}

impl Reach {
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains_key(&cell) || self.grazed.contains(&cell)
    }
}

impl Flood<'_> {
    pub(super) fn flood_ghost(&mut self, is_goal: &dyn Fn(Cell) -> bool) -> Flow<Reach> {
        let mut reach = Reach::default();
        let mut queue = VecDeque::from([(self.entities.ghost.first_cell(), Reserves::default())]);
        while let Some((cell, brought)) = queue.pop_front() {
            self.work.spend(1)?;
            let mut reserves = match reach.cells.get(&cell) {
                Some(&known) if known.max(brought) == known => continue,
                Some(&known) => known.max(brought),
                None => {
                    let near = self.touch(cell, &mut reach, is_goal)?;
                    brought.max(self.renewed_in(cell, &near)?)
                }
            };
            reserves.headway = self.headway_in(cell, reserves.headway)?;
            reach.cells.insert(cell, reserves);
            let is_deadly = self.is_thicket(cell) && !self.is_near_ferry(cell);
            if is_deadly && self.has_swoop() {
                for next in cell.offset(-1, -1).through(cell.offset(1, 1)) {
                    if !self.is_wall(next) && reach.grazed.insert(next) {
                        self.touch(next, &mut reach, is_goal)?;
                    }
                }
            }
            queue.extend(reach.respawns.drain(..).map(|cell| (cell, Reserves::default())));
            if !is_deadly {
                queue.extend(self.steps_from(cell, reserves));
            }
        }
        Flow::Continue(reach)
    }

    /// Notes what the ghost meets in a cell, and returns the [`Self::entities_around`] it.
    fn touch(
        &mut self,
        cell: Cell,
        reach: &mut Reach,
        is_goal: &dyn Fn(Cell) -> bool,
    ) -> Flow<Vec<EntityId>> {
        if is_goal(cell) {
            return Flow::Break(Unproved::WayOut);
        }
        let (stage, near) = (self.entities.stage, self.entities_around(cell)?);
        for &id in near.iter().filter(|&&id| stage.bounds(id).overlaps(Aabb::of_cell(cell))) {
            // A retry moves the ghost from anywhere in a checkpoint to its own cell.
            if reach.touched.insert(id) && stage.entity(id).is(EntityKind::Checkpoint) {
                reach.respawns.push(stage.entity(id).cell);
            }
        }
        Flow::Continue(near)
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

    /// A ferry is quick enough to take the ghost past the corner of a thicket between two ticks.
    fn is_near_ferry(&self, cell: Cell) -> bool {
        let stage = self.entities.stage;
        let mut platforms = stage.platforms_near(Aabb::of_cell(cell));
        platforms.any(|id| stage.entity(id).is(EntityKind::Ferry))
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

    fn renewed_in(&mut self, cell: Cell, near: &[EntityId]) -> Flow<Reserves> {
        let stage = self.entities.stage;
        if stage.level.tile(cell) == Tile::Grate || !self.is_always_lit(cell, near)? {
            return Flow::Continue(Reserves::IN_THE_DARK);
        }
        let lift = match stage.level.tiles.get(cell.next(Direction::Down)) {
            _ if near.iter().any(|&id| self.may_throw(id)) => LAUNCH_ROWS,
            // Water and a pit throw an invulnerable ghost back.
            _ if stage.level.tile(cell) == Tile::Water => LAUNCH_ROWS,
            None => LAUNCH_ROWS,
            Some(below) if below.is_floor() => JUMP_ROWS,
            Some(_) => 0,
        };
        Flow::Continue(Reserves { lift, ..Reserves::default() })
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
