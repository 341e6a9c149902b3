//! Which part of the level is in view, how large, and its picture.

use crate::editor::Document;

use crate::level::{EditableLevel, Region};
use crate::scene::Accessibility;
use crate::scene::editor_view::{EditorView, far_backdrop, far_view};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// Canvas pixels to a cell.
const ZOOMS: [i32; 6] = [1, 2, 4, 8, 16, 32];
/// Below this, painting the game's own art would be slow, and nobody could make it out.
const LEAST_FOR_ART: i32 = 8;
/// In canvas pixels.
const EDGE_WIDTH: i32 = 16;

#[derive(Default)]
pub struct EditorCamera {
    /// On the canvas.
    view: Rect,
    /// The point of the level, in cells, that is in the middle of the view.
    centre: Point,
    cell_size: i32,
    /// Whether the author has panned or zoomed.
    has_moved: bool,
    /// Resizing the level at its top or left moves this.
    level_origin: Cell,
    editor_view: EditorView,
    /// As last drawn, with the cell size that it was for.
    picture: Option<(i32, [Layer; 2])>,
}

impl EditorCamera {
    pub fn new(document: &Document, view: Rect) -> Self {
        let mut camera = Self::default();
        camera.set_view(view, document);
        camera
    }

    /// Until the author moves it, it is on the whole level if that fits in the game's art, and
    /// else on its start.
    pub fn set_view(&mut self, view: Rect, document: &Document) {
        if std::mem::replace(&mut self.view, view) == view || self.has_moved {
            return;
        }
        self.fit(document.level());
        if let Some(start) = document.start().filter(|_| self.cell_size < LEAST_FOR_ART) {
            let Size { width, height } = view.size();
            let half = Cell::new(width / 2 / TILE_PIXELS - 1, height / 2 / TILE_PIXELS - 1);
            let centres = Region::between(half, document.level().bounds().size().minus(half));
            (self.centre, self.cell_size) = (point(centres.nearest(start)), TILE_PIXELS);
        }
    }

    pub fn fit(&mut self, level: &EditableLevel) {
        let (cells, room) = (level.bounds().size(), self.view.size());
        let largest = TILE_PIXELS.min(room.width / cells.column.max(1));
        let fits = |&size: &i32| size <= largest && size * cells.row <= room.height;
        self.cell_size = ZOOMS.into_iter().rfind(fits).unwrap_or(ZOOMS[0]);
        (self.centre, self.level_origin) = (point(cells) * 0.5, level.origin);
    }

    pub fn cell_size(&self) -> i32 {
        self.cell_size
    }

    /// In cells: how far outside the level its edge can be grabbed.
    pub fn edge_reach(&self) -> i32 {
        (EDGE_WIDTH / self.cell_size).max(1)
    }

    /// By canvas pixels.
    pub fn pan(&mut self, by: Point) {
        self.has_moved = true;
        self.centre = self.centre + by * (self.cell_size as f32).recip();
    }

    /// What is under `pixel` stays there.
    pub fn zoom(&mut self, is_inward: bool, pixel: Pixel) {
        let from_centre = Point::from(pixel) - self.view.centre().into();
        self.pan(from_centre);
        let wanted = if is_inward { self.cell_size * 2 } else { self.cell_size / 2 };
        self.cell_size = wanted.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]);
        self.pan(from_centre * -1.0);
    }

    /// The level never goes out of sight, nor jumps when it is resized.
    pub fn keep_near(&mut self, level: &EditableLevel) {
        let moved = point(level.origin.minus(self.level_origin));
        let (Point { x, y }, size) = (self.centre + moved, point(level.bounds().size()));
        self.centre = Point::new(x.clamp(0.0, size.x), y.clamp(0.0, size.y));
        self.level_origin = level.origin;
    }

    pub fn cell_at(&self, pixel: Pixel) -> Cell {
        let (origin, size) = (self.origin(), self.cell_size);
        Cell::new((pixel.x - origin.x).div_euclid(size), (pixel.y - origin.y).div_euclid(size))
    }

    pub fn rect_of(&self, region: Region) -> Rect {
        let (size, scale) = (region.size(), self.cell_size);
        let corner = self.origin().offset(region.first.column * scale, region.first.row * scale);
        Rect::new(corner, Size::new(size.column * scale, size.row * scale))
    }

    /// From the level's own pixels.
    pub fn to_canvas(&self, point: Point) -> Point {
        Point::from(self.origin()) + point * (self.cell_size as f32 / TILE_PIXELS as f32)
    }

    /// In cells. Its size does not change as the view pans.
    pub fn cells_in_view(&self) -> Rect {
        let (first, room) = (self.cell_at(self.view.corner()), self.view.size());
        let size = Size::new(room.width / self.cell_size + 2, room.height / self.cell_size + 2);
        Rect::new(Pixel::new(first.column, first.row), size)
    }

    /// Scales and positions a layer that is drawn in level space.
    pub fn placed(&self, mut layer: Layer, pixels_to_a_cell: i32) -> Layer {
        layer.scale = self.cell_size as f32 / pixels_to_a_cell as f32;
        layer.position =
            Point::from(self.origin()) + Point::from(layer.area.corner()) * layer.scale;
        layer
    }

    /// Drawn again only when the level or the view has changed.
    pub fn picture(&mut self, document: &mut Document, accessibility: Accessibility) -> [Layer; 2] {
        if std::mem::take(&mut document.needs_redraw) {
            self.editor_view.invalidate();
            self.picture = None;
        }
        let (cells, world) = (self.cells_in_view(), document.world());
        let detail = if self.cell_size < LEAST_FOR_ART { 1 } else { TILE_PIXELS };
        let [left, top, right, bottom] =
            [cells.left, cells.top, cells.right, cells.bottom].map(|at| at * detail);
        let area = Rect { left, top, right, bottom };
        let layers = match self.picture.take() {
            Some((size, layers)) if (size, layers[1].area) == (self.cell_size, area) => layers,
            _ if detail == 1 => {
                [far_backdrop(world), far_view(&document.level().grid, world, area)]
            }
            _ => self.editor_view.art(world, area, document.start().is_some(), accessibility),
        };
        self.picture = Some((self.cell_size, layers.clone()));
        let [backdrop, level] = layers;
        let backdrop = if detail == 1 { backdrop } else { self.placed(backdrop, detail) };
        [backdrop, self.placed(level, detail)]
    }

    /// Where the level's top left corner is on the canvas.
    fn origin(&self) -> Pixel {
        (Point::from(self.view.centre()) - self.centre * self.cell_size as f32).round()
    }
}

fn point(cell: Cell) -> Point {
    Point::new(cell.column as f32, cell.row as f32)
}
