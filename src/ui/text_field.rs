//! A line of text that is being typed.

use super::{Text, Tone};
use crate::input::{Action, Command};
use crate::level::Direction;
use crate::level::limits::MAX_TEXT;

/// In pixels.
const WIDTH: i32 = 380;
/// In characters, on each side of the caret.
const SHOWN: usize = 90;
/// Not a bar, which parts the lines of speech.
const CARET: char = '_';

#[derive(Clone, Debug)]
pub struct TextField {
    before: Vec<char>,
    /// Last character first.
    after: Vec<char>,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self { before: text.chars().collect(), after: Vec::new() }
    }

    /// Whether the action was for the field.
    pub fn handle(&mut self, action: Action) -> bool {
        let has_room = self.before.len() + self.after.len() < MAX_TEXT;
        match action {
            Action::Type(typed) if has_room && !typed.is_control() => self.before.push(typed),
            Action::Type(_) => {}
            Action::Backspace => drop(self.before.pop()),
            Action::Command(Command::Delete) => drop(self.after.pop()),
            Action::Move(Direction::Left) => self.after.extend(self.before.pop()),
            Action::Move(Direction::Right) => self.before.extend(self.after.pop()),
            _ => return false,
        }
        true
    }

    /// `None` if it is blank.
    pub fn value(&self) -> Option<String> {
        let text = String::from_iter(self.before.iter().chain(self.after.iter().rev()));
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub fn text(&self) -> Text {
        let hidden = self.before.len().saturating_sub(SHOWN);
        let [start, end] =
            [hidden > 0, self.after.len() > SHOWN].map(|is_cut| is_cut.then_some(&'…'));
        let (before, after) = (&self.before[hidden..], self.after.iter().rev().take(SHOWN));
        let shown = start.into_iter().chain(before).chain(&[CARET]).chain(after).chain(end);
        Text::plain(&String::from_iter(shown)).wrapped(WIDTH).toned(Tone::Good)
    }
}
