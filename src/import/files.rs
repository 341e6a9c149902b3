//! Reads the files that a map refers to, and counts their total size against the limits.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::problem::{
    MAX_CELLS, MAX_FILES, MAX_TOTAL_BYTES, MapProblem, MapResult, printable_text,
};
use super::{FileBundle, Node, NodeCount, json, xml};
use crate::level::{decode, read_file};

#[derive(Default)]
pub struct MapFiles {
    /// For a map in a pack, which may refer to nothing on the disk.
    bundle: Option<Arc<FileBundle>>,
    /// Missing ones too, since they may yet be made.
    pub paths: Vec<PathBuf>,
    pub warnings: Vec<MapProblem>,
    bytes: u64,
    values: NodeCount,
    cells: usize,
}

impl MapFiles {
    pub fn within(bundle: Arc<FileBundle>) -> Self {
        Self { bundle: Some(bundle), ..Self::default() }
    }

    /// The path of a reference in the file at `from`. It may have been written on Windows.
    pub fn resolve(&self, from: &Path, reference: &str) -> PathBuf {
        let path = from.with_file_name("").join(reference.replace('\\', "/"));
        match self.bundle {
            Some(_) => FileBundle::plain_path(&path.to_string_lossy()).map_or(path, PathBuf::from),
            None => path.canonicalize().unwrap_or(path),
        }
    }

    /// Whether it is outside the pack that the map is in.
    pub fn is_out_of_reach(&self, path: &Path) -> bool {
        self.bundle.is_some() && FileBundle::plain_path(&path.to_string_lossy()).is_none()
    }

    pub fn parse(&mut self, text: &str) -> MapResult<Node> {
        self.bytes += text.len() as u64;
        let text = text.trim_start();
        let parse = if text.starts_with('<') { xml::parse } else { json::parse };
        parse(text, &mut self.values)
    }

    /// `None` if there is no such file.
    pub fn read(&mut self, path: &Path) -> MapResult<Option<Node>> {
        self.paths.push(path.to_owned());
        let bytes = self.bytes_of(path);
        let value = bytes.and_then(|it| it.map(|it| self.parse(&decode(&it)?)).transpose());
        value.map_err(|problem| problem.within(path.display()))
    }

    fn bytes_of(&self, path: &Path) -> MapResult<Option<Vec<u8>>> {
        let is_too_much = |length| self.bytes + length > MAX_TOTAL_BYTES;
        if self.paths.len() > MAX_FILES {
            return Err(MapProblem::TooManyFiles);
        }
        if let Some(bundle) = &self.bundle {
            return match bundle.get(&path.to_string_lossy()) {
                None if self.is_out_of_reach(path) => Err(MapProblem::OutsideThePack),
                Some(file) if is_too_much(file.len() as u64) => Err(MapProblem::TooManyFiles),
                file => Ok(file.map(|file| file.to_vec())),
            };
        }
        match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(MapProblem::Unreadable(error.to_string())),
            // A pipe or a device could keep the game waiting for ever.
            Ok(file) if !file.is_file() => Err(MapProblem::NotAFile),
            Ok(file) if is_too_much(file.len()) => Err(MapProblem::TooManyFiles),
            Ok(_) => Ok(Some(read_file(path)?)),
        }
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
