//! What each of the editor's panels shows.

use std::path::PathBuf;

use super::EditorScreen;
use super::buttons::EditorButton;
use super::inspector::shown;
use super::panels::{Panel, PanelChoice, PromptKind};
use crate::editor::{FieldValue, LevelFile, Region};
use crate::input::Command;
use crate::level::{Cell, LevelInfo, Lighting, Place, Seconds};
use crate::screens::shared::*;
use crate::session::files::file_name;

/// In seconds.
const PAR_STEP: i32 = 5;
const LONGEST_PAR: i32 = 3600;

impl EditorScreen {
    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog<PanelChoice>> {
        let (all, words) = (context.words(), &context.words().editing);
        let command = |command| {
            Item::new(EditorButton::Command(command).words(all)[0], PanelChoice::Do(command))
        };
        let cancel = || Item::new(&words.cancel, PanelChoice::Close);
        let path = |file: &LevelFile| {
            Text::plain(&file.path.display().to_string())
                .wrapped(CANVAS.width / 2)
                .cut_to(3)
                .tinted(theme::DIM)
        };
        let (heading, body, items) = match self.panel.as_ref()? {
            Panel::Help => return None,
            Panel::Level => (&all.buttons.level, None, self.level_items(context)),
            Panel::Open(paths) => {
                let item = |path: &PathBuf| {
                    Item::new(&file_name(path), PanelChoice::Open(path.clone()))
                        .with_help(Text::plain(&path.display().to_string()))
                };
                (&all.commands.open, None, paths.iter().map(item).chain([cancel()]).collect())
            }
            Panel::Menu => {
                let commands =
                    [Command::Save, Command::SaveAs, Command::New, Command::Open, Command::Help]
                        .map(command);
                let leave = [
                    Item::new(&all.pause.title, PanelChoice::Title),
                    Item::new(&all.title.quit, PanelChoice::Quit),
                ];
                let back = Item::new(&all.pause.resume, PanelChoice::Close);
                (&words.editor, None, [back].into_iter().chain(commands).chain(leave).collect())
            }
            Panel::Prompt(prompt, field) => {
                let question = match prompt {
                    PromptKind::Name | PromptKind::FirstSave => &words.ask_name,
                    PromptKind::Author => &all.traits.author,
                    PromptKind::Sign(_) => &words.ask_sign,
                    PromptKind::SaveAs => &words.ask_file,
                };
                (
                    question,
                    Some(field.text()),
                    vec![Item::new(&words.done, PanelChoice::Accept), cancel()],
                )
            }
            Panel::Unsaved => (
                &words.unsaved,
                None,
                vec![
                    command(Command::Save),
                    Item::new(&words.discard, PanelChoice::Discard),
                    cancel(),
                ],
            ),
            Panel::Conflict(file) => {
                let items = vec![
                    Item::new(&words.save_copy, PanelChoice::SaveBeside),
                    Item::new(&words.overwrite, PanelChoice::Overwrite),
                    cancel(),
                ];
                (&words.conflict, Some(path(file)), items)
            }
            Panel::Recover(rescued) => {
                let choices = [
                    (&words.recover, PanelChoice::Recover),
                    (&words.later, PanelChoice::Close),
                    (&words.drop, PanelChoice::Discard),
                ];
                (
                    &words.rescued,
                    rescued.file.as_ref().map(path),
                    choices.map(|(label, choice)| Item::new(label, choice)).into(),
                )
            }
        };
        Some(Dialog::new(Text::plain(heading), body, Menu::new(items)))
    }

    fn level_items(&self, context: &Context) -> Vec<Item<PanelChoice>> {
        let (all, level) = (context.words(), self.bench.document.level());
        let (words, info, size) = (&all.traits, &level.info, Region::of(level).size());
        let dial =
            |label: &str, value: &str, choice| Item::new(label, choice).stepper(Text::plain(value));
        let text = |label: &str, text: &Option<String>, prompt| {
            Item::new(label, PanelChoice::Ask(prompt))
                .with_cells([Text::plain(text.as_deref().unwrap_or("-")).fitted(200)])
        };
        let light = if info.lighting == Lighting::Day { &words.day } else { &words.night };
        vec![
            text(&words.name, &info.name, PromptKind::Name),
            text(&words.author, &info.author, PromptKind::Author),
            dial(&words.light, light, PanelChoice::Turn(step_light)),
            dial(&words.place, &all.places[info.place as usize], PanelChoice::Turn(step_place)),
            dial(
                &all.results.par,
                &info.par.map_or("-".to_owned(), |par| shown(FieldValue::Seconds(par), all)),
                PanelChoice::Turn(step_par),
            ),
            dial(&words.width, &size.column.to_string(), PanelChoice::Grow(Cell::new(1, 0))),
            dial(&words.height, &size.row.to_string(), PanelChoice::Grow(Cell::new(0, 1))),
            Item::new(&all.editing.done, PanelChoice::Close),
        ]
    }
}

fn step_light(info: &mut LevelInfo, _: Side) {
    info.lighting = if info.lighting == Lighting::Day { Lighting::Night } else { Lighting::Day };
}

fn step_place(info: &mut LevelInfo, side: Side) {
    let places = Place::NAMES.map(|(_, place)| place);
    info.place = side.next_of(&places, |&place| place == info.place).unwrap_or_default();
}

fn step_par(info: &mut LevelInfo, side: Side) {
    let seconds = info.par.map_or(0, |par| par.0 as i32) + PAR_STEP * side.sign();
    info.par = (seconds > 0).then(|| Seconds(seconds.min(LONGEST_PAR) as u32));
}
