//! Brings the author's header up to date, changing as few lines as it can and losing no comment.

use std::mem;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::header::Header;
use super::keys::{HasKind, HeaderKey, INFO_KEYS, InfoKey};
use super::lines::Line;
use super::spelling::without_comment;
use super::symbols::LineEdit;
use crate::level::info::{LevelInfo, Waypoint};

pub fn info_edits(
    old: &LevelInfo,
    new: &LevelInfo,
) -> impl Iterator<Item = (Option<HeaderKey>, LineEdit)> {
    INFO_KEYS.into_iter().filter_map(|(name, key)| {
        let edit = match info_value(new, key) {
            same if same == info_value(old, key) => LineEdit::Keep,
            value => LineEdit::Write(format!("{name}: {}", value?)),
        };
        Some((Some(HeaderKey::Info(key)), edit))
    })
}

/// A line with a known key and no edit is dropped, and its comments go to the next. Gives the
/// lines with their keys, and the comments of any that were dropped from their end.
pub fn apply_edits<'a>(
    old: impl Iterator<Item = (&'a Line, Option<HeaderKey>)>,
    edits: Vec<(Option<HeaderKey>, LineEdit)>,
    has: HasKind<'_>,
) -> (Vec<(Option<HeaderKey>, Line)>, String) {
    let indices: FxHashMap<_, _> =
        edits.iter().enumerate().map(|(index, edit)| (edit.0, index)).collect();
    let mut edits = Vec::from_iter(edits.into_iter().map(Some));
    let (mut lines, mut orphans, mut after_info) = (Vec::new(), String::new(), 0);
    for (line, key) in old {
        orphans += &line.remarks;
        let edit = match key {
            Some(_) => indices.get(&key).and_then(|&index| edits[index].take()).map(|edit| edit.1),
            None if Header::ignores(line, has) => Some(LineEdit::Keep),
            // Such as `sun: bright`, now that the level has a sun.
            None => {
                orphans += &format!("// {}\n", line.text);
                continue;
            }
        };
        let comment = comment_of(line, key);
        let text = match edit {
            Some(LineEdit::Keep) => line.text.clone(),
            Some(LineEdit::Write(text)) => text + comment,
            Some(LineEdit::Rekey(key)) => {
                format!("{key}: {}", line.entry().map_or("", |entry| entry.value.text()))
            }
            None => {
                orphans += &on_its_own_line(comment);
                continue;
            }
        };
        lines.push((key, Line { remarks: mem::take(&mut orphans), number: 0, text }));
        if let Some(HeaderKey::Info(_)) = key {
            after_info = lines.len();
        }
    }
    for (key, edit) in edits.into_iter().flatten() {
        let LineEdit::Write(text) = edit else { continue };
        let index = match key {
            Some(HeaderKey::Info(key)) => {
                after_info += 1;
                if key == InfoKey::Name { 0 } else { after_info - 1 }
            }
            _ => lines.len(),
        };
        // A comment above the first line is about the whole level, and stays on top.
        let remarks =
            lines.first_mut().filter(|_| index == 0).map(|first| mem::take(&mut first.1.remarks));
        lines.insert(index, (key, Line { text, remarks: remarks.unwrap_or_default(), number: 0 }));
    }
    (lines, orphans)
}

/// For a comment whose line has gone.
pub fn on_its_own_line(comment: &str) -> String {
    if comment.is_empty() { String::new() } else { format!("{}\n", comment.trim_start()) }
}

fn info_value(info: &LevelInfo, key: InfoKey) -> Option<String> {
    match key {
        InfoKey::Name => info.name.clone(),
        InfoKey::Author => info.author.clone(),
        InfoKey::Light => Some(<&str>::from(info.lighting).to_owned()),
        InfoKey::Abilities => {
            Some(info.abilities.iter().map(<&str>::from).join(", ")).filter(|text| !text.is_empty())
        }
        InfoKey::Place => Some(<&str>::from(info.place).to_owned()),
        InfoKey::Par => info.par.map(|par| par.0.to_string()),
        InfoKey::Waypoints => {
            Some(Vec::from_iter(info.waypoints.iter().map(Waypoint::to_string)).join(" "))
                .filter(|text| !text.is_empty())
        }
    }
}

/// With the blanks before it. A name has none, and in a sign's text `//` is only text.
fn comment_of(line: &Line, key: Option<HeaderKey>) -> &str {
    if matches!(key, Some(HeaderKey::Info(InfoKey::Name | InfoKey::Author))) {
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
