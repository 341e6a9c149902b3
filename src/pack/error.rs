//! What can be wrong with a pack.

use std::fmt::{self, Display};
use std::num::NonZeroU32;

use thiserror::Error;

use super::limits::*;
use super::manifest::{FILE_NAME, FORMAT};
use crate::level::{Cause, Quote, printable, printable_start};

#[derive(Debug, Error)]
pub enum PackError {
    #[error(transparent)]
    File(#[from] Cause),
    #[error("cannot read {0}: {1}")]
    Unreadable(PackPath, String),
    #[error("this is not a zip; if it is a 7z or a rar, unpack it and open the folder")]
    NotAZip,
    #[error("the zip is damaged or cut short: {0}")]
    BadZip(String),
    #[error("{0} needs a password; zip the pack again without one")]
    Encrypted(PackPath),
    #[error("{0} is packed by a method that the game does not read; zip it again with Deflate")]
    Compression(PackPath),
    #[error("{0} leads outside the pack")]
    Outside(PackPath),
    #[error("it has too many files and folders: the limit is {MAX_ENTRIES}")]
    TooManyEntries,
    #[error("it is too large, with {0}: the limit is {limit} MiB unpacked", limit = MAX_BYTES >> 20)]
    TooLarge(PackPath),
    #[error("{0} is nested too deeply: the limit is {MAX_DEPTH} folders")]
    TooDeep(PackPath),
    #[error("it has too many levels: the limit is {MAX_LEVELS}")]
    TooManyLevels,
    #[error("{0} is too large: the limit is {limit} MiB", limit = MAX_TEXT_BYTES >> 20)]
    TextTooLarge(PackPath),
    #[error("the text {0} is too long: the limit is {1} characters")]
    TextTooLong(Quote, usize),
    #[error("there are no levels in it, and no {FILE_NAME}")]
    NoLevels,
    #[error("it holds several packs, such as {0} and {1}; open them one at a time")]
    SeveralPacks(PackPath, PackPath),
    #[error("{FILE_NAME} is not valid: {0}")]
    Syntax(String),
    #[error("{FILE_NAME} has format {0}, and needs a newer Piao; this one reads format {FORMAT}")]
    NewerFormat(NonZeroU32),
    #[error("{FILE_NAME} has no chapters but a prologue or an epilogue")]
    NoChapters,
    #[error("the chapter {0} has no levels, or only ones that wisps open")]
    EmptyChapter(Quote),
    #[error("the chapter {0} is out of order: one prologue may come first, and epilogues last")]
    MisplacedChapter(Quote),
    #[error("the pack has no file {0}")]
    MissingFile(PackPath),
    #[error(
        "{0} and {1} both have the id {2}; a level's id is its file name without the extension"
    )]
    DuplicateId(PackPath, PackPath, Quote),
    #[error("[levels] names {0}, which no chapter has; leave out its folder and extension")]
    UnknownId(Quote),
    #[error("{0} must be a whole PNG picture of {width} x {height} pixels, in the pack's `pictures` folder", width = PICTURE_SIZE.0, height = PICTURE_SIZE.1)]
    BadPicture(PackPath),
    #[error("{0}, line {1}: this message is too long, or has too many braces or digits")]
    BadTranslation(PackPath, usize),
}

/// What does not stop a pack from being played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PackWarning {
    #[error("{FILE_NAME} has the key {0}, which means nothing")]
    UnknownKey(Quote),
    #[error("{0} is in no chapter, so it is not played")]
    Unlisted(PackPath),
    #[error("only one level of {0} is played; list each in {FILE_NAME}, as `{0}#NAME`")]
    SeveralLevels(PackPath),
    #[error("{0}, line {1}: this is not a Fluent message, so it is left out")]
    UnreadMessage(PackPath, usize),
}

/// A path that a pack gives, made safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackPath(String);

impl From<&str> for PackPath {
    fn from(path: &str) -> Self {
        Self(printable_start(path))
    }
}

impl Display for PackPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl PackError {
    /// A parser's complaint quotes the line, which a file can make any length.
    pub(super) fn syntax(error: impl Display) -> Self {
        let text = error.to_string();
        let lines = text.trim_end().lines().map(printable_start);
        Self::Syntax(Vec::from_iter(lines.take(8)).join("\n"))
    }

    pub(super) fn unreadable(path: &str, cause: impl Display) -> Self {
        Self::Unreadable(path.into(), cause.to_string().chars().map(printable).collect())
    }
}
