//! What every shipped level promises, shown by its committed replays. `.ci/remake-replays` writes them.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use super::*;
use crate::level::Role;
use crate::pack;
use crate::replay::Replay;
use crate::sim::{Event, Form, Ticks};

/// In ticks: about as quick as a person's fingers.
const HUMAN_HOLD: u32 = 6;

struct CampaignLevel {
    label: String,
    stem: String,
    start: World,
}

fn campaign() -> impl Iterator<Item = CampaignLevel> {
    pack::campaign().levels().map(|level| {
        let source = level.source().unwrap();
        CampaignLevel {
            label: level.label(),
            start: World::new(source.check().unwrap().level),
            stem: source.file_stem,
        }
    })
}

impl CampaignLevel {
    /// The keys of a committed replay, which must verify, and be of the level as it is now.
    fn keys(&self, kind: &str) -> Keys {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("assets/routes/{}{kind}.replay", self.stem));
        let replay =
            Replay::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        assert!(replay.start().level() == self.start.level(), "{} is out of date", path.display());
        assert_eq!(replay.verify().first_difference, None, "{}", path.display());
        replay.keys().clone()
    }

    /// The world after each tick, with its events.
    fn play(&self, keys: &Keys) -> Vec<(World, Vec<Event>)> {
        let mut world = self.start.clone();
        let tick = |buttons| {
            let events = world.tick(buttons);
            (world.clone(), events)
        };
        keys.each_tick().map(tick).collect()
    }

    fn end(&self, keys: &Keys) -> World {
        self.play(keys).pop().unwrap().0
    }
}

#[test]
fn every_level_is_won_under_par_with_keys_that_a_person_could_press() {
    for level in campaign() {
        let keys = level.keys("");
        assert!(Goal::Exit.is_met(&level.end(&keys)), "{}", level.stem);
        assert!(
            keys.holds().iter().rev().skip(1).all(|hold| hold.ticks >= HUMAN_HOLD),
            "{}",
            level.stem
        );
        assert!(keys.duration() < Ticks::from(level.start.level().par.unwrap()), "{}", level.stem);
    }
}

#[test]
fn every_level_has_three_wisps_that_one_run_can_collect() {
    for level in campaign() {
        assert_eq!(level.start.stage().wisp_count(), 3, "{}", level.stem);
        assert!(Goal::ExitWithAllWisps.is_met(&level.end(&level.keys(".wisps"))), "{}", level.stem);
    }
}

#[test]
fn every_level_can_be_won_after_going_back_to_each_of_its_checkpoints() {
    for level in campaign() {
        let run = level.play(&level.keys(".checkpoints"));
        let respawns = run.iter().filter(|(_, events)| events.contains(&Event::Respawned));
        let tried: BTreeSet<_> =
            respawns.filter_map(|(world, _)| world.state().checkpoint).collect();
        let checkpoints = level
            .start
            .level()
            .entities
            .iter()
            .filter(|entity| entity.role == Role::Checkpoint)
            .count();
        assert!(checkpoints > 0 && tried.len() == checkpoints, "{}", level.stem);
        assert!(Goal::Exit.is_met(&run.last().unwrap().0), "{}", level.stem);
    }
}

#[test]
fn every_jump_on_the_way_out_has_a_window_of_six_ticks() {
    for level in campaign() {
        let mut take_offs = take_offs(&level.start, &level.keys("")).into_iter();
        assert_eq!(
            take_offs.find(|take_off| take_off.window < Ticks(HUMAN_HOLD)),
            None,
            "{}",
            level.stem
        );
    }
}

#[test]
fn beyond_the_first_two_levels_no_held_key_wins() {
    for level in campaign().skip(2) {
        for steering in ["none", "left", "right"] {
            for other in ["none", "jump", "down", "use"] {
                let keys = format!("{steering}+{other}:4000").parse().unwrap();
                assert!(!Goal::Exit.is_met(&level.end(&keys)), "{keys} wins {}", level.stem);
            }
        }
    }
}

#[test]
fn every_route_uses_both_forms() {
    for level in campaign() {
        let run = level.play(&level.keys(""));
        for form in [Form::Solid, Form::Spirit] {
            assert!(run.iter().any(|(world, _)| world.player().form == form), "{}", level.stem);
        }
    }
}

#[test]
fn no_level_has_a_known_trap() {
    for level in campaign() {
        let limits = Limits { time: Duration::MAX, memory: usize::MAX, states: 3_000_000 };
        assert_eq!(
            find_traps(&level.start, &mut Budget::new(limits, |_| {})),
            Traps::default(),
            "{}",
            level.stem
        );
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
