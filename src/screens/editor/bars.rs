//! Draws the buttons along the top, the palette along the bottom, and those over the view.

use super::buttons::{EditorButton, PlacedButton, ROW_HEIGHT, top_buttons};
use super::layout::EditorLayout;
use super::{EditorScreen, gallery};
use crate::editor::{Overlay, Tool};
use crate::level::{Scatter, SceneryOption};
use crate::scene::Colour;
use crate::scene::editor_view::icon;
use crate::scene::scenery_kit::weather_of;
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// The buttons that have a dividing line before them.
const GROUP_STARTS: [Command; 3] = [Command::Tool(Tool::Pencil), Command::Undo, Command::Level];
/// Behind a picture of scenery, some of which is nearly black.
const PICTURE_BACKING: Colour = Colour::rgb(62, 74, 104);

impl EditorScreen {
    pub(super) fn button_at(&self, pixel: Pixel, context: &Context) -> Option<EditorButton> {
        let (words, view) = (context.words(), self.layout.view);
        let buttons = match pixel.y {
            y if y < view.top => top_buttons(self.layout, words),
            y if y >= view.bottom => self.palette_buttons(words).0,
            _ if self.open_kit().is_some() => self.gallery_buttons(words),
            _ => {
                let mut buttons = self.action_buttons(words);
                buttons.extend(self.zoom_buttons());
                if !self.analysis.route.is_empty() {
                    let verdict = self.verdict_labels(context).first().map(|label| label.area);
                    buttons.extend(
                        verdict.map(|area| (EditorButton::Command(Command::Solution), area)),
                    );
                }
                buttons
            }
        };
        Some(buttons.into_iter().find(|(_, rect)| rect.contains(pixel))?.0)
    }

    pub(super) fn is_pointing_at_the_level(&self, context: &Context) -> bool {
        let is_on_the_inspector =
            self.inspector(context).is_some_and(|it| it.rect.contains(self.pointer));
        self.panel.is_none()
            && self.layout.view.contains(self.pointer)
            && !is_on_the_inspector
            && self.open_kit().is_none()
            && !self.action_buttons(context.words()).iter().any(|it| it.1.contains(self.pointer))
            && !self.is_on_the_navigator(context)
    }

    pub(super) fn is_on_an_edge(&self) -> bool {
        let cell = self.camera.cell_at(self.pointer);
        !self.tools.edges_at(cell, self.camera.edge_reach()).is_empty()
            && self.tools.handle_at(cell).is_none()
            && self.tools.grip_at(cell, self.picture_under_pointer()).is_none()
    }

    pub(super) fn bars(&self, context: &Context) -> Vec<Layer> {
        let EditorLayout { top_bar, tip_bar, .. } = self.layout;
        let [mut top, mut tips, mut palette] =
            [top_bar, tip_bar, self.layout.palette].map(|area| {
                let mut layer = Layer::new(area);
                layer.fill(area, theme::INK);
                layer
            });
        top.fill(Rect { top: top_bar.bottom - 1, ..top_bar }, theme::BORDER);
        tips.fill(Rect { bottom: tip_bar.top + 1, ..tip_bar }, theme::BORDER);
        let (words, place) = (context.words(), self.tools.document.level().info.place);
        self.draw_buttons(&mut top, &top_buttons(self.layout, words), words);
        let (buttons, room) = self.palette_buttons(words);
        self.draw_buttons(&mut palette, &buttons, words);
        self.draw_page_note(&mut palette, room, words);
        let icons = buttons.iter().filter_map(|&(button, rect)| {
            let corner = rect.corner().offset(2, 0);
            match button {
                EditorButton::Brush(kind) => Some(icon(kind, place, corner)),
                EditorButton::NoWall => Some(struck_out(icon(Kind::Indoors, place, corner))),
                _ => None,
            }
        });
        let mut front = Vec::from_iter(icons.chain(gallery::thumbnails(&buttons)));
        if self.panel.is_none() {
            self.draw_tip(&mut tips, context);
        }
        if self.panel.is_none() && self.open_kit().is_none() {
            front.extend(self.verdict_labels(context));
            front.push(self.name_label(context));
        }
        [top, tips, palette].into_iter().chain(front).collect()
    }

    /// The kit of scenery that is open, or else the buttons beside what is chosen.
    pub(super) fn bars_over_the_view(&self, words: &Words) -> Vec<Layer> {
        let (buttons, area) = match self.open_kit() {
            Some(_) => (self.gallery_buttons(words), Some(self.layout.view)),
            None => {
                let buttons = self.action_buttons(words);
                let area = buttons.iter().map(|it| it.1.grown(1)).reduce(Rect::union);
                (buttons, area)
            }
        };
        let Some(area) = area else { return Vec::new() };
        let mut layer = Layer::new(area);
        layer.fill(area, theme::INK);
        if self.open_kit().is_none() {
            layer.outline(area, theme::BORDER);
        }
        self.draw_buttons(&mut layer, &buttons, words);
        [layer].into_iter().chain(gallery::thumbnails(&buttons)).collect()
    }

    fn draw_buttons(&self, layer: &mut Layer, buttons: &[PlacedButton], words: &Words) {
        for &(button, rect) in buttons {
            let is_lit = self.is_in_use(button);
            let is_pointed_at = rect.contains(self.pointer) && self.panel.is_none();
            if let EditorButton::Piece(_) = button {
                layer.fill(rect.grown(-1), PICTURE_BACKING);
                layer.outline(rect.grown(-1), if is_lit { theme::ACCENT } else { PICTURE_BACKING });
            }
            if is_lit || is_pointed_at && !button.is_heading() {
                layer.fill(rect, theme::BORDER.faded(if is_lit { 0.45 } else { 0.2 }));
            }
            let tone = if is_lit { Tone::Accent } else { self.tone_of(button) };
            let label = Text::plain(&button.words(words)[0]);
            if let EditorButton::Brush(_) | EditorButton::NoWall = button {
                let beside_icon = Pixel::new(rect.left + TILE_PIXELS + 4, rect.centre().y);
                label.draw(layer, beside_icon, Align::Left, tone);
            } else {
                // The top bar's rows are taller, and have a line under them.
                let drop = i32::from(rect.size().height > ROW_HEIGHT);
                label.draw(layer, rect.centre().offset(0, drop), Align::Centre, tone);
            }
            if let Some(line) = dividing_line(button, rect, layer.area) {
                layer.fill(line, theme::BORDER);
            }
        }
    }

    fn is_in_use(&self, button: EditorButton) -> bool {
        let (tools, document) = (&self.tools, &self.tools.document);
        match button {
            EditorButton::Command(Command::Tool(tool)) => tools.tool == tool,
            EditorButton::Command(Command::Page(page)) => tools.page == page,
            EditorButton::Command(Command::Foreground) => {
                tools.scenery_options().contains(SceneryOption::Front)
            }
            EditorButton::FlipPiece => tools.scenery_options().contains(SceneryOption::Flip),
            EditorButton::Gallery => self.open_kit().is_some(),
            EditorButton::Kit(place) => self.open_kit() == Some(place),
            EditorButton::NoScatter => document.ambience().scatter == Scatter::Off,
            EditorButton::WeatherKind(None) => document.ambience().weather.is_none(),
            EditorButton::WeatherKind(Some(kind)) => {
                weather_of(document.world().level()).contains(kind)
            }
            EditorButton::Tune(music) => document.ambience().music == music,
            EditorButton::ChangeWaypoint(kind) => matches!(
                tools.chosen,
                Some(Overlay::Waypoint(index)) if document.level().info.waypoints[index].kind == kind
            ),
            _ => (tools.tool == Tool::Pencil || tools.is_painting()) && self.is_loaded_with(button),
        }
    }

    fn tone_of(&self, button: EditorButton) -> Tone {
        let (document, history) = (&self.tools.document, self.tools.document.history());
        let is_of_use = match button {
            EditorButton::Command(Command::Undo) => history.can_undo(),
            EditorButton::Command(Command::Redo) => history.can_redo(),
            EditorButton::KeepScatter => document.ambience().scatter != Scatter::Off,
            EditorButton::ClearWaypoints => !document.level().info.waypoints.is_empty(),
            _ => true,
        };
        match button {
            _ if !is_of_use => Tone::Disabled,
            _ if button.is_heading() => Tone::Good,
            EditorButton::Command(Command::Test) => Tone::Good,
            EditorButton::Command(Command::Delete) | EditorButton::Remove => Tone::Danger,
            _ => Tone::Plain,
        }
    }
}

/// Before a group of the top bar or of a page, and after the tabs.
fn dividing_line(button: EditorButton, rect: Rect, bar: Rect) -> Option<Rect> {
    let before = Rect { right: rect.left + 1, ..rect };
    match button {
        EditorButton::Command(Command::Page(_)) => Some(Rect { left: rect.right - 1, ..rect }),
        EditorButton::Command(it) if GROUP_STARTS.contains(&it) => {
            Some(Rect { top: rect.top + 4, bottom: rect.bottom - 3, ..before })
        }
        EditorButton::AutomaticHeading | EditorButton::DawnHeading | EditorButton::MusicHeading => {
            Some(Rect { bottom: bar.bottom, ..before })
        }
        _ => None,
    }
}

fn struck_out(mut icon: Layer) -> Layer {
    let Rect { left, top, right, bottom } = icon.area.grown(-2);
    for shift in [0, 1] {
        let [from, to] = [Pixel::new(left + shift, bottom - 1), Pixel::new(right - 1 + shift, top)];
        icon.dots(from.into(), to.into(), 1.0, theme::DANGER);
    }
    icon
}
