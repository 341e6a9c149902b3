//! Reads the files that a map refers to, and keeps count of them all against the limits.

use std::io;
use std::path::{Path, PathBuf};

use super::node::{Node, NodeCount};
use super::problem::{MAX_CELLS, MAX_FILES, MAX_TOTAL_BYTES, MapProblem};
use super::{json, xml};
use crate::level::{decode, read_file};

#[derive(Default)]
pub struct MapFiles {
    /// Missing ones too, since they may yet be made.
    pub paths: Vec<PathBuf>,
    pub warnings: Vec<MapProblem>,
    bytes: u64,
    values: NodeCount,
    cells: usize,
}

/// A reference in the file at `from`, written on any system.
pub fn beside(from: &Path, reference: &str) -> PathBuf {
    let path = from.with_file_name("").join(reference.replace('\\', "/"));
    path.canonicalize().unwrap_or(path)
}

impl MapFiles {
    pub fn parse(&mut self, text: &str) -> Result<Node, MapProblem> {
        self.bytes += text.len() as u64;
        let text = text.trim_start();
        if text.starts_with('<') {
            xml::parse(text, &mut self.values)
        } else {
            json::parse(text, &mut self.values)
        }
    }

    /// `None` if there is no such file.
    pub fn read(&mut self, path: &Path) -> Result<Option<Node>, MapProblem> {
        self.paths.push(path.to_owned());
        let value = match path.metadata() {
            _ if self.paths.len() > MAX_FILES => Err(MapProblem::TooManyFiles),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => Err(MapProblem::Unreadable(error.to_string())),
            // A pipe or a device could keep the game waiting for ever.
            Ok(file) if !file.is_file() => Err(MapProblem::NotAFile),
            Ok(file) if self.bytes + file.len() > MAX_TOTAL_BYTES => Err(MapProblem::TooManyFiles),
            Ok(_) => read_file(path)
                .map_err(MapProblem::from)
                .and_then(|bytes| self.parse(&decode(&bytes)?)),
        };
        value.map(Some).map_err(MapProblem::within(path.display()))
    }

    /// The same, with a warning in place of a missing file.
    pub fn read_if_there(&mut self, path: &Path) -> Result<Node, MapProblem> {
        Ok(self.read(path)?.unwrap_or_else(|| {
            self.warnings.push(MapProblem::Missing(
                path.display().to_string().chars().map(crate::level::printable).collect(),
            ));
            Node::Null
        }))
    }

    /// A template's outline is copied for each object that uses it.
    pub fn count_points(&mut self, points: usize) -> Result<(), MapProblem> {
        self.values.add(points)
    }

    /// Call before making room for a layer's cells. Gives their number.
    pub fn count_cells(&mut self, width: f64, height: f64) -> Result<usize, MapProblem> {
        let cells = (width as usize).saturating_mul(height as usize);
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MAX_CELLS { Err(MapProblem::TooManyCells) } else { Ok(cells) }
    }
}
