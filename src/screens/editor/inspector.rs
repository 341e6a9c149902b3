//! The settings of the chosen entity, in a narrow panel on the side of the view that it is not on.

use super::panels::PromptKind;
use super::{EditorScreen, report};
use crate::editor::{EntityKey, FieldValue, PropertyField, Tool, change_properties, outer_parts};
use crate::level::setting::{LINK, TEXT, Unit};
use crate::level::{Entity, EntityKind};
use crate::screens::shared::*;

// All in pixels.
const ROW_HEIGHT: i32 = 17;
const PADDING: i32 = 5;
/// With its arrows.
const VALUE_WIDTH: i32 = 96;
const ARROW_WIDTH: i32 = 10;
const LEAST_LABEL_WIDTH: i32 = 48;
/// From the top of the view: under the verdict and the file's name.
const TOP: i32 = 24;

#[derive(Clone, Copy)]
enum RowAction {
    Step(PropertyField),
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
    heading: Text,
    rows: Vec<Row>,
}

impl Inspector {
    pub fn layer(&self, pointer: Pixel) -> Layer {
        let mut layer = Layer::new(self.rect);
        layer.fill(self.rect, theme::INK.faded(0.94));
        layer.outline(self.rect, theme::BORDER);
        let heading = self.row_rect(0);
        self.heading.draw(&mut layer, heading.centre(), Align::Centre, Tone::Accent);
        layer.fill(Rect { top: heading.bottom - 1, ..heading }, theme::BORDER);
        for (row, rect) in self.placed_rows() {
            let (is_pointed_at, y) = (rect.contains(pointer), rect.centre().y);
            if is_pointed_at {
                layer.fill(rect, theme::BORDER.faded(0.3));
            }
            let tone = match row.action {
                RowAction::Step(_) => Tone::Dim,
                RowAction::Write | RowAction::Unlink => Tone::Good,
                RowAction::Remove => Tone::Danger,
            };
            row.label.draw(&mut layer, Pixel::new(rect.left + PADDING, y), Align::Left, tone);
            let Some(value) = &row.value else { continue };
            let cell = value_rect(rect);
            value.draw(&mut layer, cell.centre(), Align::Centre, Tone::Plain);
            for (arrow, side) in [("←", Side::Left), ("→", Side::Right)] {
                let x = cell.centre().x + side.sign() * (VALUE_WIDTH - ARROW_WIDTH) / 2;
                let is_next = is_pointed_at && side_of(rect, pointer) == side;
                let tone = if is_next { Tone::Accent } else { Tone::Disabled };
                Text::plain(arrow).draw(&mut layer, Pixel::new(x, y), Align::Centre, tone);
            }
        }
        layer
    }

    /// What the setting under a pixel does, or else what the entity does.
    pub fn help_at(&self, pixel: Pixel, words: &Words) -> Option<String> {
        self.rect.contains(pixel).then(|| match self.action_at(pixel) {
            Some((RowAction::Step(field), _)) => words.setting_help(field.0),
            _ => words.kind(self.entity.kind)[1].clone(),
        })
    }

    fn action_at(&self, pixel: Pixel) -> Option<(RowAction, Side)> {
        let (row, rect) = self.placed_rows().find(|(_, rect)| rect.contains(pixel))?;
        Some((row.action, side_of(rect, pixel)))
    }

    fn placed_rows(&self) -> impl Iterator<Item = (&Row, Rect)> {
        self.rows.iter().zip((1..).map(|index| self.row_rect(index)))
    }

    /// The heading is row 0.
    fn row_rect(&self, index: i32) -> Rect {
        let inner = self.rect.grown(-1);
        let top = inner.top + index * ROW_HEIGHT;
        Rect { top, bottom: top + ROW_HEIGHT, ..inner }
    }
}

fn value_rect(row: Rect) -> Rect {
    Rect { left: row.right - VALUE_WIDTH, ..row }
}

/// The left half of a value steps it back, and the rest of its row steps it on.
fn side_of(row: Rect, pixel: Pixel) -> Side {
    let cell = value_rect(row);
    if (cell.left..cell.centre().x).contains(&pixel.x) { Side::Left } else { Side::Right }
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
        let properties = &entity.get(tools.document.level())?.brush.properties;
        let steppers = PropertyField::of(entity.kind).filter_map(|field| {
            let value = value_text(field, field.read(&tools.document, entity)?, words);
            let value = Some(Text::plain(&value).fitted(VALUE_WIDTH - 2 * ARROW_WIDTH));
            Some(Row {
                action: RowAction::Step(field),
                label: Text::plain(&words.setting(field.0)),
                value,
            })
        });
        let button = |action, label: &str| Row { action, label: Text::plain(label), value: None };
        let write = entity.kind.setting(TEXT).map(|_| button(RowAction::Write, &words.field_text));
        let unlink = properties.get(LINK).map(|_| button(RowAction::Unlink, &words.field_unlink));
        let remove = button(RowAction::Remove, &words.field_delete);
        let rows = Vec::from_iter(steppers.chain(write).chain(unlink).chain([remove]));

        // For all of the kind's settings, so that it keeps its width as they come and go.
        let labels =
            PropertyField::of(entity.kind).map(|field| Text::plain(&words.setting(field.0)));
        let widest = labels.map(|label| label.size().width).fold(LEAST_LABEL_WIDTH, i32::max);
        let height = (rows.len() as i32 + 1) * ROW_HEIGHT + 2;
        let rect = self.docked(Size::new(widest + 2 * PADDING + VALUE_WIDTH, height), entity);
        Some(Inspector { rect, entity, heading: Text::plain(&words.kind(entity.kind)[0]), rows })
    }

    /// On the side that is clear of the entity, or else of the last of its handles.
    fn docked(&self, size: Size, entity: EntityKey) -> Rect {
        let (document, view) = (&self.tools.document, self.layout.view);
        let body = self.rect(entity.cell);
        let last_part =
            entity.index(document.level()).and_then(|it| outer_parts(document, it).pop());
        let end = last_part.map_or(body, |(_, cells)| self.camera.rect_of(cells));
        let cost = |rect: &Rect| {
            let strip = Rect { top: view.top, bottom: view.bottom, ..*rect };
            let distance = (rect.centre().x - body.centre().x).abs();
            ([body, end].map(|part| part.intersection(strip).is_some()), -distance)
        };
        let [left, right] = [PADDING, view.right - PADDING - size.width]
            .map(|left| Rect::new(Pixel::new(left, view.top + TOP), size));
        if cost(&left) < cost(&right) { left } else { right }
    }

    /// A click, or a turn of the wheel, which steps a value. Says whether the pointer was on the panel.
    pub(super) fn inspector_takes(&mut self, wheel: Option<Side>, context: &mut Context) -> bool {
        let Some(inspector) = self.inspector(context).filter(|it| it.rect.contains(self.pointer))
        else {
            return false;
        };
        let entity = inspector.entity;
        match (inspector.action_at(self.pointer), wheel) {
            (Some((RowAction::Step(field), side)), _) => {
                self.edit(|document| field.step(document, entity, wheel.unwrap_or(side)), context)
            }
            (None, _) | (_, Some(_)) => return true,
            (Some((RowAction::Write, _)), _) => self.ask(PromptKind::Text(entity), context),
            (Some((RowAction::Unlink, _)), _) => self.edit(
                |document| change_properties(document, entity, |it| it.set(LINK, None)),
                context,
            ),
            (Some((RowAction::Remove, _)), _) => report(self.tools.delete(), context),
        }
        context.sound.chime(Chime::Move);
        true
    }

    /// A blank sign is no use, and a character that has just been placed is likely to speak.
    pub(super) fn ask_for_missing_text(&mut self, was_placed: bool, context: &Context) {
        let Some(entity) = self.tools.inspected else { return };
        let wants_text = entity.kind == Kind::Entity(EntityKind::Sign)
            || entity.kind == Kind::Entity(EntityKind::Character) && was_placed;
        let has_text =
            entity.get(self.tools.document.level()).is_none_or(|it| it.brush.properties.has(TEXT));
        if wants_text && !has_text {
            self.ask(PromptKind::Text(entity), context);
        }
    }
}

fn value_text(field: PropertyField, value: FieldValue, words: &Words) -> String {
    let count = |number: i32| number.unsigned_abs() as usize;
    match value {
        FieldValue::Number(tiles, Unit::Tiles) => tiles.to_string(),
        FieldValue::Number(degrees, Unit::Degrees) => format!("{degrees}°"),
        FieldValue::Number(speed, Unit::TilesPerSecond) => {
            words.format(Msg::FieldSpeed { count: count(speed) })
        }
        FieldValue::Number(seconds, Unit::Seconds) => {
            words.format(Msg::FieldSeconds { count: count(seconds) })
        }
        FieldValue::Number(share, Unit::Hundredths) => format!("{share}%"),
        FieldValue::Switch(true) => words.option_on.clone(),
        FieldValue::Switch(false) => words.option_off.clone(),
        // With nobody named, the ghost speaks.
        FieldValue::Unset if field.0.name == "who" => words.field_ghost.clone(),
        FieldValue::Unset => "-".to_owned(),
        FieldValue::Endless => words.field_endless.clone(),
        FieldValue::Word(word) => words.choice(word),
    }
}
