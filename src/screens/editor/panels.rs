//! The panels that open over the editor, and what their choices do.

mod level;
mod speaker_picker;
mod speech_lines;
mod speech_list;
mod writing;

use std::path::PathBuf;

use self::PanelChoice::*;
use self::level::LevelNumber;
use self::writing::WritingPanel;
use super::entry::ValueEntry;
use super::{EditorScreen, help};
use crate::editor::{EntityKey, LevelFile, RecoveredWork};
use crate::level::{Ability, LevelInfo};
use crate::screens::shared::prompt::Closing;
use crate::screens::shared::*;

pub enum Panel {
    Menu,
    Level,
    /// The same, while one of its numbers is being typed.
    LevelNumber(LevelNumber, ValueEntry),
    Help,
    Open(Vec<PathBuf>),
    Prompt(PromptKind, Box<Prompt>),
    Writing(Box<WritingPanel>),
    Unsaved,
    Conflict(LevelFile),
    Recover(RecoveredWork),
}

impl Panel {
    pub fn mode(&self) -> Mode {
        match self {
            Self::LevelNumber(..) | Self::Prompt(..) | Self::Writing(_) => Mode::Type,
            _ => Mode::Menu,
        }
    }

    pub fn hints(&self, context: &Context) -> Hints {
        match self {
            Self::Help => Hints(vec![context.back_hint()]),
            _ if self.mode() == Mode::Type => Hints::default(),
            _ => context.menu_hints([]),
        }
    }
}

#[derive(Clone, Copy)]
pub enum PromptKind {
    Name,
    Author,
    FirstSave,
    SaveAs,
}

#[derive(Clone)]
pub enum PanelChoice {
    Close,
    Do(Command),
    Open(PathBuf),
    Leave(Box<Destination>),
    Quit,
    Share,
    Ask(PromptKind),
    Step(fn(&mut LevelInfo, Side)),
    Toggle(Ability),
    Number(LevelNumber),
    Discard,
    SaveBeside,
    Overwrite,
    Recover,
}

impl EditorScreen {
    pub(super) fn ask(&mut self, kind: PromptKind, context: &Context) {
        let (level, words) = (self.tools.document.level(), context.words());
        let (question, text) = match kind {
            PromptKind::Name | PromptKind::FirstSave => {
                (&words.editor_ask_name, level.info.name.clone())
            }
            PromptKind::Author => (&words.field_author, level.info.author.clone()),
            PromptKind::SaveAs => (&words.editor_ask_file, self.saving.name_to_type()),
        };
        let field = TextField::new(&text.unwrap_or_default()).selected();
        let (cursor, mut prompt) = (self.cursor, Prompt::new(question, field));
        if let PromptKind::SaveAs = kind {
            prompt =
                prompt.with_note(Text::dim(&self.saving.folder(context).display().to_string()));
        }
        self.open_panel(Panel::Prompt(kind, Box::new(prompt)));
        // For when it goes back to the Level dialog.
        self.cursor = cursor;
    }

    /// Of a sign, a character or a cue.
    pub(super) fn ask_for_text(&mut self, entity: EntityKey) {
        if let Some(panel) = WritingPanel::new(&self.tools.document, entity) {
            self.open_panel(Panel::Writing(Box::new(panel)));
        }
    }

    /// For when the editor is closed in the middle of a text, which is then work to be saved.
    pub(super) fn keep_writing(&mut self) {
        if let Some(Panel::Writing(panel)) = &self.panel {
            self.tools.edit(|document| panel.apply(document)).ok();
        }
    }

    pub(super) fn panel_layer(&self, context: &Context) -> Vec<Layer> {
        match &self.panel {
            Some(Panel::Help) => vec![help::layer(context)],
            Some(Panel::Prompt(_, prompt)) => vec![prompt.layer(context)],
            Some(Panel::Writing(panel)) => panel.layers(context),
            _ => Vec::from_iter(self.dialog(context).map(|dialog| {
                let mut layer = dialog.layer(self.cursor, context.clock);
                self.draw_level_entry(&mut layer, &dialog.menu, context);
                layer
            })),
        }
    }

    pub(super) fn handle_panel(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        match (self.panel.as_mut()?, action) {
            (Panel::Prompt(kind, prompt), _) => {
                let (kind, answer) = (*kind, prompt.handle(action, context)?);
                return self.close_prompt(kind, answer, context);
            }
            (Panel::Writing(panel), _) => {
                if panel.handle(action, context)? == Closing::Done {
                    self.keep_writing();
                }
                self.panel = None;
                return None;
            }
            (Panel::LevelNumber(..), _) => {}
            (_, Action::Back) | (Panel::Help, Action::Confirm | Action::Click(_)) => {
                return self.close_panel_with(Close, context);
            }
            (Panel::Menu | Panel::Level | Panel::Help, Action::Command(Command::Save)) => {
                return self.close_panel_with(Do(Command::Save), context);
            }
            _ => {}
        }
        let menu = self.dialog(context)?.menu;
        if self.level_entry_takes(action, &menu, context) {
            return None;
        }
        let Pick { choice, side } = context.pick(&menu, &mut self.cursor, action)?;
        match choice {
            Step(step) => self.edit(|it| it.edit_info(|info| step(info, side)), context),
            Toggle(ability) => {
                self.edit(|it| it.edit_info(|info| info.abilities ^= ability), context)
            }
            Number(number) => self.step_level(number, side, context),
            _ => return self.close_panel_with(choice, context),
        }
        None
    }

    /// The choices that close the panel.
    fn close_panel_with(&mut self, choice: PanelChoice, context: &mut Context) -> Option<Next> {
        match (choice, self.panel.take()?) {
            (Do(command), _) => return self.command(command, context),
            (Leave(destination), _) => return Some(Next::Replace(*destination)),
            (Share, _) => return self.share(context),
            (Quit, _) => return Some(Next::Quit),
            (Open(path), _) => {
                match context.profile.with_choices(&LoadRequest::new(&path), OpenedLevel::read) {
                    Ok(opened) => return Some(Next::Replace(Destination::edit(opened))),
                    Err(problem) => context.toasts.warn(&problem.summary()),
                }
            }
            (Ask(prompt), _) => self.ask(prompt, context),
            (Discard, Panel::Recover(recovered)) => recovered.discard(),
            (Recover, Panel::Recover(recovered)) => self.recover(recovered, context),
            (Discard, _) => return self.saving.mark_saved(&self.tools.document),
            (SaveBeside, Panel::Conflict(file)) => {
                return self.save_to(file.sibling(), LevelFile::save, context);
            }
            (Overwrite, Panel::Conflict(file)) => {
                return self.save_to(file, LevelFile::overwrite, context);
            }
            _ => self.saving.after_save = None,
        }
        None
    }

    fn close_prompt(
        &mut self,
        kind: PromptKind,
        answer: Answer,
        context: &mut Context,
    ) -> Option<Next> {
        self.panel = matches!(kind, PromptKind::Name | PromptKind::Author).then_some(Panel::Level);
        let Answer::Done(text) = answer else {
            self.saving.after_save = None;
            return None;
        };
        match kind {
            PromptKind::SaveAs => return self.save_as(&text?, context),
            PromptKind::Author => self.edit(|it| it.edit_info(|info| info.author = text), context),
            PromptKind::Name => self.edit(|it| it.edit_info(|info| info.name = text), context),
            PromptKind::FirstSave => {
                self.edit(|it| it.edit_info(|info| info.name = text), context);
                return self.save_under_its_name(context);
            }
        }
        None
    }
}
