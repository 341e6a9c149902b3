//! How a Tiled or LDtk map is to be played: which level, what is solid, and where it starts and ends.

use super::exit_check::{ExitCheck, ExitFinding, ExitMode, ExitQuery};
use super::playability::better_start;
use super::reading::with_exit;
use crate::import::{ImportReport, LoadProblem, LoadRequest, Marker, Markers};
use crate::level::{Cell, Level, Tile};
use crate::profile::Profile;
use crate::sim::{Side, World};

/// Of a map that cannot be guessed, so many layers are tried as its ground.
const MOST_LAYERS_TRIED: usize = 8;

/// What the player should know about the map as it is now set up, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapNote {
    WalledIn,
    ExitNotReached,
    DoubtfulGround,
    ExitMoved,
    StartMoved,
}

pub struct MapSetup {
    pub request: LoadRequest,
    /// From the last load that gave one, so that a bad choice can be taken back.
    pub report: ImportReport,
    pub level: Result<Level, LoadProblem>,
    exit_mode: ExitMode,
    /// `None` until the check has answered.
    finding: Option<ExitFinding>,
    check: ExitCheck,
    /// Until the player changes something, a start or an exit that will not do is moved for them.
    may_mend: bool,
    /// The importer could not guess the ground, so the first layer that loads was taken.
    has_no_guess: bool,
    mended: Option<MapNote>,
}

impl MapSetup {
    /// Fills in whatever the map lacks, so that it can be played at once.
    pub fn new(mut request: LoadRequest, profile: &Profile) -> Self {
        let is_new = !profile.has_set_up(&request) && !request.is_altered();
        request.markers.spare_exit = None;
        let mut report = ImportReport::default();
        let level = load(&request, &mut report);
        let mut setup = Self {
            may_mend: is_new && report.is_foreign,
            has_no_guess: level.as_ref().is_err_and(LoadProblem::wants_layers),
            request,
            report,
            level,
            exit_mode: ExitMode::Given,
            finding: None,
            check: ExitCheck::default(),
            mended: None,
        };
        if setup.has_no_guess {
            setup.try_each_layer();
        }
        setup.fill_in();
        setup
    }

    fn try_each_layer(&mut self) {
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
            self.reset_exit(ExitMode::Given);
            self.request.markers.exit = Some(cell);
        }
        self.reload();
        true
    }

    pub fn is_exit_automatic(&self) -> bool {
        self.exit_mode == ExitMode::Farthest
    }

    pub fn toggle_automatic_exit(&mut self) {
        let is_on = self.is_exit_automatic();
        self.reset_exit(if is_on { ExitMode::Given } else { ExitMode::Farthest });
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

    pub fn note(&self) -> Option<MapNote> {
        match (self.finding, self.exit_mode) {
            _ if self.level.is_err() => None,
            (Some(ExitFinding::NotReached), ExitMode::Farthest) => Some(MapNote::WalledIn),
            (Some(ExitFinding::NotReached), ExitMode::Given) => Some(MapNote::ExitNotReached),
            _ if self.has_no_guess || self.report.is_doubtful() => Some(MapNote::DoubtfulGround),
            _ => self.mended,
        }
    }

    /// Whether the exit may still move.
    pub fn is_searching(&self) -> bool {
        self.finding.is_none() && (self.is_exit_automatic() || self.may_mend)
    }

    /// Call every tick. Says whether the check has answered.
    pub fn poll(&mut self) -> bool {
        self.finding.is_none() && !self.check.is_busy() && self.step_check()
    }

    pub fn wait_for_exit(&mut self) {
        while self.is_searching() {
            self.step_check();
        }
    }

    fn step_check(&mut self) -> bool {
        self.finding = self.check.step(ExitQuery(self.request.clone(), self.exit_mode));
        match self.finding {
            Some(ExitFinding::Farthest(cell)) => {
                // One that only fills a lack gives way to the exit that the author draws later.
                match self.cell_of(Marker::Exit) {
                    Some(_) => self.request.markers.exit = Some(cell),
                    None => self.request.markers.spare_exit = Some(cell),
                }
                self.level = load(&self.request, &mut self.report);
            }
            Some(ExitFinding::NotReached) if self.may_mend && !self.is_exit_automatic() => {
                self.reset_exit(ExitMode::Farthest);
                self.mended = Some(MapNote::ExitMoved);
            }
            _ => return self.finding.is_some(),
        }
        true
    }

    fn reset_exit(&mut self, mode: ExitMode) {
        self.request.markers = Markers { start: self.request.markers.start, ..Markers::default() };
        (self.request.exit, self.exit_mode, self.finding) = (None, mode, None);
    }

    fn fill_in(&mut self) {
        let level = self.level.as_ref().ok().filter(|_| self.may_mend);
        if let Some(cell) = level.and_then(|it| better_start(&World::new(it.clone()))) {
            (self.request.markers.start, self.mended) = (Some(cell), Some(MapNote::StartMoved));
            self.level = load(&self.request, &mut self.report);
        }
        if self.cell_of(Marker::Exit).is_none() {
            self.reset_exit(ExitMode::Farthest);
        }
    }

    fn forget_markers(&mut self) {
        (self.request.markers.start, self.may_mend, self.mended) =
            (None, self.report.is_foreign, None);
        self.reset_exit(ExitMode::Given);
        self.level = load(&self.request, &mut self.report);
        self.fill_in();
    }

    /// After a choice of the player's.
    fn reload(&mut self) {
        (self.finding, self.may_mend, self.mended) = (None, false, None);
        if self.is_exit_automatic() {
            self.reset_exit(ExitMode::Farthest);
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
