//! Runs the window, for the commands that open one.

use super::outcome::{CliError, CliResult, Status};
use crate::app::{self, Signals};
use crate::profile::{Home, Profile, escaped_path};
use crate::screens::{Context, Destination, ScreenStack};
use crate::session::RecordingFile;
use crate::ui::Language;

/// A file that did not open is shown too, since whoever dropped it on the game has no terminal.
pub fn show(
    first: impl FnOnce(&Profile) -> CliResult<Destination>,
    recording: Option<RecordingFile>,
) -> CliResult {
    app::heap::share_between_threads();
    let profile = Profile::open(Home::find());
    let first = first(&profile);
    let status = if first.is_ok() { Status::Success } else { Status::Failed };
    let first = first.unwrap_or_else(|failure| {
        message!("error: {failure}");
        Destination::BadFile(failure.to_string())
    });
    let (context, signals) = (Context::new(profile, Language::of_system()), Signals::listen());
    let mut stack = app::open(ScreenStack::new(context, first, recording), signals.clone())?;
    if let Some(failure) = stack.context.profile.flush() {
        message!("warning: {}: cannot save: {}", escaped_path(&failure.file), failure.cause);
    }
    if let Some(message) = stack.recording_failure() {
        return Err(CliError::File(message.to_owned()));
    }
    signals.pass_on();
    Ok(status)
}
