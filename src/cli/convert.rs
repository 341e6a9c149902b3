//! `piao convert`: writes any level as text.

use std::path::PathBuf;

use clap::Args;

use super::output::source_files;
use super::{CliResult, LevelFlags, OutputFile, Status, WithPath};
use crate::editor::OpenedLevel;
use crate::profile::FileFormat;

#[derive(Debug, Args)]
pub struct ConvertArgs {
    level: PathBuf,
    /// The text level to write
    out: PathBuf,
    #[command(flatten)]
    flags: LevelFlags,
}

impl ConvertArgs {
    pub fn run(self) -> CliResult {
        let (source, _) = self.flags.open(&self.level)?;
        let output =
            OutputFile::new(&self.out, FileFormat::TextLevel, source_files(&self.level, &source))?;
        let opened =
            OpenedLevel { data: source.data, overrides: source.overrides, ..OpenedLevel::blank() };
        let document = opened.document().with_path(&self.level)?;
        output.write(|out| write!(out, "{}", document.text()))?;
        Ok(Status::Success)
    }
}
