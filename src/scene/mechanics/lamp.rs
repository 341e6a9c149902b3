//! A paper lamp on a cord or a pole.

use super::*;

const OFF: Art = art!("things/lamp_off");

impl Looks for Lamp {
    const ICON: Art = Art::LAMP;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let art = if painter.world.entities().is_shining(me.id) { Art::LAMP } else { OFF };
        lamps::draw_lamp(me.id, art, None, painter, layer);
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
