//! Reads phrases, which are written in numbered notation (jianpu).

use rustc_hash::FxHashMap;

use super::line::{LineParser, Parsed, SourceFile};

/// Above the keynote, for the degrees 1 to 7.
const SEMITONES: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];

pub type Phrases<'a> = FxHashMap<&'a str, MusicPhrase>;

#[derive(Clone, Debug, Default)]
pub struct MusicPhrase {
    pub bars: usize,
    pub notes: Vec<WrittenNote>,
}

/// A written note, with no key, tempo or instrument yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct WrittenNote {
    /// In bars from the start of the phrase.
    pub start: f64,
    /// In bars.
    pub length: f64,
    /// Above the keynote.
    pub semitones: f32,
    /// How many notes of its chord come before it.
    pub chord_index: u32,
    pub slide: bool,
    pub tremolo: bool,
    pub accent: bool,
}

enum NoteSlot {
    Rest,
    Hold,
    Chord(Vec<WrittenNote>),
}

/// A file of nothing but phrases, for scores to share.
pub fn read_phrases(text: SourceFile<'_>) -> Parsed<Phrases<'_>> {
    let mut phrases = Phrases::default();
    for mut line in text.lines() {
        read_phrase(*line.keyword("phrase")?, None, &mut phrases)?;
    }
    Ok(phrases)
}

/// A bar's words share it equally, and a word's slots share the word.
pub fn read_phrase<'a>(
    mut line: LineParser<'a>,
    beats: Option<usize>,
    phrases: &mut Phrases<'a>,
) -> Parsed<()> {
    let name = line.word();
    let mut phrase = MusicPhrase::default();
    // The notes from this index on are still sounding.
    let mut held = 0;
    for bar in line.rest.trim_matches('|').split('|') {
        let words: Vec<_> = bar.split_whitespace().collect();
        if words.is_empty() || beats.is_some_and(|beats| !beats.is_multiple_of(words.len())) {
            return Err(line.error("a bar whose words divide its beats", bar.trim()));
        }
        for (index, word) in words.iter().enumerate() {
            let slots = read_word(word).ok_or_else(|| line.error("notes such as `5,6`", word))?;
            let length = 1.0 / (words.len() * slots.len()) as f64;
            let mut start = phrase.bars as f64 + index as f64 / words.len() as f64;
            for slot in slots {
                if !matches!(slot, NoteSlot::Hold) {
                    held = phrase.notes.len();
                }
                if let NoteSlot::Chord(notes) = slot {
                    phrase.notes.extend(notes.iter().map(|&note| WrittenNote { start, ..note }));
                }
                for note in &mut phrase.notes[held..] {
                    note.length += length;
                }
                start += length;
            }
        }
        phrase.bars += 1;
    }
    match phrases.insert(name, phrase) {
        Some(_) => Err(line.error("a new name", name)),
        None => Ok(()),
    }
}

fn read_word(mut word: &str) -> Option<Vec<NoteSlot>> {
    let mut slots = Vec::new();
    while !word.is_empty() {
        slots.push(if skip(&mut word, '.') {
            NoteSlot::Rest
        } else if skip(&mut word, '-') {
            NoteSlot::Hold
        } else {
            let mut chord = vec![read_note(&mut word)?];
            while skip(&mut word, '+') {
                let chord_index = chord.len() as u32;
                chord.push(WrittenNote { chord_index, ..read_note(&mut word)? });
            }
            NoteSlot::Chord(chord)
        });
    }
    Some(slots)
}

fn read_note(word: &mut &str) -> Option<WrittenNote> {
    let slide = skip(word, '/');
    let (_, semitones) = ('1'..='7').zip(SEMITONES).find(|&(degree, _)| skip(word, degree))?;
    let mut written = WrittenNote { semitones: semitones.into(), slide, ..WrittenNote::default() };
    while let Some(mark) = "',~!".chars().find(|&mark| skip(word, mark)) {
        match mark {
            '\'' => written.semitones += 12.0,
            ',' => written.semitones -= 12.0,
            '~' => written.tremolo = true,
            _ => written.accent = true,
        }
    }
    Some(written)
}

/// Whether `word` started with `symbol`.
fn skip(word: &mut &str, symbol: char) -> bool {
    word.strip_prefix(symbol).map(|rest| *word = rest).is_some()
}
