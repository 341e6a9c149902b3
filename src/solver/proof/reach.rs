//! Runs the relaxed model until it finds nothing new: everywhere that the ghost could ever be.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bound::{Bound, Motion};
use super::model::{Fate, Model};
use super::spot::{Precision, Spot};
use crate::level::{Cell, Role, Tile};
use crate::sim::tuning::{BODY, HURT_INSET, JUMP_SLOWING};
use crate::sim::{Aabb, Fixed, Form, LevelApproximation, Player, World, hazard};
use crate::solver::budget::{Budget, Shortage};

/// For a spot: its entry, its bounds and its share of the queue, with room for them to grow.
const BYTES_PER_SPOT: usize = 320;

#[derive(Default)]
struct Visited {
    /// By form. There is no going on from a spot where the ghost is sure to die.
    fates: [Fate; 2],
    /// Anything may happen to the ghost here, so whatever arrives becomes the loosest bounds.
    is_wild: bool,
    /// None covers another.
    bounds: Vec<Bound>,
}

pub struct Reach<'a> {
    world: &'a World,
    precision: Precision,
    spots: FxHashMap<Spot, Visited>,
    /// Whatever can get highest goes first, since it tends to cover the rest.
    queue: BinaryHeap<Reverse<(Fixed, Spot, Bound)>>,
    touched: FxHashSet<Cell>,
    /// Touched since they were last taken.
    checkpoints: Vec<Cell>,
    may_win: bool,
    may_die: bool,
}

impl<'a> Reach<'a> {
    /// All that can follow from the start, deaths and restarts included. It stops early once the
    /// exit is reached and `is_enough`.
    pub fn of_level(
        start: &'a World,
        precision: Precision,
        budget: &mut Budget<'_>,
        is_enough: impl Fn(&Self) -> bool,
    ) -> Result<Self, Shortage> {
        let mut reach = Self::new(start, precision);
        let mut cells_judged = 0;
        while reach.step(budget)? {
            // The ghost comes back at a checkpoint's foot, which it may not have reached by moving.
            while let Some(cell) = reach.checkpoints.pop() {
                start.placed_at(cell).into_iter().for_each(|world| reach.appear(world.player()));
            }
            if reach.may_win
                && std::mem::replace(&mut cells_judged, reach.touched.len()) < reach.touched.len()
                && is_enough(&reach)
            {
                break;
            }
        }
        Ok(reach)
    }

    /// All that can follow from `world`, if that holds no win and no death.
    pub fn without_end(
        world: &'a World,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Self>, Shortage> {
        let mut reach = Self::new(world, Precision::ALL[0]);
        while !reach.may_win && !reach.may_die {
            if !reach.step(budget)? {
                return Ok(Some(reach));
            }
        }
        Ok(None)
    }

    pub fn covers(&self, player: &Player) -> bool {
        let (spot, bound) = self.locate(player);
        self.holds(spot, bound)
    }

    pub fn touches(&self, cell: Cell) -> bool {
        self.touched.contains(&cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.touched.iter().copied()
    }

    fn new(world: &'a World, precision: Precision) -> Self {
        let (spots, queue, touched, checkpoints) = Default::default();
        let mut reach = Self {
            world,
            precision,
            spots,
            queue,
            touched,
            checkpoints,
            may_win: false,
            may_die: false,
        };
        reach.appear(world.player());
        reach
    }

    fn holds(&self, spot: Spot, bound: Bound) -> bool {
        self.spots
            .get(&spot)
            .is_some_and(|visited| visited.bounds.iter().any(|known| known.covers(bound)))
    }

    fn locate(&self, player: &Player) -> (Spot, Bound) {
        (Spot::of(player.body.aabb().corner(), self.precision), Bound::of(player))
    }

    /// In each form that the light may give it. Even in spikes it gets its first tick.
    fn appear(&mut self, player: &Player) {
        let approximation = LevelApproximation(self.world);
        for form in [Form::Solid, Form::Spirit] {
            if form == player.form || approximation.may_keep(form, player.centre().pixel()) {
                let (spot, bound) = self.locate(&Player { form, ..*player });
                self.add(spot, bound);
                self.tick(spot, bound, form);
            }
        }
    }

    /// Whether there was anything left to do.
    fn step(&mut self, budget: &mut Budget<'_>) -> Result<bool, Shortage> {
        let Some(Reverse((_, spot, bound))) = self.queue.pop() else { return Ok(false) };
        let visited = &self.spots[&spot];
        if visited.bounds.contains(&bound) {
            budget.spend(self.spots.len() * BYTES_PER_SPOT)?;
            let form = if bound.motion == Motion::Spirit { Form::Spirit } else { Form::Solid };
            let Fate { may_stay, may_change } = visited.fates[form as usize];
            for form in
                [may_stay.then_some(form), may_change.then_some(form.other())].into_iter().flatten()
            {
                self.tick(spot, bound, form);
            }
        }
        Ok(true)
    }

    fn tick(&mut self, spot: Spot, bound: Bound, form: Form) {
        let model = Model { approximation: LevelApproximation(self.world), form };
        model.tick(spot, bound, &mut |spot, bound| self.add(spot, bound));
    }

    fn add(&mut self, spot: Spot, bound: Bound) {
        if self.holds(spot, bound) {
            return;
        }
        let mut visited = self.spots.remove(&spot).unwrap_or_else(|| self.discover(spot));
        let loosest = Bound::loosest(spot.top());
        for &bound in if visited.is_wild { &loosest[..] } else { std::slice::from_ref(&bound) } {
            visited.bounds.retain(|&known| !bound.covers(known));
            visited.bounds.push(bound);
            let climb = Fixed(bound.speed.0 * bound.speed.0.abs() / (2 * JUMP_SLOWING.0));
            self.queue.push(Reverse((bound.y + climb, spot, bound)));
        }
        self.spots.insert(spot, visited);
    }

    /// Notes what the ghost may meet in a spot that it has not been in before.
    fn discover(&mut self, spot: Spot) -> Visited {
        let (level, approximation) = (self.world.level(), LevelApproximation(self.world));
        let room = spot.room(Form::Spirit, approximation).unwrap_or(spot.whole_lane());
        let hull = spot.hull(room);
        for cell in hull
            .cells()
            .filter(|&cell| level.tiles.get(cell).is_some_and(|&tile| tile != Tile::Brick))
        {
            if self.touched.insert(cell) {
                self.may_win |= level.tile(cell) == Tile::Exit;
                let entities = self.world.stage().entities_in(Aabb::of_cell(cell));
                self.checkpoints.extend(
                    entities
                        .filter(|(_, entity)| entity.role == Role::Checkpoint)
                        .map(|(_, entity)| entity.cell),
                );
            }
        }
        let kills = |body: Aabb, y: Fixed| {
            hazard::touches_spikes(level, body.grown(-HURT_INSET.x, -HURT_INSET.y))
                || hazard::is_in_pit(level, y + BODY.y / 2)
        };
        let is_wild = approximation.is_wild(hull);
        self.may_die |= is_wild || kills(hull, spot.bottom());
        // A whole lane's core is so narrow that it would fit between two spikes.
        let is_sure_to_die =
            room.halves().into_iter().all(|half| kills(spot.core(half), spot.top()));
        if hazard::is_in_pit(level, spot.top()) || is_sure_to_die && !is_wild {
            return Visited::default();
        }
        let fates =
            [Form::Solid, Form::Spirit].map(|form| Model { approximation, form }.fate(spot));
        Visited { fates, is_wild, bounds: Vec::new() }
    }
}
