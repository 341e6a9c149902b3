//! The settings of a map that was made for Piao. They go through the text format's parsers, so
//! that they mean the same and get the same errors.

use super::label::Label;
use super::problem::MapProblem;
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::setting::LINK;
use crate::level::text::{INFO_KEYS, format_properties, parse_info, parse_properties};
use crate::level::{Brush, Cause, Kind, LevelInfo, Properties, Setting, Value, Values};

pub fn info(map: &Label) -> Result<LevelInfo, MapProblem> {
    let given = INFO_KEYS.into_iter().filter(|(key, _)| is_set(map, key));
    let lines = Vec::from_iter(given.map(|(key, _)| format!("{key}: {}", map.get(key).to_text())));
    let info = match lines.iter().any(|line| line.len() > MAX_LINE) {
        true => Err(Cause::LineTooLong),
        false => parse_info(lines.into_iter()).map_err(|problem| problem.cause),
    };
    info.map_err(MapProblem::from).map_err(MapProblem::within("the map's properties"))
}

pub fn brush(kind: Kind, label: &Label) -> Result<Brush, MapProblem> {
    if !kind.is_entity() || label.native().is_none() {
        return Ok(kind.into());
    }
    if label
        .get(LINK.name)
        .to_text()
        .contains(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
    {
        return Err(MapProblem::Other("`link` must be one word".to_owned()));
    }
    // Those of every kind, so that one which does not apply is refused by name.
    let words = Kind::all_settings().iter().filter_map(|&setting| as_words(setting, label));
    let mut properties = parse(kind, Vec::from_iter(words).join(", "))?;
    for &setting in kind.settings().iter().filter(|setting| setting.values == Values::Text) {
        let text = label.get(setting.name).to_text();
        if text.chars().count() > MAX_TEXT {
            return Err(Cause::TextTooLong.into());
        }
        properties.set(setting, (!text.is_empty()).then_some(Value::Text(text)));
    }
    Ok(Brush { kind, properties })
}

/// Whether what references have set is allowed for the kind.
pub fn check(brush: &Brush) -> Result<(), MapProblem> {
    parse(brush.kind, format_properties(brush)).map(drop)
}

fn parse(kind: Kind, text: String) -> Result<Properties, MapProblem> {
    parse_properties(kind, text).map_err(|problem| problem.cause.into())
}

/// Editors give every field a value, so 0, false and an empty text mean that it is not set.
fn is_set(label: &Label, key: &str) -> bool {
    label.get(key).is_on() && !label.get(key).to_text().is_empty()
}

fn as_words(setting: Setting, label: &Label) -> Option<String> {
    let (name, value) = (setting.name, label.get(setting.name).to_text());
    let is_given = match setting.values {
        Values::Text => false,
        Values::Path(_) => return Some(value),
        Values::Flag | Values::OffFlag => return is_set(label, name).then(|| name.to_owned()),
        Values::Number { endless: Some(word), .. } if is_set(label, word) => {
            return Some(word.to_owned());
        }
        // Here 0 means something that the default does not.
        Values::Number { least: ..=0, .. } if setting.default != Some(0) => !value.is_empty(),
        Values::Number { .. } | Values::Period | Values::Link(..) => is_set(label, name),
    };
    is_given.then(|| format!("{name} {value}"))
}
