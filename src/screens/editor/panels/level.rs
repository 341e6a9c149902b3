//! The Level dialog: its rows, and the typing of its numbers.

use strum::VariantArray;

use super::PanelChoice::{self, *};
use super::{Panel, PromptKind};
use crate::input::TextEdit;
use crate::level::limits::MAX_SIDE;
use crate::level::{Ability, EditableLevel, LevelInfo, Lighting, Place, Seconds};
use crate::screens::editor::EditorScreen;
use crate::screens::editor::entry::{Allowed, ValueEntry, arrow_step};
use crate::screens::shared::*;
use crate::ui::theme::Backing;

/// In seconds.
const PAR_STEP: i32 = 5;
const LONGEST_PAR: i32 = 3600;
/// In pixels: the part of a stepper that is between its arrows.
const ENTRY_WIDTH: i32 = 76;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelNumber {
    Par,
    Width,
    Height,
}

impl LevelNumber {
    fn of(self, level: &EditableLevel) -> Option<i32> {
        match self {
            Self::Par => level.info.par.map(|par| par.0 as i32),
            Self::Width => Some(level.grid.width()),
            Self::Height => Some(level.grid.height()),
        }
    }

    fn allowed(self) -> Allowed {
        Allowed::Range(1, if self == Self::Par { LONGEST_PAR } else { MAX_SIDE as i32 })
    }

    /// Only the par may be left blank.
    fn parse(self, entry: &ValueEntry, words: &Words) -> Result<Option<i32>, String> {
        match entry.value() {
            None if self == Self::Par => Ok(None),
            text => self.allowed().parse(&text.unwrap_or_default(), words).map(Some),
        }
    }
}

impl EditorScreen {
    pub fn level_items(&self, context: &Context) -> Vec<Item<PanelChoice>> {
        let (words, level) = (context.words(), self.tools.document.level());
        let info = &level.info;
        let stepper =
            |label, value: &str, choice| Item::new(label, choice).stepper(Text::plain(value));
        let text = |label, text: &Option<String>, prompt| {
            let value = Text::plain(text.as_deref().unwrap_or("-")).fitted(200);
            Item::new(label, Ask(prompt)).with_cells([value])
        };
        let light =
            if info.lighting == Lighting::Day { &words.field_day } else { &words.field_night };
        let ability = |label, ability, help| {
            let item = Item::new(label, Toggle(ability)).with_help(Text::plain(help));
            item.switch(info.abilities.contains(ability), words)
        };
        vec![
            text(&words.field_name, &info.name, PromptKind::Name),
            text(&words.field_author, &info.author, PromptKind::Author),
            stepper(&words.field_light, light, Step(step_light)),
            stepper(&words.field_place, place_name(info.place, words), Step(step_place)),
            ability(&words.field_swoop, Ability::Swoop, &words.field_swoop_help),
            ability(&words.field_umbrella, Ability::Umbrella, &words.field_umbrella_help),
            self.number_item(&words.results_par, LevelNumber::Par, words),
            self.number_item(&words.field_width, LevelNumber::Width, words),
            self.number_item(&words.field_height, LevelNumber::Height, words),
            Item::new(&words.editor_done, Close),
        ]
    }

    /// While it is being typed, the entry is drawn in place of its value.
    fn number_item(&self, label: &str, number: LevelNumber, words: &Words) -> Item<PanelChoice> {
        let entry = match &self.panel {
            Some(Panel::LevelNumber(typed, entry)) if *typed == number => Some(entry),
            _ => None,
        };
        let value = match (number, number.of(self.tools.document.level())) {
            _ if entry.is_some() => String::new(),
            (_, None) => "-".to_owned(),
            (LevelNumber::Par, Some(par)) => {
                words.format(Msg::FieldSeconds { count: par as usize })
            }
            (_, Some(cells)) => cells.to_string(),
        };
        let problem = entry.and_then(|entry| number.parse(entry, words).err());
        let range = &number.allowed().describe(words);
        let help = match problem {
            Some(problem) => Text::plain(&problem).toned(Tone::Danger),
            None => Text::plain(&words.format(Msg::NumberInRange { range })),
        };
        Item::new(label, Number(number)).stepper(Text::plain(&value)).with_help(help)
    }

    pub(super) fn draw_level_entry(
        &self,
        layer: &mut Layer,
        menu: &Menu<PanelChoice>,
        context: &Context,
    ) {
        if let (Some(Panel::LevelNumber(_, entry)), Some(cell)) =
            (&self.panel, menu.value_rect(self.cursor))
        {
            entry.draw(layer, cell.centre(), Backing::Paper, context);
        }
    }

    /// Begins, carries on or ends the typing of a number. Says whether the action was used up.
    pub(super) fn level_entry_takes(
        &mut self,
        action: Action,
        menu: &Menu<PanelChoice>,
        context: &mut Context,
    ) -> bool {
        if let (Some(Panel::Level), Action::Click(pixel)) = (&self.panel, action) {
            menu.handle(&mut self.cursor, Action::Point(pixel));
        }
        let (Some(&Number(number)), Some(cell)) =
            (menu.selected(self.cursor), menu.value_rect(self.cursor))
        else {
            return false;
        };
        let Some(Panel::LevelNumber(_, entry)) = &mut self.panel else {
            let mut entry = self.level_entry(number, context);
            let begins = match action {
                Action::Type(_) => entry.handle(action, cell.centre(), context),
                Action::Click(pixel) => entry.rect(cell.centre()).contains(pixel),
                _ => action == Action::Confirm,
            };
            self.panel =
                Some(if begins { Panel::LevelNumber(number, entry) } else { Panel::Level });
            return begins;
        };
        if entry.handle(action, cell.centre(), context) {
            return true;
        }
        let typed = number.parse(entry, context.words());
        match (action, typed) {
            (Action::Back, _) => self.panel = Some(Panel::Level),
            (Action::Move(_), typed) => {
                if let (Ok(value), Some(side)) = (typed, arrow_step(action)) {
                    self.step_level_number(number, value, side, context);
                }
                self.panel = Some(Panel::LevelNumber(number, self.level_entry(number, context)));
            }
            (
                Action::Confirm
                | prompt::FINISH
                | Action::Secondary
                | Action::Text(TextEdit::Previous)
                | Action::Click(_),
                typed,
            ) => {
                let Ok(value) = typed else {
                    context.sound.chime(Chime::Refuse);
                    return true;
                };
                self.set_level_number(number, value, context);
                self.leave_level_entry(action, menu, context);
                return !matches!(action, Action::Click(_))
                    || self.level_entry_takes(action, menu, context);
            }
            _ => {}
        }
        true
    }

    /// Tab goes on to the next row, and types there too if that has a number.
    fn leave_level_entry(
        &mut self,
        action: Action,
        menu: &Menu<PanelChoice>,
        context: &mut Context,
    ) {
        self.panel = Some(Panel::Level);
        let way = match action {
            Action::Secondary => Direction::Down,
            Action::Text(TextEdit::Previous) => Direction::Up,
            _ => return context.sound.chime(Chime::Confirm),
        };
        context.pick(menu, &mut self.cursor, Action::Move(way));
        self.level_entry_takes(Action::Confirm, menu, context);
    }

    fn level_entry(&self, number: LevelNumber, context: &Context) -> ValueEntry {
        ValueEntry::of_number(number.of(self.tools.document.level()), ENTRY_WIDTH, context)
    }

    pub(super) fn step_level(&mut self, number: LevelNumber, side: Side, context: &mut Context) {
        self.step_level_number(number, number.of(self.tools.document.level()), side, context);
    }

    fn step_level_number(
        &mut self,
        number: LevelNumber,
        from: Option<i32>,
        side: Side,
        context: &mut Context,
    ) {
        let (from, sign) = (from.unwrap_or(0), side.sign());
        let next = match number {
            // To the next round number.
            LevelNumber::Par => {
                let par = ((from + sign.min(0)).div_euclid(PAR_STEP) + sign.max(0)) * PAR_STEP;
                (par > 0).then_some(par.min(LONGEST_PAR))
            }
            LevelNumber::Width | LevelNumber::Height => {
                Some((from + sign).clamp(1, MAX_SIDE as i32))
            }
        };
        self.set_level_number(number, next, context);
    }

    fn set_level_number(&mut self, number: LevelNumber, value: Option<i32>, context: &mut Context) {
        let old = self.tools.document.level().bounds();
        let mut frame = old;
        match (number, value) {
            (LevelNumber::Width, Some(width)) => frame.last.column = width - 1,
            // Height is added at the top, so that the floor stays at the bottom.
            (LevelNumber::Height, Some(height)) => frame.first.row = old.size().row - height,
            (_, par) => {
                let par = par.map(|par| Seconds(par.unsigned_abs()));
                self.edit(|document| document.edit_info(|info| info.par = par), context);
            }
        }
        if frame != old {
            self.edit(|document| document.reframe(frame), context);
            self.camera.fit(self.tools.document.level());
            self.trail.clear();
        }
    }
}

fn place_name(place: Place, words: &Words) -> &str {
    match place {
        Place::Courtyard => &words.place_courtyard,
        Place::Cellar => &words.place_cellar,
        Place::Street => &words.place_street,
        Place::Roofs => &words.place_roofs,
        Place::Pagoda => &words.place_pagoda,
        Place::Moon => &words.place_moon,
    }
}

fn step_light(info: &mut LevelInfo, _: Side) {
    info.lighting = if info.lighting == Lighting::Day { Lighting::Night } else { Lighting::Day };
}

fn step_place(info: &mut LevelInfo, side: Side) {
    info.place = side.next_of(Place::VARIANTS, |&place| place == info.place).unwrap_or_default();
}
