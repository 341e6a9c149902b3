//! Runs the relaxed model until it finds nothing new: everywhere that the ghost could ever be.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::convert::identity;

use itertools::Either;
use rustc_hash::{FxHashMap, FxHashSet};

use super::bound::MotionBound;
use super::bucket::{PositionBucket, Precision};
use super::model::{FormChange, RelaxedModel};
use crate::level::{Cell, EntityKind, Tile};
use crate::sim::tuning::{BODY, HURT_INSET, JUMP_SLOWING};
use crate::sim::{Aabb, Fixed, Form, LevelApproximation, Player, World, hazard, water};
use crate::solver::budget::{Budget, Budgeted};

/// For a bucket: its entry, its bounds and its share of the queue, with room for them to grow.
const BYTES_PER_BUCKET: usize = 320;

#[derive(Default)]
struct BucketState {
    /// By form. All false where the ghost is sure to die, so that the bucket is not expanded.
    form_changes: [FormChange; 2],
    /// Near something that moves or opens, so any arrival is widened to the loosest bounds. Wind or
    /// a platform can also take the ghost through here between two ticks, where no light acts on it.
    is_dynamic: bool,
    /// None covers another.
    bounds: Vec<MotionBound>,
}

pub struct ReachableSet<'a> {
    world: &'a World,
    approximation: LevelApproximation<'a>,
    precision: Precision,
    buckets: FxHashMap<PositionBucket, BucketState>,
    /// Whatever can get highest goes first, since it tends to cover the rest.
    queue: BinaryHeap<Reverse<(Fixed, PositionBucket, MotionBound)>>,
    touched: FxHashSet<Cell>,
    /// Touched, but not yet respawned at.
    checkpoints: Vec<Cell>,
    may_win: bool,
    may_die: bool,
}

impl<'a> ReachableSet<'a> {
    /// All that can follow from the start, deaths and restarts included. It stops early once the
    /// exit is reached and `is_enough`.
    pub fn of_level(
        start: &'a World,
        precision: Precision,
        budget: &mut Budget,
        is_enough: impl Fn(&Self) -> bool,
    ) -> Budgeted<Self> {
        let mut reach = Self::new(start, precision);
        let checkpoint = start.state().checkpoint.map(|id| start.stage().entity(id).cell);
        reach.checkpoints.push(checkpoint.unwrap_or(start.level().start));
        let mut cells_judged = 0;
        while reach.step(budget)? {
            // The ghost comes back at a checkpoint's foot, which it may not have reached by moving.
            while let Some(cell) = reach.checkpoints.pop() {
                if let Some(world) = start.placed_at(cell) {
                    reach.spawn(world.player());
                }
            }
            if reach.may_win && cells_judged < reach.touched.len() {
                cells_judged = reach.touched.len();
                if is_enough(&reach) {
                    break;
                }
            }
        }
        Ok(reach)
    }

    /// All that can follow from `world`, if that holds no win and no death.
    pub fn closed_from(world: &'a World, budget: &mut Budget) -> Budgeted<Option<Self>> {
        Self::closed_short_of(&FxHashSet::default(), world, budget)
    }

    /// The same, but it gives up at once on touching a cell that is known to have a way out.
    pub fn closed_short_of(
        ways_out: &FxHashSet<Cell>,
        world: &'a World,
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        let (mut reach, mut cells_judged) = (Self::new(world, Precision::ALL[0]), 0);
        while !reach.may_win && !reach.may_die {
            if cells_judged < reach.touched.len() && !reach.touched.is_disjoint(ways_out) {
                break;
            }
            cells_judged = reach.touched.len();
            if !reach.step(budget)? {
                return Ok(Some(reach));
            }
        }
        Ok(None)
    }

    /// What one tick of the model makes of `world`.
    #[cfg(test)]
    pub fn after_one_tick(world: &'a World, precision: Precision) -> Self {
        let mut reach = Self::empty(world, precision);
        reach.add(reach.bucket_of(world.player()), MotionBound::of(world.player()));
        reach.step(&mut Budget::of_states(1)).expect("one state");
        reach
    }

    pub fn covers(&self, player: &Player) -> bool {
        self.holds(self.bucket_of(player), MotionBound::of(player))
    }

    pub fn touches(&self, cell: Cell) -> bool {
        self.touched.contains(&cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.touched.iter().copied()
    }

    fn new(world: &'a World, precision: Precision) -> Self {
        let mut reach = Self::empty(world, precision);
        reach.spawn(world.player());
        reach
    }

    fn empty(world: &'a World, precision: Precision) -> Self {
        let (buckets, queue, touched, checkpoints, may_win, may_die) = Default::default();
        let approximation = LevelApproximation::of(world);
        Self {
            world,
            approximation,
            precision,
            buckets,
            queue,
            touched,
            checkpoints,
            may_win,
            may_die,
        }
    }

    fn holds(&self, bucket: PositionBucket, bound: MotionBound) -> bool {
        let state = self.buckets.get(&bucket);
        state.is_some_and(|state| state.bounds.iter().any(|known| known.covers(bound)))
    }

    fn bucket_of(&self, player: &Player) -> PositionBucket {
        PositionBucket::of(player.body.aabb().corner(), self.precision)
    }

    /// In each form that the light may give it. Even in spikes it gets its first tick.
    fn spawn(&mut self, player: &Player) {
        for form in [Form::Solid, Form::Spirit] {
            if form == player.form || self.approximation.may_keep(form, player.centre().pixel()) {
                let (bucket, bound) =
                    (self.bucket_of(player), MotionBound::of(&Player { form, ..*player }));
                self.add(bucket, bound);
                self.tick(bucket, bound, form);
            }
        }
    }

    /// Whether there was anything left to do.
    fn step(&mut self, budget: &mut Budget) -> Budgeted<bool> {
        let Some(Reverse((_, bucket, bound))) = self.queue.pop() else { return Ok(false) };
        let state = &self.buckets[&bucket];
        if state.bounds.contains(&bound) {
            budget.spend(self.buckets.len() * BYTES_PER_BUCKET)?;
            let form = bound.form();
            let FormChange { may_stay, may_change } = state.form_changes[form as usize];
            if may_stay || state.is_dynamic {
                self.tick(bucket, bound, form);
            }
            if may_change {
                self.tick(bucket, bound, form.other());
            }
        }
        Ok(true)
    }

    fn tick(&mut self, bucket: PositionBucket, bound: MotionBound, form: Form) {
        let model = RelaxedModel { approximation: self.approximation, form };
        model.tick(bucket, bound, &mut |bucket, bound| self.add(bucket, bound));
    }

    fn add(&mut self, bucket: PositionBucket, bound: MotionBound) {
        if self.holds(bucket, bound) {
            return;
        }
        let mut state = self.buckets.remove(&bucket).unwrap_or_else(|| self.discover(bucket));
        let bounds = match state.is_dynamic {
            true => Either::Left(MotionBound::loosest(bound.form(), bucket.top())),
            false => Either::Right([bound].into_iter()),
        };
        for bound in bounds {
            state.bounds.retain(|&known| !bound.covers(known));
            state.bounds.push(bound);
            let climb = Fixed(bound.speed.0 * bound.speed.0.abs() / (2 * JUMP_SLOWING.0));
            self.queue.push(Reverse((bound.y + climb, bucket, bound)));
        }
        self.buckets.insert(bucket, state);
    }

    /// Records what the ghost may touch in a bucket that it reaches for the first time.
    fn discover(&mut self, bucket: PositionBucket) -> BucketState {
        let (level, approximation) = (self.world.level(), self.approximation);
        let range = bucket.x_range(|body| approximation.is_clear_of_bricks(body));
        let range = range.unwrap_or(bucket.whole_lane());
        let hull = bucket.hull(range);
        for cell in hull.cells() {
            let is_open = level.tiles.get(cell).is_some_and(|&tile| tile != Tile::Brick);
            if is_open && self.touched.insert(cell) {
                self.may_win |= level.tile(cell) == Tile::Exit;
                let entities = self.world.stage().entities_in(Aabb::of_cell(cell));
                let checkpoints = entities.filter(|(_, entity)| entity.is(EntityKind::Checkpoint));
                self.checkpoints.extend(checkpoints.map(|(_, entity)| entity.cell));
            }
        }
        let kills = |body: Aabb, y: Fixed| {
            hazard::touches_spikes(level, body.grown(-HURT_INSET.x, -HURT_INSET.y))
                || hazard::is_in_pit(level, y + BODY.y / 2)
        };
        let is_dynamic = approximation.is_dynamic(hull);
        let mut under_water =
            bucket.centres(range).map(|centre| water::is_under(level, centre)).into_iter();
        self.may_die |= is_dynamic
            || kills(hull, bucket.bottom())
            || approximation.may_be_caught(hull)
            || under_water.clone().any(identity);
        // A whole lane's core is so narrow that it would fit between two spikes.
        let is_sure_to_die = under_water.all(identity)
            || range.halves().into_iter().all(|half| kills(bucket.core(half), bucket.top()));
        if hazard::is_in_pit(level, bucket.top()) || is_sure_to_die && !is_dynamic {
            return BucketState::default();
        }
        let form_changes = [Form::Solid, Form::Spirit]
            .map(|form| RelaxedModel { approximation, form }.form_change(bucket));
        BucketState { form_changes, is_dynamic, bounds: Vec::new() }
    }
}
