//! What reading a folder and reading a zip share: which files count, the limits, and the root.

use std::iter::repeat_n;

use itertools::Itertools;

use super::PackError;
use super::limits::{MAX_BYTES, MAX_DEPTH};
use super::manifest::FILE_NAME;
use crate::import::{FileBundle, FileBytes};

/// Where a pack keeps its own paintings.
pub const PICTURES: &str = "pictures";
/// A file with one of these is a level, even if it is too broken to tell.
const LEVEL_EXTENSIONS: [&str; 4] = ["piao", "tmx", "tmj", "ldtk"];
/// What an author may keep beside the levels, and the game never needs.
const UNUSED_EXTENSIONS: &str = "zip 7z rar gz tar bak tmp swp exe dll db pdf png jpg jpeg gif \
    bmp webp psd xcf kra ase aseprite wav ogg mp3 flac mp4 webm mkv mov";
/// Numbers in names are padded to this length for sorting.
const DIGITS: usize = 10;

/// What a folder or a zip holds.
pub struct PackFiles {
    pub files: FileBundle,
    /// For a pack with no manifest: that of the folder that wraps it, or else of the whole.
    pub name: String,
    /// The path of that folder, with its last slash. Empty if there is none.
    pub root: String,
}

/// The files that will be read, each with a `T` to read it by. None is, until all are known to fit.
pub struct Listing<T> {
    files: Vec<(String, T)>,
    bytes: u64,
}

impl<T> Listing<T> {
    pub fn new() -> Self {
        Self { files: Vec::new(), bytes: 0 }
    }

    /// `path` is [plain](FileBundle::plain_path).
    pub fn add(&mut self, path: String, length: u64, source: T) -> Result<(), PackError> {
        check_depth(&path)?;
        if is_used(&path) {
            self.bytes = self.bytes.saturating_add(length);
            if self.bytes > MAX_BYTES {
                return Err(PackError::TooLarge(path.as_str().into()));
            }
            self.files.push((path, source));
        }
        Ok(())
    }

    pub fn read(
        self,
        mut read: impl FnMut(&str, T) -> Result<Vec<u8>, PackError>,
    ) -> Result<PackFiles, PackError> {
        let root = root_of(&Vec::from_iter(self.files.iter().map(|it| it.0.as_str())))?;
        let inside = self.files.into_iter().filter_map(|(path, source)| {
            let name = path.strip_prefix(&root)?.to_owned();
            Some(read(&path, source).map(|bytes| (name, FileBytes::from(bytes))))
        });
        let name = root.split_terminator('/').next_back().unwrap_or_default().to_owned();
        Ok(PackFiles { files: inside.collect::<Result<_, _>>()?, name, root })
    }
}

pub fn check_depth(path: &str) -> Result<(), PackError> {
    let is_too_deep = path.matches('/').count() > MAX_DEPTH;
    if is_too_deep { Err(PackError::TooDeep(path.into())) } else { Ok(()) }
}

/// Hidden files, and what macOS adds to a zip.
pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') || part.eq_ignore_ascii_case("__MACOSX"))
}

pub fn is_named_as_a_level(path: &str) -> bool {
    LEVEL_EXTENSIONS.contains(&extension_of(path).as_str())
}

/// A file at the top that goes with a pack, though the game does not read it.
pub fn is_notice(path: &str) -> bool {
    let stem = path.split('.').next().unwrap_or_default().to_lowercase();
    ["readme", "license", "licence", "copying", "credits"].contains(&stem.as_str())
        && !path.contains('/')
        && !is_named_as_a_level(path)
}

pub fn is_picture(path: &str) -> bool {
    extension_of(path) == "png"
}

pub fn extension_of(path: &str) -> String {
    split(path).1.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}

/// A key by which `level2` comes before `level10`.
pub fn natural_order(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding =
        |run: &[u8]| if run[0].is_ascii_digit() { DIGITS.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| repeat_n(b'0', padding(run)).chain(run.iter().copied())).collect()
}

fn is_used(path: &str) -> bool {
    let (extension, mut folders) = (extension_of(path), path.split('/'));
    let is_painting = is_picture(path) && folders.any(|it| it.eq_ignore_ascii_case(PICTURES));
    let is_unused = UNUSED_EXTENSIONS.split_whitespace().contains(extension.as_str());
    is_painting || !is_unused && !path.ends_with('~')
}

/// The folder, with its last slash, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// The folder of the topmost manifest, or if levels lie outside that, the deepest that holds every file.
fn root_of(paths: &[&str]) -> Result<String, PackError> {
    let depth = |path: &&str| path.matches('/').count();
    let manifests = paths.iter().copied().filter(|it| split(it).1.eq_ignore_ascii_case(FILE_NAME));
    let holds_all = |folder: &&str| paths.iter().all(|path| path.starts_with(folder));
    let holds_the_levels =
        |folder| paths.iter().all(|path| path.starts_with(folder) || !is_named_as_a_level(path));
    let root = match manifests.min_set_by_key(depth)[..] {
        [manifest] if holds_the_levels(split(manifest).0) => split(manifest).0,
        [one, other, ..] => return Err(PackError::SeveralPacks(one.into(), other.into())),
        _ => {
            let first = paths.first().copied().unwrap_or_default();
            let mut folders = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
            folders.find(holds_all).unwrap_or_default()
        }
    };
    Ok(root.to_owned())
}
