//! How a screen drives a pad's set-up, though the loop owns the pads.

use super::pad::{Pads, SetupPrompt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupRequest {
    Start,
    Skip,
    Cancel,
}

#[derive(Default)]
pub struct SetupChannel {
    pub requests: Vec<SetupRequest>,
    /// `None` while no set-up is running.
    pub prompt: Option<SetupPrompt>,
}

impl SetupChannel {
    pub fn exchange(&mut self, pads: &mut Pads) {
        for request in self.requests.drain(..) {
            match request {
                SetupRequest::Start => pads.start_setup(),
                SetupRequest::Skip => pads.skip_setup_step(),
                SetupRequest::Cancel => pads.cancel_setup(),
            }
        }
        self.prompt = pads.setup_prompt();
    }
}
