//! What is drawn over the level: its frame, links, paths, the pointer, and what the solver has found.

use super::EditorScreen;
use super::camera::VIEW;
use crate::level::setting::{LinkEnd, legs};
use crate::level::{Cell, Direction, Entity, Kind, Lint, Placement, Region};
use crate::scene::editor_view::cell_map;
use crate::scene::{Colour, Point, link_colour};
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
    /// What changes with the level, and then what changes with the pointer.
    pub(super) fn marks(&self, context: &Context) -> [Layer; 3] {
        let (mut still, mut lively) = (Layer::new(VIEW), Layer::new(VIEW));
        let reached = &self.analysis.survey.reached;
        let reach = cell_map(self.camera.cells_in_view(), |cell| {
            let is_open = || {
                self.tools.document.level().grid.get(cell).is_some_and(|&kind| kind != Kind::Brick)
            };
            (self.shows_marks && !reached.is_empty() && !reached.contains(&cell) && is_open())
                .then_some(UNREACHED)
        });
        self.draw_frame(&mut still);
        if self.shows_marks {
            self.draw_paths(&mut still);
            self.draw_links(&mut still);
            self.draw_findings(&mut still);
        }
        self.draw_pointer(&mut lively, context);
        [self.camera.placed(reach, 1), still, lively]
    }

    fn rect(&self, cell: Cell) -> Rect {
        self.camera.rect_of(Region::between(cell, cell))
    }

    /// The dark outside the level, a faint grid, and a handle on each edge.
    fn draw_frame(&self, layer: &mut Layer) {
        let (level, step) =
            (self.camera.rect_of(self.tools.document.level().bounds()), self.camera.cell_size());
        let outside = [
            Rect { bottom: level.top, ..VIEW },
            Rect { top: level.bottom, ..VIEW },
            Rect { left: VIEW.left, right: level.left, ..level },
            Rect { left: level.right, right: VIEW.right, ..level },
        ];
        outside.into_iter().for_each(|rect| layer.fill(rect, theme::OUTLINE));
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
        for side in Direction::ALL {
            let (centre, size) = match side {
                Direction::Up => (Pixel::new(middle.x, level.top - 6), Size::new(24, 3)),
                Direction::Down => (Pixel::new(middle.x, level.bottom + 5), Size::new(24, 3)),
                Direction::Left => (Pixel::new(level.left - 6, middle.y), Size::new(3, 24)),
                Direction::Right => (Pixel::new(level.right + 5, middle.y), Size::new(3, 24)),
            };
            layer.fill(Rect::around(centre, size), theme::DIM);
        }
    }

    fn draw_paths(&self, layer: &mut Layer) {
        let entities = &self.tools.document.world().level().entities;
        let legs = entities.iter().flat_map(|entity| {
            legs(&entity.path).map(|ends| {
                <[Cell; 2]>::from(ends).map(|end| self.camera.rect_of(entity.region.shifted(end)))
            })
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
        let is_further_cell = |entity: &Entity| {
            let mut before = [(-1, 0), (0, -1)]
                .into_iter()
                .flat_map(|(x, y)| stage.entities_at(entity.cell.offset(x, y)));
            matches!(entity.kind().placement(), Placement::Tiled | Placement::Repeated)
                && before.any(|(_, other)| {
                    (&other.mechanic, other.link) == (&entity.mechanic, entity.link)
                })
        };
        let mut linked = Vec::from_iter(
            stage
                .level
                .entities
                .iter()
                .filter(|entity| entity.link.is_some() && !is_further_cell(entity)),
        );
        linked.sort_by_key(|entity| entity.link);
        let pairs = linked.chunk_by(|a, b| a.link == b.link).flat_map(|members| {
            let (controls, worked): (Vec<&Entity>, Vec<&Entity>) = members
                .iter()
                .partition(|entity| entity.kind().link_end() == Some(LinkEnd::Control));
            let worked = Vec::from_iter(worked.into_iter().take(MOST_LINES));
            controls.into_iter().take(MOST_LINES).flat_map(move |control| {
                worked.clone().into_iter().map(move |worked| (control, worked))
            })
        });
        let lines = pairs.filter_map(|(control, worked)| {
            Some((control.link?, self.rect(control.cell), self.rect(worked.cell)))
        });
        for (link, from, to) in lines.filter(|&(_, from, to)| is_seen(from, to)).take(MOST_LINES) {
            layer.dots(from.centre().into(), to.centre().into(), 1.0, link_colour(link).faded(0.8));
            layer.fill(Rect::around(to.centre(), Size::new(3, 3)), link_colour(link));
        }
    }

    fn draw_findings(&self, layer: &mut Layer) {
        let (found, pen) = (&self.analysis, (self.camera.cell_size() / 8).clamp(1, 2));
        found.traps.iter().for_each(|&cell| layer.fill(self.rect(cell), theme::DANGER.faded(0.45)));
        for rect in found
            .survey
            .lost_wisps
            .iter()
            .flat_map(|&cell| [2, 3].map(|by| self.rect(cell).grown(by)))
        {
            layer.outline(rect, theme::DANGER);
        }
        let level = self.tools.document.world().level();
        let idle =
            level.entities.iter().filter(|entity| level.lint(entity) == Some(Lint::Unlinked));
        for cell in found
            .survey
            .doubtful_wisps
            .iter()
            .copied()
            .chain(idle.map(|entity| entity.cell))
            .take(MOST_LINES)
        {
            Text::plain("?").draw(layer, self.rect(cell).corner(), Align::Centre, theme::ACCENT);
        }
        let mut dot = |pose: &Pose, colour| {
            let centre = self.camera.to_canvas(Aabb::new(pose.corner, BODY).centre().into());
            layer.fill(Rect::around(centre.floor(), Size::new(pen, pen)), colour);
        };
        for pose in found.route.iter().step_by(TICKS_TO_A_DOT) {
            dot(pose, if pose.form == Form::Solid { theme::TEXT } else { SPIRIT_ROUTE });
        }
        self.trail.iter().step_by(TICKS_TO_A_DOT).for_each(|pose| dot(pose, TRAIL));
    }

    fn draw_pointer(&self, layer: &mut Layer, context: &Context) {
        let (tools, cell) = (&self.tools, self.camera.cell_at(self.pointer));
        if let Some(selection) = tools.selection.map(|selection| self.camera.rect_of(selection)) {
            layer.fill(selection, theme::TEXT.faded(0.1));
            layer.outline(selection, theme::TEXT);
        }
        tools
            .inspected
            .into_iter()
            .for_each(|inspected| layer.outline(self.rect(inspected).grown(2), theme::ACCENT));
        if let Some(from) = tools.drag_origin() {
            layer.dots(
                self.rect(from).centre().into(),
                Point::from(self.rect(cell).centre()),
                2.0,
                theme::ACCENT,
            );
        }
        let whole = tools.document.level().bounds();
        let is_on_an_edge =
            !tools.is_busy() && !tools.edges_at(cell, self.camera.edge_reach()).is_empty();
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
