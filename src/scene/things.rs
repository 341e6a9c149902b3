//! Draws lamps, wisps, checkpoints, signs and the exit.

use super::art::Art;
use super::chance::roll;
use super::dressing::clear_run;
use super::geometry::Rect;
use super::sprite::{Ink, Layer, Sprite};
use crate::level::{Cell, Direction, Level, Role, Tile};
use crate::sim::{TILE_PIXELS, Ticks, World};

/// In cells. A lamp with nothing nearer floats, like a sky lantern.
const LONGEST_CORD: i32 = 8;
const TALLEST_POLE: i32 = 4;
const TICKS_PER_FRAME: u32 = 7;

/// What stands behind the terrain.
pub fn draw_behind(world: &World, clock: Ticks, layer: &mut Layer) {
    let level = world.level();
    for (_, thing) in world.stage().things_in(layer.area.grown(LONGEST_CORD * TILE_PIXELS).into()) {
        match thing.role {
            Role::Lamp { .. } => draw_lamp_support(level, thing.cell, layer),
            Role::Sign { .. } => {
                layer.push(Sprite::in_cell(thing.cell, Art::Sign.frame(0), Ink::Glowing))
            }
            _ => {}
        }
    }
    let cells = layer.area.grown(Art::Exit.size().height).cells();
    for cell in cells.filter(|&cell| level.tile(cell) == Tile::Exit) {
        layer.push(Sprite::in_cell(cell, Art::Exit.frame(clock.0 / TICKS_PER_FRAME), Ink::Glowing));
    }
}

pub fn draw_in_front(world: &World, clock: Ticks, layer: &mut Layer) {
    let progress = world.progress();
    for (id, thing) in world.stage().things_in(layer.area.grown(2 * TILE_PIXELS).into()) {
        // Each starts its loop elsewhere, so that a row of them does not pulse in step.
        let clock = clock.0 + roll(thing.cell, "phase") % 1000;
        let frame = clock / TICKS_PER_FRAME;
        let centre = Rect::of_cell(thing.cell).centre();
        layer.push(match thing.role {
            Role::Lamp { .. } => Sprite::centred(centre, Art::Lamp.frame(frame), Ink::Glowing),
            Role::Wisp if !progress.wisps.contains(id) => {
                let bob = ((clock as f32 / 20.0).sin() * 2.0).round() as i32;
                Sprite::centred(centre.offset(0, bob), Art::Wisp.frame(frame), Ink::Glowing)
            }
            Role::Checkpoint if progress.checkpoint == Some(id) => {
                Sprite::in_cell(thing.cell, Art::CheckpointOn.frame(frame), Ink::Glowing)
            }
            Role::Checkpoint => {
                Sprite::in_cell(thing.cell, Art::CheckpointOff.frame(0), Ink::Glowing)
            }
            Role::Wisp | Role::Sign { .. } => continue,
        });
    }
}

/// A cord from the ceiling or a pole from the ground, whichever is shorter.
fn draw_lamp_support(level: &Level, lamp: Cell, layer: &mut Layer) {
    let cord = clear_run(level, lamp, Direction::Up, LONGEST_CORD);
    let pole = clear_run(level, lamp, Direction::Down, TALLEST_POLE);
    let mut put =
        |rows, frame| layer.push(Sprite::in_cell(lamp.offset(0, rows), frame, Ink::Shaded));
    match (cord, pole) {
        (_, Some(pole)) if cord.is_none_or(|cord| pole < cord) => {
            (1..=pole).for_each(|rows| put(rows, Art::Pole.frame(u32::from(rows == pole))));
        }
        (Some(cord), _) => (1..=cord).for_each(|rows| put(-rows, Art::Cord.frame(0))),
        _ => {}
    }
}
