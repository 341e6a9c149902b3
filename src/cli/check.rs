//! `piao check`: reads levels and reports.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::arguments::{LevelFlags, read_level};
use super::outcome::{CommandResult, Status, print_load_notes, print_message, write_json_line};
use crate::import::{ImportReport, LevelSource, LoadProblem};
use crate::level::{Checked, Level, Tile};

#[derive(Debug, Args)]
pub struct CheckArgs {
    #[arg(value_name = "LEVEL", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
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
}

impl CheckArgs {
    pub fn run(self) -> CommandResult {
        let mut status = Status::Success;
        let mut out = io::stdout().lock();
        for path in &self.files {
            let result = read_level(&self.flags.request(path), None);
            if let Err(problem) = &result {
                print_message(format_args!("error: {}", problem.in_file(path)));
                status = Status::Failed;
            }
            match result {
                _ if self.json => write_json_line(&mut out, &CheckReport::new(path, &result))?,
                Ok((source, checked)) => {
                    print_load_notes(path, &source, &checked.warnings);
                    describe(path, &checked.level, &mut out)?;
                }
                Err(_) => {}
            }
        }
        Ok(status)
    }
}

fn describe(path: &Path, level: &Level, out: &mut impl Write) -> io::Result<()> {
    let (width, height, bricks) = (level.width(), level.height(), level.count(Tile::Brick));
    writeln!(
        out,
        "{}: ok, {width} x {height} cells, {bricks} bricks, start at {}",
        path.display(),
        level.start
    )
}

impl CheckReport {
    fn new(path: &Path, result: &Result<(LevelSource, Checked<LoadProblem>), LoadProblem>) -> Self {
        let report: Option<&ImportReport> = match result {
            Ok((source, _)) => source.report.as_ref(),
            Err(problem) => problem.layers_to_choose(),
        };
        let blank = Self {
            file: path.display().to_string(),
            solid: report.map(|report| report.solid.clone()),
            layers: report
                .map(|report| report.candidates.iter().map(|layer| layer.name.clone()).collect()),
            level: report.and_then(|report| report.level.clone()),
            levels: report.map(|report| report.levels.clone()).filter(|levels| !levels.is_empty()),
            ..Self::default()
        };
        match result {
            Ok((_, Checked { level, warnings })) => Self {
                ok: true,
                name: level.name.clone(),
                width: Some(level.width()),
                height: Some(level.height()),
                bricks: Some(level.count(Tile::Brick)),
                start: Some(level.start.into()),
                warnings: warnings.iter().map(LoadProblem::summary).collect(),
                ..blank
            },
            Err(problem) => Self {
                error: Some(problem.in_file(path)),
                line: problem.location().map(|place| place.line),
                column: problem.location().map(|place| place.column),
                ..blank
            },
        }
    }
}
