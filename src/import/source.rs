//! Opens a level file of any format.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use thiserror::Error;

use super::{
    ExitChoice, FileBundle, ImportOptions, ImportReport, MapFiles, MapProblem, MarkerProblem,
    Markers, ShareLine, ShareLineError, import, is_map,
};
use crate::level::{
    Cause, Checked, LevelData, LevelText, Location, Overrides, Problem, decode, read_file,
};

/// A file, and how it is to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadRequest {
    pub path: PathBuf,
    pub overrides: Overrides,
    pub options: ImportOptions,
    /// From the map picker.
    pub markers: Markers,
    /// From `--exit`. It is left to `session/reading.rs`, which can ask the solver.
    pub exit: Option<ExitChoice>,
}

impl LoadRequest {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Whether a flag makes it another level than its file's, whose times then do not count.
    pub fn is_altered(&self) -> bool {
        self.overrides != Overrides::default() || self.exit.is_some()
    }

    pub fn open(&self) -> Result<LevelSource, LoadProblem> {
        self.read(&read_file(&self.path)?)
    }

    /// Tries again without the markers if the map has since been built over one of them.
    pub fn open_or_drop_markers<T>(
        &self,
        open: impl Fn(&Self) -> Result<T, LoadProblem>,
    ) -> Result<T, LoadProblem> {
        match open(self) {
            Err(LoadProblem::Marker(_)) if self.markers != Markers::default() => {
                open(&Self { markers: Markers::default(), ..self.clone() })
            }
            result => result,
        }
    }

    /// The content decides the format, not the file name.
    pub fn read(&self, bytes: &[u8]) -> Result<LevelSource, LoadProblem> {
        self.read_with(bytes, MapFiles::default())
    }

    /// The same for a file in a pack, which is all that it may refer to.
    pub fn read_within(
        &self,
        bytes: &[u8],
        pack: &Arc<FileBundle>,
    ) -> Result<LevelSource, LoadProblem> {
        self.read_with(bytes, MapFiles::within(Arc::clone(pack)))
    }

    fn read_with(&self, bytes: &[u8], files: MapFiles) -> Result<LevelSource, LoadProblem> {
        if is_zip(bytes) {
            return Err(MapProblem::Zip.into());
        }
        let text = decode(bytes)?;
        let (data, report) = if is_map(&text) {
            let (level, report) = import(&self.path, &text, &self.options, files)?;
            (LevelData::Editable(level), Some(report))
        } else if let Some(line) = ShareLine::find(&text) {
            (LevelData::Text(LevelText::from_text(&line?.unpack()?)?), None)
        } else {
            (LevelData::Text(LevelText::from_text(&text)?), None)
        };
        let file_stem = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        LevelSource { data, overrides: self.overrides, file_stem, report }
            .with_markers(self.markers)
    }
}

/// By its first four bytes: those of a file's header, or of the end of an empty zip.
pub fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// All that is needed to make the same level again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelSource {
    pub data: LevelData,
    pub overrides: Overrides,
    /// The name of a level that gives itself none.
    pub file_stem: String,
    /// `None` for a text level.
    pub report: Option<ImportReport>,
}

impl LevelSource {
    pub fn from_bytes(
        path: &Path,
        bytes: &[u8],
        overrides: Overrides,
    ) -> Result<Self, LoadProblem> {
        LoadRequest { overrides, ..LoadRequest::new(path) }.read(bytes)
    }

    pub fn fingerprint(&self) -> u32 {
        self.data.text().fingerprint()
    }

    pub fn check(&self) -> Result<Checked<LoadProblem>, LoadProblem> {
        let Checked { mut level, warnings } = self.data.check(self.overrides)?;
        level.name.get_or_insert_with(|| self.file_stem.clone());
        let map_warnings = self.report.iter().flat_map(|report| report.warnings.clone());
        let applies =
            |it: &MapProblem| *it != MapProblem::NoStart || self.overrides.start.is_none();
        let map_warnings = map_warnings.filter(applies).map(Into::into);
        let warnings = map_warnings.chain(warnings.into_iter().map(Into::into)).collect();
        Ok(Checked { level, warnings })
    }
}

/// An error or a warning, about a level or about the map that it is made from.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LoadProblem {
    #[error(transparent)]
    Level(#[from] Problem),
    #[error(transparent)]
    Map(#[from] MapProblem),
    #[error(transparent)]
    Marker(#[from] MarkerProblem),
    #[error(transparent)]
    Shared(#[from] ShareLineError),
}

impl From<Cause> for LoadProblem {
    fn from(cause: Cause) -> Self {
        Self::Level(cause.into())
    }
}

impl LoadProblem {
    /// The map's report, if choosing its solid layers would fix this.
    pub fn layers_to_choose(&self) -> Option<&ImportReport> {
        if let Self::Map(MapProblem::NoSolid(report)) = self { Some(report) } else { None }
    }

    pub fn wants_layers(&self) -> bool {
        self.layers_to_choose().is_some()
    }

    pub fn location(&self) -> Option<&Location> {
        if let Self::Level(problem) = self { problem.location.as_deref() } else { None }
    }

    /// The whole message, beginning with the file's name.
    pub fn in_file(&self, path: &Path) -> String {
        format!("{}: {self}", path.display())
    }

    /// The location and cause on one line.
    pub fn summary(&self) -> String {
        if let Self::Level(problem) = self { problem.summary() } else { self.to_string() }
    }
}
