//! The keyboard in the inspector: one row is typed in or stepped, and Tab goes to the next.

use super::property::Property;
use super::{ENTRY_WIDTH, RowAction};
use crate::editor::EntityKey;
use crate::input::TextEdit;
use crate::screens::editor::EditorScreen;
use crate::screens::editor::entry::{ValueEntry, arrow_step};
use crate::screens::shared::*;

pub struct InspectorFocus {
    pub entity: EntityKey,
    pub property: Property,
    /// `None` if it can only be stepped.
    pub entry: Option<ValueEntry>,
}

impl EditorScreen {
    /// Give it every action first. Says whether it was used up.
    pub fn focus_takes(&mut self, action: Action, context: &mut Context) -> bool {
        let Some(focus) = &self.focus else {
            return action == Action::Secondary && self.move_focus(None, Side::Right, context);
        };
        let (property, is_changed) =
            (focus.property, focus.entry.as_ref().is_some_and(ValueEntry::is_changed));
        let cell = self.inspector(context).and_then(|it| it.value_rect_of(property));
        // With nothing typed, Undo is for the last step.
        let is_for_level =
            !is_changed && matches!(action, Action::Command(Command::Undo | Command::Redo));
        let Some(cell) = cell.filter(|_| !is_for_level) else {
            self.focus = None;
            return false;
        };
        let entry = self.focus.as_mut().and_then(|focus| focus.entry.as_mut());
        if entry.is_some_and(|entry| entry.handle(action, cell.centre(), context)) {
            return true;
        }
        match action {
            Action::Back => self.focus = None,
            Action::Confirm | prompt::FINISH => self.focus = self.commit_focus(context).err(),
            Action::Secondary => self.tab(Side::Right, context),
            Action::Text(TextEdit::Previous) => self.tab(Side::Left, context),
            Action::Move(_) | Action::Type(' ') => {
                self.step_focus(arrow_step(action).unwrap_or(Side::Right), context)
            }
            Action::Click(_)
            | Action::ShiftClick(_)
            | Action::Scroll(_)
            | Action::Command(Command::Save) => {
                if let Err(refused) = self.commit_focus(context) {
                    context
                        .toasts
                        .info(&self.problem_with(&refused, context.words()).unwrap_or_default());
                }
                return false;
            }
            Action::Point(_) => return false,
            _ => {}
        }
        true
    }

    pub(super) fn focus_on(&mut self, entity: EntityKey, property: Property, context: &Context) {
        let entry = property.entry(&self.tools.document, entity, ENTRY_WIDTH, context);
        self.focus = Some(InspectorFocus { entity, property, entry });
    }

    pub(super) fn problem_with(&self, focus: &InspectorFocus, words: &Words) -> Option<String> {
        let entry = focus.entry.as_ref().filter(|entry| entry.is_changed())?;
        focus.property.parse(entry, &self.tools.document, focus.entity, words).err()
    }

    /// Takes the focus away, and sets what has been typed. What cannot be set is given back.
    fn commit_focus(&mut self, context: &mut Context) -> Result<(), InspectorFocus> {
        let Some(focus) = self.focus.take() else { return Ok(()) };
        let Some(entry) = focus.entry.as_ref().filter(|it| it.is_changed()) else { return Ok(()) };
        let Ok(typed) =
            focus.property.parse(entry, &self.tools.document, focus.entity, context.words())
        else {
            context.sound.chime(Chime::Refuse);
            return Err(focus);
        };
        self.edit(|document| typed.apply(document, focus.entity), context);
        Ok(())
    }

    fn tab(&mut self, side: Side, context: &mut Context) {
        let from = self.focus.as_ref().map(|focus| focus.property);
        self.focus = self.commit_focus(context).err();
        if self.focus.is_none() {
            self.move_focus(from, side, context);
        }
    }

    /// From what has been typed or, if that cannot be set, from the value as it was.
    fn step_focus(&mut self, side: Side, context: &mut Context) {
        let Some(&InspectorFocus { entity, property, .. }) = self.focus.as_ref() else { return };
        if self.commit_focus(context).is_ok() {
            self.edit(|document| property.step(document, entity, side), context);
            context.sound.chime(Chime::Move);
        }
        self.focus_on(entity, property, context);
    }

    /// To the next row with a value, or with no `from` to the first. Says whether there is one.
    fn move_focus(&mut self, from: Option<Property>, side: Side, context: &mut Context) -> bool {
        let Some(inspector) = self.inspector(context) else { return false };
        let shown = Vec::from_iter(inspector.rows.iter().filter_map(|row| match row.action {
            RowAction::Change(property) => Some(property),
            _ => None,
        }));
        let next =
            from.map_or(shown.first().copied(), |from| side.next_of(&shown, |&it| it == from));
        let Some(next) = next else { return false };
        self.focus_on(inspector.entity, next, context);
        context.sound.chime(Chime::Move);
        true
    }
}
