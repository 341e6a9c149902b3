//! The player's folders: what is in them, and showing them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::context::Context;
use crate::scene::CANVAS;
use crate::ui::{Item, Text};

/// Without the hidden ones.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path()).collect()
}

/// Those in the player's folder, and any others that they have won or saved.
pub fn custom_levels(context: &Context) -> Vec<PathBuf> {
    let (home, progress) = (&context.profile.home, &context.profile.progress);
    let paths = files_in(&home.levels()).into_iter().filter(|path| is_like_a_level(path));
    let files = paths.chain(progress.files(home)).filter(|path| path.is_file());
    Vec::from_iter(BTreeSet::from_iter(files.filter_map(|path| path.canonicalize().ok())))
}

/// Any name opens as a level, but a list should not offer backups, notes and pictures.
fn is_like_a_level(path: &Path) -> bool {
    const OTHERS: [&str; 10] =
        ["bak", "tmp", "swp", "md", "png", "replay", "tsx", "tsj", "tx", "ldtkl"];
    let name = file_name(path).to_lowercase();
    !name.ends_with('~')
        && !name.starts_with("readme")
        && name.rsplit_once('.').is_none_or(|(_, ending)| !OTHERS.contains(&ending))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn item<T: Clone>(folder: &Path, choice: T, context: &Context) -> Item<T> {
    let place = Text::plain(&folder.display().to_string()).wrapped(CANVAS.width / 2);
    Item::new(&context.words().levels.open_folder, choice).with_help(place)
}

/// In the system's file manager.
pub fn show(folder: &Path, context: &mut Context) {
    if let Err(cause) = fs::create_dir_all(folder).and_then(|()| open::that_detached(folder)) {
        let values: [(_, &dyn std::fmt::Display); 2] =
            [("folder", &folder.display()), ("cause", &cause)];
        context.toasts.warn(&context.words().levels.cannot_open.with(&values));
    }
}
