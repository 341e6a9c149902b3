//! Whatever is behind the terrain darkens beside it, so that it stands out from any scenery.

use super::Ground;
use crate::level::Tile;
use crate::scene::{Atmosphere, Layer, NEIGHBOURS, Rect, Shape, Size, Sprite};
use crate::sim::TILE_PIXELS;

const CONTACT: f32 = 0.78;
const SPOT: Size = Size::new(52, 52);

pub fn draw(ground: Ground<'_>, atmosphere: Atmosphere, layer: &mut Layer) {
    for cell in layer.area.cells().filter(|&cell| !ground.is_drawn(cell)) {
        let solids = NEIGHBOURS
            .iter()
            .enumerate()
            .filter(|(_, it)| ground.is_brick(cell.offset(it.0, it.1)));
        let bits = solids.map(|(index, _)| 1 << index).sum();
        if bits != 0 {
            layer.push(Sprite {
                rect: Rect::of_cell(cell),
                shape: Shape::ContactShadow { solids: bits, colour: atmosphere.shadow(CONTACT) },
            });
        }
    }
    for cell in layer.area.grown(2 * TILE_PIXELS).cells() {
        let (rise, strength) = match ground.tile(cell) {
            Tile::Spikes => (0, 0.45),
            Tile::Ledge => (3, 0.3),
            _ => continue,
        };
        let rect = Rect::around(Rect::of_cell(cell).centre().offset(0, -rise), SPOT);
        layer.push(Sprite { rect, shape: Shape::Spot(atmosphere.shadow(strength)) });
    }
}
