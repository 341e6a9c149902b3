//! Which part of the level is in view, and how large.

use crate::editor::Document;
use crate::level::{EditableLevel, Region};
use crate::scene::editor_view::Scale;
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// Canvas pixels to a cell. The least fits the largest level in the smallest view.
const SCALES: [f32; 16] =
    [0.03125, 0.0625, 0.125, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0];
const AS_IN_PLAY: f32 = TILE_PIXELS as f32;
/// Below this, painting the game's own art would be slow, and nobody could make it out.
const LEAST_FOR_ART: f32 = 8.0;
/// In canvas pixels.
const EDGE_WIDTH: f32 = 16.0;

#[derive(Default)]
pub struct EditorCamera {
    /// On the canvas.
    view: Rect,
    /// The point of the level, in cells, that is in the middle of the view.
    centre: Point,
    scale: f32,
    /// Whether the author has panned or zoomed.
    has_moved: bool,
    /// Resizing the level at its top or left moves this.
    level_origin: Cell,
    /// In cells.
    level_size: Point,
}

impl EditorCamera {
    pub fn new(document: &Document, view: Rect) -> Self {
        let mut camera = Self::default();
        camera.set_view(view, document);
        camera
    }

    /// Until the author moves it, it is on the whole level if that fits in the game's art, and
    /// else on its start. Any room that the view gains is filled with the level.
    pub fn set_view(&mut self, view: Rect, document: &Document) {
        if std::mem::replace(&mut self.view, view) == view {
            return;
        }
        if !self.has_moved {
            self.fit(document.level());
            if let Some(start) = document.start().filter(|_| !self.shows_art()) {
                (self.centre, self.scale) = (point(start), AS_IN_PLAY);
            }
            self.has_moved = false;
        }
        self.fill_view();
    }

    /// Moves as little as it can, so that the level fills as much of the view as it can.
    fn fill_view(&mut self) {
        // Some of the dark shows beyond an edge, so that it can be seen and grabbed.
        let within = |at: f32, cells: f32, pixels: i32| {
            let half = (pixels as f32 / 2.0 - EDGE_WIDTH) / self.scale;
            if cells > 2.0 * half { at.clamp(half, cells - half) } else { cells / 2.0 }
        };
        let (Point { x, y }, cells, room) = (self.centre, self.level_size, self.view.size());
        self.centre = Point::new(within(x, cells.x, room.width), within(y, cells.y, room.height));
    }

    pub fn fit(&mut self, level: &EditableLevel) {
        self.keep_near(level);
        (self.centre, self.scale) = (self.level_size * 0.5, self.scale_to_fit());
        self.has_moved = true;
    }

    /// No larger than play would look in the same window.
    fn scale_to_fit(&self) -> f32 {
        let (Size { width, height }, cells) = (self.view.size(), self.level_size);
        let largest = (AS_IN_PLAY * width as f32 / CANVAS.width as f32)
            .min(width as f32 / cells.x)
            .min(height as f32 / cells.y);
        SCALES.into_iter().rfind(|&scale| scale <= largest).unwrap_or(SCALES[0])
    }

    /// Canvas pixels to a cell.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The same, as a whole number that is at least 1.
    pub fn cell_size(&self) -> i32 {
        self.scale.ceil() as i32
    }

    /// Canvas pixels to one of the level's.
    pub fn magnification(&self) -> f32 {
        self.scale / AS_IN_PLAY
    }

    pub fn shows_art(&self) -> bool {
        self.scale >= LEAST_FOR_ART
    }

    /// `None` where the art is shown.
    pub fn schematic_scale(&self) -> Option<Scale> {
        (!self.shows_art()).then(|| Scale::shown_at(self.scale))
    }

    /// In cells: how far outside the level its edge can be grabbed.
    pub fn edge_reach(&self) -> i32 {
        ((EDGE_WIDTH / self.scale) as i32).max(1)
    }

    /// By canvas pixels.
    pub fn pan(&mut self, by: Point) {
        self.has_moved |= by != Point::default();
        self.centre = self.centre + by * self.scale.recip();
    }

    /// On a point of the level, in cells, or as near to it as keeps the view filled.
    pub fn look_at(&mut self, point: Point) {
        (self.centre, self.has_moved) = (point, true);
        self.fill_view();
    }

    /// What is under `pixel` stays there.
    pub fn zoom(&mut self, is_inward: bool, pixel: Pixel) {
        let Some(scale) = self.next_scale(is_inward) else { return };
        let from_centre = Point::from(pixel) - self.view.centre().into();
        self.centre = self.centre + from_centre * (self.scale.recip() - scale.recip());
        (self.scale, self.has_moved) = (scale, true);
    }

    /// `None` at the limit. Outward, that leaves room to drag the level to twice its size.
    pub fn next_scale(&self, is_inward: bool) -> Option<f32> {
        let (mut scales, least) = (SCALES.into_iter(), (self.scale_to_fit() / 3.0).min(2.0));
        match is_inward {
            true => scales.find(|&scale| scale > self.scale),
            false => scales.rfind(|&scale| (least..self.scale).contains(&scale)),
        }
    }

    /// The level never goes out of sight, nor jumps when it is resized.
    pub fn keep_near(&mut self, level: &EditableLevel) {
        let moved = point(level.origin.minus(self.level_origin));
        let (Point { x, y }, size) = (self.centre + moved, point(level.bounds().size()));
        self.centre = Point::new(x.clamp(0.0, size.x), y.clamp(0.0, size.y));
        (self.level_origin, self.level_size) = (level.origin, size);
    }

    /// In cells.
    pub fn point_at(&self, pixel: Pixel) -> Point {
        let Point { x, y } = Point::from(pixel) - self.origin().into();
        Point::new(x / self.scale, y / self.scale)
    }

    pub fn cell_at(&self, pixel: Pixel) -> Cell {
        let Pixel { x, y } = self.point_at(pixel).floor();
        Cell::new(x, y)
    }

    /// At least a pixel in size.
    pub fn rect_of(&self, region: Region) -> Rect {
        let (Region { first, last }, origin) = (region, self.origin());
        let cells = Rect {
            left: first.column,
            top: first.row,
            right: last.column + 1,
            bottom: last.row + 1,
        };
        cells.scaled(self.scale).moved(origin.x, origin.y)
    }

    /// From the level's own pixels.
    pub fn to_canvas(&self, point: Point) -> Point {
        Point::from(self.origin()) + point * self.magnification()
    }

    /// In cells. Its size does not change as the view pans.
    pub fn cells_in_view(&self) -> Rect {
        let (first, room) = (self.point_at(self.view.corner()).floor(), self.view.size());
        let cells = |pixels: i32| (pixels as f32 / self.scale) as i32 + 2;
        Rect::new(first, Size::new(cells(room.width), cells(room.height)))
    }

    /// Scales and positions a layer that is drawn in level space.
    pub fn placed(&self, layer: Layer, pixels_to_a_cell: i32) -> Layer {
        self.placed_at(layer, pixels_to_a_cell as f32)
    }

    /// The same, for one that may have less than a pixel to a cell.
    pub fn placed_at(&self, mut layer: Layer, pixels_to_a_cell: f32) -> Layer {
        layer.scale = self.scale / pixels_to_a_cell;
        layer.position =
            Point::from(self.origin()) + Point::from(layer.area.corner()) * layer.scale;
        layer
    }

    /// Where the level's top left corner is on the canvas.
    fn origin(&self) -> Pixel {
        (Point::from(self.view.centre()) - self.centre * self.scale).round()
    }
}

fn point(cell: Cell) -> Point {
    Point::new(cell.column as f32, cell.row as f32)
}
