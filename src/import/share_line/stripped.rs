//! Undoes what chats and mail do to a line, by keeping only the letters and digits of a message.

use super::range_coder::DIGITS;

/// So that a message that is all markers takes no longer than any other.
const MOST_PLACES: usize = 16;
/// The quoting and spaces of a message that was copied as HTML.
const ENTITIES: [&str; 3] = ["&gt;", "&nbsp;", "<br>"];

pub struct Stripped {
    /// The value of each letter and digit.
    pub digits: Vec<u8>,
    /// For each, whether anything was dropped just before it.
    follows_gap: Vec<bool>,
}

pub struct MarkerPlace {
    /// In [`Stripped::digits`].
    pub at: usize,
    /// With a numeral after it. Wrapping can break a marker, but so "my Piao level" spells one too.
    pub is_one_word: bool,
}

impl Stripped {
    /// A level's comments are left out, since a line that one quotes is not that level.
    pub fn new(message: &str) -> Self {
        let mut stripped = Self { digits: Vec::new(), follows_gap: Vec::new() };
        for line in message.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let line = ENTITIES.iter().fold(line.to_owned(), |line, it| line.replace(it, " "));
            let mut follows_gap = true;
            for value in line.chars().map(value_of) {
                stripped.digits.extend(value);
                stripped.follows_gap.extend(value.map(|_| follows_gap));
                follows_gap = value.is_none();
            }
        }
        stripped
    }

    /// In any letter case.
    pub fn places_of(&self, marker: &str) -> Vec<MarkerPlace> {
        let spells_it = |digits: &[u8]| {
            let letters = digits.iter().map(|&digit| DIGITS[usize::from(digit)]);
            letters.zip(marker.bytes()).all(|(letter, wanted)| letter.eq_ignore_ascii_case(&wanted))
        };
        let place = |at: usize| {
            let end = at + marker.len();
            let has_numeral = self.digits.get(end).is_some_and(|&digit| digit < 10);
            MarkerPlace {
                at,
                is_one_word: has_numeral && !self.follows_gap[at + 1..=end].contains(&true),
            }
        };
        let found = self.digits.windows(marker.len()).enumerate().filter(|it| spells_it(it.1));
        found.map(|it| place(it.0)).take(MOST_PLACES).collect()
    }
}

/// A full-width letter or digit counts as the plain one.
fn value_of(character: char) -> Option<u8> {
    let after = |first: char| (character as u32 - first as u32) as u8;
    Some(match character {
        '0'..='9' => after('0'),
        '０'..='９' => after('０'),
        'A'..='Z' => 10 + after('A'),
        'Ａ'..='Ｚ' => 10 + after('Ａ'),
        'a'..='z' => 36 + after('a'),
        'ａ'..='ｚ' => 36 + after('ａ'),
        _ => return None,
    })
}
