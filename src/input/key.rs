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

pub fn name(key: KeyCode) -> Option<&'static str> {
    BINDABLE.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

pub fn label(key: KeyCode) -> &'static str {
    match key {
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::Delete => "Del",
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
