//! What a respawn restores, and going back to an earlier checkpoint.

use super::*;
use crate::level::Cell;
use crate::level::testing::level;
use crate::sim::mechanics::AnyEvent;
use crate::sim::mechanics::plate::PlateEvent;

const SLOW_FUSE: &str = include_str!("../../../tests/fixtures/slow-fuse.piao");
const TO_THE_THIRD_LANTERN: &str = "
    right:20 none:6 use:6 right:33 none:6 use:6 right:89 none:96 right:104 right+jump:12
    right:28 right+jump:12 right:48 none:6 jump:136 left:36 none:6 use:6 left:20 none:6
    use:6 left:34 none:47 left:35 left+down:17 left:9 none:24 left:33 jump:33 left+jump:23";

fn column(run: &Run) -> i32 {
    run.end().centre().cell().column
}

#[test]
fn a_lantern_that_is_needed_and_behind_a_shut_gate_goes_home() {
    // Each throws a lantern through a gate, waits until that has shut, and takes the checkpoint.
    let third = "left:60 use:1 right:16 right+use:1 none:200 left:35 right:55 left:25";
    let last = "
        left:53 none:6 use:6 left:24 none:6 use:6 left:26 none:70 jump:109 right:24 none:45
        right:50 none:6 use:1 left:8 left+use:1 none:300 left:40 right:25 left:25 none:1";
    for (keys, checkpoint) in [(third, Cell::new(17, 30)), (last, Cell::new(14, 17))] {
        let lost = play(SLOW_FUSE, TO_THE_THIRD_LANTERN).then(keys);
        assert_eq!(lost.world().state().loose.len(), 1);
        let run = lost.then("restart:1");
        assert_eq!((run.end().centre().cell(), run.world().state().loose.len()), (checkpoint, 0));
    }
}

#[test]
fn a_lantern_that_was_thrown_too_far_into_a_headwind_goes_home() {
    let tower = include_str!("../../../tests/fixtures/tower.piao");
    let mut world = World::new(level(tower));
    // Each checkpoint is taken by stepping into it from its right or its left.
    for (cell, keys) in [(Cell::new(38, 155), "right:9"), (Cell::new(9, 143), "left:9")] {
        world = Run::from(world.placed_at(cell).unwrap()).then(keys).world().clone();
    }
    let arrived = Run::from(world.placed_at(Cell::new(9, 143)).unwrap());
    for run_up in [3, 12] {
        let lost = arrived
            .clone()
            .then(&format!("right:12 use:1 right:{run_up} right+use:1 none:90 left:60"));
        assert_eq!(lost.world().state().loose.len(), 1);
        let run = lost.then("restart:1");
        assert_eq!(
            (run.end().centre().cell(), run.world().state().loose.len()),
            (Cell::new(8, 143), 0)
        );
    }
}

#[test]
fn a_lantern_behind_a_shut_gate_stays_there_if_the_game_can_still_be_won() {
    let level =
        format!("plate: hold 1\n{}E.P.H._.C.G......\n#################", "..........G\n".repeat(3));
    let run =
        play(&level, "right:12 use:1 right:26 right+use:1 none:200 left:20 right:25 restart:1");
    let (_, lantern) = run.world().state().loose.iter().next().unwrap();
    assert!(lantern.body.x > TILE * 13 && column(&run) == 8);
}

#[test]
fn a_lantern_in_a_gate_lets_the_ghost_through_a_long_row_of_them() {
    let level =
        "1: plate, hold 2, link a\n2: gate, link a\n3: plate, hold 1, link b\n4: gate, link b
        #P.1.34.H..2.C.222......E#\n##########################"
            .replace("        ", "");
    let saved = "right:44 use:1 right:20 none:6 down+use:1 none:200 right:16 none:10 restart:1";
    let run = play(&level, saved);
    assert_eq!((column(&run), run.world().state().loose.len()), (13, 1));
    assert!(run.then("right:100").won());
}

#[test]
fn a_lantern_stays_lost_if_a_retry_at_another_checkpoint_would_bring_it_home() {
    let level = format!(
        "light: night\n1: plate, hold 3, link a\n2: gate, link a\n3: plate, latch, link b\n\
         4: gate, link b\n5: lamp, radius 2\n\
         #5P1.....2.C..H..................C..........3.4E#\n{}",
        "#".repeat(49)
    );
    let lose_it = "right:92 use:1 left:55 none:6 down+use:1 right:30 none:200 right:30";
    let win = "right:190 none:15 restart:1 left:150 none:8 use:1 right:260";
    // The second time, the ghost has been to the far checkpoint already.
    for detour in ["", "right:170 left:173"] {
        let run = play(&level, &format!("{lose_it} {detour} left:36 none:15 restart:1"));
        assert_eq!((column(&run), run.world().state().loose.len()), (11, 1));
        assert!(run.then(win).won());
    }
}

#[test]
fn a_far_lantern_stays_where_it_lay_if_its_home_is_shut_off() {
    let level = "light: night\n1: plate, latch, link a\n2: gate, open, link a
        PH2.1...................C....._GE\n#################################";
    let run = play(level, "use:1 right:50 none:9 use:1 right:145 restart:1");
    assert_eq!((column(&run), run.world().state().loose.len()), (24, 1));
}

#[test]
fn a_save_with_no_way_on_gives_way_to_the_last_good_one() {
    // The plate is at the top of a cliff, and the gate at its foot.
    let cliff =
        format!("plate: hold 1\nPC_....#..\n{}###..C.G.E\n##########", "###....#..\n".repeat(6));
    let in_time = play(&cliff, "right:26 none:24 right:8 restart:1");
    assert_eq!(column(&in_time), 5);
    assert_eq!(column(&in_time.then("left:12 none:99 right:12 restart:1")), 5, "as on arrival");
    assert_eq!(column(&play(&cliff, "right:20 none:99 right:12 restart:1")), 1);
}

#[test]
fn a_level_that_cannot_be_won_at_all_keeps_its_checkpoints() {
    for level in ["P.C.#E\n######", "P.C...\n######"] {
        assert_eq!(column(&play(level, "right:20 restart:1")), 2);
    }
}

const PLATE_TIMER: &str = "
    plate: hold 3
    bat: down 3, period 12, phase 30
    #####F#########
    #.............#
    #.............#
    #P._.C......GE#
    ###############";

#[test]
fn a_timer_resumes_as_it_was_saved_when_the_clock_skips_a_bat() {
    let run = play(PLATE_TIMER, "right:27 restart:1");
    let saved = &run.0[run.tick_of(Event::Checkpoint(EntityId(2))).unwrap()].world;
    let (then, now) = (saved.entities(), run.world().entities());
    assert!(now.clock.0 > then.clock.0 + 180);
    assert_eq!(now.age(EntityId(1)), then.age(EntityId(1)));
    let released = Event::Entity(EntityId(1), AnyEvent::Plate(PlateEvent::PlateReleased));
    let left = 182 - now.age(EntityId(1)).unwrap().0 as usize;
    assert_eq!(run.clone().then("right:20 none:200").tick_of(released), Some(28 + left));
    assert!(run.then("right:120").won());
}

/// No mechanic but the plate has both a link and a state, so the state is put there by hand.
#[test]
fn only_a_plate_holds_a_link_on_with_its_timer() {
    let run = play("P_G\n###", "right:8");
    let (entities, link) = (run.world().entities(), run.world().level().entities[0].link);
    let timer = entities.state.entities.get(EntityId(0)).unwrap();
    let state = LevelState {
        entities: [(EntityId(1), timer)].into_iter().collect(),
        ..LevelState::default()
    };
    assert!(entities.is_link_on(link) && !Entities { state: &state, ..entities }.is_link_on(link));
}

#[test]
fn going_back_restores_each_earlier_checkpoint_as_it_was_saved_and_then_the_start() {
    let mut run = play("P*C*C*C*.\n#########", "right:60");
    for expected in [(4, 2), (2, 1), (0, 0), (0, 0)] {
        run = run.then("back:3 none:1 restart:1");
        assert_eq!((column(&run), run.world().state().wisps.len()), expected);
    }
    assert_eq!(run.count(Event::WentBack), 4);
}

#[test]
fn a_dead_ghost_can_go_back() {
    let dead = play("P.C.^\n#####", "right:30");
    assert!(matches!(dead.world().phase(), Phase::Dead { .. }));
    let run = dead.then("back:1");
    assert_eq!((column(&run), run.world().phase()), (0, Phase::Playing));
}

#[test]
fn going_to_and_fro_between_checkpoints_does_not_push_earlier_ones_out() {
    let mut run =
        play("P.C..C.C.\n#########", &format!("right:70 {}", "left:30 right:40 ".repeat(40)));
    for expected in [5, 7, 2, 0] {
        run = run.then("none:1 back:1");
        assert_eq!(column(&run), expected);
    }
}

#[test]
fn only_the_latest_checkpoints_are_remembered() {
    let mut run = play(&format!("P{}\n{}", "C".repeat(50), "#".repeat(51)), "right:400");
    for expected in (18..50).rev().chain([0]) {
        run = run.then("none:1 back:1");
        assert_eq!(column(&run), expected);
    }
}
