//! `piao` and `piao FILE`: opens the window.

use std::path::PathBuf;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{Outcome, Status, tell};
use crate::app;
use crate::screens::{Course, Destination, Stack};

#[derive(Debug, Args)]
pub struct Play {
    /// A level to play. With none, the title screen opens
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl Play {
    pub fn run(self) -> Outcome {
        let (first, status) = match self.file.as_deref().map(|path| self.flags.open(path)) {
            None => (Destination::Title, Status::Fine),
            Some(Ok((source, level))) => {
                (Destination::Play(Course::custom(source, level)), Status::Fine)
            }
            // Whoever dropped the file on the game has no terminal to read.
            Some(Err(failure)) => {
                tell(format_args!("error: {failure}"));
                (
                    Destination::Notice {
                        heading: "Cannot open this file",
                        message: failure.to_string(),
                    },
                    Status::Failed,
                )
            }
        };
        app::open(Stack::new(first))?;
        Ok(status)
    }
}
