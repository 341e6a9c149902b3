//! The characters of a text field, its caret and selection, and their undo.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::sim::Side;
use crate::ui::{TextChange, UndoStack};

/// Positions are counted in characters, and lie between them.
#[derive(Clone, Debug, Default)]
struct BufferState {
    characters: Vec<char>,
    caret: usize,
    /// The selection's other end. With none selected, it is the caret.
    anchor: usize,
}

#[derive(Clone, Debug)]
pub struct TextBuffer {
    now: BufferState,
    history: UndoStack<BufferState>,
}

#[derive(PartialEq, Eq)]
enum CharacterClass {
    Space,
    Letter,
    /// Chinese has no spaces, so a word is taken to run to the next stop.
    WideLetter,
    Mark,
}

impl TextBuffer {
    pub fn new(characters: Vec<char>) -> Self {
        let now = BufferState { caret: characters.len(), anchor: characters.len(), characters };
        Self { now, history: UndoStack::default() }
    }

    pub fn characters(&self) -> &[char] {
        &self.now.characters
    }

    pub fn caret(&self) -> usize {
        self.now.caret
    }

    pub fn anchor(&self) -> usize {
        self.now.anchor
    }

    pub fn selection(&self) -> Range<usize> {
        let BufferState { caret, anchor, .. } = self.now;
        caret.min(anchor)..caret.max(anchor)
    }

    pub fn select(&mut self, anchor: usize, caret: usize) {
        let end = self.now.characters.len();
        (self.now.anchor, self.now.caret) = (anchor.min(end), caret.min(end));
        self.history.end_run();
    }

    /// Leaves the caret after what is put in.
    pub fn replace(&mut self, range: Range<usize>, new: &[char], change: TextChange) {
        if range.is_empty() && new.is_empty() {
            return;
        }
        if new.iter().any(|it| it.is_whitespace()) {
            self.history.end_run();
        }
        self.history.record(&self.now, change);
        let caret = range.start + new.len();
        self.now.characters.splice(range, new.iter().copied());
        (self.now.caret, self.now.anchor) = (caret, caret);
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.now);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.now);
    }

    /// One character from the caret, with any accents that are joined to it.
    pub fn next_character(&self, side: Side) -> usize {
        let (characters, caret) = (self.characters(), self.caret());
        let is_boundary = |&at: &usize| characters.get(at).is_none_or(|&it| !is_joined(it));
        match side {
            Side::Left => (0..caret).rfind(is_boundary).unwrap_or(0),
            Side::Right => (caret + 1..=characters.len()).find(is_boundary).unwrap_or(caret),
        }
    }

    /// The far end of the next word.
    pub fn next_word(&self, side: Side) -> usize {
        let (before, after) = self.characters().split_at(self.caret());
        match side {
            Side::Left => self.caret() - word_length(before.iter().rev()),
            Side::Right => self.caret() + word_length(after.iter()),
        }
    }

    /// The word, or the run of spaces or marks, that has the character at this position.
    pub fn word_at(&self, at: usize) -> Range<usize> {
        let characters = self.characters();
        let at = at.min(characters.len().saturating_sub(1));
        let is_alike = |other: &&char| class(**other) == class(characters[at]);
        let (before, after) = characters.split_at(at);
        let [back, on] = [
            before.iter().rev().take_while(is_alike).count(),
            after.iter().take_while(is_alike).count(),
        ];
        at - back..at + on
    }
}

/// Whether it is drawn on the character before it.
pub fn is_joined(character: char) -> bool {
    character.width() == Some(0)
}

fn class(character: char) -> CharacterClass {
    match character {
        _ if character.is_whitespace() => CharacterClass::Space,
        _ if !character.is_alphanumeric() && !is_joined(character) => CharacterClass::Mark,
        _ if character.width() == Some(2) => CharacterClass::WideLetter,
        _ => CharacterClass::Letter,
    }
}

/// With any spaces before it.
fn word_length<'a>(characters: impl Iterator<Item = &'a char> + Clone) -> usize {
    let spaces = characters.clone().take_while(|it| it.is_whitespace()).count();
    let classes = characters.skip(spaces).map(|&it| class(it));
    let first = classes.clone().next();
    spaces + classes.take_while(|class| Some(class) == first.as_ref()).count()
}
