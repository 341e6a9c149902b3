//! A bell on a cord or a pole, which swings when it is rung.

use super::*;
use crate::sim::mechanics::bell::BellEvent;

const BELL: Art = art!("things/bell");

impl Looks for Bell {
    const ICON: Art = BELL;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let ringing = painter.animations.since_event(me.id).map(|ticks| 1 + ticks / 4);
        let frame = BELL.frame(ringing.filter(|&frame| frame < BELL.frames()).unwrap_or(0));
        layer.push(Sprite::centred(Rect::of_cell(me.cell).centre(), frame, Ink::Glowing));
    }

    fn feedback(event: BellEvent) -> Feedback {
        match event {
            BellEvent::Rang => {
                sound!("Rang").with(Emitter::Ring(Art::SPARK), Anchor::Entity(0.0)).shaking(1.6)
            }
        }
    }
}
