//! Holds the open screens, and follows where they lead.

use std::path::Path;

use super::wipe::ScreenWipe;
use super::*;
use crate::input::PadNotice;
use crate::profile::Percent;
use crate::screens::build;
use crate::session::RecordingFile;
use crate::ui::dim_overlay;

/// How far an overlay dims the screen under it.
const DIMMING: f32 = 0.5;
/// A dialog drops into place from this many pixels above, in this many ticks.
const DROP_HEIGHT: f32 = 10.0;
const DROP_TICKS: f32 = 8.0;

pub struct ScreenStack {
    pub context: Context,
    /// The last gets the input. With none, the game exits.
    screens: Vec<Box<dyn Screen>>,
    recording: Option<RecordingFile>,
    wipe: Option<ScreenWipe>,
    /// How long overlays have been open without a break.
    covered_for: Ticks,
    changed: bool,
    /// Of a screen that fills the window.
    window_canvas: Size,
}

impl ScreenStack {
    pub fn new(context: Context, first: Destination, recording: Option<RecordingFile>) -> Self {
        let wipe = Some(ScreenWipe::new(Vec::new(), Framing::Fixed));
        let mut stack = Self {
            context,
            screens: Vec::new(),
            recording,
            wipe,
            covered_for: Ticks::ZERO,
            changed: false,
            window_canvas: CANVAS,
        };
        stack.open(first);
        stack
    }

    /// Sets the size of the canvas for screens that fill the window.
    pub fn resize(&mut self, window_canvas: Size) {
        self.window_canvas = window_canvas;
    }

    /// Of the canvas on which the mouse is counted.
    pub fn framing(&self) -> Framing {
        self.screens.get(self.base()).map(|base| base.framing()).unwrap_or_default()
    }

    /// Of what [`Self::draw`] gives, which early in a wipe is the screen that has gone.
    pub fn shown_framing(&self) -> Framing {
        self.wipe.as_ref().and_then(ScreenWipe::outgoing_framing).unwrap_or(self.framing())
    }

    fn canvas(&self, framing: Framing) -> Size {
        match framing {
            Framing::Fixed => CANVAS,
            Framing::WholeWindow => self.window_canvas,
        }
    }

    /// Tells the last full screen its size, and returns where its overlays go.
    fn resize_base(&mut self) -> Inset {
        let (canvas, base) = (self.canvas(self.framing()), self.base());
        if let Some(base) = self.screens.get_mut(base) {
            base.resize(canvas);
        }
        Inset::of(canvas)
    }

    pub fn handle(&mut self, action: Action) {
        let on_inset = self.resize_base().action(action);
        let action = if self.base() + 1 < self.screens.len() { on_inset } else { action };
        let (context, Some(top)) = (&mut self.context, self.screens.last_mut()) else { return };
        let action = match on_inset {
            Action::Click(pixel) => top.hints(context).clicked(pixel).unwrap_or(action),
            _ => action,
        };
        // The title, the map and the lists: wherever no level is shown, and nothing is being typed.
        let is_in_menus = matches!(top.presentation(), Presentation::FullScreen(MENU_MUSIC))
            && top.mode() == Mode::Menu;
        let next = match action {
            Action::Command(Command::Paste) if is_in_menus => Some(Next::Push(Destination::Paste)),
            _ => top.handle(action, context),
        };
        match action {
            Action::Back if next.is_some() => context.sound.chime(Chime::Back),
            Action::PadLost => context.toasts.info(&context.words().problem_pad_lost),
            _ => {}
        }
        self.follow(next);
    }

    pub fn tick(&mut self, held: HeldControls) {
        self.wipe = self.wipe.take().and_then(ScreenWipe::ticked);
        self.context.tick();
        let base = self.base();
        if self.screens.get_mut(base).is_some_and(|screen| screen.reload(&mut self.context)) {
            self.close_down_to(base + 1);
        }
        let Some((top, behind)) = self.screens[base..].split_last_mut() else { return };
        self.covered_for =
            if behind.is_empty() { Ticks::ZERO } else { Ticks(self.covered_for.0 + 1) };
        for screen in behind {
            screen.tick_covered(&mut self.context);
        }
        let next = top.tick(held, &mut self.context);
        self.follow(next);
        self.context.sound.music = match self.screens.get(self.base()).map(|it| it.presentation()) {
            Some(Presentation::FullScreen(music)) => Some(music),
            _ => None,
        };
    }

    pub fn draw(&mut self, frame: FrameInfo) -> Vec<Layer> {
        let outgoing = self.wipe.as_ref().and_then(ScreenWipe::outgoing);
        let mut layers = outgoing.unwrap_or_else(|| self.draw_screens(frame));
        let (context, inset) = (&self.context, Inset::of(self.canvas(self.shown_framing())));
        layers
            .extend(self.wipe.as_ref().map(|it| inset.covering(it.layer(frame.between, context))));
        let notices = hud::unsaved_mark(context).into_iter().chain(context.toasts.layer());
        layers.extend(notices.map(|layer| inset.at_top(layer)));
        layers
    }

    #[cfg(test)]
    pub fn skip_wipe(&mut self) {
        self.wipe = None;
    }

    /// The last full screen, and the top overlay if there is one.
    fn draw_screens(&mut self, frame: FrameInfo) -> Vec<Layer> {
        let inset = self.resize_base();
        let (mut layers, base, context) = (Vec::new(), self.base(), &self.context);
        let Some((top, behind)) = self.screens[base..].split_last_mut() else { return layers };
        if let Some(base) = behind.first_mut() {
            let to_go = (1.0 - self.covered_for.0 as f32 / DROP_TICKS).max(0.0).powi(2);
            base.draw(FrameInfo { covered: true, ..frame }, context, &mut layers);
            layers.push(inset.covering(dim_overlay(DIMMING * (1.0 - to_go))));
            let mut overlay = Vec::new();
            top.draw(frame, context, &mut overlay);
            for mut layer in overlay {
                layer.position.y -= DROP_HEIGHT * to_go;
                layers.push(inset.centred(layer));
            }
        } else {
            top.draw(frame, context, &mut layers);
        }
        layers.extend(top.hints(context).layer().map(|hints| inset.centred(hints)));
        layers
    }

    pub fn mode(&self) -> Mode {
        self.screens.last().map_or(Mode::Menu, |top| top.mode())
    }

    pub fn is_running(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_running())
    }

    /// A level, a pack or a replay that was dropped on the window.
    pub fn open_dropped(&mut self, path: &Path) {
        self.follow(Some(Next::Replace(Destination::Open(path.to_owned()))));
    }

    pub fn on_pad_notices(&mut self, notices: Vec<PadNotice>) {
        let (words, mut has_warned) = (self.context.words(), false);
        for notice in notices {
            match notice {
                // Such a pad does nothing yet, so it could not answer a question.
                PadNotice::Unknown { name } => {
                    self.handle(Action::FocusLost);
                    self.follow(Some(Next::Push(Destination::PadSetup)));
                    self.context.toasts.info(&words.format(Msg::PadUnknown { name: &name }));
                }
                PadNotice::SetupDone { name } => {
                    self.context.toasts.info(&words.format(Msg::PadSetupDone { name: &name }));
                }
                PadNotice::SetupUnplugged => self.context.toasts.info(&words.problem_pad_lost),
                // One bad file can give thousands.
                PadNotice::Error(_) if has_warned => {}
                PadNotice::Error(cause) => {
                    self.context.toasts.warn(&cause.to_string());
                    has_warned = true;
                }
            }
        }
    }

    /// After a panic no screen can be trusted even to close, so all are dropped as they are.
    pub fn show_crash(&mut self, report: &Path) {
        self.screens.clear();
        self.wipe = None;
        self.open(Destination::Crash(report.to_owned()));
    }

    /// The slow-motion assist leaves menus at full speed.
    pub fn speed(&self) -> Percent {
        if self.mode() == Mode::Play { self.context.settings().game_speed() } else { Percent::FULL }
    }

    /// Whether another screen has come to the top since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn quit(&mut self) {
        self.follow(Some(Next::Quit));
    }

    /// Closes without asking anything, for when the system is ending the game.
    pub fn terminate(&mut self) {
        self.save_run();
        while let Some(mut top) = self.screens.pop() {
            top.abandon(&mut self.context);
        }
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
    pub fn ask_top(&mut self, action: Action) -> Option<Next> {
        self.screens.last_mut()?.handle(action, &mut self.context)
    }

    pub fn follow(&mut self, next: Option<Next>) {
        let Some(next) = next else { return };
        self.changed |= !matches!(next, Next::ShowFolder(_));
        if matches!(next, Next::Replace(_) | Next::Quit)
            && let Some(blocker) = self.screens.iter_mut().rposition(|it| it.blocks_closing(&next))
        {
            return self.close_down_to(blocker + 1);
        }
        let outgoing = self.draw_screens(FrameInfo { between: 1.0, ..FrameInfo::default() });
        let (base, framing) = (self.base(), self.framing());
        let closes_base =
            matches!(next, Next::Pop | Next::Swap(_)) && base + 1 == self.screens.len();
        let is_replaced = closes_base || matches!(next, Next::Replace(_));
        self.apply(next);
        if is_replaced || self.base() != base {
            self.wipe = Some(ScreenWipe::new(outgoing, framing));
        }
    }

    fn apply(&mut self, next: Next) {
        match next {
            Next::Push(destination) => self.open(destination),
            Next::Pop => {
                let parent = self.screens.last().map_or(Destination::Title, |top| top.parent());
                self.close_top();
                if self.is_empty() {
                    self.apply(Next::Replace(parent));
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
            }
            Next::Quit => {
                self.close_all();
                if self.context.profile.flush().is_some() {
                    self.open(Destination::Title);
                    self.open(Destination::Confirm(Confirmation::QuitUnsaved));
                }
            }
            Next::PreviousCheckpoint => {
                self.close_top();
                if let Some(under) = self.screens.last_mut() {
                    under.go_back(&mut self.context);
                }
            }
            Next::ShowFolder(folder) => self.context.show_folder(&folder),
            Next::QuitAnyway => self.close_all(),
        }
    }

    /// The index of the last full screen.
    fn base(&self) -> usize {
        self.screens.iter().rposition(|screen| screen.presentation().is_full_screen()).unwrap_or(0)
    }

    fn open(&mut self, destination: Destination) {
        if matches!(destination, Destination::Results(..)) {
            self.save_run();
        }
        let screen = build(destination, &mut self.context);
        // A level that is chosen from a paused one takes its place.
        if screen.run().is_some() && self.run().is_some() {
            self.close_all();
        }
        self.screens.push(screen);
    }

    fn close_top(&mut self) {
        let Some(mut top) = self.screens.pop() else { return };
        top.close(&mut self.context);
        if let Some(under) = self.screens.last_mut() {
            under.on_uncovered(top.run());
        }
    }

    fn close_down_to(&mut self, count: usize) {
        while self.screens.len() > count {
            self.close_top();
        }
    }

    fn close_all(&mut self) {
        self.save_run();
        self.close_down_to(0);
    }

    fn save_run(&mut self) {
        let run = self.screens.iter().find_map(|screen| screen.run());
        let (Some(recording), Some(run)) = (&mut self.recording, run) else { return };
        recording.save(run);
        if let Some(cause) = &recording.failure {
            let message = self.context.words().format(Msg::ProblemNotRecorded { cause });
            self.context.toasts.warn(&message);
        }
    }
}
