//! One try at a level: the recorded run, the assists that act on it, and what is saved of it.

use std::mem;
use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::route::{LevelResult, StartMode};
use super::scores::best_file;
use crate::input::{Control, FloatToggle, HeldControls};
use crate::pack::PackLevel;
use crate::profile::{Percent, Settings, SuspendedRun};
use crate::replay::{Assist, Recorder, Replay};
use crate::sim::{Button, Event, JumpState, Phase, Ticks, World};

pub struct LevelAttempt {
    pub course: LoadedLevel,
    pub recorder: Recorder,
    pub rival: Option<Arc<Replay>>,
    float_toggle: FloatToggle,
    /// Played, and not yet added to the whole game's time.
    uncounted: Ticks,
    /// It began part of the way through a reloaded level, so it is no run to keep.
    pub is_partial: bool,
}

impl LevelAttempt {
    pub fn begin(course: LoadedLevel, start: StartMode, context: &mut Context) -> Self {
        context.profile.progress.refresh();
        let mut attempt = Self {
            recorder: Recorder::new(Arc::clone(&course.source), course.start.clone()),
            rival: course.rival.clone().or_else(|| best_run(&course, context)),
            course,
            float_toggle: FloatToggle::default(),
            uncounted: Ticks::ZERO,
            is_partial: false,
        };
        match (start, attempt.course.key()) {
            (StartMode::Resume, _) => attempt.resume(context),
            (StartMode::Restart, Some(key))
                if context.profile.progress.record(&key).unfinished.is_some() =>
            {
                context
                    .profile
                    .progress
                    .change(move |progress| progress.record_mut(&key).unfinished = None);
            }
            _ => {}
        }
        if let Some(level) = attempt.unpassed_pack_level(context) {
            context.profile.progress.change(move |progress| progress.enter(&level));
        }
        attempt
    }

    /// Goes on in a new version of the level.
    pub fn carry_over(&mut self, course: LoadedLevel) {
        let start = if self.is_won() {
            course.start.clone()
        } else {
            course.start.taking_over_from(self.world())
        };
        self.is_partial = !self.is_won();
        (self.recorder, self.rival) = (Recorder::new(Arc::clone(&course.source), start), None);
        self.course = course;
    }

    pub fn world(&self) -> &World {
        self.recorder.world()
    }

    pub fn is_won(&self) -> bool {
        self.world().phase() == Phase::Won
    }

    pub fn tick(&mut self, held: HeldControls, settings: &Settings) -> Vec<Event> {
        if self.is_won() {
            return Vec::new();
        }
        let (mut buttons, player) = (Control::buttons(held), *self.world().player());
        if settings.float_toggle {
            let is_standing = player.jump.state == JumpState::Grounded;
            buttons = self.float_toggle.apply(buttons, player.form, is_standing);
            self.recorder.mark(Assist::FloatToggle.name());
        }
        if settings.invulnerable {
            buttons |= Button::Invulnerable;
        }
        if settings.game_speed() < Percent::FULL {
            self.recorder.mark(Assist::Slow.name());
        }
        self.uncounted.count_up();
        let events = self.recorder.tick(buttons);
        if events.contains(&Event::Respawned) {
            self.float_toggle = FloatToggle::default();
        }
        events
    }

    pub fn rewind(&mut self) {
        self.recorder.rewind();
        self.float_toggle = FloatToggle::default();
    }

    /// With the ticks of this attempt that the profile does not have yet.
    pub fn game_time(&self, context: &Context) -> Ticks {
        let uncounted = self.unpassed_pack_level(context).map_or(0, |_| self.uncounted.0);
        Ticks(context.profile.progress.game.time().0.saturating_add(uncounted))
    }

    /// Keeps a run that has a checkpoint, so that it can be resumed.
    pub fn save(&mut self, context: &mut Context) {
        self.count_time(context);
        let can_resume =
            !self.is_won() && !self.is_partial && self.world().state().checkpoint.is_some();
        let Some(key) = self.course.key().filter(|_| can_resume) else { return };
        let (unfinished, level) =
            (Some(SuspendedRun::of(self.recorder.replay())), self.course.in_pack().cloned());
        if context.profile.progress.record(&key).unfinished != unfinished {
            context.profile.progress.change(move |progress| {
                progress.record_mut(&key).unfinished.clone_from(&unfinished);
                if let Some(level) = &level {
                    progress.enter(level);
                }
            });
        }
    }

    /// Call once, at the win.
    pub fn finish(&mut self, context: &mut Context) -> LevelResult {
        self.count_time(context);
        let replay = Arc::new(self.recorder.replay().clone());
        let is_best = self
            .course
            .key()
            .filter(|_| !self.is_partial)
            .is_some_and(|key| context.profile.record_win(&key, &replay));
        if let Some(level) = self.course.in_pack().cloned() {
            context.profile.progress.change(move |progress| progress.pass(&level));
        }
        if let Some(map) = self.course.map_request().filter(|_| is_best) {
            context.profile.remember(&map.path, None);
        }
        let rival = self.rival.as_ref().filter(|rival| rival.ends_in_a_win());
        let wisps = self.world().state().wisps.len();
        LevelResult { replay, wisps, is_best, rival: rival.map(|rival| rival.duration()) }
    }

    /// Going back to a level that is passed is no part of the whole game.
    fn unpassed_pack_level(&self, context: &Context) -> Option<PackLevel> {
        self.course
            .in_pack()
            .filter(|level| !context.profile.progress.game.has_passed(level))
            .cloned()
    }

    fn count_time(&mut self, context: &mut Context) {
        let (played, assists) =
            (mem::take(&mut self.uncounted), self.recorder.replay().assists().to_vec());
        if let Some(level) = self.unpassed_pack_level(context)
            && played > Ticks::ZERO
        {
            context
                .profile
                .progress
                .change(move |progress| progress.game.add(&level.pack, played, &assists));
        }
    }

    fn resume(&mut self, context: &mut Context) {
        let record = self.course.key().map(|key| context.profile.progress.record(&key));
        let Some(saved) = record.and_then(|record| record.unfinished.as_ref()) else { return };
        let mut recorder = self.recorder.clone();
        recorder.play(&saved.keys.parse().unwrap_or_default());
        saved.assists.iter().for_each(|assist| recorder.mark(assist));
        recorder.restart();
        let world = recorder.world();
        let is_whole = saved.hash == self.course.hash
            && world.phase() == Phase::Playing
            && world.state().checkpoint.is_some();
        let words = &context.words().play;
        context.toasts.info(if is_whole { &words.resumed } else { &words.changed });
        if is_whole {
            self.recorder = recorder;
        }
    }
}

fn best_run(course: &LoadedLevel, context: &Context) -> Option<Arc<Replay>> {
    let path = best_file(course, context).filter(|_| context.settings().race_best)?;
    let replay = Replay::open(&path).ok()?;
    course.can_race(&replay).then(|| Arc::new(replay))
}
