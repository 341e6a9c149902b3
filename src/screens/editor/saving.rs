//! Saving, and seeing that unsaved work is not lost.

use std::io;

use super::EditorScreen;
use super::panels::{Panel, PromptKind};
use crate::editor::{Document, LevelFile, Opened, Rescue, Rescued, Revision, SaveError};
use crate::screens::shared::*;
use crate::session::files::file_name;

/// In ticks: the most work that a crash can lose.
const AUTOSAVE_PERIOD: u32 = 2 * TICKS_PER_SECOND;

pub struct SaveState {
    file: Option<LevelFile>,
    /// The revision that is on disk, or that the player has said can go.
    safe: Option<Revision>,
    pub rescue: Rescue,
    autosave_due: Ticks,
    /// The player is told once that there is no spare copy.
    has_warned: bool,
    /// Where the player was going when they were asked to save.
    pub then: Option<Next>,
}

impl SaveState {
    pub fn new(file: Option<LevelFile>, context: &Context) -> Self {
        let rescue = Rescue::new(&context.profile.home);
        Self {
            file,
            safe: Some(Revision::default()),
            rescue,
            autosave_due: Ticks::ZERO,
            has_warned: false,
            then: None,
        }
    }

    pub fn file_name(&self) -> Option<String> {
        self.file.as_ref().map(|file| file_name(&file.path))
    }

    pub fn has_unsaved_changes(&self, document: &Document) -> bool {
        self.safe != Some(document.revision())
    }

    pub fn mark_saved(&mut self, document: &Document) -> Option<Next> {
        self.safe = Some(document.revision());
        self.then.take()
    }

    /// Call every tick.
    pub fn autosave(&mut self, document: &Document, context: &mut Context) {
        if !self.has_unsaved_changes(document) {
            self.rescue.clear();
        } else if context.clock.0 >= self.autosave_due.0
            && let Err(cause) = self.copy(document, context.clock)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            context.toasts.warn(&context.words().editing.not_rescued.with(&[("cause", &cause)]));
        }
    }

    /// Before a gesture that may stay open for long.
    pub fn autosave_now(&mut self, document: &Document, context: &mut Context) {
        self.autosave_due = Ticks::ZERO;
        self.autosave(document, context);
    }

    fn copy(&mut self, document: &Document, now: Ticks) -> io::Result<()> {
        self.autosave_due = Ticks(now.0 + AUTOSAVE_PERIOD);
        self.rescue.keep(document, self.file.as_ref())
    }
}

impl EditorScreen {
    pub(super) fn save(&mut self, context: &mut Context) -> Option<Next> {
        match self.saving.file.clone() {
            Some(file) => self.save_to(file, false, context),
            None => {
                self.ask(PromptKind::FirstSave);
                None
            }
        }
    }

    pub(super) fn save_under_its_name(&mut self, context: &mut Context) -> Option<Next> {
        let name = self.bench.document.level().info.name.as_deref().unwrap_or_default();
        self.save_to(LevelFile::unused(&context.profile.home.levels(), name), false, context)
    }

    pub(super) fn save_as(&mut self, name: &str, context: &mut Context) -> Option<Next> {
        let has_ending = name.to_lowercase().ends_with(".piao");
        let path = context.profile.home.levels().join(if has_ending {
            name.to_owned()
        } else {
            format!("{name}.piao")
        });
        let own = self.saving.file.clone().filter(|file| file.path == path);
        self.save_to(own.unwrap_or_else(|| LevelFile::new(&path)), false, context)
    }

    pub(super) fn save_to(
        &mut self,
        mut file: LevelFile,
        overwrites: bool,
        context: &mut Context,
    ) -> Option<Next> {
        self.bench.cancel();
        let (draft, words) = (self.bench.document.draft(), &context.words().editing);
        match if overwrites { file.overwrite(&draft) } else { file.save(&draft) } {
            Ok(()) => {
                context.profile.remember(&file.path, None);
                context.toasts.info(&words.saved.with(&[("file", &file.path.display())]));
                context.sound.chime(Chime::Confirm);
                self.saving.file = Some(file);
                return self.saving.mark_saved(&self.bench.document);
            }
            Err(SaveError::Changed) => self.open_panel(Panel::Conflict(file)),
            Err(SaveError::Failed(cause)) => {
                context.toasts.warn(
                    &words.not_saved.with(&[("file", &file.path.display()), ("cause", &cause)]),
                );
                context.sound.chime(Chime::Refuse);
                self.saving.then = None;
            }
        }
        None
    }

    pub(super) fn recover(&mut self, rescued: Rescued, context: &mut Context) {
        match Self::of(
            &Opened { draft: rescued.draft.clone(), file: rescued.file.clone(), ..Opened::blank() },
            context,
        ) {
            Ok(editor) => {
                *self = editor;
                self.saving.safe = None;
                rescued.carry_on(&mut self.saving.rescue);
            }
            Err(problem) => context.toasts.warn(&problem.summary()),
        }
    }
}
