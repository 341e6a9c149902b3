//! What the window handles itself, on every screen: F3, full screen and the input method.

use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use super::window_size;
use crate::input::{Action, Mode, WindowInput};
use crate::profile::Settings;
use crate::scene::Size;
use crate::screens::Context;

/// Going full screen takes the focus away for a moment, which must not pause the game.
const FULLSCREEN_SETTLING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct WindowToggles {
    pub debug: bool,
    /// The window's size before it went full screen.
    windowed_size: Option<Size>,
    resized_at: Option<Instant>,
    is_typing: Option<bool>,
}

impl WindowToggles {
    /// Whether the action is used up.
    pub fn handle(&mut self, action: Action, context: &mut Context) -> bool {
        match action {
            Action::ToggleDebug => self.debug = !self.debug,
            Action::ToggleFullscreen => {
                let wanted = !context.settings().fullscreen;
                context.change_settings(move |settings| settings.fullscreen = wanted);
            }
            Action::FocusLost => {
                return self.resized_at.is_some_and(|at| at.elapsed() < FULLSCREEN_SETTLING);
            }
            _ => return false,
        }
        true
    }

    pub fn apply(&mut self, settings: &Settings, mode: Mode, native: &WindowInput) {
        // At any other time an input method would take the letter keys.
        let is_typing = mode == Mode::Type;
        if self.is_typing.replace(is_typing) != Some(is_typing) {
            window::set_ime_enabled(is_typing);
        }
        if settings.fullscreen == self.windowed_size.is_some() {
            return;
        }
        self.resized_at = Some(Instant::now());
        let old_size = self.windowed_size.take();
        self.windowed_size = settings.fullscreen.then(window_size);
        if native.set_fullscreen(settings.fullscreen) {
            return;
        }
        window::set_fullscreen(settings.fullscreen);
        // macOS gives the old size back by itself, and would take this one for points.
        if let Some(size) = old_size.filter(|_| !cfg!(target_os = "macos")) {
            window::set_window_size(size.width as u32, size.height as u32);
        }
    }
}
