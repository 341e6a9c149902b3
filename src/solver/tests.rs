//! Every search here is limited by states, so that it ends the same way on every machine.

use std::time::Duration;

use super::proof::Obstacle;
use super::*;
use crate::level::testing::level;
use crate::sim::Event;
use crate::sim::testing::play;

const EXIT: Task = Task::ANY_KEYS;
const ALL_WISPS: Task = Task { goal: Goal::ExitWithAllWisps, ..EXIT };

fn world(text: &str) -> World {
    World::new(level(text))
}

/// Runs the segmented search alone, and returns its route and the states that it took.
fn search(text: &str) -> (Keys, u64) {
    let mut search = SegmentedSearch::new(&world(text), EXIT);
    let mut budget = Budget::of_states(1_000_000);
    loop {
        match search.next_segment(&mut budget).unwrap() {
            SegmentResult::Won(keys) => return (keys, budget.status().states),
            SegmentResult::NoneLeft => panic!("no route"),
            SegmentResult::Advanced | SegmentResult::Failed => {}
        }
    }
}

fn verdict(text: &str, task: Task) -> Verdict {
    solve(&world(text), task, &mut Budget::of_states(2_000_000))
}

fn route(text: &str, task: Task) -> Keys {
    match verdict(text, task) {
        Verdict::Beatable(keys) => keys,
        other => panic!("{other:?}"),
    }
}

fn proof(text: &str, task: Task) -> Proof {
    match verdict(text, task) {
        Verdict::Unbeatable(proof) => proof,
        other => panic!("{other:?}"),
    }
}

fn traps(text: &str) -> Vec<(i32, i32)> {
    let traps = find_traps(&world(text), &mut Budget::of_states(2_000_000));
    assert_eq!(traps.cut_short, None);
    traps.cells.iter().map(|cell| (cell.column, cell.row)).collect()
}

fn wall(height: usize) -> String {
    format!(".\n.\n.\n......E\n{}P...###\n#######", "....###\n".repeat(height - 1))
}

fn gap(width: usize) -> String {
    let gap = ".".repeat(width);
    format!(".\n.\n.\n.\nP...{gap}..E\n####{gap}###\n.\n.")
}

#[test]
fn the_keys_of_a_win_do_win_on_their_last_tick() {
    for text in [wall(3), gap(5), gap(7), format!("light: night\n{}", wall(9))] {
        let keys = route(&text, EXIT);
        let won_at = play(&text, &keys.to_string()).tick_of(Event::Won);
        assert_eq!(won_at, Some(keys.duration().0 as usize));
    }
}

#[test]
fn a_route_is_optimised() {
    assert_eq!(route(".\n.\n.\n.\nP...........E\n#############", EXIT).to_string(), "right:75");
    assert_eq!(route(&gap(5), EXIT).holds().len(), 2, "a run and a jump");
    let keys = route(&wall(3), EXIT);
    assert!(keys.holds().len() <= 3 && keys.duration().0 < 50, "{keys}");
}

#[test]
fn a_sealed_or_missing_exit_is_settled_without_a_search() {
    let settle = |text| solve(&world(text), EXIT, &mut Budget::of_states(0));
    let bounds = [Cell::new(0, 0), Cell::new(1, 0)];
    let sealed =
        Proof { obstacle: Obstacle::ExitWalledOff, bounds, nearest: Some(Cell::new(1, 0)) };
    assert_eq!(settle("P.#\n##E"), Verdict::Unbeatable(sealed));
    let missing = Proof { obstacle: Obstacle::NoExit, bounds, nearest: None };
    assert_eq!(settle("P.\n##"), Verdict::Unbeatable(missing));
}

#[test]
fn a_proof_says_how_far_the_ghost_can_get() {
    let Proof { obstacle, bounds, nearest } = proof(&wall(4), EXIT);
    assert_eq!(obstacle, Obstacle::ExitOutOfReach);
    assert_eq!((bounds, nearest), ([Cell::new(0, 3), Cell::new(3, 7)], Some(Cell::new(3, 3))));
}

#[test]
fn what_the_rules_forbid_is_proved_unbeatable() {
    for text in [
        gap(10).as_str(),
        "P%E\n###",
        "P.^.E\n#####",
        "#########\n.........\nP.^^^^^.E\n#########",
        "light: night\nlamp: radius 1\nE\n.\n.\nL\n.\n.\n.\n.\n.\n.\n.\nP\n#",
        "light: night\n#L###\nP.%.E\n#####",
    ] {
        assert_eq!(proof(text, EXIT).obstacle, Obstacle::ExitOutOfReach, "{text}");
    }
}

#[test]
fn a_win_that_needs_a_respawn_is_not_called_unbeatable() {
    // The jump only brushes the checkpoint; coming back at it puts the ghost on the high ledge.
    let text = ".\n.\n....E\n...##\n.....\n..C..\n..=..\n.....\n.....\nP....\n#####";
    let by_restarting = play(text, "right:13 jump:25 restart:1 jump:12 right+jump:30");
    assert!(by_restarting.won());
    assert!(!matches!(verdict(text, EXIT), Verdict::Unbeatable(_)));
}

#[test]
fn running_out_of_anything_is_undecided() {
    let start = world(&gap(5));
    for (limits, limit) in [
        (Limits { states: 3, ..Limits::NONE }, OutOfBudget::States),
        (Limits { memory: 100, ..Limits::NONE }, OutOfBudget::Memory),
        (Limits { time: Duration::ZERO, ..Limits::NONE }, OutOfBudget::Time),
    ] {
        assert_eq!(solve(&start, EXIT, &mut Budget::new(limits)), undecided(limit));
    }
}

#[test]
fn finding_no_route_is_not_a_proof() {
    // Beatable, but not with keys that are held for five seconds.
    let task = Task { hold: NonZeroU32::new(300).unwrap(), ..EXIT };
    assert_eq!(verdict(&gap(7), task), Verdict::Undecided(Stall::default()));
}

#[test]
fn keys_change_no_more_often_than_the_hold() {
    for ticks in [6, 11] {
        let keys = route(&gap(6), Task { hold: NonZeroU32::new(ticks).unwrap(), ..EXIT });
        let shortest = keys.holds().iter().rev().skip(1).map(|hold| hold.ticks).min();
        assert!(shortest >= Some(ticks), "{keys}");
    }
}

#[test]
fn all_wisps_are_fetched_in_an_order_that_works() {
    // The nearest wisp is down a drop with no way back.
    let text =
        "*.......P..\n#########..\n#########..\n#########..\n#########..\nE........*.\n###########";
    let run = play(text, &route(text, ALL_WISPS).to_string());
    assert!(run.won() && run.world().state().wisps.len() == 2);
}

#[test]
fn a_wisp_that_cannot_be_had_is_named() {
    assert_eq!(proof("*#P.E\n#####", ALL_WISPS).obstacle, Obstacle::WispWalledOff(Cell::new(0, 0)));
    let high = "*\n.\n.\n.\n.\n.\nP.E\n###";
    assert_eq!(proof(high, ALL_WISPS).obstacle, Obstacle::WispOutOfReach(Cell::new(0, 0)));
    assert!(matches!(verdict(high, EXIT), Verdict::Beatable(_)));
}

#[test]
fn a_checkpoint_in_a_dead_end_does_not_lose_the_level() {
    let (air, floor) = (".".repeat(30), "#".repeat(30));
    let text = format!(".\n.\n.\nP..{air}.E\n##.{floor}##\n##.#\n##.#\n##.#\n##C#\n####");
    assert!(play(&text, &route(&text, EXIT).to_string()).won());
}

#[test]
fn a_long_level_is_solved_in_the_memory_of_one_segment() {
    let text = format!(".\n.\n.\n.\nP{}E\n#{}#", ".C.^^..#..".repeat(100), "#".repeat(1000));
    let limits = Limits { time: Duration::MAX, memory: 300_000, states: 500_000 };
    let solve = |text: &str| solve(&world(text), EXIT, &mut Budget::new(limits));
    assert!(matches!(solve(&text), Verdict::Beatable(_)));
    assert_eq!(solve(&text.replace('C', ".")), undecided(OutOfBudget::Memory));
}

#[test]
fn waypoints_lead_the_search_but_cannot_mislead_it_for_good() {
    // The exit is just over a wall, and the way round is far off in the other direction.
    let (air, wall) = (".".repeat(58), "#".repeat(57));
    let rows = format!("{air}\n").repeat(8);
    let grid = format!("light: night\n{air}E\n.{wall}%\n{rows}{air}PL\n#{wall}##");
    assert!(search(&format!("waypoints: 0,1\n{grid}")).1 < search(&grid).1);
    assert!(matches!(verdict(&format!("waypoints: 0,12\n{grid}\n.#"), EXIT), Verdict::Beatable(_)));
}

#[test]
fn an_undecided_verdict_names_the_first_waypoint_that_was_not_reached() {
    let unreached = |waypoints: &str| {
        // Nothing gets through the gate, but no proof can tell.
        let text =
            format!("waypoints: {waypoints}\ngate: link a\nswitch: link a\nP.....GSE\n#########");
        match solve(&world(&text), EXIT, &mut Budget::of_states(5000)) {
            Verdict::Undecided(stall) => stall.waypoint.map(|waypoint| waypoint.to_string()),
            decided => panic!("{decided:?}"),
        }
    };
    assert_eq!(unreached("2,0 carry 4,0 5,0").as_deref(), Some("carry 4,0"));
    assert_eq!(unreached("2,0 4,0"), None);
}

fn undecided(limit: OutOfBudget) -> Verdict {
    Verdict::Undecided(Stall { limit: Some(limit), waypoint: None })
}

#[test]
fn a_route_can_be_asked_to_restart_at_every_checkpoint() {
    let text = ".\n.\n.\nC..P..C.^.E\n###########";
    let run =
        play(text, &route(text, Task { goal: Goal::ExitFromEveryCheckpoint, ..EXIT }).to_string());
    assert!(run.won() && run.count(Event::Restarted) == 2);
}

#[test]
fn a_restart_that_falls_back_to_an_earlier_save_does_not_count() {
    // The way to the checkpoint shuts the gate for good.
    let text = "gate: open\nplate: latch\nC._.G.P.E\n#########";
    assert!(play(text, "left:60 restart:1 right:30").won());
    let task = Task { goal: Goal::ExitFromEveryCheckpoint, ..EXIT };
    let verdict = solve(&world(text), task, &mut Budget::of_states(100_000));
    assert!(matches!(verdict, Verdict::Undecided(_)), "{verdict:?}");
}

#[test]
fn every_mechanic_is_playable_by_the_solver() {
    let levels = [
        ("blinked", "light: night\nP.K%..E\n#######"),
        ("switched", "light: night\nS.PL%.E\n#######"),
        (
            "thrown",
            "light: night\nplate: latch\n#########\n##......#\n##..^^^_#\nEGPH#####\n#########",
        ),
        ("picked_up", "light: night\nplate: hold 0\n############\nPH_.......GE\n############"),
        ("crumbled", "P\n~\nE"),
        ("blown", "light: night\nlamp: radius 1\n.\nE\nL\nU\nU\nU\nU\nP\n#"),
        ("rang", ".\n..E\n..#\n..#\n..#\n..#\nPB#\n###"),
        (
            "boarded",
            "platform: right 14, phase 50\n.\n.\nP..................E\n#..................#\n#MMM...............#",
        ),
        ("stomped", "bat: right 0\n.\n.\n.\n.\nP...........E\n#.....F.....#"),
        ("spotted", "light: night\nwatchman: left 5\n############\nEG_P.......W\n############"),
    ];
    for (event, text) in levels {
        let run = play(text, &route(text, EXIT).to_string());
        let used = |name| run.events().iter().any(|event| event.name() == name);
        assert!(run.won() && used(event), "{event}");
    }
}

#[test]
fn a_wider_gap_leaves_fewer_ticks_to_take_off_in() {
    let window = |width| {
        let take_offs = take_offs(&world(&gap(width)), &route(&gap(width), EXIT));
        take_offs.map(|take_off| take_off.window.0).min().unwrap()
    };
    assert!(window(5) >= 12 && window(7) <= 6, "{} {}", window(5), window(7));
}

#[test]
fn waypoints_can_say_where_to_take_a_lantern_and_where_to_leave_it() {
    let text = "light: night\nplate: hold 0\nwaypoints: carry 0,0 leave 9,0\n...PH...._.......GE\n###################";
    let run = play(text, &search(text).0.to_string());
    let mut carrying = run.0.iter().filter(|moment| moment.world.state().carried.is_some());
    assert!(run.won() && carrying.any(|moment| moment.world.player().body.x < crate::sim::TILE));
}

#[test]
fn a_deep_pit_is_a_trap_and_its_rim_is_not() {
    let pit = |floor: &str| {
        format!(".\n.\n.\nP......E\n##...###\n##...###\n##...###\n##{floor}###\n########")
    };
    assert_eq!(traps(&pit("...")), [(2, 7), (3, 7), (4, 7)]);
    assert_eq!(traps(&pit("..^")), [], "the ghost can die there");
    assert_eq!(traps(&pit("..=")), [], "the ghost can climb out");
    assert_eq!(traps(&format!("light: night\n{}", pit("..."))), [], "the ghost can float out");
}

#[test]
fn a_pit_that_the_ghost_cannot_get_to_is_no_trap() {
    assert_eq!(traps("......\n...#.#\n...#.#\n...#.#\n...#.#\n...#.#\nP.E#.#\n######"), []);
}

#[test]
fn a_trap_search_that_is_cut_short_says_so() {
    let traps = find_traps(&world(&wall(4)), &mut Budget::of_states(10));
    assert_eq!(traps, Traps { cells: Vec::new(), cut_short: Some(OutOfBudget::States) });
}
