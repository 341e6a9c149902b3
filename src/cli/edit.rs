//! `piao edit`: opens the editor.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{CliError, CommandResult};
use super::window;
use crate::editor::Opened;
use crate::profile::Profile;
use crate::screens::Destination;

#[derive(Debug, Args)]
pub struct EditArgs {
    /// The level to edit, which need not exist yet
    level: Option<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl EditArgs {
    pub fn run(self) -> CommandResult {
        let first = |profile: &Profile| {
            let open = |path: &PathBuf| {
                profile
                    .with_choices(&self.flags.request(path), Opened::read)
                    .map_err(|problem| CliError::in_file(path, problem))
            };
            Ok(Destination::Editor(Arc::new(
                self.level.as_ref().map_or(Ok(Opened::blank()), open)?,
            )))
        };
        window::show(first, None)
    }
}
