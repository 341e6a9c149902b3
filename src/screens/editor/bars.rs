//! The buttons along the top, and the palette along the bottom.

use super::EditorScreen;
use super::buttons::EditorButton::{self, Brush};
use super::buttons::buttons;
use super::layout::Layout;
use crate::editor::Tool;

use crate::scene::editor_view::icon;
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// The buttons that have a dividing line before them.
const GROUP_STARTS: [Command; 3] = [Command::Tool(Tool::Pencil), Command::Undo, Command::Level];

impl EditorScreen {
    pub(super) fn button_at(&self, pixel: Pixel, context: &Context) -> Option<EditorButton> {
        let mut buttons = buttons(self.layout, context.words());
        buttons.extend(self.zoom_buttons());
        if !self.analysis.route.is_empty() {
            let verdict = self.verdict_labels(context).first().map(|label| label.area);
            buttons.extend(verdict.map(|area| (EditorButton::Command(Command::Solution), area)));
        }
        Some(buttons.into_iter().find(|(_, rect)| rect.contains(pixel))?.0)
    }

    pub(super) fn is_pointing_at_the_level(&self, context: &Context) -> bool {
        let is_on_the_inspector =
            self.inspector(context).is_some_and(|it| it.rect.contains(self.pointer));
        self.panel.is_none()
            && self.layout.view.contains(self.pointer)
            && !is_on_the_inspector
            && !self.is_on_the_navigator(context)
    }

    pub(super) fn is_on_an_edge(&self) -> bool {
        let cell = self.camera.cell_at(self.pointer);
        !self.tools.edges_at(cell, self.camera.edge_reach()).is_empty()
            && self.tools.handle_at(cell).is_none()
    }

    pub(super) fn bars(&self, context: &Context) -> Vec<Layer> {
        let Layout { top_bar, tip_bar, .. } = self.layout;
        let [mut top, mut tips, mut palette] =
            [top_bar, tip_bar, self.layout.palette].map(|area| {
                let mut layer = Layer::new(area);
                layer.fill(area, theme::INK);
                layer
            });
        top.fill(Rect { top: top_bar.bottom - 1, ..top_bar }, theme::BORDER);
        tips.fill(Rect { bottom: tip_bar.top + 1, ..tip_bar }, theme::BORDER);
        let (words, mut front) = (context.words(), Vec::new());
        for (button, rect) in buttons(self.layout, words) {
            let layer = if rect.top == 0 { &mut top } else { &mut palette };
            let (tone, is_lit) = self.style_of(button);
            if is_lit || rect.contains(self.pointer) && self.panel.is_none() {
                layer.fill(rect, theme::BORDER.faded(if is_lit { 0.45 } else { 0.2 }));
            }
            let label = Text::plain(&button.words(words)[0]);
            if let Brush(kind) = button {
                let place = self.tools.document.level().info.place;
                front.push(icon(kind, place, rect.corner().offset(2, 0)));
                let beside_icon = Pixel::new(rect.left + TILE_PIXELS + 5, rect.centre().y);
                label.draw(layer, beside_icon, Align::Left, tone);
            } else {
                label.draw(layer, rect.centre().offset(0, 1), Align::Centre, tone);
            }
            if let EditorButton::Command(command) = button
                && GROUP_STARTS.contains(&command)
            {
                top.fill(Rect { right: rect.left + 1, top: 4, bottom: 16, ..rect }, theme::BORDER);
            }
        }
        if self.panel.is_none() {
            self.draw_tip(&mut tips, context);
            front.extend(self.verdict_labels(context));
            front.push(self.name_label(context));
        }
        [top, tips, palette].into_iter().chain(front).collect()
    }

    /// Its tone, and whether it is the one in use.
    fn style_of(&self, button: EditorButton) -> (Tone, bool) {
        let (tools, document) = (&self.tools, &self.tools.document);
        let paints = matches!(tools.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill);
        let is_in_use = button == EditorButton::Command(Command::Tool(tools.tool))
            || paints && button == Brush(tools.brush.kind);
        let tone = match button {
            _ if is_in_use => Tone::Accent,
            EditorButton::Command(Command::Undo) if !document.history().can_undo() => {
                Tone::Disabled
            }
            EditorButton::Command(Command::Redo) if !document.history().can_redo() => {
                Tone::Disabled
            }
            EditorButton::Command(Command::Test) => Tone::Good,
            _ => Tone::Plain,
        };
        (tone, is_in_use)
    }
}
