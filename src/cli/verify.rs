//! `piao verify`: runs a replay's keys again.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::StatusLine;
use super::outcome::{CliResult, Status, about_file};
use super::terminal::write_json_line;
use crate::profile::escaped_path;
use crate::replay::Replay;
use crate::sim::tuning::RULES_VERSION;
use crate::sim::{Phase, Ticks};
use crate::solver::{TakeOff, take_offs};

const RESPAWN_HINT: &str = ", just after a respawn; an older game may have restored a save that \
                            could not be won, which this one rescues";

#[derive(Debug, Args)]
pub struct VerifyArgs {
    #[arg(value_name = "REPLAY", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Measure how many ticks early or late each jump could have been
    #[arg(long)]
    windows: bool,
}

#[derive(Default, Serialize)]
struct VerifyReport {
    file: String,
    ok: bool,
    won: bool,
    ticks: Option<u32>,
    wisps: Option<usize>,
    keys: Option<String>,
    player: Option<String>,
    assists: Vec<String>,
    first_difference: Option<u32>,
    error: Option<String>,
    jumps: Option<Vec<JumpReport>>,
}

#[derive(Serialize)]
struct JumpReport {
    tick: u32,
    cell: [i32; 2],
    window: u32,
}

fn jumps(replay: &Replay) -> Vec<JumpReport> {
    let report = |TakeOff { tick, cell, window }| JumpReport {
        tick: tick.0,
        cell: cell.into(),
        window: window.0,
    };
    let (take_offs, mut line) = (take_offs(replay.start(), replay.keys()), StatusLine::new());
    let total = take_offs.len();
    let mut jumps = Vec::new();
    for take_off in take_offs {
        jumps.push(report(take_off));
        line.show(format_args!("measuring jumps: {} of {total}", jumps.len()));
    }
    jumps
}

impl VerifyArgs {
    pub fn run(self) -> CliResult {
        let mut status = Status::Success;
        let mut out = io::stdout().lock();
        for path in &self.files {
            let report = self.report(path);
            if let Some(error) = &report.error {
                message!("error: {error}");
                status = Status::Failed;
            }
            if self.json {
                write_json_line(&mut out, &report)?;
            } else if let Some(ticks) = report.ticks.filter(|_| report.ok) {
                let ending = if report.won { "won in" } else { "not won after" };
                let (file, time) = (escaped_path(path), Ticks(ticks));
                let by = report.player.map(|player| format!(", by {player}")).unwrap_or_default();
                writeln!(out, "{file}: ok, {ending} {ticks} ticks ({time}){by}")?;
                let jumps = report.jumps.unwrap_or_default();
                for JumpReport { tick, cell: [column, row], window } in jumps {
                    writeln!(out, "jump at tick {tick} from {column},{row}: window {window}")?;
                }
            }
        }
        Ok(status)
    }

    fn report(&self, path: &Path) -> VerifyReport {
        let file = path.display().to_string();
        let replay = match Replay::open(path) {
            Ok(replay) => replay,
            Err(error) => {
                let error = Some(about_file(path, error));
                return VerifyReport { file, error, ..VerifyReport::default() };
            }
        };
        let verification = replay.verify();
        let first_difference = verification.first_difference.map(|tick| tick.0);
        let cause = match replay.rules() {
            RULES_VERSION if verification.differs_at_respawn => RESPAWN_HINT.to_owned(),
            RULES_VERSION => String::new(),
            other => format!(
                "; it was played by version {other} of the rules, and this is version {RULES_VERSION}"
            ),
        };
        VerifyReport {
            ok: first_difference.is_none(),
            won: verification.end.phase() == Phase::Won,
            ticks: Some(verification.end.elapsed().0),
            wisps: Some(verification.end.state().wisps.len()),
            keys: Some(replay.keys().to_string()),
            player: replay.player().map(ToString::to_string),
            assists: replay.assists().to_vec(),
            first_difference,
            jumps: (self.windows && (self.json || first_difference.is_none()))
                .then(|| jumps(&replay)),
            error: first_difference.map(|tick| {
                about_file(
                    path,
                    format!("the run differs from the recording at tick {tick}{cause}"),
                )
            }),
            file,
        }
    }
}
