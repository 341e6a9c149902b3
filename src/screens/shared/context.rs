//! What every screen shares: the player's profile, language and keys, and the sound and toasts.

use std::path::{Path, PathBuf};

use super::pack_cache::PackCache;
use super::*;
use crate::audio::Soundtrack;
use crate::input::{
    ActiveDevice, Bindings, KeyLayout, Prompts, SetupChannel, SystemClipboard, WindowInput,
};
use crate::pack::{Pack, PackChapter, PackLevel, TextId};
use crate::profile::{DamagedFile, Profile, RepairedFile, SaveFailure, SaveNotice, Settings};
use crate::scene::Accessibility;
use crate::session::{Achievement, PackSummary};
use crate::ui::{Language, MenuResponse, Toasts};

pub struct Context {
    pub profile: Profile,
    pub sound: Soundtrack,
    pub toasts: Toasts,
    pub active_device: ActiveDevice,
    pub pad_setup: SetupChannel,
    pub clipboard: SystemClipboard,
    /// The file browser's last folder.
    pub browsed: Option<PathBuf>,
    /// For animations in menus.
    pub clock: Ticks,
    system_language: Language,
    layout: KeyLayout,
    packs: PackCache,
    /// Rebuilt when the settings differ from `bound_by`.
    bindings: Bindings,
    bound_by: Settings,
}

impl Context {
    pub fn new(profile: Profile, system_language: Language) -> Self {
        Self {
            packs: PackCache::default(),
            bindings: Bindings::new(&profile.settings),
            bound_by: profile.settings.clone(),
            profile,
            sound: Soundtrack::default(),
            toasts: Toasts::default(),
            active_device: ActiveDevice::default(),
            pad_setup: SetupChannel::default(),
            clipboard: SystemClipboard::default(),
            browsed: None,
            layout: KeyLayout::default(),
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

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    pub fn words(&self) -> &'static Words {
        self.language().words()
    }

    pub fn summary(&self, pack: &Pack) -> PackSummary {
        self.packs.get(pack).summary.clone()
    }

    pub fn campaign_summary(&self) -> PackSummary {
        self.summary(&self.profile.campaign)
    }

    /// Returns the new ones.
    pub fn award_achievements(&mut self) -> Vec<Achievement> {
        Achievement::award(&self.campaign_summary(), &mut self.profile)
    }

    /// Such as "Chapter 2".
    pub fn chapter_number(&self, chapter: &PackChapter) -> String {
        let numbered = |number| self.words().format(Msg::PlayChapter { number: &number });
        chapter.number().map_or_else(|| self.words().play_prologue.clone(), numbered)
    }

    pub fn chapter_name(&self, chapter: &PackChapter) -> String {
        self.translated(Some(chapter.name_id()), chapter.name())
    }

    pub fn pack_name(&self, pack: &Pack) -> String {
        self.translated(Some(pack.name_id()), pack.name())
    }

    /// With its label, if it is in a pack.
    pub fn level_name(&self, level: &LoadedLevel) -> String {
        let name = level.start.level().name.as_deref().unwrap_or_default();
        level.in_pack().map_or_else(|| name.to_owned(), |level| self.pack_level_name(level, name))
    }

    pub fn pack_level_name(&self, level: &PackLevel, written: &str) -> String {
        let name = self.translated(Some(level.name_id()), written);
        level.label().map_or(name.clone(), |label| format!("{label}  {name}"))
    }

    /// Text from outside a pack has no id, and so is never translated.
    pub fn translated(&self, id: Option<TextId>, written: &str) -> String {
        let look_up =
            |id: TextId| self.packs.get(&id.pack).catalog(self.language()).format(&id.key, None);
        id.and_then(look_up).unwrap_or_else(|| written.to_owned())
    }

    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// Call every frame, so that prompts follow the device and the layout in use.
    pub fn set_devices(&mut self, active_device: ActiveDevice, layout: &KeyLayout) {
        self.active_device = active_device;
        self.layout.clone_from(layout);
        if WindowInput::NAMED_KEYS_BY_LETTER && self.settings().has_keys_in_system_naming() {
            let layout = layout.clone();
            self.change_settings(move |settings| Bindings::move_to_positions(settings, &layout));
        }
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts {
            bindings: &self.bindings,
            active_device: self.active_device,
            layout: &self.layout,
        }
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
            let (folder, cause) = (&folder.display(), &cause);
            self.toasts.warn(&self.words().format(Msg::LevelsCannotOpen { folder, cause }));
        }
    }

    pub fn hint(&self, actions: &[Action], label: &str) -> Hint {
        let with_cap = |&action: &Action| Some((self.prompts().action(action)?, action));
        Hint::clickable(actions.iter().filter_map(with_cap), label)
    }

    pub fn selection_hints(&self) -> [Hint; 2] {
        let (words, arrows) = (self.words(), [Direction::Up, Direction::Down].map(Action::Move));
        [self.hint(&arrows, &words.hint_choose), self.hint(&[Action::Confirm], &words.hint_go)]
    }

    pub fn back_hint(&self) -> Hint {
        self.hint(&[Action::Back], &self.words().hint_back)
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
        let message = match notice {
            SaveNotice::Missing(file) => Msg::ProblemMissing { file: &file_name(file) },
            SaveNotice::Restored(DamagedFile { file, moved_to, cause }) => {
                Msg::ProblemRestored { file: &file_name(file), kept: &moved_to.display(), cause }
            }
            SaveNotice::Lost(DamagedFile { file, moved_to, cause }) => {
                Msg::ProblemDamaged { file: &file_name(file), kept: &moved_to.display(), cause }
            }
            SaveNotice::Repaired(repaired @ RepairedFile { file, copy: None, .. }) => {
                Msg::ProblemUnderstood { file: &file_name(file), values: &repaired.summary() }
            }
            SaveNotice::Repaired(repaired @ RepairedFile { file, copy: Some(copy), .. }) => {
                Msg::ProblemRepaired {
                    file: &file_name(file),
                    values: &repaired.summary(),
                    kept: &file_name(copy),
                }
            }
            SaveNotice::Newer { file, instead } => {
                Msg::ProblemNewer { file: &file_name(file), instead: &file_name(instead) }
            }
            SaveNotice::Failed(SaveFailure { file, cause }) => {
                Msg::ProblemNotSaved { file: &file.display(), cause }
            }
        };
        self.words().format(message)
    }

    fn refresh_bindings(&mut self) {
        if self.bound_by != *self.settings() {
            self.bound_by = self.settings().clone();
            self.bindings = Bindings::new(&self.bound_by);
        }
    }
}
