//! The keys that can be bound, their names in the settings file, and what their caps say.

use macroquad::miniquad::KeyCode;

macro_rules! bindable {
    ($($key:ident)*) => { &[$((KeyCode::$key, stringify!($key))),*] };
}

/// Not Esc, F3 or F11, whose meanings are fixed.
pub const BINDABLE: &[(KeyCode, &str)] = bindable! {
    Space Apostrophe Comma Minus Period Slash Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Semicolon Equal A B C D E F G H I J K L M N O P Q R S T U V W X Y Z LeftBracket Backslash
    RightBracket GraveAccent World1 World2 Enter Tab Backspace Insert Delete Right Left Down Up
    PageUp PageDown Home End CapsLock Pause F1 F2 F4 F5 F6 F7 F8 F9 F10 F12 Kp0 Kp1 Kp2 Kp3 Kp4
    Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter LeftShift
    LeftControl LeftAlt RightShift RightControl RightAlt Menu
};

/// The PC's scan code for the first key of each run, and what a US keyboard types on that run.
const SCANCODE_RUNS: [(u8, &str); 4] = [
    (0x02, "1234567890-="),
    (0x10, "qwertyuiop[]"),
    (0x1e, "asdfghjkl;'`"),
    (0x2b, "\\zxcvbnm,./"),
];
/// Beside the left Shift on European keyboards, under the name that miniquad gives it.
const EXTRA_KEY: (u8, KeyCode) =
    (0x56, if cfg!(windows) { KeyCode::World2 } else { KeyCode::World1 });

/// Every key whose character depends on the layout, with its scan code.
#[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS has codes of its own"))]
pub fn scancodes() -> impl Iterator<Item = (u8, KeyCode)> {
    let keys = SCANCODE_RUNS.iter().flat_map(|&(first, run)| (first..).zip(run.chars()));
    keys.filter_map(|(code, character)| Some((code, typing(character)?))).chain([EXTRA_KEY])
}

/// The key that types this on a US keyboard, without Shift.
pub fn typing(character: char) -> Option<KeyCode> {
    // miniquad numbers these keys by their capitals in ASCII.
    let code = u32::from(character.to_ascii_uppercase());
    let key = BINDABLE.iter().map(|entry| entry.0).find(|&key| key as u32 == code);
    key.filter(|_| character.is_ascii_graphic())
}

pub fn name(key: KeyCode) -> Option<&'static str> {
    BINDABLE.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

/// On a US keyboard.
pub fn label(key: KeyCode) -> &'static str {
    match key {
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::Delete => "Del",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Apostrophe => "'",
        KeyCode::Comma => ",",
        KeyCode::Minus => "-",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Semicolon => ";",
        KeyCode::Equal => "=",
        KeyCode::LeftBracket => "[",
        KeyCode::Backslash => "\\",
        KeyCode::RightBracket => "]",
        KeyCode::GraveAccent => "`",
        KeyCode::LeftShift => "Shift",
        KeyCode::LeftControl => "Ctrl",
        KeyCode::LeftAlt => "Alt",
        KeyCode::RightShift => "R Shift",
        KeyCode::RightControl => "R Ctrl",
        KeyCode::RightAlt => "R Alt",
        KeyCode::KpDecimal => "Kp.",
        KeyCode::KpDivide => "Kp/",
        KeyCode::KpMultiply => "Kp*",
        KeyCode::KpSubtract => "Kp-",
        KeyCode::KpAdd => "Kp+",
        other => name(other).unwrap_or("?").trim_start_matches("Key"),
    }
}
