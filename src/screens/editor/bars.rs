//! The buttons along the top, and the tip and the palette along the bottom.

use super::EditorScreen;
use super::buttons::{EditorButton, TIP_BAR, TOP_BAR, buttons, with_caps};
use super::camera::VIEW;
use crate::editor::{Region, Tool};
use crate::input::Command;
use crate::level::Kind;
use crate::scene::Colour;
use crate::scene::blueprint::icon;
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

impl EditorScreen {
    pub(super) fn button_at(&self, pixel: Pixel, context: &Context) -> Option<EditorButton> {
        let verdict = self
            .verdict_labels(context)
            .into_iter()
            .take(1)
            .filter(|_| !self.inspection.route.is_empty());
        let solution = verdict.map(|label| (EditorButton::Command(Command::Solution), label.area));
        buttons(context.words())
            .into_iter()
            .chain(solution)
            .find(|(_, rect)| rect.contains(pixel))
            .map(|found| found.0)
    }

    pub(super) fn is_pointing_at_the_level(&self, context: &Context) -> bool {
        let is_on_the_inspector =
            self.inspector(context).is_some_and(|dialog| dialog.rect().contains(self.pointer));
        self.panel.is_none() && VIEW.contains(self.pointer) && !is_on_the_inspector
    }

    pub(super) fn bars(&self, context: &Context) -> Vec<Layer> {
        let [mut top, mut tips, mut palette] =
            [TOP_BAR, TIP_BAR, Rect { top: TIP_BAR.bottom, ..Rect::CANVAS }].map(|area| {
                let mut layer = Layer::new(area);
                layer.fill(area, theme::NIGHT);
                layer
            });
        top.fill(Rect { top: TOP_BAR.bottom - 1, ..TOP_BAR }, theme::BORDER);
        tips.fill(Rect { bottom: TIP_BAR.top + 1, ..TIP_BAR }, theme::BORDER);
        let (words, mut icons) = (context.words(), Vec::new());
        let buttons = buttons(words);
        for &(button, rect) in &buttons {
            let layer = if rect.top == 0 { &mut top } else { &mut palette };
            let (colour, is_lit) = self.style_of(button);
            if is_lit || rect.contains(self.pointer) && self.panel.is_none() {
                layer.fill(rect, theme::BORDER.faded(if is_lit { 0.45 } else { 0.2 }));
            }
            let label = Text::plain(button.words(words)[0]);
            match button {
                EditorButton::Command(_) => {
                    label.draw(layer, rect.centre().offset(0, 1), Align::Centre, colour)
                }
                EditorButton::Brush(kind) => {
                    icons.push(icon(
                        kind,
                        self.bench.document.level().info.place,
                        rect.corner().offset(2, 1),
                    ));
                    label.draw(
                        layer,
                        Pixel::new(rect.left + TILE_PIXELS + 5, rect.centre().y),
                        Align::Left,
                        colour,
                    );
                }
            }
        }
        for &(_, rule) in buttons.iter().filter(|(button, _)| starts_a_group(*button)) {
            top.fill(Rect { right: rule.left + 1, top: 4, bottom: 16, ..rule }, theme::BORDER);
        }
        if self.panel.is_none() {
            self.draw_tip(&mut tips, context);
        }
        let labels = self.verdict_labels(context).into_iter().chain([self.name_label(context)]);
        [top, tips, palette]
            .into_iter()
            .chain(icons)
            .chain(labels.filter(|_| self.panel.is_none()))
            .collect()
    }

    /// Its colour, and whether it is the one in use.
    fn style_of(&self, button: EditorButton) -> (Colour, bool) {
        let (bench, document) = (&self.bench, &self.bench.document);
        let paints = matches!(bench.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill);
        match button {
            EditorButton::Brush(kind) if paints && kind == bench.brush.kind => {
                (theme::ACCENT, true)
            }
            EditorButton::Command(Command::Tool(tool)) if tool == bench.tool => {
                (theme::ACCENT, true)
            }
            EditorButton::Command(Command::Undo) if !document.can_undo() => (theme::BORDER, false),
            EditorButton::Command(Command::Redo) if !document.can_redo() => (theme::BORDER, false),
            EditorButton::Command(Command::Test) => (theme::GOOD, false),
            _ => (theme::TEXT, false),
        }
    }

    fn draw_tip(&self, layer: &mut Layer, context: &Context) {
        let (words, bench, cell) =
            (context.words(), &self.bench, self.camera.cell_at(self.pointer));
        let in_use = match bench.tool {
            Tool::Pencil if bench.brush.kind != Kind::Brick => {
                EditorButton::Brush(bench.brush.kind)
            }
            tool => EditorButton::Command(Command::Tool(tool)),
        };
        let is_on_an_edge = VIEW.contains(self.pointer)
            && !bench.edges_at(cell, self.camera.edge_reach()).is_empty();
        let tip = match self.button_at(self.pointer, context) {
            Some(button @ EditorButton::Command(command)) => {
                with_caps(command, button.words(words)[1])
            }
            None if bench.is_pasting() => Text::plain(&words.tips.pasting),
            None if is_on_an_edge => Text::plain(&words.tips.resize),
            button => Text::plain(button.unwrap_or(in_use).words(words)[1]),
        };
        let y = TIP_BAR.centre().y + 1;
        tip.draw(layer, Pixel::new(4, y), Align::Left, theme::DIM);
        let figures = match bench.new_frame().or(bench.selection).map(Region::size) {
            Some(size) => format!("{} x {}", size.column, size.row),
            None => String::from_iter(
                Region::of(bench.document.level()).contains(cell).then(|| cell.to_string()),
            ),
        };
        Text::plain(&figures).draw(
            layer,
            Pixel::new(CANVAS.width - 4, y),
            Align::Right,
            theme::DIM,
        );
    }
}

fn starts_a_group(button: EditorButton) -> bool {
    matches!(
        button,
        EditorButton::Command(Command::Tool(Tool::Pencil) | Command::Undo | Command::Level)
    )
}
