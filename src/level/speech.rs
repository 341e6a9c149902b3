//! Splits the text of a character or a cue into lines, each with its speaker.

mod typos;

use itertools::Itertools;
use strum::{VariantArray, VariantNames};

pub use self::typos::Typo;
use super::limits::MAX_TEXT;
use super::mechanics::{AnyMechanic, Character, Cue};
use super::script::Figure;

/// A Chinese keyboard types the second of each.
const BARS: [char; 2] = ['|', '｜'];
const COLONS: [char; 2] = [':', '：'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Piao,
    Figure(Figure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpokenLine {
    pub speaker: Speaker,
    pub words: String,
}

impl AnyMechanic {
    /// Whose text it has. `None` unless it is a character or a cue.
    pub fn speaker(&self) -> Option<Speaker> {
        self.speaker_and_text().map(|(speaker, _)| speaker)
    }

    /// The same, with the text, if it has one.
    pub fn speech(&self) -> Option<(Speaker, &str)> {
        self.speaker_and_text().filter(|(_, text)| !text.is_empty())
    }

    fn speaker_and_text(&self) -> Option<(Speaker, &str)> {
        match self {
            Self::Character(Character { who, text, .. }) => Some((Speaker::Figure(*who), text)),
            Self::Cue(Cue { who, text, .. }) => {
                Some((who.map_or(Speaker::Piao, Speaker::Figure), text))
            }
            _ => None,
        }
    }
}

impl Speaker {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let figures = <Figure as VariantArray>::VARIANTS.iter().copied().map(Self::Figure);
        [Self::Piao].into_iter().chain(figures)
    }

    /// The lines of this speaker's text, some of which may be others'. Empty ones are left out.
    pub fn lines(self, text: &str) -> Vec<SpokenLine> {
        let lines = split_into_lines(text).into_iter().map(|line| {
            let (speaker, words) = Self::at_start_of(&line).unwrap_or((self, &line));
            SpokenLine { speaker, words: words.trim().to_owned() }
        });
        lines.filter(|line| !line.words.is_empty()).collect()
    }

    /// A text from which [`Self::lines`] gives these. Near the limit it has no spare spaces.
    pub fn text_of(self, lines: &[SpokenLine]) -> String {
        let spaced = self.joined(lines, ": ", " | ");
        if spaced.chars().count() <= MAX_TEXT { spaced } else { self.joined(lines, ":", "\n") }
    }

    fn joined(self, lines: &[SpokenLine], after_name: &str, between: &str) -> String {
        let said = lines.iter().filter(|line| !line.words.trim().is_empty());
        let mut written = said.map(|SpokenLine { speaker, words }| {
            let doubled = |it| std::iter::repeat_n(it, if BARS.contains(&it) { 2 } else { 1 });
            let words = String::from_iter(words.trim().chars().flat_map(doubled));
            let is_plain = *speaker == self && Self::at_start_of(&words).is_none();
            if is_plain { words } else { format!("{}{after_name}{words}", speaker.name()) }
        });
        written.join(between)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Piao => "piao",
            Self::Figure(figure) => <Figure as VariantNames>::VARIANTS[figure as usize],
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|speaker| speaker.name().eq_ignore_ascii_case(name.trim()))
    }

    /// With the rest of the line.
    fn at_start_of(line: &str) -> Option<(Self, &str)> {
        let (name, words) = line.split_once(COLONS)?;
        Some((Self::named(name)?, words))
    }
}

/// At bars and line breaks. A doubled bar stands for itself.
fn split_into_lines(text: &str) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_bar = BARS.contains(&character) && characters.next_if_eq(&character).is_none();
        if is_bar || character == '\n' {
            lines.push(std::mem::take(&mut line));
        } else {
            line.push(character);
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAT: Speaker = Speaker::Figure(Figure::Cat);

    #[track_caller]
    fn assert_lines(text: &str, expected: &[(Speaker, &str)]) {
        let lines = CAT.lines(text);
        assert_eq!(Vec::from_iter(lines.iter().map(|it| (it.speaker, &*it.words))), expected);
    }

    #[test]
    fn a_line_that_names_nobody_is_the_owners() {
        let warden = Speaker::Figure(Figure::WhiteWarden);
        assert_lines(
            "Who? | Piao: Me. | Oh. |white-warden :Ha",
            &[(CAT, "Who?"), (Speaker::Piao, "Me."), (CAT, "Oh."), (warden, "Ha")],
        );
        assert_lines("谁？｜piao：我。", &[(CAT, "谁？"), (Speaker::Piao, "我。")]);
    }

    #[test]
    fn lines_are_written_so_that_they_read_back_the_same() {
        let all_words = ["a | b", "|", "｜｜a|", "piao: a ghost", "cat：", "Rule one: run"];
        let lines = itertools::iproduct!(all_words, Speaker::all());
        let lines = Vec::from_iter(
            lines.map(|(words, speaker)| SpokenLine { speaker, words: words.into() }),
        );
        assert_eq!(CAT.lines(&CAT.text_of(&lines)), lines);
        assert_eq!(CAT.text_of(&CAT.lines("Cat:Who?||\n|PIAO：Me.")), "Who?|| | piao: Me.");
    }

    #[test]
    fn a_text_within_the_limit_is_never_written_past_it() {
        let lines = CAT.lines(&["piao:abc"; 111].join("|"));
        let text = CAT.text_of(&lines);
        assert!(text.len() <= MAX_TEXT && CAT.lines(&text) == lines);
    }

    #[test]
    fn anything_else_is_text() {
        assert_lines("Rule one: a || b", &[(CAT, "Rule one: a | b")]);
        assert_lines("piao: cat: a noun", &[(Speaker::Piao, "cat: a noun")]);
        assert_lines(" | piao: | :", &[(CAT, ":")]);
    }
}
