//! Where the canvas goes in the window.

use crate::scene::{CANVAS, Point, Rect, Size};
use crate::sim::Pixel;

/// In the screen's physical pixels, whatever its DPI setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub window: Size,
    pub rect: Rect,
    /// A whole number, unless the window is smaller than the canvas.
    pub scale: f32,
}

impl Viewport {
    pub fn fit(window: Size) -> Self {
        let window = Size::new(window.width.max(1), window.height.max(1));
        let most = (window.width as f32 / CANVAS.width as f32)
            .min(window.height as f32 / CANVAS.height as f32);
        let scale = if most >= 1.0 { most.floor() } else { most };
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
            let Viewport { rect, scale, .. } = Viewport::fit(Size::new(width, height));
            (scale, rect.left, rect.top)
        };
        assert_eq!(fit(1920, 1080), (3.0, 0, 0));
        assert_eq!(fit(1366, 768), (2.0, 43, 24));
        assert_eq!(fit(1601, 901), (2.0, 160, 90));
        assert_eq!(fit(320, 400), (0.5, 0, 110));
    }

    #[test]
    fn a_window_with_no_area_still_has_a_viewport() {
        assert_eq!(Viewport::fit(Size::new(0, 0)).rect.size(), Size::new(1, 1));
    }
}
