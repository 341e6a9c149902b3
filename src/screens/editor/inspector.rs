//! The settings of the chosen entity, in a narrow panel that keeps clear of it.

mod focus;
mod property;

pub use self::focus::InspectorFocus;
use self::property::Property;
use super::{EditorScreen, report};
use crate::editor::{EntityKey, Tool, outer_parts};
use crate::level::setting::TEXT;
use crate::level::{Entity, EntityKind};
use crate::screens::shared::*;
use crate::ui::theme::Backing;

// All in pixels.
const ROW_HEIGHT: i32 = 17;
const PADDING: i32 = 5;
/// With its arrows.
const VALUE_WIDTH: i32 = 100;
const ARROW_WIDTH: i32 = 14;
const ENTRY_WIDTH: i32 = VALUE_WIDTH - 2 * ARROW_WIDTH;
const LEAST_LABEL_WIDTH: i32 = 48;
/// From the top of the view: under the verdict and the file's name.
const TOP_MARGIN: i32 = 24;

/// The heading, and the most buttons that there can be.
const OTHER_ROWS: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowAction {
    /// The heading, which goes to the next entity in the cell.
    Next,
    Change(Property),
    Write,
    Unlink,
    Remove,
}

struct Row {
    action: RowAction,
    label: Text,
    value: Option<Text>,
}

pub struct Inspector {
    pub rect: Rect,
    entity: EntityKey,
    rows: Vec<Row>,
    /// For the row that the keyboard is in, or else the one under the pointer.
    help: Option<String>,
}

impl Inspector {
    /// What a setting does, or else what the entity does.
    pub fn help_at(&self, pixel: Pixel, words: &Words) -> Option<String> {
        let of_entity =
            || self.rect.contains(pixel).then(|| words.kind(self.entity.kind)[1].clone());
        self.help.clone().or_else(of_entity)
    }

    /// The value that is being typed is left out.
    fn layer(&self, pointer: Pixel, focus: Option<&InspectorFocus>) -> Layer {
        let mut layer = Layer::new(self.rect);
        layer.fill(self.rect, theme::INK.faded(0.94));
        layer.outline(self.rect, theme::BORDER);
        for (row, rect) in self.placed_rows() {
            let focus = focus.filter(|focus| row.action == RowAction::Change(focus.property));
            let is_heading = row.action == RowAction::Next;
            let (is_pointed_at, y) = (rect.contains(pointer), rect.centre().y);
            if focus.is_some() || is_pointed_at && (row.value.is_some() || !is_heading) {
                layer.fill(rect, theme::BORDER.faded(0.3));
            }
            if is_heading {
                layer.fill(Rect { top: rect.bottom - 1, ..rect }, theme::BORDER);
            }
            let tone = match row.action {
                RowAction::Change(_) if focus.is_none() => Tone::Dim,
                RowAction::Next | RowAction::Change(_) => Tone::Accent,
                RowAction::Write | RowAction::Unlink => Tone::Good,
                RowAction::Remove => Tone::Danger,
            };
            row.label.draw(&mut layer, Pixel::new(rect.left + PADDING, y), Align::Left, tone);
            let (Some(value), cell) = (&row.value, value_rect(rect)) else { continue };
            if focus.is_none_or(|focus| focus.entry.is_none()) {
                value.draw(&mut layer, cell.centre(), Align::Centre, Tone::Plain);
            }
            for (arrow, side) in [("←", Side::Left), ("→", Side::Right)] {
                let x = cell.centre().x + side.sign() * (VALUE_WIDTH - ARROW_WIDTH) / 2;
                let is_next = is_pointed_at && row.side_at(rect, pointer) == Some(side);
                let tone = if is_next || focus.is_some() { Tone::Accent } else { Tone::Disabled };
                Text::plain(arrow).draw(&mut layer, Pixel::new(x, y), Align::Centre, tone);
            }
        }
        layer
    }

    fn action_at(&self, pixel: Pixel) -> Option<(RowAction, Option<Side>)> {
        let (row, rect) = self.placed_rows().find(|(_, rect)| rect.contains(pixel))?;
        Some((row.action, row.side_at(rect, pixel)))
    }

    fn value_rect_of(&self, property: Property) -> Option<Rect> {
        let (_, rect) =
            self.placed_rows().find(|(row, _)| row.action == RowAction::Change(property))?;
        Some(value_rect(rect))
    }

    fn placed_rows(&self) -> impl Iterator<Item = (&Row, Rect)> {
        let inner = self.rect.grown(-1);
        let first = Rect { bottom: inner.top + ROW_HEIGHT, ..inner };
        self.rows.iter().zip((0..).map(move |index| first.moved(0, index * ROW_HEIGHT)))
    }
}

impl Row {
    /// Which way a click steps it. `None` is for typing, which is all of such a row but its arrows.
    fn side_at(&self, rect: Rect, pixel: Pixel) -> Option<Side> {
        let (cell, is_typed) =
            (value_rect(rect), matches!(self.action, RowAction::Change(it) if it.is_typed()));
        let reach = if is_typed { ARROW_WIDTH } else { VALUE_WIDTH / 2 };
        match pixel.x {
            x if (cell.left..cell.left + reach).contains(&x) => Some(Side::Left),
            x => (!is_typed || x >= cell.right - reach).then_some(Side::Right),
        }
    }
}

fn value_rect(row: Rect) -> Rect {
    Rect { left: row.right - VALUE_WIDTH, ..row }
}

impl EditorScreen {
    /// As the world has it, with its defaults.
    pub(super) fn inspected_entity(&self) -> Option<&Entity> {
        let document = &self.tools.document;
        let key = self.tools.inspected?;
        let entity = document.world().level().entities.get(key.index(document.level())?);
        entity.filter(|entity| entity.kind() == key.kind)
    }

    /// It is out of the way during a drag.
    pub(super) fn inspector(&self, context: &Context) -> Option<Inspector> {
        let (words, tools) = (context.words(), &self.tools);
        let entity = tools.inspected.filter(|_| tools.tool == Tool::Adjust && !tools.is_busy())?;
        let document = &tools.document;
        let neighbours = Vec::from_iter(EntityKey::standing_in(document.level(), entity.cell));
        let place = neighbours.iter().position(|it| it.kind == entity.kind)? + 1;
        let row = |action, label: &str, value: Option<String>| {
            let value = value.map(|value| Text::plain(&value).fitted(ENTRY_WIDTH));
            Row { action, label: Text::plain(label), value }
        };
        let count = (neighbours.len() > 1).then(|| format!("{place} / {}", neighbours.len()));
        let mut rows = vec![row(RowAction::Next, &words.kind(entity.kind)[0], count)];
        rows.extend(Property::all(entity.kind).filter_map(|property| {
            let value = property.value(document, entity, words)?;
            Some(row(RowAction::Change(property), &property.label(words), Some(value)))
        }));
        rows.extend(
            entity.kind.setting(TEXT).map(|_| row(RowAction::Write, &words.field_text, None)),
        );
        rows.extend(
            entity.link(document).map(|_| row(RowAction::Unlink, &words.field_unlink, None)),
        );
        rows.push(row(RowAction::Remove, &words.field_delete, None));

        // For all of the kind's settings, so that it keeps its width as they come and go.
        let labels = Property::all(entity.kind).map(|it| Text::plain(&it.label(words)));
        let widths = labels.chain([rows[0].label.clone()]).map(|label| label.size().width);
        let width = widths.fold(LEAST_LABEL_WIDTH, i32::max) + 2 * PADDING + VALUE_WIDTH;
        let rect = self.docked(Size::new(width, rows.len() as i32 * ROW_HEIGHT + 2), entity);
        let mut inspector = Inspector { rect, entity, rows, help: None };
        inspector.help = match (&self.focus, inspector.action_at(self.pointer)) {
            (Some(focus), _) if focus.property.allowed(document, entity).is_some() => {
                Some(words.number_help.clone())
            }
            (Some(focus), _) => Some(focus.property.help(words)),
            (_, Some((RowAction::Change(property), _))) => Some(property.help(words)),
            _ => None,
        };
        Some(inspector)
    }

    /// With what is being typed, and beside a number its range, or what is wrong with it.
    pub(super) fn inspector_layers(&self, context: &Context) -> Vec<Layer> {
        let (words, Some(inspector)) = (context.words(), self.inspector(context)) else {
            return Vec::new();
        };
        let (mut layer, focus) =
            (inspector.layer(self.pointer, self.focus.as_ref()), self.focus.as_ref());
        let property = match (focus, inspector.action_at(self.pointer)) {
            (Some(focus), _) => focus.property,
            (_, Some((RowAction::Change(property), _))) => property,
            _ => return vec![layer],
        };
        let Some(cell) = inspector.value_rect_of(property) else { return vec![layer] };
        if let Some(entry) = focus.and_then(|focus| focus.entry.as_ref()) {
            entry.draw(&mut layer, cell.centre(), Backing::Ink, context);
        }
        let problem = focus.and_then(|focus| self.problem_with(focus, words));
        let range = property.allowed(&self.tools.document, inspector.entity);
        let note = (problem.map(|problem| Text::plain(&problem).toned(Tone::Danger)))
            .or(range.map(|range| Text::plain(&range.describe(words))));
        let (x, align) = match inspector.rect.centre().x < self.layout.view.centre().x {
            true => (inspector.rect.right + 2 * PADDING, Align::Left),
            false => (inspector.rect.left - 2 * PADDING, Align::Right),
        };
        let label = note.map(|note| hud::label(&note, Pixel::new(x, cell.centre().y), align, 1.0));
        label.into_iter().chain([layer]).collect()
    }

    /// Clear of the entity and of the last of its handles, which the pointer is likely to be on: at
    /// a side, or else in the middle.
    fn docked(&self, size: Size, entity: EntityKey) -> Rect {
        let (document, view) = (&self.tools.document, self.layout.view);
        let body = self.rect(entity.cell);
        let last_part =
            entity.index(document.level()).and_then(|it| outer_parts(document, it).pop());
        let end = last_part.map_or(body, |(_, cells)| self.camera.rect_of(cells));
        // As tall as it could be, so that it stays where it is as rows come and go.
        let most_rows = Property::all(entity.kind).count() as i32 + OTHER_ROWS;
        let at = |left| Rect::new(Pixel::new(left, view.top + TOP_MARGIN), size);
        let covers =
            |rect: Rect, bottom| [body, end].map(|it| it.overlaps(Rect { bottom, ..rect }));
        let hides = |rect: Rect| covers(rect, rect.top + most_rows * ROW_HEIGHT);
        let cost = |&rect: &Rect| {
            let distance = (rect.centre().x - body.centre().x).abs();
            (hides(rect), covers(rect, view.bottom), -distance)
        };
        let [left, right] = [PADDING, view.right - PADDING - size.width].map(at);
        let side = if cost(&left) < cost(&right) { left } else { right };
        let middle = at(view.centre().x - size.width / 2);
        if hides(middle) < hides(side) { middle } else { side }
    }

    /// A click, or a turn of the wheel, which steps a value. Says whether the pointer was on the panel.
    pub(super) fn inspector_takes(&mut self, wheel: Option<Side>, context: &mut Context) -> bool {
        let Some(inspector) = self.inspector(context).filter(|it| it.rect.contains(self.pointer))
        else {
            return false;
        };
        let entity = inspector.entity;
        let Some((action, side)) = inspector.action_at(self.pointer) else { return true };
        match (action, wheel.or(side)) {
            (RowAction::Change(property), Some(side)) => {
                self.edit(|document| property.step(document, entity, side), context)
            }
            (RowAction::Change(property), None) => self.focus_on(entity, property, context),
            (RowAction::Next, side) => {
                let all = Vec::from_iter(EntityKey::standing_in(
                    self.tools.document.level(),
                    entity.cell,
                ));
                self.tools.inspected =
                    side.and_then(|side| side.next_of(&all, |it| it.kind == entity.kind));
            }
            _ if wheel.is_some() => return true,
            (RowAction::Write, _) => self.ask_for_text(entity),
            (RowAction::Unlink, _) => {
                self.edit(|document| entity.set_link(document, None), context)
            }
            (RowAction::Remove, _) => report(self.tools.delete(), context),
        }
        context.sound.chime(Chime::Move);
        true
    }

    /// A blank sign is no use, and a character that has just been placed is likely to speak.
    pub(super) fn ask_for_missing_text(&mut self, was_placed: bool) {
        let Some(entity) = self.tools.inspected else { return };
        let wants_text = entity.kind == Kind::Entity(EntityKind::Sign)
            || entity.kind == Kind::Entity(EntityKind::Character) && was_placed;
        let has_text =
            entity.get(self.tools.document.level()).is_none_or(|it| it.brush.properties.has(TEXT));
        if wants_text && !has_text {
            self.ask_for_text(entity);
        }
    }
}
