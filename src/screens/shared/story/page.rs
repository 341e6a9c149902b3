//! Lays out what is said in pages, and says how fast each is typed and how long it takes to read.

use unicode_width::UnicodeWidthChar;

use super::*;
use crate::input::Prompts;
use crate::level::{Entity, SpokenLine};
use crate::scene::Expression;
use crate::ui::SpeechScroll;

// All in ticks. A unit is a Latin letter; a Chinese character or a key is three.
const TYPING_PER_UNIT: f32 = 1.4;
/// After the end of a sentence or a clause.
const BREATH: f32 = 9.0;
/// To look up from the game and find the words.
const GLANCE: f32 = 75.0;
/// About 13 letters a second, or with others waiting to speak, 17.
const READING_PER_UNIT: f32 = 4.5;
const HURRIED_PER_UNIT: f32 = 3.5;
const WIDE_UNITS: f32 = 3.0;
const STOPS: &str = ".,!?;:…。，！？；：、";

/// The whole text of one character or cue.
#[derive(Default)]
pub struct Dialogue {
    /// Before wrapping.
    lines: Vec<(Speaker, Text)>,
    pub pages: Vec<Page>,
}

pub struct Page {
    pub speaker: Speaker,
    pub text: Text,
    /// Whether it begins a line, and does not carry on from the page before.
    pub is_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadingPace {
    Easy,
    Hurried,
}

impl Dialogue {
    /// Takes up what a character or a cue says now: the language and the keys may have changed.
    pub fn refresh(&mut self, entity: &Entity, level: &LoadedLevel, context: &Context) {
        let Some((owner, written)) = entity.mechanic.speech() else { return };
        let text = context.translated(level.in_pack().map(|it| it.text_id(entity)), written);
        self.set_lines(&owner.lines(&text), context.prompts());
    }

    pub fn set_lines(&mut self, lines: &[SpokenLine], prompts: Prompts<'_>) {
        let with_keys = |it: &SpokenLine| (it.speaker, Text::with_keys(it.words.trim(), prompts));
        let lines = Vec::from_iter(lines.iter().map(with_keys));
        if lines != self.lines {
            let pages = lines.iter().flat_map(|&(speaker, ref text)| {
                let pages = text.pages(SpeechScroll::PAGE).into_iter().enumerate();
                pages.map(move |(index, text)| Page { speaker, text, is_first: index == 0 })
            });
            (self.pages, self.lines) = (pages.collect(), lines);
        }
    }

    /// Unrolled, with one page typed out.
    pub fn scroll(&self, index: usize, words: &Words) -> Option<SpeechScroll> {
        let Page { speaker, ref text, .. } = *self.pages.get(index)?;
        Some(SpeechScroll {
            name: Text::plain(words.speaker(speaker)),
            portrait: Expression::Calm.portrait(speaker),
            side: if speaker == Speaker::Piao { Side::Right } else { Side::Left },
            words: text.clone(),
            words_width: self.pages.iter().map(|page| page.text.size().width).max()?,
            has_more: index + 1 < self.pages.len(),
            unrolled: 1.0,
        })
    }
}

impl Page {
    /// How many of its glyphs are shown after this long.
    pub fn typed(&self, age: Ticks) -> usize {
        self.typing_times().take_while(|&time| time <= age.0 as f32).count()
    }

    pub fn typing_time(&self) -> Ticks {
        Ticks(self.typing_times().last().unwrap_or_default().ceil() as u32)
    }

    /// Whether a letter, and not just a space or a stop, appears within these ticks.
    pub fn is_voiced(&self, from: Ticks, to: Ticks) -> bool {
        let mut new = self.text.glyphs().take(self.typed(to)).skip(self.typed(from));
        new.any(|glyph| matches!(glyph, Glyph::Character(it) if it.is_alphanumeric()))
    }

    /// From its first glyph until it is turned.
    pub fn duration(&self, pace: ReadingPace) -> Ticks {
        let per_unit = if pace == ReadingPace::Easy { READING_PER_UNIT } else { HURRIED_PER_UNIT };
        let reading = per_unit * self.text.glyphs().map(units).sum::<f32>();
        Ticks((GLANCE + reading.max(self.typing_time().0 as f32)) as u32)
    }

    /// When each glyph appears.
    fn typing_times(&self) -> impl Iterator<Item = f32> {
        self.text.glyphs().scan(1.0, |next, glyph| {
            let is_stop = matches!(glyph, Glyph::Character(it) if STOPS.contains(it));
            let time = *next;
            *next += if is_stop { BREATH } else { TYPING_PER_UNIT * units(glyph) };
            Some(time)
        })
    }
}

fn units(glyph: Glyph) -> f32 {
    match glyph {
        Glyph::Character(character) if character.width() < Some(2) => 1.0,
        _ => WIDE_UNITS,
    }
}
