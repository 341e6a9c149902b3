//! The editor's buttons: what each says, and where it is.

use itertools::Itertools;

use super::layout::Layout;
use crate::editor::Tool;
use crate::screens::shared::*;

const PALETTE_ROWS: usize = 4;
/// By their symbols, a column at a time, so that like things are together.
const PALETTE_ORDER: &str =
    concat!(".,#=", "%~^O", "U>V<", "PEC*", "LKHW", "DYMR", "S_GB", "!NXF", "TQ");
/// In pixels.
const PALETTE_ROW_HEIGHT: i32 = 17;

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
    pub fn words(self, words: &Words) -> [String; 2] {
        match self {
            Self::Brush(kind) => words.kind(kind),
            Self::Command(command) => command_words(command, words).map(str::to_owned),
        }
    }
}

/// A command's label, and what it does.
pub fn command_words(command: Command, words: &Words) -> [&str; 2] {
    use Tool::*;
    let label = match command {
        Command::Menu => return [&words.button_menu, &words.button_menu_help],
        Command::Tool(Pencil) => return [&words.button_pencil, &words.button_pencil_help],
        Command::Tool(Rectangle) => {
            return [&words.button_rectangle, &words.button_rectangle_help];
        }
        Command::Tool(Fill) => return [&words.button_fill, &words.button_fill_help],
        Command::Tool(Eraser) => return [&words.button_eraser, &words.button_eraser_help],
        Command::Tool(Picker) => return [&words.button_picker, &words.button_picker_help],
        Command::Tool(Select) => return [&words.button_select, &words.button_select_help],
        Command::Tool(Adjust) => return [&words.button_adjust, &words.button_adjust_help],
        Command::Level => return [&words.button_level, &words.button_level_help],
        Command::Test => return [&words.button_test, &words.button_test_help],
        Command::Undo => &words.button_undo,
        Command::Redo => &words.button_redo,
        Command::Save => &words.button_save,
        Command::Help => &words.button_help,
        Command::NextBrush(_) => &words.command_brush,
        Command::Cut => &words.command_cut,
        Command::Copy => &words.command_copy,
        Command::Paste => &words.command_paste,
        Command::SelectAll => &words.command_select_all,
        Command::Delete => &words.command_delete,
        Command::SaveAs => &words.command_save_as,
        Command::New => &words.command_new,
        Command::Open => &words.command_open,
        Command::TestHere => &words.command_test_here,
        Command::Solution => &words.command_solution,
        Command::ToggleMarks => &words.command_marks,
        Command::ZoomIn => &words.command_zoom_in,
        Command::ZoomOut => &words.command_zoom_out,
        Command::ZoomToFit => &words.command_fit,
    };
    [label, label]
}

/// Columns as wide as their labels need, sharing the spare room. `row` is the first row.
fn lay_out(columns: &[&[EditorButton]], row: Rect, words: &Words) -> Vec<(EditorButton, Rect)> {
    let label = |button: &EditorButton| Text::plain(&button.words(words)[0]).size().width;
    let widest = |column: &&[EditorButton]| column.iter().map(label).max().unwrap_or(0);
    let widths = Vec::from_iter(columns.iter().map(widest));
    let spare = (row.size().width - widths.iter().sum::<i32>()) / columns.len() as i32;
    let (mut left, mut placed) = (row.left, Vec::new());
    for (column, width) in columns.iter().zip(widths) {
        let size = Size::new(width + spare, row.size().height);
        let rect = |index| Rect::new(Pixel::new(left, row.top + index * size.height), size);
        placed.extend(column.iter().copied().zip((0..).map(rect)));
        left += width + spare;
    }
    placed
}

/// Every kind, with any that the order does not name at the end.
pub fn palette() -> Vec<Kind> {
    let place = |kind: &Kind| PALETTE_ORDER.find(kind.symbol()).unwrap_or(usize::MAX);
    Kind::all().sorted_by_key(place).collect()
}

pub fn buttons(layout: Layout, words: &Words) -> Vec<(EditorButton, Rect)> {
    let top_row = Rect { bottom: layout.top_bar.bottom - 1, ..layout.top_bar };
    let first_row =
        Rect { bottom: layout.palette.top + PALETTE_ROW_HEIGHT, ..layout.palette }.moved(0, 1);
    let top = [Command::Menu].into_iter().chain(Tool::ALL.map(Command::Tool)).chain(TOP_COMMANDS);
    let top = Vec::from_iter(top.map(EditorButton::Command));
    let palette = Vec::from_iter(palette().into_iter().map(EditorButton::Brush));
    let mut buttons = lay_out(&Vec::from_iter(top.chunks(1)), top_row, words);
    buttons.extend(lay_out(&Vec::from_iter(palette.chunks(PALETTE_ROWS)), first_row, words));
    buttons
}
