//! A lamp that warns before it changes. Its light stays steady until then.

use super::*;
use crate::level::Glow;
use crate::sim::mechanics::blinker::{BlinkerEvent, is_switched_on};

const ON: Art = art!("things/blink_lamp");
const OFF: Art = art!("things/blink_lamp_off");
/// It sputters for this long before it changes.
const WARNING: Ticks = Ticks(42);
const SPUTTER_TICKS: u32 = 7;

impl Looks for Blinker {
    const ICON: Art = ON;
    const MAP_COLOUR: Colour = map_colour::LIGHT;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        lamps::draw_support(painter.world.level(), me.cell, layer);
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let entities = painter.world.entities();
        let (is_shining, left) =
            (entities.is_shining(me.id), entities.cycle_phase(me.id).until_turn);
        let is_warning = left <= WARNING && is_switched_on(me, entities);
        let sputters = is_warning
            && (left.0 / SPUTTER_TICKS).is_multiple_of(2)
            && !painter.animations.accessibility.less_flashing;
        // A ring closes on the lamp as it goes out, or spreads to the edge as it lights.
        let share = left.0 as f32 / WARNING.0 as f32;
        let ring = is_warning.then_some(if is_shining { share } else { 1.0 - share });
        let [on, off] =
            if me.glow == Glow::Shade { [lamps::SHADE, lamps::SHADE_OFF] } else { [ON, OFF] };
        let art = if is_shining != sputters { on } else { off };
        lamps::draw_lamp(me.id, art, ring, painter, layer);
    }

    fn feedback(event: BlinkerEvent) -> Feedback {
        match event {
            BlinkerEvent::Blinked => sound!("Blinked"),
        }
    }
}
