//! The macroquad loop: sample the keys, run the ticks that are due, draw.

mod clock;
mod launch;
mod pacer;

use std::time::{Duration, Instant};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use self::clock::TickClock;
pub use self::launch::{WindowError, open};
use self::pacer::{Frame, Pacer};
use crate::input::{Action, Devices};
use crate::render::{Presenter, Viewport};
use crate::scene::Size;
use crate::screens::{Moment, Stack};

/// Going full screen takes the focus away for a moment, which must not pause the game.
const FULLSCREEN_SETTLING: Duration = Duration::from_secs(1);

async fn run(stack: &mut Stack) -> Result<(), WindowError> {
    let mut presenter =
        Presenter::new().map_err(|error| WindowError::Graphics(error.to_string()))?;
    let subscriber = register_input_subscriber();
    let (mut devices, mut clock, mut pacer) =
        (Devices::default(), TickClock::default(), Pacer::default());
    let mut toggles = Toggles::default();
    let mut last_frame = Instant::now();
    prevent_quit();
    // An input method would take the letter keys.
    window::set_ime_enabled(false);

    while !stack.is_empty() {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        let viewport = Viewport::fit(window_size());

        repeat_all_miniquad_input(&mut devices, subscriber);
        for action in devices.take_actions(|point| viewport.to_canvas(point)) {
            if !toggles.handle(action) {
                stack.handle(action);
            }
        }
        if stack.take_change() {
            devices.screen_changed();
        }
        for _ in 0..clock.advance(elapsed) {
            stack.tick(devices.take_buttons());
        }
        if is_quit_requested() {
            stack.quit();
        }

        let debug = toggles.debug.then(|| pacer.frame_time());
        presenter.present(stack.draw(Moment { between: clock.between(), debug }), viewport);

        let work = now.elapsed();
        std::thread::sleep(pacer.nap(work));
        let nap = now.elapsed() - work;
        next_frame().await;
        pacer.record(Frame { length: now.elapsed(), work, nap });
    }
    Ok(())
}

/// In physical pixels: macroquad's own figures are divided by the DPI setting.
fn window_size() -> Size {
    let (width, height) = window::screen_size();
    Size::new(width as i32, height as i32)
}

/// What the window answers for itself, on every screen.
#[derive(Default)]
struct Toggles {
    debug: bool,
    /// The window's size before it went full screen.
    windowed_size: Option<Size>,
    resized_at: Option<Instant>,
}

impl Toggles {
    /// Whether the action is used up.
    fn handle(&mut self, action: Action) -> bool {
        match action {
            Action::ToggleDebug => self.debug = !self.debug,
            Action::ToggleFullscreen => self.toggle_fullscreen(),
            Action::FocusLost => {
                return self.resized_at.is_some_and(|at| at.elapsed() < FULLSCREEN_SETTLING);
            }
            _ => return false,
        }
        true
    }

    fn toggle_fullscreen(&mut self) {
        self.resized_at = Some(Instant::now());
        window::set_fullscreen(self.windowed_size.is_none());
        match self.windowed_size.take() {
            // Not every system gives the old size back by itself.
            Some(size) => window::set_window_size(size.width as u32, size.height as u32),
            None => self.windowed_size = Some(window_size()),
        }
    }
}
