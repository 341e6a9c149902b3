//! Finds what was probably meant as a speaker or a key, but would be shown as it is written.

use itertools::Itertools;

use super::{COLONS, Speaker, split_into_lines};
use crate::level::mechanics::AnyMechanic;
use crate::level::problem::{Cause, Quote, closest};

/// What may stand between braces.
const KEY_NAMES: [&str; 8] = ["left", "right", "jump", "down", "use", "look", "restart", "rewind"];
/// In characters. Anything longer between braces is prose.
const LONGEST_KEY: usize = 16;
/// In letters. A shorter name is one slip from ordinary words, as `fire` is from "Fare".
const DISTINCT_NAME: usize = 6;

/// Each has what was typed, and what it is nearly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Typo {
    Speaker(String, Option<&'static str>),
    /// With its braces.
    Key(String, Option<&'static str>),
}

impl AnyMechanic {
    /// The first in its text.
    pub fn typo(&self) -> Option<Typo> {
        match self {
            Self::Sign(sign) => Typo::in_sign(&sign.text),
            _ => Typo::in_speech(self.speech()?.1),
        }
    }
}

impl From<Typo> for Cause {
    fn from(typo: Typo) -> Self {
        match typo {
            Typo::Speaker(typed, guess) => Self::UnknownSpeaker(Quote::new(&typed), guess),
            Typo::Key(typed, guess) => Self::UnknownControl(Quote::new(&typed), guess),
        }
    }
}

impl Typo {
    pub fn in_speech(text: &str) -> Option<Self> {
        split_into_lines(text).iter().find_map(|line| speaker(line).or_else(|| Self::in_sign(line)))
    }

    /// A Chinese keyboard may type full-width braces, which are no keys.
    pub fn in_sign(text: &str) -> Option<Self> {
        text.match_indices(['{', '｛']).find_map(|(start, opening)| {
            let rest = &text[start + opening.len()..];
            let mut characters = rest.char_indices().take(LONGEST_KEY + 1);
            let (end, closing) = characters.find(|it| !it.1.is_alphanumeric() && it.1 != ' ')?;
            let name = &rest[..end];
            let is_key = KEY_NAMES.iter().any(|key| key.eq_ignore_ascii_case(name));
            let is_meant = matches!(closing, '}' | '｝') && !name.trim().is_empty();
            (is_meant && !(is_key && opening == "{" && closing == '}')).then(|| {
                let guess = closest(&name.trim().to_lowercase(), KEY_NAMES);
                Self::Key(format!("{opening}{name}{closing}"), guess)
            })
        })
    }
}

/// A near miss, or any one word in lower case, as speakers are written. "Rule one:" is neither.
fn speaker(line: &str) -> Option<Typo> {
    let (typed, words) = line.split_once(COLONS)?;
    let typed = Some(typed.trim()).filter(|it| !it.is_empty() && Speaker::named(it).is_none())?;
    let name = typed.to_lowercase().replace([' ', '_'], "-");
    let guess = closest(&name, Speaker::all().map(Speaker::name));
    let is_near = guess.is_some_and(|guess| {
        guess.len() >= DISTINCT_NAME || guess.chars().sorted().eq(name.chars().sorted())
    });
    let is_like_a_name = typed.chars().all(|it| it.is_ascii_lowercase() || it == '-');
    let is_address = words.starts_with('/');
    (is_near || is_like_a_name && !is_address).then(|| Typo::Speaker(typed.to_owned(), guess))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{LevelText, Overrides};

    #[test]
    fn a_name_that_is_nearly_a_speaker_s_is_a_typo() {
        let cases = [
            ("ferrymen", Some("ferryman")),
            ("White Warden", Some("white-warden")),
            ("Paio", Some("piao")),
            ("grandma", None),
        ];
        for (typed, guess) in cases {
            let typo = Typo::in_speech(&format!("Hello. | {typed}: Hi."));
            assert_eq!(typo, Some(Typo::Speaker(typed.to_owned(), guess)));
        }
    }

    #[test]
    fn a_word_in_braces_that_is_no_key_is_a_typo() {
        let cases = [
            ("{jupm}", Some("jump")),
            ("{ use }", Some("use")),
            ("｛down｝", Some("down")),
            ("{跳}", None),
        ];
        for (typed, guess) in cases {
            let typo = Typo::in_speech(&format!("piao: {{left}}, then {typed}."));
            assert_eq!(typo, Some(Typo::Key(typed.to_owned(), guess)));
        }
    }

    #[test]
    fn a_level_with_typos_plays_and_warns_once_of_each() {
        let text = "1: sign \"{jupm}\"\n2: cue \"Hi | ferrymen: Ho\"\nP112E\n#####";
        let checked = LevelText::from_text(text).unwrap().check(Overrides::default()).unwrap();
        let warnings = Vec::from_iter(checked.warnings.iter().map(|it| it.summary()));
        let [key, speaker] = &warnings[..] else { panic!("{warnings:?}") };
        assert!(key.starts_with("line 1") && key.ends_with("did you mean `jump`?"), "{key}");
        assert!(speaker.starts_with("line 2") && speaker.ends_with("`ferryman`?"), "{speaker}");
    }

    #[test]
    fn ordinary_prose_has_none() {
        let lines =
            ["Fare: two coins", "Rule one: run", "piao: note: this", "http://a", "规矩：跑", ":"];
        for line in lines.into_iter().chain(["{Jump} {} { {a, b} {", "{this is just an aside}"]) {
            assert_eq!(Typo::in_speech(line), None, "{line}");
        }
        assert_eq!(Typo::in_sign("grandma: home by ten"), None);
    }
}
