//! Holds the open screens, and follows where they lead.

use std::path::Path;
use std::sync::Arc;

use super::build::build;
use super::context::Context;
use super::hud;
use super::notice::NoticeScreen;
use super::recording::RecordingFile;
use super::route::{Confirmation, Destination, Next};
use super::screen::{Animation, FrameInfo, Screen};
use crate::audio::Chime;
use crate::import::LoadRequest;
use crate::input::{Action, HeldControls, Mode};
use crate::level::read_file;
use crate::profile::Percent;
use crate::replay::{Replay, is_replay};
use crate::scene::Layer;
use crate::sim::Ticks;
use crate::ui::dim_overlay;

const FADE_IN: Ticks = Ticks(14);
/// How far a dialog dims the place under it.
const DIMMING: f32 = 0.45;

pub struct ScreenStack {
    pub context: Context,
    /// The last has the keys. With none, the game is over.
    screens: Vec<Box<dyn Screen>>,
    recording: Option<RecordingFile>,
    fade_left: Ticks,
    changed: bool,
}

impl ScreenStack {
    pub fn new(context: Context, first: Destination, recording: Option<RecordingFile>) -> Self {
        let mut stack =
            Self { context, screens: Vec::new(), recording, fade_left: FADE_IN, changed: false };
        stack.open(first);
        stack
    }

    pub fn handle(&mut self, action: Action) {
        let (context, Some(top)) = (&mut self.context, self.screens.last_mut()) else { return };
        let action = match action {
            Action::Click(pixel) => top.hints(context).clicked(pixel).unwrap_or(action),
            _ => action,
        };
        let next = top.handle(action, context);
        match action {
            Action::Back if next.is_some() => context.sound.chime(Chime::Back),
            Action::PadLost => context.toasts.info(&context.words().trouble.pad_lost),
            _ => {}
        }
        self.follow(next);
    }

    pub fn tick(&mut self, held: HeldControls) {
        self.fade_left.count_down();
        self.context.tick();
        let place = self.place();
        if self.screens.get_mut(place).is_some_and(|screen| screen.reload(&mut self.context)) {
            (place + 1..self.screens.len()).for_each(|_| self.close_top());
        }
        let Some((top, behind)) = self.screens[place..].split_last_mut() else { return };
        behind.iter_mut().for_each(|screen| screen.tick_covered(&mut self.context));
        let next = top.tick(held, &mut self.context);
        self.follow(next);
        self.context.sound.music = self.screens.get(self.place()).and_then(|place| place.music());
    }

    /// The place, and the dialog on top if there is one.
    pub fn draw(&mut self, frame: FrameInfo) -> Vec<Layer> {
        let (mut layers, place, context) = (Vec::new(), self.place(), &self.context);
        let Some((top, behind)) = self.screens[place..].split_last_mut() else { return layers };
        if let Some(place) = behind.first_mut() {
            place.draw(FrameInfo { covered: true, ..frame }, context, &mut layers);
            layers.push(dim_overlay(DIMMING));
        }
        top.draw(frame, context, &mut layers);
        layers.extend(top.hints(context).layer());
        if self.fade_left > Ticks::ZERO {
            layers.push(dim_overlay(self.fade_left.0 as f32 / FADE_IN.0 as f32));
        }
        layers.extend(hud::unsaved_mark(context).into_iter().chain(context.toasts.layer()));
        layers
    }

    pub fn mode(&self) -> Mode {
        self.screens.last().map_or(Mode::Menu, |top| top.mode())
    }

    pub fn animation(&self) -> Animation {
        self.screens.last().map_or(Animation::None, |top| top.animation())
    }

    /// A level or a replay that was dropped on the window.
    pub fn open_dropped(&mut self, path: &Path) {
        let replay = read_file(path).ok().filter(|bytes| is_replay(path, bytes));
        self.follow(Some(match replay.map(|bytes| Replay::from_bytes(&bytes)) {
            None => Next::Replace(Destination::File(LoadRequest::new(path))),
            Some(Ok(replay)) => Next::Replace(Destination::Watch(Arc::new(replay))),
            Some(Err(error)) => {
                Next::Replace(Destination::BadFile(format!("{}: {error}", path.display())))
            }
        }));
    }

    /// After a panic no screen can be trusted even to close, so all are dropped as they are.
    pub fn show_crash(&mut self, report: &Path) {
        self.screens.clear();
        let words = &self.context.words().trouble;
        let message = words.crash_report.with(&[("folder", &report.display())]);
        self.screens.push(Box::new(NoticeScreen::new(&words.crashed, message)));
    }

    pub fn speed(&self) -> Percent {
        self.screens.last().map_or(Percent::FULL, |top| top.speed(&self.context))
    }

    /// Whether another screen has come to the top since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn quit(&mut self) {
        self.follow(Some(Next::Quit));
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn recording_failure(&self) -> Option<&str> {
        self.recording.as_ref()?.failure.as_deref()
    }

    pub fn run(&self) -> Option<&Replay> {
        self.screens.iter().find_map(|screen| screen.run())
    }

    /// Where the top screen asks to go, without going there.
    #[cfg(test)]
    pub(super) fn ask_top(&mut self, action: Action) -> Option<Next> {
        self.screens.last_mut()?.handle(action, &mut self.context)
    }

    pub(super) fn follow(&mut self, next: Option<Next>) {
        let Some(next) = next else { return };
        self.changed = true;
        if matches!(next, Next::Replace(_) | Next::Quit)
            && let Some(holder) =
                self.screens.iter_mut().rposition(|screen| screen.blocks_closing(&next))
        {
            return (holder + 1..self.screens.len()).for_each(|_| self.close_top());
        }
        match next {
            Next::Push(destination) => self.open(destination),
            Next::Pop => {
                self.close_top();
                if self.is_empty() {
                    self.follow(Some(Next::Replace(Destination::Title)));
                }
            }
            Next::Swap(destination) => {
                self.close_top();
                self.open(destination);
            }
            Next::Replace(destination) => {
                self.close_all();
                self.context.toasts.dismiss_infos();
                self.open(destination);
                self.fade_left = FADE_IN;
            }
            Next::Quit => {
                self.close_all();
                if self.context.profile.flush().is_some() {
                    self.open(Destination::Title);
                    self.open(Destination::Confirm(Confirmation::QuitUnsaved));
                }
            }
            Next::QuitAnyway => self.close_all(),
        }
    }

    fn place(&self) -> usize {
        self.screens.iter().rposition(|screen| screen.music().is_some()).unwrap_or(0)
    }

    fn open(&mut self, destination: Destination) {
        if matches!(destination, Destination::Results(..)) {
            self.save_run();
        }
        let screen = build(destination, &mut self.context).unwrap_or_else(|message| {
            Box::new(NoticeScreen::new(&self.context.words().trouble.bad_file, message))
        });
        self.screens.push(screen);
    }

    fn close_top(&mut self) {
        let Some(mut top) = self.screens.pop() else { return };
        top.close(&mut self.context);
        self.screens.last_mut().into_iter().for_each(|under| under.on_uncovered(top.run()));
    }

    fn close_all(&mut self) {
        self.save_run();
        while !self.is_empty() {
            self.close_top();
        }
    }

    fn save_run(&mut self) {
        let run = self.screens.iter().find_map(|screen| screen.run());
        let (Some(recording), Some(run)) = (&mut self.recording, run) else { return };
        recording.save(run);
        if let Some(cause) = &recording.failure {
            let message = self.context.words().trouble.not_recorded.with(&[("cause", cause)]);
            self.context.toasts.warn(&message);
        }
    }
}
