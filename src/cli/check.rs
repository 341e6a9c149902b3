//! `piao check`: reads levels and reports.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::arguments::{CheckedSource, LevelFlags, check_source, read_level};
use super::outcome::{CliResult, Status, about_file, print_load_notes};
use super::pack::{open_pack, path_of};
use super::terminal::write_json_line;
use crate::import::LoadProblem;
use crate::level::{Checked, Level, Tile};
use crate::pack::{PackLevel, is_pack};
use crate::profile::escaped_path;
use crate::session::LoadedLevel;

#[derive(Debug, Args)]
pub struct CheckArgs {
    #[arg(value_name = "LEVEL|PACK", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: LevelFlags,
}

#[derive(Default, Serialize)]
struct CheckReport {
    file: String,
    ok: bool,
    name: Option<String>,
    width: Option<i32>,
    height: Option<i32>,
    bricks: Option<usize>,
    start: Option<[i32; 2]>,
    exits: Option<Vec<[i32; 2]>>,
    warnings: Vec<String>,
    error: Option<String>,
    /// Where the error is, counted from 1.
    line: Option<usize>,
    column: Option<usize>,
    /// Of a Tiled or LDtk map.
    solid: Option<Vec<String>>,
    layers: Option<Vec<String>>,
    level: Option<String>,
    levels: Option<Vec<String>>,
    /// Of a level in a pack.
    pack: Option<String>,
    chapter: Option<String>,
    id: Option<String>,
    /// Whether the pack has a run that wins it as it is now.
    has_route: Option<bool>,
}

impl CheckArgs {
    pub fn run(self) -> CliResult {
        let mut status = Status::Success;
        let mut out = io::stdout().lock();
        for path in &self.files {
            let is_good = match is_pack(path) {
                true => self.check_pack(path, &mut out)?,
                false => {
                    self.report(path, read_level(&self.flags.request(path), None), None, &mut out)?
                }
            };
            if !is_good {
                status = Status::Failed;
            }
        }
        Ok(status)
    }

    /// Returns whether all is well, here and below.
    fn check_pack(&self, path: &Path, out: &mut impl Write) -> io::Result<bool> {
        self.flags.warn_for_pack();
        let pack = match open_pack(path) {
            Ok(pack) => pack,
            Err(error) => {
                message!("error: {error}");
                let (file, error) = (path.display().to_string(), Some(error.to_string()));
                let report = CheckReport { file, error, ..CheckReport::default() };
                return self.json.then(|| write_json_line(out, &report)).transpose().map(|_| false);
            }
        };
        let mut is_good = true;
        for level in pack.levels() {
            let result = level.source().and_then(check_source);
            is_good &= self.report(&path_of(&level, path), result, Some(&level), out)?;
        }
        Ok(is_good)
    }

    fn report(
        &self,
        path: &Path,
        result: CheckedSource,
        in_pack: Option<&PackLevel>,
        out: &mut impl Write,
    ) -> io::Result<bool> {
        if let Err(problem) = &result {
            message!("error: {}", about_file(path, problem));
        }
        match &result {
            _ if self.json => write_json_line(out, &CheckReport::new(path, &result, in_pack))?,
            Ok((source, checked)) => {
                print_load_notes(path, source.report.as_ref(), &checked.warnings);
                describe(path, &checked.level, out)?;
            }
            Err(_) => {}
        }
        Ok(result.is_ok())
    }
}

fn describe(path: &Path, level: &Level, out: &mut impl Write) -> io::Result<()> {
    let (width, height, bricks) = (level.width(), level.height(), level.count(Tile::Brick));
    let (file, start) = (escaped_path(path), level.start);
    writeln!(out, "{file}: ok, {width} x {height} cells, {bricks} bricks, start at {start}")
}

impl CheckReport {
    fn new(path: &Path, result: &CheckedSource, in_pack: Option<&PackLevel>) -> Self {
        let (report, level, warnings, problem) = match result {
            Ok((source, Checked { level, warnings })) => {
                (source.report.as_ref(), Some(level), &warnings[..], None)
            }
            Err(problem) => (problem.layers_to_choose(), None, &[][..], Some(problem)),
        };
        let location = problem.and_then(LoadProblem::location);
        let layers = report.map(|report| report.candidates.iter().map(|layer| layer.name.clone()));
        Self {
            file: path.display().to_string(),
            ok: result.is_ok(),
            name: level.and_then(|level| level.name.clone()),
            width: level.map(Level::width),
            height: level.map(Level::height),
            bricks: level.map(|level| level.count(Tile::Brick)),
            start: level.map(|level| level.start.into()),
            exits: level.map(|level| level.cells_of(Tile::Exit).map(Into::into).collect()),
            warnings: warnings.iter().map(LoadProblem::summary).collect(),
            error: problem.map(|problem| about_file(path, problem)),
            line: location.as_ref().map(|location| location.line),
            column: location.as_ref().map(|location| location.column),
            solid: report.map(|report| report.solid.clone()),
            layers: layers.map(Iterator::collect),
            level: report.and_then(|report| report.level.clone()),
            levels: report.map(|report| report.levels.clone()).filter(|levels| !levels.is_empty()),
            pack: in_pack.map(|level| level.pack.name().to_owned()),
            chapter: in_pack.map(|level| level.chapter().name().to_owned()),
            id: in_pack.map(|level| level.id().to_owned()),
            has_route: in_pack.map(|level| {
                LoadedLevel::of_pack(level.clone()).is_ok_and(|it| it.makers_run().is_some())
            }),
        }
    }
}
