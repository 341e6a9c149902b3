//! Shows lines of speech in rows, each with its speaker and its buttons, and takes the mouse.

use super::speaker_picker;
use super::speech_lines::SpeechLines;
use crate::input::TextEdit;
use crate::level::Typo;
use crate::screens::shared::*;
use crate::ui::theme::Backing;
use crate::ui::{BUTTON_HEIGHT, ButtonRow, FieldFocus};

const ROWS: usize = 7;
// In pixels.
const ROW_STEP: i32 = BUTTON_HEIGHT + 2;
const SPEAKER_WIDTH: i32 = 88;
/// Right of a field, for its buttons and the scroll bar.
const BUTTONS_WIDTH: i32 = 75;
const GAP: i32 = 4;

pub struct SpeechList {
    pub lines: SpeechLines,
    width: i32,
    /// The first row that is shown. The row after the last line has the button that adds one.
    scroll: usize,
    is_choosing_speaker: bool,
}

#[derive(Clone, Copy)]
enum LineButton {
    Speaker,
    Reorder(Side),
    Remove,
    Add,
}

impl SpeechList {
    pub const HEIGHT: i32 = ROWS as i32 * ROW_STEP;

    pub fn new(lines: SpeechLines, width: i32) -> Self {
        let lines = lines.with_width(width - SPEAKER_WIDTH - GAP - BUTTONS_WIDTH);
        let mut list = Self { lines, width, scroll: 0, is_choosing_speaker: false };
        list.scroll_to_current();
        list
    }

    pub fn is_choosing_speaker(&self) -> bool {
        self.is_choosing_speaker
    }

    pub fn key_help(context: &Context) -> Text {
        let help = |action, label| Text::with_caps(context.prompts().while_typing(action), label);
        let words = context.words();
        Text::spaced([
            help(Action::Secondary, &words.typing_next_speaker),
            help(Action::Text(TextEdit::Reorder(Side::Left)), &words.typing_reorder),
        ])
    }

    /// Whether the action was for the list, which is drawn at `corner`.
    pub fn handle(&mut self, action: Action, corner: Pixel, context: &mut Context) -> bool {
        if self.is_choosing_speaker {
            return self.handle_picker(action, corner, context);
        }
        if let Action::Scroll(way) = action {
            self.scroll =
                self.scroll.saturating_add_signed(way.step().1 as isize).min(self.most_scroll());
            return true;
        }
        if let Action::Click(pixel) = action {
            let row = self.rows(corner).find(|row| row.1.contains(pixel));
            let Some((index, row)) = row else { return false };
            let mut buttons = self.buttons(index, row, context.words()).into_iter();
            if let Some(button) = buttons.find_map(|it| it.at(pixel)) {
                context.sound.chime(Chime::Move);
                self.press(button, index);
                return true;
            } else if index != self.lines.current() && index < self.lines.all().len() {
                self.lines.go_to(index, 0);
            }
        }
        let rows_down = self.lines.current() as i32 - self.scroll as i32;
        let field = field_corner(corner.offset(0, rows_down * ROW_STEP));
        let is_taken = self.lines.handle(action, field, &mut context.clipboard);
        if is_taken && !matches!(action, Action::Point(_) | Action::Release) {
            self.scroll_to_current();
        }
        is_taken
    }

    pub fn draw(
        &self,
        layer: &mut Layer,
        corner: Pixel,
        focus: FieldFocus,
        pointer: Pixel,
        context: &Context,
    ) {
        let (area, words) = (self.area(corner), context.words());
        if self.is_choosing_speaker {
            return speaker_picker::draw(layer, area, self.lines.speaker(), pointer, words);
        }
        for (index, row) in self.rows(corner) {
            for buttons in self.buttons(index, row, words) {
                buttons.draw(layer, pointer);
            }
            let (Some(line), at) = (self.lines.all().get(index), field_corner(row.corner())) else {
                continue;
            };
            match index == self.lines.current() {
                true => self.lines.field().draw(layer, at, Backing::Paper, focus),
                false => self.lines.field_of(index).draw(
                    layer,
                    at,
                    Backing::Paper,
                    FieldFocus::Elsewhere,
                ),
            }
            if Typo::in_speech(&self.lines.text_of(line)).is_some() {
                let field = Rect::new(at, self.lines.field().size());
                layer.outline(field.grown(1), Tone::Danger.on(Backing::Paper).colour());
            }
        }
        if self.most_scroll() > 0 {
            let down = |rows: usize| {
                area.top + (rows * Self::HEIGHT as usize / (ROWS + self.most_scroll())) as i32
            };
            let (track, colour) =
                (Rect { left: area.right - 2, ..area }, Tone::Dim.on(Backing::Paper).colour());
            layer.fill(track, colour.faded(0.3));
            layer.fill(
                Rect { top: down(self.scroll), bottom: down(self.scroll + ROWS), ..track },
                colour,
            );
        }
    }

    fn handle_picker(&mut self, action: Action, corner: Pixel, context: &mut Context) -> bool {
        match action {
            Action::Click(pixel) => {
                if let Some(speaker) = speaker_picker::at(self.area(corner), pixel) {
                    self.lines.set_speaker(speaker);
                    context.sound.chime(Chime::Confirm);
                }
                self.is_choosing_speaker = false;
            }
            Action::Move(Direction::Left) | Action::Text(TextEdit::Previous) => {
                self.lines.next_speaker(Side::Left)
            }
            Action::Move(Direction::Right) | Action::Secondary => {
                self.lines.next_speaker(Side::Right)
            }
            Action::Move(_) => {
                self.lines.set_speaker(speaker_picker::in_other_row(self.lines.speaker()))
            }
            Action::Confirm | Action::Back => self.is_choosing_speaker = false,
            _ => return false,
        }
        true
    }

    fn press(&mut self, button: LineButton, index: usize) {
        match button {
            LineButton::Speaker => {
                self.lines.go_to(index, usize::MAX);
                self.is_choosing_speaker = true;
            }
            LineButton::Reorder(side) => self.lines.reorder(index, side),
            LineButton::Remove => self.lines.remove(index),
            LineButton::Add => self.lines.add(),
        }
        self.scroll_to_current();
    }

    fn area(&self, corner: Pixel) -> Rect {
        Rect::new(corner, Size::new(self.width, Self::HEIGHT))
    }

    /// Those that are shown, each with its line's index.
    fn rows(&self, corner: Pixel) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first = Rect::new(corner, Size::new(self.width, ROW_STEP));
        let rects = (0..).map(move |place| first.moved(0, place * ROW_STEP));
        (self.scroll..=self.lines.all().len()).take(ROWS).zip(rects)
    }

    fn buttons(&self, index: usize, row: Rect, words: &Words) -> Vec<ButtonRow<LineButton>> {
        let wide = |label, button| {
            ButtonRow::new([(Text::plain(label), button)])
                .at_least(SPEAKER_WIDTH)
                .aligned(row, Align::Left)
        };
        let Some(line) = self.lines.all().get(index) else {
            return vec![wide(&words.typing_add_line, LineButton::Add)];
        };
        let own = [
            ("↑", LineButton::Reorder(Side::Left)),
            ("↓", LineButton::Reorder(Side::Right)),
            ("✕", LineButton::Remove),
        ];
        let own = ButtonRow::new(own.map(|(label, button)| (Text::plain(label), button)));
        let after_field = Rect { left: row.right - BUTTONS_WIDTH + GAP, ..row };
        vec![
            wide(words.speaker(line.speaker), LineButton::Speaker),
            own.aligned(after_field, Align::Left),
        ]
    }

    fn most_scroll(&self) -> usize {
        (self.lines.all().len() + 1).saturating_sub(ROWS)
    }

    /// With the row after it.
    fn scroll_to_current(&mut self) {
        let current = self.lines.current();
        self.scroll =
            self.scroll.clamp((current + 2).saturating_sub(ROWS), current).min(self.most_scroll());
    }
}

fn field_corner(row_corner: Pixel) -> Pixel {
    row_corner.offset(SPEAKER_WIDTH + GAP, 0)
}
