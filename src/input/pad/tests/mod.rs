mod database;
mod mapping;
mod setup;

use std::fs;

use proptest::prelude::*;

use super::PadInput::*;
use super::raw::PadElement::{self, *};
use super::raw::{PadInfo, RawEvent};
use super::testing::*;
use super::{PadId, PadInput, PadNotice};

const CONFIG: &str = "SDL_GAMECONTROLLERCONFIG";

impl Rig {
    /// The notices since the last call, with the game's folder left out of any path.
    fn notices(&mut self) -> Vec<String> {
        let home = format!("{}{}", self.home.path().display(), std::path::MAIN_SEPARATOR);
        let text = |notice| match notice {
            PadNotice::Error(error) => error.to_string().replace(&home, ""),
            PadNotice::Unknown { .. } => "unknown".to_owned(),
            PadNotice::SetupDone { .. } => "done".to_owned(),
            PadNotice::SetupUnplugged => "unplugged".to_owned(),
        };
        self.pads.take_notices().into_iter().map(text).collect()
    }
}

/// A mapping for the generic pad.
fn line(fields: &str) -> String {
    format!("{GENERIC_GUID},Pad,{fields}")
}
