//! What each of the editor's panels shows.

use strum::VariantArray;

use super::EditorScreen;
use super::buttons::EditorButton;
use super::inspector::shown;
use super::panels::PanelChoice::{self, *};
use super::panels::{Panel, PromptKind};
use crate::editor::{FieldValue, LevelFile};
use crate::input::Command;
use crate::level::setting::Unit;
use crate::level::{Cell, LevelInfo, Lighting, Place, Seconds};
use crate::screens::shared::*;
use crate::session::files::file_name;

/// In seconds.
const PAR_STEP: i32 = 5;
const LONGEST_PAR: i32 = 3600;
const MENU_COMMANDS: [Command; 5] =
    [Command::Save, Command::SaveAs, Command::New, Command::Open, Command::Help];

impl EditorScreen {
    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog<PanelChoice>> {
        let (all, words) = (context.words(), &context.words().editing);
        let command =
            |command| Item::new(EditorButton::Command(command).words(all)[0], Do(command));
        let cancel = || Item::new(&words.cancel, Close);
        let path = |file: &LevelFile| {
            let path = Text::plain(&file.path.display().to_string());
            path.wrapped(CANVAS.width / 2).cut_to(3).tinted(theme::DIM)
        };
        let (heading, body, items) = match self.panel.as_ref()? {
            Panel::Help => return None,
            Panel::Level => (&all.buttons.level, None, self.level_items(context)),
            Panel::Open(paths) => {
                let files = paths.iter().map(|path| {
                    let help = Text::plain(&path.display().to_string());
                    Item::new(&file_name(path), Open(path.clone())).with_help(help)
                });
                (&all.commands.open, None, files.chain([cancel()]).collect())
            }
            Panel::Menu => {
                let mut items = vec![Item::new(&all.pause.resume, Close)];
                items.extend(MENU_COMMANDS.map(command));
                items.push(Item::new(&all.pause.title, Title));
                items.push(Item::new(&all.title.quit, Quit));
                (&words.editor, None, items)
            }
            Panel::Prompt(prompt, field) => {
                let question = match prompt {
                    PromptKind::Name | PromptKind::FirstSave => &words.ask_name,
                    PromptKind::Author => &all.traits.author,
                    PromptKind::Sign(_) => &words.ask_sign,
                    PromptKind::SaveAs => &words.ask_file,
                };
                (question, Some(field.text()), vec![Item::new(&words.done, Accept), cancel()])
            }
            Panel::Unsaved => {
                let items =
                    vec![command(Command::Save), Item::new(&words.discard, Discard), cancel()];
                (&words.unsaved, None, items)
            }
            Panel::Conflict(file) => {
                let copy = Item::new(&words.save_copy, SaveBeside);
                let items = vec![copy, Item::new(&words.overwrite, Overwrite), cancel()];
                (&words.conflict, Some(path(file)), items)
            }
            Panel::Recover(recovered) => {
                let items =
                    [(&words.recover, Recover), (&words.later, Close), (&words.drop, Discard)];
                let items = items.map(|(label, choice)| Item::new(label, choice));
                (&words.rescued, recovered.file.as_ref().map(path), items.into())
            }
        };
        Some(Dialog::new(Text::plain(heading), body, Menu::new(items)))
    }

    fn level_items(&self, context: &Context) -> Vec<Item<PanelChoice>> {
        let (all, level) = (context.words(), self.tools.document.level());
        let (words, info, size) = (&all.traits, &level.info, level.bounds().size());
        let stepper =
            |label: &str, value: &str, choice| Item::new(label, choice).stepper(Text::plain(value));
        let text = |label: &str, text: &Option<String>, prompt| {
            Item::new(label, Ask(prompt))
                .with_cells([Text::plain(text.as_deref().unwrap_or("-")).fitted(200)])
        };
        let par = info.par.map_or("-".to_owned(), |par| {
            shown(FieldValue::Number(par.0 as i32, Unit::Seconds), all)
        });
        let light = if info.lighting == Lighting::Day { &words.day } else { &words.night };
        vec![
            text(&words.name, &info.name, PromptKind::Name),
            text(&words.author, &info.author, PromptKind::Author),
            stepper(&words.light, light, Step(step_light)),
            stepper(&words.place, &all.places[info.place as usize], Step(step_place)),
            stepper(&all.results.par, &par, Step(step_par)),
            stepper(&words.width, &size.column.to_string(), Grow(Cell::new(1, 0))),
            stepper(&words.height, &size.row.to_string(), Grow(Cell::new(0, 1))),
            Item::new(&all.editing.done, Close),
        ]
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
