//! A question with a text field, Done and Cancel. A screen that holds one is in [`Mode::Type`].

mod footer;

pub use self::footer::{Closing, FINISH, Footer, length_warning};
use super::*;
use crate::ui::theme::Backing;

pub struct Prompt {
    question: String,
    note: Option<Text>,
    pub field: TextField,
    original: Option<String>,
    footer: Footer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Without the space round it, and `None` if it is blank.
    Done(Option<String>),
    Cancelled,
}

impl Prompt {
    pub fn new(question: &str, field: TextField) -> Self {
        let footer = Footer::new(if field.has_line_breaks() { FINISH } else { Action::Confirm });
        Self { question: question.to_owned(), note: None, original: field.value(), field, footer }
    }

    /// A line or two between the question and the field.
    pub fn with_note(self, note: Text) -> Self {
        Self { note: Some(note.wrapped(self.field.size().width).cut_to(2)), ..self }
    }

    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<Answer> {
        let area = self.dialog().content();
        let action = self.footer.translate(action, area, context);
        if self.field.handle_at(action, area.corner(), &mut context.clipboard) {
            return None;
        }
        let has_much_to_lose = self.field.has_line_breaks() && self.field.value() != self.original;
        Some(match self.footer.closing(action, has_much_to_lose, context)? {
            Closing::Done => Answer::Done(self.field.value()),
            Closing::Cancel => Answer::Cancelled,
        })
    }

    pub fn layer(&self, context: &Context) -> Layer {
        let dialog = self.dialog();
        let (mut layer, area) = (dialog.layer(Cursor::default(), context.clock), dialog.content());
        self.field.draw(&mut layer, area.corner(), Backing::Paper, self.footer.focus(context));
        let count = length_warning(self.field.length(), self.field.limit());
        self.footer.draw(&mut layer, area, count, context);
        layer
    }

    fn dialog(&self) -> Dialog<()> {
        let Size { width, height } = self.field.size();
        let size = Size::new(width.max(Footer::SIZE.width), height + Footer::SIZE.height);
        Dialog::holding(&self.question, self.note.clone(), size)
    }
}
