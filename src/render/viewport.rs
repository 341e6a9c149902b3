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

/// The canvas that a screen is drawn on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// [`CANVAS`], with black bars where the window has another shape.
    #[default]
    Fixed,
    /// One that has the window's shape and grows with it, from the size of [`CANVAS`] up.
    WholeWindow,
}

/// Screen pixels to a canvas pixel, when the canvas fills the window: the least at which text is
/// easily read, and that for each unit of the system's DPI scale.
const READABLE_SCALE: f32 = 2.0;
const READABLE_SCALE_PER_DPI: f32 = 1.5;
/// Past this many times [`CANVAS`] in both directions, pixels grow and the canvas does not.
const MOST_GROWTH: f32 = 2.25;
/// Only a sliver of a window needs more, and it would be too large for a texture.
const LONGEST_SIDE: f32 = 4096.0;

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
        let most = largest_scale(window);
        let scale = if scaling == Scaling::Whole && most >= 1.0 { most.floor() } else { most };
        let size = (Point::from(Pixel::new(CANVAS.width, CANVAS.height)) * scale).round();
        let corner = Pixel::new((window.width - size.x) / 2, (window.height - size.y) / 2);
        Self { window, rect: Rect::new(corner, Size::new(size.x.max(1), size.y.max(1))), scale }
    }

    /// The same window, with a canvas that fills it. Its pixels are a whole number of the screen's,
    /// unless the window is so small that this would make them smaller than play's.
    pub fn filling_window(self, dpi_scale: f32) -> Self {
        let (window, most) = (self.window, largest_scale(self.window));
        let readable = READABLE_SCALE.max((READABLE_SCALE_PER_DPI * dpi_scale).round());
        let wanted = readable.max((most / MOST_GROWTH).ceil());
        let scale = if most < READABLE_SCALE { self.scale } else { wanted.min(most.floor()) };
        let side = |length: i32| length.min((LONGEST_SIDE * scale) as i32);
        let rect = Rect::new(Pixel::default(), Size::new(side(window.width), side(window.height)));
        Self { window, rect, scale }
    }

    /// The window's edge may cut through its last row and column.
    pub fn canvas(self) -> Size {
        // A little short, so that a rounding error cannot add a row.
        let side = |length: i32| ((length as f32 - 0.25) / self.scale).ceil() as i32;
        let Size { width, height } = self.rect.size();
        Size::new(side(width).max(CANVAS.width), side(height).max(CANVAS.height))
    }

    /// The canvas pixel under a point of the window.
    pub fn to_canvas(self, point: Point) -> Pixel {
        ((point - self.rect.corner().into()) * self.scale.recip()).floor()
    }
}

/// At which the window holds all of [`CANVAS`].
fn largest_scale(window: Size) -> f32 {
    (window.width as f32 / CANVAS.width as f32).min(window.height as f32 / CANVAS.height as f32)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::seeded;

    #[test]
    fn a_canvas_that_fills_the_window_is_larger_in_a_larger_one() {
        let filling = |width, height, dpi_scale| {
            let viewport =
                Viewport::fit(Size::new(width, height), Scaling::Fill).filling_window(dpi_scale);
            (viewport.scale, viewport.canvas().width, viewport.canvas().height)
        };
        assert_eq!(filling(320, 200, 1.0), (0.5, 640, 400));
        assert_eq!(filling(800, 600, 1.0), (1.25, 640, 480));
        assert_eq!(filling(1280, 720, 1.0), (2.0, 640, 360));
        assert_eq!(filling(1367, 769, 1.0), (2.0, 684, 385));
        assert_eq!(filling(1920, 1080, 1.5), (2.0, 960, 540));
        assert_eq!(filling(2560, 1440, 1.0), (2.0, 1280, 720));
        assert_eq!(filling(3440, 1440, 1.0), (2.0, 1720, 720));
        assert_eq!(filling(1440, 2560, 1.0), (2.0, 720, 1280));
        assert_eq!(filling(2880, 1800, 2.0), (3.0, 960, 600));
        assert_eq!(filling(3840, 2160, 1.0), (3.0, 1280, 720));
        assert_eq!(filling(4000, 0, 1.0).2, 360);
        assert!(filling(4000, 0, 1.0).1 <= 4096);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn such_a_canvas_has_a_pixel_under_every_one_of_the_window_s(
            (width, height) in (400..4400, 400..4400),
            dpi_scale in 1.0..3.0_f32,
            scaling in prop::sample::select(vec![Scaling::Fill, Scaling::Whole]),
        ) {
            let window = Size::new(width, height);
            prop_assume!(width.max(height) < 3 * width.min(height));
            let viewport = Viewport::fit(window, scaling).filling_window(dpi_scale);
            let last = viewport.to_canvas(Pixel::new(width - 1, height - 1).into());
            let canvas = Rect::new(Pixel::default(), viewport.canvas());
            prop_assert_eq!(viewport.rect, Rect::new(Pixel::default(), window));
            prop_assert!(canvas.contains(last) && !canvas.grown(-2).contains(last));
        }
    }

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
