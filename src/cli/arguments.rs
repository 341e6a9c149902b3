//! The commands, and the flags that all of those that read a level share.

use std::path::Path;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::outcome::{CliError, print_load_notes, print_message};
use super::{check, convert, edit, map, play, shot, solve, trace, verify};
use crate::import::{ImportOptions, LevelSource, LoadProblem, LoadRequest, MapProblem};
use crate::level::{Cell, Checked, Level, Lighting, Overrides};

/// A platformer about a ghost that is solid in light and weightless in the dark.
#[derive(Debug, Parser)]
#[command(name = "piao", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub play: play::PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum CliCommand {
    /// Read levels and report what is wrong with them
    Check(check::CheckArgs),
    /// Play a level with the given keys, and print a JSON line for each tick
    Trace(trace::TraceArgs),
    /// Say whether a level can be won, and list its traps
    Solve(solve::SolveArgs),
    /// Run a replay's keys again, and compare with what was recorded
    Verify(verify::VerifyArgs),
    /// Draw a whole level to a PNG file, with its light, traps and a route
    Map(map::MapArgs),
    /// Draw what the window shows of a level or a replay to a PNG file
    Shot(shot::ShotArgs),
    /// Write any level, or a Tiled or LDtk map, as a text level
    Convert(convert::ConvertArgs),
    /// Open the level editor
    Edit(edit::EditArgs),
}

#[derive(Debug, Args)]
pub struct LevelFlags {
    /// Light the level this way, whatever its file says
    #[arg(long, ignore_case = true)]
    light: Option<LightFlag>,
    /// Start in this cell, counted from 0
    #[arg(long, value_name = "COLUMN,ROW", value_parser = parse_cell)]
    start: Option<Cell>,
    /// The level of an LDtk project to read
    #[arg(long = "level", id = "ldtk_level", value_name = "NAME")]
    level: Option<String>,
    /// In a Tiled or LDtk map, take this layer, or one value of it, as solid; may be repeated
    #[arg(long, value_name = "LAYER[:VALUE]")]
    solid: Vec<String>,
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
    pub fn request(&self, path: &Path) -> LoadRequest {
        let lighting = self.light.map(|light| match light {
            LightFlag::Day => Lighting::Day,
            LightFlag::Night => Lighting::Night,
        });
        let options = ImportOptions { level: self.level.clone(), solid: self.solid.clone() };
        LoadRequest {
            path: path.to_owned(),
            overrides: Overrides { lighting, start: self.start },
            options,
        }
    }

    /// Reads and checks a level, and tells how it was understood.
    pub fn open(&self, path: &Path) -> Result<(LevelSource, Level), CliError> {
        self.read(path, None)
    }

    /// The same, with the file's `bytes` if they have been read already.
    pub fn read(
        &self,
        path: &Path,
        bytes: Option<&[u8]>,
    ) -> Result<(LevelSource, Level), CliError> {
        let failure = |problem| CliError::in_file(path, problem);
        let (source, checked) = read_level(&self.request(path), bytes).map_err(failure)?;
        print_load_notes(path, &source, &checked.warnings);
        Ok((source, checked.level))
    }

    /// For a replay, which carries its own level.
    pub fn warn_if_given(&self, replay: &Path) {
        if self.request(replay) != LoadRequest::new(replay) {
            print_message("warning: the level flags are ignored: a replay carries its own level");
        }
    }
}

/// `bytes` are the file's, if they have been read already: a pipe gives them only once.
pub fn read_level(
    request: &LoadRequest,
    bytes: Option<&[u8]>,
) -> Result<(LevelSource, Checked<LoadProblem>), LoadProblem> {
    let source = bytes.map_or_else(|| request.open(), |bytes| request.read(bytes))?;
    let mut checked = source.check()?;
    if source.report.is_none() && request.options != ImportOptions::default() {
        checked.warnings.push(MapProblem::NotForText.into());
    }
    Ok((source, checked))
}
