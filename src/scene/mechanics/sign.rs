//! A board on a post. Its words are part of the HUD.

use super::*;
use crate::sim::mechanics::sign::SignEvent;

const SIGN: Art = art!("terrain/sign");

impl Looks for Sign {
    const ICON: Art = SIGN;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
        layer.push(Sprite::in_cell(me.cell, SIGN.frame(0), Ink::Glowing));
    }

    fn draw(_: EntityRef<'_, Self>, _: Painter<'_>, _: &mut Layer) {}

    fn feedback(event: SignEvent) -> Feedback {
        match event {
            SignEvent::Read => sound!("Read"),
        }
    }
}
