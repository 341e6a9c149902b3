//! A deck on a dotted rail, with a mast if it has a lamp.

use super::*;
use crate::scene::scenery::run_frame;

impl Looks for Platform {
    const ICON: Art = art!("places/courtyard/platform");
    const MAP_COLOUR: Colour = map_colour::FLOOR;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        painter.draw_path(me.id, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (corner, art) = (painter.corner(me.id), PlaceArt::of(painter.world.level().place));
        if me.light.is_some() {
            let lamp = (Self::light_origin(me) - me.cell.into()).pixel();
            let foot = corner.offset(lamp.x, 0);
            for (feet, frame) in [(foot, 1), (foot.offset(0, -TILE_PIXELS), 0)] {
                layer.push(Sprite::standing(feet, Art::POLE.frame(frame), Ink::Glowing));
            }
            let frame = lamps::lamp_frame(art.lamp, me.cell, painter);
            layer.push(Sprite::centred(foot.offset(0, lamp.y), frame, Ink::Glowing));
        }
        for (column, cell) in (0..).zip(me.region.cells()) {
            let frame = art.platform.frame(run_frame(cell, |next| me.region.contains(next)));
            let centre = corner.offset(column * TILE_PIXELS + TILE_PIXELS / 2, TILE_PIXELS / 2);
            layer.push(Sprite::centred(centre, frame, Ink::Glowing));
        }
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
