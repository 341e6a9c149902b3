//! What an author is told about the places where the ghost appears.

use super::*;
use crate::level::testing::level;
use crate::level::{Cause, Cell, Spawn, SpawnRisk};

fn warnings(text: &str) -> Vec<Cause> {
    spawn_warnings(&World::new(level(text))).into_iter().map(|problem| problem.cause).collect()
}

fn risk(text: &str) -> Option<SpawnRisk> {
    match warnings(text)[..] {
        [] => None,
        [Cause::BadSpawn(_, _, risk)] => Some(risk),
        ref others => panic!("{others:?}"),
    }
}

#[test]
fn a_warning_names_the_checkpoint_or_the_start_and_its_cell() {
    let [warning] = &warnings(".P....C.....E\n####.....####")[..] else { panic!() };
    assert!(warning.to_string().starts_with("at the checkpoint 6,0 the ghost can fall into a pit"));
    let at_start = Cause::BadSpawn(Spawn::Start, Cell::new(0, 0), SpawnRisk::Spikes);
    assert_eq!(warnings("P.E\n^##\n###"), [at_start]);
}

#[test]
fn each_death_with_no_key_pressed_is_told() {
    for (level, expected) in [
        ("P.C.E\n##~##", SpawnRisk::Pit),
        ("light: night\nP.C.E\n##.##", SpawnRisk::Pit),
        ("light: night\nP.C.E\n##%##", SpawnRisk::Pit),
        ("2,0: checkpoint\nP.^.E\n#####", SpawnRisk::Spikes),
        ("light: night\nP..>C>>^E\n#########", SpawnRisk::Spikes),
        ("2,0: bat, right 0\nP.C.E\n#####", SpawnRisk::Bat),
        ("2,0: platform, right 0\nP.C.E\n#####", SpawnRisk::InPlatform),
        ("platform: up 2, period 2\nP.C.E\n##M##", SpawnRisk::Crushed),
    ] {
        assert_eq!(risk(level), Some(expected), "{level}");
    }
}

#[test]
fn every_phase_of_the_clock_is_tried_at_a_checkpoint_but_only_the_first_at_the_start() {
    let ferry = |row| format!("platform: right 6, period 24\n{row}.......E\n#M.......#");
    assert_eq!((risk(&ferry("PC")), risk(&ferry(".P"))), (Some(SpawnRisk::Pit), None));
}

#[test]
fn a_floor_that_a_switch_takes_away_is_told() {
    assert_eq!(risk("switch: link a\ngate: link a\nPS.C.E\n###G##"), Some(SpawnRisk::Pit));
}

#[test]
fn a_short_drop_and_a_bat_that_passes_are_no_risk() {
    assert_eq!(risk("P.C.E\n.....\n.....\n#####"), None);
    assert_eq!(risk("bat: right 6\nP.F..C...E\n##########"), None);
}

#[test]
fn a_checkpoint_that_only_a_running_timer_leads_on_from_is_told() {
    let cliff = |plate| {
        format!("plate: {plate}\nP._....#..\n{}###..C.G.E\n##########", "###....#..\n".repeat(6))
    };
    assert_eq!(
        ["hold 3", "latch"].map(|plate| risk(&cliff(plate))),
        [Some(SpawnRisk::DeadEnd), None]
    );
}

#[test]
fn beyond_twenty_the_rest_are_counted() {
    let found = warnings(&format!("P{}E\n#", "C".repeat(4000)));
    assert_eq!((found.len(), found.last()), (21, Some(&Cause::MoreBadSpawns(3980))));
}

#[test]
fn the_campaign_has_none() {
    for level in crate::pack::campaign().levels() {
        let start = World::new(level.source().unwrap().check().unwrap().level);
        assert_eq!(spawn_warnings(&start), [], "{}", level.label());
    }
}
