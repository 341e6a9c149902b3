//! `piao edit`: opens the editor.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{CliResult, LevelFlags, WithPath, window};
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
            let open = |path| profile.with_choices(&self.flags.request(path), OpenedLevel::read);
            let opened =
                self.level.as_deref().map(|path| open(path).with_path(path)).transpose()?;
            Ok(Destination::Editor(Arc::new(opened.unwrap_or_else(OpenedLevel::blank))))
        };
        window::show(first, None)
    }
}
