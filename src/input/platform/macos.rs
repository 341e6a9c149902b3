//! macOS: the keys' labels, and the focus, which miniquad says is lost whenever the window moves.

#![expect(unsafe_code, reason = "no safe crate reads the keyboard layout")]

use std::ffi::c_void;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use enumset::EnumSet;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::NSApplication;

use super::{EventKind, NativeWindow};
use crate::input::{Devices, KeyLayout, key};

/// What a US keyboard types for each virtual key code from 0, with a space for the other keys.
const US_KEYS: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
const LAYOUT_PERIOD: Duration = Duration::from_secs(1);
/// `kUCKeyActionDisplay` and `kUCKeyTranslateNoDeadKeysMask`.
const AS_ON_THE_KEY_CAP: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    safe static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    safe fn LMGetKbdType() -> u8;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, name: *const c_void) -> *const c_void;
    fn UCKeyTranslate(
        table: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: &mut u32,
        capacity: usize,
        length: &mut usize,
        text: &mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

struct CocoaWindow {
    app: Retained<NSApplication>,
    /// It becomes active only some frames after it starts, which is no loss of focus.
    was_active: bool,
    layout_read_at: Option<Instant>,
}

pub fn open() -> Option<Box<dyn NativeWindow>> {
    let app = NSApplication::sharedApplication(MainThreadMarker::new()?);
    Some(Box::new(CocoaWindow { app, was_active: false, layout_read_at: None }))
}

impl NativeWindow for CocoaWindow {
    fn replaces(&self) -> EnumSet<EventKind> {
        EventKind::Focus.into()
    }

    fn sample(&mut self, devices: &mut Devices) -> Option<PathBuf> {
        // A window in the Dock is not the key window, though its program may still be active.
        let is_active = self.app.isActive() && self.app.keyWindow().is_some();
        if std::mem::replace(&mut self.was_active, is_active) != is_active {
            devices.set_focus(is_active);
        }
        if self.layout_read_at.is_none_or(|at| at.elapsed() > LAYOUT_PERIOD) {
            self.layout_read_at = Some(Instant::now());
            devices.set_layout(layout().unwrap_or_default());
        }
        None
    }

    fn has_focus(&self) -> Option<bool> {
        None
    }
}

/// Only on the main thread.
fn layout() -> Option<KeyLayout> {
    // SAFETY: each pointer is checked, and the source, which owns the table, is released last.
    unsafe {
        let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource().as_ref()?;
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData).as_ref();
        let layout = data.and_then(|data| {
            let table = CFDataGetBytePtr(data);
            let keys = (0..).zip(US_KEYS.chars());
            KeyLayout::latin(
                keys.filter_map(|(code, us)| Some((key::typing(us)?, character(table, code)?))),
            )
        });
        CFRelease(source);
        layout
    }
}

/// # Safety
/// `table` must be a layout's `uchr` data.
unsafe fn character(table: *const u8, code: u16) -> Option<char> {
    let (mut state, mut length, mut unit) = (0, 0, 0);
    let (action, keyboard) = (AS_ON_THE_KEY_CAP, LMGetKbdType().into());
    // SAFETY: it is told that there is room for one UTF-16 unit.
    let status = unsafe {
        UCKeyTranslate(
            table,
            code,
            action,
            0,
            keyboard,
            NO_DEAD_KEYS,
            &mut state,
            1,
            &mut length,
            &mut unit,
        )
    };
    char::from_u32(unit.into()).filter(|_| status == 0 && length == 1)
}
