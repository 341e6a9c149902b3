//! Finds the levels of a pack that has no manifest. Nothing is imported, since that may be slow.

use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::listing::{extension_of, is_named_as_a_level, is_notice, natural_order};
use super::{FileBundle, LevelPath};
use crate::import::{ShareLine, is_map};
use crate::level::decode;

/// A file with one of these is a level if it looks like one.
const AMBIGUOUS_EXTENSIONS: [&str; 4] = ["", "txt", "json", "xml"];

/// In the order of their names. A broken one is among them, so that its fault is reported.
pub fn levels_in(files: &FileBundle) -> Vec<LevelPath> {
    let is_level = |path: &str, bytes: &[u8]| {
        let is_ambiguous = AMBIGUOUS_EXTENSIONS.contains(&extension_of(path).as_str());
        is_named_as_a_level(path)
            || is_ambiguous
                && !is_notice(path)
                && decode(bytes).is_ok_and(|it| looks_like_a_level(&it))
    };
    let paths = files.iter().filter(|(path, bytes)| is_level(path, bytes)).map(|it| it.0);
    paths.sorted_by_cached_key(|path| natural_order(path)).map(|it| LevelPath(it.into())).collect()
}

/// How many levels an LDtk project has. 0 for any other file.
pub fn levels_in_project(bytes: &[u8]) -> usize {
    #[derive(Deserialize)]
    struct Project {
        levels: Vec<IgnoredAny>,
    }
    serde_json::from_slice(bytes).map_or(0, |project: Project| project.levels.len())
}

/// A map and not a tileset, a shared line, or text with rows that have bricks and the start.
fn looks_like_a_level(text: &str) -> bool {
    if is_map(text) {
        return ["<map", "\"orientation\"", "\"jsonVersion\""].iter().any(|it| text.contains(it));
    }
    let is_prose =
        |line: &&str| line.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_lowercase));
    let has_row_with = |symbol| text.lines().any(|line| line.contains(symbol) && !is_prose(&line));
    has_row_with("##") && has_row_with("P") || ShareLine::find(text).is_some()
}
