//! The panels that open over the editor, and what their choices do.

use std::path::PathBuf;

use self::PanelChoice::*;
use super::{EditorScreen, help};
use crate::editor::{Document, EntityKey, LevelFile, RecoveredWork, change_properties};

use crate::level::setting::TEXT;
use crate::level::{Ability, EntityKind, LevelInfo, Value};
use crate::screens::shared::*;

pub enum Panel {
    Menu,
    Level,
    Help,
    Open(Vec<PathBuf>),
    Prompt(PromptKind, Box<Prompt>),
    Unsaved,
    Conflict(LevelFile),
    Recover(RecoveredWork),
}

#[derive(Clone, Copy)]
pub enum PromptKind {
    Name,
    Author,
    /// Of a sign, a character or a cue.
    Text(EntityKey),
    FirstSave,
    SaveAs,
}

#[derive(Clone)]
pub enum PanelChoice {
    Close,
    Do(Command),
    Open(PathBuf),
    Title,
    Quit,
    Ask(PromptKind),
    Step(fn(&mut LevelInfo, Side)),
    Toggle(Ability),
    /// The cells to add for each step.
    Grow(Cell),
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
            PromptKind::Text(entity) => {
                let is_sign = entity.kind == Kind::Entity(EntityKind::Sign);
                let text = entity.get(level).and_then(|it| it.brush.properties.text(TEXT));
                (
                    if is_sign { &words.editor_ask_sign } else { &words.editor_ask_speech },
                    text.map(str::to_owned),
                )
            }
            PromptKind::SaveAs => (&words.editor_ask_file, self.saving.name_to_type()),
        };
        let field = TextField::new(&text.unwrap_or_default()).selected();
        self.open_panel(Panel::Prompt(kind, Box::new(Prompt::new(question, field))));
    }

    pub(super) fn panel_layer(&self, context: &Context) -> Option<Layer> {
        match &self.panel {
            Some(Panel::Help) => Some(help::layer(context)),
            Some(Panel::Prompt(_, prompt)) => Some(prompt.layer(context)),
            _ => Some(self.dialog(context)?.layer(self.cursor, context.clock)),
        }
    }

    pub(super) fn handle_panel(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let panel = self.panel.as_mut()?;
        match (&*panel, action) {
            (_, Action::Back) | (Panel::Help, Action::Confirm | Action::Click(_)) => {
                return self.close_panel_with(Close, context);
            }
            (Panel::Menu | Panel::Level | Panel::Help, Action::Command(Command::Save)) => {
                return self.close_panel_with(Do(Command::Save), context);
            }
            _ => {}
        }
        if let Panel::Prompt(kind, prompt) = panel {
            let (kind, answer) = (*kind, prompt.handle(action, context)?);
            let Answer::Done(text) = answer else { return self.close_panel_with(Close, context) };
            self.panel = None;
            return self.accept(kind, text, context);
        }
        let menu = self.dialog(context)?.menu;
        let Pick { choice, side } = context.pick(&menu, &mut self.cursor, action)?;
        match choice {
            Step(step) => self.edit(|it| it.edit_info(|info| step(info, side)), context),
            Toggle(ability) => {
                self.edit(|it| it.edit_info(|info| info.abilities ^= ability), context)
            }
            Grow(by) => {
                let mut frame = self.tools.document.level().bounds();
                // Height is added at the top, so that the floor stays at the bottom.
                frame.first.row = -by.row * side.sign();
                frame.last.column += by.column * side.sign();
                self.edit(|document| document.reframe(frame), context);
                self.camera.fit(self.tools.document.level());
                self.trail.clear();
            }
            _ => return self.close_panel_with(choice, context),
        }
        None
    }

    /// The choices that close the panel.
    fn close_panel_with(&mut self, choice: PanelChoice, context: &mut Context) -> Option<Next> {
        match (choice, self.panel.take()?) {
            (Do(command), _) => return self.command(command, context),
            (Title, _) => return Some(Next::Replace(Destination::Title)),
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

    fn accept(
        &mut self,
        prompt: PromptKind,
        text: Option<String>,
        context: &mut Context,
    ) -> Option<Next> {
        if let PromptKind::SaveAs = prompt {
            return self.save_as(&text?, context);
        }
        let apply = |document: &mut Document| match prompt {
            PromptKind::Text(entity) => change_properties(document, entity, |properties| {
                properties.set(TEXT, text.map(Value::Text))
            }),
            PromptKind::Author => document.edit_info(|info| info.author = text),
            _ => document.edit_info(|info| info.name = text),
        };
        self.edit(apply, context);
        match prompt {
            PromptKind::FirstSave => return self.save_under_its_name(context),
            PromptKind::Name | PromptKind::Author => self.open_panel(Panel::Level),
            _ => {}
        }
        None
    }
}
