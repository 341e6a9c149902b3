//! Feeds [`Devices`] from the window, and asks the system itself for what miniquad gets wrong.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(any(windows, target_os = "linux", target_os = "macos")))]
mod other;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use enumset::{EnumSet, EnumSetType};
use macroquad::input::get_dropped_files;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

#[cfg(target_os = "macos")]
use self::macos::open as open_native;
#[cfg(not(any(windows, target_os = "linux", target_os = "macos")))]
use self::other::open as open_native;
#[cfg(windows)]
use self::windows::open as open_native;
#[cfg(target_os = "linux")]
use self::x11::open as open_native;
use super::{Device, Devices};

/// Docks match it with the name of the desktop file.
pub const WINDOW_CLASS: &str = "piao";
/// How often a resting loop looks whether the focus is back.
const WAKE_PERIOD: Duration = Duration::from_millis(20);
/// The longest rest where that cannot be seen without running the window's loop.
const LONGEST_BLIND_REST: Duration = Duration::from_millis(50);

#[derive(EnumSetType)]
enum EventKind {
    Keys,
    Focus,
}

/// One system's own view of the game's window.
trait NativeWindow {
    /// The kinds of miniquad's events that `sample` gives in their place.
    fn replaces(&self) -> EnumSet<EventKind>;

    /// Returns a file that was dropped on the window.
    fn sample(&mut self, devices: &mut Devices) -> Option<PathBuf>;

    /// Whether the window has the focus at this instant, if that can be told between frames.
    fn has_focus(&self) -> Option<bool>;

    /// Says whether the system has taken the request, and will itself restore the window after.
    fn set_fullscreen(&self, _is_on: bool) -> bool {
        false
    }
}

pub struct WindowInput {
    subscriber: usize,
    /// With none, miniquad's events are taken as they come.
    native: Option<Box<dyn NativeWindow>>,
}

impl WindowInput {
    /// Call once the window is open.
    pub fn open() -> Self {
        Self { subscriber: register_input_subscriber(), native: open_native() }
    }

    /// Passes on this frame's events, and returns a file that was dropped on the window.
    pub fn sample(&mut self, devices: &mut Devices) -> Option<PathBuf> {
        let replaced = self.native.as_ref().map(|native| native.replaces()).unwrap_or_default();
        let dropped = self.native.as_mut().and_then(|native| native.sample(devices));
        repeat_all_miniquad_input(&mut EventFilter { devices, replaced }, self.subscriber);
        get_dropped_files().into_iter().find_map(|file| file.path).or(dropped)
    }

    /// Says whether it was done. If not, it is left to miniquad.
    pub fn set_fullscreen(&self, is_on: bool) -> bool {
        self.native.as_ref().is_some_and(|native| native.set_fullscreen(is_on))
    }

    /// Sleeps this long, or until the window has the focus again.
    pub fn rest(&self, longest: Duration) {
        let began = Instant::now();
        while began.elapsed() < longest {
            match self.native.as_ref().and_then(|native| native.has_focus()) {
                Some(true) => return,
                Some(false) => sleep(WAKE_PERIOD),
                None => return sleep(longest.min(LONGEST_BLIND_REST)),
            }
        }
    }

    /// Whether miniquad names keys here by their letters, as the first settings files then did.
    pub const NAMED_KEYS_BY_LETTER: bool = cfg!(target_os = "linux");
}

struct EventFilter<'a> {
    devices: &'a mut Devices,
    replaced: EnumSet<EventKind>,
}

impl EventFilter<'_> {
    fn pass(&mut self, kind: EventKind, event: impl FnOnce(&mut Devices)) {
        if !self.replaced.contains(kind) {
            event(self.devices);
        }
    }
}

impl EventHandler for EventFilter<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.pass(EventKind::Keys, |devices| {
            // macOS sends no release for a key that goes up while Command is down.
            if !(cfg!(target_os = "macos") && modifiers.logo) {
                devices.key_down_event(key, modifiers, repeat);
            } else if !repeat {
                devices.key_down_event(key, modifiers, repeat);
                devices.key_up_event(key, modifiers);
            }
        });
    }

    fn key_up_event(&mut self, key: KeyCode, modifiers: KeyMods) {
        self.pass(EventKind::Keys, |devices| devices.key_up_event(key, modifiers));
        // Any that is still down is pressed again by its next repeat.
        if cfg!(target_os = "macos") && matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.devices.release_all(Device::Keyboard);
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        self.pass(EventKind::Keys, |devices| devices.char_event(character, modifiers, repeat));
    }

    fn window_minimized_event(&mut self) {
        self.pass(EventKind::Focus, |devices| devices.set_focus(false));
    }

    fn window_restored_event(&mut self) {
        self.pass(EventKind::Focus, |devices| devices.set_focus(true));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.devices.mouse_motion_event(x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.devices.mouse_button_down_event(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.devices.mouse_button_up_event(button, x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.devices.mouse_wheel_event(x, y);
    }
}
