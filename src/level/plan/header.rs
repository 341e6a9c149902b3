//! Brings the author's header up to date, changing as few lines as it can and losing no comment.

use std::mem;

use rustc_hash::FxHashMap;

use super::symbols::Spelling;
use super::{LevelInfo, Stamp};
use crate::level::draft::Line;
use crate::level::header::{Key, read_key};
use crate::level::legend::Kind;
use crate::level::model::{Lighting, Place, Waypoint, WaypointKind};
use crate::level::spelling::without_comment;

const ABOUT: [(Key, &str); 6] = [
    (Key::Name, "name"),
    (Key::Author, "author"),
    (Key::Location, "place"),
    (Key::Light, "light"),
    (Key::Par, "par"),
    (Key::Waypoints, "waypoints"),
];

/// What becomes of one of the author's lines.
enum Fate {
    Kept,
    Rewritten(String),
    /// It speaks of a cell that has moved.
    Rekeyed(String),
}

pub struct Rewrite<'a> {
    pub before: &'a LevelInfo,
    pub info: &'a LevelInfo,
    pub spelling: &'a Spelling,
    /// Whether a line that gives settings, and that the spelling does not list, should stay.
    pub stays: &'a dyn Fn(Key) -> bool,
}

impl Rewrite<'_> {
    /// Gives the lines, and the comments of any dropped from their end.
    pub fn apply(&self, old: &[Line]) -> (Vec<Line>, String) {
        let (mut fates, order) = self.fates();
        let (mut lines, mut orphans, mut after_about) = (Vec::new(), String::new(), 0);
        for line in old {
            let key = line.entry().and_then(|entry| read_key(entry.key).ok().flatten());
            let fate = key.map_or(Some(Fate::Kept), |key| {
                fates.remove(&key).or((self.stays)(key).then_some(Fate::Kept))
            });
            orphans += &line.remarks;
            let comment = comment_of(line, key);
            let text = match fate {
                Some(Fate::Kept) => line.text.clone(),
                Some(Fate::Rewritten(text)) => text + comment,
                Some(Fate::Rekeyed(key)) => {
                    format!("{key}: {}", line.entry().map_or("", |entry| entry.value.text()))
                }
                None => {
                    orphans.extend(
                        [comment.trim_start(), "\n"].into_iter().filter(|_| !comment.is_empty()),
                    );
                    continue;
                }
            };
            lines.push(Line { remarks: mem::take(&mut orphans), number: 0, text });
            if ABOUT.iter().any(|info| Some(info.0) == key) {
                after_about = lines.len();
            }
        }
        for key in order {
            let Some(Fate::Rewritten(text)) = fates.remove(&key) else { continue };
            let is_about = ABOUT.iter().any(|info| info.0 == key);
            let place = match key {
                Key::Name => 0,
                _ if is_about => after_about,
                _ => lines.len(),
            };
            // What was said above the first line is about the whole level, and stays on top.
            let remarks =
                lines.first_mut().filter(|_| place == 0).map(|first| mem::take(&mut first.remarks));
            lines.insert(place, Line { text, remarks: remarks.unwrap_or_default(), number: 0 });
            after_about += usize::from(is_about);
        }
        (lines, orphans)
    }

    /// With the order in which new lines are added.
    fn fates(&self) -> (FxHashMap<Key, Fate>, Vec<Key>) {
        let info = ABOUT.into_iter().filter_map(|(key, name)| match value(self.info, key) {
            same if same == value(self.before, key) => Some((key, Fate::Kept)),
            new => Some((key, Fate::Rewritten(format!("{name}: {}", new?)))),
        });
        let marks = self.spelling.marks.iter().map(|(mark, said)| {
            let line = |said| Fate::Rewritten(format!("{}: {}", mark.symbol(), definition(said)));
            (Key::Mark(*mark), said.as_ref().map_or(Fate::Kept, line))
        });
        // A new line's key is one that no line of the author's can have, so that it takes none's place.
        let cells = self.spelling.cells.iter().map(|(cell, line)| match line {
            Ok(there) if there == cell => (Key::At(*there), Fate::Kept),
            Ok(there) => (Key::At(*there), Fate::Rekeyed(cell.to_string())),
            Err(said) => {
                let text = format!("{cell}: {}", said.traits().spelt_for(said.kind));
                (Key::At(cell.offset(i32::MIN, 0)), Fate::Rewritten(text))
            }
        });
        let fates = Vec::from_iter(info.chain(marks).chain(cells));
        let order = fates.iter().map(|(key, _)| *key).collect();
        (fates.into_iter().collect(), order)
    }
}

fn definition(said: &Stamp) -> String {
    let (name, settings) = (said.kind.name(), said.traits().spelt_for(said.kind).to_string());
    match said.kind {
        _ if settings.is_empty() => name.to_owned(),
        Kind::Sign => format!("{name} {settings}"),
        _ => format!("{name}, {settings}"),
    }
}

fn value(info: &LevelInfo, key: Key) -> Option<String> {
    let waypoint = |Waypoint { kind, cell }: &Waypoint| match kind {
        WaypointKind::Visit => cell.to_string(),
        WaypointKind::Carry => format!("carry {cell}"),
        WaypointKind::Leave => format!("leave {cell}"),
    };
    match key {
        Key::Name => info.name.clone(),
        Key::Author => info.author.clone(),
        Key::Light => Some(if info.lighting == Lighting::Day { "day" } else { "night" }.to_owned()),
        Key::Location => {
            Place::NAMES.iter().find(|name| name.1 == info.place).map(|name| name.0.to_owned())
        }
        Key::Par => info.par.map(|par| par.0.to_string()),
        _ => Some(Vec::from_iter(info.waypoints.iter().map(waypoint)).join(" "))
            .filter(|text| !text.is_empty()),
    }
}

/// With the blanks before it. A name has none, and in a sign's text `//` is only text.
fn comment_of(line: &Line, key: Option<Key>) -> &str {
    if matches!(key, Some(Key::Name | Key::Author)) {
        return "";
    }
    let first_comment = without_comment(&line.text).len();
    let quoted = line.text[..first_comment].contains(['"', '＂', '“']);
    let closing = line.text.rmatch_indices(['"', '＂', '”']).map(|(at, quote)| at + quote.len());
    let ends = closing.filter(|&end| {
        quoted && (end <= first_comment || without_comment(&line.text[end..]).is_empty())
    });
    let rest = &line.text[ends.max().unwrap_or(0)..];
    Some(&rest[without_comment(rest).len()..])
        .filter(|comment| !comment.trim().is_empty())
        .unwrap_or("")
}
