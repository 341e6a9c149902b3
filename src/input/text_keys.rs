//! What a press means while text is being typed, by the customs of each system.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::action::Action;
use super::shortcuts::Command;
use crate::level::Direction;
use crate::sim::{Pixel, Side};

/// How far the caret goes. To the left is toward the start of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Character,
    Word,
    /// To the end of the row that it is shown in.
    RowEnd,
    Row,
    Page,
    TextEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Move(Stride, Side),
    Select(Stride, Side),
    Delete(Stride, Side),
    /// Follows the second click of a double-click.
    SelectWord(Pixel),
    /// Shift+Enter, for where Enter alone would finish.
    NewLine,
    /// Ctrl+Enter, for where Enter alone would begin a line.
    Finish,
    /// Alt with Up or Down: moves the line among the others.
    Reorder(Side),
    /// Shift+Tab.
    Previous,
}

/// Which modifiers make an arrow key go further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Customs {
    Mac,
    Pc,
}

impl Customs {
    pub const NATIVE: Self = if cfg!(target_os = "macos") { Self::Mac } else { Self::Pc };
}

/// `command` is what the press would be in the editor.
pub fn action(
    key: KeyCode,
    modifiers: KeyMods,
    command: Option<Command>,
    customs: Customs,
) -> Option<Action> {
    use Command::{Copy, Cut, Paste, Redo, Save, SelectAll, Undo};
    let KeyMods { shift, ctrl, alt, logo } = modifiers;
    let (by_word, to_end) = if customs == Customs::Mac { (alt, logo) } else { (ctrl, false) };
    let (across, down) = match (to_end, by_word) {
        (true, _) => (Stride::RowEnd, Stride::TextEnd),
        (_, true) => (Stride::Word, Stride::Row),
        _ => (Stride::Character, Stride::Row),
    };
    let end = if ctrl || logo { Stride::TextEnd } else { Stride::RowEnd };
    let go = |stride, side| match (shift, stride, side) {
        (true, ..) => Action::Text(TextEdit::Select(stride, side)),
        // As a pad's arrows are, so that whatever holds the field can use those that it does not.
        (_, Stride::Character, Side::Left) => Action::Move(Direction::Left),
        (_, Stride::Character, Side::Right) => Action::Move(Direction::Right),
        (_, Stride::Row, Side::Left) => Action::Move(Direction::Up),
        (_, Stride::Row, Side::Right) => Action::Move(Direction::Down),
        _ => Action::Text(TextEdit::Move(stride, side)),
    };
    Some(match key {
        KeyCode::Up if alt => Action::Text(TextEdit::Reorder(Side::Left)),
        KeyCode::Down if alt => Action::Text(TextEdit::Reorder(Side::Right)),
        KeyCode::Left => go(across, Side::Left),
        KeyCode::Right => go(across, Side::Right),
        KeyCode::Up => go(down, Side::Left),
        KeyCode::Down => go(down, Side::Right),
        KeyCode::Home => go(end, Side::Left),
        KeyCode::End => go(end, Side::Right),
        KeyCode::PageUp => go(Stride::Page, Side::Left),
        KeyCode::PageDown => go(Stride::Page, Side::Right),
        KeyCode::Backspace if across == Stride::Character => Action::Backspace,
        KeyCode::Backspace => Action::Text(TextEdit::Delete(across, Side::Left)),
        KeyCode::Delete if shift => Action::Command(Cut),
        KeyCode::Delete => Action::Text(TextEdit::Delete(across, Side::Right)),
        KeyCode::Insert if shift => Action::Command(Paste),
        KeyCode::Insert if ctrl => Action::Command(Copy),
        KeyCode::Enter | KeyCode::KpEnter if ctrl || logo => Action::Text(TextEdit::Finish),
        KeyCode::Enter | KeyCode::KpEnter if shift => Action::Text(TextEdit::NewLine),
        KeyCode::Enter | KeyCode::KpEnter => Action::Confirm,
        KeyCode::Tab if shift => Action::Text(TextEdit::Previous),
        KeyCode::Tab if !alt => Action::Secondary,
        // Ctrl with Alt is how Windows reports AltGr, which types a letter.
        _ if alt => return None,
        _ => Action::Command(
            command
                .filter(|it| matches!(it, Cut | Copy | Paste | SelectAll | Undo | Redo | Save))?,
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: KeyMods = KeyMods { ctrl: true, shift: false, alt: false, logo: false };

    #[test]
    fn each_system_has_its_own_keys_for_words_and_ends() {
        let none = KeyMods::default();
        let left = |modifiers, customs| action(KeyCode::Left, modifiers, None, customs).unwrap();
        let moved = |stride| Action::Text(TextEdit::Move(stride, Side::Left));
        assert_eq!(left(none, Customs::Pc), Action::Move(Direction::Left));
        assert_eq!(left(CTRL, Customs::Pc), moved(Stride::Word));
        assert_eq!(left(KeyMods { alt: true, ..none }, Customs::Mac), moved(Stride::Word));
        assert_eq!(left(KeyMods { logo: true, ..none }, Customs::Mac), moved(Stride::RowEnd));
        let selected = Action::Text(TextEdit::Select(Stride::Word, Side::Left));
        assert_eq!(left(KeyMods { shift: true, ..CTRL }, Customs::Pc), selected);
    }

    #[test]
    fn a_letter_typed_with_alt_gr_is_no_shortcut() {
        let press =
            |modifiers| action(KeyCode::A, modifiers, Some(Command::SelectAll), Customs::Pc);
        assert_eq!(press(CTRL), Some(Action::Command(Command::SelectAll)));
        assert_eq!(press(KeyMods { alt: true, ..CTRL }), None);
    }
}
