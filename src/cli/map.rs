//! `piao map`: a picture of a whole level, without a display.

use std::path::PathBuf;

use clap::Args;

use super::solver_flags::SolverFlags;
use super::{CliResult, LevelFlags, OutputFile, Status, WithPath};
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
        let world = World::new(self.flags.open(&self.level)?.1);
        let open = |path| Replay::open(path).with_path(path);
        let replay = self.route.as_deref().map(open).transpose()?;
        if replay.as_ref().is_some_and(|it| it.start().level().tiles != world.level().tiles) {
            let warning = "the route was played on another level, or another version of this one";
            message!("warning: {warning}");
        }
        let output = OutputFile::prepare(&self.output, self.route.iter().chain([&self.level]))?;

        let traps =
            self.solver_flags.traps(&world, &mut self.solver_flags.budget()).unwrap_or_default();
        if let Some(limit) = traps.cut_short {
            message!("warning: traps were not fully searched: {limit}");
        }
        let route = replay.as_ref().map(Replay::track).unwrap_or_default();
        let image = MapImage { world: &world, route, traps: &traps.cells };
        output.write(|out| write_png(out, image.size(), |area, pen| image.layers(area, pen)))?;
        Ok(Status::Success)
    }
}
