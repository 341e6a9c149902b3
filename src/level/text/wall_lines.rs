//! Reads and writes the `back-wall:` lines, which say what the grid cannot.

use std::fmt;

use super::lines::Span;
use super::words::Tokens;
use crate::level::back_walls::WallPatch;
use crate::level::grid::Region;
use crate::level::problem::Problem;

pub const WALL_KEY: &str = "back-wall";

/// `CELL`, then `to CELL` for more than one, then `off` for no wall.
pub fn read_wall_patch(value: Span<'_>) -> Result<WallPatch, Problem> {
    let mut tokens = Tokens::new(value);
    let first = tokens.cell()?;
    let last = if tokens.accept("to") { tokens.cell()? } else { first };
    let has_wall = tokens.is_finished() || tokens.choice(&[("off", false)])?;
    tokens.finish()?;
    Ok(WallPatch { region: Region::between(first, last), has_wall })
}

/// Its whole line.
impl fmt::Display for WallPatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Region { first, last } = self.region;
        write!(f, "{WALL_KEY}: {first}")?;
        if last != first {
            write!(f, " to {last}")?;
        }
        f.write_str(if self.has_wall { "" } else { " off" })
    }
}
