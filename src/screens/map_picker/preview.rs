//! A small picture of a whole map, with its start and exit marked.

use crate::level::{Level, Region, Tile};
use crate::scene::editor_view::{cell_map, colour_of};
use crate::screens::shared::*;

/// In canvas pixels to a cell.
const LARGEST_CELL: f32 = 24.0;

pub struct MapPreview {
    /// A pixel for each cell, or for every few cells of a large level.
    picture: Layer,
    cells_per_pixel: i32,
    bounds: Region,
}

impl MapPreview {
    pub fn new(level: &Level) -> Self {
        let step = (level.width() / CANVAS.width).max(level.height() / CANVAS.height) + 1;
        let size = Size::new((level.width() + step - 1) / step, (level.height() + step - 1) / step);
        let picture = cell_map(Rect::new(Pixel::default(), size), |cell| {
            Some(colour_of(match level.tile(Cell::new(cell.column * step, cell.row * step)) {
                Tile::Brick => Kind::Brick,
                Tile::Spikes => Kind::Spikes,
                Tile::Exit => Kind::Exit,
                tile if tile.is_floor() => Kind::Ledge,
                _ => Kind::Empty,
            }))
        });
        let last_cell = Cell::new(level.width() - 1, level.height() - 1);
        Self { picture, cells_per_pixel: step, bounds: Region::between(Cell::default(), last_cell) }
    }

    /// As large as fits, in the middle of `room`.
    pub fn layer(&self, room: Rect) -> Layer {
        let mut layer = self.picture.clone();
        (layer.position, layer.scale) = self.placement(room);
        layer
    }

    pub fn centre_of(&self, cell: Cell, room: Rect) -> Pixel {
        let (corner, scale) = self.placement(room);
        let middle = Point::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5);
        (corner + middle * (scale / self.cells_per_pixel as f32)).floor()
    }

    pub fn cell_at(&self, pixel: Pixel, room: Rect) -> Option<Cell> {
        let (corner, scale) = self.placement(room);
        let at = ((Point::from(pixel) - corner) * (self.cells_per_pixel as f32 / scale)).floor();
        Some(Cell::new(at.x, at.y)).filter(|&cell| self.contains(cell))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.bounds.contains(cell)
    }

    fn placement(&self, room: Rect) -> (Point, f32) {
        let to_point = |size: Size| Point::new(size.width as f32, size.height as f32);
        let (size, space) = (to_point(self.picture.area.size()), to_point(room.grown(-4).size()));
        let scale = (space.x / size.x).min(space.y / size.y).min(LARGEST_CELL);
        (Point::from(room.centre()) - size * (scale / 2.0), scale)
    }
}
