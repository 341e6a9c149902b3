//! Tells a real loss of focus from a desktop's hot key, which only borrows the keyboard.

use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{NotifyDetail, NotifyMode};

/// A hot key's grab ends with the key. One that outlasts it by this much is a lock screen or a menu.
const LONGEST_GRAB: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Ours,
    /// Since a key was last seen to be down.
    Borrowed(Instant),
    /// By a grab that has outlasted its key.
    Taken,
    Elsewhere,
}

impl Focus {
    pub fn came(&mut self, detail: NotifyDetail) {
        if detail != NotifyDetail::INFERIOR {
            *self = Self::Ours;
        }
    }

    pub fn went(&mut self, mode: NotifyMode, detail: NotifyDetail, now: Instant) {
        match mode {
            _ if detail == NotifyDetail::INFERIOR => {}
            NotifyMode::GRAB if *self == Self::Ours => *self = Self::Borrowed(now),
            NotifyMode::GRAB => {}
            _ => *self = Self::Elsewhere,
        }
    }

    pub fn note_keys(&mut self, is_any_down: bool, now: Instant) {
        match *self {
            Self::Borrowed(_) if is_any_down => *self = Self::Borrowed(now),
            Self::Borrowed(since) if now - since > LONGEST_GRAB => *self = Self::Taken,
            _ => {}
        }
    }

    pub fn is_grabbed(self) -> bool {
        matches!(self, Self::Borrowed(_) | Self::Taken)
    }

    pub fn is_ours(self) -> bool {
        matches!(self, Self::Ours | Self::Borrowed(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grabbed_at(now: Instant) -> Focus {
        let mut focus = Focus::default();
        focus.went(NotifyMode::GRAB, NotifyDetail::ANCESTOR, now);
        focus
    }

    #[test]
    fn a_held_hot_key_keeps_the_focus_but_a_lock_screen_takes_it() {
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        let mut focus = grabbed_at(now);
        focus.note_keys(true, now + second);
        assert!(focus.is_ours());
        focus.note_keys(false, now + 2 * second);
        focus.note_keys(true, now + 3 * second);
        assert!(!focus.is_ours());
        focus.came(NotifyDetail::ANCESTOR);
        assert!(focus.is_ours());
    }

    #[test]
    fn switching_windows_during_a_grab_loses_the_focus() {
        let mut focus = grabbed_at(Instant::now());
        focus.went(NotifyMode::WHILE_GRABBED, NotifyDetail::NONLINEAR, Instant::now());
        assert_eq!(focus, Focus::Elsewhere);
    }
}
