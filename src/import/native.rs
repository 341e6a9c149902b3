//! The settings of a map that was made for Piao. They are spelt as header lines and read as such,
//! so that they mean the same and get the same errors.

use super::label::Label;
use super::problem::MapProblem;
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::{Cause, Header, Kind, LevelInfo, Line, Properties, Stamp};

pub fn info(map: &Label) -> Result<LevelInfo, MapProblem> {
    let keys = ["name", "author", "light", "place", "par", "waypoints"];
    let given =
        keys.into_iter().filter(|&key| map.get(key).is_on()).map(|key| (key, map.get(key).spelt()));
    let lines =
        given.filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}: {value}"));
    with_header(lines, LevelInfo::of).map_err(MapProblem::within("the map's properties"))
}

/// A number that is 0 or a text that is empty is not set, but for `hold`, where 0 means something.
pub fn stamp(kind: Kind, label: &Label) -> Result<Stamp, MapProblem> {
    if !kind.is_thing() || label.native().is_none() {
        return Ok(kind.into());
    }
    let is_set = |key: &&str| label.get(key).is_on() && !label.get(key).spelt().is_empty();
    let has_hold = !is_set(&"latch") && !label.get("hold").spelt().is_empty();
    let valued = ["radius", "period", "phase", "link"]
        .into_iter()
        .filter(is_set)
        .chain(has_hold.then_some("hold"));
    let mut words = Vec::from_iter(valued.map(|key| format!("{key} {}", label.get(key).spelt())));
    words.extend(["off", "open", "latch"].into_iter().filter(is_set).map(str::to_owned));
    words.push(label.get("path").spelt());
    if label.get("link").spelt().contains(|c: char| !c.is_alphanumeric() && c != '_' && c != '-') {
        return Err(MapProblem::Other("`link` must be one word".to_owned()));
    }
    let traits = with_header([format!("{}: {}", kind.name(), words.join(", "))], |header| {
        header.traits_of_every(kind)
    })?;
    let text =
        Some(label.get("text").spelt()).filter(|text| kind == Kind::Sign && !text.is_empty());
    if text.as_ref().is_some_and(|text| text.chars().count() > MAX_TEXT) {
        return Err(MapProblem::Other(Cause::TextTooLong.to_string()));
    }
    Ok(Stamp::new(kind, Properties { text, ..traits }))
}

/// Whether what pointing has set is allowed for the kind.
pub fn check(stamp: &Stamp) -> Result<(), MapProblem> {
    with_header(
        [format!("{}: {}", stamp.kind.name(), stamp.traits().spelt_for(stamp.kind))],
        |_| {},
    )
}

fn with_header<T>(
    lines: impl IntoIterator<Item = String>,
    read: impl FnOnce(&Header<'_>) -> T,
) -> Result<T, MapProblem> {
    let lines = Vec::from_iter(lines.into_iter().map(|text| Line { text, ..Line::default() }));
    if lines.iter().any(|line| line.text.len() > MAX_LINE) {
        return Err(MapProblem::Other(Cause::LineTooLong.to_string()));
    }
    let header = Header::read(&lines, &mut Vec::new())
        .map_err(|problem| MapProblem::Other(problem.cause.to_string()))?;
    Ok(read(&header))
}
