//! The panels that open over the editor, and what their choices do.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Editor, help};
use crate::editor::{LevelFile, Opened, Region, Rescued, change_traits};
use crate::import::LoadRequest;
use crate::input::{Action, Command};
use crate::level::{Cell, LevelInfo};
use crate::scene::Layer;
use crate::screens::route::Next;
use crate::screens::{Context, Destination};
use crate::sim::Side;
use crate::ui::{Pick, TextField};

pub enum Panel {
    Menu,
    Level,
    Help,
    Open(Vec<PathBuf>),
    Prompt(Purpose, TextField),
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
pub enum Choice {
    Close,
    Do(Command),
    Open(PathBuf),
    Title,
    Quit,
    Ask(Purpose),
    Accept,
    Turn(fn(&mut LevelInfo, Side)),
    /// By so many cells for each step.
    Grow(Cell),
    Discard,
    SaveBeside,
    Overwrite,
    Recover,
}

impl Editor {
    pub(super) fn ask(&mut self, purpose: Purpose) {
        let plan = self.bench.document.level();
        let text = match purpose {
            Purpose::Name | Purpose::FirstSave => plan.info.name.clone(),
            Purpose::Author => plan.info.author.clone(),
            Purpose::Sign(cell) => plan.get(cell).and_then(|sign| sign.traits().text),
            Purpose::SaveAs => self.saving.file_name(),
        };
        self.open_panel(Panel::Prompt(purpose, TextField::new(&text.unwrap_or_default())));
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
                self.edit(|document| document.describe(|info| turn(info, side)), context)
            }
            Choice::Grow(by) => {
                let mut frame = Region::of(self.bench.document.level());
                // Height is added at the top, so that the ground stays the ground.
                (frame.first.row, frame.last.column) =
                    (-by.row * side.sign(), frame.last.column + by.column * side.sign());
                self.edit(|document| document.reframe(frame), context);
                self.lens.fit(self.bench.document.level());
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
                match context.profile.with_choices(&LoadRequest::new(&path), Opened::read) {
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
                self.edit(|document| document.describe(|info| info.author = text), context)
            }
            Purpose::Name | Purpose::FirstSave => {
                self.edit(|document| document.describe(|info| info.name = text), context)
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
}
