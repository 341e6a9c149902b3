//! The settings of a map that was made for Piao. They go through the text format's parsers, so
//! that they mean the same and get the same errors.

use itertools::Itertools;

use super::{MapProblem, MapResult, Metadata, Node};
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::setting::LINK;
use crate::level::text::{INFO_KEYS, format_properties, parse_info, parse_properties};
use crate::level::{Brush, Cause, Kind, LevelInfo, Properties, Setting, Value, ValueType};

/// The settings that the first release had. A map of that time may use the names of the others
/// for properties of its own.
const ORIGINAL_SETTINGS: [&str; 9] =
    ["radius", "off", "open", "link", "hold", "path", "period", "phase", "text"];

pub fn info(map: &Metadata) -> Result<LevelInfo, Cause> {
    let line = |(key, _)| match map.get(key) {
        // LDtk gives a list.
        Node::List(words) if key == "abilities" => {
            Some(format!("{key}: {}", words.iter().map(Node::to_text).join(", ")))
        }
        value => is_set(map, key).then(|| format!("{key}: {}", value.to_text())),
    };
    let lines = INFO_KEYS.into_iter().filter_map(line).collect_vec();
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
    let settings = Kind::all_settings().iter().filter(|&&it| is_read(it, kind, metadata));
    let mut words = settings.filter_map(|&setting| format_setting(setting, metadata));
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

/// Other kinds' settings are read too, so that one that does not apply gets an error. But an
/// original kind has a later setting only if it is that kind's own flag, and is `true`.
fn is_read(setting: Setting, kind: Kind, metadata: &Metadata) -> bool {
    !kind.is_original()
        || ORIGINAL_SETTINGS.contains(&setting.name)
        || kind.setting(setting).is_some() && metadata.get(setting.name).to_text() == "true"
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
        // LDtk allows no hyphen in an enum's value.
        ValueType::Choice(_) => {
            let word = value.replace(['_', ' '], "-");
            return is_set(metadata, name).then(|| format!("{name} {word}"));
        }
        ValueType::Number { .. } | ValueType::Period | ValueType::Link(..) => {
            is_set(metadata, name)
        }
    };
    is_given.then(|| format!("{name} {value}"))
}
