//! `piao edit`: opens the editor.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{CliResult, WithPath};
use super::window;
use crate::editor::OpenedLevel;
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
                Some(path) => profile
                    .with_choices(&self.flags.request(path), OpenedLevel::read)
                    .with_path(path)?,
                None => OpenedLevel::blank(),
            };
            Ok(Destination::Editor(Arc::new(opened)))
        };
        window::show(first, None)
    }
}
