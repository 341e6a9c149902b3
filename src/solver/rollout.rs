//! Random rollouts: short random runs of keys from each place that has been reached.
//!
//! A coarse search misses a jump that works on one tick only, and a fine one is too slow to get
//! there. A few thousand random tries from the right floor find it, in very little memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::moves::{RESOLUTIONS, is_grounded, play};
use super::similarity::bucket_key;
use super::{Budget, Budgeted, NodeId, SearchHit, SearchTree, Task};
use crate::level::Ability;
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
    budget: &mut Budget,
    mut is_target: impl FnMut(&World) -> bool,
) -> Budgeted<Option<SearchHit>> {
    let mut rng = fastrand::Rng::with_seed(tries.into());
    let (mut tree, mut known) = (SearchTree::default(), FxHashSet::default());
    let mut starts = vec![(start.clone(), NodeId::ROOT)];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut unsaved = Vec::new();
    while let Some(Reverse((tried, index))) = queue.pop().filter(|turn| turn.0.0 < tries) {
        let (mut world, mut node) = starts[index].clone();
        let player = world.player();
        let cost = match (player.jump.state, player.form) {
            (JumpState::Grounded, _) => 1,
            (_, Form::Spirit) => MID_AIR_COST / 8,
            (_, Form::Solid) => MID_AIR_COST,
        };
        queue.push(Reverse((tried + cost, index)));
        unsaved.clear();
        for _ in 0..HOLDS_IN_A_TRY {
            budget.spend(starts.len() * 8 * size_of::<World>())?;
            let hold = random_hold(&world, task, &mut rng);
            unsaved.push(play(&mut world, hold));
            let (on_target, alive) = (is_target(&world), world.phase() == Phase::Playing);
            let player = world.player();
            let key = (bucket_key(&world, task.goal), player.jump.state, player.form);
            if on_target || alive && known.insert(key) {
                node = unsaved.drain(..).fold(node, |from, hold| tree.extend(from, hold));
                if on_target {
                    return Ok(Some(SearchHit { world, keys: tree.keys_to(node) }));
                }
                queue.push(Reverse((0, starts.len())));
                starts.push((world.clone(), node));
            }
            if !alive {
                break;
            }
        }
    }
    Ok(None)
}

/// Biased toward what hard jumps are made of: a run off the edge, a late take-off, a well-timed
/// release, and Jump held again to hang at the top, or a plunge.
fn random_hold(world: &World, task: Task, rng: &mut fastrand::Rng) -> Hold {
    let (player, held) = (world.player(), world.buttons());
    let steering = held & (Button::Left | Button::Right);
    let side = if rng.bool() { Button::Left } else { Button::Right };
    let is_biased = player.form == Form::Solid && rng.u32(..4) > 0;
    let may_plunge = is_biased && player.abilities.contains(Ability::Swoop);
    let (buttons, ticks) = match player.jump.state {
        JumpState::Falling if may_plunge && rng.u32(..3) == 0 => {
            (steering | Button::Down, rng.u32(1..=LONGEST_HOLD))
        }
        JumpState::Grounded if is_biased && steering.is_empty() | rng.bool() => {
            (side.into(), ticks_to_edge(world, side) + rng.u32(..COYOTE_TIME.0))
        }
        JumpState::Rising if is_biased && rng.bool() => (steering, 1),
        JumpState::Rising if is_biased => (side | Button::Jump, rng.u32(1..=JUMP_TIME.0)),
        _ if is_biased => (steering | Button::Jump, rng.u32(1..=JUMP_TIME.0)),
        _ => {
            let moves: Vec<Hold> = RESOLUTIONS[0].moves(world, task).collect();
            let longest = rng.u32(1..=LONGEST_HOLD);
            (moves[rng.u32(..moves.len() as u32) as usize].buttons, rng.u32(1..=longest))
        }
    };
    Hold { buttons, ticks: ticks.max(task.hold.get()) }
}

fn ticks_to_edge(world: &World, side: Button) -> u32 {
    let mut world = world.clone();
    let is_off = |_: &u32| {
        world.tick(side.into());
        !is_grounded(&world) || world.player().speed.x == Fixed::ZERO
    };
    (1..LONGEST_HOLD).find(is_off).unwrap_or(LONGEST_HOLD)
}
