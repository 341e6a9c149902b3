//! The packs that a player has: finding them, and installing one that has been opened.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{file_name, files_in};
use super::save_new;
use crate::pack::{Manifest, Pack, is_pack};
use crate::profile::{Home, Profile, write_safely};

/// What opening a pack has done to the player's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installation {
    Added,
    /// It has taken the place of another copy.
    Updated,
    /// The copy in the list is of a later revision, and stays.
    Outdated,
    Unchanged,
}

/// The folders and zips in the player's folder, and the folders that they have opened elsewhere.
pub fn installed_packs(Profile { home, progress, .. }: &Profile) -> Vec<PathBuf> {
    let own = files_in(&home.levels()).filter(|path| path.is_dir() || is_zip_file(path));
    let paths = own.chain(progress.pack_folders().filter(|path| path.is_dir()));
    Vec::from_iter(BTreeSet::from_iter(paths.filter_map(|path| path.canonicalize().ok())))
}

/// Reads few of them: the folders whose manifests list this level, and the rest only if the player
/// has played one of its id.
pub(super) fn packs_that_may_have(level_id: &str, profile: &Profile) -> impl Iterator<Item = Pack> {
    let is_played = profile.progress.has_played_in_a_pack(level_id);
    let lists_it = move |manifest: Manifest| manifest.level_paths().any(|it| it.id() == level_id);
    let may_have = move |path: &PathBuf| {
        Manifest::in_folder(path).map_or(is_played, |manifest| manifest.is_ok_and(lists_it))
    };
    installed_packs(profile).into_iter().filter(may_have).filter_map(|path| Pack::read(&path).ok())
}

/// A zip is copied into the player's folder. A folder stays where its author works on it.
pub fn install(pack: &Pack, profile: &mut Profile) -> io::Result<Installation> {
    let listed = installed_packs(profile);
    let Some(path) = pack.path().filter(|&path| listed.iter().all(|it| it != path)) else {
        return Ok(Installation::Unchanged);
    };
    if path.is_dir() {
        profile.remember_pack(pack.id().clone(), path);
        let is_added = installed_packs(profile).len() > listed.len();
        return Ok(if is_added { Installation::Added } else { Installation::Unchanged });
    }
    let (bytes, folder) = (fs::read(path)?, profile.home.levels());
    let mut zips = listed.iter().filter(|it| is_own_zip(it, &profile.home));
    let other =
        zips.find_map(|it| Some((it, Pack::read(it).ok().filter(|it| it.id() == pack.id())?)));
    match other {
        Some((_, old)) if old.revision() > pack.revision() => Ok(Installation::Outdated),
        Some((old, _)) if fs::read(old)? == bytes => Ok(Installation::Unchanged),
        Some((old, _)) => {
            put_away(old)?;
            write_safely(old, |out| out.write_all(&bytes)).map(|()| Installation::Updated)
        }
        // A pack with no manifest is known by its file's name.
        None => save_new(&folder, &stem_of(path), ".zip", &bytes).map(|_| Installation::Added),
    }
}

/// Whether the game may replace it, or put it away.
pub fn is_own_zip(path: &Path, home: &Home) -> bool {
    is_zip_file(path) && path.parent() == home.levels().canonicalize().ok().as_deref()
}

/// Takes a pack off the list. Its files and the player's progress stay.
pub fn uninstall(path: &Path, profile: &mut Profile) -> io::Result<()> {
    if is_own_zip(path, &profile.home) {
        return put_away(path).and_then(|_| fs::remove_file(path));
    }
    let path = path.to_owned();
    profile.progress.change(move |progress| progress.forget_folder(&path));
    Ok(())
}

fn is_zip_file(path: &Path) -> bool {
    file_name(path).to_lowercase().ends_with(".zip") && is_pack(path)
}

/// Keeps a copy, which the list does not show.
fn put_away(zip: &Path) -> io::Result<PathBuf> {
    save_new(zip.parent().unwrap_or(zip), &stem_of(zip), ".zip.bak", &fs::read(zip)?)
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().trim_start_matches('.').to_owned()
}
