//! A shutter that slides, in a frame of its link's colour.

use super::*;

const GATE: Art = art!("things/gate");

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
        if let Some(colour) = me.link.map(links::link_colour) {
            // A column of open gates, each outlined, would look like a ladder.
            let corners =
                [(0, 0), (14, 0), (0, 14), (14, 14)].map(|(x, y)| cell.corner().offset(x, y));
            for corner in corners {
                layer.fill(Rect::new(corner, Size::new(2, 2)), colour.faded(0.8));
            }
            if frame == 0 {
                layer.outline(cell, colour.faded(0.8));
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
