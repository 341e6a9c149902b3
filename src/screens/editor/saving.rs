//! Saving, autosaving, and recovering unsaved work.

use std::path::{Path, PathBuf};

use super::EditorScreen;
use super::panels::{Panel, PromptKind};
use crate::editor::{Autosave, Document, LevelFile, PackDraft, RecoveredWork, Revision, SaveError};
use crate::level::{LevelData, LevelText};
use crate::profile::FileFormat;
use crate::screens::shared::*;

/// In ticks: the most work that a crash can lose.
const AUTOSAVE_PERIOD: u32 = 2 * TICKS_PER_SECOND;

const EXTENSION: &str = ".piao";

pub struct SaveState {
    file: Option<LevelFile>,
    /// The revision that is on disk, or that the player has chosen to discard.
    saved_revision: Option<Revision>,
    pub autosave: Autosave,
    autosave_due: Ticks,
    /// The player is told once that there is no autosave.
    has_warned: bool,
    /// What they were told of the last save, if it failed. The next save takes it back.
    failure: Option<String>,
    /// Where the player was going when they were asked to save.
    pub after_save: Option<Next>,
}

impl SaveState {
    pub fn new(file: Option<LevelFile>, context: &Context) -> Self {
        Self {
            file,
            saved_revision: Some(Revision::default()),
            autosave: Autosave::new(&context.profile.home),
            autosave_due: Ticks::ZERO,
            has_warned: false,
            failure: None,
            after_save: None,
        }
    }

    pub fn file_name(&self) -> Option<String> {
        self.file.as_ref().map(|file| file_name(&file.path))
    }

    /// The folder of the pack that the level's file is in, and that file.
    pub fn in_pack(&self) -> Option<(&Path, &Path)> {
        let file = &self.file.as_ref()?.path;
        Some((PackDraft::folder_holding(file)?, file))
    }

    /// For Save as. A copy of a pack's level stays beside it.
    pub fn folder(&self, context: &Context) -> PathBuf {
        let beside = self.in_pack().and_then(|(_, file)| file.parent());
        beside.map_or_else(|| context.profile.home.levels(), Path::to_owned)
    }

    /// Without the extension, if Save as would put it back.
    pub fn name_to_type(&self) -> Option<String> {
        let name = self.file_name()?;
        let stem = name.strip_suffix(EXTENSION).filter(|stem| with_extension(stem) == name);
        Some(stem.unwrap_or(&name).to_owned())
    }

    pub fn has_unsaved_changes(&self, document: &Document) -> bool {
        self.saved_revision != Some(document.revision())
    }

    pub fn mark_saved(&mut self, document: &Document) -> Option<Next> {
        self.saved_revision = Some(document.revision());
        self.after_save.take()
    }

    /// Call every tick.
    pub fn autosave(&mut self, document: &Document, context: &mut Context) {
        if !self.has_unsaved_changes(document) {
            self.autosave.clear();
        } else if context.clock >= self.autosave_due {
            self.autosave_due = Ticks(context.clock.0 + AUTOSAVE_PERIOD);
            if let Err(cause) = self.autosave.update(document, self.file.as_ref())
                && !std::mem::replace(&mut self.has_warned, true)
            {
                let message = context.words().format(Msg::EditorNotRescued { cause: &cause });
                context.toasts.warn(&message);
            }
        }
    }

    /// Before a gesture that may stay open for long.
    pub fn autosave_now(&mut self, document: &Document, context: &mut Context) {
        self.autosave_due = Ticks::ZERO;
        self.autosave(document, context);
    }

    /// For when the game is about to end, with nobody left to tell of a failure.
    pub fn autosave_and_wait(&mut self, document: &Document, context: &mut Context) {
        self.autosave.wait_for_write().ok();
        self.autosave_now(document, context);
        self.autosave.wait_for_write().ok();
    }
}

impl EditorScreen {
    pub(super) fn save(&mut self, context: &mut Context) -> Option<Next> {
        if let Some(file) = self.saving.file.clone() {
            return self.save_to(file, LevelFile::save, context);
        }
        self.ask(PromptKind::FirstSave, context);
        None
    }

    pub(super) fn save_under_its_name(&mut self, context: &mut Context) -> Option<Next> {
        let name = self.tools.document.level().info.name.as_deref().unwrap_or_default();
        let file = LevelFile::unused(&context.profile.home.levels(), name);
        self.save_to(file, LevelFile::save, context)
    }

    pub(super) fn save_as(&mut self, name: &str, context: &mut Context) -> Option<Next> {
        let path = self.saving.folder(context).join(with_extension(name));
        // The prompt showed a name that is not UTF-8 as nearly as it could.
        let is_own = |file: &LevelFile| file.path.to_string_lossy() == path.to_string_lossy();
        let own = self.saving.file.clone().filter(is_own);
        self.save_to(own.unwrap_or_else(|| LevelFile::new(&path)), LevelFile::save, context)
    }

    pub(super) fn save_to(
        &mut self,
        mut file: LevelFile,
        write: fn(&mut LevelFile, &LevelText) -> Result<(), SaveError>,
        context: &mut Context,
    ) -> Option<Next> {
        self.tools.cancel();
        let (text, words) = (self.tools.document.text(), context.words());
        if let Some(message) = self.saving.failure.take() {
            context.toasts.dismiss(&message);
        }
        match write(&mut file, &text) {
            Ok(()) => {
                context.profile.remember(&file.path);
                context.toasts.info(&words.format(Msg::EditorSaved { file: &file.path.display() }));
                context.sound.chime(Chime::Confirm);
                self.saving.file = Some(file);
                return self.saving.mark_saved(&self.tools.document);
            }
            Err(SaveError::Changed) => self.open_panel(Panel::Conflict(file)),
            Err(SaveError::Failed(cause)) => {
                let message = Msg::EditorNotSaved { file: &file.path.display(), cause: &cause };
                context.toasts.warn(self.saving.failure.insert(words.format(message)));
                context.sound.chime(Chime::Refuse);
                self.saving.after_save = None;
            }
        }
        None
    }

    pub(super) fn recover(&mut self, recovered: RecoveredWork, context: &mut Context) {
        let (data, file) = (LevelData::Text(recovered.text.clone()), recovered.file.clone());
        match Self::of(&OpenedLevel { data, file, ..OpenedLevel::blank() }, context) {
            Ok(editor) => {
                *self = editor;
                self.saving.saved_revision = None;
                recovered.resume_in(&mut self.saving.autosave);
            }
            Err(problem) => context.toasts.warn(&problem.summary()),
        }
    }
}

/// Another format's extension is left for saving to refuse.
fn with_extension(name: &str) -> String {
    let (format, path) = (FileFormat::TextLevel, Path::new(name));
    let has_extension = format.is_named_by(path) || format.check_name(path).is_err();
    format!("{name}{}", if has_extension { "" } else { EXTENSION })
}
