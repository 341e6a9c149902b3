//! `piao map`: a picture of a whole level, without a display.

use std::path::PathBuf;

use clap::Args;

use super::arguments::LevelFlags;
use super::outcome::{CliError, CommandResult, Status, print_message};
use super::output::OutputFile;
use super::solver_flags::SolverFlags;
use crate::render::write_png;
use crate::replay::Replay;
use crate::scene::MapImage;
use crate::sim::World;
use crate::solver::{self, Traps};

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
    pub fn run(self) -> CommandResult {
        let world = World::new(self.flags.open(&self.level)?.1);
        let open = |path| Replay::open(path).map_err(|error| CliError::in_file(path, error));
        let replay = self.route.as_deref().map(open).transpose()?;
        if replay.as_ref().is_some_and(|replay| replay.start().level().tiles != world.level().tiles)
        {
            print_message(
                "warning: the route was played on another level, or another version of this one",
            );
        }
        let output = OutputFile::prepare(
            &self.output,
            self.route.as_deref().into_iter().chain([&*self.level]),
        )?;

        let traps = if self.solver_flags.no_traps {
            Traps::default()
        } else {
            solver::find_traps(&world, &mut self.solver_flags.budget())
        };
        if let Some(limit) = traps.cut_short {
            print_message(format_args!("warning: traps were not fully searched: {limit}"));
        }
        let route = replay.as_ref().map(Replay::track).unwrap_or_default();
        let map_image = MapImage { world: &world, route, traps: &traps.cells };
        output.write(|out| {
            write_png(out, map_image.size(), |area, pen| map_image.layers(area, pen))
        })?;
        Ok(Status::Success)
    }
}
