//! Searches and random keys against the proofs, on random levels.

use std::cell::Cell;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::levels::random_level;
use super::oracle::{Oracle, one_tick_covers};
use crate::level::testing::{any_level, level, seeded};
use crate::sim::testing::{any_keys, play};
use crate::sim::{Button, Hold, Keys, Phase, Swoop, World};
use crate::solver::moves::RESOLUTIONS;
use crate::solver::proof::{Precision, ReachableSet};
use crate::solver::rollout::rollout;
use crate::solver::{Budget, Search, Task};

/// For each search of a level.
const SEARCH_STATES: u64 = 150;
const RUNS: usize = 100;
/// Of the ticks of random play, one in this many is also checked by itself, and more of a swoop's.
const TICKS_PER_SAMPLE: u32 = 120;

/// Returns whether the proof ruled anything out, without which it cannot be wrong.
fn check_level(seed: u64) -> Result<bool, TestCaseError> {
    let rng = &mut Rng::with_seed(seed);
    let (text, start) = random_level(rng);
    // Each finer precision takes several times as long.
    let precision = match rng.u8(..20) {
        0 => Precision::ALL[2],
        1..=3 => Precision::ALL[1],
        _ => Precision::ALL[0],
    };
    let oracle = Oracle::new(&start, precision);
    let fail = |what: &str, keys: &Keys| {
        Err(TestCaseError::fail(format!("{what}, at {precision:?}, after {keys}\n{text}")))
    };
    if let Some(keys) = search_for(&start, |world| !oracle.allows(world)) {
        return fail("the search has left the model", &keys);
    }
    let (mut world, mut keys) = (start.clone(), Keys::default());
    for buttons in (0..RUNS).flat_map(|_| random_run(rng)).collect::<Keys>().each_tick() {
        let before = world.clone();
        world.tick(buttons);
        keys.push(Hold { buttons, ticks: 1 });
        if !oracle.allows(&world) {
            return fail("random play has left the model", &keys);
        }
        let is_covered = |precision| one_tick_covers(&before, &world, precision);
        let is_swooping = world.player().swoop != Swoop::Idle;
        let one_in = if is_swooping { TICKS_PER_SAMPLE / 10 } else { TICKS_PER_SAMPLE };
        if rng.u32(..one_in) == 0 && !is_covered(rng.choice(Precision::ALL).unwrap()) {
            return fail("the model lacks the last tick", &keys);
        }
    }
    if let Some(onward) = escape_from_trap(&world) {
        return fail(&format!("{onward} gets out of a trap"), &keys);
    }
    Ok(oracle.rules_out_a_cell())
}

/// Keys that reach a state which `is_wanted`, by the solver's own searches.
fn search_for(start: &World, is_wanted: impl Fn(&World) -> bool) -> Option<Keys> {
    let budget = || Budget::of_states(SEARCH_STATES);
    let search = |resolution| Search::new(resolution, None).run(start, &mut budget(), &is_wanted);
    let rollouts = rollout(start, Task::ANY_KEYS, u32::MAX, &mut budget(), &is_wanted);
    let results = [search(RESOLUTIONS[0]), search(RESOLUTIONS[2]), rollouts];
    results.into_iter().find_map(|result| Some(result.ok()??.keys))
}

/// If the model says that `world` is trapped: keys that die, or go where it says that none can.
fn escape_from_trap(world: &World) -> Option<Keys> {
    let mut budget = Budget::of_states(2000);
    let alive = Some(world).filter(|world| world.phase() == Phase::Playing)?;
    let trap = ReachableSet::closed_from(alive, &mut budget).ok()??;
    search_for(world, |world| world.phase() != Phase::Playing || !trap.covers(world.player()))
}

/// A respawn, and then a second or two of play. Each run has its own liking for each key, so that
/// some go one way at full speed, and cross the same place a fraction of a pixel apart.
fn random_run(rng: &mut Rng) -> Vec<Hold> {
    let respawn = if rng.u8(..4) == 0 { Button::Back } else { Button::Restart };
    let percents = [Button::Left, Button::Right, Button::Jump, Button::Down, Button::Use]
        .map(|button| (button, rng.choice([0, 0, 30, 60, 90]).unwrap()));
    let hold = |_| {
        let down = percents.into_iter().filter(|&(_, percent)| rng.u8(..100) < percent);
        let buttons = down.map(|(button, _)| button).collect();
        let longest = if rng.bool() { 3 } else { 20 };
        Hold { buttons, ticks: rng.u32(1..=longest) }
    };
    [Hold { buttons: respawn.into(), ticks: 1 }].into_iter().chain((0..12).map(hold)).collect()
}

fn check_levels(count: u32) {
    let proved = Cell::new(0);
    let check =
        |seed| check_level(seed).map(|rules_out| proved.update(|n| n + u32::from(rules_out)));
    let result = TestRunner::new(seeded(count)).run(&any::<u64>().no_shrink(), check);
    result.unwrap_or_else(|failure| panic!("{failure}"));
    println!("in {} of {count} levels, the model ruled out an open cell", proved.get());
    assert!(proved.get() >= count / 20, "a model that allows everything proves nothing");
}

#[test]
fn real_play_never_leaves_the_model() {
    check_levels(150);
}

#[test]
#[ignore = "takes minutes"]
fn real_play_never_leaves_the_model_in_ten_thousand_levels() {
    check_levels(10_000);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn random_play_stays_in_the_model_of_a_larger_level(text in any_level(), runs in prop::collection::vec(any_keys(), 12)) {
        let start = World::new(level(&text));
        let oracle = Oracle::new(&start, Precision::ALL[0]);
        for keys in runs {
            let run = play(&text, &keys.to_string());
            let outside = run.0.iter().position(|moment| !oracle.allows(&moment.world));
            prop_assert_eq!(outside, None, "{}\n{}", keys, text);
        }
    }
}
