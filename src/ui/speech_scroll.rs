//! The small hand scroll that speech is written on, with the speaker's portrait and name.

use super::art::{PAPER, ROLLER};
use super::theme::{self, Backing};
use super::{Align, Text, Tone, brush_strokes};
use crate::scene::{Colour, Frame, Ink, Layer, Rect, Size, Sprite};
use crate::sim::{Pixel, Side};

// All in pixels.
const PORTRAIT_WIDTH: i32 = 48;
const PAPER_HEIGHT: i32 = 46;
/// From the top of the whole to the paper. The name and the portrait stand out into it.
const HEADROOM: i32 = 13;
/// How far the rollers stand out above and below the paper.
const ROLLER_OVERHANG: i32 = 7;
const PADDING: i32 = 8;
/// So that the longest name fits above the words.
const NARROWEST_WORDS: i32 = 96;
const SILK_WIDTH: i32 = 2;
const SILK: Colour = Colour::rgb(34, 74, 78);

/// One page of speech, as it is at one moment.
#[derive(Clone, Debug)]
pub struct SpeechScroll {
    pub name: Text,
    pub portrait: Frame,
    /// The end that the portrait is at. It faces the words.
    pub side: Side,
    /// As much as has been typed.
    pub words: Text,
    /// In pixels. It is that of the widest page, so that the scroll keeps its size.
    pub words_width: i32,
    /// Whether to show that another page follows.
    pub has_more: bool,
    /// From 0 when it is rolled up to 1.
    pub unrolled: f32,
}

impl SpeechScroll {
    /// The most that one page holds: three lines of the game's font, or two of Chinese.
    pub const PAGE: Size = Size::new(256, 40);

    pub fn size(&self) -> Size {
        let paper = PORTRAIT_WIDTH + self.words_width.max(NARROWEST_WORDS) + 3 * PADDING;
        Size::new(paper + 2 * ROLLER.size().width, HEADROOM + PAPER_HEIGHT + ROLLER_OVERHANG)
    }

    /// The paper, and then the two rollers, which part to show it.
    pub fn layers(&self, corner: Pixel) -> [Layer; 3] {
        let (whole, roller) = (Rect::new(corner, self.size()), ROLLER.size().width);
        let top = whole.top + HEADROOM;
        let paper = Rect { top, bottom: top + PAPER_HEIGHT, ..whole.grown(-roller) };
        let hidden = (paper.size().width as f32 * (1.0 - self.unrolled).powi(2) / 2.0) as i32;
        let (left, right) =
            (paper.left + hidden, (paper.right - hidden).max(paper.left + hidden + 1));
        // It runs under the rollers, whose shafts are narrower than their knobs.
        let mut layer = Layer::new(Rect {
            left: left - roller / 2,
            right: right + roller / 2,
            ..whole.grown(1)
        });
        self.draw_paper(paper, &mut layer);
        let roller_at = |left| {
            roller_layer(Rect { left, right: left + roller, ..paper.grown(ROLLER_OVERHANG) })
        };
        [layer, roller_at(left - roller), roller_at(right)]
    }

    fn draw_paper(&self, paper: Rect, layer: &mut Layer) {
        let under_rollers = ROLLER.size().width / 2;
        let sheet =
            Rect { left: paper.left - under_rollers, right: paper.right + under_rollers, ..paper };
        layer.fill(sheet.grown(SILK_WIDTH + 1), theme::INK);
        layer.fill(sheet.grown(SILK_WIDTH), SILK);
        layer.push(Sprite::tiled(sheet, sheet.corner(), PAPER.frame(0), Ink::Glowing));

        let plate = PORTRAIT_WIDTH + PADDING;
        let (wash, words_left, facing) = match self.side {
            Side::Left => {
                (Rect { right: paper.left + plate, ..sheet }, paper.left + plate, Side::Right)
            }
            Side::Right => (Rect { left: paper.right - plate, ..sheet }, paper.left, Side::Left),
        };
        layer.fill(wash, theme::PORTRAIT_WASH);
        let feet = Pixel::new(wash.centre().x - self.side.sign() * under_rollers / 2, paper.bottom);
        layer.push(Sprite::standing(feet, self.portrait, Ink::Glowing).facing(facing));

        let words = Rect::new(
            Pixel::new(words_left + PADDING, paper.top),
            Size::new(paper.size().width - plate - 2 * PADDING, PAPER_HEIGHT),
        );
        let middle = Pixel::new(words.left, words.centre().y + 2);
        self.words.draw(layer, middle, Align::Left, Tone::Plain.on(Backing::Paper));
        self.draw_name(words, layer);
        if self.has_more {
            for row in 0..3 {
                let corner = Pixel::new(words.right + row, words.bottom - 6 + row);
                layer.fill(Rect::new(corner, Size::new(5 - 2 * row, 1)), theme::CINNABAR);
            }
        }
    }

    /// On a stroke of ink over the paper's top edge, beside the portrait.
    fn draw_name(&self, words: Rect, layer: &mut Layer) {
        let (x, align) = match self.side {
            Side::Left => (words.left + 2, Align::Left),
            Side::Right => (words.right - 2 * PADDING, Align::Right),
        };
        let anchor = Pixel::new(x, words.top - 5);
        brush_strokes(layer, self.name.rect(anchor, align), theme::INK);
        self.name.draw(layer, anchor, align, Tone::Accent);
    }
}

fn roller_layer(rect: Rect) -> Layer {
    let mut layer = Layer::new(rect);
    super::scroll::draw_roller(&mut layer, rect);
    layer
}
