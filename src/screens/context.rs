//! What every screen shares: the player's profile, language and keys, and ways to be heard and seen.

use super::folder::file_name as name;
use super::route::Next;
use crate::audio::{Chime, Soundtrack};
use crate::input::{Action, ActiveDevice, Bindings, Prompts};
use crate::level::Direction;
use crate::profile::{DamagedFile, Profile, SaveFailure, SaveNotice, Settings};
use crate::scene::Accessibility;
use crate::sim::Ticks;
use crate::ui::{Cursor, Hint, Hints, Language, Menu, MenuResponse, Phrase, Pick, Toasts, Words};

pub struct Context {
    pub profile: Profile,
    pub sound: Soundtrack,
    pub toasts: Toasts,
    pub active_device: ActiveDevice,
    /// For animations in menus.
    pub clock: Ticks,
    system_language: Language,
    /// Follow the settings.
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
        self.follow_settings();
    }

    /// `None` while it follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        Language::for_tag(self.settings().language.as_deref()?)
    }

    pub fn words(&self) -> &'static Words {
        self.chosen_language().unwrap_or(self.system_language).words()
    }

    pub(super) fn chapter_name(&self, chapter: usize) -> &str {
        let name = &self.profile.campaign.chapters()[chapter].name;
        self.words().campaign.get(name).map_or(name, |translated| translated)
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

    /// Works a menu, with its sounds.
    pub(super) fn pick<T: Clone>(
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

    /// For a dialog whose every choice leads somewhere, and that Back closes.
    pub(super) fn lead(
        &mut self,
        menu: &Menu<Next>,
        cursor: &mut Cursor,
        action: Action,
    ) -> Option<Next> {
        if action == Action::Back {
            Some(Next::Pop)
        } else {
            Some(self.pick(menu, cursor, action)?.choice)
        }
    }

    pub(super) fn hint(&self, actions: &[Action], label: &str) -> Hint {
        let caps =
            actions.iter().filter_map(|&action| Some((self.prompts().action(action)?, action)));
        Hint::clickable(caps, label)
    }

    pub(super) fn choosing_hints(&self) -> [Hint; 2] {
        let words = &self.words().hint;
        [
            self.hint(&[Direction::Up, Direction::Down].map(Action::Move), &words.choose),
            self.hint(&[Action::Confirm], &words.go),
        ]
    }

    /// Choose, go and back, with a screen's own among them.
    pub(super) fn menu_hints(&self, own: impl IntoIterator<Item = Hint>) -> Hints {
        let back = self.hint(&[Action::Back], &self.words().hint.back);
        Hints(self.choosing_hints().into_iter().chain(own).chain([back]).collect())
    }

    pub(super) fn tick(&mut self) {
        self.clock.count_up();
        self.toasts.tick();
        for notices in self.profile.take_notices() {
            self.toasts.warn(&self.describe(&notices));
        }
        // Another copy of the game may have changed them.
        self.follow_settings();
    }

    fn describe(&self, notices: &SaveNotice) -> String {
        let words = &self.words().trouble;
        let damage = |phrase: &Phrase, file, DamagedFile { name: kept, cause }: &DamagedFile| {
            phrase.with(&[("file", &name(file)), ("kept", &kept.display()), ("cause", cause)])
        };
        match notices {
            SaveNotice::Restored { file, set_aside: None } => {
                words.missing.with(&[("file", &name(file))])
            }
            SaveNotice::Restored { file, set_aside: Some(kept) } => {
                damage(&words.restored, file, kept)
            }
            SaveNotice::Damaged { file, set_aside } => damage(&words.damaged, file, set_aside),
            SaveNotice::Newer { file, instead } => {
                words.newer.with(&[("file", &name(file)), ("instead", &name(instead))])
            }
            SaveNotice::SaveFailure(SaveFailure { file, cause }) => {
                words.not_saved.with(&[("file", &file.display()), ("cause", cause)])
            }
        }
    }

    fn follow_settings(&mut self) {
        if self.bound_by != *self.settings() {
            self.bound_by = self.settings().clone();
            self.bindings = Bindings::new(&self.bound_by);
        }
    }
}
