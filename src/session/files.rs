//! Finds the player's levels, and tells when a file has changed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::installed_packs;
use crate::pack::MANIFEST;
use crate::profile::Profile;

/// In characters.
const MAX_STEM: usize = 40;

/// The modification time and the length, which change when a file is saved. A folder's
/// change when a file is put in it or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileStamp(Option<SystemTime>, pub u64);

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(|it| it.is_file() || it.is_dir())?;
        Some(Self(file.modified().ok(), file.len()))
    }
}

/// Without the hidden ones.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| !file_name(path).starts_with('.'))
}

/// Those in the player's folder, and any others that they have won or saved, outside packs.
pub fn custom_levels(profile @ Profile { home, progress, .. }: &Profile) -> Vec<PathBuf> {
    let paths = files_in(&home.levels()).filter(|path| may_be_a_level(path));
    let files = paths.chain(progress.files(home)).filter(|path| path.is_file());
    let packs = Vec::from_iter(
        installed_packs(profile).into_iter().filter(|it| it.join(MANIFEST).is_file()),
    );
    let is_loose = |path: &PathBuf| !packs.iter().any(|pack| path.starts_with(pack));
    Vec::from_iter(BTreeSet::from_iter(
        files.filter_map(|path| path.canonicalize().ok()).filter(is_loose),
    ))
}

/// Any name opens as a level, but a list should not offer backups, notes and pictures.
fn may_be_a_level(path: &Path) -> bool {
    const OTHERS: [&str; 12] =
        ["zip", "toml", "bak", "tmp", "swp", "md", "png", "replay", "tsx", "tsj", "tx", "ldtkl"];
    let name = file_name(path).to_lowercase();
    !name.ends_with('~')
        && !name.starts_with("readme")
        && name.rsplit_once('.').is_none_or(|(_, ending)| !OTHERS.contains(&ending))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file name for a level or a pack that any system will take.
pub fn safe_stem(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        Vec::from_iter(words).join("-").to_lowercase().chars().take(MAX_STEM).collect();
    // Windows reserves some short names, such as `con` and `com1`, for devices.
    match stem.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt" => {
            format!("level-{stem}").trim_end_matches('-').to_owned()
        }
        _ => stem,
    }
}

/// One that does not exist yet, with that name and, if need be, a number.
pub fn unused_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let stem = safe_stem(name);
    let numbered = (2..u32::MAX).map(|number| format!("{stem}-{number}"));
    let stems = [stem.clone()].into_iter().chain(numbered);
    let mut paths = stems.map(|stem| folder.join(stem).with_extension(extension));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}
