//! Where the canvas goes in the window.

use crate::scene::{CANVAS, Point, Rect, Size};
use crate::sim::Pixel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    /// As large as the window allows.
    Fill,
    /// By a whole number, unless the window is smaller than the canvas.
    Whole,
}

/// In the screen's physical pixels, whatever its DPI setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub window: Size,
    pub rect: Rect,
    pub scale: f32,
}

impl Viewport {
    pub fn fit(window: Size, scaling: Scaling) -> Self {
        let window = Size::new(window.width.max(1), window.height.max(1));
        let most = (window.width as f32 / CANVAS.width as f32)
            .min(window.height as f32 / CANVAS.height as f32);
        let scale = if scaling == Scaling::Whole && most >= 1.0 { most.floor() } else { most };
        let size = (Point::from(Pixel::new(CANVAS.width, CANVAS.height)) * scale).round();
        let corner = Pixel::new((window.width - size.x) / 2, (window.height - size.y) / 2);
        Self { window, rect: Rect::new(corner, Size::new(size.x.max(1), size.y.max(1))), scale }
    }

    /// The canvas pixel under a point of the window.
    pub fn to_canvas(self, point: Point) -> Pixel {
        ((point - self.rect.corner().into()) * self.scale.recip()).floor()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_is_centred_at_the_largest_whole_scale() {
        let fit = |width, height| {
            let Viewport { rect, scale, .. } =
                Viewport::fit(Size::new(width, height), Scaling::Whole);
            (scale, rect.left, rect.top)
        };
        assert_eq!(fit(1920, 1080), (3.0, 0, 0));
        assert_eq!(fit(1366, 768), (2.0, 43, 24));
        assert_eq!(fit(1601, 901), (2.0, 160, 90));
        assert_eq!(fit(320, 400), (0.5, 0, 110));
    }

    #[test]
    fn the_canvas_fills_any_window_from_side_to_side_or_from_top_to_bottom() {
        let fill = |width, height| Viewport::fit(Size::new(width, height), Scaling::Fill);
        assert_eq!(fill(1366, 705).rect, Rect::new(Pixel::new(56, 0), Size::new(1253, 705)));
        assert_eq!(fill(1918, 1020).rect.size(), Size::new(1813, 1020));
        assert_eq!(fill(1280, 1024).rect.size(), Size::new(1280, 720));
        assert_eq!(fill(1366, 705).to_canvas(Point::new(1308.0, 704.0)), Pixel::new(639, 359));
    }

    #[test]
    fn a_window_with_no_area_still_has_a_viewport() {
        assert_eq!(Viewport::fit(Size::new(0, 0), Scaling::Fill).rect.size(), Size::new(1, 1));
    }
}
