//! `piao map`: a picture of a whole level, without a display.

use std::path::PathBuf;

use clap::Args;

use super::output::source_files;
use super::solver_flags::SolverFlags;
use super::{CliResult, LevelFlags, OutputFile, Status, StatusLine, WithPath};
use crate::profile::FileFormat;
use crate::render::write_png;
use crate::replay::Replay;
use crate::scene::MapImage;
use crate::sim::World;

#[derive(Debug, Args)]
pub struct MapArgs {
    level: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw this replay's path
    #[arg(long, value_name = "REPLAY")]
    route: Option<PathBuf>,
    #[command(flatten)]
    solver_flags: SolverFlags,
    #[command(flatten)]
    flags: LevelFlags,
}

impl MapArgs {
    pub fn run(self) -> CliResult {
        let (source, level) = self.flags.open(&self.level)?;
        let world = World::new(level);
        let open = |path| Replay::open(path).with_path(path);
        let replay = self.route.as_deref().map(open).transpose()?;
        if replay.as_ref().is_some_and(|it| it.start().level().tiles != world.level().tiles) {
            let warning = "the route was played on another level, or another version of this one";
            message!("warning: {warning}");
        }
        let inputs = source_files(&self.level, &source).chain(&self.route);
        let output = OutputFile::new(&self.output, FileFormat::Png, inputs)?;

        let traps =
            self.solver_flags.traps(&world, &mut self.solver_flags.budget()).unwrap_or_default();
        if let Some(limit) = traps.cut_short {
            message!("warning: traps were not fully searched: {limit}");
        }
        let route = replay.as_ref().map(Replay::track).unwrap_or_default();
        let image = MapImage { world: &world, route, traps: &traps.cells };
        let mut line = StatusLine::new();
        let progress = |done, total| {
            line.show(format_args!("drawing: {done} of {total} rows"));
            Ok(())
        };
        output.write(|out| write_png(out, image.size(), |pen| image.parts(pen), progress))?;
        Ok(Status::Success)
    }
}
