//! Turns characters into sprites: the game's own small font, and Unifont for every other script.

use std::sync::{LazyLock, Mutex, PoisonError};

use unicode_width::UnicodeWidthChar;
use unifont_bitmap::Unifont;

use super::atlas::inked_width;
use crate::scene::{Art, Colour, Frame, Ink, Rect, Shape, Size, Sprite};
use crate::sim::Pixel;

const SYMBOLS: [char; 9] = ['←', '→', '↑', '↓', '✕', '○', '□', '△', '…'];
const SPACE_WIDTH: i32 = 4;

static UNIFONT: LazyLock<Mutex<Unifont>> = LazyLock::new(|| Mutex::new(Unifont::open()));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Font {
    /// Proportional; ASCII and a few symbols only.
    #[default]
    Small,
    /// Fixed-width, as in a terminal.
    Universal,
}

impl Font {
    /// One font for the whole text, since the two look wrong side by side.
    pub fn for_text(text: &str) -> Self {
        let is_small = |c| c == '\n' || small_frame(c).is_some();
        if text.chars().all(is_small) { Self::Small } else { Self::Universal }
    }

    pub fn line_height(self) -> i32 {
        match self {
            Self::Small => 12,
            Self::Universal => 16,
        }
    }

    pub fn advance(self, character: char) -> i32 {
        match small_frame(character).filter(|_| self == Self::Small) {
            Some(frame) => inked_width(frame).map_or(SPACE_WIDTH, |width| width + 1),
            None => 8 * character.width().unwrap_or(1) as i32,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    pub fn sprite(self, corner: Pixel, character: char, colour: Colour) -> Sprite {
        match small_frame(character).filter(|_| self == Self::Small) {
            Some(frame) => Sprite::at(corner, frame, Ink::Flat(colour)),
            None => Sprite {
                rect: Rect::new(corner, Size::new(16, 16)),
                shape: Shape::Glyph(character, colour),
            },
        }
    }
}

fn small_frame(character: char) -> Option<Frame> {
    if (' '..='~').contains(&character) {
        return Some(Art::FONT.frame(character as u32 - ' ' as u32));
    }
    let index = SYMBOLS.iter().position(|&symbol| symbol == character)?;
    Some(Art::SYMBOLS.frame(index as u32))
}

/// The character that a sprite from [`Font::sprite`] shows, and its bounds.
#[cfg(test)]
pub fn character_of(sprite: &Sprite) -> Option<(char, Rect)> {
    let (font, character) = match sprite.shape {
        Shape::Glyph(character, _) => (Font::Universal, character),
        Shape::Frame { frame, .. } => {
            (Font::Small, (' '..='~').chain(SYMBOLS).find(|&c| small_frame(c) == Some(frame))?)
        }
        _ => return None,
    };
    let size = Size::new(font.advance(character), font.line_height());
    Some((character, Rect::new(sprite.rect.corner(), size)))
}

/// The inked pixels of a Unifont glyph.
pub fn universal_dots(character: char) -> Vec<Pixel> {
    let mut unifont = UNIFONT.lock().unwrap_or_else(PoisonError::into_inner);
    let bitmap = unifont.load_bitmap(character.into());
    let width = if bitmap.is_wide() { 16 } else { 8 };
    let is_inked = |bit: &i32| bitmap.get_bytes()[*bit as usize / 8] & 0x80 >> (bit % 8) != 0;
    (0..width * 16).filter(is_inked).map(|bit| Pixel::new(bit % width, bit / width)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_in_another_script_gets_glyphs_of_its_own() {
        assert_eq!(Font::for_text("First Light ←→"), Font::Small);
        assert_eq!(Font::for_text("第1关"), Font::Universal);
        assert_eq!(Font::Universal.width("第1关"), 40);
        assert_ne!(universal_dots('第'), universal_dots('关'));
        assert!(universal_dots('一').iter().all(|dot| dot.y == universal_dots('一')[0].y));
    }
}
