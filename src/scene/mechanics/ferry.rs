//! A sampan, or a hoist.

use super::*;
use crate::scene::scenery::run_frame;
use crate::sim::mechanics::ferry::FerryEvent;

const FERRY: Art = art!("things/ferry");

impl Looks for Ferry {
    const ICON: Art = FERRY;
    const MAP_COLOUR: Colour = map_colour::FLOOR;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let first = painter.corner(me.id).offset(TILE_PIXELS / 2, TILE_PIXELS / 2);
        for (column, cell) in (0..).zip(me.region.cells()) {
            let frame = FERRY.frame(run_frame(cell, |next| me.region.contains(next)));
            layer.push(Sprite::centred(first.offset(column * TILE_PIXELS, 0), frame, Ink::Glowing));
        }
    }

    fn feedback(event: FerryEvent) -> Feedback {
        match event {
            FerryEvent::FerryLeft => sound!("FerryLeft"),
            FerryEvent::FerryCalled => sound!("FerryCalled"),
            FerryEvent::FerryArrived => sound!("FerryArrived"),
        }
    }
}
