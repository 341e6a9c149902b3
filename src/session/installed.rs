//! The packs that a player has: finding them, and installing one that has been opened.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{file_name, files_in, unused_path};
use crate::pack::{Pack, is_pack};
use crate::profile::{Home, Profile, write_safely};

/// What opening a pack has done to the player's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Installation {
    Added,
    /// It has taken the place of another copy.
    Updated,
    /// The copy in the list has levels that this one lacks, and stays.
    Outdated,
    Unchanged,
}

/// The folders and zips in the player's folder, and the folders that they have opened elsewhere.
pub fn installed_packs(Profile { home, progress, .. }: &Profile) -> Vec<PathBuf> {
    let own = files_in(&home.levels()).filter(|path| path.is_dir() || is_zip_file(path));
    let paths = own.chain(progress.pack_folders().filter(|path| path.is_dir()));
    Vec::from_iter(BTreeSet::from_iter(paths.filter_map(|path| path.canonicalize().ok())))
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
    let (target, installation) = match other {
        Some((_, old)) if old.revision() > pack.revision() => return Ok(Installation::Outdated),
        Some((old, _)) if fs::read(old)? == bytes => return Ok(Installation::Unchanged),
        Some((old, _)) => {
            fs::copy(old, backup_of(old))?;
            (old.clone(), Installation::Updated)
        }
        None => (unused_path(&folder, pack.name(), "zip"), Installation::Added),
    };
    fs::create_dir_all(folder)?;
    write_safely(&target, |out| out.write_all(&bytes)).map(|()| installation)
}

/// Whether the game may replace it, or put it away.
pub fn is_own_zip(path: &Path, home: &Home) -> bool {
    is_zip_file(path) && path.parent() == home.levels().canonicalize().ok().as_deref()
}

/// Takes a pack off the list. Its files and the player's progress stay.
pub fn uninstall(path: &Path, profile: &mut Profile) -> io::Result<()> {
    if is_own_zip(path, &profile.home) {
        return fs::rename(path, backup_of(path));
    }
    let path = path.to_owned();
    profile.progress.change(move |progress| progress.forget_folder(&path));
    Ok(())
}

fn is_zip_file(path: &Path) -> bool {
    file_name(path).to_lowercase().ends_with(".zip") && is_pack(path)
}

fn backup_of(zip: &Path) -> PathBuf {
    zip.with_extension("zip.bak")
}
