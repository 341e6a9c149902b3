//! Lamps, blinkers and lanterns, and the warning that a light is about to change.

use std::f32::consts::TAU;

use super::Painter;
use super::fixtures::draw_link_gem;
use crate::level::{Cell, Cycle, Direction, Level, Lighting};
use crate::scene::art::Art;
use crate::scene::decoration::clear_run;
use crate::scene::geometry::{Point, Rect, Size};
use crate::scene::sprite::{Colour, Ink, Layer, Sprite};
use crate::sim::entities::patrol::beat;
use crate::sim::{EntityId, Light, Ticks};

/// In cells. A lamp with nothing nearer floats, like a sky lantern.
pub const LONGEST_CORD: i32 = 8;
const TALLEST_POLE: i32 = 4;
/// A blinker sputters for this long before it changes. Its light stays steady until then.
const WARNING: Ticks = Ticks(42);
const SPUTTER_TICKS: u32 = 7;
const EMBER: Colour = Colour::rgb(255, 194, 84);
/// In pixels, along the dotted ring.
const DOT_SPACING: f32 = 6.0;

impl Painter<'_> {
    pub(super) fn draw_lamp(self, id: EntityId, blink: Option<Cycle>, layer: &mut Layer) {
        let (entities, entity) = (self.world.entities(), self.world.stage().entity(id));
        let warning = blink
            .map(|rhythm| beat(rhythm, entities.clock).until_turn)
            .filter(|&left| left <= WARNING && entities.has_flame(id));
        let sputters = !self.cues.accessibility.less_flashing
            && warning.is_some_and(|left| (left.0 / SPUTTER_TICKS).is_multiple_of(2));
        let art = match (blink, entities.is_shining(id) != sputters) {
            (None, true) => Art::Lamp,
            (None, false) => Art::LampOff,
            (Some(_), true) => Art::Blinker,
            (Some(_), false) => Art::BlinkerOff,
        };
        let centre = Rect::of_cell(entity.cell).centre();
        layer.push(Sprite::centred(centre, self.looping(art, entity.cell), Ink::Glowing));
        draw_link_gem(entity, centre.offset(0, -10), layer);

        let Some(light) =
            entities.light(id).filter(|_| self.world.level().lighting == Lighting::Night)
        else {
            return;
        };
        // The warning is a ring that closes on the lamp as it dies, or spreads to the edge as it lights.
        if let Some(left) = warning.map(|left| left.0 as f32 / WARNING.0 as f32) {
            let share = if entities.is_shining(id) { left } else { 1.0 - left };
            self.draw_ring(light, share, EMBER, layer);
        }
        if !entities.is_shining(id) {
            self.draw_ring(light, 1.0, EMBER.faded(0.5), layer);
        }
    }

    /// Dotted, so that it is never taken for the edge of a light that is on.
    fn draw_ring(self, light: Light, share: f32, colour: Colour, layer: &mut Layer) {
        let dots = (TAU * share * light.radius as f32 / DOT_SPACING) as u32;
        for angle in (0..dots).map(|dot| TAU * dot as f32 / dots as f32) {
            let out = Point::new(angle.cos(), angle.sin()) * (share * (light.radius - 2) as f32);
            let dot = (Point::from(light.centre) + out).floor();
            if layer.area.grown(2).contains(dot) && light.reaches(dot, self.world.level()) {
                layer.fill(Rect::around(dot, Size::new(2, 2)), colour);
            }
        }
    }

    pub(super) fn draw_lantern(self, id: EntityId, layer: &mut Layer) {
        let feet = Point::from(self.world.entities().lantern_box(id).bottom_centre());
        let speed = self
            .world
            .state()
            .loose
            .get(id)
            .map(|loose| Point::from(loose.speed))
            .unwrap_or_default();
        let frame = self.looping(Art::Lantern, self.world.stage().entity(id).cell);
        layer.push(Sprite::standing(
            (feet - speed * (1.0 - self.between)).round(),
            frame,
            Ink::Glowing,
        ));
    }
}

/// A cord from the ceiling or a pole from the ground, whichever is shorter.
pub fn draw_support(level: &Level, lamp: Cell, layer: &mut Layer) {
    let cord = clear_run(level, lamp, Direction::Up, LONGEST_CORD);
    let pole = clear_run(level, lamp, Direction::Down, TALLEST_POLE);
    let mut put =
        |rows, frame| layer.push(Sprite::in_cell(lamp.offset(0, rows), frame, Ink::Shaded));
    match (cord, pole) {
        (_, Some(pole)) if cord.is_none_or(|cord| pole < cord) => {
            (1..=pole).for_each(|rows| put(rows, Art::Pole.frame(u32::from(rows == pole))));
        }
        (Some(cord), _) => (1..=cord).for_each(|rows| put(-rows, Art::Cord.frame(0))),
        _ => {}
    }
}
