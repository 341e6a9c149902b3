//! A lever that swings over when it is flipped.

use super::*;
use crate::sim::mechanics::switch::SwitchEvent;

const SWITCH: Art = art!("things/switch");

impl Looks for Switch {
    const ICON: Art = SWITCH;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let last = SWITCH.frames() - 1;
        let swung =
            painter.animations.since_event(me.id).map_or(last, |ticks| (1 + ticks / 4).min(last));
        let is_flipped = me.link.is_some_and(|link| painter.world.state().flipped.contains(link));
        let frame = SWITCH.frame(if is_flipped { swung } else { last - swung });
        layer.push(Sprite::in_cell(me.cell, frame, Ink::Glowing));
        links::draw_gem(me.link, Rect::of_cell(me.cell).centre().offset(0, 6), 4, layer);
    }

    fn feedback(event: SwitchEvent) -> Feedback {
        match event {
            SwitchEvent::Switched => {
                sound!("Switched").with(Emitter::Ring(Art::SPARK), Anchor::Entity(0.0))
            }
        }
    }
}
