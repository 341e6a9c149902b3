//! What is drawn over the level: its frame, links, paths, the pointer, and what the solver has found.

use std::collections::BTreeMap;

use super::EditorScreen;
use super::camera::VIEW;
use crate::level::setting::{LinkEnd, legs};
use crate::level::{Entity, Lint, Placement, Region};
use crate::scene::editor_view::cell_map;
use crate::scene::{Colour, link_colour};
use crate::screens::shared::*;
use crate::sim::tuning::BODY;
use crate::sim::{Aabb, Form, Pose, TILE_PIXELS};

const UNREACHED: Colour = Colour::rgb(0, 0, 0).faded(0.45);
const SPIRIT_ROUTE: Colour = Colour::rgb(90, 225, 255);
const TRAIL: Colour = Colour::rgb(255, 150, 220);
/// One tick in so many is a dot.
const TICKS_TO_A_DOT: usize = 2;
/// A level can have millions of pairs, and nobody can follow more than this.
const MOST_LINES: usize = 200;

impl EditorScreen {
    /// The shading, what changes with the level, and what changes with the pointer.
    pub(super) fn marks(&self, context: &Context) -> [Layer; 3] {
        let (mut still, mut lively) = (Layer::new(VIEW), Layer::new(VIEW));
        let (reached, grid) =
            (&self.analysis.reachability.reached, &self.tools.document.level().grid);
        let shades = self.shows_marks && !reached.is_empty();
        let shading = cell_map(self.camera.cells_in_view(), |cell| {
            let is_open = *grid.get(cell)? != Kind::Brick;
            (shades && is_open && !reached.contains(&cell)).then_some(UNREACHED)
        });
        self.draw_frame(&mut still);
        if self.shows_marks {
            self.draw_paths(&mut still);
            self.draw_links(&mut still);
            self.draw_findings(&mut still);
        }
        self.draw_pointer(&mut lively, context);
        [self.camera.placed(shading, 1), still, lively]
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        self.camera.rect_of(Region::between(cell, cell))
    }

    /// The dark outside the level, a faint grid, and a handle on each edge.
    fn draw_frame(&self, layer: &mut Layer) {
        let level = self.camera.rect_of(self.tools.document.level().bounds());
        let step = self.camera.cell_size();
        let outside = [
            Rect { bottom: level.top, ..VIEW },
            Rect { top: level.bottom, ..VIEW },
            Rect { left: VIEW.left, right: level.left, ..level },
            Rect { left: level.right, right: VIEW.right, ..level },
        ];
        for rect in outside {
            layer.fill(rect, theme::OUTLINE);
        }
        if let Some(seen) = level.intersection(VIEW).filter(|_| step >= TILE_PIXELS / 2) {
            for x in (seen.left..seen.right).filter(|x| (x - level.left) % step == 0) {
                layer.fill(Rect { left: x, right: x + 1, ..seen }, theme::TEXT.faded(0.05));
            }
            for y in (seen.top..seen.bottom).filter(|y| (y - level.top) % step == 0) {
                layer.fill(Rect { top: y, bottom: y + 1, ..seen }, theme::TEXT.faded(0.05));
            }
        }
        layer.outline(level.grown(1), theme::BORDER);
        let middle = level.intersection(VIEW).unwrap_or(level).centre();
        let (wide, tall) = (Size::new(24, 3), Size::new(3, 24));
        for (y, x) in [(level.top - 6, level.left - 6), (level.bottom + 5, level.right + 5)] {
            layer.fill(Rect::around(Pixel::new(middle.x, y), wide), theme::DIM);
            layer.fill(Rect::around(Pixel::new(x, middle.y), tall), theme::DIM);
        }
    }

    fn draw_paths(&self, layer: &mut Layer) {
        let entities = &self.tools.document.world().level().entities;
        let legs = entities.iter().flat_map(|entity| {
            let rect_at = |end| self.camera.rect_of(entity.region.shifted(end));
            legs(&entity.path).map(move |(from, to)| [rect_at(from), rect_at(to)])
        });
        for [from, to] in legs.filter(|&[from, to]| is_seen(from, to)).take(MOST_LINES) {
            layer.dots(from.centre().into(), to.centre().into(), 3.0, theme::TEXT);
            layer.outline(to, theme::TEXT.faded(0.6));
        }
        let areas = entities.iter().filter(|entity| entity.kind().placement() == Placement::Area);
        for area in areas.filter(|entity| entity.region.first != entity.region.last) {
            layer.outline(self.camera.rect_of(area.region), theme::TEXT.faded(0.6));
        }
    }

    /// From each switch and plate to each lamp, and to the first cell of each gate.
    fn draw_links(&self, layer: &mut Layer) {
        let stage = self.tools.document.world().stage();
        let continues_another = |entity: &Entity| {
            let before = [Direction::Left, Direction::Up].map(|way| entity.cell.next(way));
            let mut others = before.into_iter().flat_map(|cell| stage.entities_at(cell));
            matches!(entity.kind().placement(), Placement::Tiled | Placement::Repeated)
                && others.any(|(_, it)| it.mechanic == entity.mechanic && it.link == entity.link)
        };
        // For each link, its controls and then its targets.
        let mut ends: BTreeMap<_, [Vec<Rect>; 2]> = BTreeMap::new();
        for entity in &stage.level.entities {
            let Some(link) = entity.link.filter(|_| !continues_another(entity)) else { continue };
            let [controls, targets] = ends.entry(link).or_default();
            let is_control = entity.kind().link_end() == Some(LinkEnd::Control);
            let own_end = if is_control { controls } else { targets };
            own_end.push(self.rect(entity.cell));
        }
        let lines = ends.iter().flat_map(|(&link, [controls, targets])| {
            let lines_from =
                move |&from| targets.iter().take(MOST_LINES).map(move |&to| (link, from, to));
            controls.iter().take(MOST_LINES).flat_map(lines_from)
        });
        for (link, from, to) in lines.filter(|&(_, from, to)| is_seen(from, to)).take(MOST_LINES) {
            layer.dots(from.centre().into(), to.centre().into(), 1.0, link_colour(link).faded(0.8));
            layer.fill(Rect::around(to.centre(), Size::new(3, 3)), link_colour(link));
        }
    }

    fn draw_findings(&self, layer: &mut Layer) {
        let (found, pen) = (&self.analysis, (self.camera.cell_size() / 8).clamp(1, 2));
        for &cell in &found.traps {
            layer.fill(self.rect(cell), theme::DANGER.faded(0.45));
        }
        for &cell in found.reachability.lost_wisps.iter().chain(&found.bad_spawns) {
            layer.outline(self.rect(cell).grown(2), theme::DANGER);
            layer.outline(self.rect(cell).grown(3), theme::DANGER);
        }
        let doubtful = found.reachability.doubtful_wisps.iter().copied();
        for cell in doubtful.chain(self.cells_with(Lint::Unlinked)).take(MOST_LINES) {
            Text::plain("?").draw(layer, self.rect(cell).corner(), Align::Centre, Tone::Accent);
        }
        let mut dot = |pose: &Pose, colour| {
            let centre = self.camera.to_canvas(Aabb::new(pose.corner, BODY).centre().into());
            layer.fill(Rect::around(centre.floor(), Size::new(pen, pen)), colour);
        };
        for pose in found.route.iter().step_by(TICKS_TO_A_DOT) {
            dot(pose, if pose.form == Form::Solid { theme::TEXT } else { SPIRIT_ROUTE });
        }
        for pose in self.trail.iter().step_by(TICKS_TO_A_DOT) {
            dot(pose, TRAIL);
        }
    }

    fn draw_pointer(&self, layer: &mut Layer, context: &Context) {
        let (tools, cell) = (&self.tools, self.camera.cell_at(self.pointer));
        if let Some(selection) = tools.selection.map(|selection| self.camera.rect_of(selection)) {
            layer.fill(selection, theme::TEXT.faded(0.1));
            layer.outline(selection, theme::TEXT);
        }
        if let Some(inspected) = tools.inspected {
            layer.outline(self.rect(inspected).grown(2), theme::ACCENT);
        }
        if let Some(origin) = tools.drag_origin() {
            let [from, to] = [origin, cell].map(|end| self.rect(end).centre().into());
            layer.dots(from, to, 2.0, theme::ACCENT);
        }
        let whole = tools.document.level().bounds();
        let is_on_an_edge = !tools.is_busy() && self.is_on_an_edge();
        match tools.new_frame().or(is_on_an_edge.then_some(whole)) {
            Some(frame) => layer.outline(self.camera.rect_of(frame).grown(1), theme::ACCENT),
            None if whole.contains(cell) && self.is_pointing_at_the_level(context) => {
                layer.outline(self.rect(cell), theme::ACCENT);
            }
            None => {}
        }
    }
}

/// Whether the box round two rectangles is in view.
fn is_seen(one: Rect, other: Rect) -> bool {
    Rect::from(Aabb::from(one).union(other.into())).intersection(VIEW).is_some()
}
