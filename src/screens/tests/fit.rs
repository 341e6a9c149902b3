//! On every screen, in every language, the words stay in their box and off each other.

use std::sync::Arc;

use super::*;
use crate::input::{ActiveDevice, PadFamily};
use crate::level::EntityKind;
use crate::profile::{Percent, WinKind};
use crate::session::{LevelResult, Walkthrough};

impl TestGame {
    /// With every assist on, for the fullest screens.
    pub fn each_kind() -> impl Iterator<Item = Self> {
        let pad = ActiveDevice { device: Device::Pad, family: PadFamily::PlayStation };
        Language::all().flat_map(move |language| {
            [ActiveDevice::default(), pad].map(|active_device| {
                let mut game = Self::new();
                game.stack.context.active_device = active_device;
                game.stack.context.change_settings(move |all| {
                    (all.language, all.speed) = (Some(language.tag().to_owned()), Percent::HALF);
                    (all.rewind, all.invulnerable, all.game_timer) = (true, true, true);
                });
                game
            })
        })
    }

    #[track_caller]
    pub fn assert_fits(&mut self) {
        let (text, layers) = (self.text(), self.layers());
        let mut placed: Vec<(char, Rect)> = Vec::new();
        for layer in &layers {
            let dims_all = matches!(layer.sprites(), [only] if only.rect == Rect::CANVAS);
            placed.retain(|_| !dims_all);
            let shift = layer.position.round().offset(-layer.area.left, -layer.area.top);
            for (character, rect) in characters(layer).into_iter().filter(|shown| shown.0 != ' ') {
                let on_canvas = Rect::new(rect.corner().offset(shift.x, shift.y), rect.size());
                let is_inside = |inner: Rect, outer: Rect| inner.intersection(outer) == Some(inner);
                assert!(
                    is_inside(rect, layer.area.grown(-1)) && is_inside(on_canvas, Rect::CANVAS),
                    "{character} overflows: {text}"
                );
                let under = placed.iter().find(|other| other.1.intersection(on_canvas).is_some());
                assert_eq!(under, None, "{character} is on another: {text}");
                placed.push((character, on_canvas));
            }
        }
        assert!(!text.is_empty() && !text.replace("……", "").contains(['…', '{']), "{text}");
    }

    /// With the cursor on each row in turn.
    #[track_caller]
    pub fn assert_all_rows_fit(&mut self) {
        for _ in 0..10 {
            self.assert_fits();
            self.stack.handle(Action::Move(Direction::Down));
        }
    }
}

#[test]
fn every_menu_fits() {
    for mut game in TestGame::each_kind() {
        let level = LoadedLevel::of_pack(campaign().timed_levels().nth(33).unwrap()).unwrap();
        let mut run = Recorder::new(Arc::clone(&level.source), level.start.clone());
        for assist in ["slow", "invulnerable", "rewind", "float_toggle"] {
            run.mark(assist);
        }
        run.play(route(level.in_pack().unwrap()).keys());
        let replay = Arc::new(run.replay().clone());
        let profile = &mut game.stack.context.profile;
        profile.record_win(&level.key().unwrap(), &replay);
        profile.record_win(&(&campaign().first()).into(), &replay);
        for level in campaign().main_levels().take(34) {
            profile.progress.change(move |progress| progress.skip(&level));
        }
        let rival = Some(Ticks(9));
        let (kind, secrets) = (Some(WinKind::Record), vec![true]);
        let opened = campaign().levels().filter(PackLevel::is_side).collect();
        let result =
            LevelResult { replay: Arc::clone(&replay), wisps: 3, secrets, kind, opened, rival };
        let screens = [
            Destination::Title,
            Destination::CustomLevels(None),
            Destination::Confirm(Confirmation::NewGame(campaign())),
            Destination::FileBrowser(Some(game.stack.context.profile.home.levels())),
            Destination::PadSetup,
            Destination::Journal(campaign()),
            Destination::Achievements,
            Destination::StoryList(campaign()),
            Destination::Times(level.in_pack().unwrap().clone()),
            Destination::Options,
            Destination::Assists(level.in_pack().cloned()),
            Destination::Controls(Device::Keyboard),
            Destination::Controls(Device::Pad),
            Destination::Pause(level.clone(), Arc::new(run.clone())),
            Destination::ShowMe(level.clone(), Arc::new(run)),
            Destination::Race(level.clone()),
            Destination::Results(level, result),
            Destination::Walkthrough(Walkthrough { replay: Arc::clone(&replay), from: Ticks(60) }),
            Destination::Watch(replay),
            Destination::BadFile("a.piao: the file is empty".to_owned()),
        ];
        for screen in screens {
            game.go(screen);
            game.assert_all_rows_fit();
        }
        game.go(Destination::WorldMap(campaign().first()));
        for _ in campaign().levels() {
            game.assert_fits();
            game.stack.handle(Action::Move(Direction::Right));
        }
    }
}

#[test]
fn every_page_of_the_story_fits() {
    for mut game in TestGame::each_kind() {
        for slide in
            campaign().interludes().map(Slide::Interlude).chain([Slide::Credits(campaign())])
        {
            game.go(Destination::show(slide));
            for _ in 0..3 {
                game.assert_fits();
                game.stack.handle(Action::Confirm);
            }
        }
    }
}

#[test]
fn every_name_and_sign_of_the_campaign_fits() {
    for mut game in TestGame::each_kind() {
        for in_pack in campaign().levels() {
            let level = LoadedLevel::of_pack(in_pack).unwrap();
            let entities = &level.start.level().entities;
            for sign in entities.iter().filter(|entity| entity.is(EntityKind::Sign)) {
                let start = level.start.placed_at(sign.cell).unwrap();
                let mut at_sign = level.clone();
                at_sign.start = start;
                game.go(Destination::Play(at_sign, StartMode::Fresh));
                game.assert_fits();
            }
        }
    }
}
