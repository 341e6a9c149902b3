//! Lays out what is said in pages, and says how fast each is typed and how long it takes to read.

use unicode_width::UnicodeWidthChar;

use super::*;
use crate::level::{Entity, Figure, SpokenLine};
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
        let with_keys =
            |it: SpokenLine| (it.speaker, Text::with_keys(&it.words, context.prompts()));
        let lines = Vec::from_iter(owner.lines(&text).into_iter().map(with_keys));
        if lines != self.lines {
            let pages = lines.iter().flat_map(|&(speaker, ref text)| {
                let pages = text.pages(SpeechScroll::PAGE).into_iter().enumerate();
                pages.map(move |(index, text)| Page { speaker, text, is_first: index == 0 })
            });
            (self.pages, self.lines) = (pages.collect(), lines);
        }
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

    pub fn name(&self, words: &Words) -> Text {
        Text::plain(match self.speaker {
            Speaker::Piao => &words.speaker_piao,
            Speaker::Figure(Figure::Grandmother) => &words.speaker_grandmother,
            Speaker::Figure(Figure::Cat) => &words.speaker_cat,
            Speaker::Figure(Figure::Ferryman) => &words.speaker_ferryman,
            Speaker::Figure(Figure::Scholar) => &words.speaker_scholar,
            Speaker::Figure(Figure::WhiteWarden) => &words.speaker_white_warden,
            Speaker::Figure(Figure::BlackWarden) => &words.speaker_black_warden,
            Speaker::Figure(Figure::Dragon) => &words.speaker_dragon,
            Speaker::Figure(Figure::Fire) => &words.speaker_fire,
            Speaker::Figure(Figure::Storm) => &words.speaker_storm,
        })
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
