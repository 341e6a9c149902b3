//! The parts of opening a level that need the rules or the solver, which come after the importer.

use crate::import::{ExitChoice, LevelSource, LoadProblem, LoadRequest, MarkerProblem, Markers};
use crate::level::Cell;
use crate::sim::{self, World};
use crate::solver::farthest_floor;

/// Opens the request's file, with its choice of exit.
pub fn open_source(request: &LoadRequest) -> Result<LevelSource, LoadProblem> {
    with_exit(request.open()?, request.exit)
}

/// Reads a file's `bytes` as the request asks, with its choice of exit.
pub fn read_source(request: &LoadRequest, bytes: &[u8]) -> Result<LevelSource, LoadProblem> {
    with_exit(request.read(bytes)?, request.exit)
}

pub fn with_exit(
    source: LevelSource,
    exit: Option<ExitChoice>,
) -> Result<LevelSource, LoadProblem> {
    let exit = exit.map(|choice| exit_cell(&source, choice)).transpose()?;
    source.with_markers(Markers { exit, ..Markers::default() })
}

pub fn exit_cell(source: &LevelSource, choice: ExitChoice) -> Result<Cell, LoadProblem> {
    match choice {
        ExitChoice::At(cell) => Ok(cell),
        ExitChoice::Auto => farthest_exit(source.clone()),
    }
}

/// The farthest floor that the solver reaches. It can take a second.
pub fn farthest_exit(source: LevelSource) -> Result<Cell, LoadProblem> {
    let level = source.without_exits()?.check()?.level;
    Ok(farthest_floor(&World::new(level)).ok_or(MarkerProblem::NowhereToGo)?)
}

/// For the start and the checkpoints that can kill or trap the ghost.
pub fn spawn_warnings(start: &World) -> impl Iterator<Item = LoadProblem> + use<> {
    sim::spawn_warnings(start).into_iter().map(LoadProblem::from)
}
