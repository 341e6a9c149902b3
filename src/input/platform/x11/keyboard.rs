//! Turns X key events into presses, releases and typed characters.

use std::collections::HashMap;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{ConnectionExt, EventType, ID, MapPart, PerClientFlag, SelectEventsAux};
use x11rb::protocol::xproto::{KeyButMask, KeyPressEvent, Keycode};
use x11rb::rust_connection::RustConnection;

use super::X11Result;
use super::dead_keys::DeadKeys;
use super::keymap::Keymap;
use crate::input::Devices;

pub struct Keyboard {
    keymap: Keymap,
    /// Which of the keymap's layouts is in use.
    group: u8,
    is_layout_reported: bool,
    dead_keys: DeadKeys,
    /// As each was when it went down, so that it is released even if the keymap changes.
    held: HashMap<Keycode, KeyCode>,
}

impl Keyboard {
    pub fn new(connection: &RustConnection) -> X11Result<Self> {
        let keyboard = ID::USE_CORE_KBD.into();
        connection.xkb_use_extension(1, 0)?.reply()?;
        // Or a held key would be released before each repeat.
        let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
        connection.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?.reply()?;
        let events =
            EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY | EventType::STATE_NOTIFY;
        let (parts, details) = (MapPart::KEY_TYPES | MapPart::KEY_SYMS, SelectEventsAux::new());
        connection.xkb_select_events(keyboard, 0_u16.into(), events, parts, parts, &details)?;
        Ok(Self {
            keymap: Keymap::read(connection)?,
            group: connection.xkb_get_state(keyboard)?.reply()?.group.into(),
            is_layout_reported: false,
            dead_keys: DeadKeys::default(),
            held: HashMap::new(),
        })
    }

    pub fn handle(
        &mut self,
        event: &Event,
        connection: &RustConnection,
        devices: &mut Devices,
    ) -> X11Result {
        match event {
            Event::KeyPress(event) => self.press(event, devices),
            Event::KeyRelease(event) => self.release(|code| code == event.detail, devices),
            Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                (self.keymap, self.is_layout_reported) = (Keymap::read(connection)?, false);
            }
            Event::XkbStateNotify(state) if u8::from(state.group) != self.group => {
                (self.group, self.is_layout_reported) = (state.group.into(), false);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn report_layout(&mut self, devices: &mut Devices) {
        if !std::mem::replace(&mut self.is_layout_reported, true) {
            devices.set_layout(self.keymap.latin_layout(self.group));
        }
    }

    /// `down` has a bit for each key code.
    pub fn release_all_but(&mut self, down: &[u8; 32], devices: &mut Devices) {
        self.release(|code| down[usize::from(code / 8)] & 1 << (code % 8) == 0, devices);
    }

    fn press(&mut self, event: &KeyPressEvent, devices: &mut Devices) {
        let has = |mask| event.state.contains(mask);
        let modifiers = KeyMods {
            shift: has(KeyButMask::SHIFT),
            ctrl: has(KeyButMask::CONTROL),
            alt: has(KeyButMask::MOD1),
            logo: has(KeyButMask::MOD4),
        };
        let held = self.held.get(&event.detail).copied();
        if let Some(keysym) = self.keymap.keysym(event.detail, event.state) {
            for character in self.dead_keys.press(keysym).chars() {
                devices.char_event(character, modifiers, held.is_some());
            }
        }
        if let Some(key) = held.or_else(|| self.keymap.key(event.detail)) {
            self.held.insert(event.detail, key);
            devices.key_down_event(key, modifiers, held.is_some());
        }
    }

    fn release(&mut self, is_up: impl Fn(Keycode) -> bool, devices: &mut Devices) {
        for (_, key) in self.held.extract_if(|&code, _| is_up(code)) {
            devices.key_up_event(key, KeyMods::default());
        }
    }
}
