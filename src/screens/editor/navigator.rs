//! How far the view is zoomed, with buttons to change that, and an overview that shows where it is.

use super::EditorScreen;
use super::buttons::EditorButton;
use crate::level::Region;
use crate::scene::editor_view::{Scale, Schematic, colour_of};
use crate::screens::shared::*;

// All in canvas pixels.
/// Of the zoom's buttons, from left to right.
const BUTTONS: [(Command, i32); 3] =
    [(Command::ZoomOut, 15), (Command::ZoomToFit, 34), (Command::ZoomIn, 15)];
const BUTTON_HEIGHT: i32 = 16;
/// From the edges of the view.
const MARGIN: i32 = 3;
/// Round the overview's picture.
const PADDING: i32 = 3;
/// The most that the overview covers of a view, where the palette has no room for it.
const FLOATING: Size = Size::new(150, 44);
const LEAST_VIEW_MARK: i32 = 5;
const MOST_EXITS: usize = 16;

#[derive(Default)]
pub struct Overview {
    /// The whole level, and the scale that it was drawn at.
    picture: Option<(Scale, Layer)>,
    is_stale: bool,
    /// Whether the view follows the pointer.
    is_held: bool,
}

impl Overview {
    /// Call when the level has changed.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    pub fn release(&mut self) {
        self.is_held = false;
    }
}

/// Where the overview is on the canvas.
#[derive(Clone, Copy)]
struct OverviewArea {
    panel: Rect,
    level: Rect,
    /// Canvas pixels to a cell.
    scale: f32,
}

impl OverviewArea {
    fn rect_of(self, cells: Rect) -> Rect {
        cells.scaled(self.scale).moved(self.level.left, self.level.top)
    }
}

impl EditorScreen {
    /// In the top right corner of the view.
    pub(super) fn zoom_bar(&self) -> Rect {
        let (view, width) = (self.layout.view, BUTTONS.iter().map(|it| it.1).sum());
        let corner = Pixel::new(view.right - MARGIN - width, view.top + MARGIN);
        Rect::new(corner, Size::new(width, BUTTON_HEIGHT))
    }

    pub(super) fn zoom_buttons(&self) -> [(EditorButton, Rect); 3] {
        let mut rect = Rect { right: self.zoom_bar().left, ..self.zoom_bar() };
        BUTTONS.map(|(command, width)| {
            rect = Rect { left: rect.right, right: rect.right + width, ..rect };
            (EditorButton::Command(command), rect)
        })
    }

    pub(super) fn is_on_the_navigator(&self, context: &Context) -> bool {
        self.zoom_bar().contains(self.pointer)
            || self.overview_area(context).is_some_and(|it| it.panel.contains(self.pointer))
    }

    /// A click or a drag on the overview moves the view, and the zoom's buttons work from the
    /// view's middle. Says whether the action is used up.
    pub(super) fn navigator_takes(&mut self, action: Action, context: &mut Context) -> bool {
        let pixel = match action {
            Action::Click(pixel) if !self.tools.is_dragging() => pixel,
            Action::Point(pixel) if self.overview.is_held => pixel,
            Action::Release | Action::FocusLost => {
                self.overview.release();
                return false;
            }
            _ => return false,
        };
        let is_held = |it: &OverviewArea| self.overview.is_held || it.panel.contains(pixel);
        if let Some(area) = self.overview_area(context).filter(is_held) {
            let cells = (Point::from(pixel) - area.level.corner().into()) * area.scale.recip();
            self.overview.is_held = true;
            self.point(pixel, |camera| camera.look_at(cells));
            return true;
        }
        let [out, _, inward] = self.zoom_buttons().map(|(_, rect)| rect.contains(pixel));
        if out || inward {
            let centre = self.layout.view.centre();
            self.point(pixel, |camera| camera.zoom(inward, centre));
            context.sound.chime(Chime::Move);
        }
        out || inward
    }

    pub(super) fn navigator(&mut self, context: &Context) -> Vec<Layer> {
        let mut layers = vec![self.zoom_layer()];
        if let Some(area) = self.overview_area(context) {
            let mut panel = Layer::new(area.panel);
            panel.fill(area.panel, theme::INK);
            if self.layout.overview.is_none() {
                panel.outline(area.panel, theme::BORDER);
            }
            layers.extend([panel, self.overview_picture(area), self.overview_marks(area)]);
        }
        layers
    }

    fn zoom_layer(&self) -> Layer {
        let mut layer = Layer::new(self.zoom_bar());
        layer.fill(layer.area, theme::INK.faded(0.9));
        layer.outline(layer.area, theme::BORDER);
        let [out, amount, inward] = self.zoom_buttons().map(|(_, rect)| rect);
        for rect in [out, amount, inward] {
            if rect.contains(self.pointer) && self.panel.is_none() {
                layer.fill(rect, theme::BORDER.faded(0.45));
            }
        }
        for (rect, is_inward) in [(out, false), (inward, true)] {
            let can_go = self.camera.next_scale(is_inward).is_some();
            let colour = if can_go { theme::TEXT } else { theme::BORDER };
            layer.fill(Rect::around(rect.centre(), Size::new(7, 1)), colour);
            layer.fill(
                Rect::around(rect.centre(), Size::new(1, if is_inward { 7 } else { 1 })),
                colour,
            );
        }
        let percent = self.camera.magnification() * 100.0;
        let text = Text::plain(&format!("{percent:.*}%", usize::from(percent < 1.0)));
        text.draw(&mut layer, amount.centre().offset(0, 1), Align::Centre, Tone::Dim);
        layer
    }

    /// Over the view, it is there only while it tells something and hides nothing in use.
    fn overview_area(&self, context: &Context) -> Option<OverviewArea> {
        let (view, bounds) = (self.layout.view, self.tools.document.level().bounds());
        let room = self.layout.overview.map_or(FLOATING, |dock| dock.grown(-PADDING).size());
        let cells = bounds.size();
        let scale =
            (room.width as f32 / cells.column as f32).min(room.height as f32 / cells.row as f32);
        let side = |cells: i32| ((cells as f32 * scale).round() as i32).max(1);
        let size = Size::new(side(cells.column), side(cells.row));
        if let Some(panel) = self.layout.overview {
            return Some(OverviewArea { panel, level: Rect::around(panel.centre(), size), scale });
        }
        let inset = MARGIN + PADDING;
        let corner = Pixel::new(view.right - inset - size.width, view.bottom - inset - size.height);
        let (level, panel) = (Rect::new(corner, size), Rect::new(corner, size).grown(PADDING));
        let is_all_seen = self.camera.rect_of(bounds).union(view) == view;
        let is_in_the_way = self.tools.is_busy() && panel.contains(self.pointer)
            || self.inspector(context).is_some_and(|it| it.rect.overlaps(panel))
            || self.action_buttons(context.words()).iter().any(|it| it.1.overlaps(panel));
        let is_wanted = self.shows_marks && !is_all_seen && !is_in_the_way;
        (is_wanted || self.overview.is_held).then_some(OverviewArea { panel, level, scale })
    }

    /// It takes in the whole level, so it waits for the end of a gesture.
    fn overview_picture(&mut self, area: OverviewArea) -> Layer {
        let (document, overview) = (&self.tools.document, &mut self.overview);
        let scale = Scale::shown_at(area.scale);
        let is_due = overview.is_stale && !self.tools.is_busy();
        overview.picture.take_if(|(drawn, _)| *drawn != scale || is_due);
        let (_, picture) = overview.picture.get_or_insert_with(|| {
            overview.is_stale = false;
            let pixels = cells_of(document.level().bounds()).scaled(scale.pixels_to_a_cell());
            let schematic =
                Schematic { kinds: &document.level().grid, world: document.world(), scale };
            (scale, schematic.terrain(pixels))
        });
        let mut layer = picture.clone();
        layer.position = area.level.corner().into();
        layer.scale = area.scale / scale.pixels_to_a_cell();
        layer
    }

    /// The start, the exits, and a frame round what is in view.
    fn overview_marks(&self, area: OverviewArea) -> Layer {
        let (document, mut layer) = (&self.tools.document, Layer::new(area.level.grown(2)));
        let exits = document.world().stage().exits().iter().take(MOST_EXITS);
        let exits = exits.map(|&cell| (cell, colour_of(Kind::Exit)));
        for (cell, colour) in exits.chain(document.start().map(|cell| (cell, theme::TEXT))) {
            let centre = area.rect_of(cells_of(Region::between(cell, cell))).centre();
            let dot = Rect::around(centre, Size::new(3, 3));
            layer.fill(dot.grown(1), theme::OUTLINE);
            layer.fill(dot, colour);
        }
        let seen = area.rect_of(self.camera.cells_in_view());
        if let Some(seen) = seen.intersection(area.level.grown(1)) {
            let least = Rect::around(seen.centre(), Size::new(LEAST_VIEW_MARK, LEAST_VIEW_MARK));
            layer.outline(seen.union(least).grown(1), theme::OUTLINE);
            layer.outline(seen.union(least), theme::ACCENT);
        }
        layer
    }
}

fn cells_of(region: Region) -> Rect {
    let (first, size) = (region.first, region.size());
    Rect::new(Pixel::new(first.column, first.row), Size::new(size.column, size.row))
}
