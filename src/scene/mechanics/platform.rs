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
        lamps::draw_carried(me, lamps::Mount::Mast, painter, layer);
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
