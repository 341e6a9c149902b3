//! The settings of the chosen thing, on the side of the view that it is not on.

use super::EditorScreen;
use super::camera::VIEW;
use super::panels::PromptKind;
use crate::editor::{FieldValue, PropertyField, Region, Tool, change_traits};
use crate::input::Action;
use crate::level::Kind;
use crate::screens::Context;
use crate::sim::Side;
use crate::ui::{Dialog, Item, Menu, Pick, Text, Words};

#[derive(Clone, Copy)]
pub enum Choice {
    Turn(PropertyField),
    Write,
    Unlink,
}

impl EditorScreen {
    pub(super) fn inspector(&self, context: &Context) -> Option<Dialog<Choice>> {
        let (words, document, cell) = (context.words(), &self.bench.document, self.bench.chosen?);
        let stamp = document.level().get(cell).filter(|_| self.bench.tool == Tool::Adjust)?;
        let dials = PropertyField::of(stamp.kind).filter_map(|dial| {
            let value = shown(dial.read(document, cell)?, words);
            Some(Item::new(label(dial, words), Choice::Turn(dial)).stepper(Text::plain(&value)))
        });
        let write =
            (stamp.kind == Kind::Sign).then(|| Item::new(&words.traits.text, Choice::Write));
        let unlink = stamp.traits().link.map(|_| Item::new(&words.traits.unlink, Choice::Unlink));
        let items = Vec::from_iter(dials.chain(write).chain(unlink));
        let is_on_the_left =
            self.camera.rect_of(Region::between(cell, cell)).left < VIEW.centre().x;
        (!items.is_empty()).then(|| {
            let dialog = Dialog::new(Text::plain(words.kind(stamp.kind)[0]), [], Menu::new(items));
            dialog
                .docked(if is_on_the_left { Side::Right } else { Side::Left })
                .with_top(VIEW.top + 24)
        })
    }

    /// Whether the pointer was on it.
    pub(super) fn inspector_takes(&mut self, action: Action, context: &mut Context) -> bool {
        let (Action::Click(pixel) | Action::Point(pixel), Some(cell)) = (action, self.bench.chosen)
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
                    self.edit(|document| dial.turn(document, cell, side), context)
                }
                Choice::Unlink => self.edit(
                    |document| change_traits(document, cell, |traits| traits.link = None),
                    context,
                ),
                Choice::Write => self.ask(PromptKind::Sign(cell)),
            }
        }
        true
    }
}

fn label(dial: PropertyField, words: &Words) -> &str {
    match dial {
        PropertyField::Radius => &words.traits.radius,
        PropertyField::StartsLit => &words.traits.starts_lit,
        PropertyField::StartsOpen => &words.traits.starts_open,
        PropertyField::Hold => &words.traits.hold,
        PropertyField::Period => &words.traits.period,
        PropertyField::Phase => &words.traits.phase,
    }
}

pub fn shown(report: FieldValue, words: &Words) -> String {
    match report {
        FieldValue::Tiles(tiles) => tiles.0.to_string(),
        FieldValue::Seconds(seconds) => words.traits.seconds.with(&[("count", &seconds.0)]),
        FieldValue::Hundredths(share) => format!("{share}%"),
        FieldValue::Switch(true) => words.options.on.to_owned(),
        FieldValue::Switch(false) => words.options.off.to_owned(),
        FieldValue::ForGood => words.traits.for_good.to_owned(),
    }
}
