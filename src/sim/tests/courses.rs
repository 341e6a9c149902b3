//! Whole courses, played with keys that a person could press.

use super::*;

macro_rules! course {
    ($name:literal) => {
        (
            include_str!(concat!("../../../tests/fixtures/courses/", $name, ".piao")),
            include_str!(concat!("../../../tests/fixtures/courses/", $name, ".keys")),
        )
    };
}

const POOLS: (&str, &str) = course!("pools");
const COURSES: [(&str, &str); 3] = [POOLS, course!("vaults"), course!("umbrella")];

const MECHANICS: [(&str, &str); 5] =
    [course!("shade"), course!("sun"), course!("river"), course!("watch"), course!("chase")];

fn wins(start: &World, holds: &[Hold]) -> bool {
    let mut world = start.clone();
    for buttons in Keys::from_iter(holds.iter().copied()).each_tick() {
        if world.tick(buttons).contains(&Event::Died) {
            return false;
        }
    }
    world.phase() == Phase::Won
}

/// For each change of keys: on how many ticks it can be made, with all the others left as they are.
fn windows(start: &World, holds: &[Hold]) -> Vec<usize> {
    let slack = |longer: usize, shorter: usize| {
        let mut holds = holds.to_vec();
        let shifts = (1..holds[shorter].ticks).take_while(|_| {
            holds[longer].ticks += 1;
            holds[shorter].ticks -= 1;
            wins(start, &holds)
        });
        shifts.count()
    };
    (1..holds.len()).map(|at| slack(at, at - 1) + 1 + slack(at - 1, at)).collect()
}

#[test]
fn each_course_is_won_with_no_key_held_for_under_six_ticks_and_no_window_under_eight() {
    for (level, keys) in COURSES {
        let (start, keys) = (play(level, ""), keys.parse::<Keys>().unwrap());
        assert!(wins(start.world(), keys.holds()), "{keys}");
        assert!(keys.holds().iter().all(|hold| hold.ticks >= 6), "{keys}");
        let windows = windows(start.world(), keys.holds());
        assert!(windows.iter().all(|&window| window >= 8), "{windows:?} for {keys}");
    }
}

#[test]
fn the_course_of_each_mechanic_is_won_by_its_keys() {
    for (level, keys) in MECHANICS {
        assert!(wins(play(level, "").world(), keys.parse::<Keys>().unwrap().holds()), "{keys}");
    }
}

#[test]
fn from_the_first_swoop_to_the_last_pool_the_ghost_is_never_as_slow_as_a_run() {
    let run = play(POOLS.0, POOLS.1);
    let mut flying = run.players().skip(run.tick_of(Event::Swooped).unwrap());
    assert!(flying.all(|ghost| ghost.speed.length() > tuning::RUN_SPEED));
    assert_eq!(run.count(Event::Plunged), 5);
}

/// Reacts only to the ghost's form, and late: Down in the light, and Jump in the dark.
#[test]
fn the_pools_can_be_chained_by_one_who_reacts_late() {
    for delay in 0..=8 {
        let mut run = play(POOLS.0, &format!("right:{}", 42 + delay));
        while run.body().left < TILE * 62 && run.world().phase() == Phase::Playing {
            let seen = run.at(run.0.len() - 1 - delay).form;
            run = run.then(if seen == Form::Solid { "right+down:1" } else { "right+jump:1" });
        }
        assert_eq!((run.count(Event::Plunged), run.count(Event::Died)), (5, 0), "{delay}");
    }
}
