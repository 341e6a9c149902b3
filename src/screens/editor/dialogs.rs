//! What each of the editor's panels shows.

use strum::VariantArray;

use super::EditorScreen;
use super::buttons::command_words;

use super::panels::PanelChoice::{self, *};
use super::panels::{Panel, PromptKind};
use crate::editor::LevelFile;

use crate::level::{Ability, LevelInfo, Lighting, Place, Seconds};
use crate::screens::shared::*;

/// In seconds.
const PAR_STEP: i32 = 5;
const LONGEST_PAR: i32 = 3600;
const MENU_COMMANDS: [Command; 5] =
    [Command::Save, Command::SaveAs, Command::New, Command::Open, Command::Help];

impl EditorScreen {
    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog<PanelChoice>> {
        let words = context.words();
        let command = |command| Item::new(command_words(command, words)[0], Do(command));
        let cancel = || Item::new(&words.editor_cancel, Close);
        let path = |file: &LevelFile| Text::note(&file.path.display().to_string());
        let (heading, body, items) = match self.panel.as_ref()? {
            Panel::Help | Panel::Prompt(..) => return None,
            Panel::Level => (&words.button_level, None, self.level_items(context)),
            Panel::Open(paths) => {
                let files = paths.iter().map(|path| {
                    let help = Text::plain(&path.display().to_string());
                    Item::new(&file_name(path), Open(path.clone())).with_help(help)
                });
                (&words.command_open, None, files.chain([cancel()]).collect())
            }
            Panel::Menu => {
                let mut items = vec![Item::new(&words.pause_resume, Close)];
                items.extend(MENU_COMMANDS.map(command));
                items.push(Item::new(&words.pause_title, Title));
                items.push(Item::new(&words.title_quit, Quit));
                (&words.editor_heading, None, items)
            }
            Panel::Unsaved => {
                let discard = Item::new(&words.editor_discard, Discard);
                (&words.editor_unsaved, None, vec![command(Command::Save), discard, cancel()])
            }
            Panel::Conflict(file) => {
                let copy = Item::new(&words.editor_save_copy, SaveBeside);
                let items = vec![copy, Item::new(&words.editor_overwrite, Overwrite), cancel()];
                (&words.editor_conflict, Some(path(file)), items)
            }
            Panel::Recover(recovered) => {
                let recover = Item::new(&words.editor_recover, Recover);
                let later = Item::new(&words.editor_later, Close);
                let items = vec![recover, later, Item::new(&words.editor_drop, Discard)];
                (&words.editor_rescued, recovered.file.as_ref().map(path), items)
            }
        };
        Some(Dialog::new(heading, body, Menu::new(items)))
    }

    fn level_items(&self, context: &Context) -> Vec<Item<PanelChoice>> {
        let (words, level) = (context.words(), self.tools.document.level());
        let (info, size) = (&level.info, level.bounds().size());
        let stepper =
            |label, value: &str, choice| Item::new(label, choice).stepper(Text::plain(value));
        let text = |label, text: &Option<String>, prompt| {
            let value = Text::plain(text.as_deref().unwrap_or("-")).fitted(200);
            Item::new(label, Ask(prompt)).with_cells([value])
        };
        let par = info.par.map(|par| words.format(Msg::FieldSeconds { count: par.0 as usize }));
        let light =
            if info.lighting == Lighting::Day { &words.field_day } else { &words.field_night };
        let ability = |label, ability| {
            Item::new(label, Toggle(ability)).switch(info.abilities.contains(ability), words)
        };
        vec![
            text(&words.field_name, &info.name, PromptKind::Name),
            text(&words.field_author, &info.author, PromptKind::Author),
            stepper(&words.field_light, light, Step(step_light)),
            stepper(&words.field_place, place_name(info.place, words), Step(step_place)),
            ability(&words.field_swoop, Ability::Swoop),
            ability(&words.field_umbrella, Ability::Umbrella),
            stepper(&words.results_par, par.as_deref().unwrap_or("-"), Step(step_par)),
            stepper(&words.field_width, &size.column.to_string(), Grow(Cell::new(1, 0))),
            stepper(&words.field_height, &size.row.to_string(), Grow(Cell::new(0, 1))),
            Item::new(&words.editor_done, Close),
        ]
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

fn step_par(info: &mut LevelInfo, side: Side) {
    let seconds = info.par.map_or(0, |par| par.0 as i32) + PAR_STEP * side.sign();
    info.par = (seconds > 0).then(|| Seconds(seconds.min(LONGEST_PAR) as u32));
}
