//! `piao share`: prints a level as one line.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::{CliResult, LevelFlags, Status, WithPath};
use crate::editor::standalone_text;
use crate::import::{CHAT_LIMIT, share_line};

#[derive(Debug, Args)]
pub struct ShareArgs {
    /// A level, a map or a replay
    level: PathBuf,
    #[command(flatten)]
    flags: LevelFlags,
}

impl ShareArgs {
    pub fn run(self) -> CliResult {
        let source = self.flags.open_level_or_replay(&self.level)?;
        let text = standalone_text(&source).with_path(&self.level)?;
        let line = share_line(&text).with_path(&self.level)?;
        if line.len() > CHAT_LIMIT {
            message!(
                "note: the line has {} characters, and some chats take only {CHAT_LIMIT}",
                line.len()
            );
        }
        writeln!(io::stdout(), "{line}")?;
        Ok(Status::Success)
    }
}
