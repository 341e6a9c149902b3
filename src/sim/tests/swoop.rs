//! The plunge and the swoop, and what they meet.

use super::*;
use crate::sim::tuning::{BELL_SPEED, FALL_SPEED, RUN_SPEED, SWOOP_NUDGE, SWOOP_SPEED, TOP_SPEED};

/// A dark room of 80 × 50 tiles, with these things in it. The ghost starts at 40,10, on top of a
/// pool of light ten tiles deep.
fn pool_with(things: &[(char, [usize; 2], [usize; 2])]) -> String {
    let mut rows = vec![vec!['.'; 80]; 50];
    let fixed = [('P', [40, 10], [40, 10]), ('L', [40, 15], [40, 15])];
    for &(symbol, [left, top], [right, bottom]) in fixed.iter().chain(things) {
        for row in &mut rows[top..=bottom] {
            row[left..=right].fill(symbol);
        }
    }
    let rows = Vec::from_iter(rows.into_iter().map(String::from_iter)).join("\n");
    format!("light: night\nabilities: swoop\nlamp: radius 5\n{rows}")
}

/// The ghost has plunged through the pool, and has just come out of the bottom of it.
fn out_of(level: &str) -> Run {
    let lit = play(level, "").until("down", |ghost| ghost.form == Form::Solid);
    let run = lit.until("down", |ghost| ghost.form == Form::Spirit);
    run.world().clone().into()
}

fn out_of_the_pool() -> Run {
    out_of(&pool_with(&[]))
}

fn per_second(pixels: i32) -> Fixed {
    Fixed::pixels_per_second(pixels)
}

fn fastest(run: &Run, part: fn(Vector) -> Fixed) -> Fixed {
    run.players().map(|ghost| part(ghost.speed)).max().unwrap()
}

/// How far the ghost moved along the row while it was faster than a run.
fn reach(run: &Run) -> Fixed {
    let fast = run.players().filter(|ghost| ghost.speed.x > RUN_SPEED);
    fast.fold(Fixed::ZERO, |sum, ghost| sum + ghost.speed.x)
}

#[test]
fn without_the_ability_down_does_nothing_to_a_solid_ghost_in_the_air() {
    let [plain, down] = ["none:20", "down:20"].map(|keys| off_the_cliff().then(keys));
    assert!(plain.players().eq(down.players()));
}

#[test]
fn a_plunge_through_ten_tiles_of_light_reaches_420_px_a_second() {
    assert!(out_of_the_pool().end().speed.y >= per_second(420));
    let slanting = play(&pool_with(&[]), "down:8 down+right:14");
    assert!(slanting.end().swoop == Swoop::Plunging && slanting.end().speed.y >= per_second(420));
}

#[test]
fn a_side_turns_it_into_330_px_a_second_sideways_within_four_tiles() {
    let run = out_of_the_pool().then("right:30");
    assert!(fastest(&run, |speed| speed.x) >= per_second(420));
    assert!(run.end().speed.y == px(0) && run.end().body.y - run.at(0).body.y <= TILE * 3);
    assert_eq!(run.count(Event::Swooped), 1);
}

#[test]
fn a_swoop_is_faster_than_a_run_for_fifteen_tiles_or_more() {
    assert!(reach(&out_of_the_pool().then("right:120")) >= TILE * 20);
}

#[test]
fn down_released_four_ticks_early_or_twelve_late_still_gives_300_px_a_second() {
    let on_time = out_of_the_pool().world().elapsed().0 as i32 - 1;
    let window = (-12..=28).map(|late| format!("down:{}", on_time + late));
    for down in window {
        let run = play(&pool_with(&[]), &format!("{down} right:50"));
        assert!(fastest(&run, |speed| speed.x) >= per_second(300), "{down}");
    }
}

#[test]
fn fingers_may_overlap_or_leave_a_gap_as_they_roll_from_down_to_a_side() {
    for between in ["down+right", "down+left", "down+jump", "down+right+jump", "none"] {
        let run = out_of_the_pool().then(&format!("{between}:8 right:20"));
        assert!(fastest(&run, |speed| speed.x) >= per_second(350), "{between}");
    }
}

#[test]
fn down_keeps_a_swoop_from_turning() {
    let run = out_of_the_pool().then("down+right+jump:30");
    assert!(fastest(&run, |speed| speed.x) < RUN_SPEED && run.end().speed.y > FALL_SPEED);
    assert_eq!(run.count(Event::Swooped), 0);
}

#[test]
fn every_turn_keeps_as_much_speed_as_the_level_one() {
    let level = out_of_the_pool().then("down:10 right:24");
    for (keys, x, y) in
        [("left", -1, 0), ("right+jump", 1, -1), ("left+jump", -1, -1), ("jump", 0, -1)]
    {
        let run = out_of_the_pool().then(&format!("down:10 {keys}:24"));
        for (ghost, level) in run.players().zip(level.players()) {
            assert!(ghost.speed.length() >= level.speed.length() - per_second(3), "{keys}");
        }
        assert_eq!((run.end().speed.x.signum(), run.end().speed.y.signum()), (x, y));
    }
}

#[test]
fn left_and_right_are_mirror_images() {
    let [left, right] = ["left", "right"].map(|side| {
        out_of_the_pool().then(&format!("{side}:12 {side}+down:6 {side}+jump:12 jump:9 none:9"))
    });
    for (left, right) in left.players().zip(right.players()) {
        assert_eq!((-left.speed.x, left.speed.y), (right.speed.x, right.speed.y));
    }
}

#[test]
fn turning_back_skids_along_the_level_and_keeps_most_of_the_speed() {
    let before = out_of_the_pool().then("right:12");
    let run = Run::from(before.world().clone()).then("left:12");
    assert!(run.players().all(|ghost| ghost.body.y == before.end().body.y));
    assert!(run.players().all(|ghost| ghost.body.x < before.end().body.x + TILE));
    assert!(-run.end().speed.x >= before.end().speed.x * 4 / 5, "{:?}", run.end());
}

#[test]
fn jump_catches_a_plain_fall_out_of_the_light_with_no_swerve() {
    let lit = play(&pool_with(&[]), "").until("none", |ghost| ghost.form == Form::Solid);
    let run = lit.until("none", |ghost| ghost.form == Form::Spirit).then("jump:60");
    assert!(run.players().all(|ghost| ghost.speed.x == px(0)));
}

#[test]
fn letting_go_ends_a_swoop_within_half_a_second() {
    let run = out_of_the_pool().then("right:9 none:30");
    assert!(run.end().swoop == Swoop::Idle && run.end().speed.x < RUN_SPEED);
}

#[test]
fn no_tapping_keeps_a_swoop_alive_in_the_dark() {
    for tapped in ["right+down", "right+jump", "left", "jump", "none"] {
        for ticks in 1..12 {
            let taps = format!("right:{ticks} {tapped}:{ticks} ").repeat(90 / ticks);
            let run = out_of_the_pool().then(&format!("right:24 {taps}"));
            let dark = run.players().take_while(|ghost| ghost.form == Form::Spirit);
            assert!(dark.skip(66).all(|ghost| !ghost.swoop.is_swooping()), "{tapped}:{ticks}");
        }
    }
}

#[test]
fn a_floor_turns_a_swoop_along_it_even_a_little_late() {
    let level = pool_with(&[('#', [0, 22], [79, 22])]);
    let prompt = out_of(&level).then("right:20");
    assert!(prompt.end().jump.state == Grounded && fastest(&prompt, |it| it.x) > per_second(420));
    let late = out_of(&level).until("down", |ghost| ghost.speed.y == px(0)).then("down:6 right:9");
    assert!(fastest(&late, |speed| speed.x) > per_second(300));
}

#[test]
fn a_swoop_that_skims_water_keeps_its_speed_as_well_as_in_the_air() {
    let skimming = out_of(&pool_with(&[('O', [0, 23], [79, 23])])).then("right:40");
    let flying = out_of_the_pool().then("right:40");
    assert_eq!((skimming.end().jump.state, skimming.body().bottom), (Grounded, TILE * 23));
    assert!(skimming.end().speed.x >= flying.end().speed.x - per_second(1));
}

#[test]
fn a_wall_stops_a_level_swoop_and_turns_a_rising_one_up_it() {
    let level = pool_with(&[('#', [50, 0], [50, 49])]);
    let stopped = out_of(&level).then("right:50");
    assert_eq!((stopped.end().swoop, stopped.count(Event::Bumped)), (Swoop::Idle, 1));
    let climbing = out_of(&level).then("right:26 right+jump:12");
    assert!(climbing.body().right == TILE * 50 && -climbing.end().speed.y > SWOOP_SPEED);
}

#[test]
fn a_plunge_turns_back_up_a_shaft_one_tile_wide() {
    let level = pool_with(&[('#', [39, 21], [39, 49]), ('#', [41, 21], [41, 49])]);
    let run = out_of(&level).then("down:10 jump:16");
    assert!(fastest(&run, |speed| -speed.y) > per_second(300), "{:?}", run.end());
}

#[test]
fn a_swoop_is_helped_round_a_corner_into_a_corridor() {
    let wall = pool_with(&[('#', [50, 0], [52, 49]), ('.', [50, 27], [52, 27])]);
    let mut helped = 0;
    for late in 0..16 {
        let keys = format!("down:{late} right:40");
        let flight = out_of_the_pool().then(&keys).body();
        let miss = (TILE * 27 - flight.top).max(flight.bottom - TILE * 28);
        let is_through = out_of(&wall).then(&keys).body().left > TILE * 51;
        assert_eq!(is_through, miss <= SWOOP_NUDGE, "{miss:?}");
        helped += i32::from(is_through && miss > px(0));
    }
    assert!(helped > 0);
}

#[test]
fn a_swoop_passes_a_grate_and_pushes_into_a_headwind() {
    let through = |symbol| {
        let run = out_of(&pool_with(&[(symbol, [46, 21], [50, 49])])).then("right:60");
        run.body().left > TILE * 51
    };
    assert!(through('%') && through('<') && !through('#'));
}

#[test]
fn a_tailwind_adds_to_a_swoop_up_to_the_top_speed() {
    let run = out_of(&pool_with(&[('>', [44, 21], [50, 30])])).then("right:40");
    let leaving = run.players().find(|ghost| ghost.body.x > TILE * 52).unwrap();
    assert!(leaving.speed.x > per_second(450) && fastest(&run, |speed| speed.x) <= TOP_SPEED);
}

#[test]
fn a_bell_in_the_dark_starts_a_swoop() {
    let level = format!(
        "light: night\nabilities: swoop\n{}PB\n##",
        format!("{}\n", ".".repeat(40)).repeat(20)
    );
    let run = play(&level, "right:40");
    assert!(fastest(&run, |speed| speed.x) > per_second(450));
    assert!(fastest(&run, |speed| -speed.y) <= BELL_SPEED);
}

#[test]
fn speed_survives_coming_back_into_the_light() {
    let run = out_of(&pool_with(&[('L', [53, 23], [53, 23])])).then("right:34");
    let lit = run.tick_of(Event::TurnedSolid).unwrap();
    assert!(run.at(lit + 6).speed.x >= run.at(lit - 1).speed.x - per_second(35));
}

#[test]
fn down_pressed_in_the_air_plunges_at_once_and_down_held_from_before_waits_for_the_fall() {
    let day = format!("abilities: swoop\n{}", field("day"));
    let pressed = play(&day, "jump:8 jump+down:1");
    assert!(pressed.end().speed.y > px(0) && pressed.count(Event::Plunged) == 1);
    let held = play(&day, "down:2 down+jump:40");
    assert!(held.height_gained() > px(55) && held.count(Event::Plunged) == 1);
}

#[test]
fn down_pressed_just_before_a_climb_meets_the_light_plunges_as_it_does() {
    let climbing = out_of(&pool_with(&[('L', [53, 16], [53, 16])])).then("right+jump:18");
    let run = climbing.until("right+down", |ghost| ghost.form == Form::Solid);
    assert!(run.at(run.0.len() - 2).speed.y < px(0) && run.end().swoop == Swoop::Plunging);
}

#[test]
fn a_plunge_bounces_off_a_bell_or_a_bat_as_high_as_a_fall_does() {
    for thing in ["B", "F"] {
        let level = format!("abilities: swoop\nbat: right 0\nP\n{}{thing}\n.\n#", ".\n".repeat(12));
        let bounce = |keys| {
            let run = play(&level, "").until(keys, |ghost| ghost.speed.y < px(0));
            Run::from(run.world().clone()).then(&format!("{keys}:30")).height_gained()
        };
        assert!(bounce("down") == bounce("none") && bounce("down") > TILE * 3, "{thing}");
    }
}

#[test]
fn a_run_shown_from_poses_alone_has_the_same_plunges_swoops_slams_and_vaults() {
    let level = pool_with(&[('L', [55, 23], [55, 23]), ('#', [50, 27], [79, 27])]);
    let run = play(&level, "down:24 right:28 right+down:14 right+jump:20");
    let mut shown = run.0[0].world.clone();
    let poses = run.0[1..].iter().map(|it| shown.follow(it.world.pose(), it.world.buttons()));
    let moves = [Event::Plunged, Event::Swooped, Event::Slammed, Event::Vaulted];
    let [played, followed] = [run.events(), poses.flatten().collect()]
        .map(|events| Vec::from_iter(events.into_iter().filter(|event| moves.contains(event))));
    assert!(moves.iter().all(|event| played.contains(event)), "{played:?}");
    assert_eq!(played, followed);
}
