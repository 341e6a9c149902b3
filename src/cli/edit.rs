//! `piao edit`: opens the editor.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{Failure, Outcome};
use super::window;
use crate::editor::Opened;
use crate::profile::Profile;
use crate::screens::Destination;

#[derive(Debug, Args)]
pub struct Edit {
    /// The level to edit, which need not exist yet
    level: Option<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl Edit {
    pub fn run(self) -> Outcome {
        let first = |profile: &Profile| {
            let open = |path: &PathBuf| {
                profile
                    .with_choices(&self.flags.request(path), Opened::read)
                    .map_err(|problem| Failure::in_file(path, problem))
            };
            Ok(Destination::Editor(Arc::new(
                self.level.as_ref().map_or(Ok(Opened::blank()), open)?,
            )))
        };
        window::show(first, None)
    }
}
