//! Reads a pack's files from a folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::PackError;
use super::limits::MAX_ENTRIES;
use super::listing::{Listing, PackFiles, check_depth, is_litter};
use crate::import::FileBundle;
use crate::level::read_file;

pub fn read(folder: &Path) -> Result<PackFiles, PackError> {
    list(folder)?
        .read(|name, path| read_file(&path).map_err(|why| PackError::unreadable(name, why)))
}

fn list(folder: &Path) -> Result<Listing<PathBuf>, PackError> {
    let root = folder.canonicalize().map_err(|why| PackError::unreadable("the folder", why))?;
    let (mut listing, mut seen) = (Listing::new(), 0);
    let mut folders = vec![(String::new(), root.clone())];
    while let Some((prefix, folder)) = folders.pop() {
        let unreadable = |why| PackError::unreadable(&format!("the folder {prefix}"), why);
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(PackError::TooManyEntries);
            }
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let Some(name) = FileBundle::plain_path(&name).filter(|it| !is_litter(it)) else {
                continue;
            };
            // A link that leads nowhere is a file that is missing.
            let Ok(path) = entry.path().canonicalize() else { continue };
            if !path.starts_with(&root) {
                return Err(PackError::Outside(name.as_str().into()));
            }
            check_depth(&name)?;
            match path.metadata() {
                // A link to a folder that holds it would go round for ever.
                Ok(file) if file.is_dir() && folder.starts_with(&path) => {}
                Ok(file) if file.is_dir() => folders.push((name + "/", path)),
                Ok(file) if file.is_file() => listing.add(name, file.len(), path)?,
                // A pipe or a device could keep the game waiting.
                _ => {}
            }
        }
    }
    Ok(listing)
}
