//! For each ability and each way of changing the light: a level that can be won only by using it,
//! and its twin without it.

use super::*;
use crate::level::testing::level;
use crate::sim::testing::{Run, play};
use crate::sim::{Event, Unmodelled};

/// Enough to win any of these levels several times over.
const STATES: u64 = 60_000;

#[derive(Debug, PartialEq)]
enum Twin {
    Unbeatable,
    /// It has something that the proof does not follow.
    Undecided,
}

fn verdict(text: &str, task: Task) -> Verdict {
    solve(&World::new(level(text)), task, &mut Budget::of_states(STATES))
}

fn winning_run(text: &str, task: Task) -> Run {
    let Verdict::Beatable(keys) = verdict(text, task) else { panic!("no win:\n{text}") };
    play(text, &keys.to_string())
}

/// A person could win with `event` happening on the way, but not once `feature` is changed so.
fn assert_needs(text: &str, event: &str, [feature, replacement]: [&str; 2], twin: Twin) {
    let run = winning_run(text, Task::HUMAN);
    assert!(run.won() && run.events().iter().any(|it| it.name() == event), "no {event}");
    // A proof stops when it is done, and a search that fails takes all that it is given.
    let mut budget =
        Budget::of_states(if twin == Twin::Unbeatable { 20 * STATES } else { STATES / 2 });
    let start = World::new(level(&text.replace(feature, replacement)));
    let outcome = match solve(&start, Task::ANY_KEYS, &mut budget) {
        Verdict::Beatable(keys) => panic!("{keys} wins without {feature}"),
        Verdict::Unbeatable(_) => Twin::Unbeatable,
        Verdict::Undecided(_) => Twin::Undecided,
    };
    assert_eq!(outcome, twin);
}

const NO_SWOOP: [&str; 2] = ["abilities: swoop", ""];
const NO_UMBRELLA: [&str; 2] = ["abilities: umbrella", ""];

/// The exit is on top of a wall, and `things` are in a row at its foot.
fn wall(header: &str, height: usize, things: &str) -> String {
    let rows = "....##\n".repeat(height - 1);
    format!("{header}\n.\n.\n.....E\n{rows}P{things:.<3}##\n######")
}

#[test]
fn a_vault_clears_a_gap_that_no_jump_does() {
    let gap = ".".repeat(10);
    let text = format!("abilities: swoop\n.\n.\n.\n.\nP...{gap}..E\n####{gap}###\n.\n.");
    assert_needs(&text, "vaulted", NO_SWOOP, Twin::Unbeatable);
}

#[test]
fn a_level_swoop_beats_a_headwind_to_either_side() {
    let shaft = ["P.", ".L"].into_iter().chain([".."; 9]).map(|row| format!("{row}#######"));
    let rows = Vec::from_iter(shaft.chain(vec!["..<<<<<<E".into(); 4]).chain(["#".repeat(9)]));
    let mirrored = rows.iter().map(|row| String::from_iter(row.replace('<', ">").chars().rev()));
    for grid in [rows.join("\n"), Vec::from_iter(mirrored).join("\n")] {
        let text = format!("abilities: swoop\nlight: night\nlamp: radius 9\n{grid}");
        assert_needs(&text, "swooped", NO_SWOOP, Twin::Undecided);
    }
}

#[test]
fn an_upward_swoop_throws_the_ghost_out_of_the_shade() {
    let (wall, pool) = ("......#\n".repeat(3), "......#\n".repeat(2));
    let text = format!(
        "abilities: swoop\nshade: radius 3\n.\n......E\n{wall}{pool}...D..#\n{pool}P.....#\n#######"
    );
    assert_needs(&text, "swooped", NO_SWOOP, Twin::Unbeatable);
}

#[test]
fn the_swoop_adds_no_height_by_day() {
    assert!(winning_run(&wall("abilities: swoop", 3, ""), Task::HUMAN).won());
    let too_high = verdict(&wall("abilities: swoop", 4, ""), Task::ANY_KEYS);
    assert!(matches!(too_high, Verdict::Unbeatable(_)), "{too_high:?}");
}

#[test]
fn the_umbrella_climbs_and_passes_a_grate() {
    for text in [wall("abilities: umbrella", 7, ""), "abilities: umbrella\nP.%.E\n#####".into()] {
        assert_needs(&text, "umbrella_opened", NO_UMBRELLA, Twin::Unbeatable);
    }
}

#[test]
fn shade_makes_a_spirit_by_day() {
    let text = wall("shade: radius 5", 5, ".D");
    assert_needs(&text, "floated", ["radius 5", "radius 1"], Twin::Unbeatable);
}

#[test]
fn a_dark_lantern_is_carried_up_a_wall() {
    let text = wall("lantern: dark, radius 1", 9, ".H");
    assert_needs(&text, "picked_up", ["dark, ", ""], Twin::Unbeatable);
}

#[test]
fn a_wall_is_climbed_in_its_own_shadow() {
    let text = wall("sun: angle 135", 9, "Y");
    assert_needs(&text, "floated", ["135", "45"], Twin::Unbeatable);
}

#[test]
fn a_sun_is_waited_for_whether_it_swings_or_moves_once() {
    let swinging = wall("sun: angle 20, until 135, period 24", 9, "Y");
    assert_needs(&swinging, "floated", ["135", "20"], Twin::Unbeatable);
    let setting = wall("sun: angle 20, until 135, time 90, link a\ntrigger: link a", 9, "TY");
    assert_needs(&setting, "triggered", ["135", "20"], Twin::Unbeatable);
}

#[test]
fn a_spirit_skims_water_that_would_drown_a_solid_ghost() {
    let pond = "O".repeat(10);
    let text = format!("light: night\nP.{}E\n##{pond}#\n##{pond}#", ".".repeat(10));
    assert_needs(&text, "won", ["night", "day"], Twin::Unbeatable);
}

#[test]
fn a_lantern_floats_to_a_switch() {
    let text = "lantern: radius 1
                switch: link a
                gate: link a
                ####################
                EGPH.>>>>>>>>>>>>>S#
                #####OOOOOOOOOOOOOO#
                ####################";
    assert_needs(text, "splashed", [">", "."], Twin::Undecided);
}

#[test]
fn a_lantern_that_a_current_holds_against_the_bank_has_been_left_there() {
    let start = World::new(level("waypoints: leave 6,0\nPH.>>>>#E\n###OOOO##"));
    let mut search = SegmentedSearch::new(&start, Task::HUMAN);
    assert!(search.unreached_waypoint().is_some());
    search.next_segment(&mut Budget::of_states(STATES)).unwrap();
    assert_eq!(search.unreached_waypoint(), None);
}

#[test]
fn a_long_drift_is_waited_out_in_one_move() {
    let (current, river) = (">".repeat(40), "O".repeat(41));
    let header = "lantern: radius 1\nswitch: link a\ngate: link a";
    let start = World::new(level(&format!("{header}\nEG....PH.{current}S\n#########{river}")));
    // Half a second at a time, it takes over 3,000.
    let verdict = solve(&start, Task::HUMAN, &mut Budget::of_states(1500));
    assert!(matches!(verdict, Verdict::Beatable(_)), "{verdict:?}");
}

#[test]
fn the_river_course_is_won_by_its_waypoints() {
    assert!(
        winning_run(include_str!("../../tests/fixtures/courses/river.piao"), Task::HUMAN).won()
    );
}

#[test]
fn a_ferry_is_called_over_and_ridden_back() {
    let text = "ferry: left 13
                .
                .
                P.................E
                ##.............RR##
                ##OOOOOOOOOOOOOOO##";
    assert_needs(text, "ferry_called", ["RR", ".."], Twin::Unbeatable);
}

#[test]
fn a_lift_is_boarded_or_sent_up_by_a_link() {
    assert_needs(&wall("ferry: up 8", 9, ".RR"), "ferry_left", ["RR", ".."], Twin::Unbeatable);
    let linked = wall("ferry: up 8, link a\nswitch: link a\n3,10: switch", 9, ".RR");
    assert_needs(&linked, "switched", ["RR", ".."], Twin::Unbeatable);
}

#[test]
fn a_watchman_is_turned_back_to_light_a_plate_in_time() {
    // The pursuer comes long before he would be back by himself.
    let text = "light: night
                5,1: watchman, right 16, radius 2, period 24, phase 15, jumpy
                pursuer: right 23, speed 1, size 1
                ########################
                X..EG_.P................
                ########################";
    assert_needs(text, "boo", [", jumpy", ""], Twin::Undecided);
}

#[test]
fn a_flash_gives_the_weight_to_press_a_plate() {
    let text = "light: night\ncue: flash 1, delay 4\nP.Q._.G.E\n#########";
    assert_needs(text, "flashed", ["flash", "camera"], Twin::Undecided);
}

#[test]
fn a_trigger_opens_a_gate_and_a_scene_takes_no_time() {
    let text = "trigger: link a\ngate: link a\ncue: scene 20, link a\nT.Q.P.G.E\n#########";
    assert_needs(text, "triggered", ["T.Q", "..Q"], Twin::Undecided);
    assert!(winning_run(text, Task::HUMAN).world().elapsed().0 < 120);
}

#[test]
fn a_pursuer_does_not_blind_the_proof_and_leaves_no_trap() {
    let text = wall("pursuer: up 4, size 1", 4, "..X");
    assert!(matches!(verdict(&text, Task::ANY_KEYS), Verdict::Unbeatable(_)));
    let pit = |thing| {
        let well = "##..###\n".repeat(4);
        let text = format!("pursuer: down 6\n.\n.\nP.{thing}...E\n{well}#######");
        find_traps(&World::new(level(&text)), &mut Budget::of_states(STATES * 10)).cells.len()
    };
    assert_eq!(['.', 'X'].map(pit), [2, 0]);
}

#[test]
fn a_pit_with_water_to_drown_in_is_no_trap() {
    let pit = |floor| {
        let text = format!(
            "abilities: swoop\n.\nP.....E\n{}###{floor}###\n#######",
            "##..###\n".repeat(5)
        );
        let traps = find_traps(&World::new(level(&text)), &mut Budget::of_states(STATES * 10));
        traps.cells.len()
    };
    assert_eq!(['#', 'O'].map(pit), [2, 0]);
}

/// Each stretch takes about five seconds at a run, and the pursuer is never far behind.
fn chase(stretches: usize) -> String {
    let stretch = [
        "........................................",
        "..............................#.........",
        "..............................#.........",
        "............................D.#.........",
        "........................................",
        "............#...........................",
        "............#..............#......^.....",
        ".C..^^......#......=.......#......#.....",
        "##########..####OOOOOOO#########..######",
    ];
    let first = [".........."; 7].into_iter().chain(["X........P", "##########"]);
    let last = ["."; 7].into_iter().chain(["E", "#"]);
    let rows = itertools::izip!(first, stretch, last)
        .map(|(a, b, c)| [a, &b.repeat(stretches), c].concat());
    let pursuer = format!("pursuer: right {}, speed 8, size 6, lead 1", 40 * stretches + 10);
    format!("abilities: swoop\n{pursuer}\n{}", Vec::from_iter(rows).join("\n"))
}

#[test]
fn a_long_chase_is_won_by_a_person_from_every_checkpoint() {
    let text = chase(12);
    let task = Task { goal: Goal::ExitFromEveryCheckpoint, ..Task::HUMAN };
    let run = winning_run(&text, task);
    assert!(run.won() && run.count(Event::Restarted) == 12 && run.count(Event::Died) == 0);
}

#[test]
fn a_chase_that_leaves_no_time_for_wandering_is_won_without_abilities() {
    let text =
        chase(12).replace("abilities: swoop", "").replace("speed 8", "speed 7").replace('O', "#");
    assert!(winning_run(&text, Task::HUMAN).won());
}

#[test]
fn the_courses_are_won_and_each_jump_of_their_own_keys_has_room_for_error() {
    for name in ["pools", "vaults", "umbrella"] {
        let read = |ending| {
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/courses");
            std::fs::read_to_string(format!("{folder}/{name}.{ending}")).unwrap()
        };
        assert!(winning_run(&read("piao"), Task::HUMAN).won());
        for take_off in take_offs(&World::new(level(&read("piao"))), &read("keys").parse().unwrap())
        {
            assert!(take_off.window.0 >= Task::HUMAN.hold.get(), "{take_off:?} in {name}");
        }
    }
}

#[test]
fn what_the_proof_does_not_follow_is_named_only_where_it_matters() {
    let unmodelled = |header: &str| {
        let start = World::new(level(&format!("{header}\nPHQ.E\n#####")));
        Vec::from_iter(Unmodelled::all_in(start.stage()))
    };
    assert!(unmodelled("abilities: swoop\ncue: flash 1").is_empty());
    assert_eq!(
        unmodelled("abilities: umbrella\nlantern: dark"),
        [Unmodelled::Umbrella, Unmodelled::DarkLantern]
    );
    assert_eq!(unmodelled("3,0: sun\ncue: flash 1"), [Unmodelled::Lantern, Unmodelled::Flash]);
    assert_eq!(unmodelled("3,0: sun, until 90"), [Unmodelled::Lantern, Unmodelled::MovingSun]);
}
