//! The levels that are compiled into the game, in playing order.

use std::path::Path;

use super::{Overrides, Problem, Source};

macro_rules! levels {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../levels/", $name, ".piao")))),*]
    };
}

const LEVELS: &[(&str, &[u8])] = levels!["1-float", "2-lamp", "3-jump", "4-grate", "5-shadow",];

pub const CHAPTERS: [&str; 5] =
    ["The Courtyard", "The Cellar", "Lantern Street", "The Roofs", "The Pagoda"];
const CHAPTER_LENGTH: usize = 6;

/// One level's place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop(usize);

impl Stop {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LEVELS.len()).map(Self)
    }

    /// Counted from 0.
    pub fn chapter(self) -> usize {
        self.0 / CHAPTER_LENGTH
    }

    /// As players call it: `2-5`.
    pub fn label(self) -> String {
        format!("{}-{}", self.chapter() + 1, self.0 % CHAPTER_LENGTH + 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub fn source(self) -> Result<Source, Problem> {
        let (name, bytes) = LEVELS[self.0];
        Source::from_bytes(Path::new(name), bytes, Overrides::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_is_free_of_warnings_and_is_written_back_unchanged() {
        for stop in Stop::all() {
            let source = stop.source().unwrap();
            assert_eq!(source.check().unwrap().warnings, [], "{}", source.file_stem);
            assert_eq!(source.draft.to_string().as_bytes(), LEVELS[stop.0].1);
        }
    }

    #[test]
    fn every_file_in_the_levels_folder_is_played() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
        let mut files: Vec<_> = folder.map(|entry| entry.unwrap().file_name()).collect();
        files.sort();
        let listed: Vec<String> = LEVELS.iter().map(|(name, _)| format!("{name}.piao")).collect();
        assert_eq!(files, listed.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
