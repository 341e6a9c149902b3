use itertools::Itertools;

use super::*;
use crate::pack::campaign;
use crate::replay::Replay;
use crate::sim::Fixed;
use crate::sim::testing::{Run, play};

fn big_room(light: &str, keys: &str) -> Run {
    let air = format!("{}\n", ".".repeat(200)).repeat(100);
    play(&format!("light: {light}\n{air}{}P\n{}\n{air}", ".".repeat(60), "=".repeat(200)), keys)
}

/// Where the ghost is on the canvas after each tick.
fn on_canvas(run: &Run) -> Vec<Point> {
    let mut camera = Camera::new(&run.0[0].world);
    let seen = run.players().map(|player| {
        camera.tick(player, run.world().level(), None, None);
        Point::from(player.centre()) - camera.corner(1.0)
    });
    seen.collect()
}

#[test]
fn more_is_seen_ahead_of_the_ghost_than_behind_it() {
    let last = |light, keys| on_canvas(&big_room(light, keys)).pop().unwrap();
    assert!(last("day", "right:120").x < HALF_VIEW.x - 40.0);
    assert!(last("day", "left:120").x > HALF_VIEW.x + 40.0);
    assert!(last("day", "down:120").y < HALF_VIEW.y - 40.0);
    assert!(last("night", "jump:150").y > HALF_VIEW.y + 40.0);
}

#[test]
fn a_jump_on_the_spot_does_not_move_the_view() {
    let run = big_room("day", "jump:60");
    let corners = on_canvas(&run).into_iter().zip(run.players());
    let heights: Vec<f32> =
        corners.map(|(seen, ghost)| Point::from(ghost.centre()).y - seen.y).collect();
    assert!(heights.iter().all(|&height| height == heights[0]));
}

/// A plunge through ten tiles of light, and then these keys.
fn swoop(keys: &str) -> Run {
    let (air, left) = (format!("{}\n", ".".repeat(200)).repeat(60), ".".repeat(100));
    let header = "light: night\nabilities: swoop\nlamp: radius 9";
    let level = format!("{header}\n{air}{left}P\n{left}=\n{left}.L\n{air}#");
    play(&level, &format!("none:5 down:26 {keys}"))
}

/// At each tick of a swoop, the seconds until the ghost would reach the view's edge.
fn warnings(run: &Run) -> Vec<f32> {
    let swooping = on_canvas(run).into_iter().zip(run.players()).filter(|it| is_rushing(it.1));
    let seconds = swooping.map(|(seen, player)| {
        let speed = Point::from(player.speed) * 60.0;
        let time =
            |at: f32, half: f32, speed: f32| (half - (at - half) * speed.signum()) / speed.abs();
        time(seen.x, HALF_VIEW.x, speed.x).min(time(seen.y, HALF_VIEW.y, speed.y))
    });
    seconds.sorted_by(f32::total_cmp).collect()
}

#[test]
fn a_swoop_is_led_far_enough_to_see_what_is_coming() {
    let cases = [
        ("right:110", 0.3, 1.0),
        ("right:25 left:90", 0.3, 0.7),
        ("right:12 right+jump:90", 0.3, 0.6),
        ("jump:20", 0.25, 0.35),
    ];
    for (keys, least, median) in cases {
        let seconds = warnings(&swoop(keys));
        let measured = (seconds[0], seconds[seconds.len() / 2]);
        println!("{keys}: {measured:.2?}");
        assert!(measured.0 >= least && measured.1 >= median, "{keys}: {measured:?}");
    }
}

#[test]
fn neither_a_turn_nor_a_slam_whips_the_view() {
    let shaft = format!("abilities: swoop\nP\n{}#\n{}", ".\n".repeat(60), ".\n".repeat(30));
    for run in [swoop("right:25 left:30 right:60"), play(&shaft, "down:180")] {
        let seen = on_canvas(&run).into_iter().zip(run.players());
        let corners = seen.map(|(seen, ghost)| Point::from(ghost.centre()) - seen);
        let changes = corners.tuple_windows().map(|(a, b, c)| ((c - b) - (b - a)).length());
        let hardest = changes.fold(0.0, f32::max);
        assert!(hardest < 4.0, "{hardest} px a tick²");
    }
}

#[test]
fn no_stored_route_without_the_swoop_is_fast_enough_for_its_camera() {
    for route in campaign().levels().flat_map(|level| level.routes().to_vec()) {
        let replay = Replay::from_bytes(&route).unwrap();
        let mut world = replay.start().clone();
        for buttons in replay.keys().each_tick() {
            world.tick(buttons);
            assert!(!is_rushing(world.player()) || !world.player().abilities.is_empty());
        }
    }
}

/// How far the view has moved after each stretch of ticks, with the ghost standing still.
fn moves<const N: usize>(
    run: &Run,
    stretches: [(u32, Option<CameraFocus>, Option<Point>); N],
) -> [Point; N] {
    let mut camera = Camera::new(run.world());
    let start = camera.corner(1.0);
    stretches.map(|(ticks, focus, pan)| {
        for _ in 0..ticks {
            camera.tick(run.end(), run.world().level(), focus, pan);
            assert!((camera.corner(1.0) - camera.corner(0.0)).length() < 80.0);
        }
        Point::from((camera.corner(1.0) - start).round())
    })
}

#[test]
fn looking_pans_as_far_as_the_next_screen_and_stays_there_until_it_is_let_go() {
    let (pan, still) = (Some(Point::new(1.0, -1.0)), Some(Point::default()));
    let stretches = [(90, None, pan), (200, None, still), (45, None, None)];
    let furthest = Point::new(480.0, -280.0);
    assert_eq!(moves(&big_room("day", ""), stretches), [furthest, furthest, Point::default()]);
}

#[test]
fn looking_stops_at_the_edge_of_the_level_and_turns_back_at_once() {
    let run = play(&format!("P\n{}", "#".repeat(45)), "");
    let [left, right] = [-1.0, 1.0].map(|x| Some(Point::new(x, 1.0)));
    let [at_edge, turned] = moves(&run, [(200, None, right), (5, None, left)]);
    assert_eq!(at_edge, Point::new(80.0, 0.0));
    assert!(turned.x < 65.0);
}

#[test]
fn a_cue_leaves_the_ghost_in_view_except_in_a_cutscene() {
    let run = big_room("day", "");
    let point = Point::from(run.end().centre()) + Point::new(900.0, -HEADROOM);
    let [cue, cutscene] =
        [false, true].map(|may_lose_ghost| Some(CameraFocus { point, may_lose_ghost }));
    let stretches = [(60, cue, None), (60, cutscene, None), (20, cue, None), (45, None, None)];
    assert_eq!(moves(&run, stretches).map(|it| it.x), [LEASH.x, 900.0, LEASH.x, 0.0]);
}

#[test]
fn the_ghost_stays_in_view_at_any_speed() {
    let run = big_room("day", "");
    for pixels in [-20, -5, 5, 20] {
        let (mut camera, mut player) = (Camera::new(run.world()), *run.end());
        player.speed = Vector::new(Fixed::pixels(pixels), Fixed::pixels(pixels));
        for _ in 0..40 {
            player.body.x += player.speed.x;
            player.body.y += player.speed.y;
            camera.tick(&player, run.world().level(), None, None);
            let seen = Point::from(player.centre()) - camera.corner(1.0) - HALF_VIEW;
            assert!(seen.x.abs() <= HALF_VIEW.x - MARGIN && seen.y.abs() <= HALF_VIEW.y - MARGIN);
        }
    }
}
