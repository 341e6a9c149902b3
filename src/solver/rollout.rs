//! Tries random runs of keys from each place that has been reached.
//!
//! A jump that works on one tick only is lost to a coarse search, and a fine one drowns before it
//! gets there. A few thousand random tries from the right floor find it, in next to no memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::Task;
use super::budget::{Budget, OutOfBudget};
use super::moves::{RESOLUTIONS, bucket_key, play};
use super::search::SearchHit;
use super::tree::{NodeId, SearchTree};
use crate::sim::tuning::{COYOTE_TIME, JUMP_TIME};
use crate::sim::{Button, Fixed, Form, Hold, JumpState, Phase, World};

const HOLDS_IN_A_TRY: u32 = 8;
const LONGEST_HOLD: u32 = 36;
/// Little can be decided in mid-air, so a try from there counts as this many.
const MID_AIR_COST: u32 = 64;

/// Makes `tries` from every place. `is_target` is as in [`super::search::Search::run`].
pub fn rollout(
    start: &World,
    task: Task,
    tries: u32,
    budget: &mut Budget<'_>,
    mut is_target: impl FnMut(&World) -> bool,
) -> Result<Option<SearchHit>, OutOfBudget> {
    let mut random = fastrand::Rng::with_seed(tries.into());
    let (mut tree, mut known) = (SearchTree::default(), FxHashSet::default());
    let mut places = vec![(start.clone(), NodeId::ROOT)];
    let mut turns = BinaryHeap::from([Reverse((0, 0))]);
    let mut unsaved = Vec::new();
    while let Some(Reverse((tried, index))) = turns.pop().filter(|turn| turn.0.0 < tries) {
        let (mut world, mut node) = places[index].clone();
        let player = world.player();
        let cost = match (player.jump.state, player.form) {
            (JumpState::Grounded, _) => 1,
            (_, Form::Spirit) => MID_AIR_COST / 8,
            (_, Form::Solid) => MID_AIR_COST,
        };
        turns.push(Reverse((tried + cost, index)));
        unsaved.clear();
        for _ in 0..HOLDS_IN_A_TRY {
            budget.spend(places.len() * 8 * size_of::<World>())?;
            let hold = random_hold(&world, task, &mut random);
            unsaved.push(play(&mut world, hold));
            let (on_target, alive) = (is_target(&world), world.phase() == Phase::Playing);
            let player = world.player();
            let place = (bucket_key(&world, task.goal), player.jump.state, player.form);
            if on_target || alive && known.insert(place) {
                node = unsaved.drain(..).fold(node, |from, hold| tree.extend(from, hold));
                if on_target {
                    return Ok(Some(SearchHit { world, keys: tree.keys_to(node) }));
                }
                turns.push(Reverse((0, places.len())));
                places.push((world.clone(), node));
            }
            if !alive {
                break;
            }
        }
    }
    Ok(None)
}

/// Leans toward what hard jumps are made of: a run off the edge, a late take-off, a well-timed
/// release, and Jump held again to hang at the top.
fn random_hold(world: &World, task: Task, random: &mut fastrand::Rng) -> Hold {
    let (player, held) = (world.player(), world.buttons());
    let steering = held & (Button::Left | Button::Right);
    let side = if random.bool() { Button::Left } else { Button::Right };
    let leans = player.form == Form::Solid && random.u32(..4) > 0;
    let (buttons, ticks) = match player.jump.state {
        JumpState::Grounded if leans && steering.is_empty() | random.bool() => {
            (side.into(), ticks_to_edge(world, side) + random.u32(..COYOTE_TIME.0))
        }
        JumpState::Rising if leans && random.bool() => (steering, 1),
        JumpState::Rising if leans => (side | Button::Jump, random.u32(1..=JUMP_TIME.0)),
        _ if leans => (steering | Button::Jump, random.u32(1..=JUMP_TIME.0)),
        _ => {
            let moves: Vec<Hold> = RESOLUTIONS[0].moves(world, task).collect();
            let longest = random.u32(1..=LONGEST_HOLD);
            (moves[random.u32(..moves.len() as u32) as usize].buttons, random.u32(1..=longest))
        }
    };
    Hold { buttons, ticks: ticks.max(task.hold.get()) }
}

fn ticks_to_edge(world: &World, side: Button) -> u32 {
    let mut world = world.clone();
    let is_off = |_: &u32| {
        world.tick(side.into());
        world.player().jump.state != JumpState::Grounded || world.player().speed.x == Fixed::ZERO
    };
    (1..LONGEST_HOLD).find(is_off).unwrap_or(LONGEST_HOLD)
}
