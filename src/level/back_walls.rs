//! Which cells have a wall drawn behind them.
//!
//! The grid says so only of an empty cell. Any other takes after its neighbours, unless it has been
//! given a wall or denied one.

use rustc_hash::FxHashMap;

use super::editable::{BackWall, EditableLevel};
use super::grid::{Cell, Direction, Grid, Region};
use super::legend::Kind;
use super::limits::MAX_WALL_PATCHES;
use super::problem::Cause;

/// In cells. Bricks any thicker are taken for solid ground, with nothing behind it.
const THICKEST_BLOCK: i32 = 8;

/// Cells that all have a back wall, or all lack one, whatever their neighbours have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallPatch {
    pub region: Region,
    pub has_wall: bool,
}

impl EditableLevel {
    /// The walls that can be seen, so none behind a brick.
    pub(super) fn visible_walls(&self) -> Grid<bool> {
        let mut walls = inferred(&self.grid);
        for (cell, said) in self.said_walls().filter(|it| !self.is_brick(it.0)) {
            walls.set(cell, said);
        }
        walls
    }

    /// From now on, what can be seen of a cell's wall stays as it is when its neighbours change.
    pub fn pin_walls(&mut self) {
        for (cell, &has_wall) in self.visible_walls().iter() {
            if !self.is_brick(cell) {
                self.walls.set(cell, has_wall.into());
            }
        }
    }

    /// Once the walls are pinned. A brick that was never said to have one may be guessed to.
    pub fn has_wall(&self, cell: Cell) -> bool {
        match self.walls.get(cell) {
            Some(BackWall::Inferred) if self.is_brick(cell) => {
                self.is_brick_in_a_room(cell, |near| self.has_wall(near))
            }
            wall => wall == Some(&BackWall::Present),
        }
    }

    /// Whether a part of a row has wall right beside it, and no sky.
    pub fn is_within_a_room(&self, row: Region) -> bool {
        self.is_beside_wall(row, |cell| self.has_wall(cell))
    }

    /// Whether its text would have room for its back walls. A few wide lines of an author's own can
    /// say more than that, so this is no part of the level's check.
    pub fn check_walls(&self) -> Result<(), Cause> {
        let are_few = self.said_walls().nth(MAX_WALL_PATCHES).is_none();
        let fits = are_few || self.wall_patches().len() <= MAX_WALL_PATCHES;
        fits.then_some(()).ok_or(Cause::TooManyWallPatches)
    }

    /// A later patch wins.
    pub(super) fn apply_wall_patches(&mut self, patches: impl Iterator<Item = WallPatch>) {
        for WallPatch { region, has_wall } in patches {
            for cell in region.intersection(self.bounds()).into_iter().flat_map(Region::cells) {
                self.walls.set(cell, has_wall.into());
            }
        }
    }

    /// All that the grid alone would get wrong, in reading order.
    pub(super) fn wall_patches(&self) -> Vec<WallPatch> {
        if self.said_walls().next().is_none() {
            return Vec::new();
        }
        let inferred = inferred(&self.grid);
        let is_walled = |cell| self.said_wall(cell).unwrap_or(inferred.get(cell) == Some(&true));
        let guess = |cell| match self.is_brick(cell) {
            true => self.is_brick_in_a_room(cell, is_walled),
            false => inferred.get(cell) == Some(&true),
        };
        let mut runs: Vec<WallPatch> = Vec::new();
        for (cell, has_wall) in self.said_walls().filter(|&(cell, said)| said != guess(cell)) {
            match runs.last_mut() {
                Some(run) if run.has_wall == has_wall && run.region.last.offset(1, 0) == cell => {
                    run.region.last = cell
                }
                _ => runs.push(WallPatch { region: Region::of(cell), has_wall }),
            }
        }
        stacked(runs)
    }

    fn said_walls(&self) -> impl Iterator<Item = (Cell, bool)> {
        let cells = self.grid.iter().zip(self.walls.iter());
        cells.filter_map(|((cell, &kind), (_, &wall))| Some((cell, said(kind, wall)?)))
    }

    fn said_wall(&self, cell: Cell) -> Option<bool> {
        said(*self.grid.get(cell)?, *self.walls.get(cell)?)
    }

    /// It is if there is wall on two opposite sides of its block, or right beside it with no sky.
    /// `is_walled` is asked only of cells that are not bricks.
    fn is_brick_in_a_room(&self, cell: Cell, is_walled: impl Fn(Cell) -> bool) -> bool {
        let has_wall_toward = |side: Direction| {
            let (columns, rows) = side.step();
            let mut cells = (1..=THICKEST_BLOCK).map(|n| cell.offset(columns * n, rows * n));
            cells.find(|&near| !self.is_brick(near)).is_some_and(&is_walled)
        };
        let is_between =
            |side: Direction| has_wall_toward(side) && has_wall_toward(side.opposite());
        self.is_beside_wall(Region::of(cell), &is_walled)
            || is_between(Direction::Up)
            || is_between(Direction::Left)
    }

    fn is_beside_wall(&self, row: Region, is_walled: impl Fn(Cell) -> bool) -> bool {
        let sides = [row.first.offset(-1, 0), row.last.offset(1, 0)];
        let is_open = |cell: &Cell| self.grid.contains(*cell) && !self.is_brick(*cell);
        let mut open = sides.into_iter().filter(is_open).peekable();
        open.peek().is_some() && open.all(is_walled)
    }

    fn is_brick(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(&Kind::Brick)
    }
}

/// `None` for an empty cell too, whose kind says it.
fn said(kind: Kind, wall: BackWall) -> Option<bool> {
    (wall != BackWall::Inferred && !kind.is_air()).then_some(wall == BackWall::Present)
}

/// A cell that is neither empty nor a brick takes after the nearest empty cells in its row, short
/// of a brick; the sky wins a tie, and with none it takes after the cell above.
fn inferred(grid: &Grid<Kind>) -> Grid<bool> {
    let mut walled = grid.map(|&kind| kind == Kind::Indoors);
    let is_unsaid = |cell: Cell| {
        !matches!(grid.get(cell), None | Some(Kind::Empty | Kind::Indoors | Kind::Brick))
    };
    let starts_a_run = |cell: &Cell| is_unsaid(*cell) && !is_unsaid(cell.offset(-1, 0));
    for first in grid.iter().map(|(cell, _)| cell).filter(starts_a_run) {
        let length = (0..).take_while(|&x| is_unsaid(first.offset(x, 0))).count() as i32;
        let ends_in =
            |kind| [-1, length].iter().any(|&x| grid.get(first.offset(x, 0)) == Some(&kind));
        for cell in first.through(first.offset(length - 1, 0)) {
            let above = walled.get(cell.next(Direction::Up)) == Some(&true);
            walled.set(cell, !ends_in(Kind::Empty) && (above || ends_in(Kind::Indoors)));
        }
    }
    walled
}

/// Joins each run along a row to one just like it in the row above.
fn stacked(runs: Vec<WallPatch>) -> Vec<WallPatch> {
    let mut patches: Vec<WallPatch> = Vec::new();
    // The index of the patch that each of these runs would carry on.
    let mut below = FxHashMap::default();
    for run in runs {
        let index = below.remove(&run).unwrap_or_else(|| {
            patches.push(run);
            patches.len() - 1
        });
        patches[index].region.last = run.region.last;
        below.insert(WallPatch { region: run.region.shifted(Cell::new(0, 1)), ..run }, index);
    }
    patches
}
