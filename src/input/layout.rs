//! The keyboard layout: what is printed on the key in each position.
//!
//! A `KeyCode` is a position, named after the key that a US keyboard has there. Play goes by
//! position, so that WASD keeps its shape. Shortcuts go by letter, so that Ctrl+Z is always Undo.

use std::fmt;

use macroquad::miniquad::KeyCode;

use super::key;

/// The end of Latin Extended-A, and of the font that key caps are written in.
const LAST_LATIN: char = '\u{17f}';
/// A layout with fewer of the letters from A to Z is for another script.
const LEAST_LATIN_LETTERS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyLabel {
    Name(&'static str),
    Character(char),
}

impl fmt::Display for KeyLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(f),
            Self::Character(character) => character.fmt(f),
        }
    }
}

/// The default is the US layout, whose letters are also printed on keyboards for other scripts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyLayout(Vec<(KeyCode, char)>);

impl KeyLayout {
    /// From what each position types without Shift. `None` unless the layout is a Latin one.
    pub fn latin(keys: impl IntoIterator<Item = (KeyCode, char)>) -> Option<Self> {
        let is_printable = |it: char| it <= LAST_LATIN && !it.is_control() && !it.is_whitespace();
        let keys = Vec::from_iter(keys.into_iter().filter(|&(_, typed)| is_printable(typed)));
        let letters = keys.iter().filter(|(_, typed)| typed.is_ascii_alphabetic()).count();
        (letters >= LEAST_LATIN_LETTERS).then_some(Self(keys))
    }

    pub fn label(&self, position: KeyCode) -> KeyLabel {
        match self.character(position) {
            // Where a digit needs Shift, its key is still known by it.
            Some(typed) if !is_digit(position) => KeyLabel::Character(capital(typed)),
            _ => KeyLabel::Name(key::label(position)),
        }
    }

    /// The US key with the same character as the key in this position.
    pub(super) fn by_letter(&self, position: KeyCode) -> KeyCode {
        let Some(typed) = self.character(position) else { return position };
        let otherwise = if is_digit(position) { position } else { KeyCode::Unknown };
        // A US keyboard has its plus sign on the key for `=`.
        key::typing(if typed == '+' { '=' } else { typed }).unwrap_or(otherwise)
    }

    /// The reverse of [`Self::by_letter`]. `None` if the character needs Shift or AltGr.
    pub(super) fn position_of(&self, letter: KeyCode) -> Option<KeyCode> {
        let mut positions = [letter].into_iter().chain(self.0.iter().map(|entry| entry.0));
        positions.find(|&position| self.by_letter(position) == letter)
    }

    fn character(&self, position: KeyCode) -> Option<char> {
        self.0.iter().find(|entry| entry.0 == position).map(|entry| entry.1)
    }
}

fn is_digit(position: KeyCode) -> bool {
    (KeyCode::Key0 as u16..=KeyCode::Key9 as u16).contains(&(position as u16))
}

/// `ß` and `µ` are printed as they are.
fn capital(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    capital.next().filter(|&it| capital.len() == 0 && it <= LAST_LATIN).unwrap_or(letter)
}

#[cfg(test)]
impl KeyLayout {
    pub fn french() -> Self {
        Self::typing("&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!<").unwrap()
    }

    pub fn german() -> Self {
        Self::typing("1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-<").unwrap()
    }

    pub fn dvorak() -> Self {
        Self::typing("1234567890[]',.pyfgcrl/=aoeuidhtns-`\\;qjkxbmwvz<").unwrap()
    }

    fn typing(characters: &str) -> Option<Self> {
        Self::latin(key::scancodes().map(|(_, position)| position).zip(characters.chars()))
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    #[test]
    fn a_key_is_named_as_it_is_labelled() {
        let labels = |layout: KeyLayout| {
            [W, A, Z, Semicolon, Minus, Key2, Space].map(|key| layout.label(key).to_string())
        };
        assert_eq!(labels(KeyLayout::default()), ["W", "A", "Z", ";", "-", "2", "Space"]);
        assert_eq!(labels(KeyLayout::french()), ["Z", "Q", "W", "M", ")", "2", "Space"]);
        assert_eq!(labels(KeyLayout::german()), ["W", "A", "Y", "Ö", "ß", "2", "Space"]);
    }

    #[test]
    fn shortcuts_follow_their_characters() {
        let (french, german) = (KeyLayout::french(), KeyLayout::german());
        assert_eq!([W, M, Key6, Key0].map(|key| french.by_letter(key)), [Z, Comma, Minus, Key0]);
        assert_eq!([Y, RightBracket, Minus].map(|key| german.by_letter(key)), [Z, Equal, Unknown]);
        assert_eq!(
            [Z, LeftBracket, F1].map(|key| german.position_of(key)),
            [Some(Y), None, Some(F1)]
        );
    }

    #[test]
    fn a_layout_for_another_script_is_not_latin() {
        assert_eq!(KeyLayout::typing("1234567890-=;ςερτυθιοπ[]ασδφγηξκλ΄'`\\ζχψωβνμ,./«"), None);
    }
}
