//! The ways in which real play can outrun a careless model.

use super::oracle::Oracle;
use crate::sim::testing::play;
use crate::sim::tuning::{GRAVITY, WIND_SPEED};
use crate::sim::{Form, LevelApproximation, World};
use crate::solver::proof::bound::{MotionBound, MotionKind};
use crate::solver::proof::bucket::PositionBucket;
use crate::solver::proof::model::RelaxedModel;
use crate::solver::proof::{Precision, ReachableSet, by_relaxing};
use crate::solver::{Budget, Goal, Limits};

fn is_proved(start: &World, goal: Goal) -> bool {
    let mut budget = Budget::new(Limits::NONE);
    by_relaxing(start, goal, Precision::ALL[0], &mut budget).unwrap().is_some()
}

/// The keys win, and at every precision the model holds each of their ticks.
fn assert_covered(text: &str, keys: &str) {
    let run = play(text, keys);
    assert!(run.won(), "the keys end at {:?}", run.end());
    for precision in Precision::ALL {
        let oracle = Oracle::new(&run.0[0].world, precision);
        let outside = run.0.iter().position(|moment| !oracle.allows(&moment.world));
        assert_eq!(outside, None, "at {precision:?}");
    }
}

#[test]
fn wind_carries_a_spirit_over_a_sliver_of_light() {
    let text = "light: night
                lamp: radius 5
                ##L.%####
                ##..%####
                ##E.%<<<P
                #########";
    assert_covered(text, "left:8 right:1 left:1 right:1 left:2 right:3 left+jump:9 left:8");
}

#[test]
fn a_platform_pushes_a_spirit_over_a_sliver_of_light() {
    let text = "light: night
                lamp: radius 5
                1: platform, left 8, period 2
                ##L.%######
                ##..%######
                ##E.%.....1
                #########P#
                ###########";
    assert_covered(text, "jump:6 left+jump:42");
}

#[test]
fn a_ghost_that_is_lifted_in_coyote_time_keeps_both_its_speed_and_its_jump() {
    let run = play(".\n.\nP\n.\n.", "");
    let model =
        RelaxedModel { approximation: LevelApproximation::of(run.world()), form: Form::Solid };
    let bucket = PositionBucket::of(run.body().corner(), Precision::ALL[0]);
    let coasting = |speed, jump_chances| MotionBound {
        y: run.body().top,
        speed,
        motion: MotionKind::Coasting { jump_chances },
    };
    let mut is_covered = false;
    model.tick(bucket, coasting(-WIND_SPEED, 3), &mut |_, bound| {
        is_covered |= bound.covers(coasting(GRAVITY - WIND_SPEED, 2));
    });
    assert!(is_covered);
}

#[test]
fn a_restart_leads_out_of_the_pit_where_a_proof_begins() {
    let run = play("E.P..\n####.\n####.\n####.\n####.\n####.\n#####", "right:60");
    assert!(!is_proved(run.world(), Goal::Exit));
    assert!(run.then("restart:1 left:30").won());
}

#[test]
fn a_wisp_that_is_taken_already_need_not_be_reached() {
    let run = play("P*.\n##.\n##.\n##.\n##.\n##.\n##.\n##.\n##.\n##.\nE.C\n###", "right:90");
    assert!(!is_proved(run.world(), Goal::ExitWithAllWisps));
    let run = run.then("left:30");
    assert!(Goal::ExitWithAllWisps.is_met(run.world()));
}

#[test]
fn a_checkpoint_that_covers_a_region_lifts_the_ghost_to_its_own_cell() {
    assert_covered(
        "1,0 to 1,6: checkpoint\nE.\n#.\n#.\n#.\n#.\n#.\nP.\n##",
        "right:9 restart:1 left:9",
    );
}

#[test]
fn something_dynamic_does_not_make_a_spirit_by_day() {
    let run = play("P.B%.E\n######", "");
    assert!(is_proved(run.world(), Goal::Exit));
}

#[test]
fn a_dark_lantern_makes_a_spirit_far_from_its_home() {
    assert_covered("lantern: dark, radius 1\nPH.....%.E\n##########", "right:6 use:1 right:90");
}

#[test]
fn nowhere_on_a_pursuers_path_is_a_trap() {
    let is_trap = |path| {
        let run = play(&format!("pursuer: {path}\nX.#P#\n#####"), "");
        ReachableSet::closed_from(run.world(), &mut Budget::new(Limits::NONE)).unwrap().is_some()
    };
    assert_eq!(["right 1", "right 3"].map(is_trap), [true, false]);
}
