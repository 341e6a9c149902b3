//! Systems that have only miniquad's events.

use super::NativeWindow;

pub fn open() -> Option<Box<dyn NativeWindow>> {
    None
}
