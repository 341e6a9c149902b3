//! A lamp of darkness on a cord or a pole.

use super::*;
use crate::scene::lamps::{SHADE, SHADE_OFF};

impl Looks for Shade {
    const ICON: Art = SHADE;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let art = if painter.world.entities().is_shining(me.id) { SHADE } else { SHADE_OFF };
        lamps::draw_lamp(me.id, art, None, painter, layer);
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
