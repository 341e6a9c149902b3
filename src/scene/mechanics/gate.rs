//! Bars that draw back, with a gem of their link's colour.

use super::*;
use crate::level::{Direction, Entity};
use crate::scene::scenery::block_frame;

/// A column for each step from shut to open, and a row for each way of joining its neighbours.
const GATE: Art = art!("things/gate");
/// So that an open gate is never taken for a shut one.
const OPEN_FADE: f32 = 0.45;
/// In cells.
const GEM_SPACING: i32 = 4;

impl Looks for Gate {
    const ICON: Art = GATE;
    const MAP_COLOUR: Colour = map_colour::FLOOR;

    fn target_frame(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<u32> {
        Some(if entities.is_solid(me.id) { 0 } else { GATE.columns() - 1 })
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let step = painter.animations.eased_frame(painter.world, me.id);
        let is_same = |other: &Entity| other.is(EntityKind::Gate) && other.link == me.link;
        let joins = |cell| painter.world.stage().entities_at(cell).any(|it| is_same(it.1));
        let frame = GATE.frame(step).in_row(block_frame(me.cell, joins));
        let centre = Rect::of_cell(me.cell).centre();
        let openness = step as f32 / (GATE.columns() - 1).max(1) as f32;
        layer.push(Sprite::centred(centre, frame, Ink::Glowing).faded(1.0 - OPEN_FADE * openness));
        let sides = Direction::ALL.into_iter().filter(|&side| joins(me.cell.next(side)));
        let is_end = sides.count() < 2;
        if step == 0 && (is_end || (me.cell.column + me.cell.row) % GEM_SPACING == 0) {
            links::draw_gem(me.link, centre, 4, layer);
        } else if is_end {
            links::draw_gem(me.link, centre.offset(0, -4), 4, layer);
            links::draw_time_left(me.link, centre, painter.world.entities(), layer);
        }
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
