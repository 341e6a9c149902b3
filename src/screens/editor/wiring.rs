//! What play does not show: regions, paths, links and the sun's rays, and the handles that change them.

use std::collections::BTreeMap;

use super::EditorScreen;
use super::marks::MOST_LINES;
use crate::editor::{Part, Tool, outer_parts};
use crate::level::setting::{Gait, LinkEnd, legs};
use crate::level::{AnyMechanic, Degrees, Entity, EntityKind, Placement, Region};
use crate::scene::{Colour, link_colour};
use crate::screens::shared::*;
use crate::sim::Aabb;

/// As their icons are.
const TRIGGER: Colour = Colour::rgb(110, 225, 170);
const CUE: Colour = Colour::rgb(185, 160, 245);
const SUNLIGHT: Colour = Colour::rgb(255, 220, 130);
const CHASE: Colour = Colour::rgb(255, 130, 110);

// All in pixels.
/// From one dot of a line to the next.
const SOLID: f32 = 1.0;
const DOTTED: f32 = 3.0;
const ARROWHEAD: f32 = 5.0;
const RAY_LENGTH: f32 = 44.0;
const HANDLE: Size = Size::new(9, 9);

impl EditorScreen {
    pub(super) fn draw_wiring(&self, layer: &mut Layer) {
        let entities = &self.tools.document.world().level().entities;
        let is_in_view = |entity: &&Entity| {
            let ends = entity.path.iter().map(|&point| entity.region.shifted(point));
            let reach = ends.fold(entity.region, |reach, end| reach.union(end));
            self.camera.rect_of(reach).intersection(self.layout.view).is_some()
        };
        let shown = entities.iter().filter(|it| !it.path.is_empty() || colour_of(it).is_some());
        for entity in shown.filter(is_in_view).take(MOST_LINES) {
            self.draw_extent(layer, entity, colour_of(entity).unwrap_or(theme::TEXT));
        }
        self.draw_links(layer);
    }

    /// Of the inspected entity, which stands out from the rest.
    pub(super) fn draw_handles(&self, layer: &mut Layer) {
        let (document, Some(entity)) = (&self.tools.document, self.inspected_entity()) else {
            return;
        };
        self.draw_extent(layer, entity, theme::ACCENT);
        layer.outline(self.rect(entity.cell).grown(2), theme::ACCENT);
        if let AnyMechanic::Pursuer(pursuer) = &entity.mechanic
            && pursuer.catches
        {
            let (feet, side) =
                (self.rect(entity.cell), (pursuer.size.0 as f32 * self.camera.scale()) as i32);
            let corner = Pixel::new(feet.centre().x - side / 2, feet.bottom - side);
            layer.outline(Rect::new(corner, Size::new(side, side)), CHASE);
        }
        let index = self.tools.inspected.and_then(|key| key.index(document.level()));
        let Some(index) = index.filter(|_| self.tools.tool == Tool::Adjust) else { return };
        let cell = self.camera.cell_at(self.pointer);
        let pointed_at = self.tools.handle_at(cell).filter(|_| !self.tools.is_busy());
        let on_leg = pointed_at.map(|it| it.part).filter(|it| matches!(it, Part::PathLeg(_)));
        let new_corner = on_leg.map(|leg| (leg, Region::of(cell)));
        for (part, cells) in outer_parts(document, index).into_iter().chain(new_corner) {
            let adds = matches!(part, Part::PathEnd | Part::PathLeg(_));
            let centre = self.camera.rect_of(cells).centre();
            let handle = Rect::around(centre, HANDLE).grown(if adds { 0 } else { -1 });
            layer.fill(handle.grown(1), theme::OUTLINE);
            layer.fill(handle, theme::ACCENT);
            if adds {
                for bar in [Size::new(5, 1), Size::new(1, 5)] {
                    layer.fill(Rect::around(centre, bar), theme::OUTLINE);
                }
            }
        }
    }

    /// Its region, its path or its rays.
    fn draw_extent(&self, layer: &mut Layer, entity: &Entity, colour: Colour) {
        let rect_at = |point| self.camera.rect_of(entity.region.shifted(point));
        let (own, kind) = (rect_at(Cell::default()), entity.kind());
        if matches!(kind.placement(), Placement::Area | Placement::Zone) {
            layer.fill(own, colour.faded(0.12));
            // From afar a narrow region is all outline, and could be taken for a wall.
            layer.outline(own, colour.faded(if self.camera.shows_art() { 0.8 } else { 0.35 }));
        }
        for [from, to] in legs(&entity.path).map(|(from, to)| [from, to].map(rect_at)) {
            if self.is_seen(from, to) {
                layer.outline(to, colour.faded(0.6));
                let [from, to]: [Point; 2] = [from, to].map(|end| end.centre().into());
                // A route is followed one way only.
                if kind.gait() == Some(Gait::Scripted) {
                    arrow(layer, from, to, colour);
                } else {
                    line(layer, from, to, DOTTED, colour);
                }
            }
        }
        if let AnyMechanic::Sun(sun) = &entity.mechanic {
            draw_ray(layer, own, sun.to, DOTTED, colour);
            draw_ray(layer, own, sun.from, SOLID, colour);
        }
    }

    /// From each control to each target, and to the first cell of each gate.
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
        for (link, from, to) in
            lines.filter(|&(_, from, to)| self.is_seen(from, to)).take(MOST_LINES)
        {
            let [from, to]: [Point; 2] = [from, to].map(|end| end.centre().into());
            // Short of the two icons.
            let inset = (self.camera.scale() / 2.0 / (to - from).length()).min(0.4);
            arrow(layer, from.lerp(to, inset), to.lerp(from, inset), link_colour(link));
        }
    }

    /// Whether the box round two rectangles is in view.
    fn is_seen(&self, one: Rect, other: Rect) -> bool {
        Rect::from(Aabb::from(one).union(other.into())).intersection(self.layout.view).is_some()
    }
}

/// For an entity that has a region or rays to show, or whose path is a danger.
fn colour_of(entity: &Entity) -> Option<Colour> {
    match entity.mechanic.kind() {
        EntityKind::Trigger => Some(TRIGGER),
        EntityKind::Cue => Some(CUE),
        EntityKind::Sun => Some(SUNLIGHT),
        EntityKind::Pursuer => Some(CHASE),
        EntityKind::Checkpoint if entity.region.first != entity.region.last => Some(theme::TEXT),
        _ => None,
    }
}

/// The way that the light falls.
fn draw_ray(layer: &mut Layer, sun: Rect, angle: Degrees, spacing: f32, colour: Colour) {
    let (down, across) = (angle.0 as f32).to_radians().sin_cos();
    let along = |pixels| Point::from(sun.centre()) + Point::new(across, down) * pixels;
    let (from, to) = (along(sun.size().width as f32 * 0.6), along(RAY_LENGTH));
    line(layer, from, to, spacing, colour);
    arrowhead(layer, from, to, colour);
}

/// With a shadow, so that it shows on any art.
fn line(layer: &mut Layer, from: Point, to: Point, spacing: f32, colour: Colour) {
    let below = Point::new(0.0, 1.0);
    layer.dots(from + below, to + below, spacing, theme::OUTLINE.faded(0.7));
    layer.dots(from, to, spacing, colour);
}

fn arrow(layer: &mut Layer, from: Point, to: Point, colour: Colour) {
    line(layer, from, to, SOLID, colour);
    arrowhead(layer, from, from.lerp(to, 0.6), colour);
}

fn arrowhead(layer: &mut Layer, from: Point, tip: Point, colour: Colour) {
    let length = (tip - from).length();
    if length > ARROWHEAD {
        let back = (from - tip) * (ARROWHEAD / length);
        for side in [-0.6, 0.6] {
            line(layer, tip, tip + back + Point::new(-back.y, back.x) * side, SOLID, colour);
        }
    }
}
