//! Which part of the level is in view, how large, and its picture.

use crate::editor::{Document, Region};
use crate::level::{Cell, EditableLevel};
use crate::scene::blueprint::{Blueprint, cell_map, colour_from_afar};
use crate::scene::{Accessibility, Backdrop, Point};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// Between the bars.
pub const VIEW: Rect = Rect { top: 20, bottom: CANVAS.height - 74, ..Rect::CANVAS };

/// Canvas pixels to a cell.
const ZOOMS: [i32; 6] = [1, 2, 4, 8, 16, 32];
/// Below this, painting the game's own art would be slow, and nobody could make it out.
const LEAST_FOR_ART: i32 = 8;
/// In canvas pixels.
const EDGE_WIDTH: i32 = 16;

pub struct EditorCamera {
    /// The point of the level, in cells, that is in the middle of the view.
    centre: Point,
    cell_size: i32,
    /// The plan's, which a resize moves.
    level_origin: Cell,
    blueprint: Blueprint,
    /// As last drawn, with the cell size that it was for.
    picture: Option<(i32, Layer)>,
}

impl EditorCamera {
    /// On the whole level if it fits in the game's art, and else on its start.
    pub fn new(document: &Document) -> Self {
        let mut camera = Self {
            centre: Point::default(),
            cell_size: 0,
            level_origin: Cell::default(),
            blueprint: Blueprint::default(),
            picture: None,
        };
        camera.fit(document.level());
        if let Some(start) = document.start().filter(|_| camera.cell_size < LEAST_FOR_ART) {
            let (half, whole) = (
                Cell::new(
                    VIEW.size().width / 2 / TILE_PIXELS - 1,
                    VIEW.size().height / 2 / TILE_PIXELS - 1,
                ),
                Region::of(document.level()),
            );
            let centres = Region::between(half, whole.size().minus(half));
            (camera.centre, camera.cell_size) = (point(centres.nearest(start)), TILE_PIXELS);
        }
        camera
    }

    pub fn fit(&mut self, level: &EditableLevel) {
        let (cells, room) = (Region::of(level).size(), VIEW.size());
        let fits = |&size: &i32| {
            size <= TILE_PIXELS
                && size * cells.column <= room.width
                && size * cells.row <= room.height
        };
        self.cell_size = ZOOMS.into_iter().rfind(fits).unwrap_or(ZOOMS[0]);
        (self.centre, self.level_origin) = (point(cells) * 0.5, level.origin());
    }

    pub fn cell_size(&self) -> i32 {
        self.cell_size
    }

    /// In cells: how far outside the level its edge can be taken hold of.
    pub fn edge_reach(&self) -> i32 {
        (EDGE_WIDTH / self.cell_size).max(1)
    }

    /// By canvas pixels.
    pub fn pan(&mut self, by: Point) {
        self.centre = self.centre + by * (self.cell_size as f32).recip();
    }

    /// What is under `pixel` stays there.
    pub fn zoom(&mut self, is_inward: bool, pixel: Pixel) {
        let from_centre = Point::from(pixel) - VIEW.centre().into();
        self.pan(from_centre);
        let wanted = if is_inward { self.cell_size * 2 } else { self.cell_size / 2 };
        self.cell_size = wanted.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]);
        self.pan(from_centre * -1.0);
    }

    /// The level never goes out of sight, nor jumps when it is resized.
    pub fn keep_near(&mut self, level: &EditableLevel) {
        self.centre = self.centre
            + point(
                level.origin().minus(std::mem::replace(&mut self.level_origin, level.origin())),
            );
        let size = point(Region::of(level).size());
        self.centre =
            Point::new(self.centre.x.clamp(0.0, size.x), self.centre.y.clamp(0.0, size.y));
    }

    pub fn cell_at(&self, pixel: Pixel) -> Cell {
        let origin = self.origin();
        Cell::new(
            (pixel.x - origin.x).div_euclid(self.cell_size),
            (pixel.y - origin.y).div_euclid(self.cell_size),
        )
    }

    pub fn rect_of(&self, region: Region) -> Rect {
        let (size, origin) = (region.size(), self.origin());
        let corner =
            origin.offset(region.first.column * self.cell_size, region.first.row * self.cell_size);
        Rect::new(corner, Size::new(size.column * self.cell_size, size.row * self.cell_size))
    }

    /// From the level's own pixels.
    pub fn to_canvas(&self, point: Point) -> Point {
        Point::from(self.origin()) + point * (self.cell_size as f32 / TILE_PIXELS as f32)
    }

    /// Of one size wherever the view is, with a pixel for each cell.
    pub fn cells_in_view(&self) -> Rect {
        let (first, room) = (self.cell_at(VIEW.corner()), VIEW.size());
        let size = Size::new(room.width / self.cell_size + 2, room.height / self.cell_size + 2);
        Rect::new(Pixel::new(first.column, first.row), size)
    }

    /// Puts a layer that has so many pixels to a cell where it belongs.
    pub fn placed(&self, mut layer: Layer, pixels_to_a_cell: i32) -> Layer {
        layer.scale = self.cell_size as f32 / pixels_to_a_cell as f32;
        layer.position =
            Point::from(self.origin()) + Point::from(layer.area.corner()) * layer.scale;
        layer
    }

    /// Drawn again only when the level or the view has changed.
    pub fn picture(&mut self, document: &mut Document, accessibility: Accessibility) -> [Layer; 2] {
        if let Some(Region { first, last }) = document.redrawn.take() {
            self.blueprint.forget(Rect {
                right: Rect::of_cell(last).right,
                bottom: Rect::of_cell(last).bottom,
                ..Rect::of_cell(first)
            });
            self.picture = None;
        }
        let (cells, world) = (self.cells_in_view(), document.world());
        let detail = if self.cell_size < LEAST_FOR_ART { 1 } else { TILE_PIXELS };
        let [left, top, right, bottom] =
            [cells.left, cells.top, cells.right, cells.bottom].map(|at| at * detail);
        let area = Rect { left, top, right, bottom };
        let kept = self
            .picture
            .take()
            .filter(|(size, layer)| (*size, layer.area) == (self.cell_size, area));
        let (_, layer) = self.picture.insert(kept.unwrap_or_else(|| {
            (
                self.cell_size,
                match detail {
                    1 => cell_map(area, |cell| {
                        colour_from_afar(document.level().kinds(), world, cell)
                    }),
                    _ => self.blueprint.art(world, area, document.start().is_some(), accessibility),
                },
            )
        }));
        let layer = layer.clone();
        [Backdrop::of(world.level()).seen_from(0.0, 0.0), self.placed(layer, detail)]
    }

    /// Where the level's top left corner is on the canvas.
    fn origin(&self) -> Pixel {
        (Point::from(VIEW.centre()) - self.centre * self.cell_size as f32).round()
    }
}

fn point(cell: Cell) -> Point {
    Point::new(cell.column as f32, cell.row as f32)
}
