//! The player's choices about how the game looks, which change nothing in play.

use super::geometry::Rect;
use super::sprite::{Colour, Layer};
use super::terrain::shown_tile;
use crate::level::{Direction, Role, Tile};
use crate::sim::{Aabb, Fixed, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accessibility {
    pub no_shake: bool,
    pub less_flashing: bool,
    pub high_contrast: bool,
}

/// In place of the backdrop.
pub const PLAIN_SKY: Colour = Colour::rgb(6, 6, 18);
const FOOTING: Colour = Colour::rgb(255, 255, 255);
const SAFE: Colour = Colour::rgb(120, 255, 200);
const DEADLY: Colour = Colour::rgb(255, 52, 104);

/// High contrast: a white line along all that stops or carries the ghost, and a red one round all
/// that kills it.
pub fn draw_edges(world: &World, layer: &mut Layer) {
    let (level, entities) = (world.level(), world.entities());
    for cell in layer.area.cells() {
        let edge = |side| Rect::from(Aabb::of_cell(cell).edge(side, Fixed::PIXEL));
        match shown_tile(level, cell) {
            tile @ (Tile::Brick | Tile::Grate) => (Direction::ALL.into_iter())
                .filter(|&side| shown_tile(level, cell.next(side)) != tile)
                .for_each(|side| layer.fill(edge(side), FOOTING)),
            Tile::Ledge => layer.fill(edge(Direction::Up), FOOTING),
            Tile::Spikes => (Direction::ALL.into_iter())
                .filter(|&side| level.tile(cell.next(side)) != Tile::Spikes)
                .for_each(|side| layer.fill(edge(side), DEADLY)),
            _ => {}
        }
    }
    for (id, entity) in world.stage().entities_in(layer.area.into()) {
        match entity.role {
            Role::Platform { .. } => layer.outline(entities.platform_box(id).into(), FOOTING),
            Role::Gate { .. } if entities.is_shut(id) => {
                layer.outline(Rect::of_cell(entity.cell), FOOTING)
            }
            Role::Crumble if entities.is_whole(id) => {
                layer.outline(Rect::of_cell(entity.cell), FOOTING)
            }
            Role::Checkpoint => layer.outline(Rect::of_cell(entity.cell), SAFE),
            Role::Bat { .. } => layer.outline(Rect::from(entities.bat_box(id)).grown(3), DEADLY),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;
    use crate::scene::Size;
    use crate::sim::Pixel;

    #[test]
    fn no_edge_is_drawn_in_the_sky_or_the_ground_around_a_small_level() {
        let world = World::new(level("P..\n###"));
        for (top, has_edges) in [(-64, false), (0, true), (17, false)] {
            let mut layer = Layer::new(Rect::new(Pixel::new(0, top), Size::new(48, 32)));
            draw_edges(&world, &mut layer);
            assert_eq!(!layer.sprites().is_empty(), has_edges, "from {top}");
        }
    }
}
