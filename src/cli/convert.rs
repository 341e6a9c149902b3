//! `piao convert`: writes any level as text.

use std::path::PathBuf;

use clap::Args;

use super::{CliResult, LevelFlags, OutputFile, Status, WithPath};
use crate::editor::OpenedLevel;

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
        let parts = source.report.iter().flat_map(|report| &report.files);
        let output = OutputFile::prepare(&self.out, parts.chain([&self.level]))?;
        let opened = OpenedLevel { data: source.data, overrides: source.overrides, file: None };
        let document = opened.document().with_path(&self.level)?;
        output.write(|out| write!(out, "{}", document.text()))?;
        Ok(Status::Success)
    }
}
