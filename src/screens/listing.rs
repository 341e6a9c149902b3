//! Keeps up with files that the player may be adding to or changing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::context::Context;
use crate::sim::TICKS_PER_SECOND;

/// In bytes. A larger file is listed without being read, so that a list opens at once.
const LARGEST_READ: u64 = 256 << 10;
/// The rest wait for the next tick.
const READS_AT_ONCE: usize = 4;

/// What was made of each file, which is read again only when it has changed.
pub struct FileList<T> {
    files: BTreeMap<PathBuf, ListedFile<T>>,
}

struct ListedFile<T> {
    stamp: (Option<SystemTime>, u64),
    is_due: bool,
    read: Option<T>,
}

impl<T> FileList<T> {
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

    pub fn unreadable(&self) -> impl Iterator<Item = &PathBuf> {
        self.files
            .iter()
            .filter(|(_, entry)| !entry.is_due && entry.read.is_none())
            .map(|(path, _)| path)
    }

    fn look_again(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let mut before = std::mem::take(&mut self.files);
        for path in paths.into_iter().filter_map(|path| path.canonicalize().ok()) {
            let Some(file) = path.metadata().ok().filter(fs::Metadata::is_file) else { continue };
            let stamp = (file.modified().ok(), file.len());
            let unchanged = before.remove(&path).filter(|entry| entry.stamp == stamp);
            self.files.entry(path).or_insert(unchanged.unwrap_or(ListedFile {
                stamp,
                is_due: true,
                read: None,
            }));
        }
    }
}
