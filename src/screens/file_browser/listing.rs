//! A folder as the file browser lists it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::pack::{MANIFEST, natural_order};
use crate::session::files::file_name;

/// A longer list would be slow to draw, and of no use to scroll through.
const MOST_ENTRIES: usize = 500;
/// A file with no extension is listed too.
const EXTENSIONS: [&str; 9] = ["zip", "piao", "replay", "tmx", "tmj", "ldtk", "json", "xml", "txt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Folder,
    File,
}

#[derive(Default)]
pub struct FolderListing {
    /// Folders, and then files that may be levels, packs or replays, each by name.
    pub entries: Vec<(EntryKind, PathBuf)>,
    pub left_out: usize,
}

impl FolderListing {
    pub fn read(folder: &Path) -> io::Result<Self> {
        let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
        let shown = paths.filter(|path| !file_name(path).starts_with('.'));
        let mut entries = Vec::from_iter(shown.filter_map(|path| Some((kind_of(&path)?, path))));
        entries.sort_by_cached_key(|(kind, path)| (*kind, natural_order(&file_name(path))));
        let left_out = entries.len().saturating_sub(MOST_ENTRIES);
        entries.truncate(MOST_ENTRIES);
        Ok(Self { entries, left_out })
    }
}

fn kind_of(path: &Path) -> Option<EntryKind> {
    let is_known = |extension| EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension));
    let may_open = path.extension().is_none_or(|it| it.to_str().is_some_and(is_known))
        || file_name(path).eq_ignore_ascii_case(MANIFEST);
    let file = path.metadata().ok()?;
    if file.is_dir() {
        Some(EntryKind::Folder)
    } else {
        (may_open && file.is_file()).then_some(EntryKind::File)
    }
}

/// Where a file from a friend is most likely to be.
pub fn first_folder() -> PathBuf {
    // A Linux desktop need not say where its downloads go.
    let downloads = dirs::download_dir().or_else(|| Some(dirs::home_dir()?.join("Downloads")));
    let usual = [downloads, dirs::home_dir(), std::env::current_dir().ok()];
    usual.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_default()
}

/// The folder above, or at the top of a Windows drive, the other drives.
pub fn folders_above(folder: &Path) -> Vec<PathBuf> {
    if let Some(parent) = folder.parent() {
        return vec![parent.to_owned()];
    }
    let drives = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    drives.filter(|drive| cfg!(windows) && drive != folder && drive.is_dir()).collect()
}
