//! What every screen shares: the player's profile, language and keys, and the sound and toasts.

use std::path::Path;

use super::*;
use crate::audio::Soundtrack;
use crate::input::{ActiveDevice, Bindings, Prompts};
use crate::level::Direction;
use crate::profile::{DamagedFile, Profile, SaveFailure, SaveNotice, Settings};
use crate::scene::Accessibility;
use crate::session::files::file_name as name;
use crate::ui::{Language, MenuResponse, Phrase, Toasts};

pub struct Context {
    pub profile: Profile,
    pub sound: Soundtrack,
    pub toasts: Toasts,
    pub active_device: ActiveDevice,
    /// For animations in menus.
    pub clock: Ticks,
    system_language: Language,
    /// Rebuilt when the settings differ from `bound_by`.
    bindings: Bindings,
    bound_by: Settings,
}

impl Context {
    pub fn new(profile: Profile, system_language: Language) -> Self {
        Self {
            bindings: Bindings::new(&profile.settings),
            bound_by: profile.settings.clone(),
            profile,
            sound: Soundtrack::default(),
            toasts: Toasts::default(),
            active_device: ActiveDevice::default(),
            clock: Ticks::ZERO,
            system_language,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.profile.settings.change(change);
        self.refresh_bindings();
    }

    /// `None` while it follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        Language::for_tag(self.settings().language.as_deref()?)
    }

    pub fn words(&self) -> &'static Words {
        self.chosen_language().unwrap_or(self.system_language).words()
    }

    pub fn chapter_name(&self, chapter: usize) -> &str {
        self.translated(&self.profile.campaign.chapters()[chapter].name)
    }

    /// With its label, if it is in the campaign.
    pub fn level_name(&self, level: &LoadedLevel) -> String {
        let name = self.level_text(level, level.start.level().name.as_deref().unwrap_or_default());
        level.in_pack().map_or(name.to_owned(), |level| format!("{}  {name}", level.label()))
    }

    /// A player's own text is never translated.
    pub fn level_text<'a>(&self, level: &LoadedLevel, text: &'a str) -> &'a str {
        if level.in_pack().is_some() { self.translated(text) } else { text }
    }

    fn translated<'a>(&self, text: &'a str) -> &'a str {
        self.words().campaign.get(text).map_or(text, |translated| translated)
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts { bindings: &self.bindings, active_device: self.active_device }
    }

    pub fn accessibility(&self) -> Accessibility {
        let &Settings { no_shake, less_flashing, high_contrast, .. } = self.settings();
        Accessibility { no_shake, less_flashing, high_contrast }
    }

    /// Passes an action to a menu, and plays its sound.
    pub fn pick<T: Clone>(
        &mut self,
        menu: &Menu<T>,
        cursor: &mut Cursor,
        action: Action,
    ) -> Option<Pick<T>> {
        let (chime, pick) = match menu.handle(cursor, action) {
            MenuResponse::Nothing => return None,
            MenuResponse::Moved => (Chime::Move, None),
            MenuResponse::Refused => (Chime::Refuse, None),
            MenuResponse::Picked(pick) => (Chime::Confirm, Some(pick)),
        };
        self.sound.chime(chime);
        pick
    }

    pub fn show_folder(&mut self, folder: &Path) {
        let opened = std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder));
        if let Err(cause) = opened {
            let phrase = &self.words().levels.cannot_open;
            self.toasts.warn(&phrase.with(&[("folder", &folder.display()), ("cause", &cause)]));
        }
    }

    pub fn hint(&self, actions: &[Action], label: &str) -> Hint {
        let with_cap = |&action: &Action| Some((self.prompts().action(action)?, action));
        Hint::clickable(actions.iter().filter_map(with_cap), label)
    }

    pub fn selection_hints(&self) -> [Hint; 2] {
        let (words, arrows) =
            (&self.words().hint, [Direction::Up, Direction::Down].map(Action::Move));
        [self.hint(&arrows, &words.choose), self.hint(&[Action::Confirm], &words.go)]
    }

    pub fn back_hint(&self) -> Hint {
        self.hint(&[Action::Back], &self.words().hint.back)
    }

    /// Choose, go and back, with a screen's own among them.
    pub fn menu_hints(&self, own: impl IntoIterator<Item = Hint>) -> Hints {
        Hints(self.selection_hints().into_iter().chain(own).chain([self.back_hint()]).collect())
    }

    pub fn tick(&mut self) {
        self.clock.count_up();
        self.toasts.tick();
        for notice in self.profile.take_notices() {
            self.toasts.warn(&self.describe(&notice));
        }
        // Another copy of the game may have changed them.
        self.refresh_bindings();
    }

    fn describe(&self, notice: &SaveNotice) -> String {
        let words = &self.words().trouble;
        let damage = |phrase: &Phrase, DamagedFile { file, moved_to, cause }: &DamagedFile| {
            phrase.with(&[("file", &name(file)), ("kept", &moved_to.display()), ("cause", cause)])
        };
        match notice {
            SaveNotice::Missing(file) => words.missing.with(&[("file", &name(file))]),
            SaveNotice::Restored(damaged) => damage(&words.restored, damaged),
            SaveNotice::Lost(damaged) => damage(&words.damaged, damaged),
            SaveNotice::Newer { file, instead } => {
                words.newer.with(&[("file", &name(file)), ("instead", &name(instead))])
            }
            SaveNotice::Failed(SaveFailure { file, cause }) => {
                words.not_saved.with(&[("file", &file.display()), ("cause", cause)])
            }
        }
    }

    fn refresh_bindings(&mut self) {
        if self.bound_by != *self.settings() {
            self.bound_by = self.settings().clone();
            self.bindings = Bindings::new(&self.bound_by);
        }
    }
}
