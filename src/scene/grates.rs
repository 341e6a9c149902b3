//! Grates are airy while the ghost is a spirit and can pass, and dense while it is solid.

use super::scenery::{Ground, block_frame};
use super::{Art, Ink, Layer, Painter, Rect, Sprite};
use crate::level::{Cell, Tile};
use crate::sim::Form;

/// As it looks to a ghost of this form.
pub fn sprite(ground: Ground<'_>, cell: Cell, form: Form) -> Sprite {
    let frame = Art::GRATE.frame(block_frame(cell, |next| ground.tile(next) == Tile::Grate));
    let row = match form {
        Form::Spirit => 0,
        Form::Solid => 1,
    };
    Sprite::centred(Rect::of_cell(cell).centre(), frame.in_row(row), Ink::Solid)
}

/// Over the airy grates of the terrain, in `area`.
pub fn draw_dense(painter: Painter<'_>, area: Rect, layer: &mut Layer) {
    let ground = Ground(painter.world.level());
    let solidity = painter.animations.solidity(painter.world);
    if let Some(area) = area.intersection(layer.area).filter(|_| solidity > 0.0) {
        let grates = area.cells().filter(|&cell| ground.tile(cell) == Tile::Grate);
        layer.extend(grates.map(|cell| sprite(ground, cell, Form::Solid).faded(solidity)));
    }
}
