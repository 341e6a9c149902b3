//! `piao trace`: plays keys through the real rules, and prints every tick.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::outcome::{CliResult, Status};
use super::output::source_files;
use super::terminal::write_json_line;
use super::{LevelFlags, OutputFile};
use crate::profile::FileFormat;
use crate::replay::Recorder;
use crate::sim::{Event, Fixed, Keys, Phase, World};

#[derive(Debug, Args)]
pub struct TraceArgs {
    level: PathBuf,
    /// Keys and the ticks to hold them, such as "right:30 right+jump:12 none:20"
    #[arg(long)]
    keys: Keys,
    /// Save the run as a replay
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

/// Lengths are in pixels and speeds in pixels a tick, all exact.
#[derive(Serialize)]
struct TraceLine {
    tick: u32,
    x: f64,
    y: f64,
    w: f64,
    h: f64,
    vx: f64,
    vy: f64,
    state: &'static str,
    form: &'static str,
    events: Vec<&'static str>,
    carrying: bool,
    /// The cells of those that are neither carried nor at home.
    lanterns: Vec<[i32; 2]>,
}

impl TraceArgs {
    pub fn run(self) -> CliResult {
        let (source, level) = self.flags.open(&self.level)?;
        let mut world = World::new(level);
        if let Some(path) = &self.record {
            let output =
                OutputFile::new(path, FileFormat::Replay, source_files(&self.level, &source))?;
            let replay = Recorder::new(Arc::new(source), world.clone()).finish_with(&self.keys);
            output.write(|out| out.write_all(&replay.to_bytes()?))?;
        }
        let mut out = BufWriter::new(io::stdout().lock());
        write_json_line(&mut out, &TraceLine::new(&world, &[]))?;
        for buttons in self.keys.each_tick() {
            let events = world.tick(buttons);
            write_json_line(&mut out, &TraceLine::new(&world, &events))?;
            if world.phase() == Phase::Won {
                break;
            }
        }
        out.flush()?;
        Ok(Status::Success)
    }
}

impl TraceLine {
    fn new(world: &World, events: &[Event]) -> Self {
        let pixels = |length: Fixed| f64::from(length.0) / f64::from(Fixed::PIXEL.0);
        let player = world.player();
        let body = player.body.aabb();
        let lanterns = world.state().loose.iter().map(|(_, lantern)| lantern.body.aabb().centre());
        Self {
            tick: world.elapsed().0,
            x: pixels(body.left),
            y: pixels(body.top),
            w: pixels(body.right - body.left),
            h: pixels(body.bottom - body.top),
            vx: pixels(player.speed.x),
            vy: pixels(player.speed.y),
            carrying: world.state().carried.is_some(),
            lanterns: lanterns.map(|centre| centre.cell().into()).collect(),
            state: player.jump.state.name(),
            form: player.form.name(),
            events: events.iter().map(|event| event.name()).collect(),
        }
    }
}
