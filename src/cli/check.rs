//! `piao check`: reads levels and reports.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::arguments::LevelFlags;
use super::outcome::{Outcome, Status, tell, tell_warnings, write_json_line};
use crate::level::{Checked, Problem, Source, Tile};

#[derive(Debug, Args)]
pub struct Check {
    #[arg(value_name = "LEVEL", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: LevelFlags,
}

#[derive(Default, Serialize)]
struct Report {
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
}

impl Check {
    pub fn run(self) -> Outcome {
        let mut status = Status::Fine;
        let mut out = io::stdout().lock();
        for path in &self.files {
            let result =
                Source::open(path, self.flags.overrides()).and_then(|source| source.check());
            if let Err(problem) = &result {
                tell(format_args!("error: {}", problem.in_file(path)));
                status = Status::Failed;
            }
            match result {
                _ if self.json => write_json_line(&mut out, &Report::new(path, &result))?,
                Ok(checked) => describe(path, &checked, &mut out)?,
                Err(_) => {}
            }
        }
        Ok(status)
    }
}

fn describe(
    path: &Path,
    Checked { level, warnings }: &Checked,
    out: &mut impl Write,
) -> io::Result<()> {
    tell_warnings(path, warnings);
    let (width, height, bricks) = (level.width(), level.height(), level.count(Tile::Brick));
    writeln!(
        out,
        "{}: ok, {width} x {height} cells, {bricks} bricks, start at {}",
        path.display(),
        level.start
    )
}

impl Report {
    fn new(path: &Path, result: &Result<Checked, Problem>) -> Self {
        let blank = Self { file: path.display().to_string(), ..Self::default() };
        match result {
            Ok(Checked { level, warnings }) => Self {
                ok: true,
                name: level.name.clone(),
                width: Some(level.width()),
                height: Some(level.height()),
                bricks: Some(level.count(Tile::Brick)),
                start: Some(level.start.into()),
                warnings: warnings.iter().map(Problem::summary).collect(),
                ..blank
            },
            Err(problem) => Self {
                error: Some(problem.in_file(path)),
                line: problem.place.as_ref().map(|place| place.line),
                column: problem.place.as_ref().map(|place| place.column),
                ..blank
            },
        }
    }
}
