//! Keeps every press and release until a tick takes it, however quickly they come.

use super::control::HeldControls;

const CONTROL_COUNT: usize = HeldControls::variant_count() as usize;
/// Four taps of one button. Only a stall queues more, and playing them all would lag.
const LONGEST_BACKLOG: u8 = 8;

#[derive(Debug, Default)]
pub struct Latch {
    /// As the devices have them now.
    down: HeldControls,
    /// As the last tick had them.
    delivered: HeldControls,
    /// For each button, how many presses and releases have yet to be delivered.
    backlog: [u8; CONTROL_COUNT],
}

impl Latch {
    pub fn set(&mut self, down: HeldControls) {
        for button in down ^ self.down {
            let backlog = &mut self.backlog[button as usize];
            // When full, drop a press and its release together, so the final state stays right.
            *backlog = if *backlog < LONGEST_BACKLOG { *backlog + 1 } else { *backlog - 1 };
        }
        self.down = down;
    }

    /// The buttons for the next tick. Each changes at most once.
    pub fn take(&mut self) -> HeldControls {
        for (button, backlog) in HeldControls::all().iter().zip(&mut self.backlog) {
            if *backlog > 0 {
                *backlog -= 1;
                self.delivered ^= button;
            }
        }
        self.delivered
    }

    /// Forgets the backlog.
    pub fn reset(&mut self, down: HeldControls) {
        *self = Self { down, delivered: down, ..Self::default() };
    }
}
