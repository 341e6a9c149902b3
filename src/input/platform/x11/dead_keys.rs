//! Dead keys: `^` and then `e` types `ê`.

use unicode_normalization::UnicodeNormalization;
use xkeysym::Keysym;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent {
    combining: char,
    /// As it is typed without a letter.
    pub alone: char,
}

impl Accent {
    pub fn of(keysym: Keysym) -> Option<Self> {
        let (combining, alone) = match keysym {
            Keysym::dead_grave => ('\u{300}', '`'),
            Keysym::dead_acute => ('\u{301}', '´'),
            Keysym::dead_circumflex => ('\u{302}', '^'),
            Keysym::dead_tilde => ('\u{303}', '~'),
            Keysym::dead_macron => ('\u{304}', '¯'),
            Keysym::dead_breve => ('\u{306}', '˘'),
            Keysym::dead_abovedot => ('\u{307}', '˙'),
            Keysym::dead_diaeresis => ('\u{308}', '¨'),
            Keysym::dead_hook => ('\u{309}', '?'),
            Keysym::dead_abovering => ('\u{30a}', '°'),
            Keysym::dead_doubleacute => ('\u{30b}', '˝'),
            Keysym::dead_caron => ('\u{30c}', 'ˇ'),
            Keysym::dead_horn => ('\u{31b}', '+'),
            Keysym::dead_belowdot => ('\u{323}', '.'),
            Keysym::dead_belowcomma => ('\u{326}', ','),
            Keysym::dead_cedilla => ('\u{327}', '¸'),
            Keysym::dead_ogonek => ('\u{328}', '˛'),
            _ => return None,
        };
        Some(Self { combining, alone })
    }
}

/// The accents that are waiting for their letter.
#[derive(Default)]
pub struct DeadKeys(Vec<Accent>);

impl DeadKeys {
    /// What this key types.
    pub fn press(&mut self, keysym: Keysym) -> String {
        if keysym.is_modifier_key() {
            return String::new();
        }
        if let Some(accent) = Accent::of(keysym).filter(|accent| !self.0.contains(accent)) {
            self.0.push(accent);
            return String::new();
        }
        let accents = std::mem::take(&mut self.0);
        let alone = accents.iter().map(|accent| accent.alone);
        match keysym.key_char().filter(|typed| !typed.is_control()) {
            Some(typed) if accents.is_empty() => typed.into(),
            Some(' ') => alone.collect(),
            None if Accent::of(keysym).is_some() => alone.collect(),
            None => String::new(),
            Some(letter) => {
                let marks = accents.iter().rev().map(|accent| accent.combining);
                let composed = String::from_iter([letter].into_iter().chain(marks).nfc());
                if composed.chars().count() == 1 {
                    composed
                } else {
                    alone.chain([letter]).collect()
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &[Keysym]) -> String {
        let mut dead_keys = DeadKeys::default();
        keys.iter().map(|&key| dead_keys.press(key)).collect()
    }

    #[test]
    fn an_accent_joins_the_next_letter_or_else_stands_alone() {
        let hat = Keysym::dead_circumflex;
        assert_eq!(typed(&[hat, Keysym::e, Keysym::e, hat, Keysym::Shift_L, Keysym::O]), "êeÔ");
        assert_eq!(typed(&[Keysym::dead_acute, Keysym::Greek_alpha]), "ά");
        assert_eq!(typed(&[Keysym::dead_acute, hat, Keysym::e]), "ế");
        assert_eq!(typed(&[hat, hat, hat, Keysym::space, hat, Keysym::q]), "^^^q");
        assert_eq!(typed(&[hat, Keysym::Escape, Keysym::e]), "e");
    }
}
