//! `piao shot`: the picture that the window shows, without a display.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};

use super::{CliResult, LevelFlags, OutputFile, Status, StatusLine, WithPath};
use crate::level::read_file;
use crate::profile::FileFormat;
use crate::render::write_screenshot;
use crate::replay::{LONGEST_RUN, Playback, Replay, is_replay};
use crate::scene::View;
use crate::screens::wordless_layers;
use crate::sim::{Buttons, World};

#[derive(Debug, Args)]
pub struct ShotArgs {
    /// A level or a replay
    file: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// This many ticks into the replay, or into the level with no key held
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=i64::from(LONGEST_RUN.0)))]
    tick: u32,
    /// And then this many ticks into the cutscene that begins there
    #[arg(long, value_name = "N")]
    scene_tick: Option<u32>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl ShotArgs {
    pub fn run(self) -> CliResult {
        let bytes = read_file(&self.file).with_path(&self.file)?;
        let output = OutputFile::new(&self.output, FileFormat::Png, [&self.file])?;
        let (mut world, mut view) = match is_replay(&self.file, &bytes) {
            true => self.play_replay(&bytes)?,
            false => self.play_level(&bytes)?,
        };
        if let Some(ticks) = self.scene_tick {
            self.play_cutscene(ticks, &mut world, &mut view)?;
        }
        let layers = wordless_layers(&mut view, &world, 1.0);
        output.write(|out| write_screenshot(out, &layers))?;
        Ok(Status::Success)
    }

    /// Shows how many have been played.
    fn ticks(&self) -> impl Iterator<Item = u32> + use<> {
        let (total, mut line) = (self.tick, StatusLine::new());
        (0..total).inspect(move |tick| line.show(format_args!("playing: tick {tick} of {total}")))
    }

    fn play_cutscene(&self, ticks: u32, world: &mut World, view: &mut View) -> CliResult<()> {
        if !world.is_in_cutscene() {
            return Err(format!("no cutscene begins at tick {}", self.tick)).with_path(&self.file);
        }
        for played in 0..ticks {
            if !world.is_in_cutscene() {
                return Err(format!("the cutscene ends at its tick {played}"))
                    .with_path(&self.file);
            }
            let events = world.tick_cutscene();
            view.watch(world, &events);
        }
        Ok(())
    }

    fn play_level(&self, bytes: &[u8]) -> CliResult<(World, View)> {
        let mut world = World::new(self.flags.read(&self.file, Some(bytes))?.1);
        let mut view = View::at_rest(&world);
        for _ in self.ticks() {
            let events = world.tick(Buttons::empty());
            view.watch(&world, &events);
        }
        Ok((world, view))
    }

    fn play_replay(&self, bytes: &[u8]) -> CliResult<(World, View)> {
        let replay = Replay::from_bytes(bytes).with_path(&self.file)?;
        self.flags.warn_for_replay();
        let too_short = format!("the replay ends at tick {}", replay.duration().0);
        let mut view = View::at_rest(replay.start());
        let mut playback = Playback::new(Arc::new(replay));
        for _ in self.ticks() {
            let events = playback.step().ok_or(&too_short).with_path(&self.file)?;
            view.watch(playback.world(), &events);
        }
        Ok((playback.world().clone(), view))
    }
}
