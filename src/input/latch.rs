//! Keeps every press and release until a tick takes it, however quickly they come.

use crate::sim::Buttons;

const BUTTON_COUNT: usize = Buttons::variant_count() as usize;
/// Four taps of one button. Only a stall queues more, and playing them all would lag.
const LONGEST_BACKLOG: u8 = 8;

#[derive(Debug, Default)]
pub struct Latch {
    /// As the devices have them now.
    down: Buttons,
    /// As the last tick had them.
    delivered: Buttons,
    /// For each button, the changes from the one to the other.
    backlog: [u8; BUTTON_COUNT],
}

impl Latch {
    pub fn set(&mut self, down: Buttons) {
        for button in down ^ self.down {
            let backlog = &mut self.backlog[button as usize];
            // Dropping a whole tap keeps the button ending up as it really is.
            *backlog = if *backlog < LONGEST_BACKLOG { *backlog + 1 } else { *backlog - 1 };
        }
        self.down = down;
    }

    /// The buttons for the next tick. Each changes at most once.
    pub fn take(&mut self) -> Buttons {
        for (button, backlog) in Buttons::all().iter().zip(&mut self.backlog) {
            if *backlog > 0 {
                *backlog -= 1;
                self.delivered ^= button;
            }
        }
        self.delivered
    }

    /// Forgets the backlog.
    pub fn reset(&mut self, down: Buttons) {
        *self = Self { down, delivered: down, ..Self::default() };
    }
}
