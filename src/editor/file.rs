//! The file that a document is saved to, and whether anything else has changed it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use self::SaveError::{Changed, Failed};
use crate::import::is_map;
use crate::level::limits::MAX_FILE_BYTES;
use crate::level::{Cause, LevelText, decode, read_file};
use crate::profile::{FileFormat, path_text, write_safely};
use crate::session::files::unused_path;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    #[serde(with = "path_text")]
    pub path: PathBuf,
    /// Of the bytes that were last read or written. `None` while there has been no such file.
    checksum: Option<u32>,
    crlf: bool,
}

#[derive(Debug)]
pub enum SaveError {
    /// Something else has changed the file since it was last read or written.
    Changed,
    Failed(io::Error),
}

impl LevelFile {
    pub fn new(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, checksum: None, crlf: false }
    }

    pub fn with_contents(path: &Path, bytes: &[u8]) -> Self {
        let crlf = bytes.windows(2).any(|pair| pair == b"\r\n");
        Self { checksum: Some(crc32fast::hash(bytes)), crlf, ..Self::new(path) }
    }

    /// A file that does not exist yet, named after a level.
    pub fn unused(folder: &Path, name: &str) -> Self {
        Self::new(&unused_path(folder, name, "piao"))
    }

    /// An unused file in the same folder, with a similar name.
    pub fn sibling(&self) -> Self {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        Self::unused(self.path.parent().unwrap_or(&self.path), &stem)
    }

    /// A file that was read as a level may keep whatever name it has.
    pub fn check_name(&self) -> io::Result<()> {
        if self.checksum.is_some() { Ok(()) } else { FileFormat::TextLevel.check_name(&self.path) }
    }

    /// Refuses to overwrite changes made by anything else.
    pub fn save(&mut self, text: &LevelText) -> Result<(), SaveError> {
        self.check_name().map_err(Failed)?;
        let is_unchanged = |bytes: Vec<u8>| Some(crc32fast::hash(&bytes)) == self.checksum;
        if self.path.is_file() && !read_file(&self.path).is_ok_and(is_unchanged) {
            return Err(Changed);
        }
        self.overwrite(text)
    }

    pub fn overwrite(&mut self, text: &LevelText) -> Result<(), SaveError> {
        let is_a_map = |bytes: Vec<u8>| decode(&bytes).is_ok_and(|old| is_map(&old));
        if self.path.is_file() && read_file(&self.path).is_ok_and(is_a_map) {
            return Err(Failed(io::Error::other("it is a Tiled or LDtk file")));
        }
        let text = text.to_string().replace('\n', if self.crlf { "\r\n" } else { "\n" });
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(Failed(io::Error::other(Cause::FileTooLarge)));
        }
        // A good file is never replaced by one that would not open.
        let reread = LevelText::from_text(&text).and_then(|it| it.to_editable());
        reread.map_err(|problem| Failed(io::Error::other(problem.summary())))?;
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Failed)?;
        write_safely(&self.path, |out| out.write_all(text.as_bytes())).map_err(Failed)?;
        self.checksum = Some(crc32fast::hash(text.as_bytes()));
        Ok(())
    }
}
