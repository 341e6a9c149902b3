//! What the editor starts from: a file, a copy of some level, or a new one.

use super::{Document, LevelFile};
use crate::import::{
    ExitChoice, ImportReport, LevelSource, LoadProblem, LoadRequest, Markers, ShareLine,
};
use crate::level::{
    Cause, Cell, Kind, LevelData, LevelText, Overrides, decode, printable_start, read_file,
};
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

    /// With no file, so that saving it can never replace the original.
    pub fn copy_of(source: &LevelSource) -> Self {
        let LevelSource { data, overrides, report, .. } = source.clone();
        Self { data, file: None, overrides, exit: None, report }
    }

    /// A file that is empty, or not there, is a new level. A map or a shared line is opened as a copy.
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
        let is_own_text = source.report.is_none() && ShareLine::find(&decode(&bytes)?).is_none();
        Ok(Self { file: file.filter(|_| is_own_text), ..Self::of(source, request.exit)? })
    }

    /// A new level, with the request's flags.
    pub fn new(request: &LoadRequest) -> Result<Self, LoadProblem> {
        Self::of(unnamed(Self::blank().data, request.overrides), request.exit)
    }

    /// A copy. Fails if the level would not open with its overrides and this exit.
    pub fn of(source: LevelSource, exit: Option<ExitChoice>) -> Result<Self, LoadProblem> {
        let exit = exit.map(|choice| exit_cell(&source, choice)).transpose()?;
        let opened = Self { exit, ..Self::copy_of(&source) };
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
            self.move_exit(&mut document, exit)?;
        }
        document.close_step()?;
        Ok(document)
    }

    /// Just as every other command moves it, but through the document, so that it can be undone.
    fn move_exit(&self, document: &mut Document, exit: Cell) -> Result<(), LoadProblem> {
        let source = unnamed(LevelData::Editable(document.level().clone()), self.overrides);
        let moved = source.with_markers(Markers { exit: Some(exit), ..Markers::default() })?;
        let moved = Document::open(moved.data)?;
        let cells = document.level().grid.iter().zip(moved.level().grid.iter());
        let changed = cells.filter(|(old, new)| old != new).map(|(_, (cell, &kind))| (cell, kind));
        for (cell, kind) in Vec::from_iter(changed) {
            document.put(cell, kind.into());
        }
        Ok(())
    }
}

fn unnamed(data: LevelData, overrides: Overrides) -> LevelSource {
    LevelSource { data, overrides, file_stem: String::new(), report: None }
}

/// A run may have begun in a cell that holds something else, where no text can put the start. The
/// level then keeps its own.
pub fn with_writable_start(source: &LevelSource) -> LevelSource {
    let is_taken = |start| {
        OpenedLevel::copy_of(source).document().err() == Some(Cause::StartTaken(start).into())
    };
    let start = source.overrides.start.filter(|&start| !is_taken(start));
    LevelSource { overrides: Overrides { start, ..source.overrides }, ..source.clone() }
}

/// The level as a text that needs no file name and no flags. Most levels' own texts are that already.
pub fn standalone_text(source: &LevelSource) -> Result<LevelText, LoadProblem> {
    let mut document = OpenedLevel::copy_of(source).document()?;
    let stem = printable_start(source.file_stem.trim());
    let needs_name = document.level().info.name.is_none() && !stem.is_empty();
    if needs_name {
        document.edit_info(|info| info.name = Some(stem));
    }
    let is_changed = needs_name || source.overrides != Overrides::default();
    Ok(if is_changed { document.text() } else { source.data.text().into_owned() })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, seeded};

    fn source_of(text: &str) -> LevelSource {
        LevelSource::from_bytes(Path::new("a b.piao"), text.as_bytes(), Overrides::default())
            .unwrap()
    }

    #[test]
    fn a_moved_exit_leaves_no_hole_in_a_back_wall_and_can_be_undone() {
        let (room, exit) = ("P,,,E,\n######\n", ExitChoice::At(Cell::new(2, 0)));
        let mut document =
            OpenedLevel::of(source_of(room), Some(exit)).unwrap().document().unwrap();
        assert_eq!(document.text().to_string(), "P,E,,,\n######\n");
        document.undo();
        assert_eq!(document.text().to_string(), room);
    }

    #[test]
    fn a_start_that_cannot_be_written_gives_way_to_the_level_s_own() {
        let text_from = |column| {
            let overrides = Overrides { start: Some(Cell::new(column, 0)), lighting: None };
            let source = LevelSource { overrides, ..source_of("name: A\nP.LE\n") };
            standalone_text(&with_writable_start(&source)).unwrap().to_string()
        };
        assert_eq!([1, 2].map(text_from), ["name: A\n.PLE\n", "name: A\nP.LE\n"]);
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_level_that_is_given_its_name_is_the_same_to_play_and_to_race(text in any_level()) {
            let source = source_of(&text);
            let named = standalone_text(&source)?;
            prop_assert_eq!(named.fingerprint(), source.fingerprint());
            prop_assert_eq!(named.check(Overrides::default())?.level, source.check()?.level);
        }
    }
}
