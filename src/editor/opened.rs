//! What the editor starts from: a file, a copy of a map, or a new level.

use super::{Document, LevelFile};
use crate::import::{ExitChoice, ImportReport, LevelSource, LoadProblem, LoadRequest, Markers};
use crate::level::{Cause, Cell, Kind, LevelData, LevelText, Overrides, read_file};
use crate::session::exit_cell;

#[derive(Clone, Debug)]
pub struct OpenedLevel {
    pub data: LevelData,
    /// `None` until it is first saved.
    pub file: Option<LevelFile>,
    /// Applied as a first edit, which can be undone.
    pub overrides: Overrides,
    /// In place of the level's own, in that same edit.
    pub exit: Option<Cell>,
    /// Of the map that it is a copy of.
    pub report: Option<ImportReport>,
}

impl OpenedLevel {
    pub fn blank() -> Self {
        let text =
            LevelText::from_text(include_str!("../../assets/starter.piao")).unwrap_or_default();
        Self {
            data: LevelData::Text(text),
            file: None,
            overrides: Overrides::default(),
            exit: None,
            report: None,
        }
    }

    /// A file that is empty, or not there, is a new level. A map is opened as a copy.
    pub fn read(request: &LoadRequest) -> Result<Self, LoadProblem> {
        let path = &request.path;
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(Self { file: Some(LevelFile::new(path)), ..Self::new(request)? });
        }
        let bytes = read_file(path)?;
        let file = Some(LevelFile::with_contents(path, &bytes));
        if bytes.trim_ascii().is_empty() {
            return Ok(Self { file, ..Self::new(request)? });
        }
        let source = request.read(&bytes)?;
        let file = file.filter(|_| source.report.is_none());
        Ok(Self { file, ..Self::of(source, request.exit)? })
    }

    /// A new level, with the request's flags.
    pub fn new(request: &LoadRequest) -> Result<Self, LoadProblem> {
        let (data, overrides) = (Self::blank().data, request.overrides);
        Self::of(
            LevelSource { data, overrides, file_stem: String::new(), report: None },
            request.exit,
        )
    }

    /// Fails if the level would not open with its overrides and this exit.
    fn of(source: LevelSource, exit: Option<ExitChoice>) -> Result<Self, LoadProblem> {
        let exit = exit.map(|choice| exit_cell(&source, choice)).transpose()?;
        if exit.is_some() {
            // Only to refuse a cell that cannot hold it. The document puts it there, so that it can be undone.
            source.clone().with_markers(Markers { exit, ..Markers::default() })?;
        }
        let LevelSource { data, overrides, report, .. } = source;
        let opened = Self { data, file: None, overrides, exit, report };
        opened.document().map(|_| opened)
    }

    pub fn document(&self) -> Result<Document, LoadProblem> {
        let mut document = Document::open(self.data.clone())?;
        document.edit_info(|info| info.lighting = self.overrides.lighting.unwrap_or(info.lighting));
        if let Some(start) = self.overrides.start {
            let under = document.level().grid.get(start);
            if !matches!(under, Some(Kind::Empty | Kind::Indoors | Kind::Start | Kind::Wind(_))) {
                return Err(Cause::StartTaken(start).into());
            }
            document.put(start, Kind::Start.into());
        }
        if let Some(exit) = self.exit {
            let grid = &document.level().grid;
            let old = Vec::from_iter(grid.iter().filter(|it| *it.1 == Kind::Exit).map(|it| it.0));
            for cell in old {
                document.put(cell, Kind::Empty.into());
            }
            document.put(exit, Kind::Exit.into());
        }
        document.close_step()?;
        Ok(document)
    }
}
