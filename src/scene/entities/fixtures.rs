//! The things that stay in their cell and change: switches, plates, gates, crumbling bricks, bells.

use super::Painter;
use crate::level::{Cell, Entity, Link, Role};
use crate::scene::art::Art;
use crate::scene::geometry::{Rect, Size};
use crate::scene::sprite::{Colour, Ink, Layer, Sprite};
use crate::sim::tuning::CRUMBLE_TIME;
use crate::sim::{EntityId, Pixel, Ticks};

/// What is linked wears one colour.
const GEMS: [Colour; 5] = [
    Colour::rgb(104, 230, 182),
    Colour::rgb(255, 234, 156),
    Colour::rgb(94, 176, 222),
    Colour::rgb(255, 150, 150),
    Colour::rgb(255, 255, 255),
];
const SETTING: Colour = Colour::rgb(34, 22, 46);
const TICKS_PER_FRAME: u32 = 4;

pub fn link_colour(link: Link) -> Colour {
    GEMS[usize::from(link.0) % GEMS.len()]
}

pub fn draw_link_gem(entity: &Entity, centre: Pixel, layer: &mut Layer) {
    if let Some(link) = entity.link {
        let stone = Rect::around(centre, Size::new(4, 2));
        layer.fill(stone.grown(1), SETTING);
        layer.fill(stone, link_colour(link));
    }
}

impl Painter<'_> {
    pub(super) fn draw_switch(self, id: EntityId, switch: &Entity, layer: &mut Layer) {
        let last = Art::Switch.sheet().frames - 1;
        let swung = self
            .cues
            .since_struck(id)
            .map_or(last, |ticks| (1 + ticks / TICKS_PER_FRAME).min(last));
        let is_flipped = switch.link.is_some_and(|link| self.world.state().flipped.contains(link));
        layer.push(Sprite::in_cell(
            switch.cell,
            Art::Switch.frame(if is_flipped { swung } else { last - swung }),
            Ink::Glowing,
        ));
        draw_link_gem(switch, Rect::of_cell(switch.cell).centre().offset(0, 6), layer);
    }

    pub(super) fn draw_plate(self, id: EntityId, plate: &Entity, layer: &mut Layer) {
        let is_down = self.world.entities().age(id).is_some();
        layer.push(Sprite::in_cell(plate.cell, Art::Plate.frame(is_down.into()), Ink::Glowing));
        let under = Rect::of_cell(plate.cell).centre().offset(0, 11);
        if let Some(link) = plate.link {
            let inlay = Rect::around(under.offset(0, -1), Size::new(14, 2));
            layer.fill(inlay.grown(1), SETTING);
            layer.fill(inlay, link_colour(link));
            // A glow that breathes while the plate waits, so that it is not lost among the grass.
            let breath = 0.3 + 0.12 * (self.clock_at(plate.cell) as f32 / 18.0).sin();
            for rise in (0..8).filter(|_| !is_down) {
                layer.fill(
                    Rect::around(under.offset(0, -8 - rise), Size::new(12, 1)),
                    link_colour(link).faded(breath * (1.0 - rise as f32 / 8.0)),
                );
            }
        }
        self.draw_time_left(plate, under.offset(0, 4), layer);
    }

    pub(super) fn draw_gate(self, id: EntityId, gate: &Entity, layer: &mut Layer) {
        let frame = self.cues.gate_frame(self.world, id);
        layer.push(Sprite::in_cell(gate.cell, Art::Gate.frame(frame), Ink::Glowing));
        let centre = Rect::of_cell(gate.cell).centre();
        // Open or shut, its frame shows where it is and what works it.
        if let Some(link) = gate.link {
            layer.outline(
                Rect::of_cell(gate.cell),
                link_colour(link).faded(if frame == 0 { 0.8 } else { 0.4 }),
            );
        }
        match frame {
            0 => draw_link_gem(gate, centre, layer),
            _ => self.draw_time_left(gate, centre, layer),
        }
    }

    /// A bar that shrinks while the thing's plates, with the weight gone, are still down.
    fn draw_time_left(self, entity: &Entity, centre: Pixel, layer: &mut Layer) {
        let (entities, Some(link)) = (self.world.entities(), entity.link) else { return };
        let shares =
            self.world.state().timers.keys().filter_map(|id| match *entities.stage.entity(id) {
                Entity { role: Role::Plate { hold }, link: its, .. } if its == Some(link) => {
                    let (age, hold) = (
                        entities.age(id)?.0.saturating_sub(1),
                        hold.map_or(u32::MAX, |hold| Ticks::from(hold).0),
                    );
                    Some(1.0 - age as f32 / hold.max(1) as f32)
                }
                _ => None,
            });
        if let Some(share) = shares.reduce(f32::max).filter(|&share| share < 0.99) {
            let bar = Rect::around(centre, Size::new(2 * (share * 7.0).ceil() as i32, 2));
            layer.fill(bar.grown(1), SETTING);
            layer.fill(bar, link_colour(link));
        }
    }

    pub(super) fn draw_crumble(self, id: EntityId, cell: Cell, layer: &mut Layer) {
        const FALLING_APART: u32 = 3;
        let (frame, shake) = match self.world.entities().age(id) {
            None => (0, 0),
            Some(age) if age < CRUMBLE_TIME => {
                (1 + 2 * age.0 / CRUMBLE_TIME.0, (age.0 / 3 % 2) as i32)
            }
            Some(age) => (FALLING_APART + (age.0 - CRUMBLE_TIME.0) / TICKS_PER_FRAME, 0),
        };
        let frame = Art::Crumble.frame(frame.min(Art::Crumble.sheet().frames - 1));
        layer.push(Sprite::at(Pixel::corner_of(cell).offset(shake, 0), frame, Ink::Shaded));
    }

    pub(super) fn draw_bell(self, id: EntityId, cell: Cell, layer: &mut Layer) {
        let ringing = self.cues.since_struck(id).map(|ticks| 1 + ticks / TICKS_PER_FRAME);
        let frame = ringing.filter(|&frame| frame < Art::Bell.sheet().frames).unwrap_or(0);
        layer.push(Sprite::centred(
            Rect::of_cell(cell).centre(),
            Art::Bell.frame(frame),
            Ink::Glowing,
        ));
    }
}
