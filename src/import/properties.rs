//! The settings of a map that was made for Piao. They go through the text format's parsers, so
//! that they mean the same and get the same errors.

use itertools::Itertools;

use super::{MapProblem, MapResult, Metadata};
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::setting::LINK;
use crate::level::text::{INFO_KEYS, format_properties, parse_info, parse_properties};
use crate::level::{Brush, Cause, Kind, LevelInfo, Properties, Setting, Value, ValueType};

pub fn info(map: &Metadata) -> Result<LevelInfo, Cause> {
    let given = INFO_KEYS.into_iter().filter(|(key, _)| is_set(map, key));
    let lines = given.map(|(key, _)| format!("{key}: {}", map.get(key).to_text())).collect_vec();
    if lines.iter().any(|line| line.len() > MAX_LINE) {
        return Err(Cause::LineTooLong);
    }
    parse_info(lines.into_iter()).map_err(|problem| problem.cause)
}

pub fn brush(kind: Kind, metadata: &Metadata) -> MapResult<Brush> {
    if !kind.is_entity() || metadata.piao_kind().is_none() {
        return Ok(kind.into());
    }
    let link = metadata.get(LINK.name).to_text();
    if link.contains(|c: char| !c.is_alphanumeric() && c != '_' && c != '-') {
        return Err(MapProblem::Other("`link` must be one word".to_owned()));
    }
    // Every kind's settings are read, so that one that does not apply gets an error.
    let mut words =
        Kind::all_settings().iter().filter_map(|&setting| format_setting(setting, metadata));
    let mut properties = parse(kind, words.join(", "))?;
    for &setting in kind.settings().iter().filter(|setting| setting.values == ValueType::Text) {
        let text = metadata.get(setting.name).to_text();
        if text.chars().count() > MAX_TEXT {
            return Err(Cause::TextTooLong.into());
        }
        properties.set(setting, (!text.is_empty()).then_some(Value::Text(text)));
    }
    Ok(Brush { kind, properties })
}

/// Checks that the kind allows the path and link that references have given it.
pub fn check(brush: &Brush) -> MapResult {
    parse(brush.kind, format_properties(brush)).map(drop)
}

fn parse(kind: Kind, text: String) -> MapResult<Properties> {
    parse_properties(kind, text).map_err(|problem| problem.cause.into())
}

/// Editors give every field a value, so 0, false and an empty text mean that it is not set.
fn is_set(metadata: &Metadata, key: &str) -> bool {
    metadata.get(key).is_truthy() && !metadata.get(key).to_text().is_empty()
}

fn format_setting(setting: Setting, metadata: &Metadata) -> Option<String> {
    let (name, value) = (setting.name, metadata.get(setting.name).to_text());
    let is_given = match setting.values {
        ValueType::Text => false,
        ValueType::Path(_) => return Some(value),
        ValueType::Flag | ValueType::OffFlag => {
            return is_set(metadata, name).then(|| name.to_owned());
        }
        ValueType::Number { endless: Some(word), .. } if is_set(metadata, word) => {
            return Some(word.to_owned());
        }
        // Here 0 is a real value, which differs from the default.
        ValueType::Number { least: ..=0, .. } if setting.default != Some(0) => !value.is_empty(),
        ValueType::Number { .. }
        | ValueType::Period
        | ValueType::Choice(_)
        | ValueType::Link(..) => is_set(metadata, name),
    };
    is_given.then(|| format!("{name} {value}"))
}
