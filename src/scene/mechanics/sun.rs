//! The sun is in the sky, not in its cell.

use super::*;

impl Looks for Sun {
    const ICON: Art = art!("things/sun_icon");
    const MAP_COLOUR: Colour = map_colour::LIGHT;
    const IS_SHADED: bool = false;

    /// Its cell is marked only where nobody is playing, so that it can be found and edited.
    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let icon = Sprite::in_cell(me.cell, Self::ICON.frame(0), Ink::Glowing);
        layer.extend(painter.focus.is_none().then_some(icon));
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
