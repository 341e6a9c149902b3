//! A flame that bobs until it is collected.

use super::*;
use crate::sim::mechanics::wisp::WispEvent;

impl Looks for Wisp {
    const ICON: Art = Art::WISP;
    const MAP_COLOUR: Colour = map_colour::GOAL;
    /// It glows instead.
    const IS_SHADED: bool = false;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        if !painter.world.state().wisps.contains(me.id) {
            let bob = ((painter.clock_at(me.cell) as f32 / 20.0).sin() * 2.0).round() as i32;
            let centre = Rect::of_cell(me.cell).centre().offset(0, bob);
            layer.push(Sprite::centred(centre, painter.looping(Art::WISP, me.cell), Ink::Glowing));
        }
    }

    fn feedback(event: WispEvent) -> Feedback {
        match event {
            WispEvent::Collected => {
                sound!("Wisp").with(Emitter::Ring(Art::MOTE), Anchor::Entity(0.0))
            }
        }
    }
}
