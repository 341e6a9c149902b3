//! Moving a box through bricks, beside `macroquad-platformer`.

use std::hint::black_box;

use macroquad::math::vec2;
use macroquad_platformer as peer;

use crate::level::{LevelText, Overrides, Tile};
use crate::race;
use crate::sim::body::Axis;
use crate::sim::{Fixed, Form, TILE_PIXELS, World};

const SIZE: (usize, usize) = (100, 30);
const MOVES: usize = 200_000;

fn maze(chance: &mut fastrand::Rng) -> World {
    let mut cell = |column, row| match (column, row) {
        (50, 15) => 'P',
        _ if column % (SIZE.0 - 1) == 0 || row % (SIZE.1 - 1) == 0 || chance.u8(..100) < 15 => '#',
        _ => '.',
    };
    let rows = (0..SIZE.1)
        .map(|row| String::from_iter((0..SIZE.0).map(|column| cell(column, row))) + "\n");
    let draft = LevelText::from_text(&String::from_iter(rows)).expect("a grid");
    World::new(draft.check(Overrides::default()).expect("a level").level)
}

/// In whole pixels, which is all that the peer has, and at the game's own speeds.
fn moves(chance: &mut fastrand::Rng) -> Vec<(i32, i32)> {
    let held = std::iter::repeat_with(|| {
        std::iter::repeat_n((chance.i32(-3..=3), chance.i32(-5..=5)), chance.usize(5..30))
    });
    held.flatten().take(MOVES).collect()
}

pub fn run() {
    let mut chance = fastrand::Rng::with_seed(1);
    let (world, moves) = (maze(&mut chance), moves(&mut chance));
    let (start, solids) = (world.player().body, world.entities().solids(Form::Solid));
    let pixels = |length: Fixed| length.0 / Fixed::PIXEL.0;

    let mut other = peer::World::new();
    let tiles =
        world.level().tiles.iter().map(|(_, &tile)| {
            if tile == Tile::Brick { peer::Tile::Solid } else { peer::Tile::Empty }
        });
    other.add_static_tiled_layer(
        tiles.collect(),
        TILE_PIXELS as f32,
        TILE_PIXELS as f32,
        SIZE.0,
        1,
    );
    let (corner, bounds) = (vec2(pixels(start.x) as f32, pixels(start.y) as f32), start.aabb());
    let actor = other.add_actor(
        corner,
        pixels(bounds.right - bounds.left),
        pixels(bounds.bottom - bounds.top),
    );

    let (mut ours, mut theirs) = (vec![(0, 0); MOVES], vec![(0, 0); MOVES]);
    let [own_time, peer_time] = race(
        || {
            let mut body = start;
            for (&(x, y), place) in black_box(&moves).iter().zip(&mut ours) {
                body.step(Axis::X, Fixed::pixels(x), black_box(&solids));
                body.step(Axis::Y, Fixed::pixels(y), black_box(&solids));
                *place = (pixels(body.x), pixels(body.y));
            }
        },
        || {
            other.set_actor_position(actor, corner);
            for (&(x, y), place) in black_box(&moves).iter().zip(&mut theirs) {
                black_box(&mut other).move_h(actor, x as f32);
                black_box(&mut other).move_v(actor, y as f32);
                *place = (other.actor_pos(actor).x as i32, other.actor_pos(actor).y as i32);
            }
        },
    );
    assert!(ours == theirs, "the two boxes took different paths");
    let each = |time: std::time::Duration| time.as_secs_f64() * 1e9 / MOVES as f64;
    println!(
        "A box's move: {:.1} ns; macroquad-platformer {:.1} ns; {:.1} times faster",
        each(own_time),
        each(peer_time),
        peer_time.div_duration_f64(own_time)
    );
}
