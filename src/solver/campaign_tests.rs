//! What every shipped level promises, shown by its committed replays. `.ci/remake-replays` writes them.

use std::collections::BTreeSet;
use std::path::Path;

use super::*;
use crate::pack;
use crate::replay::Replay;
use crate::sim::testing::{Moment, Run};
use crate::sim::{Event, Form, Ticks};

const HUMAN_HOLD: u32 = Task::HUMAN.hold.get();

struct CampaignLevel {
    label: String,
    stem: String,
    start: World,
}

fn campaign() -> impl Iterator<Item = CampaignLevel> {
    pack::campaign().levels().map(|level| {
        let source = level.source().unwrap();
        let start = World::new(source.check().unwrap().level);
        CampaignLevel { label: level.label(), start, stem: source.file_stem }
    })
}

impl CampaignLevel {
    /// The keys of a committed replay, which must verify, and be of the level as it is now.
    fn keys(&self, kind: &str) -> Keys {
        let path =
            format!("{}/assets/routes/{}{kind}.replay", env!("CARGO_MANIFEST_DIR"), self.stem);
        let replay = Replay::open(Path::new(&path)).expect(&path);
        assert!(replay.start().level() == self.start.level(), "{path} is out of date");
        assert_eq!(replay.verify().first_difference, None, "{path}");
        replay.keys().clone()
    }

    fn play(&self, keys: &Keys) -> Run {
        Run(vec![Moment { world: self.start.clone(), events: Vec::new() }]).then(&keys.to_string())
    }
}

#[test]
fn every_level_is_won_under_par_with_keys_that_a_person_could_press() {
    for level in campaign() {
        let keys = level.keys("");
        assert!(level.play(&keys).won(), "{}", level.stem);
        let shortest = keys.holds().iter().rev().skip(1).map(|hold| hold.ticks).min();
        assert!(shortest >= Some(HUMAN_HOLD), "{}", level.stem);
        assert!(keys.duration() < Ticks::from(level.start.level().par.unwrap()), "{}", level.stem);
    }
}

#[test]
fn every_level_has_three_wisps_that_one_run_can_collect() {
    for level in campaign() {
        assert_eq!(level.start.stage().wisp_count(), 3, "{}", level.stem);
        let run = level.play(&level.keys(".wisps"));
        assert!(Goal::ExitWithAllWisps.is_met(run.world()), "{}", level.stem);
    }
}

#[test]
fn every_level_can_be_won_after_going_back_to_each_of_its_checkpoints() {
    for level in campaign() {
        let run = level.play(&level.keys(".checkpoints"));
        let respawns = run.0.iter().filter(|moment| moment.events.contains(&Event::Respawned));
        let tried = BTreeSet::from_iter(respawns.filter_map(|at| at.world.state().checkpoint));
        let checkpoints = checkpoints(level.start.level()).count();
        assert!(checkpoints > 0 && tried.len() == checkpoints, "{}", level.stem);
        assert!(run.won(), "{}", level.stem);
    }
}

#[test]
fn every_jump_on_the_way_out_has_a_window_of_six_ticks() {
    let mut jumps = 0;
    for level in campaign() {
        for take_off in take_offs(&level.start, &level.keys("")) {
            assert!(take_off.window >= Ticks(HUMAN_HOLD), "{take_off:?} in {}", level.stem);
            jumps += 1;
        }
    }
    assert!(jumps > campaign().count(), "only {jumps} jumps were measured");
}

#[test]
fn beyond_the_first_two_levels_no_held_key_wins() {
    for level in campaign().skip(2) {
        for steering in ["none", "left", "right"] {
            for other in ["none", "jump", "down", "use"] {
                let keys = format!("{steering}+{other}:4000").parse().unwrap();
                assert!(!level.play(&keys).won(), "{keys} wins {}", level.stem);
            }
        }
    }
}

#[test]
fn every_route_uses_both_forms() {
    for level in campaign() {
        let run = level.play(&level.keys(""));
        for form in [Form::Solid, Form::Spirit] {
            assert!(run.players().skip(1).any(|player| player.form == form), "{}", level.stem);
        }
    }
}

#[test]
fn no_level_has_a_known_trap() {
    for level in campaign() {
        let traps = find_traps(&level.start, &mut Budget::of_states(3_000_000));
        assert_eq!(traps, Traps::default(), "{}", level.stem);
    }
}

#[test]
fn the_manual_lists_every_level_with_its_par() {
    let manual = include_str!("../../docs/campaign.md");
    for CampaignLevel { label, start, .. } in campaign() {
        let (name, par) = (start.level().name.as_deref().unwrap(), start.level().par.unwrap().0);
        assert!(manual.contains(&format!("| {label} | {name} | {par} s |")), "{name}");
    }
}
