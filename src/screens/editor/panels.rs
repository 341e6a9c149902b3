//! The dialogs that open over the editor, and what their choices do.

use std::path::PathBuf;
use std::sync::Arc;

use super::buttons::Button;
use super::inspector::shown;
use super::{Editor, help};
use crate::editor::{LevelFile, Opened, Reading, Region, Rescued, change_traits};
use crate::input::{Action, Command};
use crate::level::{About, Cell, Lighting, Request, Scenery, Seconds};
use crate::scene::{CANVAS, Layer};
use crate::screens::screen::Next;
use crate::screens::{Context, Destination, folder, recall};
use crate::sim::Side;
use crate::ui::{Dialog, Field, Item, Menu, Pick, Text, theme};

/// In seconds.
const PAR_STEP: i32 = 5;
const LONGEST_PAR: i32 = 3600;

pub enum Panel {
    Menu,
    Level,
    Help,
    Open(Vec<PathBuf>),
    Prompt(Purpose, Field),
    Unsaved,
    Conflict(LevelFile),
    Recover(Rescued),
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Name,
    Author,
    Sign(Cell),
    FirstSave,
    SaveAs,
}

#[derive(Clone)]
enum Choice {
    Close,
    Do(Command),
    Open(PathBuf),
    Title,
    Quit,
    Ask(Purpose),
    Accept,
    Turn(fn(&mut About, Side)),
    /// By so many cells for each step.
    Grow(Cell),
    Discard,
    SaveBeside,
    Overwrite,
    Recover,
}

impl Editor {
    pub(super) fn ask(&mut self, purpose: Purpose) {
        let plan = self.bench.document.plan();
        let text = match purpose {
            Purpose::Name | Purpose::FirstSave => plan.about.name.clone(),
            Purpose::Author => plan.about.author.clone(),
            Purpose::Sign(cell) => plan.get(cell).and_then(|sign| sign.traits().text),
            Purpose::SaveAs => self.saving.file_name(),
        };
        self.open_panel(Panel::Prompt(purpose, Field::new(&text.unwrap_or_default())));
    }

    pub(super) fn panel_layer(&self, context: &Context) -> Option<Layer> {
        match self.panel {
            Some(Panel::Help) => Some(help::layer(context.words())),
            _ => Some(self.dialog(context)?.layer(self.cursor, context.clock)),
        }
    }

    pub(super) fn handle_in_panel(
        &mut self,
        action: Action,
        context: &mut Context,
    ) -> Option<Next> {
        let Pick { choice, side } = match (self.panel.as_mut()?, action) {
            (_, Action::Back) | (Panel::Help, Action::Confirm | Action::Click(_)) => {
                Pick { choice: Choice::Close, side: Side::Right }
            }
            (Panel::Menu | Panel::Level | Panel::Help, Action::Command(Command::Save)) => {
                Pick { choice: Choice::Do(Command::Save), side: Side::Right }
            }
            (panel, _) => {
                if let Panel::Prompt(_, field) = panel
                    && field.handle(action)
                {
                    return None;
                }
                context.pick(&self.dialog(context)?.menu, &mut self.cursor, action)?
            }
        };
        match choice {
            Choice::Turn(turn) => {
                self.edit(|document| document.describe(|about| turn(about, side)), context)
            }
            Choice::Grow(by) => {
                let mut frame = Region::of(self.bench.document.plan());
                // Height is added at the top, so that the ground stays the ground.
                (frame.first.row, frame.last.column) =
                    (-by.row * side.sign(), frame.last.column + by.column * side.sign());
                self.edit(|document| document.reframe(frame), context);
                self.lens.fit(self.bench.document.plan());
                self.trail.clear();
            }
            _ => return self.conclude(choice, context),
        }
        None
    }

    /// The choices that close the panel.
    fn conclude(&mut self, choice: Choice, context: &mut Context) -> Option<Next> {
        match (choice, self.panel.take()?) {
            (Choice::Do(command), _) => return self.command(command, context),
            (Choice::Title, _) => return Some(Next::Replace(Destination::Title)),
            (Choice::Quit, _) => return Some(Next::Quit),
            (Choice::Open(path), _) => {
                match Opened::read(&recall(&Request::new(&path), &context.profile)) {
                    Ok(opened) => {
                        return Some(Next::Replace(Destination::Editor(Arc::new(opened))));
                    }
                    Err(problem) => context.toasts.warn(&problem.summary()),
                }
            }
            (Choice::Ask(purpose), _) => self.ask(purpose),
            (Choice::Accept, Panel::Prompt(purpose, field)) => {
                return self.accept(purpose, field.value(), context);
            }
            (Choice::Discard, Panel::Recover(rescued)) => rescued.discard(),
            (Choice::Recover, Panel::Recover(rescued)) => self.recover(rescued, context),
            (Choice::Discard, _) => return self.saving.give_up(&self.bench.document),
            (Choice::SaveBeside, Panel::Conflict(file)) => {
                return self.save_to(file.beside(), false, context);
            }
            (Choice::Overwrite, Panel::Conflict(file)) => return self.save_to(file, true, context),
            _ => self.saving.then = None,
        }
        None
    }

    fn accept(
        &mut self,
        purpose: Purpose,
        text: Option<String>,
        context: &mut Context,
    ) -> Option<Next> {
        match purpose {
            Purpose::Sign(cell) => self.edit(
                |document| change_traits(document, cell, |traits| traits.text = text),
                context,
            ),
            Purpose::Author => {
                self.edit(|document| document.describe(|about| about.author = text), context)
            }
            Purpose::Name | Purpose::FirstSave => {
                self.edit(|document| document.describe(|about| about.name = text), context)
            }
            Purpose::SaveAs => return self.save_as(&text?, context),
        }
        match purpose {
            Purpose::FirstSave => return self.save_under_its_name(context),
            Purpose::Name | Purpose::Author => self.open_panel(Panel::Level),
            _ => {}
        }
        None
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Choice>> {
        let (all, words) = (context.words(), &context.words().editing);
        let command =
            |command| Item::new(Button::Command(command).words(all)[0], Choice::Do(command));
        let cancel = || Item::new(&words.cancel, Choice::Close);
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
                    Item::new(&folder::file_name(path), Choice::Open(path.clone()))
                        .with_help(Text::plain(&path.display().to_string()))
                };
                (&all.commands.open, None, paths.iter().map(item).chain([cancel()]).collect())
            }
            Panel::Menu => {
                let commands =
                    [Command::Save, Command::SaveAs, Command::New, Command::Open, Command::Help]
                        .map(command);
                let leave = [
                    Item::new(&all.pause.title, Choice::Title),
                    Item::new(&all.title.quit, Choice::Quit),
                ];
                let back = Item::new(&all.pause.resume, Choice::Close);
                (&words.editor, None, [back].into_iter().chain(commands).chain(leave).collect())
            }
            Panel::Prompt(purpose, field) => {
                let question = match purpose {
                    Purpose::Name | Purpose::FirstSave => &words.ask_name,
                    Purpose::Author => &all.traits.author,
                    Purpose::Sign(_) => &words.ask_sign,
                    Purpose::SaveAs => &words.ask_file,
                };
                (
                    question,
                    Some(field.text()),
                    vec![Item::new(&words.done, Choice::Accept), cancel()],
                )
            }
            Panel::Unsaved => (
                &words.unsaved,
                None,
                vec![command(Command::Save), Item::new(&words.discard, Choice::Discard), cancel()],
            ),
            Panel::Conflict(file) => {
                let items = vec![
                    Item::new(&words.save_copy, Choice::SaveBeside),
                    Item::new(&words.overwrite, Choice::Overwrite),
                    cancel(),
                ];
                (&words.conflict, Some(path(file)), items)
            }
            Panel::Recover(rescued) => {
                let choices = [
                    (&words.recover, Choice::Recover),
                    (&words.later, Choice::Close),
                    (&words.drop, Choice::Discard),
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

    fn level_items(&self, context: &Context) -> Vec<Item<Choice>> {
        let (all, plan) = (context.words(), self.bench.document.plan());
        let (words, about, size) = (&all.traits, &plan.about, Region::of(plan).size());
        let dial =
            |label: &str, value: &str, choice| Item::new(label, choice).dial(Text::plain(value));
        let text = |label: &str, text: &Option<String>, purpose| {
            Item::new(label, Choice::Ask(purpose))
                .with_cells([Text::plain(text.as_deref().unwrap_or("-")).fitted(200)])
        };
        let light = if about.lighting == Lighting::Day { &words.day } else { &words.night };
        vec![
            text(&words.name, &about.name, Purpose::Name),
            text(&words.author, &about.author, Purpose::Author),
            dial(&words.light, light, Choice::Turn(turn_light)),
            dial(&words.place, &all.places[about.scenery as usize], Choice::Turn(turn_place)),
            dial(
                &all.results.par,
                &shown(about.par.map_or(Reading::Switch(false), Reading::Seconds), all),
                Choice::Turn(turn_par),
            ),
            dial(&words.width, &size.column.to_string(), Choice::Grow(Cell::new(1, 0))),
            dial(&words.height, &size.row.to_string(), Choice::Grow(Cell::new(0, 1))),
            Item::new(&all.editing.done, Choice::Close),
        ]
    }
}

fn turn_light(about: &mut About, _: Side) {
    about.lighting = if about.lighting == Lighting::Day { Lighting::Night } else { Lighting::Day };
}

fn turn_place(about: &mut About, side: Side) {
    let place = (about.scenery as i32 + side.sign()).rem_euclid(Scenery::NAMES.len() as i32);
    about.scenery = Scenery::NAMES[place as usize].1;
}

fn turn_par(about: &mut About, side: Side) {
    let seconds = about.par.map_or(0, |par| par.0 as i32) + PAR_STEP * side.sign();
    about.par = (seconds > 0).then(|| Seconds(seconds.min(LONGEST_PAR) as u32));
}
