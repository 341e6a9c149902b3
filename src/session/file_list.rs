//! A list of files that the player may be adding to or changing, read a few at a time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::FileStamp;
use crate::sim::{TICKS_PER_SECOND, Ticks};

/// In bytes. A larger file is listed without being read, so that a list opens at once.
const LARGEST_READ: u64 = 256 << 10;
const READS_PER_TICK: usize = 4;

/// What was read from each file, which is read again only when it has changed.
pub struct FileList<T> {
    files: BTreeMap<PathBuf, ListedFile<T>>,
    largest_read: u64,
}

struct ListedFile<T> {
    stamp: FileStamp,
    is_stale: bool,
    value: Option<T>,
}

impl<T> FileList<T> {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        Self::reading_up_to(LARGEST_READ, paths)
    }

    pub fn reading_up_to(largest_read: u64, paths: Vec<PathBuf>) -> Self {
        let mut list = Self { files: BTreeMap::new(), largest_read };
        list.rescan(paths);
        list
    }

    pub fn tick(
        &mut self,
        now: Ticks,
        scan: impl Fn() -> Vec<PathBuf>,
        read: impl Fn(&Path) -> Option<T>,
    ) {
        if now.0.is_multiple_of(TICKS_PER_SECOND) {
            self.rescan(scan());
        }
        let stale = self.files.iter_mut().filter(|(_, file)| file.is_stale);
        for (path, file) in stale.take(READS_PER_TICK) {
            file.is_stale = false;
            file.value = (file.stamp.1 <= self.largest_read).then(|| read(path)).flatten();
        }
    }

    pub fn files(&self) -> impl Iterator<Item = (&PathBuf, Option<&T>)> {
        self.files.iter().map(|(path, file)| (path, file.value.as_ref()))
    }

    pub fn unreadable(&self) -> impl Iterator<Item = &PathBuf> {
        let unreadable =
            self.files.iter().filter(|(_, file)| !file.is_stale && file.value.is_none());
        unreadable.map(|(path, _)| path)
    }

    fn rescan(&mut self, paths: Vec<PathBuf>) {
        let mut before = std::mem::take(&mut self.files);
        for path in paths.into_iter().filter_map(|path| path.canonicalize().ok()) {
            let Some(stamp) = FileStamp::of(&path) else { continue };
            let unchanged = before.remove(&path).filter(|file| file.stamp == stamp);
            let file = unchanged.unwrap_or(ListedFile { stamp, is_stale: true, value: None });
            self.files.entry(path).or_insert(file);
        }
    }
}
