//! `piao edit`: opens the editor.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{Failure, Outcome};
use super::window;
use crate::editor::Opened;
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
        let read =
            |path: &PathBuf| Opened::read(path).map_err(|problem| Failure::in_file(path, problem));
        let opened = self.level.as_ref().map_or(Ok(Opened::blank()), read);
        let with_flags = |opened| Opened { overrides: self.flags.overrides(), ..opened };
        window::show(opened.map(|opened| Destination::Editor(Arc::new(with_flags(opened)))), None)
    }
}
