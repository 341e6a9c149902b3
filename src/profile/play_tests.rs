//! The wins of the editor's play-tests, kept so that an exported pack can carry its author's runs.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::{fs, io};

use itertools::Itertools;

use super::{Home, LevelHash, write_safely};
use crate::replay::Replay;

/// Each version of a level has its own, so the oldest must go.
const MOST_KEPT: usize = 1000;

impl Home {
    /// The file of the quickest win of this version of a level, if there has been one.
    pub fn play_test(&self, level: &LevelHash) -> PathBuf {
        self.play_tests().join(format!("{level}.replay"))
    }

    pub fn keep_play_test(&self, win: &Replay) -> io::Result<()> {
        let path = self.play_test(&LevelHash::of(win.source()));
        if Replay::open(&path).is_ok_and(|kept| kept.duration() <= win.duration()) {
            return Ok(());
        }
        fs::create_dir_all(self.play_tests())?;
        write_safely(&path, |out| out.write_all(&win.to_bytes()?))?;
        let age = |file: &fs::DirEntry| Reverse(file.metadata().and_then(|it| it.modified()).ok());
        let newest_first = fs::read_dir(self.play_tests())?.flatten().sorted_by_cached_key(age);
        newest_first.skip(MOST_KEPT).try_for_each(|file| fs::remove_file(file.path()))
    }

    fn play_tests(&self) -> PathBuf {
        self.folder().join("play-tests")
    }
}
