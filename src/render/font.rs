//! Turns characters into sprites: the game's own Latin font, and Unifont for every other script.

use std::sync::{LazyLock, Mutex, PoisonError};

use unicode_width::UnicodeWidthChar;
use unifont_bitmap::Unifont;

use super::atlas::inked_width;
use crate::scene::{Art, Colour, Frame, Ink, Rect, Shape, Size, Sprite, art};
use crate::sim::Pixel;

const SMALL: Art = art!("ui/font");
const HEADING: Art = art!("ui/font_heading");
/// Both sheets have ASCII, then Latin-1 and Latin Extended-A, and then these.
const SYMBOLS: &str = "←→↑↓✕○□△…‘’‚“”„–—‹›•€ȘșȚț";

static UNIFONT: LazyLock<Mutex<Unifont>> = LazyLock::new(|| Mutex::new(Unifont::open()));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Font {
    /// Proportional; Latin letters and a few symbols only.
    #[default]
    Small,
    /// The same characters, larger and brushed.
    Heading,
    /// Fixed-width, as in a terminal.
    Universal,
}

impl Font {
    /// This font if it has every character. One is used for all of a text, since the game's own
    /// and Unifont look wrong side by side.
    pub fn or_fallback(self, text: &str) -> Self {
        let has_glyph = |c| c == '\n' || self.frame(c).is_some();
        if text.chars().all(has_glyph) { self } else { Self::Universal }
    }

    pub fn line_height(self) -> i32 {
        match self {
            Self::Small => 12,
            Self::Heading | Self::Universal => 16,
        }
    }

    pub fn advance(self, character: char) -> i32 {
        match self.frame(character) {
            Some(frame) => inked_width(frame).map_or(self.line_height() / 3, |width| width + 1),
            None => 8 * character.width().unwrap_or(1) as i32,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// `corner` is on the top of the line.
    pub fn sprite(self, corner: Pixel, character: char, colour: Colour) -> Sprite {
        match self.frame(character) {
            Some(frame) => Sprite::at(corner.offset(0, -self.headroom()), frame, Ink::Flat(colour)),
            None => Sprite {
                rect: Rect::new(corner, Size::new(16, 16)),
                shape: Shape::Glyph(character, colour),
            },
        }
    }

    /// In pixels: how far a frame reaches above the line, for the accents of capitals.
    fn headroom(self) -> i32 {
        match self {
            Self::Small => 2,
            Self::Heading => 4,
            Self::Universal => 0,
        }
    }

    fn frame(self, character: char) -> Option<Frame> {
        let sheet = match self {
            Self::Small => SMALL,
            Self::Heading => HEADING,
            Self::Universal => return None,
        };
        Some(sheet.frame(own_characters().position(|own| own == character)? as u32))
    }
}

/// In the order of the sheets' frames.
fn own_characters() -> impl Iterator<Item = char> {
    (' '..='~').chain('\u{a0}'..='\u{17f}').chain(SYMBOLS.chars())
}

/// The character that a sprite from [`Font::sprite`] shows, and its bounds.
#[cfg(test)]
pub fn character_of(sprite: &Sprite) -> Option<(char, Rect)> {
    let (font, character) = match sprite.shape {
        Shape::Glyph(character, _) => (Font::Universal, character),
        Shape::Frame { frame, .. } => {
            let character = own_characters().nth(frame.index as usize)?;
            let mut fonts = [Font::Small, Font::Heading].into_iter();
            (fonts.find(|font| font.frame(character) == Some(frame))?, character)
        }
        _ => return None,
    };
    let size = Size::new(font.advance(character), font.line_height());
    Some((character, Rect::new(sprite.rect.corner().offset(0, font.headroom()), size)))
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
    fn latin_accents_and_punctuation_keep_to_the_game_s_own_font() {
        for font in [Font::Small, Font::Heading] {
            assert_eq!(font.or_fallback("¿Él? ¡Sí! “Żółć” – l’œuvre — Příliš, Ærø, ș"), font);
            for character in own_characters().filter(|character| !character.is_whitespace()) {
                let frame = font.frame(character).unwrap();
                assert!(inked_width(frame).is_some(), "{character} is blank");
            }
        }
        assert_eq!(Font::Small.width("café"), Font::Small.width("cafe"));
    }

    #[test]
    fn text_in_another_script_gets_glyphs_of_its_own() {
        assert_eq!(Font::Small.or_fallback("First Light ←→"), Font::Small);
        assert_eq!(Font::Small.or_fallback("第1关"), Font::Universal);
        assert_eq!(Font::Universal.width("第1关"), 40);
        assert_ne!(universal_dots('第'), universal_dots('关'));
        assert!(universal_dots('一').iter().all(|dot| dot.y == universal_dots('一')[0].y));
    }
}
