//! The characters of a text field, its caret and selection, and their undo.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::sim::Side;

const MOST_UNDO_STEPS: usize = 200;

/// Positions are counted in characters, and lie between them.
#[derive(Clone, Debug, Default)]
struct State {
    characters: Vec<char>,
    caret: usize,
    /// The selection's other end. With none selected, it is the caret.
    anchor: usize,
}

/// A run of typing, or of deleting, is undone as one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Typing,
    Deleting,
    Other,
}

#[derive(Clone, Debug)]
pub struct Buffer {
    now: State,
    undo: Vec<State>,
    redo: Vec<State>,
    last_change: Change,
}

#[derive(PartialEq, Eq)]
enum CharacterClass {
    Space,
    Letter,
    /// Chinese has no spaces, so a word is taken to run to the next stop.
    WideLetter,
    Mark,
}

impl Buffer {
    pub fn new(characters: Vec<char>) -> Self {
        let now = State { caret: characters.len(), anchor: characters.len(), characters };
        Self { now, undo: Vec::new(), redo: Vec::new(), last_change: Change::Other }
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
        let State { caret, anchor, .. } = self.now;
        caret.min(anchor)..caret.max(anchor)
    }

    pub fn select(&mut self, anchor: usize, caret: usize) {
        let end = self.now.characters.len();
        (self.now.anchor, self.now.caret) = (anchor.min(end), caret.min(end));
        self.last_change = Change::Other;
    }

    /// Leaves the caret after what is put in.
    pub fn replace(&mut self, range: Range<usize>, new: &[char], change: Change) {
        if range.is_empty() && new.is_empty() {
            return;
        }
        let ends_word = change == Change::Typing && new.iter().all(|it| it.is_whitespace());
        if change == Change::Other || change != self.last_change || ends_word {
            self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDO_STEPS - 1));
            self.undo.push(self.now.clone());
        }
        self.redo.clear();
        let caret = range.start + new.len();
        self.now.characters.splice(range, new.iter().copied());
        (self.now.caret, self.now.anchor, self.last_change) = (caret, caret, change);
    }

    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|state| std::mem::replace(&mut self.now, state)));
        self.last_change = Change::Other;
    }

    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|state| std::mem::replace(&mut self.now, state)));
        self.last_change = Change::Other;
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
