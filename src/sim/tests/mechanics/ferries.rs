//! Ferries and lifts leave when boarded, and come back when needed. A jumpy watchman can be steered.

use super::*;

const RIVER: &str = "
    ..............................
    ..............................
    ..............................
    ..............................
    ..P...........................
    ####RRROOOOOOOOOOOOOOOOO######";

const SHAFT: &str = "
    ferry: up 12
    .......
    .......
    ....###
    ....###
    ....###
    ....###
    ....###
    ....###
    ....###
    ....###
    ....###
    ....###
    ....###
    P...###
    ##RR###
    #######";

/// In tiles from home.
fn ferry(run: &Run) -> (i32, i32) {
    let offset = run.world().entities().path_offset(EntityId(0));
    (offset.x.tile(), offset.y.tile())
}

fn board(level: &str) -> Run {
    play(level, "").until("right", |ghost| ghost.centre().x > TILE * 2 + TILE * 5 / 2)
}

#[test]
fn a_ferry_waits_until_it_is_boarded_and_crosses_to_the_far_bank() {
    assert_eq!(ferry(&play(RIVER, "none:300")), (0, 0));
    let run = board(RIVER).then("none:400");
    assert_eq!(names(&run), ["ferry_left", "ferry_arrived"]);
    assert_eq!((ferry(&run), run.end().centre().cell().column / 3), ((17, 0), 7));
}

#[test]
fn it_goes_back_only_for_a_ghost_that_has_got_off_and_on_again() {
    let hopped = board(RIVER).then("none:250 jump:25 none:100");
    assert_eq!(ferry(&hopped), (17, 0));
    let run = hopped.until("right", |ghost| ghost.body.x > TILE * 25);
    let run = run.until("left", |ghost| ghost.body.x < TILE * 23).then("none:250");
    assert_eq!((ferry(&run), happened(&run, "died")), ((0, 0), false));
}

#[test]
fn a_ghost_that_hops_under_way_comes_down_where_it_stood_unless_it_is_on_a_bridge() {
    let on_deck = |run: &Run| run.body().left - run.world().entities().path_offset(EntityId(0)).x;
    let riding = board(RIVER).then("none:60");
    let hopped = riding.clone().then("jump:25 none:30");
    assert!(happened(&hopped, "boarded") && (on_deck(&hopped) - on_deck(&riding)).abs() < px(4));

    let level = "ferry: right 9, link a\n0,2: trigger, link a\n..............\n..............\nP.............\n=====.........\nRR............";
    let above = play(level, "jump:10 none:30");
    assert!(happened(&above, "ferry_left") && above.body() == play(level, "").body());
}

#[test]
fn it_comes_within_two_seconds_to_a_ghost_that_waits_at_the_other_end() {
    let far_side =
        RIVER.replace("..P...........................", "..........................P...");
    let run = play(&far_side, "none:120");
    assert_eq!((names(&run), ferry(&run)), (vec!["ferry_called", "ferry_arrived"], (17, 0)));
}

#[test]
fn it_turns_back_for_a_ghost_that_it_has_left_behind() {
    let run = play(RIVER, "").until("right", |ghost| ghost.centre().x > TILE * 4);
    let run = run.then("left+jump:15 none:200");
    assert_eq!(
        (ferry(&run), happened(&run, "ferry_called"), run.count(Event::Died)),
        ((0, 0), true, 0)
    );
}

#[test]
fn a_death_puts_it_back() {
    assert_eq!(ferry(&board(RIVER).then("none:100 restart:1")), (0, 0));
}

#[test]
fn a_lift_carries_the_ghost_up_and_comes_down_when_it_has_fallen() {
    let top = play(SHAFT, "right:14 none:200");
    assert_eq!((ferry(&top), top.body().bottom), ((0, -12), TILE * 2));
    let fallen = top.then("left:30 none:200");
    assert_eq!((ferry(&fallen), fallen.count(Event::Died)), ((0, 0), 0));
}

#[test]
fn an_empty_lift_does_not_come_down_on_the_ghost() {
    let under = play(SHAFT, "right:14 none:200 left:20").until("left", |it| it.body.y > TILE * 4);
    let run = under.then("right:40 none:300");
    assert!(run.body().bottom == TILE * 15 && !happened(&run, "died") && ferry(&run).1 < 0);
    assert_eq!(ferry(&run.then("left+jump:30 none:90")), (0, 0));
}

#[test]
fn a_called_lift_never_crushes_a_ghost_that_hops_or_floats_under_it() {
    let shaft = format!("ferry: down 9\nRR\n{}P.\n##", "..\n".repeat(8));
    for wait in 0..70 {
        for run in in_both_forms(&shaft, &format!("none:{wait} jump:15 none:60")) {
            assert!(!happened(&run, "crushed"), "{wait}");
        }
    }
}

#[test]
fn one_that_has_gone_round_a_loop_waits_where_it_ends() {
    let level = "ferry: right 4 then up 2 then left 4 then down 2\n.........\n.........\n.........\nP........\n##RR.....";
    let run = play(level, "right:14 none:200 left:14 none:100");
    assert_eq!(
        (names(&run), run.body().right < TILE * 2),
        (vec!["ferry_left", "ferry_arrived"], true)
    );
}

#[test]
fn one_with_a_link_follows_the_link_and_not_the_ghost() {
    let level = "ferry: right 5, link a\nswitch: link a\nRR......\n........\nPS......\n########";
    let sent = play(level, "right:8 none:100");
    assert_eq!(ferry(&sent), (5, 0));
    assert_eq!(ferry(&sent.then("left:15 right:8 none:100")), (0, 0));
}

const BEAT: &str = "light: night\nW.............\n......P.......\n##############";

fn watchman_x(run: &Run, tick: usize) -> Fixed {
    run.0[tick].world.entities().path_offset(EntityId(0)).x
}

#[test]
fn a_jumpy_watchman_turns_where_he_stands_and_retraces_his_steps() {
    let level = format!("watchman: right 12, radius 1, period 8, jumpy\n{BEAT}");
    let run = play(&level, "none:119 use:1 none:30 use:1 none:30");
    assert_eq!(names(&run), ["boo", "startled", "boo", "startled"]);
    for ticks in [0, 1, 15, 30] {
        assert!((watchman_x(&run, 120 + ticks) - watchman_x(&run, 120 - ticks)).abs() < Fixed(32));
    }
    assert!(watchman_x(&run, 181) > watchman_x(&run, 151) + TILE);
}

#[test]
fn he_hears_nothing_from_afar_or_from_full_hands_and_others_never_do() {
    let startles = |header: &str, keys| {
        let level = format!("watchman: right 12, radius 1, period 8{header}\n{BEAT}");
        happened(&play(&level, keys), "startled")
    };
    assert!(!startles(", jumpy", "use:1"));
    assert!(!startles("", "none:119 use:1"));
    assert!(!startles(", jumpy\n6,1: lantern", "none:110 use:1 none:8 use:1"));
}
