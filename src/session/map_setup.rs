//! How a Tiled or LDtk map is to be played: which level, what is solid, and where it starts and ends.

use std::thread::{self, JoinHandle};

use super::reading::{farthest_exit, with_exit};
use crate::import::{ImportReport, LoadProblem, LoadRequest, Marker, Markers};
use crate::level::{Cell, Level, Tile};
use crate::sim::Side;

/// Of a map that cannot be guessed, so many layers are tried as its ground.
const MOST_LAYERS_TRIED: usize = 8;

pub struct MapSetup {
    pub request: LoadRequest,
    /// From the last load that gave one, so that a bad choice can be taken back.
    pub report: ImportReport,
    pub level: Result<Level, LoadProblem>,
    /// Whether the solid layers are a guess that the player should look at.
    pub is_doubtful: bool,
    /// Then the exit is kept on the farthest floor, whatever else changes.
    pub is_exit_automatic: bool,
    exit_search: Option<JoinHandle<Result<Cell, LoadProblem>>>,
}

impl MapSetup {
    /// Fills in whatever the map lacks, so that it can be played at once.
    pub fn new(request: LoadRequest) -> Self {
        let mut report = ImportReport::default();
        let level = load(&request, &mut report);
        let (is_doubtful, is_unknown) =
            (report.is_doubtful(), level.as_ref().is_err_and(LoadProblem::wants_layers));
        let mut setup = Self {
            request,
            report,
            level,
            is_doubtful,
            is_exit_automatic: false,
            exit_search: None,
        };
        if is_unknown {
            setup.try_each_layer();
        }
        if !setup.has_exit() {
            setup.find_exit();
        }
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

    /// In the first open cell at or above this one. Says whether there was one.
    pub fn place(&mut self, marker: Marker, at: Cell) -> bool {
        let Ok(level) = &self.level else { return false };
        let mut upward = (0..=at.row).rev().map(|row| Cell::new(at.column, row));
        let is_open = |cell: &Cell| level.tiles.get(*cell).is_some_and(|tile| !tile.is_obstacle());
        let is_taken = |cell: &Cell| marker == Marker::Exit && *cell == level.start;
        let Some(cell) = upward.find(is_open).filter(|cell| !is_taken(cell)) else { return false };
        match marker {
            Marker::Start => {
                (self.request.markers.start, self.request.overrides.start) = (Some(cell), None)
            }
            Marker::Exit => {
                (self.request.markers.exit, self.request.exit) = (Some(cell), None);
                self.is_exit_automatic = false;
            }
        }
        self.reload();
        true
    }

    pub fn find_exit(&mut self) {
        (self.is_exit_automatic, self.request.exit) = (true, None);
        self.reload();
    }

    /// Back to the map's own, if it has one.
    pub fn forget_exit(&mut self) {
        (self.is_exit_automatic, self.request.markers.exit) = (false, None);
        self.reload();
    }

    pub fn has_choices(&self) -> bool {
        let Markers { start, exit } = self.request.markers;
        !self.request.options.solid.is_empty()
            || start.is_some()
            || exit.is_some() && !self.is_exit_automatic
    }

    pub fn forget_choices(&mut self) {
        self.request.options.solid.clear();
        self.forget_markers();
    }

    pub fn is_searching(&self) -> bool {
        self.exit_search.is_some()
    }

    /// Takes the search's result if it is ready, and says whether it was.
    pub fn poll(&mut self) -> bool {
        let is_ready = self.exit_search.as_ref().is_some_and(JoinHandle::is_finished);
        if is_ready {
            self.wait_for_exit();
        }
        is_ready
    }

    pub fn wait_for_exit(&mut self) {
        if let Some(Ok(Ok(cell))) = self.exit_search.take().map(JoinHandle::join) {
            self.request.markers.exit = Some(cell);
            self.level = load(&self.request, &mut self.report);
        }
    }

    fn has_exit(&self) -> bool {
        self.cell_of(Marker::Exit).is_some()
    }

    fn forget_markers(&mut self) {
        self.request.markers = Markers::default();
        self.forget_exit();
        if !self.has_exit() {
            self.find_exit();
        }
    }

    fn reload(&mut self) {
        self.request.markers.exit.take_if(|_| self.is_exit_automatic);
        self.level = load(&self.request, &mut self.report);
        if matches!(self.level, Err(LoadProblem::Marker(_)))
            && self.request.markers != Markers::default()
        {
            // A new layer has buried one of them.
            return self.forget_markers();
        }
        let request = self.request.clone();
        let search = move || farthest_exit(request.open()?);
        let is_wanted = self.is_exit_automatic && self.level.is_ok();
        self.exit_search = is_wanted.then(|| thread::Builder::new().spawn(search).ok()).flatten();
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
