//! The file that a document is saved to, and whether anything else has changed it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::import::is_map;
use crate::level::limits::MAX_FILE_BYTES;
use crate::level::{Cause, LevelText, decode, read_file};
use crate::profile::write_safely;

/// In characters.
const LONGEST_STEM: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    pub path: PathBuf,
    /// Of the bytes that were last read or written. `None` while there has been no such file.
    checksum: Option<u32>,
    crlf: bool,
}

#[derive(Debug)]
pub enum SaveError {
    /// The file is not as this editor last saw it.
    Changed,
    Failed(io::Error),
}

impl LevelFile {
    pub fn new(path: &Path) -> Self {
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            checksum: None,
            crlf: false,
        }
    }

    pub fn holding(path: &Path, bytes: &[u8]) -> Self {
        let crlf = bytes.windows(2).any(|pair| pair == b"\r\n");
        Self { checksum: Some(crc32fast::hash(bytes)), crlf, ..Self::new(path) }
    }

    /// One that does not exist yet, named after a level.
    pub fn unused(folder: &Path, name: &str) -> Self {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String =
            Vec::from_iter(words).join("-").to_lowercase().chars().take(LONGEST_STEM).collect();
        // Windows keeps some short names, such as `con` and `com1`, for devices.
        let stem = match stem.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt" => {
                format!("level-{stem}").trim_end_matches('-').to_owned()
            }
            _ => stem,
        };
        let numbered = (2..u32::MAX).map(|number| format!("{stem}-{number}"));
        let mut paths = [stem.clone()]
            .into_iter()
            .chain(numbered)
            .map(|stem| folder.join(format!("{stem}.piao")));
        Self::new(&paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default())
    }

    /// A new one in the same folder, with a like name.
    pub fn beside(&self) -> Self {
        Self::unused(
            self.path.parent().unwrap_or(&self.path),
            &self.path.file_stem().unwrap_or_default().to_string_lossy(),
        )
    }

    /// Refuses to write over what it has not seen.
    pub fn save(&mut self, text: &LevelText) -> Result<(), SaveError> {
        let is_as_seen = |bytes: Vec<u8>| Some(crc32fast::hash(&bytes)) == self.checksum;
        if self.path.is_file() && !read_file(&self.path).is_ok_and(is_as_seen) {
            return Err(SaveError::Changed);
        }
        self.overwrite(text)
    }

    pub fn overwrite(&mut self, text: &LevelText) -> Result<(), SaveError> {
        let old =
            self.path.is_file().then(|| read_file(&self.path).ok()).flatten().unwrap_or_default();
        if decode(&old).is_ok_and(|old| is_map(&old)) {
            return Err(SaveError::Failed(io::Error::other("it is a Tiled or LDtk file")));
        }
        let text =
            if self.crlf { text.to_string().replace('\n', "\r\n") } else { text.to_string() };
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(SaveError::Failed(io::Error::other(Cause::FileTooLarge)));
        }
        (self.path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| write_safely(&self.path, |out| out.write_all(text.as_bytes())))
            .map_err(SaveError::Failed)?;
        self.checksum = Some(crc32fast::hash(text.as_bytes()));
        Ok(())
    }
}
