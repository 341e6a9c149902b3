//! The levels that are compiled into the game, in playing order.

use std::path::Path;

use crate::import::{LevelSource, LoadProblem};
use crate::level::Overrides;

macro_rules! levels {
    ($($name:literal),* $(,)?) => {
        &[$(Shipped {
            name: $name,
            text: include_bytes!(concat!("../../levels/", $name, ".piao")),
            routes: [
                include_bytes!(concat!("../../assets/routes/", $name, ".replay")),
                include_bytes!(concat!("../../assets/routes/", $name, ".checkpoints.replay")),
            ],
        }),*]
    };
}

struct Shipped {
    name: &'static str,
    text: &'static [u8],
    routes: [&'static [u8]; 2],
}

const LEVELS: &[Shipped] = levels![
    "1-1-float",
    "1-2-lamp",
    "1-3-jump",
    "1-4-grate",
    "1-5-shadow",
    "1-6-weight",
    "2-1-lights-out",
    "2-2-rotten-floors",
    "2-3-a-light-to-carry",
    "2-4-pitch-pot",
    "2-5-the-roost",
    "2-6-slow-fuse",
    "3-1-short-wicks",
    "3-2-curfew",
    "3-3-ferry-crossing",
    "3-4-borrowed-light",
    "3-5-the-lamp-boat",
    "3-6-dragon-dance",
    "4-1-sky-river",
    "4-2-into-the-teeth",
    "4-3-the-bell-tower",
    "4-4-chimney-smoke",
    "4-5-round-trip",
    "4-6-lightning",
    "5-1-shadow-play",
    "5-2-lids-and-clappers",
    "5-3-hall-of-second-thoughts",
    "5-4-dumb-waiter",
    "5-5-before-the-echo-dies",
    "5-6-the-moon",
];

const CHAPTER_LENGTH: usize = 6;
pub const CHAPTERS: usize = LEVELS.len() / CHAPTER_LENGTH;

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

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    pub fn opens_a_chapter(self) -> bool {
        self.0.is_multiple_of(CHAPTER_LENGTH)
    }

    /// Saves know the level by it, so it never changes.
    pub fn file_stem(self) -> &'static str {
        LEVELS[self.0].name
    }

    pub fn source(self) -> Result<LevelSource, LoadProblem> {
        LevelSource::from_bytes(
            Path::new(self.file_stem()),
            LEVELS[self.0].text,
            Overrides::default(),
        )
    }

    /// Replays that win: the intended way, and then one that takes every checkpoint.
    pub fn routes(self) -> [&'static [u8]; 2] {
        LEVELS[self.0].routes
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
            assert_eq!(source.draft.to_string().as_bytes(), LEVELS[stop.0].text);
        }
    }

    #[test]
    fn every_file_in_the_levels_folder_is_played() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
        let mut files: Vec<_> = folder.map(|entry| entry.unwrap().file_name()).collect();
        files.sort();
        let listed: Vec<String> =
            Stop::all().map(|stop| format!("{}.piao", stop.file_stem())).collect();
        assert_eq!(files, listed.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
