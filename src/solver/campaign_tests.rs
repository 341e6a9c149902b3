//! What every shipped level promises, shown by its committed replays. `.ci/remake-replays` writes them.

use std::collections::BTreeSet;
use std::path::Path;

use itertools::Itertools;

use super::*;
use crate::level::{Ability, AnyMechanic, MusicChoice};
use crate::pack::{self, ChapterRole, PackLevel};
use crate::replay::Replay;
use crate::sim::testing::{Moment, Run};
use crate::sim::{Event, Fixed, Form, JumpState, TICKS_PER_SECOND, Ticks};

const HUMAN_HOLD: u32 = Task::HUMAN.hold.get();
/// In ticks: what a level that wisps open may ask for.
const EXPERT_HOLD: u32 = 3;
/// In ticks: a shorter stop is not a wait.
const SHORTEST_WAIT: usize = 30;
const LONGEST_WAIT: usize = 150;

struct CampaignLevel {
    in_pack: PackLevel,
    stem: String,
    start: World,
}

fn campaign() -> impl Iterator<Item = CampaignLevel> {
    pack::campaign().levels().map(|level| {
        let source = level.source().unwrap();
        let start = World::new(source.check().unwrap().level);
        CampaignLevel { in_pack: level, start, stem: source.file_stem }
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

    fn least_window(&self) -> u32 {
        if self.in_pack.is_side() { EXPERT_HOLD } else { HUMAN_HOLD }
    }

    fn is_chase(&self) -> bool {
        self.in_pack.is_timed() && self.in_pack.ends_chapter()
    }

    /// In ticks: each time on its route that the ghost stands, hangs still or merely rides.
    fn waits(&self) -> Vec<usize> {
        let run = self.play(&self.keys(""));
        let is_idle = run.players().tuple_windows().map(|(before, now)| {
            let stands = now.jump.state == JumpState::Grounded && now.speed.x == Fixed::ZERO;
            stands || before.centre() == now.centre()
        });
        let spells = is_idle.dedup_with_count();
        spells
            .filter(|&(ticks, is_idle)| is_idle && ticks >= SHORTEST_WAIT)
            .map(|it| it.0)
            .collect()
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
        assert!(shortest >= Some(level.least_window()), "{}", level.stem);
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
fn the_cat_hides_in_every_story_level_off_its_route_and_can_be_found() {
    for level in campaign() {
        let is_story =
            !level.in_pack.is_side() && level.in_pack.chapter().role() != ChapterRole::Epilogue;
        let cats = level.start.stage().secrets().collect_vec();
        assert_eq!(cats.len(), usize::from(is_story), "{}", level.stem);
        for (cat, _) in cats {
            let is_found =
                ["", ".wisps"].map(|it| level.play(&level.keys(it)).world().has_met(cat));
            assert_eq!(is_found, [false, true], "{}", level.stem);
        }
    }
}

#[test]
fn there_is_little_waiting_in_any_level_and_less_in_the_whole_game() {
    let (mut all_waiting, mut all_ticks) = (0, 0);
    for level in campaign() {
        let (waits, ticks) = (level.waits(), level.keys("").duration().0 as usize);
        let waiting: usize = waits.iter().sum();
        assert!(waits.iter().all(|&wait| wait <= LONGEST_WAIT), "{}: {waits:?}", level.stem);
        assert!(100 * waiting <= 15 * ticks, "{}: {waits:?} of {ticks}", level.stem);
        (all_waiting, all_ticks) = (all_waiting + waiting, all_ticks + ticks);
    }
    println!(
        "The routes last {}, and wait for {}",
        Ticks(all_ticks as u32),
        Ticks(all_waiting as u32)
    );
    assert!(100 * all_waiting <= 5 * all_ticks);
    assert!(all_ticks as u32 >= 28 * 60 * TICKS_PER_SECOND);
}

#[test]
fn every_level_grants_the_swoop_and_ten_routes_plunge_into_one() {
    let swoops = |level: &CampaignLevel| {
        assert!(level.start.level().abilities.contains(Ability::Swoop), "{}", level.stem);
        let run = level.play(&level.keys(""));
        let events = run.0.iter().flat_map(|moment| &moment.events);
        let mut after_plunge = events.skip_while(|&&event| event != Event::Plunged);
        after_plunge.any(|&event| event == Event::Swooped)
    };
    assert!(campaign().filter(swoops).count() >= 10);
}

#[test]
fn every_chapter_ends_in_a_chase_with_its_own_music_and_a_quarter_of_its_time_to_spare() {
    let mut tunes: Vec<MusicChoice> = Vec::new();
    for level in campaign().filter(CampaignLevel::is_chase) {
        let (clean, slow) = (level.keys("").duration().0, level.keys(".slow"));
        assert!((45..=75).contains(&(clean / TICKS_PER_SECOND)), "{}", level.stem);
        let run = level.play(&slow);
        let respawns = run.0.iter().any(|moment| moment.events.contains(&Event::Respawned));
        assert!(run.won() && !respawns && 3 * slow.duration().0 >= 4 * clean, "{}", level.stem);
        let music = level.start.level().entities.iter().filter_map(|it| match &it.mechanic {
            AnyMechanic::Cue(cue) => {
                cue.music.filter(|music| format!("{music:?}").ends_with("Chase"))
            }
            _ => None,
        });
        tunes.extend(music.dedup());
    }
    assert_eq!(tunes.len(), 5);
    assert!(tunes.iter().array_combinations().all(|[a, b]| a != b), "{tunes:?}");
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
fn every_jump_on_the_way_out_has_a_fair_window() {
    let mut jumps = 0;
    for level in campaign() {
        for take_off in take_offs(&level.start, &level.keys("")) {
            assert!(
                take_off.window >= Ticks(level.least_window()),
                "{take_off:?} in {}",
                level.stem
            );
            jumps += 1;
        }
    }
    assert!(jumps > campaign().count(), "only {jumps} jumps were measured");
}

#[test]
fn beyond_the_prologue_and_the_first_two_levels_no_held_key_wins() {
    for level in campaign().skip(3) {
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
    let found = campaign().filter_map(|level| {
        let traps = find_traps(&level.start, &mut Budget::of_states(3_000_000));
        (traps != Traps::default()).then(|| format!("{}: {traps:?}", level.stem))
    });
    assert_eq!(Vec::from_iter(found), [""; 0]);
}

#[test]
fn the_manual_lists_every_level_with_its_par() {
    let manual = include_str!("../../docs/campaign.md");
    for CampaignLevel { in_pack, start, .. } in campaign() {
        let label = in_pack.label().unwrap_or("Prologue".to_owned());
        let (name, par) = (start.level().name.as_deref().unwrap(), start.level().par.unwrap().0);
        assert!(manual.contains(&format!("| {label} | {name} | {par} s |")), "{name}");
    }
}
