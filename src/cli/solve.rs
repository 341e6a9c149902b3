//! `piao solve`: says whether a level can be won.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use enumset::EnumSet;
use itertools::Itertools;
use serde::Serialize;

use super::outcome::{CliResult, Status};
use super::output::source_files;
use super::solver_flags::SolverFlags;
use super::terminal::write_json_line;
use super::{LevelFlags, OutputFile};
use crate::level::{Cell, Level};
use crate::profile::FileFormat;
use crate::replay::Recorder;
use crate::sim::{Unmodelled, World};
use crate::solver::{self, Goal, OutOfBudget, Stall, Task, Traps, Verdict};

#[derive(Debug, Args)]
pub struct SolveArgs {
    level: PathBuf,
    /// Save the winning run as a replay
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Change the keys no more often than this
    #[arg(long, value_name = "TICKS", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3600))]
    hold: u32,
    /// Collect every wisp on the way
    #[arg(long)]
    all_wisps: bool,
    /// Restart at each checkpoint on the way, to show that the level can be won from all of them
    #[arg(long, conflicts_with = "all_wisps")]
    every_checkpoint: bool,
    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    solver_flags: SolverFlags,
    #[command(flatten)]
    flags: LevelFlags,
}

#[derive(Serialize)]
struct SolveReport {
    verdict: &'static str,
    ticks: Option<u32>,
    keys: Option<String>,
    /// Why the level is unbeatable or undecided.
    reason: Option<String>,
    /// What an undecided level has that the proof does not follow.
    unmodelled: Vec<String>,
    /// The first that an undecided search did not come to, as it is written in a level.
    unreached_waypoint: Option<String>,
    bounds: Option<[[i32; 2]; 2]>,
    nearest: Option<[i32; 2]>,
    traps: Vec<[i32; 2]>,
    traps_searched: bool,
    /// Up to the verdict, without the search for traps.
    states: u64,
    seconds: f64,
}

impl SolveArgs {
    pub fn run(self) -> CliResult {
        let mut budget = self.solver_flags.budget();
        let (source, level) = self.flags.open(&self.level)?;
        let prepare =
            |path| OutputFile::new(path, FileFormat::Replay, source_files(&self.level, &source));
        let output = self.output.as_deref().map(prepare).transpose()?;
        let start = World::new(level);
        let goal = match (self.all_wisps, self.every_checkpoint) {
            (true, _) => Goal::ExitWithAllWisps,
            (_, true) => Goal::ExitFromEveryCheckpoint,
            _ => Goal::Exit,
        };
        let task = Task { goal, hold: NonZeroU32::new(self.hold).unwrap_or(NonZeroU32::MIN) };

        let verdict = solver::solve(&start, task, &mut budget);
        let spent = budget.status();
        let traps = self.solver_flags.traps(&start, &mut budget);
        drop(budget);
        let is_undecided = matches!(verdict, Verdict::Undecided(_));
        let unmodelled =
            if is_undecided { Unmodelled::all_in(start.stage()) } else { EnumSet::empty() };

        let mut out = io::stdout().lock();
        let printed = match self.json {
            true => write_json_line(
                &mut out,
                &SolveReport::new(&verdict, unmodelled, traps.as_ref(), spent),
            ),
            false => describe(&verdict, start.level(), unmodelled, traps.as_ref(), &mut out),
        };
        match (&verdict, output) {
            (Verdict::Beatable(keys), Some(output)) => {
                let replay = Recorder::new(Arc::new(source), start).finish_with(keys);
                output.write(|out| out.write_all(&replay.to_bytes()?))?;
            }
            (_, Some(_)) => message!("warning: no replay is written, since no win was found"),
            (_, None) => {}
        }
        printed?;
        Ok(match verdict {
            Verdict::Beatable(_) => Status::Success,
            Verdict::Unbeatable(_) => Status::Failed,
            Verdict::Undecided(_) => Status::Undecided,
        })
    }
}

fn reason(verdict: &Verdict) -> Option<String> {
    match verdict {
        Verdict::Beatable(_) => None,
        Verdict::Unbeatable(proof) => Some(proof.obstacle.to_string()),
        Verdict::Undecided(Stall { limit: Some(limit), .. }) => Some(limit.to_string()),
        Verdict::Undecided(_) => Some("no route was found, but none could be ruled out".into()),
    }
}

fn advice(stall: Stall, level: &Level) -> String {
    let more = match stall.limit {
        Some(OutOfBudget::Memory) => "memory",
        Some(OutOfBudget::States) => "--states",
        Some(OutOfBudget::Time) | None => "--time",
    };
    match stall.waypoint {
        Some(waypoint) => {
            format!("the waypoint `{waypoint}` was not reached: check it, or allow more {more}")
        }
        None if level.waypoints.is_empty() => {
            format!("checkpoints, `waypoints:` or more {more} may settle it")
        }
        None => {
            format!("no waypoint is left to reach: add one after the last, or allow more {more}")
        }
    }
}

fn describe(
    verdict: &Verdict,
    level: &Level,
    unmodelled: EnumSet<Unmodelled>,
    traps: Option<&Traps>,
    out: &mut impl Write,
) -> io::Result<()> {
    let reason = reason(verdict).unwrap_or_default();
    match verdict {
        Verdict::Beatable(keys) => {
            let ticks = keys.duration();
            writeln!(out, "beatable in {} ticks ({ticks})\nkeys: {keys}", ticks.0)?;
        }
        Verdict::Unbeatable(proof) => {
            let [first, last] = proof.bounds;
            writeln!(out, "unbeatable: {reason}")?;
            write!(out, "the ghost stays within the cells from {first} to {last}")?;
            let nearest = proof.nearest.map(|cell| format!(", and gets no nearer than {cell}"));
            writeln!(out, "{}", nearest.unwrap_or_default())?;
        }
        Verdict::Undecided(stall) => {
            writeln!(out, "undecided: {reason}")?;
            if !unmodelled.is_empty() {
                let things = unmodelled.iter().join(" or ");
                writeln!(out, "the proof does not follow {things}, and so can rule out less")?;
            }
            writeln!(out, "{}", advice(*stall, level))?;
        }
    }
    let Some(Traps { cells, cut_short }) = traps else {
        return writeln!(out, "traps: not searched");
    };
    let found = if cells.is_empty() { "none found".to_owned() } else { cells.iter().join(" ") };
    match cut_short {
        Some(limit) => writeln!(out, "traps: {found} (not fully searched: {limit})"),
        None => writeln!(out, "traps: {found} (only confirmed ones are listed)"),
    }
}

impl SolveReport {
    fn new(
        verdict: &Verdict,
        unmodelled: EnumSet<Unmodelled>,
        traps: Option<&Traps>,
        spent: solver::SearchStatus,
    ) -> Self {
        let (name, keys, proof) = match verdict {
            Verdict::Beatable(keys) => ("beatable", Some(keys), None),
            Verdict::Unbeatable(proof) => ("unbeatable", None, Some(proof)),
            Verdict::Undecided(_) => ("undecided", None, None),
        };
        let unreached_waypoint = match verdict {
            Verdict::Undecided(stall) => stall.waypoint.map(|waypoint| waypoint.to_string()),
            _ => None,
        };
        Self {
            verdict: name,
            ticks: keys.map(|keys| keys.duration().0),
            keys: keys.map(ToString::to_string),
            reason: reason(verdict),
            unmodelled: unmodelled.iter().map(|it| it.to_string()).collect(),
            unreached_waypoint,
            bounds: proof.map(|proof| proof.bounds.map(Cell::into)),
            nearest: proof.and_then(|proof| proof.nearest).map(Cell::into),
            traps: traps.iter().flat_map(|traps| &traps.cells).map(|&cell| cell.into()).collect(),
            traps_searched: traps.is_some_and(|traps| traps.cut_short.is_none()),
            states: spent.states,
            seconds: spent.elapsed.as_secs_f64(),
        }
    }
}
