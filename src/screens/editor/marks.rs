//! What is drawn over the level: its frame, the pointer, and what the solver has found.

use super::EditorScreen;
use crate::level::{Lint, Region, Tile};
use crate::scene::editor_view::{Scale, Schematic, cell_map};
use crate::scene::{Colour, RoutePen};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

const UNREACHED: Colour = Colour::rgb(0, 0, 0).faded(0.45);
/// Lighter, or lit air could not be told from dark.
const UNREACHED_FROM_AFAR: Colour = UNREACHED.faded(0.6);
/// In pixels.
const PAN_SLACK: i32 = 128;
/// Shading more cells than this in every frame would be slow, and the search reaches few of them.
const MOST_SHADED: usize = 100_000;
/// A level can have millions of pairs, and nobody can follow more than this.
pub const MOST_LINES: usize = 200;

impl EditorScreen {
    /// The shading, what changes with the level, and what changes with the pointer.
    pub(super) fn marks(&self, context: &Context) -> Vec<Layer> {
        let (mut still, mut lively) = (Layer::new(self.layout.view), Layer::new(self.layout.view));
        self.draw_frame(&mut still);
        if self.shows_marks {
            self.draw_findings(&mut still);
            self.draw_wiring(&mut still);
        }
        self.draw_handles(&mut lively);
        self.draw_pointer(&mut lively, context);
        let mut layers = Vec::from_iter(self.shading());
        layers.extend(self.runs_and_entities());
        layers.push(still.cropped());
        layers.extend(self.screen_guide(context));
        layers.extend(self.pins());
        layers.push(lively.cropped());
        layers
    }

    /// The solver's route and the last run, and over them the entities of a schematic. It is drawn
    /// in the level's space, a little beyond the view, so that most panning only moves it.
    fn runs_and_entities(&self) -> Option<Layer> {
        let (document, scale) = (&self.tools.document, self.camera.schematic_scale());
        let detail = scale.map_or(self.camera.scale(), Scale::pixels_to_a_cell);
        let mut layer = Layer::new(self.camera.cells_in_view().scaled(detail).aligned(PAN_SLACK));
        if self.shows_marks {
            let is_thin = scale.is_none() && self.camera.cell_size() < TILE_PIXELS;
            let pen = RoutePen {
                scale: detail / TILE_PIXELS as f32,
                width: if is_thin { 1 } else { 2 },
                casing: 1,
            };
            pen.draw_route(&self.analysis.route, &mut layer);
            pen.draw_trail(&self.trail, &mut layer);
        }
        if let Some(scale) = scale {
            let schematic =
                Schematic { kinds: &document.level().grid, world: document.world(), scale };
            schematic.draw_entities(&mut layer);
        }
        (!layer.sprites().is_empty()).then(|| self.camera.placed_at(layer.cropped(), detail))
    }

    /// Over the open cells that the search has not reached.
    fn shading(&self) -> Option<Layer> {
        let (reached, tiles) =
            (&self.analysis.reachability.reached, &self.tools.document.world().level().tiles);
        let level = Rect::new(Pixel::default(), Size::new(tiles.width(), tiles.height()));
        let cells = self.camera.cells_in_view().intersection(level)?;
        if !self.shows_marks || reached.is_empty() || cells.size().area() > MOST_SHADED {
            return None;
        }
        let colour = if self.camera.shows_art() { UNREACHED } else { UNREACHED_FROM_AFAR };
        let shading = cell_map(cells, |cell| {
            let is_open = !matches!(tiles.get(cell)?, Tile::Brick | Tile::Water | Tile::Spikes);
            (is_open && !reached.contains(&cell)).then_some(colour)
        });
        Some(self.camera.placed(shading, 1))
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        self.camera.rect_of(Region::between(cell, cell))
    }

    /// The dark outside the level, a faint grid, and a handle on each edge.
    fn draw_frame(&self, layer: &mut Layer) {
        let level = self.camera.rect_of(self.tools.document.level().bounds());
        let (view, step) = (self.layout.view, self.camera.cell_size());
        let outside = [
            Rect { bottom: level.top, ..view },
            Rect { top: level.bottom, ..view },
            Rect { left: view.left, right: level.left, ..level },
            Rect { left: level.right, right: view.right, ..level },
        ];
        for rect in outside {
            layer.fill(rect, theme::OUTLINE);
        }
        if let Some(seen) = level.intersection(view).filter(|_| self.camera.shows_art()) {
            for x in (seen.left..seen.right).filter(|x| (x - level.left) % step == 0) {
                layer.fill(Rect { left: x, right: x + 1, ..seen }, theme::TEXT.faded(0.05));
            }
            for y in (seen.top..seen.bottom).filter(|y| (y - level.top) % step == 0) {
                layer.fill(Rect { top: y, bottom: y + 1, ..seen }, theme::TEXT.faded(0.05));
            }
        }
        layer.outline(level.grown(1), theme::BORDER);
        let middle = level.intersection(view).unwrap_or(level).centre();
        let (wide, tall) = (Size::new(24, 3), Size::new(3, 24));
        for (y, x) in [(level.top - 6, level.left - 6), (level.bottom + 5, level.right + 5)] {
            layer.fill(Rect::around(Pixel::new(middle.x, y), wide), theme::DIM);
            layer.fill(Rect::around(Pixel::new(x, middle.y), tall), theme::DIM);
        }
    }

    fn draw_findings(&self, layer: &mut Layer) {
        let found = &self.analysis;
        for &cell in &found.traps {
            layer.fill(self.rect(cell), theme::DANGER.faded(0.45));
        }
        for &cell in found.reachability.lost_wisps.iter().chain(&found.bad_spawns) {
            layer.outline(self.rect(cell).grown(2), theme::DANGER);
            layer.outline(self.rect(cell).grown(3), theme::DANGER);
        }
        let doubtful = found.reachability.doubtful_wisps.iter().copied();
        let idle = [Lint::Unlinked, Lint::NoPath, Lint::IdleCue].map(|lint| self.cells_with(lint));
        for cell in doubtful
            .chain(idle.into_iter().flatten())
            .chain(self.cells_with_typos())
            .take(MOST_LINES)
        {
            Text::plain("?").draw(layer, self.rect(cell).corner(), Align::Centre, Tone::Accent);
        }
    }

    fn draw_pointer(&self, layer: &mut Layer, context: &Context) {
        let (tools, cell) = (&self.tools, self.camera.cell_at(self.pointer));
        if let Some(selection) = tools.selection.map(|selection| self.camera.rect_of(selection)) {
            layer.fill(selection, theme::TEXT.faded(0.1));
            layer.outline(selection, theme::TEXT);
        }
        if let Some(origin) = tools.drag_origin() {
            let [from, to] = [origin, cell].map(|end| self.rect(end).centre().into());
            layer.dots(from, to, 2.0, theme::ACCENT);
        }
        let whole = tools.document.level().bounds();
        let is_at_level = self.is_pointing_at_the_level(context);
        let is_on_an_edge = is_at_level && !tools.is_busy() && self.is_on_an_edge();
        match tools.new_frame().or(is_on_an_edge.then_some(whole)) {
            Some(frame) => layer.outline(self.camera.rect_of(frame).grown(1), theme::ACCENT),
            None if whole.contains(cell) && is_at_level => {
                layer.outline(self.rect(cell), theme::ACCENT);
            }
            None => {}
        }
    }
}
