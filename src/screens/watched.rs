//! The files that a level came from, and whether any has been saved again since.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::import::{LevelSource, LoadRequest};

/// `None` for a file that is not there.
type FileStamp = Option<(SystemTime, u64)>;

#[derive(Clone, Debug)]
pub struct LevelWatcher {
    pub request: LoadRequest,
    files: Vec<(PathBuf, FileStamp)>,
}

fn stamp(path: &Path) -> FileStamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl LevelWatcher {
    /// Call before reading, so that a save during the reading is noticed. A pipe cannot be watched.
    pub fn new(request: &LoadRequest) -> Option<Self> {
        let files = vec![(request.path.clone(), stamp(&request.path))];
        request.path.is_file().then(|| Self { request: request.clone(), files })
    }

    pub fn with_the_parts_of(mut self, source: &LevelSource) -> Self {
        let parts = source.report.iter().flat_map(|report| &report.files);
        self.files.extend(parts.map(|path| (path.clone(), stamp(path))));
        self
    }

    /// Each change is told once.
    pub fn take_change(&mut self) -> bool {
        let changes =
            self.files.iter_mut().map(|(path, seen)| std::mem::replace(seen, stamp(path)) != *seen);
        changes.filter(|&has_changed| has_changed).count() > 0
    }
}
