//! A paper lamp on a cord or a pole. Where neither can reach, it is a sky lantern.

use super::*;

const SKY_LANTERN: [Art; 2] = [art!("things/sky_lantern"), art!("things/sky_lantern_off")];

impl Looks for Lamp {
    const ICON: Art = art!("places/courtyard/lamp");
    const MAP_COLOUR: Colour = map_colour::LIGHT;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let level = painter.world.level();
        let &PlaceArt { lamp, lamp_off, .. } = PlaceArt::of(level.place);
        let [on, off] =
            lamps::Support::of(level, me.cell).map_or(SKY_LANTERN, |_| [lamp, lamp_off]);
        let art = if painter.world.entities().is_shining(me.id) { on } else { off };
        lamps::draw_lamp(me.id, art, None, painter, layer);
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
