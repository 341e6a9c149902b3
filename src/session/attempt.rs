//! One try at a level: the recorded run, the assists that act on it, and what is saved of it.

use std::mem;
use std::sync::Arc;

use super::files::file_name;
use super::float_toggle::{FloatToggle, Stance};
use super::loaded_level::{LevelOrigin, LoadedLevel};
use super::stuck::StuckDetector;
use super::watcher::LevelWatcher;
use crate::import::LoadProblem;
use crate::level::Overrides;
use crate::pack::PackLevel;
use crate::profile::{Percent, Profile, Progress, Settings, SuspendedRun, WinKind};
use crate::replay::{Assist, Recorder, Replay};
use crate::sim::{Button, Buttons, Event, Phase, Ticks, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartMode {
    /// At the checkpoint where the level was last left, if there is one.
    Resume,
    Fresh,
    /// From the start, and the saved checkpoint is deleted.
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResumeOutcome {
    Resumed,
    LevelChanged,
}

#[derive(Clone, Debug)]
pub struct LevelResult {
    pub replay: Arc<Replay>,
    pub wisps: usize,
    /// Whether each hidden character was found.
    pub secrets: Vec<bool>,
    /// `None` if no progress is saved for the level.
    pub kind: Option<WinKind>,
    /// The side levels that it has opened.
    pub opened: Vec<PackLevel>,
    /// The time of the ghost that was raced, if it finished.
    pub rival: Option<Ticks>,
}

pub struct LevelAttempt {
    pub level: LoadedLevel,
    pub recorder: Recorder,
    pub rival: Option<Arc<Replay>>,
    /// `None` if no saved run was tried.
    pub resumed: Option<ResumeOutcome>,
    float_toggle: FloatToggle,
    stuck: StuckDetector,
    /// Whether this run has had a checkpoint, even if it has since gone back to the start.
    had_checkpoint: bool,
    /// Played, and not yet added to the totals.
    uncounted: Ticks,
    uncounted_deaths: u32,
    watcher: Option<LevelWatcher>,
    /// The run that a reload cut short. What follows began mid-level, so it is never saved.
    interrupted: Option<Replay>,
}

impl LevelAttempt {
    pub fn begin(level: LoadedLevel, start: StartMode, profile: &mut Profile) -> Self {
        profile.progress.refresh();
        let mut attempt = Self {
            recorder: Recorder::new(Arc::clone(&level.source), level.start.clone()),
            rival: level.rival.clone().or_else(|| level.best_run_to_race(profile)),
            resumed: None,
            float_toggle: FloatToggle::default(),
            stuck: StuckDetector::default(),
            had_checkpoint: false,
            uncounted: Ticks::ZERO,
            uncounted_deaths: 0,
            watcher: level.watcher.clone(),
            interrupted: None,
            level,
        };
        if let Some(key) = attempt.level.key()
            && let Some(saved) = &profile.progress.record(&key).unfinished
        {
            if start == StartMode::Resume {
                attempt.resumed = Some(attempt.resume(saved));
            } else if start == StartMode::Restart {
                profile.progress.change(move |progress| progress.suspend(&key, None));
            }
        }
        if let Some(level) = attempt.level.in_pack().cloned()
            && !level.is_side()
            && !profile.progress.pack(&level.pack).game.has_passed(&level)
        {
            profile.progress.change(move |progress| progress.enter(&level));
        }
        attempt
    }

    /// Carries on in the level's new version, if its files have changed. An error is a message.
    pub fn reload(&mut self, profile: &Profile) -> Option<Result<(), String>> {
        let request = self.watcher.as_mut()?.poll()?;
        let explain = |why: LoadProblem| format!("{}: {}", file_name(&request.path), why.summary());
        let opened = LoadedLevel::reopen(request, &profile.home).map_err(explain);
        Some(opened.map(|level| self.carry_on_in(level)))
    }

    fn carry_on_in(&mut self, level: LoadedLevel) {
        let start = match self.is_won() {
            true => level.start.clone(),
            false => level.start.taking_over_from(self.world()),
        };
        self.interrupted = (!self.is_won()).then(|| self.run().clone());
        self.recorder = Recorder::new(Arc::clone(&level.source), start);
        (self.rival, self.watcher) = (None, level.watcher.clone());
        (self.level, self.stuck) = (level, StuckDetector::default());
    }

    /// The latest run that began at the level's start.
    pub fn run(&self) -> &Replay {
        self.interrupted.as_ref().unwrap_or(self.recorder.replay())
    }

    pub fn world(&self) -> &World {
        self.recorder.world()
    }

    pub fn is_won(&self) -> bool {
        self.world().phase() == Phase::Won
    }

    pub fn tick(&mut self, mut buttons: Buttons, settings: &Settings) -> Vec<Event> {
        if self.is_won() {
            return Vec::new();
        }
        if settings.float_toggle {
            buttons = self.float_toggle.apply(buttons, Stance::of(self.recorder.world().player()));
            self.recorder.mark(Assist::FloatToggle.name());
        }
        if settings.invulnerable {
            buttons |= Button::Invulnerable;
        }
        if settings.game_speed() < Percent::FULL {
            self.recorder.mark(Assist::Slow.name());
        }
        self.record(buttons)
    }

    /// Whether there is a checkpoint to go back from. Before the first comes the start.
    pub fn can_go_back(&self) -> bool {
        self.world().state().checkpoint.is_some() && !self.is_won()
    }

    /// Whether to offer [`Self::go_back`]: the player keeps failing, and has saved nothing new.
    pub fn is_stuck(&self) -> bool {
        self.can_go_back() && self.stuck.is_stuck()
    }

    /// Plays the tick that takes the ghost, alive or dead, to the previous checkpoint as it was saved.
    pub fn go_back(&mut self) -> Vec<Event> {
        if !self.can_go_back() {
            return Vec::new();
        }
        // A press needs a release before it.
        let is_held = self.world().buttons().contains(Button::Back);
        let mut events = if is_held { self.record(Buttons::empty()) } else { Vec::new() };
        events.extend(self.record(Button::Back.into()));
        events
    }

    fn record(&mut self, buttons: Buttons) -> Vec<Event> {
        self.uncounted.count_up();
        self.had_checkpoint |= self.world().state().checkpoint.is_some();
        let events = self.recorder.tick(buttons);
        self.stuck.watch(self.recorder.world(), &events);
        self.uncounted_deaths += u32::from(events.contains(&Event::Died));
        if events.contains(&Event::Respawned) {
            self.float_toggle = FloatToggle::default();
        }
        events
    }

    pub fn rewind(&mut self) {
        self.recorder.rewind();
        self.float_toggle = FloatToggle::default();
    }

    /// The whole game's time, including the ticks that are not saved yet.
    pub fn game_time(&self, progress: &Progress) -> Ticks {
        let Some(level) = self.level.in_pack() else { return Ticks::ZERO };
        let game = &progress.pack(&level.pack).game;
        let uncounted = if game.is_timing(level) { self.uncounted.0 } else { 0 };
        Ticks(game.time().0.saturating_add(uncounted))
    }

    /// Saves a run that has reached a checkpoint, so that it can be resumed. One that has gone back
    /// to the start deletes what it saved.
    pub fn save(&mut self, profile: &mut Profile) {
        self.count_time(profile);
        let has_checkpoint = self.world().state().checkpoint.is_some();
        let is_saved =
            (has_checkpoint || self.had_checkpoint) && !self.is_won() && self.interrupted.is_none();
        let Some(key) = self.level.key().filter(|_| is_saved) else { return };
        let run = has_checkpoint.then(|| SuspendedRun::of(self.run()));
        let in_pack = self.level.in_pack().filter(|level| !level.is_side()).cloned();
        if profile.progress.record(&key).unfinished != run {
            profile.progress.change(move |progress| {
                progress.suspend(&key, run.clone());
                if let Some(level) = &in_pack {
                    progress.enter(level);
                }
            });
        }
    }

    /// Call once, at the win.
    pub fn finish(&mut self, profile: &mut Profile) -> LevelResult {
        self.count_time(profile);
        let replay = Arc::new(self.recorder.replay().clone());
        let side_levels = self.level.in_pack().into_iter().flat_map(|it| it.pack.levels());
        let side_levels = side_levels.filter(PackLevel::is_side);
        let mut opened = Vec::from_iter(side_levels.filter(|it| !profile.progress.is_unlocked(it)));
        if let Some(level) = self.level.in_pack().cloned() {
            profile.progress.change(move |progress| progress.win(&level));
        }
        let key = self.level.key().filter(|_| self.interrupted.is_none());
        let kind = key.map(|key| profile.record_win(&key, &replay));
        if let Some(map) = self.level.map_request().filter(|_| kind.is_some()) {
            profile.remember(&map.path);
        }
        let is_whole =
            self.level.source.overrides == Overrides::default() && replay.assists().is_empty();
        if self.level.origin == LevelOrigin::Editor && is_whole {
            // Without it, an export has only to ask the solver.
            profile.home.keep_play_test(&replay).ok();
        }
        opened.retain(|level| profile.progress.is_unlocked(level));
        let (world, rival) = (self.world(), self.rival.as_ref().filter(|it| it.ends_in_a_win()));
        LevelResult {
            replay,
            wisps: world.state().wisps.len(),
            secrets: world.stage().secrets().map(|(id, _)| world.has_met(id)).collect(),
            kind,
            opened,
            rival: rival.map(|rival| rival.duration()),
        }
    }

    fn count_time(&mut self, profile: &mut Profile) {
        let (played, deaths) =
            (mem::take(&mut self.uncounted), mem::take(&mut self.uncounted_deaths));
        if let Some(level) = self.level.in_pack().filter(|_| played > Ticks::ZERO).cloned() {
            let assists = self.recorder.replay().assists().to_vec();
            profile.progress.change(move |saved| {
                saved.pack_mut(&level.pack).game.add(&level, played, &assists);
                saved.record_mut(&(&level).into()).add_play(played, deaths);
            });
        }
    }

    fn resume(&mut self, saved: &SuspendedRun) -> ResumeOutcome {
        let mut recorder = self.recorder.clone();
        recorder.play(&saved.keys.parse().unwrap_or_default());
        for assist in &saved.assists {
            recorder.mark(assist);
        }
        let world = recorder.world();
        let has_checkpoint = world.phase() != Phase::Won && world.state().checkpoint.is_some();
        if saved.hash != self.level.hash || !has_checkpoint {
            return ResumeOutcome::LevelChanged;
        }
        recorder.restart();
        (self.recorder, self.had_checkpoint) = (recorder, true);
        ResumeOutcome::Resumed
    }
}
