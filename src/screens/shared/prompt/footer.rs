//! The last row of a dialog that is typed in: a note, and Done and Cancel.

use crate::input::TextEdit;
use crate::screens::shared::*;
use crate::ui::theme::Backing;
use crate::ui::{BUTTON_HEIGHT, ButtonRow, FieldFocus};

/// Done, whatever Enter does.
pub const FINISH: Action = Action::Text(TextEdit::Finish);
/// In pixels.
const GAP: i32 = 6;

/// Each `area` is the dialog's whole content, which it is at the bottom of.
pub struct Footer {
    /// The key that is shown for Done.
    done: Action,
    pub pointer: Pixel,
    /// When a key or a button was last pressed.
    touched: Ticks,
    /// The last press was Cancel, and was answered with a warning.
    has_warned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Done,
    Cancel,
}

impl Footer {
    /// The least that it needs, with the gap above it.
    pub const SIZE: Size = Size::new(220, GAP + BUTTON_HEIGHT);

    pub fn new(done: Action) -> Self {
        Self { done, pointer: Pixel::default(), touched: Ticks::ZERO, has_warned: false }
    }

    /// Give it every action first. A click on a button becomes that button's key.
    pub fn translate(&mut self, action: Action, area: Rect, context: &Context) -> Action {
        let action = match action {
            Action::Point(pixel) => {
                self.pointer = pixel;
                return action;
            }
            Action::Release | Action::FocusLost | Action::Text(TextEdit::SelectWord(_)) => {
                return action;
            }
            // Esc comes as a character too.
            Action::Type(typed) if typed.is_control() => return action,
            // A pad has no Ctrl, and no way to type another line.
            Action::Confirm if context.active_device.device == Device::Pad => FINISH,
            Action::Click(pixel) => self.buttons(area, context).at(pixel).unwrap_or(action),
            _ => action,
        };
        self.has_warned &= action == Action::Back;
        self.touched = context.clock;
        action
    }

    /// For an action that nothing else has taken. With much to lose, Cancel must be given twice.
    pub fn closing(
        &mut self,
        action: Action,
        has_much_to_lose: bool,
        context: &mut Context,
    ) -> Option<Closing> {
        let (chime, closing) = match action {
            Action::Confirm | FINISH => (Chime::Confirm, Some(Closing::Done)),
            Action::Back if has_much_to_lose && !self.has_warned => (Chime::Refuse, None),
            Action::Back => return Some(Closing::Cancel),
            _ => return None,
        };
        self.has_warned = closing.is_none();
        context.sound.chime(chime);
        closing
    }

    /// For the field that the keys go to.
    pub fn focus(&self, context: &Context) -> FieldFocus {
        FieldFocus::since(self.touched, context.clock)
    }

    pub fn draw(&self, layer: &mut Layer, area: Rect, note: Option<Text>, context: &Context) {
        let buttons = self.buttons(area, context);
        buttons.draw(layer, self.pointer);
        let warning = || Text::plain(&context.words().typing_cancel_again).toned(Tone::Danger);
        if let Some(note) = self.has_warned.then(warning).or(note) {
            let anchor = Pixel::new(area.left, area.bottom - BUTTON_HEIGHT / 2);
            let note = note.fitted(buttons.corner.x - area.left - GAP);
            note.draw(layer, anchor, Align::Left, Tone::Dim.on(Backing::Paper));
        }
    }

    fn buttons(&self, area: Rect, context: &Context) -> ButtonRow<Action> {
        let label = |action, label| Text::with_caps(context.prompts().while_typing(action), label);
        let words = context.words();
        let buttons = ButtonRow::new([
            (label(self.done, &words.editor_done), FINISH),
            (label(Action::Back, &words.editor_cancel), Action::Back),
        ]);
        buttons.aligned(Rect { top: area.bottom - BUTTON_HEIGHT, ..area }, Align::Right)
    }
}

/// Such as "950 / 1000", once the text is within a tenth of its limit.
pub fn length_warning(length: usize, limit: usize) -> Option<Text> {
    let tone = if length < limit { Tone::Dim } else { Tone::Danger };
    (length >= limit - limit / 10).then(|| Text::plain(&format!("{length} / {limit}")).toned(tone))
}
