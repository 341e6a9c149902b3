//! The editor's buttons: what each says, and where it is.

use super::camera::VIEW;
use crate::editor::Tool;
use crate::input::Command;
use crate::level::Kind;
use crate::screens::shared::*;
use crate::ui::Glyph;

pub const TOP_BAR: Rect = Rect { bottom: VIEW.top, ..Rect::CANVAS };
pub const TIP_BAR: Rect = Rect { top: VIEW.bottom, bottom: VIEW.bottom + 19, ..Rect::CANVAS };
const PALETTE_ROWS: usize = 3;
const TOP_ROW: Rect = Rect { bottom: TOP_BAR.bottom - 1, ..TOP_BAR };
const PALETTE_ROW: Rect = Rect { top: TIP_BAR.bottom, bottom: TIP_BAR.bottom + 18, ..TIP_BAR };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorButton {
    Command(Command),
    Brush(Kind),
}

/// In the top bar, after the menu and the tools.
const TOP_COMMANDS: [Command; 6] =
    [Command::Undo, Command::Redo, Command::Level, Command::Save, Command::Test, Command::Help];

impl EditorButton {
    /// Its label, and what it does.
    pub fn words(self, words: &Words) -> [&str; 2] {
        let (buttons, tips, others) = (&words.buttons, &words.tips, &words.commands);
        let command = match self {
            Self::Brush(kind) => return words.kind(kind),
            Self::Command(command) => command,
        };
        let label = match command {
            Command::Menu => return [&buttons.menu, &tips.menu],
            Command::Tool(Tool::Pencil) => return [&buttons.pencil, &tips.pencil],
            Command::Tool(Tool::Rectangle) => return [&buttons.rectangle, &tips.rectangle],
            Command::Tool(Tool::Fill) => return [&buttons.fill, &tips.fill],
            Command::Tool(Tool::Eraser) => return [&buttons.eraser, &tips.eraser],
            Command::Tool(Tool::Picker) => return [&buttons.picker, &tips.picker],
            Command::Tool(Tool::Select) => return [&buttons.select, &tips.select],
            Command::Tool(Tool::Adjust) => return [&buttons.adjust, &tips.adjust],
            Command::Level => return [&buttons.level, &tips.level],
            Command::Test => return [&buttons.test, &tips.test],
            Command::Undo => &buttons.undo,
            Command::Redo => &buttons.redo,
            Command::Save => &buttons.save,
            Command::Help => &buttons.help,
            Command::NextBrush(_) => &others.brush,
            Command::Cut => &others.cut,
            Command::Copy => &others.copy,
            Command::Paste => &others.paste,
            Command::SelectAll => &others.select_all,
            Command::Delete => &others.delete,
            Command::SaveAs => &others.save_as,
            Command::New => &others.new,
            Command::Open => &others.open,
            Command::TestHere => &others.test_here,
            Command::Solution => &others.solution,
            Command::ToggleMarks => &others.marks,
            Command::ZoomIn => &others.zoom_in,
            Command::ZoomOut => &others.zoom_out,
            Command::ZoomToFit => &others.fit,
        };
        [label, label]
    }
}

pub fn with_caps(command: Command, text: &str) -> Text {
    Text::plain(text)
        .after(command.caps().into_iter().map(Glyph::KeyCap).chain([Glyph::Character(' ')]))
}

/// Columns as wide as their labels need, sharing the spare room. `row` is the first row.
fn lay_out(columns: &[&[EditorButton]], row: Rect, words: &Words) -> Vec<(EditorButton, Rect)> {
    let label = |button: &EditorButton| Text::plain(button.words(words)[0]).size().width;
    let widths =
        Vec::from_iter(columns.iter().map(|column| column.iter().map(label).max().unwrap_or(0)));
    let spare = (CANVAS.width - widths.iter().sum::<i32>()) / columns.len() as i32;
    let (mut left, mut placed) = (0, Vec::new());
    for (column, width) in columns.iter().zip(widths) {
        let size = Size::new(width + spare, row.size().height);
        let rect = |index| Rect::new(Pixel::new(left, row.top + index * size.height), size);
        placed.extend(column.iter().copied().zip((0..).map(rect)));
        left += width + spare;
    }
    placed
}

pub fn buttons(words: &Words) -> Vec<(EditorButton, Rect)> {
    let top = [Command::Menu].into_iter().chain(Tool::ALL.map(Command::Tool)).chain(TOP_COMMANDS);
    let top = Vec::from_iter(top.map(EditorButton::Command));
    let palette = Vec::from_iter(Kind::all().map(EditorButton::Brush));
    let mut buttons = lay_out(&Vec::from_iter(top.chunks(1)), TOP_ROW, words);
    buttons.extend(lay_out(&Vec::from_iter(palette.chunks(PALETTE_ROWS)), PALETTE_ROW, words));
    buttons
}
