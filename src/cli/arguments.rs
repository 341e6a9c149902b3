//! The commands, and the flags that all of those that read a level share.

use std::path::Path;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::outcome::{Failure, tell_warnings};
use super::{check, edit, map, play, solve, trace, verify};
use crate::level::{Cell, Level, Lighting, Overrides, Source, read_file};

/// A platformer about a ghost that is solid in light and weightless in the dark.
#[derive(Debug, Parser)]
#[command(name = "piao", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: play::Play,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Read levels and report what is wrong with them
    Check(check::Check),
    /// Play a level with the given keys, and print a JSON line for each tick
    Trace(trace::Trace),
    /// Say whether a level can be won, and list its traps
    Solve(solve::Solve),
    /// Run a replay's keys again, and compare with what was recorded
    Verify(verify::Verify),
    /// Draw a whole level to a PNG file, with its light, traps and a route
    Map(map::Map),
    /// Open the level editor
    Edit(edit::Edit),
}

#[derive(Debug, Args)]
pub struct LevelFlags {
    /// Light the level this way, whatever its file says
    #[arg(long, ignore_case = true)]
    light: Option<LightFlag>,
    /// Start in this cell, counted from 0
    #[arg(long, value_name = "COLUMN,ROW", value_parser = parse_cell)]
    start: Option<Cell>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LightFlag {
    Day,
    Night,
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    Cell::parse(text).ok_or("expected a column and a row, such as 12,4")
}

impl LevelFlags {
    pub fn overrides(&self) -> Overrides {
        let lighting = self.light.map(|light| match light {
            LightFlag::Day => Lighting::Day,
            LightFlag::Night => Lighting::Night,
        });
        Overrides { lighting, start: self.start }
    }

    pub fn open(&self, path: &Path) -> Result<(Source, Level), Failure> {
        self.read(path, &read_file(path).map_err(|cause| Failure::in_file(path, cause))?)
    }

    /// Reads and checks a level, and tells of its warnings.
    pub fn read(&self, path: &Path, bytes: &[u8]) -> Result<(Source, Level), Failure> {
        let failure = |problem| Failure::in_file(path, problem);
        let source = Source::from_bytes(path, bytes, self.overrides()).map_err(failure)?;
        let checked = source.check().map_err(failure)?;
        tell_warnings(path, &checked.warnings);
        Ok((source, checked.level))
    }
}
