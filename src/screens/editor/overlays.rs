//! Scenery, still water and waypoints on the level: their handles, and which is under the pointer.
//! Back walls are tinted here too.

use itertools::Itertools;

use super::EditorScreen;
use super::buttons::waypoint_words;
use crate::editor::{Overlay, PalettePage, Tool};
use crate::level::{BackWall, Region, Tile, WaypointKind};
use crate::scene::Colour;
use crate::scene::editor_view::cell_map;
use crate::scene::scenery_kit::{picture_rect, preview};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

const SCENERY: Colour = Colour::rgb(150, 235, 170);
const WATER: Colour = Colour::rgb(120, 205, 255);
const WAYPOINT: Colour = Colour::rgb(255, 225, 130);
const WALL: Colour = Colour::rgb(255, 170, 90).faded(0.22);
/// In cells. More would slow each frame.
const MOST_TINTED: usize = 100_000;
/// In cells. No picture reaches further from its own.
const PICTURE_REACH: u32 = 64;

// All in pixels.
const HANDLE: Size = Size::new(5, 5);
const BADGE_PADDING: i32 = 3;
const DOT_SPACING: f32 = 2.0;

impl EditorScreen {
    pub(super) fn press_on_level(&mut self, words: &Words) {
        let (cell, tool) = (self.camera.cell_at(self.pointer), self.tools.tool);
        match self.tools.grip_at(cell, self.picture_under_pointer()) {
            Some(grip) => self.tools.press_on(grip, cell),
            None => self.tools.press(cell, self.camera.edge_reach()),
        }
        if (tool, self.tools.page) == (Tool::Picker, PalettePage::Scenery) {
            self.reveal_piece(words);
        }
    }

    pub(super) fn erase_on_level(&mut self) {
        let cell = self.camera.cell_at(self.pointer);
        match self.tools.page.is_for_overlays() {
            true => self.tools.press_to_remove(cell, self.picture_under_pointer()),
            false => self.tools.press_to_erase(cell),
        }
    }

    /// The piece that the pencil would place or the walls that it is painting, and then the handles.
    pub(super) fn overlay_layers(&self, context: &Context) -> [Layer; 2] {
        let (tools, mut marks) = (&self.tools, Layer::new(self.layout.view));
        let is_hovering = self.is_pointing_at_the_level(context) && !tools.is_busy();
        let cell = self.camera.cell_at(self.pointer);
        let pointed_at = self
            .tools
            .grip_at(cell, self.picture_under_pointer())
            .filter(|_| is_hovering)
            .map(|it| it.overlay);
        let is_lit = |overlay| [tools.chosen, pointed_at].contains(&Some(overlay));
        if tools.page == PalettePage::Scenery || tools.tool == Tool::Select {
            self.draw_scenery_handles(&mut marks, is_lit);
        }
        if tools.page == PalettePage::Waypoints
            || self.shows_marks && self.camera.shows_art() && self.open_kit().is_none()
        {
            self.draw_waypoints(&mut marks, is_lit, context.words());
        }
        let has_room = pointed_at.is_none() && tools.document.level().bounds().contains(cell);
        let piece = tools.piece_to_place(cell).filter(|_| is_hovering && has_room);
        let picture = piece.and_then(|it| preview(&it, tools.document.world().level()));
        let picture =
            picture.map(|it| self.camera.placed(it, TILE_PIXELS)).or_else(|| self.wall_tint());
        // With neither, an empty one keeps their place, so that later layers are not painted again.
        [picture.unwrap_or_else(|| Layer::new(Rect::of_cell(Cell::default()))), marks.cropped()]
    }

    /// Some places' walls can be seen through, and none is seen behind a brick.
    fn wall_tint(&self) -> Option<Layer> {
        let (level, cells) = (self.tools.document.level(), self.camera.cells_in_view());
        let is_shown = self.tools.is_painting_walls() && cells.size().area() <= MOST_TINTED;
        let tint = |cell| (level.walls.get(cell)? == &BackWall::Present).then_some(WALL);
        is_shown.then(|| self.camera.placed(cell_map(cells, tint), 1))
    }

    /// The smallest of those whose boxes hold the pointer, since a large one is mostly air.
    pub(super) fn picture_under_pointer(&self) -> Option<Overlay> {
        let cell = self.camera.cell_at(self.pointer);
        let all = Overlay::all(self.tools.document.level()).rev();
        let near = all
            .filter(|it| self.tools.page.shows(it.0) && it.1.first.steps_to(cell) <= PICTURE_REACH);
        let boxes = near.filter_map(|(overlay, _)| Some((overlay, self.picture_box(overlay)?)));
        let under = boxes.filter(|(_, rect)| rect.contains(self.pointer));
        under.min_by_key(|(_, rect)| rect.size().area()).map(|(overlay, _)| overlay)
    }

    /// On the canvas.
    fn picture_box(&self, overlay: Overlay) -> Option<Rect> {
        let rect = picture_rect(self.tools.scenery(overlay)?, self.tools.document.world().level())?;
        let [first, last] = [rect.corner(), Pixel::new(rect.right, rect.bottom)]
            .map(|corner| self.camera.to_canvas(corner.into()).round());
        Some(Rect { left: first.x, top: first.y, right: last.x, bottom: last.y })
    }

    fn draw_scenery_handles(&self, layer: &mut Layer, is_lit: impl Fn(Overlay) -> bool) {
        for (overlay, cells) in Overlay::all(self.tools.document.level()) {
            let rect = self.camera.rect_of(cells);
            let colour = |usual| if is_lit(overlay) { theme::ACCENT } else { usual };
            match overlay {
                Overlay::Scenery(_) => {
                    let picture = is_lit(overlay).then(|| self.picture_box(overlay)).flatten();
                    if let Some(picture) = picture {
                        layer.outline(picture.grown(1), theme::OUTLINE.faded(0.6));
                        layer.outline(picture, theme::ACCENT);
                    }
                    dot(layer, rect.centre(), colour(SCENERY));
                }
                Overlay::Water(_) => {
                    layer.outline(rect, colour(WATER.faded(0.7)));
                    let Region { first, last } = cells;
                    for (column, row) in [first.column, last.column]
                        .into_iter()
                        .cartesian_product([first.row, last.row])
                    {
                        let handle =
                            Rect::around(self.rect(Cell::new(column, row)).centre(), HANDLE);
                        layer.fill(handle.grown(1), theme::OUTLINE);
                        layer.fill(handle, colour(WATER));
                    }
                }
                Overlay::Waypoint(_) => {}
            }
        }
    }

    /// Numbered from 1. One in a brick, which the solver ignores, is red.
    fn draw_waypoints(&self, layer: &mut Layer, is_lit: impl Fn(Overlay) -> bool, words: &Words) {
        let (document, view) = (&self.tools.document, self.layout.view);
        let waypoints = &document.level().info.waypoints;
        if self.tools.page == PalettePage::Waypoints {
            let stops = document.start().into_iter().chain(waypoints.iter().map(|it| it.cell));
            for (from, to) in stops.map(|cell| self.rect(cell)).tuple_windows() {
                if let Some([from, to]) = part_in(view, [from, to].map(|end| end.centre().into())) {
                    let below = Point::new(0.0, 1.0);
                    layer.dots(from + below, to + below, DOT_SPACING, theme::OUTLINE);
                    layer.dots(from, to, DOT_SPACING, WAYPOINT);
                }
            }
        }
        let in_view = waypoints.iter().enumerate().filter(|it| self.rect(it.1.cell).overlaps(view));
        let in_view = in_view.sorted_by_key(|(_, waypoint)| waypoint.cell).collect_vec();
        // Those that share a cell are stacked.
        for sharing in in_view.chunk_by(|one, other| one.1.cell == other.1.cell) {
            for (height, &(index, waypoint)) in (0..).zip(sharing) {
                let label = match waypoint.kind {
                    WaypointKind::Visit => (index + 1).to_string(),
                    kind => format!("{} {}", index + 1, waypoint_words(kind, words)[0]),
                };
                let (colour, tone) = match document.world().level().tile(waypoint.cell) {
                    _ if is_lit(Overlay::Waypoint(index)) => (theme::TEXT, Tone::Plain),
                    Tile::Brick => (theme::DANGER, Tone::Danger),
                    _ => (WAYPOINT.faded(0.8), Tone::Accent),
                };
                let centre = self.rect(waypoint.cell).centre();
                badge(layer, &Text::plain(&label).toned(tone), centre, height, colour);
            }
        }
    }
}

/// A small round handle.
fn dot(layer: &mut Layer, centre: Pixel, colour: Colour) {
    for (side, colour) in [(HANDLE.width + 2, theme::OUTLINE), (HANDLE.width, colour)] {
        layer.fill(Rect::around(centre, Size::new(side, side - 2)), colour);
        layer.fill(Rect::around(centre, Size::new(side - 2, side)), colour);
    }
}

/// On top of `under` others.
fn badge(layer: &mut Layer, text: &Text, centre: Pixel, under: i32, border: Colour) {
    let height = text.size().height + 2;
    let size = Size::new((text.size().width + 2 * BADGE_PADDING).max(height), height);
    let rect = Rect::around(centre.offset(0, -under * (height + 1)), size);
    layer.fill(rect, theme::INK.faded(0.85));
    layer.outline(rect, border);
    text.draw(layer, rect.centre().offset(1, 0), Align::Centre, Tone::Plain);
}

/// The part of a line that is in a rectangle, so that a long one costs no more than a short one.
fn part_in(rect: Rect, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for (start, end, sides) in
        [(from.x, to.x, [rect.left, rect.right]), (from.y, to.y, [rect.top, rect.bottom])]
    {
        // Infinite for a line along the sides, which is then wholly in or wholly out.
        let [one, other] = sides.map(|side| (side as f32 - start) / (end - start));
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    (enters < leaves).then(|| [enters, leaves].map(|along| from.lerp(to, along)))
}
