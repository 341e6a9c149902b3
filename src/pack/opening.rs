//! Opens a pack from a folder, a zip or files in memory, and checks that it can be played.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::limits::{MAX_LEVELS, PICTURE_SIZE};
use super::listing::extension_of;
use super::manifest::{FILE_NAME, LevelPath, Manifest};
use super::*;
use crate::import::{LoadRequest, is_zip};
use crate::level::{Quote, read_file};

/// A file with one of these is a level if it opens as one.
const AMBIGUOUS_EXTENSIONS: [&str; 4] = ["", "txt", "json", "xml"];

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
        if read.name.is_empty() {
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
pub fn manifest_of(files: &Arc<FileBundle>, name: &str) -> Result<ManifestDocument, PackError> {
    if let Some(bytes) = files.get(FILE_NAME) {
        return ManifestDocument::parse(&text_of(FILE_NAME, bytes)?);
    }
    let opens = |path: &str, bytes: &[u8]| {
        let source = LoadRequest::new(Path::new(path)).read_within(bytes, files);
        source.is_ok_and(|source| source.check().is_ok())
    };
    let is_level = |&(path, bytes): &(&str, &FileBytes)| {
        is_named_as_a_level(path)
            || AMBIGUOUS_EXTENSIONS.contains(&extension_of(path).as_str()) && opens(path, bytes)
    };
    let paths = files.iter().filter(is_level).map(|(path, _)| LevelPath(path.to_owned()));
    let levels = paths.take(MAX_LEVELS + 1).sorted_by_cached_key(|it| natural_order(&it.0));
    let levels = Vec::from_iter(levels);
    if levels.is_empty() {
        return Err(PackError::NoLevels);
    }
    let mut document = ManifestDocument::new(name);
    document.set_levels(0, &levels);
    Ok(document)
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self, PackError> {
        let PackFiles { files, name, .. } = PackFiles::read(path)?;
        let mut contents = PackContents::new(files, &name)?;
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
        (self.0.manifest.warnings())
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
        for path in pictures.filter(|it| is_picture(it)).unique() {
            check_picture(path, require(&files, path)?)?;
        }
        let (id, translations) = (manifest.id(), translation::read_all(&files)?);
        Ok(Self { id, path: None, manifest, document, levels, translations, files })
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
    if let Some(level) = levels.iter().duplicates_by(|it| it.id.to_lowercase()).next() {
        return Err(PackError::DuplicateId(Quote::new(&level.id)));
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
