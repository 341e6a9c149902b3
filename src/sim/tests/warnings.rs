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
        ("P.C.E\n##O##\n#####", SpawnRisk::Drowned),
        ("pursuer: right 4, size 1\nXP..E\n#####", SpawnRisk::Caught),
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
fn a_floor_that_a_plate_takes_away_for_long_enough_is_told() {
    let trapdoor = |plate, thing| risk(&format!("plate: {plate}\nP{thing}_.C.E\n####G##"));
    assert_eq!([trapdoor("latch", '.'), trapdoor("hold 2", '.')], [Some(SpawnRisk::Pit); 2]);
    assert_eq!([trapdoor("hold 0", 'H'), trapdoor("latch", 'H')], [Some(SpawnRisk::Pit); 2]);
    assert_eq!(risk("plate: hold 0\nP._.C.E\n####.##\n####.##\n####G##"), None);
}

#[test]
fn every_combination_of_the_links_on_the_way_down_is_tried() {
    let links = "1: switch, link a\n2: gate, link a\n3: switch, link b\n4: gate, open, link b\n\
                 5: switch, link c\n6: gate, link c";
    let shaft = |last| format!("{links}\nP135C.E\n####2##\n####.##\n####4##\n####{last}##");
    assert_eq!(
        ['.', '6', '#'].map(|last| risk(&shaft(last)) == Some(SpawnRisk::Pit)),
        [true, true, false]
    );
}

#[test]
fn a_fall_that_a_lantern_or_a_lamp_makes_too_fast_is_told() {
    let shaft = |row| {
        risk(&format!("light: night\nlamp: off, radius 20\n{row}\n{}", "###.##\n".repeat(13)))
    };
    let expected = [None, Some(SpawnRisk::Pit), Some(SpawnRisk::Pit)];
    assert_eq!(["P..C.E", "PH.C.E", "PS.C.E\n###L##"].map(shaft), expected);
}

#[test]
fn wind_that_drags_a_spirit_along_the_floor_is_followed_to_its_end() {
    let tunnel = |length, end| {
        risk(&format!("light: night\nP>C{}{end}E\n{}", ">".repeat(length), "#".repeat(length + 5)))
    };
    assert_eq!([tunnel(18, '^'), tunnel(90, '^')], [Some(SpawnRisk::Spikes); 2]);
    assert_eq!(tunnel(90, '.'), None);
}

#[test]
fn a_dead_end_that_no_timer_would_open_does_not_speak_of_one() {
    for top in ["P......E", "P..L_G.E"] {
        let level = format!("light: night\n{top}\n.#######\n>>>>>C>#\n########");
        assert_eq!(risk(&level), Some(SpawnRisk::DeadEnd));
    }
}

#[test]
fn checkpoints_that_the_work_runs_out_on_are_counted() {
    let air = format!("{}\n", ".".repeat(402)).repeat(40);
    let level = format!("light: night\nP{}E\n{air}{}", "C".repeat(400), "#".repeat(402));
    let level = level.replace("night\n", "night\n9,9: watchman, right 9\n");
    let [Cause::UntestedSpawns(1.., _)] = warnings(&level)[..] else { panic!() };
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
        [Some(SpawnRisk::TimedDeadEnd), None]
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
        assert_eq!(spawn_warnings(&start), [], "{}", level.id());
    }
}

#[test]
fn a_spirit_is_safe_on_water_unless_it_can_be_given_weight() {
    let pond =
        |thing| risk(&format!("light: night\n{thing}.......P.C.E\n##########O##\n#############"));
    assert_eq!(['.', 'H'].map(pond), [None, Some(SpawnRisk::Drowned)]);
    let dawn = |until| {
        let sun = format!("sun: angle 90, until {until}, period 4");
        risk(&format!("{sun}\nY..#...\n.......\nP..C..E\n###O###\n#######"))
    };
    assert_eq!([91, 150].map(dawn), [None, Some(SpawnRisk::Drowned)]);
}

#[test]
fn shade_can_drop_the_ghost_through_a_grate_by_day() {
    let marks = "1: lantern, dark\n2: shade, off, link a, radius 2\ntrigger: link a";
    let grate = |things| risk(&format!("{marks}\nP{things}C.E\n########%##"));
    let expected = [None, Some(SpawnRisk::Pit), Some(SpawnRisk::Pit)];
    assert_eq!(["......2", "1......", "T.....2"].map(grate), expected);
}

#[test]
fn an_ordinary_chase_gets_no_warning() {
    let street = format!("X.........P{}E", "..K..C....".repeat(20));
    let chase = |settings| {
        let marks = format!("light: night\npursuer: right 210, lead 1, size 4, {settings}");
        risk(&format!(
            "{marks}\nblinker: period 24\n5,1: trigger, link a\n.\n{street}\n{}",
            "#".repeat(212)
        ))
    };
    assert_eq!(["speed 6", "speed 6, link a"].map(chase), [None, None]);
}

#[test]
fn a_pursuer_is_tried_where_a_respawn_puts_it() {
    // The checkpoint is at the end of its path, and its lead puts it back at the beginning.
    let hairpin = |width: usize| {
        let path = format!("up 6 then right {width} then down 6");
        let row = format!("P..E........X{}C", ".".repeat(width - 1));
        risk(&format!("pursuer: {path}, speed 16, lead 1, size 6\n{row}\n{}", "#".repeat(20)))
    };
    assert_eq!([2, 6].map(hairpin), [Some(SpawnRisk::Caught), None]);
}

#[test]
fn a_scene_at_the_start_gives_a_pursuer_time_and_the_player_none() {
    let opening = |cue| {
        risk(&format!(
            "pursuer: right 19\n12,1: cue, {cue}\n.\nX...........P......E\n{}",
            "#".repeat(20)
        ))
    };
    assert_eq!(["camera 3", "scene 3"].map(opening), [None, Some(SpawnRisk::Caught)]);
}
