//! The player's choices about how the game looks, which change nothing in play.

use super::map_colour::DANGER;
use super::scenery::Ground;
use super::{Colour, Layer, Rect, Shape};
use crate::level::{Direction, Tile};
use crate::sim::{Aabb, Fixed, HitboxKind, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accessibility {
    pub no_shake: bool,
    pub less_flashing: bool,
    pub high_contrast: bool,
}

const PLAIN_SKY: Shape = Shape::Tint { dark: Colour::rgb(6, 6, 18), lit: Colour::rgb(92, 56, 20) };
const FOOTING: Colour = Colour::rgb(255, 255, 255);

/// High contrast: nothing behind the level but where the light is.
pub fn plain_backdrop(area: Rect) -> Layer {
    let mut layer = Layer::new(area);
    layer.cover(PLAIN_SKY);
    layer
}

/// High contrast: a white line along all that stops or carries the ghost, and a red one round all
/// that kills it.
pub fn draw_edges(world: &World, layer: &mut Layer) {
    let (level, entities) = (world.level(), world.entities());
    for cell in layer.area.cells() {
        let tile = Ground(level).tile(cell);
        let (sides, colour): (&[Direction], _) = match tile {
            Tile::Brick | Tile::Grate => (&Direction::ALL, FOOTING),
            Tile::Ledge => (&[Direction::Up], FOOTING),
            Tile::Spikes | Tile::Water => (&Direction::ALL, DANGER),
            Tile::Empty | Tile::Exit | Tile::Wind(_) | Tile::Block | Tile::Door => continue,
        };
        for &side in sides {
            if tile == Tile::Ledge || Ground(level).tile(cell.next(side)) != tile {
                layer.fill(Aabb::of_cell(cell).edge(side, Fixed::PIXEL).into(), colour);
            }
        }
    }
    for (id, _) in world.stage().entities_in(layer.area.into()) {
        match entities.hitbox(id).map(|hitbox| (hitbox.kind, Rect::from(hitbox.aabb))) {
            Some((HitboxKind::Solid, rect)) if entities.is_solid(id) => {
                layer.outline(rect, FOOTING)
            }
            Some((HitboxKind::Deadly, rect)) => layer.outline(rect.grown(3), DANGER),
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
