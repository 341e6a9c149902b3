//! Outlines the boxes that the rules use, for the F3 overlay.

use super::sprite::{Colour, Layer};
use crate::level::{Role, Tile};
use crate::sim::{Aabb, TILE, World, hazard};

const BODY: Colour = Colour::rgb(90, 255, 120);
const HARD: Colour = Colour::rgb(255, 255, 255).faded(0.6);
const DEADLY: Colour = Colour::rgb(255, 60, 60);
const TRIGGER: Colour = Colour::rgb(255, 230, 60);

pub fn draw(world: &World, layer: &mut Layer) {
    let (level, player) = (world.level(), world.player());
    let near = player.body.aabb().grown(TILE, TILE);
    for cell in layer.area.cells() {
        let tile = Aabb::of_cell(cell);
        match level.tile(cell) {
            Tile::Brick | Tile::Grate | Tile::Ledge if tile.overlaps(near) => {
                layer.outline(tile.into(), HARD)
            }
            Tile::Exit => layer.outline(tile.into(), TRIGGER),
            _ => {}
        }
        if let Some(spikes) = hazard::spikes_box(level, cell) {
            layer.outline(spikes.into(), DEADLY);
        }
    }
    for (id, entity) in world.stage().entities_in(layer.area.into()) {
        let entities = world.entities();
        let (aabb, colour) = match entity.role {
            Role::Lamp { .. } | Role::Watchman { .. } => continue,
            Role::Lantern { .. } => (entities.lantern_box(id), TRIGGER),
            Role::Platform { .. } => (entities.platform_box(id), HARD),
            Role::Bat { .. } => (entities.bat_box(id), DEADLY),
            Role::Gate { .. } | Role::Crumble => (entities.stage.reach(id), HARD),
            _ => (entities.stage.reach(id), TRIGGER),
        };
        layer.outline(aabb.into(), colour);
    }
    layer.outline(player.body.aabb().into(), BODY);
    layer.outline(player.hurt_box().into(), DEADLY);
}
