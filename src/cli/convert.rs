//! `piao convert`: writes any level, or a replay's, as text.

use std::path::PathBuf;

use clap::Args;

use super::output::source_files;
use super::{CliResult, LevelFlags, OutputFile, Status, WithPath};
use crate::editor::OpenedLevel;
use crate::profile::FileFormat;

#[derive(Debug, Args)]
pub struct ConvertArgs {
    /// A level, a map or a replay
    level: PathBuf,
    /// The text level to write
    out: PathBuf,
    #[command(flatten)]
    flags: LevelFlags,
}

impl ConvertArgs {
    pub fn run(self) -> CliResult {
        let source = self.flags.open_level_or_replay(&self.level)?;
        let output =
            OutputFile::new(&self.out, FileFormat::TextLevel, source_files(&self.level, &source))?;
        let document = OpenedLevel::copy_of(&source).document().with_path(&self.level)?;
        output.write(|out| write!(out, "{}", document.text()))?;
        Ok(Status::Success)
    }
}
