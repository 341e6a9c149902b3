//! Reads the files that a map refers to, and counts their total size against the limits.

use std::io;
use std::path::{Path, PathBuf};

use super::problem::{
    MAX_CELLS, MAX_FILES, MAX_TOTAL_BYTES, MapProblem, MapResult, printable_text,
};
use super::{Node, NodeCount, json, xml};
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

/// The path of a reference in the file at `from`. It may have been written on Windows.
pub fn resolve(from: &Path, reference: &str) -> PathBuf {
    let path = from.with_file_name("").join(reference.replace('\\', "/"));
    path.canonicalize().unwrap_or(path)
}

impl MapFiles {
    pub fn parse(&mut self, text: &str) -> MapResult<Node> {
        self.bytes += text.len() as u64;
        let text = text.trim_start();
        let parse = if text.starts_with('<') { xml::parse } else { json::parse };
        parse(text, &mut self.values)
    }

    /// `None` if there is no such file.
    pub fn read(&mut self, path: &Path) -> MapResult<Option<Node>> {
        self.paths.push(path.to_owned());
        let value = match path.metadata() {
            _ if self.paths.len() > MAX_FILES => Err(MapProblem::TooManyFiles),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => Err(MapProblem::Unreadable(error.to_string())),
            // A pipe or a device could keep the game waiting for ever.
            Ok(file) if !file.is_file() => Err(MapProblem::NotAFile),
            Ok(file) if self.bytes + file.len() > MAX_TOTAL_BYTES => Err(MapProblem::TooManyFiles),
            Ok(_) => read_file(path).map_err(Into::into).and_then(|it| self.parse(&decode(&it)?)),
        };
        value.map(Some).map_err(|problem| problem.within(path.display()))
    }

    /// A missing file gives a warning and an empty node.
    pub fn read_or_warn(&mut self, path: &Path) -> MapResult<Node> {
        Ok(self.read(path)?.unwrap_or_else(|| {
            self.warnings.push(MapProblem::Missing(printable_text(path.display())));
            Node::Null
        }))
    }

    /// For values that are copied, such as a template's points.
    pub fn count_values(&mut self, count: usize) -> MapResult {
        self.values.add(count)
    }

    /// Call before allocating a layer's cells. Returns their number.
    pub fn count_cells(&mut self, width: f64, height: f64) -> MapResult<usize> {
        let cells = (width as usize).saturating_mul(height as usize);
        self.cells = self.cells.saturating_add(cells);
        if self.cells > MAX_CELLS { Err(MapProblem::TooManyCells) } else { Ok(cells) }
    }
}
