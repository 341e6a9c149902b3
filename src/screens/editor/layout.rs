//! Where the parts of the editor are, on a canvas of any size.

use crate::screens::shared::*;

// Heights, in canvas pixels.
const TOP_BAR: i32 = 20;
const TIP_BAR: i32 = 19;
const PALETTE: i32 = 69;
/// The least and the most that the overview takes from the palette's width.
const OVERVIEW_WIDTHS: [i32; 2] = [160, 400];

/// From top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditorLayout {
    pub top_bar: Rect,
    /// The level is seen here.
    pub view: Rect,
    pub tip_bar: Rect,
    pub palette: Rect,
    /// Beside the palette, if there is room. Otherwise it floats over the view.
    pub overview: Option<Rect>,
}

impl EditorLayout {
    /// `canvas` is at least as large as `CANVAS`.
    pub fn new(canvas: Size) -> Self {
        let whole = Rect::new(Pixel::default(), canvas);
        let palette = Rect { top: whole.bottom - PALETTE, ..whole };
        let tip_bar = Rect { top: palette.top - TIP_BAR, bottom: palette.top, ..whole };
        let view = Rect { top: TOP_BAR, bottom: tip_bar.top, ..whole };
        let ([least, most], spare) = (OVERVIEW_WIDTHS, canvas.width - CANVAS.width);
        let overview = (spare >= least)
            .then(|| Rect { left: whole.right - (spare * 2 / 3).clamp(least, most), ..palette });
        let palette = Rect { right: overview.map_or(whole.right, |it| it.left), ..palette };
        Self { top_bar: Rect { bottom: TOP_BAR, ..whole }, view, tip_bar, palette, overview }
    }

    /// Where dialogs go.
    pub fn inset(self) -> Inset {
        Inset::of(Size::new(self.view.right, self.palette.bottom))
    }
}
