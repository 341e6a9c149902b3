//! Opens a pack from a folder, a zip or files in memory, and checks that it can be played.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::limits::{MAX_LEVELS, PICTURE_SIZE};
use super::manifest::{FILE_NAME, LevelPath, Manifest};
use super::*;
use crate::import::is_zip;
use crate::level::{Quote, read_file};

/// A wrapping folder with such a name says nothing of which pack it is.
const GENERIC_NAMES: [&str; 5] = ["", "levels", "maps", "pack", "关卡"];

/// Whether it is a folder, a zip or a manifest. A pipe is never read to find out.
pub fn is_pack(path: &Path) -> bool {
    let starts_as_a_zip = || {
        let mut start = [0; 4];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        read.is_ok() && is_zip(&start)
    };
    let is_named_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    folder_of(path).is_some() || path.is_file() && (is_named_zip || starts_as_a_zip())
}

/// The path itself if it is a folder, or the folder that it is the manifest of.
pub fn folder_of(path: &Path) -> Option<&Path> {
    let is_manifest = path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(FILE_NAME));
    match path.parent().filter(|_| is_manifest && path.is_file()) {
        Some(folder) if folder.as_os_str().is_empty() => Some(Path::new(".")),
        Some(folder) => Some(folder),
        None => path.is_dir().then_some(path),
    }
}

impl PackFiles {
    pub fn read(path: &Path) -> Result<Self, PackError> {
        let (mut read, own_name) = match folder_of(path) {
            Some(folder) => {
                let whole = folder.canonicalize().unwrap_or_default();
                (folder::read(folder)?, whole.file_name().unwrap_or_default().to_owned())
            }
            None => {
                (archive::read(&read_file(path)?)?, path.file_stem().unwrap_or_default().into())
            }
        };
        if GENERIC_NAMES.contains(&read.name.to_lowercase().as_str()) {
            read.name = without_copy_number(&own_name.to_string_lossy());
        }
        Ok(read)
    }
}

impl Manifest {
    /// Without reading the rest of the pack. `None` if the folder has no manifest.
    pub fn in_folder(folder: &Path) -> Option<Result<Self, PackError>> {
        let path = Some(folder.join(FILE_NAME)).filter(|path| path.is_file())?;
        let bytes = read_file(&path).map_err(PackError::from);
        Some(bytes.and_then(|bytes| Self::parse(&text_of(FILE_NAME, &bytes)?)))
    }
}

/// A browser saves a second `Caves.zip` as `Caves (1).zip`.
fn without_copy_number(name: &str) -> String {
    let parts = name.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let numbered = parts.filter(|(stem, number)| !stem.is_empty() && number.parse::<u8>().is_ok());
    numbered.map_or(name, |(stem, _)| stem.trim_end()).to_owned()
}

/// Its own manifest, or else one that lists its levels in the order of their names.
pub fn manifest_of(files: &FileBundle, name: &str) -> Result<ManifestDocument, PackError> {
    if let Some(bytes) = files.get(FILE_NAME) {
        return ManifestDocument::parse(&text_of(FILE_NAME, bytes)?);
    }
    let levels = discovery::levels_in(files);
    if levels.is_empty() {
        return Err(PackError::NoLevels);
    } else if levels.len() > MAX_LEVELS {
        return Err(PackError::TooManyLevels);
    }
    let mut document = ManifestDocument::new(name);
    document.set_levels(0, &levels);
    Ok(document)
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self, PackError> {
        let PackFiles { files, name, root } = PackFiles::read(path)?;
        let mut contents = PackContents::new(files, &name)?;
        contents.root = root;
        contents.path = folder_of(path).unwrap_or(path).canonicalize().ok();
        Ok(Self(Arc::new(contents)))
    }

    pub fn from_zip(zip: &[u8]) -> Result<Self, PackError> {
        let PackFiles { files, name, .. } = archive::read(zip)?;
        Ok(Self(Arc::new(PackContents::new(files, &name)?)))
    }

    pub fn warnings(&self) -> Vec<PackWarning> {
        let files = self.files();
        let listed =
            self.0.levels.iter().filter_map(|it| FileBundle::plain_path(it.path.parts().0));
        let listed = Vec::from_iter(listed.filter_map(|path| files.spelling(&path)));
        let unlisted =
            files.iter().filter(|it| is_named_as_a_level(it.0) && !listed.contains(&it.0));
        let is_partly_played = |LevelPath(path): &&LevelPath| {
            files.get(path).is_some_and(|project| discovery::levels_in_project(project) > 1)
        };
        let projects = self.0.manifest.level_paths().filter(is_partly_played);
        (self.0.manifest.warnings())
            .chain(projects.map(|path| PackWarning::SeveralLevels(path.0.as_str().into())))
            .chain(unlisted.map(|(path, _)| PackWarning::Unlisted(path.into())))
            .chain(self.0.translations.iter().filter_map(Translation::warning))
            .collect()
    }
}

impl PackContents {
    pub(super) fn new(files: FileBundle, name: &str) -> Result<Self, PackError> {
        let files = Arc::new(files);
        let document = manifest_of(&files, name)?;
        let manifest = document.manifest()?;
        manifest.check_chapters()?;
        let levels = entries(&manifest, &files)?;
        let pictures = manifest.interludes().filter_map(|it| it.picture.as_deref());
        for path in pictures.filter(|name| name.contains('.')).unique() {
            check_picture(path, files.get(path).map_or(&[], |png| png))?;
        }
        let (id, translations) = (manifest.id(), translation::read_all(&files)?);
        Ok(Self {
            id,
            path: None,
            root: String::new(),
            manifest,
            document,
            levels,
            translations,
            files,
        })
    }
}

fn entries(manifest: &Manifest, files: &FileBundle) -> Result<Vec<PackEntry>, PackError> {
    let mut levels: Vec<PackEntry> = Vec::new();
    for (chapter, paths) in manifest.chapters.iter().map(|it| &it.levels).enumerate() {
        for (index_in_chapter, path) in paths.iter().cloned().enumerate() {
            let (id, options) = (path.id(), manifest.options_of(&path));
            require(files, path.parts().0)?;
            let routes = RouteKind::ALL.map(|kind| files.get(&kind.path(&id)).cloned());
            let routes = routes.into_iter().flatten().collect();
            levels.push(PackEntry { id, path, chapter, index_in_chapter, options, routes });
        }
    }
    let mut paths_by_id = BTreeMap::new();
    for PackEntry { id, path: LevelPath(path), .. } in &levels {
        if let Some(first) = paths_by_id.insert(id.to_lowercase(), path.as_str()) {
            return Err(PackError::DuplicateId(first.into(), path.as_str().into(), Quote::new(id)));
        }
    }
    match manifest.levels.keys().find(|&id| levels.iter().all(|it| it.id != *id)) {
        Some(id) => Err(PackError::UnknownId(Quote::new(id))),
        None => Ok(levels),
    }
}

fn require<'a>(files: &'a FileBundle, path: &str) -> Result<&'a FileBytes, PackError> {
    files.get(path).ok_or_else(|| match FileBundle::plain_path(path) {
        Some(_) => PackError::MissingFile(path.into()),
        None => PackError::Outside(path.into()),
    })
}

pub fn check_picture(path: &str, png: &[u8]) -> Result<(), PackError> {
    let reader = png::Decoder::new(png).read_info().ok();
    let is_whole =
        reader.filter(|it| it.info().size() == PICTURE_SIZE).is_some_and(|mut reader| {
            reader.next_frame(&mut vec![0; reader.output_buffer_size()]).is_ok()
        });
    is_whole.then_some(()).ok_or_else(|| PackError::BadPicture(path.into()))
}
