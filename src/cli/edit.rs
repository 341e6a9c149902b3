//! `piao edit`: opens the editor.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{CliResult, WithPath};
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
    pub fn run(self) -> CliResult {
        let first = |profile: &Profile| {
            let opened = match &self.level {
                Some(path) => {
                    profile.with_choices(&self.flags.request(path), Opened::read).with_path(path)?
                }
                None => Opened::blank(),
            };
            Ok(Destination::Editor(Arc::new(opened)))
        };
        window::show(first, None)
    }
}
