//! Outlines the boxes that the rules use, for the F3 overlay.

use super::{Colour, Layer};
use crate::level::{Direction, Tile};
use crate::sim::{Aabb, Fixed, HitboxKind, TILE, World, hazard};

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
            Tile::Water => {
                let is_edge = |side: &Direction| level.tile(cell.next(*side)) != Tile::Water;
                for side in Direction::ALL.into_iter().filter(is_edge) {
                    layer.fill(tile.edge(side, Fixed::PIXEL).into(), DEADLY);
                }
            }
            Tile::Exit => layer.outline(tile.into(), TRIGGER),
            _ => {}
        }
        if let Some(spikes) = hazard::spikes_box(level, cell) {
            layer.outline(spikes.into(), DEADLY);
        }
    }
    let entities = world.stage().entities_in(layer.area.into());
    for hitbox in entities.filter_map(|(id, _)| world.entities().hitbox(id)) {
        let colour = match hitbox.kind {
            HitboxKind::Trigger => TRIGGER,
            HitboxKind::Solid => HARD,
            HitboxKind::Deadly => DEADLY,
        };
        layer.outline(hitbox.aabb.into(), colour);
    }
    layer.outline(player.body.aabb().into(), BODY);
    layer.outline(player.hurt_box().into(), DEADLY);
}
