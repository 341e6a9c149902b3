//! The screens together, driven as the window drives them, and read back from their sprites.

mod editing;
mod fit;
mod flows;
mod journey;
mod maps;
mod overlays;
mod packs;
mod pictures;
mod sharing;
mod window_sizes;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::shared::*;
use crate::input::Control;
use crate::pack::{Pack, PackLevel, campaign};
use crate::profile::{Home, PackProgress, Profile};
use crate::render::font::character_of;
use crate::scene::{Ink, Shape};
use crate::sim::{Buttons, Keys};
use crate::ui::Language;

pub struct TestGame {
    pub stack: ScreenStack,
    home: TempDir,
}

/// The characters that a layer shows, without their outlines or the letters on key caps.
fn characters(layer: &Layer) -> Vec<(char, Rect)> {
    let inked = layer.sprites().iter().filter(|sprite| match sprite.shape {
        Shape::Glyph(_, colour) | Shape::Frame { ink: Ink::Flat(colour), .. } => {
            colour.rgb != theme::OUTLINE.rgb
        }
        _ => false,
    });
    inked.filter_map(character_of).collect()
}

fn controls_of(buttons: Buttons) -> HeldControls {
    let is_down = |control: &Control| control.button().is_some_and(|it| buttons.contains(it));
    HeldControls::all().iter().filter(is_down).collect()
}

fn route(level: &PackLevel) -> Replay {
    Replay::from_bytes(&level.routes()[0]).unwrap()
}

impl TestGame {
    fn campaign(&self) -> Pack {
        self.stack.context.profile.campaign.clone()
    }

    fn campaign_progress(&self) -> PackProgress {
        self.stack.context.profile.progress.pack(&self.campaign()).clone()
    }

    fn set_campaign(&mut self, pack: Pack) {
        self.stack.context.profile.campaign = pack.into_campaign();
    }

    pub fn new() -> Self {
        Self::in_home(tempfile::tempdir().unwrap())
    }

    fn in_home(home: TempDir) -> Self {
        let context = Context::new(Profile::open(Home::at(home.path())), Language::ENGLISH);
        Self { stack: ScreenStack::new(context, Destination::Title, None), home }
    }

    /// Quits, does something to the saves, and starts again.
    fn restarted(mut self, meanwhile: impl FnOnce(&Home)) -> Self {
        self.stack.quit();
        drop(self.stack);
        meanwhile(&Home::at(self.home.path()));
        Self::in_home(self.home)
    }

    pub fn go(&mut self, destination: Destination) {
        self.stack.follow(Some(Next::Replace(destination)));
    }

    pub fn playing(text: &str) -> Self {
        let mut game = Self::new();
        game.play_file(&game.own_level(text));
        game
    }

    fn play_file(&mut self, path: &Path) {
        self.go(Destination::File(LoadRequest::new(path)));
    }

    fn edit_file(&mut self, path: &Path) {
        self.go(Destination::edit(OpenedLevel::read(&LoadRequest::new(path)).unwrap()));
    }

    pub fn run(&self) -> &Replay {
        self.stack.run().unwrap()
    }

    fn press(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.stack.handle(action);
        }
    }

    fn own_level(&self, text: &str) -> PathBuf {
        let folder = self.stack.context.profile.home.levels();
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("mine.piao"), text).unwrap();
        folder.join("mine.piao")
    }

    pub fn hold(&mut self, held: HeldControls, ticks: u32) {
        for _ in 0..ticks {
            self.stack.tick(held);
        }
    }

    fn play(&mut self, keys: &Keys) {
        for hold in keys.holds() {
            self.hold(controls_of(hold.buttons), hold.ticks);
        }
    }

    /// Plays a winning run, sits through its cutscenes, and waits for the results.
    fn follow(&mut self, run: &Replay) {
        for (tick, buttons) in (0..).zip(run.keys().each_tick()) {
            while self.run().duration().0 == tick {
                self.hold(controls_of(buttons), 1);
            }
        }
        assert!(self.run().ends_in_a_win(), "{}", run.source().file_stem);
        while self.stack.mode() == Mode::Play {
            self.hold(HeldControls::empty(), 1);
        }
    }

    pub fn keys(&mut self, keys: &str) {
        self.play(&keys.parse().unwrap());
    }

    fn win_first_level(&mut self) {
        self.follow(&route(&campaign().first()));
    }

    fn layers(&mut self) -> Vec<Layer> {
        self.stack.skip_wipe();
        self.stack.draw(FrameInfo::default())
    }

    pub fn text(&mut self) -> String {
        self.layers().iter().flat_map(characters).map(|(character, _)| character).collect()
    }

    #[track_caller]
    fn assert_shows(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in {text:?}");
    }

    /// Clicks on these words, in the last layer that has them.
    #[track_caller]
    fn click(&mut self, words: &str) {
        let wanted = Vec::from_iter(words.chars());
        let shown = Vec::from_iter(self.layers().iter().flat_map(characters));
        let spells_it = |run: &&[(char, Rect)]| run.iter().map(|shown| &shown.0).eq(&wanted);
        let found = shown.windows(wanted.len()).rfind(spells_it);
        let found = found.unwrap_or_else(|| panic!("{words:?} is not in {:?}", self.text()));
        self.stack.handle(Action::Click(found[0].1.centre()));
    }

    /// Clicks through menus, one item after another.
    #[track_caller]
    fn choose(&mut self, path: &[&str]) {
        for words in path {
            self.click(words);
        }
    }

    /// For work on another thread, which no test may depend on the speed of.
    fn tick_until_gone(&mut self, words: &str) {
        while self.text().contains(words) {
            self.stack.tick(HeldControls::empty());
            std::thread::yield_now();
        }
    }
}
