//! A question with a text field, Done and Cancel. A screen that holds one is in [`Mode::Type`].

use super::*;
use crate::input::TextEdit;
use crate::ui::theme::Backing;
use crate::ui::{ButtonRow, Focus, TextField};

/// In pixels.
const GAP: i32 = 6;

pub struct Prompt {
    question: String,
    note: Option<Text>,
    pub field: TextField,
    pointer: Pixel,
    /// When the field last took an action.
    touched: Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Without the space round it, and `None` if it is blank.
    Done(Option<String>),
    Cancelled,
}

impl Prompt {
    pub fn new(question: &str, field: TextField) -> Self {
        let (pointer, touched) = (Pixel::default(), Ticks::ZERO);
        Self { question: question.to_owned(), note: None, field, pointer, touched }
    }

    /// A line or two between the question and the field.
    pub fn with_note(self, note: Text) -> Self {
        Self { note: Some(note.wrapped(self.field.size().width).cut_to(2)), ..self }
    }

    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<Answer> {
        let (dialog, buttons) = self.layout(context);
        let action = match action {
            // A pad has no Ctrl, and no way to type the next line.
            Action::Confirm if context.active_device.device == Device::Pad => FINISH,
            Action::Click(pixel) => buttons.at(pixel).unwrap_or(action),
            Action::Point(pixel) => {
                self.pointer = pixel;
                action
            }
            _ => action,
        };
        if self.field.handle_at(action, dialog.content().corner(), &mut context.clipboard) {
            self.touched = context.clock;
            return None;
        }
        match action {
            Action::Confirm | FINISH => {
                context.sound.chime(Chime::Confirm);
                Some(Answer::Done(self.field.value()))
            }
            Action::Back => Some(Answer::Cancelled),
            _ => None,
        }
    }

    pub fn layer(&self, context: &Context) -> Layer {
        let (dialog, buttons) = self.layout(context);
        let (mut layer, area) = (dialog.layer(Cursor::default(), context.clock), dialog.content());
        let focus = Focus::Here(Ticks(context.clock.0.saturating_sub(self.touched.0)));
        self.field.draw(&mut layer, area.corner(), Backing::Paper, focus);
        buttons.draw(&mut layer, self.pointer);
        if let Some(count) = length_warning(self.field.length(), self.field.limit()) {
            let anchor = Pixel::new(area.left, area.bottom - ButtonRow::<Action>::HEIGHT / 2);
            count.draw(&mut layer, anchor, Align::Left, Tone::Dim.on(Backing::Paper));
        }
        layer
    }

    fn layout(&self, context: &Context) -> (Dialog<()>, ButtonRow<Action>) {
        let done = if self.field.has_line_breaks() { FINISH } else { Action::Confirm };
        let (buttons, field) = (done_and_cancel(done, context), self.field.size());
        let height = field.height + GAP + ButtonRow::<Action>::HEIGHT;
        let size = Size::new(field.width.max(buttons.width()), height);
        let dialog = Dialog::holding(&self.question, self.note.clone(), size);
        let below = Rect { top: dialog.content().top + field.height + GAP, ..dialog.content() };
        (dialog, buttons.aligned(below, Align::Right))
    }
}

/// Done, whatever Enter does.
pub const FINISH: Action = Action::Text(TextEdit::Finish);

/// Each acts as its key. `done` is the one that is shown for that.
pub fn done_and_cancel(done: Action, context: &Context) -> ButtonRow<Action> {
    let label = |action, label| Text::with_caps(context.prompts().while_typing(action), label);
    let words = context.words();
    ButtonRow::new([
        (label(done, &words.editor_done), FINISH),
        (label(Action::Back, &words.editor_cancel), Action::Back),
    ])
}

/// Such as "950 / 1000", once the text is within a tenth of its limit.
pub fn length_warning(length: usize, limit: usize) -> Option<Text> {
    let tone = if length < limit { Tone::Dim } else { Tone::Danger };
    (length >= limit - limit / 10).then(|| Text::plain(&format!("{length} / {limit}")).toned(tone))
}
