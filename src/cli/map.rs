//! `piao map`: a picture of a whole level, without a display.

use std::path::PathBuf;

use clap::Args;

use super::arguments::LevelFlags;
use super::effort::Effort;
use super::outcome::{Failure, Outcome, Status, tell};
use super::output::Output;
use crate::render::write_png;
use crate::replay::Replay;
use crate::scene::MapImage;
use crate::sim::World;
use crate::solver::{self, Traps};

#[derive(Debug, Args)]
pub struct Map {
    level: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw this replay's path
    #[arg(long, value_name = "REPLAY")]
    route: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    flags: LevelFlags,
}

impl Map {
    pub fn run(self) -> Outcome {
        let world = World::new(self.flags.open(&self.level)?.1);
        let open = |path| Replay::open(path).map_err(|error| Failure::in_file(path, error));
        let replay = self.route.as_deref().map(open).transpose()?;
        if replay.as_ref().is_some_and(|replay| replay.start().level().tiles != world.level().tiles)
        {
            tell("warning: the route was played on another level, or another version of this one");
        }
        let output =
            Output::prepare(&self.output, self.route.as_deref().into_iter().chain([&*self.level]))?;

        let traps = if self.effort.no_traps {
            Traps::default()
        } else {
            solver::find_traps(&world, &mut self.effort.budget())
        };
        if let Some(shortage) = traps.cut_short {
            tell(format_args!("warning: traps were not fully searched: {shortage}"));
        }
        let route = replay.as_ref().map(Replay::track).unwrap_or_default();
        let map_image = MapImage { world: &world, route, traps: &traps.cells };
        output.write(|out| {
            write_png(out, map_image.size(), |area, pen| map_image.layers(area, pen))
        })?;
        Ok(Status::Fine)
    }
}
