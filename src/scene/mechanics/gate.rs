//! A shutter that slides, in a frame of its link's colour.

use super::*;
use crate::level::{Direction, Entity};

const GATE: Art = art!("things/gate");
/// In pixels.
const DASH: i32 = 4;

impl Looks for Gate {
    const ICON: Art = GATE;
    const MAP_COLOUR: Colour = map_colour::FLOOR;

    fn target_frame(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<u32> {
        Some(if entities.is_solid(me.id) { 0 } else { GATE.frames() - 1 })
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (frame, cell) =
            (painter.animations.eased_frame(painter.world, me.id), Rect::of_cell(me.cell));
        layer.push(Sprite::in_cell(me.cell, GATE.frame(frame), Ink::Glowing));
        let colour = me.link.map_or(map_colour::FLOOR, links::link_colour);
        if frame > 0 {
            layer.fill(cell, colour.faded(0.13));
        }
        // One frame goes round all the cells of a gate. It is dashed while the gate is open.
        let is_same = |other: &Entity| other.is(EntityKind::Gate) && other.link == me.link;
        for side in Direction::ALL {
            if painter.world.stage().entities_at(me.cell.next(side)).any(|it| is_same(it.1)) {
                continue;
            }
            let edge = Rect::from(Aabb::of_cell(me.cell).edge(side, Fixed::PIXEL));
            let dashes = edge.tiles(cell.corner().offset(-2, -2), Size::new(DASH, DASH));
            let is_drawn = |dash: &Rect| frame == 0 || (dash.left + dash.top) % (2 * DASH) != 0;
            for dash in dashes.filter(is_drawn).filter_map(|dash| dash.intersection(edge)) {
                layer.fill(dash, colour.faded(0.85));
            }
        }
        match frame {
            0 => links::draw_gem(me.link, cell.centre(), 4, layer),
            _ => links::draw_time_left(me.link, cell.centre(), painter.world.entities(), layer),
        }
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
