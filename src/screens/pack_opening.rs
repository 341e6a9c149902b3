//! The steps on the way to a pack's screens: installing, copying and removing.

use std::error::Error;

use super::shared::*;
use crate::editor::PackDraft;
use crate::pack::{Pack, PackLevel};
use crate::session::{Installation, install, uninstall};

/// Puts it in the player's list, and says so. One that cannot be put there is played all the same.
pub fn install_and_tell(pack: &Pack, context: &mut Context) {
    let words = context.words();
    match install(pack, &mut context.profile) {
        Ok(Installation::Added) => context.toasts.info(&words.pack_installed),
        Ok(Installation::Updated) => context.toasts.info(&words.pack_updated),
        Ok(Installation::Outdated) => context.toasts.info(&words.pack_outdated),
        Ok(Installation::Unchanged) => {}
        Err(cause) => context.toasts.warn(&words.format(Msg::PackNotInstalled { cause: &cause })),
    }
}

pub fn copy(pack: &Pack, context: &Context) -> Result<Destination, Box<dyn Error>> {
    Ok(Destination::edit_pack(&PackDraft::copy_of(pack, &context.profile.home)?.folder))
}

pub fn remove(pack: &Pack, context: &mut Context) -> Result<Destination, Box<dyn Error>> {
    pack.path().map(|path| uninstall(path, &mut context.profile)).transpose()?;
    Ok(Destination::CustomLevels(None))
}

/// A level that does not open must not bar the way to the rest.
pub fn play(level: PackLevel, start: StartMode) -> Destination {
    match LoadedLevel::of_pack(level.clone()) {
        Ok(loaded) => Destination::Play(loaded, start),
        Err(problem) => {
            let message = format!("{}: {}", level.path().0, problem.summary());
            Destination::BrokenLevel(level, message)
        }
    }
}

pub fn skip(level: PackLevel, context: &mut Context) -> Destination {
    let next = Destination::after(&level);
    context.profile.progress.change(move |progress| progress.skip(&level));
    next
}
