//! The editor's keys, on one page.

use super::buttons::command_words;
use crate::editor;
use crate::screens::shared::*;
use crate::ui::panel;

const PAGE: Rect = Rect { left: 16, top: 6, right: CANVAS.width - 16, bottom: 333 };
const ROW_HEIGHT: i32 = 18;
const COLUMN_WIDTH: i32 = 148;

pub fn layer(context: &Context) -> Layer {
    let words = context.words();
    use Command::*;
    let tools = editor::Tool::ALL.map(Tool).into_iter().chain([NextBrush(Side::Right)]);
    let flips = [editor::Flip::Sideways, editor::Flip::UpsideDown].map(Flip);
    let scenery = [Foreground, Reorder(Side::Left), Reorder(Side::Right), Reroll];
    let columns = [
        Vec::from_iter(tools.chain([Level, Menu])),
        [&[Undo, Redo, Cut, Copy, Paste, SelectAll, Delete][..], &flips].concat(),
        [editor::PalettePage::ALL.map(Page), scenery].concat(),
        vec![
            Test,
            TestHere,
            Solution,
            ToggleMarks,
            ZoomIn,
            ZoomOut,
            ZoomToFit,
            Save,
            SaveAs,
            New,
            Open,
        ],
    ];
    let mut layer = Layer::new(PAGE);
    panel(&mut layer, PAGE);
    for (column, commands) in (0..).zip(columns) {
        for (row, command) in (1..).zip(commands) {
            let anchor = PAGE.corner().offset(12 + column * COLUMN_WIDTH, row * ROW_HEIGHT);
            let text = Text::with_caps(
                command.caps(context.prompts().layout),
                command_words(command, words)[0],
            );
            text.draw(&mut layer, anchor, Align::Left, Tone::Plain);
        }
    }
    let lines = [
        &words.help_mouse,
        &words.help_pages,
        &words.help_links,
        &words.help_shift,
        &words.help_typing,
        &words.help_legend,
    ];
    for (row, line) in (1..).zip(lines.into_iter().rev()) {
        let anchor = Pixel::new(PAGE.centre().x, PAGE.bottom - row * ROW_HEIGHT);
        Text::plain(line).draw(&mut layer, anchor, Align::Centre, Tone::Dim);
    }
    layer
}
