//! A chapter's name, in brush characters if its pack gives it a card.

use super::*;
use crate::pack::PackChapter;
use crate::scene::{Art, Ink, Sprite};
use crate::ui::{art, brush_strokes, brushed_area, written};

// All in pixels.
const TOP: i32 = 24;
const MARGIN: i32 = 8;
const WIDEST_NAME: i32 = 260;
const CAPTION_HEIGHT: i32 = 38;
/// The characters are left of their sheet's middle, which makes room for the seal.
const CALLIGRAPHY_OFFSET: Pixel = Pixel::new(10, 122);
/// From the top of a card that has characters, and of one that has none.
const CAPTION_TOP: i32 = 226;
const PLAIN_CAPTION_TOP: i32 = 30;

pub struct ChapterCard {
    calligraphy: Option<Art>,
    number: Text,
    name: Text,
    side: Side,
}

impl ChapterCard {
    pub fn new(chapter: &PackChapter, side: Side, context: &Context) -> Self {
        Self {
            calligraphy: chapter.card().and_then(art::chapter_card),
            number: Text::plain(&context.chapter_number(chapter)),
            name: Text::heading(&context.chapter_name(chapter)).fitted(WIDEST_NAME),
            side,
        }
    }

    pub fn rect(&self) -> Rect {
        let (top, size) = match self.calligraphy {
            Some(_) => (TOP, art::CARD_WASH.size()),
            None => (TOP + PLAIN_CAPTION_TOP, brushed_area(self.plain_caption()).size()),
        };
        let width = size.width.max(self.name.size().width + MARGIN);
        let left = if self.side == Side::Left { MARGIN } else { CANVAS.width - MARGIN - width };
        Rect::new(Pixel::new(left, top), Size { width, ..size })
    }

    pub fn layer(&self, age: Ticks, opacity: f32) -> Layer {
        let rect = self.rect();
        let mut layer = Layer::new(rect);
        let (anchor, align) = if let Some(calligraphy) = self.calligraphy {
            let (wash, top) = (art::CARD_WASH.frame(0), Pixel::new(rect.centre().x, rect.top));
            layer.push(Sprite::centred(rect.centre(), wash, Ink::Flat(theme::INK.faded(opacity))));
            let centre = top.offset(CALLIGRAPHY_OFFSET.x, CALLIGRAPHY_OFFSET.y);
            layer.push(
                Sprite::centred(centre, written(calligraphy, age), Ink::Glowing).faded(opacity),
            );
            (top.offset(0, CAPTION_TOP), Align::Centre)
        } else {
            let (caption, area) = (self.plain_caption(), brushed_area(self.plain_caption()));
            let words = Rect::new(rect.corner().offset(-area.left, -area.top), caption.size());
            brush_strokes(&mut layer, words, theme::INK.faded(opacity));
            let seal = Pixel::new(words.left + MARGIN, words.centre().y);
            layer.push(Sprite::centred(seal, art::SEAL.frame(0), Ink::Glowing).faded(opacity));
            (words.corner().offset(3 * MARGIN, 0), Align::Left)
        };
        self.number.draw(&mut layer, anchor.offset(0, 9), align, Tone::Accent.faded(opacity));
        self.name.draw(&mut layer, anchor.offset(0, 27), align, Tone::Plain.faded(opacity));
        layer
    }

    /// At the origin, with room for a seal on its left.
    fn plain_caption(&self) -> Rect {
        let width = self.name.size().width.max(self.number.size().width) + 4 * MARGIN;
        Rect::new(Pixel::default(), Size::new(width, CAPTION_HEIGHT))
    }
}
