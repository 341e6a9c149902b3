//! A paper lamp on a cord or a pole.

use super::*;

impl Looks for Lamp {
    const ICON: Art = art!("places/courtyard/lamp");

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let &PlaceArt { lamp, lamp_off, .. } = PlaceArt::of(painter.world.level().place);
        let art = if painter.world.entities().is_shining(me.id) { lamp } else { lamp_off };
        lamps::draw_lamp(me.id, art, None, painter, layer);
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
