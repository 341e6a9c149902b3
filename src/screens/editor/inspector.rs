//! The settings of the chosen thing, on the side of the view that it is not on.

use super::EditorScreen;
use super::camera::VIEW;
use super::panels::PromptKind;
use crate::editor::{FieldValue, PropertyField, Tool, change_properties};
use crate::level::Region;
use crate::level::setting::{LINK, TEXT, Unit};
use crate::screens::shared::*;

#[derive(Clone, Copy)]
pub enum Choice {
    Turn(PropertyField),
    Write,
    Unlink,
}

impl EditorScreen {
    pub(super) fn inspector(&self, context: &Context) -> Option<Dialog<Choice>> {
        let (words, document, cell) =
            (context.words(), &self.tools.document, self.tools.inspected?);
        let brush = document.level().brush_at(cell).filter(|_| self.tools.tool == Tool::Adjust)?;
        let dials = PropertyField::of(brush.kind).filter_map(|dial| {
            let value = shown(dial.read(document, cell)?, words);
            Some(Item::new(&words.setting(dial.0), Choice::Turn(dial)).stepper(Text::plain(&value)))
        });
        let write = brush.kind.setting(TEXT).map(|_| Item::new(&words.field_text, Choice::Write));
        let unlink =
            brush.properties.get(LINK).map(|_| Item::new(&words.field_unlink, Choice::Unlink));
        let items = Vec::from_iter(dials.chain(write).chain(unlink));
        let is_on_the_left =
            self.camera.rect_of(Region::between(cell, cell)).left < VIEW.centre().x;
        (!items.is_empty()).then(|| {
            let dialog = Dialog::new(Text::plain(&words.kind(brush.kind)[0]), [], Menu::new(items));
            dialog
                .docked(if is_on_the_left { Side::Right } else { Side::Left })
                .with_top(VIEW.top + 24)
        })
    }

    /// Whether the pointer was on it.
    pub(super) fn inspector_takes(&mut self, action: Action, context: &mut Context) -> bool {
        let (Action::Click(pixel) | Action::Point(pixel), Some(cell)) =
            (action, self.tools.inspected)
        else {
            return false;
        };
        let Some(dialog) = self.inspector(context).filter(|dialog| dialog.rect().contains(pixel))
        else {
            return false;
        };
        if let Some(Pick { choice, side }) = context.pick(&dialog.menu, &mut self.cursor, action) {
            match choice {
                Choice::Turn(dial) => {
                    self.edit(|document| dial.step(document, cell, side), context)
                }
                Choice::Unlink => self.edit(
                    |document| {
                        change_properties(document, cell, |properties| properties.set(LINK, None))
                    },
                    context,
                ),
                Choice::Write => self.ask(PromptKind::Sign(cell)),
            }
        }
        true
    }
}

pub fn shown(report: FieldValue, words: &Words) -> String {
    match report {
        FieldValue::Number(tiles, Unit::Tiles) => tiles.to_string(),
        FieldValue::Number(count, Unit::Seconds) => {
            words.format(Msg::FieldSeconds { count: count.unsigned_abs() as usize })
        }
        FieldValue::Number(share, Unit::Hundredths) => format!("{share}%"),
        FieldValue::Switch(true) => words.option_on.clone(),
        FieldValue::Switch(false) => words.option_off.clone(),
        FieldValue::Endless => words.field_endless.clone(),
    }
}
