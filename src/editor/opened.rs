//! What the editor starts from: a file, a copy of a map, or a new level.

use super::{Document, LevelFile};
use crate::import::{ImportReport, LevelSource, LoadProblem, LoadRequest};
use crate::level::{Cause, Kind, LevelData, LevelText, Overrides, read_file};

#[derive(Clone, Debug)]
pub struct OpenedLevel {
    pub data: LevelData,
    /// `None` until it is first saved.
    pub file: Option<LevelFile>,
    /// Applied as a first edit, which can be undone.
    pub overrides: Overrides,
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
            report: None,
        }
    }

    /// A file that is empty, or not there, is a new level. A map is opened as a copy.
    pub fn read(request: &LoadRequest) -> Result<Self, LoadProblem> {
        Self::read_as_it_is(request)?.with_overrides(request.overrides)
    }

    fn read_as_it_is(request: &LoadRequest) -> Result<Self, LoadProblem> {
        let (path, new) = (&request.path, Self::blank());
        if path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(Self { file: Some(LevelFile::new(path)), ..new });
        }
        let bytes = read_file(path)?;
        let file = Some(LevelFile::with_contents(path, &bytes));
        if bytes.trim_ascii().is_empty() {
            return Ok(Self { file, ..new });
        }
        let LevelSource { data, report, .. } = request.read(&bytes)?;
        Ok(Self { data, file: file.filter(|_| report.is_none()), report, ..new })
    }

    /// Fails if the level would not open with them.
    pub fn with_overrides(self, overrides: Overrides) -> Result<Self, LoadProblem> {
        let opened = Self { overrides, ..self };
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
        document.close_step()?;
        Ok(document)
    }
}
