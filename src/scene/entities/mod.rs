//! Draws the level's things as they are at one moment.

mod fixtures;
mod lamps;
mod movers;

pub use self::fixtures::link_colour;
use super::art::{Art, Frame};
use super::chance::roll;
use super::cues::Cues;
use super::geometry::Rect;
use super::sprite::{Ink, Layer, Sprite};
use crate::level::{Cell, Direction, Entity, Place, Role, Tile};
use crate::sim::{EntityId, TILE_PIXELS, World};

const TICKS_PER_FRAME: u32 = 7;

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub world: &'a World,
    pub cues: &'a Cues,
    /// From 0 at the tick before last to 1 at the last.
    pub between: f32,
}

impl Painter<'_> {
    /// What stands behind the terrain.
    pub fn draw_behind(self, layer: &mut Layer) {
        let level = self.world.level();
        for (id, entity) in self
            .world
            .stage()
            .entities_in(layer.area.grown(lamps::LONGEST_CORD * TILE_PIXELS).into())
        {
            let still = |art: Art| Sprite::in_cell(entity.cell, art.frame(0), Ink::Glowing);
            match entity.role {
                Role::Lamp { .. } | Role::Bell => lamps::draw_support(level, entity.cell, layer),
                Role::Sign { .. } => layer.push(still(Art::Sign)),
                Role::Lantern { .. } => layer.push(still(Art::LanternHome)),
                Role::Platform { .. } => self.draw_path(id, layer),
                _ => {}
            }
        }
        for cell in layer
            .area
            .grown(Art::Exit.size().height)
            .cells()
            .filter(|&cell| level.tile(cell) == Tile::Exit)
        {
            // The moon is wider than a cell, so a block of exits is drawn as one, at its heart.
            let beside = Direction::ALL
                .into_iter()
                .filter(|&side| level.tile(cell.next(side)) == Tile::Exit)
                .count();
            layer.push(match level.place {
                Place::Moon if (1..Direction::ALL.len()).contains(&beside) => continue,
                Place::Moon => Sprite::centred(
                    Rect::of_cell(cell).centre(),
                    self.looping(Art::MoonExit, cell),
                    Ink::Glowing,
                ),
                _ => Sprite::in_cell(cell, self.looping(Art::Exit, cell), Ink::Glowing),
            });
        }
    }

    pub fn draw_in_front(self, layer: &mut Layer) {
        for (id, entity) in self.world.stage().entities_in(layer.area.grown(3 * TILE_PIXELS).into())
        {
            self.draw_thing(id, entity, layer);
        }
        self.world.state().loose.keys().for_each(|id| self.draw_lantern(id, layer));
    }

    fn draw_thing(self, id: EntityId, entity: &Entity, layer: &mut Layer) {
        let (progress, cell) = (self.world.state(), entity.cell);
        match entity.role {
            Role::Wisp if !progress.wisps.contains(id) => {
                let bob = ((self.clock_at(cell) as f32 / 20.0).sin() * 2.0).round() as i32;
                layer.push(Sprite::centred(
                    Rect::of_cell(cell).centre().offset(0, bob),
                    self.looping(Art::Wisp, cell),
                    Ink::Glowing,
                ));
            }
            Role::Checkpoint => {
                let art = if progress.checkpoint == Some(id) {
                    Art::CheckpointOn
                } else {
                    Art::CheckpointOff
                };
                layer.push(Sprite::in_cell(cell, self.looping(art, cell), Ink::Glowing));
            }
            Role::Lamp { blink, .. } => self.draw_lamp(id, blink, layer),
            Role::Lantern { .. } if self.world.entities().is_at_home(id) => {
                self.draw_lantern(id, layer)
            }
            Role::Switch => self.draw_switch(id, entity, layer),
            Role::Plate { .. } => self.draw_plate(id, entity, layer),
            Role::Gate { .. } => self.draw_gate(id, entity, layer),
            Role::Crumble => self.draw_crumble(id, cell, layer),
            Role::Bell => self.draw_bell(id, cell, layer),
            Role::Platform { width, lamp, .. } => {
                self.draw_platform(id, width, lamp.is_some(), layer)
            }
            Role::Watchman { patrol, .. } => self.draw_watchman(id, patrol, layer),
            Role::Bat { patrol } => self.draw_bat(id, patrol, layer),
            Role::Wisp | Role::Lantern { .. } | Role::Sign { .. } => {}
        }
    }

    /// Each cell starts its loops elsewhere, so that a row of things does not pulse in step.
    fn clock_at(self, cell: Cell) -> u32 {
        self.cues.clock.0 + roll(cell, "phase") % 1000
    }

    fn looping(self, art: Art, cell: Cell) -> Frame {
        art.frame(self.clock_at(cell) / TICKS_PER_FRAME)
    }
}
