//! Playing a level. Every run is recorded.

use std::sync::Arc;

use super::attempt::LevelAttempt;
use super::context::Context;
use super::course::{LevelOrigin, LoadedLevel};
use super::route::{Destination, LevelResult, Next, StartMode};
use super::screen::{Animation, FrameInfo, Screen};
use super::watched::LevelWatcher;
use super::{folder, hud};
use crate::audio::{Chime, Music};
use crate::input::{Action, Control, HeldControls, Mode};
use crate::profile::Percent;
use crate::replay::Replay;
use crate::scene::{Layer, View};
use crate::sim::{Event, Form, Ticks};
use crate::ui::{Hint, Hints};

/// Long enough to see the ghost go through the gate.
const RESULTS_DELAY: Ticks = Ticks(36);
/// Both in ticks.
const REWIND_CHIME_PERIOD: u32 = 6;
const WATCH_PERIOD: u32 = 15;

pub struct PlayScreen {
    attempt: LevelAttempt,
    view: View,
    /// Since the screen opened, which a resumed run's own clock does not tell.
    shown_for: Ticks,
    /// From the win until the results.
    ending: Option<(LevelResult, Ticks)>,
    /// Under the pause menu, where the picture must hold still.
    frozen: bool,
    /// Just reloaded, with its author perhaps still in another window.
    is_waiting: bool,
    watched: Option<LevelWatcher>,
    /// The recording that a reload has ended.
    ended_run: Option<Replay>,
}

impl PlayScreen {
    pub fn new(course: LoadedLevel, start: StartMode, context: &mut Context) -> Self {
        let attempt = LevelAttempt::begin(course, start, context);
        let view = View::new(attempt.world());
        let watched = attempt.course.watched.as_deref().cloned();
        hud::remark_on(&attempt.course, context);
        Self {
            attempt,
            view,
            shown_for: Ticks::ZERO,
            ending: None,
            frozen: false,
            is_waiting: false,
            watched,
            ended_run: None,
        }
    }

    fn is_a_test(&self) -> bool {
        self.attempt.course.origin == LevelOrigin::Editor
    }

    fn advance(&mut self, held: HeldControls, context: &mut Context) -> Vec<Event> {
        if held.contains(Control::Rewind) && context.settings().rewind && !self.attempt.is_won() {
            self.attempt.rewind();
            self.view.step_back();
            if self.attempt.world().elapsed().0 % REWIND_CHIME_PERIOD == 1 {
                context.sound.chime(Chime::Rewind);
            }
            return Vec::new();
        }
        let events = self.attempt.tick(held, context.settings());
        context.sound.watch(self.attempt.world(), &events);
        if events.contains(&Event::Won) {
            self.ending = Some((self.attempt.finish(context), RESULTS_DELAY));
        } else if events.iter().any(|event| matches!(event, Event::Checkpoint(_))) {
            self.attempt.save(context);
        }
        events
    }
}

impl Screen for PlayScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if !matches!(action, Action::Back | Action::FocusLost | Action::PadLost)
            || self.attempt.is_won()
        {
            return None;
        }
        if self.is_a_test() {
            return Some(Next::Pop);
        }
        self.frozen = true;
        self.attempt.save(context);
        let run = Arc::new(self.attempt.recorder.clone());
        Some(Next::Push(Destination::Pause(self.attempt.course.clone(), run)))
    }

    fn tick(&mut self, held: HeldControls, context: &mut Context) -> Option<Next> {
        self.is_waiting &= held.is_empty();
        self.frozen = self.is_waiting;
        if self.is_waiting {
            return None;
        }
        self.shown_for.count_up();
        let events = self.advance(held, context);
        self.view.watch(self.attempt.world(), &events);
        self.ending.iter_mut().for_each(|(_, left)| left.count_down());
        let (result, _) = self.ending.take_if(|(_, left)| *left == Ticks::ZERO)?;
        if self.is_a_test() {
            return Some(Next::Pop);
        }
        if result.is_best {
            context.sound.chime(Chime::Record);
        }
        Some(Next::Push(Destination::Results(self.attempt.course.clone(), result)))
    }

    fn tick_covered(&mut self, _: &mut Context) {
        if !self.frozen {
            self.view.watch(self.attempt.world(), &[]);
        }
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let frame = if self.frozen { FrameInfo { between: 1.0, ..frame } } else { frame };
        let (course, world) = (&self.attempt.course, self.attempt.world());
        let rival = self.attempt.rival.as_ref().filter(|_| !self.attempt.is_won());
        let scene = hud::LevelDisplay {
            course,
            world,
            rival: rival.map(|rival| rival.track()),
            bars_top: Hints::TOP,
        };
        scene.draw(&mut self.view, frame, context, layers);
        layers.extend(hud::timers(&self.attempt, context));
        if !frame.covered {
            layers.extend(hud::introduction(course, self.shown_for, context));
        }
    }

    /// Past the first chapter the player knows the keys, so all but the lantern's soon go away.
    fn hints(&self, context: &Context) -> Hints {
        let (world, words, prompts) =
            (self.attempt.world(), &context.words().hint, context.prompts());
        let hint = |control, label: &str| Hint::new(prompts.control(control), label);
        let hands = match world.state().carried {
            Some(_) => Some(&words.put_down),
            None => world.entities().lantern_in_reach(world.player()).map(|_| &words.pick_up),
        };
        let is_known = self.attempt.course.in_pack().is_some_and(|level| level.chapter() > 0)
            && self.shown_for > hud::INTRODUCTION;
        let [steer, up, down] = match world.player().form {
            Form::Solid => [&words.run, &words.jump, &words.fall],
            Form::Spirit => [&words.drift, &words.float, &words.dive],
        };
        let steering = [Control::Left, Control::Right].map(|side| prompts.control(side)).concat();
        let mut hints = match hands {
            _ if self.attempt.is_won() => return Hints::default(),
            Some(label) => vec![hint(Control::Use, label)],
            None if is_known => Vec::new(),
            None => {
                vec![Hint::new(steering, steer), hint(Control::Jump, up), hint(Control::Down, down)]
            }
        };
        if !is_known {
            hints.push(hint(Control::Restart, &words.retry));
            hints.extend(context.settings().rewind.then(|| hint(Control::Rewind, &words.rewind)));
            let label =
                if self.is_a_test() { &context.words().editing.testing } else { &words.pause };
            hints.push(Hint::clickable([(prompts.pause(), Action::Back)], label));
        }
        Hints(hints)
    }

    fn music(&self) -> Option<Music> {
        Some(Music::of(self.attempt.world(), self.frozen))
    }

    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn speed(&self, context: &Context) -> Percent {
        context.settings().game_speed()
    }

    fn run(&self) -> Option<&Replay> {
        if self.attempt.is_partial {
            self.ended_run.as_ref()
        } else {
            Some(self.attempt.recorder.replay())
        }
    }

    fn reload(&mut self, context: &mut Context) -> bool {
        let Some(watched) =
            self.watched.as_mut().filter(|_| context.clock.0.is_multiple_of(WATCH_PERIOD))
        else {
            return false;
        };
        if !watched.take_change() {
            return false;
        }
        let words = &context.words().maps;
        context.toasts.dismiss_all();
        match LoadedLevel::open(&watched.request, &context.profile.home) {
            Ok(course) => {
                (self.ended_run, self.watched) =
                    (self.run().cloned(), course.watched.as_deref().cloned());
                self.attempt.carry_over(course);
                (self.view, self.ending, self.is_waiting) =
                    (View::at_rest(self.attempt.world()), None, true);
                context.toasts.info(&words.reloaded);
                true
            }
            Err(problem) => {
                let cause =
                    format!("{}: {}", folder::file_name(&watched.request.path), problem.summary());
                context.toasts.warn(&words.not_reloaded.with(&[("cause", &cause)]));
                false
            }
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.attempt.save(context);
    }

    fn animation(&self) -> Animation {
        if self.is_waiting { Animation::None } else { Animation::Run }
    }
}
