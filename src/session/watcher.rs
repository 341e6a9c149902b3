//! Notices when the files that a level came from are saved again.

use std::path::PathBuf;

use super::files::FileStamp;
use crate::import::{LevelSource, LoadRequest};

#[derive(Clone, Debug)]
pub struct LevelWatcher {
    pub request: LoadRequest,
    files: Vec<(PathBuf, Option<FileStamp>)>,
}

impl LevelWatcher {
    /// Call before reading, so that a save during the reading is noticed. A pipe cannot be watched.
    pub fn new(request: &LoadRequest) -> Option<Self> {
        let files = vec![(request.path.clone(), Some(FileStamp::of(&request.path)?))];
        Some(Self { request: request.clone(), files })
    }

    /// Also watches the files that a map refers to.
    pub fn with_dependencies(mut self, source: &LevelSource) -> Self {
        let paths = source.report.iter().flat_map(|report| &report.files);
        self.files.extend(paths.map(|path| (path.clone(), FileStamp::of(path))));
        self
    }

    /// What to load, if any file has changed since the last call.
    pub fn poll(&mut self) -> Option<&LoadRequest> {
        let mut has_changed = false;
        for (path, stamp) in &mut self.files {
            has_changed |= std::mem::replace(stamp, FileStamp::of(path)) != *stamp;
        }
        has_changed.then_some(&self.request)
    }
}
