//! The command line: parses the arguments, runs one command, and returns its exit status.

/// Like `eprintln!`, but it escapes control codes, and does not panic if standard error is closed.
macro_rules! message {
    ($($format:tt)*) => {
        $crate::cli::terminal::print_message(format_args!($($format)*))
    };
}

mod arguments;
mod check;
mod clip;
mod convert;
mod edit;
mod map;
mod outcome;
mod output;
mod pack;
mod play;
mod replay_level;
mod share;
mod shot;
mod solve;
mod solver_flags;
mod status_line;
mod terminal;
mod trace;
mod verify;
mod window;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use self::arguments::LevelFlags;
use self::arguments::{Arguments, CliCommand};
use self::outcome::{CliError, Status};
use self::outcome::{CliResult, WithPath};
use self::output::OutputFile;
use self::status_line::StatusLine;

/// Runs the `piao` command. The first argument is the program's name.
///
/// The status is 0 for success, 1 for a bad file, a failed replay or an unbeatable level, 2 for
/// wrong usage, and 3 for a search that ended undecided. The commands that open a window must be
/// run on the main thread, and only once in a process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = match Arguments::read(arguments) {
        Err(error) => {
            let status = if error.use_stderr() { Status::WrongUsage } else { Status::Success };
            terminal::print_usage(error);
            Ok(status)
        }
        Ok(Arguments { command: None, play }) => play.run(),
        Ok(Arguments { command: Some(command), .. }) => match command {
            CliCommand::Check(check) => check.run(),
            CliCommand::Trace(trace) => trace.run(),
            CliCommand::Solve(solve) => solve.run(),
            CliCommand::Verify(verify) => verify.run(),
            CliCommand::Map(map) => map.run(),
            CliCommand::Shot(shot) => shot.run(),
            CliCommand::Clip(clip) => clip.run(),
            CliCommand::Share(share) => share.run(),
            CliCommand::Convert(convert) => convert.run(),
            CliCommand::Pack(pack) => pack.run(),
            CliCommand::Edit(edit) => edit.run(),
        },
    };
    let status = match outcome {
        Ok(status) => status,
        // As when the output is piped to `head`.
        Err(CliError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Status::Success,
        Err(error) => {
            message!("error: {error}");
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}
