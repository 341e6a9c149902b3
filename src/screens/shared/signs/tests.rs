//! The campaign's signs, as they are met along its stored routes, in every language.

use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::level::{EntityKind, Tile};
use crate::pack::{PackLevel, campaign};
use crate::replay::Playback;
use crate::scene::View;
use crate::screens::tests::TestGame;
use crate::sim::HitboxKind;
use crate::ui::Language;

fn follow_routes(level: &PackLevel, check: impl FnMut(&World, &SignBoard, Pixel)) {
    let routes = level.routes().iter().map(|route| Arc::new(Replay::from_bytes(route).unwrap()));
    follow(&LoadedLevel::of_pack(level.clone()).unwrap(), &Vec::from_iter(routes), check);
}

/// Calls `check` on each tick with a sign's words in view, and gives it the view's corner.
fn follow(
    level: &LoadedLevel,
    routes: &[Arc<Replay>],
    mut check: impl FnMut(&World, &SignBoard, Pixel),
) {
    for (language, route) in itertools::iproduct!(Language::all(), routes) {
        let context = &mut TestGame::new().stack.context;
        context.change_settings(move |all| all.language = Some(language.tag().to_owned()));
        let mut playback = Playback::new(Arc::clone(route));
        let (mut view, mut signs) = (View::new(playback.world()), SignDisplay::default());
        while let Some(events) = playback.step() {
            let (world, sign_room) = (playback.world(), LevelDisplay::SIGN_ROOM);
            view.watch(world, &events);
            context.clock.count_up();
            signs.layers(level, world, sign_room, view.corner(1.0), context);
            if let Some(board) = signs.board.as_ref().filter(|board| board.opacity > 0.0) {
                check(world, board, view.corner(1.0).round());
            }
        }
    }
}

#[test]
fn no_sign_covers_the_ghost_or_a_hazard_or_leaves_the_view() {
    for level in campaign().levels() {
        follow_routes(&level, |world, SignBoard { post, rect, opacity, .. }, camera| {
            let name = format!("{} {post} at tick {}", level.id(), world.elapsed().0);
            assert_eq!(rect.intersection(ghost_rect(world)), None, "{name}");
            let is_in_view = rect.intersection(Rect::new(camera, CANVAS)) == Some(*rect);
            assert!(is_in_view || *opacity < 1.0, "{name}");
            assert!(rect.cells().all(|cell| world.level().tile(cell) != Tile::Spikes), "{name}");
            let near = world.stage().entities_in((*rect).into());
            for hitbox in near.filter_map(|(id, _)| world.entities().hitbox(id)) {
                let is_covered = hitbox.aabb.overlaps((*rect).into());
                assert!(hitbox.kind != HitboxKind::Deadly || !is_covered, "{name}");
            }
        });
    }
}

#[test]
fn a_ghost_that_stands_at_any_sign_can_read_it() {
    let context = &mut TestGame::new().stack.context;
    for level in campaign().levels().map(|level| LoadedLevel::of_pack(level).unwrap()) {
        for sign in level.start.level().entities.iter().filter(|it| it.is(EntityKind::Sign)) {
            let (world, sign_room) =
                (&level.start.placed_at(sign.cell).unwrap(), LevelDisplay::SIGN_ROOM);
            let (mut signs, camera) = (SignDisplay::default(), View::new(world).corner(1.0));
            for _ in 0..=FADE_TICKS as u32 {
                context.clock.count_up();
                signs.layers(&level, world, sign_room, camera, context);
            }
            let board = signs.board.unwrap();
            assert!(board.state == BoardState::Clear && board.opacity == 1.0, "{}", sign.cell);
        }
    }
}

#[test]
fn a_sign_leaves_what_it_talks_about_in_view() {
    let well = (Cell::new(48, 22), Cell::new(52, 26));
    let fuse = (Cell::new(10, 47), Cell::new(13, 53));
    let pit = (Cell::new(22, 58), Cell::new(23, 60));
    for (label, post, (first, last)) in [
        ("1-1-float", Cell::new(46, 23), well),
        ("2-6-slow-fuse", Cell::new(8, 47), fuse),
        ("5-4-dumb-waiter", Cell::new(18, 59), pit),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-release");
        let route = Arc::new(Replay::open(&folder.join(format!("{label}.replay"))).unwrap());
        let profile = &TestGame::new().stack.context.profile;
        let (level, mut ticks) = (LoadedLevel::of_replay(Arc::clone(&route), profile), 0);
        follow(&level, &[route], |_, board, _| {
            if board.post == post {
                ticks += 1;
                let hidden = board.rect.cells().find(|&it| first.through(last).any(|of| of == it));
                assert_eq!(hidden, None, "{label}");
            }
        });
        assert!(ticks > 60, "{label} shows its sign for {ticks} ticks");
    }
}

#[test]
fn words_never_jump_and_are_seldom_written_in_a_second_place() {
    let (mut readings, mut moves) = (0, Vec::new());
    for level in campaign().levels() {
        let mut last = (Cell::default(), Rect::default(), 0, Pixel::default());
        follow_routes(&level, |world, board, camera| {
            let tick = world.elapsed().0;
            // The view's edge may push them, but no faster than it moves.
            let is_pushed = tick == last.2 + 1
                && board.rect.left.abs_diff(last.1.left) <= camera.x.abs_diff(last.3.x)
                && board.rect.top.abs_diff(last.1.top) <= camera.y.abs_diff(last.3.y);
            if board.post != last.0 || tick.abs_diff(last.2) > 2 * PATIENCE.0 {
                readings += 1;
            } else if board.rect != last.1 && !is_pushed {
                assert!(tick > last.2 + 1, "{} {} jumps at tick {tick}", level.id(), board.post);
                moves.push(format!("{} {} at tick {tick}", level.id(), board.post));
            }
            last = (board.post, board.rect, tick, camera);
        });
    }
    assert!(moves.len() * 10 < readings, "in {readings} readings: {moves:#?}");
}
