//! Keeps up with the files in a folder that the player may be adding to, and shows them the folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::context::Context;
use crate::scene::CANVAS;
use crate::sim::TICKS_PER_SECOND;
use crate::ui::{Item, Text};

/// In bytes. A larger file is listed without being read, so that a list opens at once.
const LARGEST_READ: u64 = 256 << 10;
/// The rest wait for the next tick.
const READS_AT_ONCE: usize = 4;

/// What was made of each file, which is read again only when it has changed.
pub struct Listing<T> {
    files: BTreeMap<PathBuf, Entry<T>>,
}

struct Entry<T> {
    stamp: (Option<SystemTime>, u64),
    is_due: bool,
    read: Option<T>,
}

impl<T> Listing<T> {
    pub fn new(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let mut listing = Self { files: BTreeMap::new() };
        listing.look_again(paths);
        listing
    }

    /// Call every tick.
    pub fn follow(
        &mut self,
        context: &Context,
        paths: impl Fn() -> Vec<PathBuf>,
        read: impl Fn(&Path) -> Option<T>,
    ) {
        if context.clock.0.is_multiple_of(TICKS_PER_SECOND) {
            self.look_again(paths());
        }
        for (path, entry) in
            self.files.iter_mut().filter(|(_, entry)| entry.is_due).take(READS_AT_ONCE)
        {
            entry.is_due = false;
            entry.read = (entry.stamp.1 <= LARGEST_READ).then(|| read(path)).flatten();
        }
    }

    pub fn files(&self) -> impl Iterator<Item = (&PathBuf, Option<&T>)> {
        self.files.iter().map(|(path, entry)| (path, entry.read.as_ref()))
    }

    fn look_again(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let mut before = std::mem::take(&mut self.files);
        for path in paths.into_iter().filter_map(|path| path.canonicalize().ok()) {
            let Some(file) = path.metadata().ok().filter(fs::Metadata::is_file) else { continue };
            let stamp = (file.modified().ok(), file.len());
            let unchanged = before.remove(&path).filter(|entry| entry.stamp == stamp);
            self.files.entry(path).or_insert(unchanged.unwrap_or(Entry {
                stamp,
                is_due: true,
                read: None,
            }));
        }
    }
}

/// Without the hidden ones.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path()).collect()
}

/// Those in the player's folder, and any others that they have won or saved.
pub fn own_levels(context: &Context) -> Vec<PathBuf> {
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
