//! `piao pack`: checks a pack, and writes it as one file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::outcome::about_file;
use super::solver_flags::SolverLimits;
use super::terminal::write_json_line;
use super::{CliResult, OutputFile, Status, WithPath};
use crate::pack::{Pack, PackLevel, is_pack};
use crate::profile::{FileFormat, Home, escaped, escaped_path};
use crate::session::{ExportedLevel, PackExport, RouteOrigin};

#[derive(Debug, Args)]
pub struct PackArgs {
    /// The pack's folder, or a zip of it
    #[arg(value_name = "FOLDER")]
    pack: PathBuf,
    /// The zip to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: SolverLimits,
}

#[derive(Serialize)]
struct PackedLevel<'a> {
    id: &'a str,
    name: &'a str,
    has_route: bool,
    route: &'static str,
}

impl PackArgs {
    pub fn run(self) -> CliResult {
        let pack = open_pack(&self.pack)?;
        let output = OutputFile::new(&self.output, FileFormat::Zip, [&self.pack])?;
        let search = |level: &_| PackExport::search(level, &mut self.limits.budget());
        let export = PackExport::new(&pack, &Home::find(), search).with_path(&self.pack)?;
        output.write(|out| out.write_all(&export.zip))?;
        let mut out = io::stdout().lock();
        for ExportedLevel { level, name, route } in &export.levels {
            if route.is_missing() {
                message!("warning: {}", about_file(&path_of(level, &self.pack), describe(*route)));
            }
            if self.json {
                let (id, has_route, route) = (level.id(), !route.is_missing(), route.into());
                write_json_line(&mut out, &PackedLevel { id, name, has_route, route })?;
            } else {
                writeln!(out, "{}: {}", escaped(level.id()), describe(*route))?;
            }
        }
        if !self.json {
            writeln!(out, "{}: written", escaped_path(&self.output))?;
        }
        Ok(Status::Success)
    }
}

/// Reads a pack, and prints its warnings.
pub fn open_pack(path: &Path) -> CliResult<Pack> {
    if path.is_file() && !is_pack(path) {
        return Err("this is not a pack, which is a folder or a zip").with_path(path);
    }
    let pack = Pack::read(path).with_path(path)?;
    for warning in pack.warnings() {
        message!("warning: {}", about_file(path, warning));
    }
    Ok(pack)
}

/// For messages, as if a zip were a folder.
pub fn path_of(level: &PackLevel, pack: &Path) -> PathBuf {
    crate::pack::folder_of(pack).unwrap_or(pack).join(level.whole_path())
}

fn describe(route: RouteOrigin) -> &'static str {
    match route {
        RouteOrigin::Pack => "won by the pack's own run",
        RouteOrigin::Author => "won by your run",
        RouteOrigin::Solver => "won by the solver",
        RouteOrigin::Unbeatable => "no winning run: it cannot be won",
        RouteOrigin::Undecided => "no winning run was found; win it yourself, or raise `--time`",
    }
}
