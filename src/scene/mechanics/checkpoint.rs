//! An incense burner, lit while it is the one that the ghost comes back to.

use super::*;

const UNLIT: Art = art!("things/checkpoint_off");
const LIT: Art = art!("things/checkpoint_on");

impl Looks for Checkpoint {
    const ICON: Art = LIT;
    const MAP_COLOUR: Colour = map_colour::GOAL;
    /// Its box may be a whole region.
    const IS_SHADED: bool = false;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let art = if painter.world.state().checkpoint == Some(me.id) { LIT } else { UNLIT };
        layer.push(Sprite::in_cell(me.cell, painter.looping(art, me.cell), Ink::Glowing));
        if painter.animations.accessibility.high_contrast {
            layer.outline(Aabb::of_region(me.region).into(), map_colour::GOAL);
        }
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
