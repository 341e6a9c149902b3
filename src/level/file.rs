//! Opens level files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::check::{Checked, Overrides};
use super::draft::Draft;
use super::foreign::{self, Choices, MapFault, Reading};
use super::limits::MAX_FILE_BYTES;
use super::problem::{Cause, Problem};
use super::text;

/// A file's bytes, refused unread if there are too many.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Cause> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Cause::Unreadable("it does not exist".to_owned()),
        _ => Cause::Unreadable(error.to_string()),
    };
    let metadata = path.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge);
    }
    // A pipe has no length to ask for, so the reading is limited as well.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(Cause::FileTooLarge) } else { Ok(bytes) }
}

impl Draft {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_text(&text::decode(bytes)?)
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        text::read(text)
    }
}

/// A file, and how it is to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub path: PathBuf,
    pub overrides: Overrides,
    pub choices: Choices,
}

impl Request {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    pub fn open(&self) -> Result<Source, Problem> {
        self.read(&read_file(&self.path)?)
    }

    /// The format is told by the content.
    pub fn read(&self, bytes: &[u8]) -> Result<Source, Problem> {
        let text = text::decode(bytes)?;
        let (draft, reading) = match foreign::is_map(&text) {
            true => foreign::import(&self.path, &text, &self.choices)
                .map(|(draft, reading)| (draft, Some(reading)))?,
            false => (Draft::from_text(&text)?, None),
        };
        let file_stem = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Source { draft, overrides: self.overrides, file_stem, reading })
    }
}

/// All that is needed to make the same level again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub draft: Draft,
    pub overrides: Overrides,
    /// The name of a level that gives itself none.
    pub file_stem: String,
    /// If the draft was made from a map.
    pub reading: Option<Reading>,
}

impl Source {
    pub fn from_bytes(path: &Path, bytes: &[u8], overrides: Overrides) -> Result<Self, Problem> {
        Request { overrides, ..Request::new(path) }.read(bytes)
    }

    pub fn check(&self) -> Result<Checked, Problem> {
        let checked = self.draft.check(self.overrides);
        let mut checked = checked.map_err(|problem| self.as_the_author_knows_it(problem))?;
        checked.level.name.get_or_insert_with(|| self.file_stem.clone());
        let on_reading = self.reading.iter().flat_map(|reading| &reading.warnings).cloned();
        let on_reading = on_reading
            .filter(|warning| *warning != MapFault::NoStart || self.overrides.start.is_none());
        let on_checking =
            checked.warnings.into_iter().map(|warning| self.as_the_author_knows_it(warning));
        checked.warnings =
            on_reading.map(|warning| Cause::from(warning).into()).chain(on_checking).collect();
        Ok(checked)
    }

    /// A map's author has never seen the lines of its text.
    fn as_the_author_knows_it(&self, problem: Problem) -> Problem {
        Problem { place: problem.place.filter(|_| self.reading.is_none()), ..problem }
    }
}
