//! Splits the text of a character or a cue into lines, each with its speaker.

use strum::{VariantArray, VariantNames};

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
    /// Whose text it is, and the text. `None` unless it is a character or a cue that has one.
    pub fn speech(&self) -> Option<(Speaker, &str)> {
        let (who, text) = match self {
            Self::Character(Character { who, text, .. }) => (Some(*who), text),
            Self::Cue(Cue { who, text, .. }) => (*who, text),
            _ => return None,
        };
        (!text.is_empty()).then(|| (who.map_or(Speaker::Piao, Speaker::Figure), &**text))
    }
}

impl Speaker {
    /// The lines of this speaker's text, some of which may be others'. Empty ones are left out.
    pub fn lines(self, text: &str) -> Vec<SpokenLine> {
        let lines = split_at_bars(text).into_iter().map(|line| {
            let named = line.split_once(COLONS);
            let named = named.and_then(|(name, words)| Some((Self::named(name)?, words)));
            let (speaker, words) = named.unwrap_or((self, &line));
            SpokenLine { speaker, words: words.trim().to_owned() }
        });
        lines.filter(|line| !line.words.is_empty()).collect()
    }

    fn named(name: &str) -> Option<Self> {
        let names = <Figure as VariantNames>::VARIANTS.iter().copied();
        let figures = <Figure as VariantArray>::VARIANTS.iter().copied().map(Self::Figure);
        let mut all = names.zip(figures).chain([("piao", Self::Piao)]);
        all.find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|(_, speaker)| speaker)
    }
}

/// A doubled bar stands for itself.
fn split_at_bars(text: &str) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if BARS.contains(&character) && characters.next_if_eq(&character).is_none() {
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
    fn anything_else_is_text() {
        assert_lines("Rule one: a || b", &[(CAT, "Rule one: a | b")]);
        assert_lines("piao: cat: a noun", &[(Speaker::Piao, "cat: a noun")]);
        assert_lines(" | piao: | :", &[(CAT, ":")]);
    }
}
