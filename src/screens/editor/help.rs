//! The editor's keys, on one page.

use super::buttons::command_words;
use crate::editor;
use crate::screens::shared::*;
use crate::ui::panel;

const PAGE: Rect = Rect { left: 16, top: 30, right: CANVAS.width - 16, bottom: 286 };
const ROW_HEIGHT: i32 = 20;
const COLUMN_WIDTH: i32 = 148;

pub fn layer(context: &Context) -> Layer {
    let words = context.words();
    use Command::*;
    let tools =
        Vec::from_iter(editor::Tool::ALL.map(Tool).into_iter().chain([NextBrush(Side::Right)]));
    let columns: [&[Command]; 4] = [
        &tools,
        &[Undo, Redo, Cut, Copy, Paste, SelectAll, Delete],
        &[Test, TestHere, Solution, ToggleMarks, ZoomIn, ZoomOut, ZoomToFit],
        &[Level, Save, SaveAs, New, Open, Menu],
    ];
    let mut layer = Layer::new(PAGE);
    panel(&mut layer, PAGE);
    for (column, commands) in (0..).zip(columns) {
        for (row, &command) in (1..).zip(commands) {
            let anchor = PAGE.corner().offset(12 + column * COLUMN_WIDTH, row * ROW_HEIGHT);
            let text = Text::with_caps(
                command.caps(context.prompts().layout),
                command_words(command, words)[0],
            );
            text.draw(&mut layer, anchor, Align::Left, Tone::Plain);
        }
    }
    for (row, line) in [(3, &words.help_mouse), (2, &words.help_links), (1, &words.help_legend)] {
        let anchor = Pixel::new(PAGE.centre().x, PAGE.bottom - row * ROW_HEIGHT);
        Text::plain(line).draw(&mut layer, anchor, Align::Centre, Tone::Dim);
    }
    layer
}
