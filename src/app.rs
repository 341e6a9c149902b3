//! The macroquad loop: sample the keys, run the ticks that are due, draw.

mod alert;
mod clock;
mod guard;
pub mod heap;
mod idle;
mod launch;
mod pacer;
mod signals;
mod toggles;

use std::thread::sleep;
use std::time::{Duration, Instant};

use macroquad::miniquad::window;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use self::clock::TickClock;
use self::guard::CrashGuard;
use self::idle::IdleThrottle;
pub use self::launch::{WindowError, open};
use self::pacer::{FrameTiming, Pacer};
pub use self::signals::Signals;
use self::toggles::WindowToggles;
use crate::audio::{AudioThread, Volumes};
use crate::input::{Devices, PadNotice, Pads, WindowInput};
use crate::render::{Framing, Presenter, Scaling, Viewport};
use crate::scene::Size;
use crate::screens::{FrameInfo, ScreenStack};

struct App {
    window_input: WindowInput,
    devices: Devices,
    pads: Pads,
    clock: TickClock,
    presenter: Presenter,
    audio: AudioThread,
    toggles: WindowToggles,
    pacer: Pacer,
    idle: IdleThrottle,
}

async fn run(stack: &mut ScreenStack, signals: &Signals) -> Result<(), WindowError> {
    let (mut app, mut guard) = (App::new()?, CrashGuard::new(stack));
    let (mut last_frame, mut is_first_frame) = (Instant::now(), true);
    guard.log_panics();
    prevent_quit();

    while !stack.is_empty() && !guard.has_given_up() {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        guard.frame(stack, |stack| {
            stack.resize(viewport(stack, Framing::WholeWindow).canvas());
            let has_input = app.sample(stack);
            app.tick(stack, elapsed, has_input);
            app.present(stack);
        });
        if signals.received().is_some() {
            stack.terminate();
        }

        let work = now.elapsed();
        if app.idle.is_resting() {
            app.window_input.rest(idle::REST);
        }
        sleep(app.pacer.sleep(work));
        let sleep = now.elapsed() - work;
        next_frame().await;
        // Not before the first picture, which it would delay.
        if std::mem::take(&mut is_first_frame) {
            stack.context.campaign_summary().read_ahead();
        }
        if !app.idle.is_resting() {
            app.pacer.record(FrameTiming { length: now.elapsed(), work, sleep });
        }
    }
    if guard.has_crashed { Err(WindowError::Crashed) } else { Ok(()) }
}

impl App {
    fn new() -> Result<Self, WindowError> {
        let presenter = Presenter::new().map_err(|why| WindowError::Graphics(why.to_string()))?;
        Ok(Self {
            presenter,
            window_input: WindowInput::open(),
            devices: Devices::default(),
            pads: Pads::open(),
            clock: TickClock::default(),
            audio: AudioThread::open(),
            toggles: WindowToggles::default(),
            pacer: Pacer::default(),
            idle: IdleThrottle::default(),
        })
    }

    /// Returns whether the player has done anything.
    fn sample(&mut self, stack: &mut ScreenStack) -> bool {
        let devices = &mut self.devices;
        devices.rebind(stack.context.bindings());
        let dropped = self.window_input.sample(devices);
        while let Some(event) = self.pads.next_event() {
            devices.pad_event(event);
        }
        let mut notices = self.pads.take_notices();
        // Without the focus, a pad is being pressed for some other program.
        notices.retain(|it| devices.has_focus() || !matches!(it, PadNotice::Unknown { .. }));
        stack.on_pad_notices(notices);
        let has_input = devices.has_input() || dropped.is_some();

        stack.context.set_devices(devices.active_device(), devices.layout());
        while let Some(action) =
            devices.next_action(stack.mode(), |at| viewport(stack, stack.framing()).to_canvas(at))
        {
            if !self.toggles.handle(action, &mut stack.context) {
                stack.handle(action);
            }
        }
        if let Some(path) = &dropped {
            stack.open_dropped(path);
        }
        if is_quit_requested() {
            stack.quit();
        }
        stack.context.pad_setup.exchange(&mut self.pads);
        if stack.take_change() {
            devices.screen_changed();
            self.clock.expect_stall();
        }
        has_input
    }

    fn tick(&mut self, stack: &mut ScreenStack, elapsed: Duration, has_input: bool) {
        let was_resting = self.idle.is_resting();
        self.idle.update(elapsed, has_input || self.devices.has_focus() || stack.is_running());
        // A rest's ticks are made up, except on waking, when a run would jump ahead.
        let due = match (was_resting, self.idle.is_resting()) {
            (true, true) => TickClock::ticks_in(elapsed.min(idle::REST)),
            (true, false) => 1,
            (false, _) => self.clock.advance(elapsed, stack.speed()),
        };
        for _ in 0..due {
            stack.tick(self.devices.tick());
        }
    }

    fn present(&mut self, stack: &mut ScreenStack) {
        let settings = stack.context.settings();
        self.toggles.apply(settings, stack.mode(), &self.window_input);
        let volumes = Volumes { music: settings.music.get(), effects: settings.effects.get() };
        let volumes =
            if self.idle.is_resting() { Volumes { music: 0, effects: 0 } } else { volumes };
        self.audio.play(&mut stack.context.sound, volumes);
        let debug = self.toggles.debug.then(|| self.pacer.frame_time());
        let frame = FrameInfo { between: self.clock.between(), debug, covered: false };
        self.presenter.present(stack.draw(frame), viewport(stack, stack.shown_framing()));
    }
}

fn viewport(stack: &ScreenStack, framing: Framing) -> Viewport {
    let is_whole = stack.context.settings().whole_scaling;
    let fixed = Viewport::fit(window_size(), if is_whole { Scaling::Whole } else { Scaling::Fill });
    match framing {
        Framing::Fixed => fixed,
        Framing::WholeWindow => fixed.filling_window(window::dpi_scale()),
    }
}

/// In physical pixels: macroquad's own figures are divided by the DPI setting.
fn window_size() -> Size {
    let (width, height) = window::screen_size();
    Size::new(width as i32, height as i32)
}
