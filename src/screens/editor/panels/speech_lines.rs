//! Lines of speech as they are edited: what the keys do to them, and their undo.

use std::ops::Range;

use crate::input::{Stride, SystemClipboard, TextEdit};
use crate::level::limits::MAX_TEXT;
use crate::level::{Speaker, SpokenLine};
use crate::screens::shared::*;
use crate::ui::{TextChange, UndoStack};

#[derive(Clone, Default)]
struct LinesState {
    /// At least one.
    lines: Vec<SpokenLine>,
    current: usize,
    /// In the current line.
    selection: Range<usize>,
}

pub struct SpeechLines {
    /// Whose text it is.
    owner: Speaker,
    state: LinesState,
    /// Of the current line. Its own undo is not used.
    field: TextField,
    history: UndoStack<LinesState>,
    /// The last change was not made, as the text would have been too long.
    was_refused: bool,
}

impl SpeechLines {
    pub fn new(owner: Speaker, text: &str) -> Self {
        let (field, history) = (TextField::new(""), UndoStack::default());
        let state = LinesState { lines: owner.lines(text), ..LinesState::default() };
        let mut lines = Self { owner, state, field, history, was_refused: false };
        if lines.state.lines.is_empty() {
            lines.state.lines.push(SpokenLine { speaker: owner, words: String::new() });
        }
        lines.go_to(lines.all().len() - 1, usize::MAX);
        lines
    }

    /// Of the fields, in pixels.
    pub fn with_width(self, width: i32) -> Self {
        Self { field: self.field.with_width(width), ..self }
    }

    /// As a level writes it.
    pub fn text(&self) -> String {
        self.owner.text_of(self.all())
    }

    /// The same for one line alone.
    pub fn text_of(&self, line: &SpokenLine) -> String {
        self.owner.text_of(std::slice::from_ref(line))
    }

    pub fn all(&self) -> &[SpokenLine] {
        &self.state.lines
    }

    pub fn current(&self) -> usize {
        self.state.current
    }

    pub fn speaker(&self) -> Speaker {
        self.all()[self.current()].speaker
    }

    pub fn field(&self) -> &TextField {
        &self.field
    }

    /// A line's own, scrolled to its start.
    pub fn field_of(&self, index: usize) -> TextField {
        let mut field =
            TextField::new(&self.all()[index].words).with_width(self.field.size().width);
        field.select(0..0);
        field
    }

    pub fn was_refused(&self) -> bool {
        self.was_refused
    }

    /// `caret` may be beyond the line's end.
    pub fn go_to(&mut self, index: usize, caret: usize) {
        self.state.current = index.min(self.all().len() - 1);
        self.state.selection = caret..caret;
        self.history.end_run();
        self.load_field();
    }

    /// At the end.
    pub fn add(&mut self) {
        self.go_to(usize::MAX, usize::MAX);
        self.change(TextChange::Other, Self::split);
    }

    /// The only line is left blank.
    pub fn remove(&mut self, index: usize) {
        self.change(TextChange::Other, |it| {
            match &mut it.state.lines[..] {
                [only] => only.words.clear(),
                _ => drop(it.state.lines.remove(index)),
            }
            it.go_to(index, usize::MAX);
        });
    }

    /// To the left is earlier.
    pub fn reorder(&mut self, index: usize, side: Side) {
        let Some(other) = self.beside(index, side) else { return };
        self.change(TextChange::Other, |it| {
            it.state.lines.swap(index, other);
            it.go_to(other, it.field.selection().end);
        });
    }

    pub fn set_speaker(&mut self, speaker: Speaker) {
        self.change(TextChange::Other, |it| it.state.lines[it.state.current].speaker = speaker);
    }

    pub fn insert(&mut self, text: &str) {
        self.change(TextChange::Other, |it| it.field.insert(text));
    }

    /// Whether the action was for the lines. The current one's field is drawn at `corner`.
    pub fn handle(
        &mut self,
        action: Action,
        corner: Pixel,
        clipboard: &mut SystemClipboard,
    ) -> bool {
        let (selection, current) = (self.field.selection(), self.current());
        let edge = |side| if side == Side::Left { 0 } else { self.field.length() };
        let is_at_edge = |side| selection == (edge(side)..edge(side));
        let pasted =
            (action == Action::Command(Command::Paste)).then(|| clipboard.text()).flatten();
        match action {
            Action::Command(Command::Undo) => self.restore(UndoStack::undo),
            Action::Command(Command::Redo) => self.restore(UndoStack::redo),
            Action::Confirm | Action::Text(TextEdit::NewLine) => {
                self.change(TextChange::Other, Self::split)
            }
            Action::Backspace if is_at_edge(Side::Left) => self.join(Side::Left),
            Action::Text(TextEdit::Delete(_, side)) if is_at_edge(side) => self.join(side),
            Action::Move(Direction::Up) => self.step(Side::Left, selection.end),
            Action::Move(Direction::Down) => self.step(Side::Right, selection.end),
            Action::Move(Direction::Left) if is_at_edge(Side::Left) => {
                self.step(Side::Left, usize::MAX)
            }
            Action::Move(Direction::Right) if is_at_edge(Side::Right) => self.step(Side::Right, 0),
            Action::Text(TextEdit::Move(Stride::Page | Stride::TextEnd, side)) => {
                let end = if side == Side::Left { 0 } else { usize::MAX };
                self.go_to(end, end);
            }
            Action::Text(TextEdit::Reorder(side)) => self.reorder(current, side),
            Action::Secondary => self.next_speaker(Side::Right),
            Action::Text(TextEdit::Previous) => self.next_speaker(Side::Left),
            _ => match pasted.filter(|text| text.trim().contains(['\n', '\r'])) {
                Some(script) => self.change(TextChange::Other, |it| it.paste_lines(&script)),
                None => return self.pass_to_field(action, corner, clipboard),
            },
        }
        true
    }

    fn pass_to_field(
        &mut self,
        action: Action,
        corner: Pixel,
        clipboard: &mut SystemClipboard,
    ) -> bool {
        let change = match action {
            // Some keys come as a character too, and a moving mouse changes no text.
            Action::Type(typed) if typed.is_control() => return true,
            Action::Point(_) | Action::Release => {
                return self.field.handle_at(action, corner, clipboard);
            }
            Action::Type(typed) => {
                if typed.is_whitespace() {
                    self.history.end_run();
                }
                TextChange::Typing
            }
            Action::Backspace | Action::Text(TextEdit::Delete(..)) => TextChange::Deleting,
            _ => TextChange::Other,
        };
        let mut is_taken = false;
        self.change(change, |it| is_taken = it.field.handle_at(action, corner, clipboard));
        is_taken
    }

    pub fn next_speaker(&mut self, side: Side) {
        let (all, now) = (Vec::from_iter(Speaker::all()), self.speaker());
        self.set_speaker(side.next_of(&all, |&it| it == now).unwrap_or(now));
    }

    fn beside(&self, index: usize, side: Side) -> Option<usize> {
        index.checked_add_signed(side.sign() as isize).filter(|&it| it < self.all().len())
    }

    fn step(&mut self, side: Side, caret: usize) {
        if let Some(index) = self.beside(self.current(), side) {
            self.go_to(index, caret);
        }
    }

    /// Whoever else spoke last, or else has a part in it.
    fn answerer(&self) -> Speaker {
        let earlier = self.all()[..self.current()].iter().rev().map(|line| line.speaker);
        let mut others = earlier.chain([self.owner, Speaker::Piao]);
        others.find(|&other| other != self.speaker()).unwrap_or(self.speaker())
    }

    /// What is after the caret becomes the next line. If that is nothing, it is for an answer.
    fn split(&mut self) {
        let (Range { start, end }, current) = (self.field.selection(), self.current());
        let speaker = if end == self.field.length() { self.answerer() } else { self.speaker() };
        let (line, words) = (&mut self.state.lines[current], self.field.contents());
        line.words = words.chars().take(start).collect();
        let rest = String::from_iter(words.chars().skip(end));
        let next = SpokenLine { speaker, words: rest.trim_start().to_owned() };
        self.state.lines.insert(current + 1, next);
        self.go_to(current + 1, 0);
    }

    /// With the line on that side. A blank one gives way to the other's speaker.
    fn join(&mut self, side: Side) {
        let Some(other) = self.beside(self.current(), side) else { return };
        let first = other.min(self.current());
        self.change(TextChange::Other, |it| {
            let second = it.state.lines.remove(first + 1);
            let line = &mut it.state.lines[first];
            let caret = line.words.chars().count();
            if caret == 0 && !second.words.is_empty() {
                line.speaker = second.speaker;
            }
            line.words += &second.words;
            it.go_to(first, caret);
        });
    }

    /// After the current line, or in its place if it is blank. They may name their speakers.
    fn paste_lines(&mut self, script: &str) {
        let script = TextField::multi_line(script, 1).contents();
        let (new, next) = (self.speaker().lines(&script), self.current() + 1);
        let replaced = usize::from(self.field.value().is_none() && !new.is_empty());
        let last = next + new.len() - replaced - 1;
        self.state.lines.splice(next - replaced..next, new);
        self.go_to(last, usize::MAX);
    }

    /// Makes an undo step, unless nothing has changed or the text has become too long.
    fn change(&mut self, change: TextChange, edit: impl FnOnce(&mut Self)) {
        self.read_field();
        let before = self.state.clone();
        edit(self);
        self.read_field();
        self.was_refused = self.text().chars().count() > MAX_TEXT
            && self.text().len() > self.owner.text_of(&before.lines).len();
        if self.was_refused {
            self.state = before;
            self.load_field();
        } else if self.state.lines != before.lines {
            self.history.record(&before, change);
        } else {
            self.history.end_run();
        }
    }

    fn restore(&mut self, restore: fn(&mut UndoStack<LinesState>, &mut LinesState)) {
        self.read_field();
        restore(&mut self.history, &mut self.state);
        self.load_field();
    }

    fn read_field(&mut self) {
        self.state.lines[self.state.current].words = self.field.contents();
        self.state.selection = self.field.selection();
    }

    fn load_field(&mut self) {
        self.field = self.field_of(self.current());
        self.field.select(self.state.selection.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Figure;

    const UP: Action = Action::Move(Direction::Up);
    const HOME: Action = Action::Text(TextEdit::Move(Stride::RowEnd, Side::Left));
    const UNDO: Action = Action::Command(Command::Undo);

    fn cat(text: &str) -> SpeechLines {
        SpeechLines::new(Speaker::Figure(Figure::Cat), text)
    }

    impl SpeechLines {
        fn after(&mut self, actions: impl IntoIterator<Item = Action>) -> String {
            let mut clipboard = SystemClipboard::default();
            clipboard.set_text("One\u{7}\r\rpiao: Two\r\n".to_owned()).unwrap();
            for action in actions {
                self.handle(action, Pixel::default(), &mut clipboard);
            }
            self.text()
        }

        fn typing(&mut self, text: &str) -> String {
            self.after(text.chars().map(Action::Type))
        }
    }

    #[test]
    fn lines_are_split_joined_reordered_and_given_speakers_and_all_of_it_is_undone() {
        let mut lines = cat("");
        lines.typing("Who goes there?");
        lines.add();
        assert_eq!(lines.typing("Me."), "Who goes there? | piao: Me.");
        let next_word = Action::Text(TextEdit::Move(Stride::Word, Side::Right));
        assert_eq!(
            lines.after([UP, HOME, next_word, Action::Confirm]),
            "Who | goes there? | piao: Me."
        );
        assert_eq!(lines.after([Action::Secondary]), "Who | ferryman: goes there? | piao: Me.");
        let down = Action::Text(TextEdit::Reorder(Side::Right));
        assert_eq!(lines.after([down, down]), "Who | piao: Me. | ferryman: goes there?");
        assert_eq!(lines.after([Action::Backspace]), "Who | piao: Me.goes there?");
        lines.remove(0);
        assert_eq!(lines.text(), "piao: Me.goes there?");
        assert_eq!(lines.after([UNDO; 5]), "Who goes there? | piao: Me.");
        assert_eq!(lines.after([UNDO; 3]), "Who goes");
    }

    #[test]
    fn pasted_rows_become_lines_with_the_speakers_that_they_name() {
        let paste = Action::Command(Command::Paste);
        assert_eq!(cat("").after([paste]), "One | piao: Two");
        assert_eq!(cat("A | B").after([UP, paste, Action::Type('!')]), "A | One | piao: Two! | B");
    }

    #[test]
    fn the_limit_counts_what_the_level_has_to_write() {
        let mut lines = cat(&"a".repeat(MAX_TEXT - 1));
        assert_eq!(lines.typing("|").len(), MAX_TEXT - 1, "a bar is written twice");
        assert!(lines.was_refused());
        assert_eq!(lines.after([Action::Secondary]).len(), MAX_TEXT - 1);
        assert_eq!(lines.typing("b").len(), MAX_TEXT);
        assert!(!lines.was_refused());
    }
}
