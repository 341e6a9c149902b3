//! How a Tiled or LDtk map is to be played: which level, what is solid, and where it starts and ends.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use super::reading::{farthest_exit, with_exit};
use crate::import::{ImportReport, LoadProblem, LoadRequest, Marker, Markers};
use crate::level::{Cell, Level, Tile};
use crate::sim::Side;

/// Of a map that cannot be guessed, so many layers are tried as its ground.
const MOST_LAYERS_TRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutomaticExit {
    /// The exit is the map's own, or where the player put it.
    Off,
    Searching,
    Found,
    /// The map does not open, or the ghost cannot leave its start.
    Failed,
}

/// A search for the farthest floor, and the map as it was when that began.
struct ExitSearch {
    request: LoadRequest,
    thread: JoinHandle<Result<Cell, LoadProblem>>,
}

pub struct MapSetup {
    pub request: LoadRequest,
    /// From the last load that gave one, so that a bad choice can be taken back.
    pub report: ImportReport,
    pub level: Result<Level, LoadProblem>,
    /// Whether the solid layers are a guess that the player should look at.
    pub is_doubtful: bool,
    /// Unless it is off, the exit is kept on the farthest floor, whatever else changes.
    pub automatic_exit: AutomaticExit,
    /// One at a time, however fast the choices change.
    search: Option<ExitSearch>,
}

impl MapSetup {
    /// Fills in whatever the map lacks, so that it can be played at once.
    pub fn new(mut request: LoadRequest) -> Self {
        request.markers.spare_exit = None;
        let mut report = ImportReport::default();
        let level = load(&request, &mut report);
        let (is_doubtful, automatic_exit) = (report.is_doubtful(), AutomaticExit::Off);
        let mut setup = Self { request, report, level, is_doubtful, automatic_exit, search: None };
        if setup.level.as_ref().is_err_and(LoadProblem::wants_layers) {
            setup.try_each_layer();
        }
        setup.find_exit_if_none();
        setup
    }

    fn try_each_layer(&mut self) {
        self.is_doubtful = true;
        for candidate in self.report.candidates.clone().into_iter().take(MOST_LAYERS_TRIED) {
            self.request.options.solid = vec![candidate.name];
            self.level = load(&self.request, &mut self.report);
            if self.level.is_ok() {
                return;
            }
        }
    }

    pub fn level_name(&self) -> Option<&String> {
        let is_chosen = |level: &&String| self.request.options.level.as_ref() == Some(level);
        self.report.levels.iter().find(is_chosen).or(self.report.level.as_ref())
    }

    pub fn step_level(&mut self, side: Side) {
        let is_current = |level: &String| Some(level) == self.level_name();
        self.request.options.level = side.next_of(&self.report.levels, is_current);
        self.forget_markers();
    }

    pub fn solid(&self) -> &[String] {
        let named = &self.request.options.solid;
        if named.is_empty() { &self.report.solid } else { named }
    }

    pub fn is_solid(&self, name: &str) -> bool {
        self.solid().iter().any(|solid| solid.eq_ignore_ascii_case(name))
    }

    pub fn toggle(&mut self, name: String) {
        let mut solid = self.solid().to_vec();
        solid.retain(|other| !other.eq_ignore_ascii_case(&name));
        if !self.is_solid(&name) {
            // `LAYER:VALUE` replaces the whole of its layer.
            solid.retain(|other| name.rsplit_once(':').is_none_or(|(layer, _)| layer != other));
            solid.push(name);
        }
        self.request.options.solid = solid;
        self.reload();
    }

    pub fn cell_of(&self, marker: Marker) -> Option<Cell> {
        let level = self.level.as_ref().ok()?;
        match marker {
            Marker::Start => Some(level.start),
            Marker::Exit => level.cells_of(Tile::Exit).next(),
        }
    }

    /// In the first open cell at or above this one, unless the other marker is there. Says whether
    /// it was placed.
    pub fn place(&mut self, marker: Marker, at: Cell) -> bool {
        let Ok(level) = &self.level else { return false };
        let mut upward = (0..=at.row).rev().map(|row| Cell::new(at.column, row));
        let is_open = |cell: &Cell| level.tiles.get(*cell).is_some_and(|tile| !tile.is_obstacle());
        let is_taken = |cell: Cell| match marker {
            Marker::Start => level.tile(cell) == Tile::Exit && !self.is_exit_automatic(),
            Marker::Exit => cell == level.start,
        };
        let Some(cell) = upward.find(is_open).filter(|&cell| !is_taken(cell)) else { return false };
        if marker == Marker::Start {
            (self.request.markers.start, self.request.overrides.start) = (Some(cell), None);
        } else {
            self.reset_exit(AutomaticExit::Off);
            self.request.markers.exit = Some(cell);
        }
        self.reload();
        true
    }

    pub fn is_exit_automatic(&self) -> bool {
        self.automatic_exit != AutomaticExit::Off
    }

    pub fn toggle_automatic_exit(&mut self) {
        let is_on = self.is_exit_automatic();
        self.reset_exit(if is_on { AutomaticExit::Off } else { AutomaticExit::Searching });
        self.reload();
    }

    pub fn has_choices(&self) -> bool {
        let Markers { start, exit, .. } = self.request.markers;
        let has_exit = exit.is_some() && !self.is_exit_automatic();
        !self.request.options.solid.is_empty() || start.is_some() || has_exit
    }

    pub fn forget_choices(&mut self) {
        self.request.options.solid.clear();
        self.forget_markers();
    }

    /// Call every tick. Says whether the level has changed.
    pub fn poll(&mut self) -> bool {
        let is_idle = self.search.as_ref().is_none_or(|search| search.thread.is_finished());
        is_idle && self.advance_search()
    }

    pub fn wait_for_exit(&mut self) {
        while self.automatic_exit == AutomaticExit::Searching {
            self.advance_search();
        }
    }

    /// Waits for the search, if there is one. Starts another if the map has changed meanwhile.
    fn advance_search(&mut self) -> bool {
        let finished = self.search.take().map(|search| (search.request, search.thread.join()));
        if self.automatic_exit != AutomaticExit::Searching {
            return false;
        }
        let found = match finished {
            Some((request, found)) if request == self.request => {
                found.unwrap_or_else(|panic| resume_unwind(panic))
            }
            _ => {
                let (request, own) = (self.request.clone(), self.request.clone());
                match thread::Builder::new().spawn(move || farthest_exit(own.open()?)) {
                    Ok(thread) => {
                        self.search = Some(ExitSearch { request, thread });
                        return false;
                    }
                    Err(_) => request.open().and_then(farthest_exit),
                }
            }
        };
        self.take_exit(found);
        true
    }

    fn take_exit(&mut self, found: Result<Cell, LoadProblem>) {
        let Ok(cell) = found else {
            self.automatic_exit = AutomaticExit::Failed;
            return;
        };
        // One that only fills a lack gives way to the exit that the map's author draws later.
        match self.cell_of(Marker::Exit) {
            Some(_) => self.request.markers.exit = Some(cell),
            None => self.request.markers.spare_exit = Some(cell),
        }
        self.automatic_exit = AutomaticExit::Found;
        self.level = load(&self.request, &mut self.report);
    }

    fn reset_exit(&mut self, automatic: AutomaticExit) {
        self.request.markers = Markers { start: self.request.markers.start, ..Markers::default() };
        (self.request.exit, self.automatic_exit) = (None, automatic);
    }

    fn find_exit_if_none(&mut self) {
        if self.cell_of(Marker::Exit).is_none() {
            self.automatic_exit = AutomaticExit::Searching;
        }
    }

    fn forget_markers(&mut self) {
        self.request.markers.start = None;
        self.reset_exit(AutomaticExit::Off);
        self.level = load(&self.request, &mut self.report);
        self.find_exit_if_none();
    }

    fn reload(&mut self) {
        if self.is_exit_automatic() {
            self.reset_exit(AutomaticExit::Searching);
        }
        self.level = load(&self.request, &mut self.report);
        // A new layer has buried one of them.
        if matches!(self.level, Err(LoadProblem::Marker(_))) {
            self.forget_markers();
        }
    }
}

fn load(request: &LoadRequest, report: &mut ImportReport) -> Result<Level, LoadProblem> {
    let source = request.open();
    match source.as_ref().map_err(LoadProblem::layers_to_choose) {
        Ok(source) => *report = source.report.clone().unwrap_or_default(),
        Err(Some(found)) => *report = found.clone(),
        Err(None) => {}
    }
    Ok(with_exit(source?, request.exit)?.check()?.level)
}
