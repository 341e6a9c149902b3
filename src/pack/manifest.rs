//! The format of `pack.toml`, and what can be wrong with a pack.

use std::num::NonZeroU32;

use serde::Deserialize;
use thiserror::Error;

pub const FILE_NAME: &str = "pack.toml";
const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Manifest {
    pub name: String,
    pub author: Option<String>,
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Chapter {
    pub name: String,
    /// Names the brush characters on its card. With none that the game has, the card is plain.
    pub card: Option<String>,
    /// Paths inside the pack, in playing order.
    pub levels: Vec<String>,
}

#[derive(Deserialize)]
struct FormatVersion {
    format: NonZeroU32,
}

#[derive(Debug, Error)]
pub enum PackError {
    #[error("{FILE_NAME} is not valid: {0}")]
    Syntax(#[from] toml::de::Error),
    #[error("{FILE_NAME} has format {0}, and needs a newer Piao; this one reads format {FORMAT}")]
    NewerFormat(NonZeroU32),
    #[error("{FILE_NAME} has no chapters")]
    NoChapters,
    #[error("the chapter \"{0}\" has no levels")]
    EmptyChapter(String),
    #[error("the pack has no file {0}")]
    MissingFile(String),
    #[error("two levels have the id \"{0}\"; a level's id is its file name without the extension")]
    DuplicateId(String),
}

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Self, PackError> {
        // The version is read first, since a newer format may have other fields.
        let FormatVersion { format } = toml::from_slice(bytes)?;
        if format.get() > FORMAT {
            return Err(PackError::NewerFormat(format));
        }
        let manifest: Self = toml::from_slice(bytes)?;
        match manifest.chapters.iter().find(|chapter| chapter.levels.is_empty()) {
            Some(empty) => Err(PackError::EmptyChapter(empty.name.clone())),
            None if manifest.chapters.is_empty() => Err(PackError::NoChapters),
            None => Ok(manifest),
        }
    }
}
