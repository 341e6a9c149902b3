//! Where the parts of the editor are, on a canvas of any size.

use crate::screens::shared::*;

// Heights, in canvas pixels.
const TOP_BAR: i32 = 20;
const TIP_BAR: i32 = 19;
const PALETTE: i32 = 69;

/// From top to bottom, each as wide as the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub top_bar: Rect,
    /// The level is seen here.
    pub view: Rect,
    pub tip_bar: Rect,
    pub palette: Rect,
}

impl Layout {
    /// `canvas` is at least as large as `CANVAS`.
    pub fn new(canvas: Size) -> Self {
        let whole = Rect::new(Pixel::default(), canvas);
        let palette = Rect { top: whole.bottom - PALETTE, ..whole };
        let tip_bar = Rect { top: palette.top - TIP_BAR, bottom: palette.top, ..whole };
        let view = Rect { top: TOP_BAR, bottom: tip_bar.top, ..whole };
        Self { top_bar: Rect { bottom: TOP_BAR, ..whole }, view, tip_bar, palette }
    }

    /// Where dialogs go.
    pub fn inset(self) -> Inset {
        Inset::of(Size::new(self.view.right, self.palette.bottom))
    }
}
