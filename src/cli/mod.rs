//! Arguments in, one command run, an exit status out.

mod arguments;
mod check;
mod convert;
mod edit;
mod effort;
mod map;
mod outcome;
mod output;
mod play;
mod shot;
mod solve;
mod trace;
mod verify;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Command};
use self::outcome::{Failure, Status, tell};

/// Runs the `piao` command. The first argument is the program's name.
///
/// The status is 0 for success, 1 for a bad file, a failed replay or an unbeatable level, 2 for
/// wrong usage, and 3 for a search that ended undecided. The commands that open a window must be
/// run on the main thread, and only once in a process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = match Arguments::try_parse_from(arguments) {
        Err(error) => {
            // Help goes to standard output, and mistakes to standard error.
            error.print().ok();
            Ok(if error.use_stderr() { Status::WrongUsage } else { Status::Fine })
        }
        Ok(Arguments { command: None, play }) => play.run(),
        Ok(Arguments { command: Some(command), .. }) => match command {
            Command::Check(check) => check.run(),
            Command::Trace(trace) => trace.run(),
            Command::Solve(solve) => solve.run(),
            Command::Verify(verify) => verify.run(),
            Command::Map(map) => map.run(),
            Command::Shot(shot) => shot.run(),
            Command::Convert(convert) => convert.run(),
            Command::Edit(edit) => edit.run(),
        },
    };
    let status = outcome.unwrap_or_else(|failure| match failure {
        Failure::ReaderLeft => Status::Fine,
        failure => {
            tell(format_args!("error: {failure}"));
            Status::Failed
        }
    });
    ExitCode::from(status as u8)
}
