//! The settings of the chosen entity, on the side of the view that it is not on.

use self::FieldChoice::{Step, Unlink, Write};
use super::EditorScreen;
use super::camera::VIEW;
use super::panels::PromptKind;
use crate::editor::{FieldValue, PropertyField, Tool, change_properties};

use crate::level::setting::{LINK, Properties, TEXT, Unit};
use crate::screens::shared::*;

#[derive(Clone, Copy)]
pub enum FieldChoice {
    Step(PropertyField),
    Write,
    Unlink,
}

impl EditorScreen {
    pub(super) fn inspector(&self, context: &Context) -> Option<Dialog<FieldChoice>> {
        let cell = self.tools.inspected.filter(|_| self.tools.tool == Tool::Adjust)?;
        let (words, document) = (context.words(), &self.tools.document);
        let brush = document.level().brush_at(cell)?;
        let steppers = PropertyField::of(brush.kind).filter_map(|field| {
            let value = Text::plain(&value_text(field.read(document, cell)?, words));
            Some(Item::new(&words.setting(field.0), Step(field)).stepper(value))
        });
        let write = brush.kind.setting(TEXT).map(|_| Item::new(&words.field_text, Write));
        let unlink = brush.properties.get(LINK).map(|_| Item::new(&words.field_unlink, Unlink));
        let items = Vec::from_iter(steppers.chain(write).chain(unlink));
        let side = if self.rect(cell).left < VIEW.centre().x { Side::Right } else { Side::Left };
        let menu = (!items.is_empty()).then(|| Menu::new(items))?;
        Some(Dialog::new(&words.kind(brush.kind)[0], [], menu).docked(side).with_top(VIEW.top + 24))
    }

    /// Whether the pointer was on it.
    pub(super) fn inspector_takes(&mut self, action: Action, context: &mut Context) -> bool {
        let (Action::Click(pixel) | Action::Point(pixel)) = action else { return false };
        let dialog = self.inspector(context).filter(|dialog| dialog.rect().contains(pixel));
        let Some((dialog, cell)) = dialog.zip(self.tools.inspected) else { return false };
        let unlink = |properties: &mut Properties| properties.set(LINK, None);
        if let Some(Pick { choice, side }) = context.pick(&dialog.menu, &mut self.cursor, action) {
            match choice {
                Step(field) => self.edit(|document| field.step(document, cell, side), context),
                Unlink => self.edit(|document| change_properties(document, cell, unlink), context),
                Write => self.ask(PromptKind::Sign(cell)),
            }
        }
        true
    }
}

fn value_text(value: FieldValue, words: &Words) -> String {
    match value {
        FieldValue::Number(tiles, Unit::Tiles | Unit::Degrees | Unit::TilesPerSecond) => {
            tiles.to_string()
        }
        FieldValue::Number(count, Unit::Seconds) => {
            words.format(Msg::FieldSeconds { count: count.unsigned_abs() as usize })
        }
        FieldValue::Number(share, Unit::Hundredths) => format!("{share}%"),
        FieldValue::Switch(true) => words.option_on.clone(),
        FieldValue::Switch(false) => words.option_off.clone(),
        FieldValue::Endless => words.field_endless.clone(),
    }
}
