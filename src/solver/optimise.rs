//! Turns the search's wandering route into one that is worth watching: quick, with few key changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::arrivals::Arrivals;
use super::distances::manhattan;
use super::moves::{RESOLUTIONS, Resolution, play};
use super::race::is_race;
use super::similarity::situation;
use super::{Activity, BYTES_PER_STATE, BucketKey, Budget, Budgeted, NodeId, SearchTree, Task};
use crate::sim::{Button, Buttons, Hold, Keys, Phase, Ticks, World};

const RESOLUTION: Resolution = RESOLUTIONS[1];
/// In ticks: what one change of the keys is worth.
const CHANGE_COST: u32 = 4;
/// The same, on top, for a press of Jump. A needless hop costs no time, but looks restless.
const JUMP_COST: u32 = 6;
/// In cells, on each side of the old route.
const CORRIDOR: i32 = 2;
/// About how long the ghost takes to cross one.
const TICKS_PER_CELL: u32 = 7;
/// Shortening stops when a pass gains less than one part in this many.
const WORTHWHILE_GAIN: u32 = 10;

const LONG_ROUTE: Ticks = Ticks(1200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum SearchOrder {
    /// Prefers states that are further along the old route.
    AStar,
    Dijkstra,
}

/// Every step keeps a winning route, so running out of budget only leaves it longer.
pub fn optimise(start: &World, task: Task, mut keys: Keys, budget: &mut Budget) -> Keys {
    budget.activity = Activity::Optimising;
    budget.share(2, |budget| shorten(start, task, &mut keys, budget).ok());
    budget.share(2, |budget| simplify(start, task, &mut keys, budget).ok());
    keys
}

/// Straightens the route until that gains little.
fn shorten(start: &World, task: Task, keys: &mut Keys, budget: &mut Budget) -> Budgeted<()> {
    // Where the search is costly, the worst detours go first, in case there is no time for more.
    let is_costly = keys.duration() > LONG_ROUTE || !start.player().abilities.is_empty();
    let orders: &[SearchOrder] = match (is_race(start.level()), is_costly) {
        // Each moment of a race makes every cell new, so trying all the slower ways takes long.
        (true, _) => &[SearchOrder::AStar],
        (false, true) => &[SearchOrder::AStar, SearchOrder::Dijkstra],
        (false, false) => &[SearchOrder::Dijkstra],
    };
    for &order in orders {
        loop {
            let before = cost(keys);
            let straightened = straighten(start, task, keys, order, budget)?;
            if let Some(shorter) = straightened.filter(|shorter| cost(shorter) < before) {
                *keys = shorter;
            }
            if before - cost(keys) <= before / WORTHWHILE_GAIN {
                break;
            }
        }
    }
    Ok(())
}

fn cost(keys: &Keys) -> u32 {
    let before = [Buttons::empty()].into_iter().chain(keys.holds().iter().map(|hold| hold.buttons));
    let costs = before.zip(keys.holds()).map(|(before, &hold)| hold_cost(before, hold));
    costs.fold(0, u32::saturating_add)
}

fn hold_cost(before: Buttons, hold: Hold) -> u32 {
    let jumps = (hold.buttons - before).contains(Button::Jump);
    hold.ticks + CHANGE_COST * u32::from(hold.buttons != before) + JUMP_COST * u32::from(jumps)
}

struct OpenNode {
    world: World,
    /// How many of the old route's holds led here, if it has kept to that route.
    along_old: Option<usize>,
}

/// A cheapest-first search along the old route. It includes that route, so it always finds a win.
fn straighten(
    start: &World,
    task: Task,
    old: &Keys,
    order: SearchOrder,
    budget: &mut Budget,
) -> Budgeted<Option<Keys>> {
    let corridor = corridor(start, task, old);
    let mut tree = SearchTree::default();
    let mut arrivals = Arrivals::new(task, RESOLUTION, 1);
    let root = OpenNode { world: start.clone(), along_old: Some(0) };
    let mut open_nodes = FxHashMap::from_iter([(NodeId::ROOT, root)]);
    let mut queue = BinaryHeap::from([Reverse((0, 0_u32, NodeId::ROOT))]);
    while let Some(Reverse((_, spent, node))) = queue.pop() {
        let Some(open) = open_nodes.remove(&node) else { continue };
        if task.goal.is_met(&open.world) {
            return Ok(Some(tree.keys_to(node)));
        }
        if !arrivals.admit(&open.world) && open.along_old.is_none() {
            continue;
        }
        let memory = tree.len() * BYTES_PER_STATE + open_nodes.len() * 3 * size_of::<OpenNode>();
        budget.spend(memory)?;
        let old_move =
            open.along_old.and_then(|index| Some((*old.holds().get(index)?, Some(index + 1))));
        let new_moves = RESOLUTION.moves(&open.world, task).map(|hold| (hold, None));
        for (hold, along_old) in new_moves.chain(old_move) {
            let mut world = open.world.clone();
            let hold = play(&mut world, hold);
            let ticks_left = match world.phase() {
                Phase::Playing => corridor.get(&corridor_key(&world, task)).copied(),
                _ => task.goal.is_met(&world).then_some(0),
            };
            let Some(ticks_left) = ticks_left else { continue };
            let spent = spent.saturating_add(hold_cost(open.world.buttons(), hold));
            let node = tree.extend(node, hold);
            open_nodes.insert(node, OpenNode { world, along_old });
            let estimate = if order == SearchOrder::AStar { ticks_left } else { 0 };
            queue.push(Reverse((spent + estimate, spent, node)));
        }
    }
    Ok(None)
}

fn corridor_key(world: &World, task: Task) -> BucketKey {
    (world.player().centre().cell(), situation(world, task.goal))
}

/// The cells near a route, each with an estimate of the ticks from there to the win.
fn corridor(start: &World, task: Task, keys: &Keys) -> FxHashMap<BucketKey, u32> {
    let (mut world, mut visited) = (start.clone(), FxHashMap::default());
    for (buttons, ticks_left) in keys.each_tick().zip((0..keys.duration().0).rev()) {
        world.tick(buttons);
        visited.insert(corridor_key(&world, task), ticks_left);
    }
    let mut corridor = FxHashMap::default();
    for ((centre, situation), ticks_left) in visited {
        for cell in centre.offset(-CORRIDOR, -CORRIDOR).through(centre.offset(CORRIDOR, CORRIDOR)) {
            let estimate = ticks_left + TICKS_PER_CELL * manhattan(cell, centre);
            let least = corridor.entry((cell, situation)).or_insert(estimate);
            *least = estimate.min(*least);
        }
    }
    corridor
}

/// Drops each hold, or each key of it, that the win turns out not to need.
fn simplify(start: &World, task: Task, keys: &mut Keys, budget: &mut Budget) -> Budgeted<()> {
    let mut index = 0;
    let mut before = start.clone();
    while let Some(&hold) = keys.holds().get(index) {
        let (done, rest) = (&keys.holds()[..index], &keys.holds()[index + 1..]);
        let neighbours = [done.last(), rest.first()].into_iter().flatten().map(|hold| hold.buttons);
        let fewer = hold.buttons.iter().map(|button| hold.buttons - button);
        let others = neighbours.chain(fewer).map(|buttons: Buttons| Hold { buttons, ..hold });
        let mut simpler = None;
        for other in [Hold { ticks: 0, ..hold }].into_iter().chain(others) {
            let (mut world, mut candidate) =
                (before.clone(), Keys::from_iter(done.iter().copied()));
            for &hold in [other].iter().chain(rest) {
                budget.spend(0)?;
                candidate.push(play(&mut world, hold));
                if world.phase() != Phase::Playing {
                    break;
                }
            }
            if task.goal.is_met(&world) && cost(&candidate) <= cost(keys) {
                simpler = Some(candidate);
                break;
            }
        }
        match simpler {
            // The hold before may have grown, so play up to this one again.
            Some(simpler) => {
                *keys = simpler;
                before = start.clone();
                for &hold in keys.holds().iter().take(index) {
                    play(&mut before, hold);
                }
            }
            None => {
                play(&mut before, hold);
                index += 1;
            }
        }
    }
    Ok(())
}
