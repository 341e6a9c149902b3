//! The list of commands, and the flags for reading a level.

use std::ffi::OsString;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::outcome::{CliResult, WithPath, print_load_notes};
use super::{check, clip, convert, edit, map, pack, play, share, shot, solve, trace, verify};
use crate::import::{
    ExitChoice, ImportOptions, ImportReport, LevelSource, LoadProblem, LoadRequest, MapProblem,
};
use crate::level::{Cell, Checked, Level, Lighting, Overrides};
use crate::session::{open_source, read_source, spawn_warnings};
use crate::sim::World;

/// A platformer about a ghost that is solid in light and weightless in the dark.
#[derive(Debug, Parser)]
#[command(name = "piao", bin_name = "piao", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub play: play::PlayArgs,
}

impl Arguments {
    pub fn read(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let matches = Self::command().try_get_matches_from(arguments)?;
        if let Some(map) = matches.subcommand_matches("map") {
            warn_of_idle_limits(map);
        }
        Self::from_arg_matches(&matches)
    }
}

/// The limits have defaults, so only the matches can tell whether they were given.
fn warn_of_idle_limits(map: &ArgMatches) {
    let is_given = |flag: &&str| map.value_source(flag) == Some(ValueSource::CommandLine);
    if is_given(&"no_traps") {
        for limit in ["time", "memory", "states"].into_iter().filter(is_given) {
            message!("warning: `--{limit}` is ignored: with `--no-traps` there is no search");
        }
    }
}

#[derive(Debug, Subcommand)]
pub enum CliCommand {
    /// Read levels or packs, and report what is wrong with them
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
    /// Draw what the window shows of a replay to a GIF file
    Clip(clip::ClipArgs),
    /// Print a level as one line, to paste into a chat
    Share(share::ShareArgs),
    /// Write any level, a Tiled or LDtk map, or a replay's level, as a text level
    Convert(convert::ConvertArgs),
    /// Check a pack, and write it as one zip, with a winning run for each level
    Pack(pack::PackArgs),
    /// Open the editor, on a level or a pack
    Edit(edit::EditArgs),
}

#[derive(Debug, Args)]
pub struct LevelFlags {
    /// Light the level this way, whatever its file says
    #[arg(long, ignore_case = true, value_parser = lighting_parser())]
    light: Option<Lighting>,
    /// Start in this cell, counted from 0
    #[arg(long, value_name = "COLUMN,ROW", value_parser = parse_cell)]
    start: Option<Cell>,
    /// Put the only exit in this cell, or with `auto` on the farthest floor that the solver reaches
    #[arg(long, value_name = "COLUMN,ROW|auto", value_parser = parse_exit)]
    exit: Option<ExitChoice>,
    /// The level of an LDtk project to read
    #[arg(long = "level", id = "ldtk_level", value_name = "NAME")]
    level: Option<String>,
    /// In a Tiled or LDtk map, take this layer, or one value of it, as solid; may be repeated
    #[arg(long, value_name = "LAYER[:VALUE]")]
    solid: Vec<String>,
}

fn lighting_parser() -> impl TypedValueParser<Value = Lighting> {
    PossibleValuesParser::new(["day", "night"])
        .map(|name| if name.eq_ignore_ascii_case("day") { Lighting::Day } else { Lighting::Night })
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    Cell::parse(text).ok_or("expected a column and a row, such as 12,4")
}

fn parse_exit(text: &str) -> Result<ExitChoice, &'static str> {
    let auto = text.eq_ignore_ascii_case("auto").then_some(ExitChoice::Auto);
    let cell = Cell::parse(text).map(ExitChoice::At);
    auto.or(cell).ok_or("expected a column and a row, such as 12,4, or `auto`")
}

impl LevelFlags {
    pub fn request(&self, path: &Path) -> LoadRequest {
        let overrides = Overrides { lighting: self.light, start: self.start };
        let options = ImportOptions { level: self.level.clone(), solid: self.solid.clone() };
        LoadRequest { overrides, options, exit: self.exit, ..LoadRequest::new(path) }
    }

    /// Reads and checks a level, and prints its warnings.
    pub fn open(&self, path: &Path) -> CliResult<(LevelSource, Level)> {
        self.read(path, None)
    }

    /// The same, with the file's `bytes` if they have been read already.
    pub fn read(&self, path: &Path, bytes: Option<&[u8]>) -> CliResult<(LevelSource, Level)> {
        let (source, checked) = read_level(&self.request(path), bytes).with_path(path)?;
        print_load_notes(path, source.report.as_ref(), &checked.warnings);
        Ok((source, checked.level))
    }

    pub fn are_given(&self) -> bool {
        self.request(Path::new("")) != LoadRequest::default()
    }

    pub fn warn_for_replay(&self) {
        self.warn_if_given("a replay carries its own level");
    }

    pub fn warn_for_pack(&self) {
        self.warn_if_given("a pack says how its own levels are read");
    }

    /// Where there is no level for them to apply to.
    pub fn warn_if_given(&self, reason: &str) {
        if self.are_given() {
            message!("warning: the level flags are ignored: {reason}");
        }
    }
}

pub type CheckedSource = Result<(LevelSource, Checked<LoadProblem>), LoadProblem>;

/// `bytes` are the file's, if they have been read already: a pipe gives them only once.
pub fn read_level(request: &LoadRequest, bytes: Option<&[u8]>) -> CheckedSource {
    let source = match bytes {
        Some(bytes) => read_source(request, bytes)?,
        None => open_source(request)?,
    };
    let (source, mut checked) = check_source(source)?;
    checked.warnings.extend(ignored_options(request, source.report.as_ref()));
    Ok((source, checked))
}

pub fn check_source(source: LevelSource) -> CheckedSource {
    let mut checked = source.check()?;
    checked.warnings.extend(spawn_warnings(&World::new(checked.level.clone())));
    Ok((source, checked))
}

/// The warning for flags that only a map can use, if there is no map's `report`.
pub fn ignored_options(
    request: &LoadRequest,
    report: Option<&ImportReport>,
) -> Option<LoadProblem> {
    let is_ignored = report.is_none() && request.options != ImportOptions::default();
    is_ignored.then(|| MapProblem::NotForText.into())
}
