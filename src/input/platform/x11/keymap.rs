//! The server's keymap: which key a key code is, and what it types.

use macroquad::miniquad::KeyCode;
use x11rb::protocol::xkb::{ConnectionExt, ID, KeySymMap, KeyType, MapPart};
use x11rb::protocol::xproto::{KeyButMask, Keycode};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::X11Result;
use super::dead_keys::Accent;
use crate::input::{KeyLayout, key};

/// X numbers the typing keys as the PC's scan codes, plus this.
const SCANCODE_OFFSET: u8 = 8;
/// A keymap has at most four layouts, which XKB calls groups.
const GROUPS: u8 = 4;
/// Where a key event's state has its group.
const GROUP_SHIFT: u16 = 13;

macro_rules! named_keys {
    ($($key:ident $($keysym:ident)+,)*) => { &[$($((Keysym::$keysym, KeyCode::$key),)+)*] };
}

/// These go by meaning, so that Caps Lock can be made into Esc.
const NAMED_KEYS: &[(Keysym, KeyCode)] = named_keys! {
    Escape Escape, Tab Tab, Space space, Enter Return, Backspace BackSpace, Insert Insert,
    Delete Delete, Home Home, End End, PageUp Page_Up, PageDown Page_Down, Left Left, Right Right,
    Up Up, Down Down, CapsLock Caps_Lock, Pause Pause, Menu Menu, LeftShift Shift_L,
    RightShift Shift_R, LeftControl Control_L, RightControl Control_R, LeftAlt Alt_L Meta_L,
    RightAlt Alt_R Meta_R ISO_Level3_Shift Mode_switch, F1 F1, F2 F2, F3 F3, F4 F4, F5 F5, F6 F6,
    F7 F7, F8 F8, F9 F9, F10 F10, F11 F11, F12 F12, Kp0 KP_Insert KP_0, Kp1 KP_End KP_1,
    Kp2 KP_Down KP_2, Kp3 KP_Page_Down KP_3, Kp4 KP_Left KP_4, Kp5 KP_Begin KP_5, Kp6 KP_Right KP_6,
    Kp7 KP_Home KP_7, Kp8 KP_Up KP_8, Kp9 KP_Page_Up KP_9, KpDecimal KP_Delete KP_Decimal,
    KpDivide KP_Divide, KpMultiply KP_Multiply, KpSubtract KP_Subtract, KpAdd KP_Add,
    KpEnter KP_Enter,
};

pub struct Keymap {
    first: Keycode,
    keys: Vec<KeySymMap>,
    types: Vec<KeyType>,
}

impl Keymap {
    pub fn read(connection: &RustConnection) -> X11Result<Self> {
        let (whole, none) = (MapPart::KEY_TYPES | MapPart::KEY_SYMS, 0_u16);
        // The zeros would ask for parts of the map.
        #[rustfmt::skip]
        let reply = connection.xkb_get_map(
            ID::USE_CORE_KBD.into(), whole, none.into(), 0, 0, 0, 0, 0, 0, 0, 0, none.into(), 0, 0, 0, 0, 0, 0,
        )?.reply()?;
        Ok(Self {
            first: reply.first_key_sym,
            keys: reply.map.syms_rtrn.unwrap_or_default(),
            types: reply.map.types_rtrn.unwrap_or_default(),
        })
    }

    pub fn key(&self, code: Keycode) -> Option<KeyCode> {
        let keysym = self.keysym_in(code, 0, 0);
        let named = NAMED_KEYS.iter().find(|entry| Some(entry.0) == keysym).map(|entry| entry.1);
        named.or_else(|| Some(key::scancodes().find(|it| it.0 + SCANCODE_OFFSET == code)?.1))
    }

    /// What the key types, with the modifiers and the layout of a key event.
    pub fn keysym(&self, code: Keycode, state: KeyButMask) -> Option<Keysym> {
        let state = u16::from(state);
        self.keysym_in(code, (state >> GROUP_SHIFT) as u8 % GROUPS, state)
    }

    /// The layout in use if it is a Latin one, or else the first that is.
    pub fn latin_layout(&self, group: u8) -> KeyLayout {
        let layout = |group| {
            KeyLayout::latin(key::scancodes().filter_map(|(scancode, position)| {
                let keysym = self.keysym_in(scancode + SCANCODE_OFFSET, group, 0)?;
                Some((position, Accent::of(keysym).map(|it| it.alone).or(keysym.key_char())?))
            }))
        };
        [group].into_iter().chain(0..GROUPS).find_map(layout).unwrap_or_default()
    }

    fn keysym_in(&self, code: Keycode, group: u8, modifiers: u16) -> Option<Keysym> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first)?))?;
        let groups = (key.group_info & 0x0f).min(GROUPS);
        let group = usize::from(group.checked_rem(groups)?);
        let key_type = self.types.get(usize::from(key.kt_index[group]))?;
        let modifiers = modifiers & u16::from(key_type.mods_mask);
        let entry =
            key_type.map.iter().find(|it| it.active && u16::from(it.mods_mask) == modifiers);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        key.syms.get(group * usize::from(key.width) + level).copied().map(Keysym::new)
    }
}
