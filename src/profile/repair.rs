//! Makes the most of a saved file that has wrong values in it, so that each costs only itself.

use std::cell::LazyCell;
use std::fmt;

use itertools::Itertools;
use serde_json::Value;

use super::SaveFormat;
use super::lenient::{self, JsonPath, PathStep};
use crate::level::{Quote, printable_start};

/// Each costs another reading of the whole file. A file with more counts as damaged.
const MOST_REPLACED: usize = 200;

/// The key that marks an entry as one run.
const EDITION: &str = "edition";

pub struct Repaired<T> {
    pub value: T,
    /// Those that were replaced come first.
    pub bad_values: Vec<BadValue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    /// From the top of the file, such as `levels.1-1-float.won`.
    key: String,
    found: Quote,
    remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Remedy {
    Understood,
    /// By the backup's value, or else the default.
    Replaced,
}

impl<T> Repaired<T> {
    /// Whether all that the file said is in the value.
    pub fn is_whole(&self) -> bool {
        self.bad_values.iter().all(|value| value.remedy == Remedy::Understood)
    }
}

impl BadValue {
    fn at(path: &[PathStep], json: &Value, remedy: Remedy) -> Self {
        let mut keys = path.iter().filter_map(|step| match step {
            PathStep::Key(key) => Some(key),
            PathStep::Index(_) => None,
        });
        let found = Quote::new(&find(json, path).map(Value::to_string).unwrap_or_default());
        Self { key: printable_start(&keys.join(".")), found, remedy }
    }
}

impl fmt::Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.key, self.found)
    }
}

/// Takes the `version` out of a file. With none that can be read, it is the first version,
/// provided that it has an entry that such a file would.
pub fn split_version<T: SaveFormat>(json: Value) -> Result<(u32, Value), String> {
    let Value::Object(mut entries) = json else { return Err("it is not a JSON object".into()) };
    let version = entries.remove("version").and_then(|it| lenient::from_value::<f64>(&it).ok());
    let is_familiar = || {
        let usual = serde_json::to_value(T::default()).unwrap_or_default();
        entries.keys().any(|key| usual.get(key).is_some())
    };
    match version {
        Some((version, _)) => Ok((version.ceil() as u32, entries.into())),
        None if is_familiar() => Ok((1, entries.into())),
        None => Err(format!("it has no `version`, and no {}", T::STEM)),
    }
}

pub fn repair<T: SaveFormat>(
    mut json: Value,
    backup: impl FnOnce() -> Option<Value>,
) -> Result<Repaired<T>, String> {
    let (backup, mut bad_values) = (LazyCell::new(backup), Vec::new());
    let mut replaced: Vec<JsonPath> = Vec::new();
    while replaced.len() <= MOST_REPLACED {
        let mut path = match lenient::from_value(&json) {
            Err(path) => path,
            Ok((value, understood)) => {
                let describe = |path: &JsonPath| BadValue::at(path, &json, Remedy::Understood);
                bad_values.extend(understood.iter().map(describe));
                return Ok(Repaired { value, bad_values });
            }
        };
        let bad_value = BadValue::at(&path, &json, Remedy::Replaced);
        // A list loses the whole of an item, such as both numbers of a cell.
        let index = path.iter().position(|step| matches!(step, PathStep::Index(_)));
        path.truncate(index.map_or(path.len(), |index| index + 1));
        // An entry that fails only for the want of what was taken out of it is not named again.
        let is_new = index.is_some() || !replaced.iter().any(|earlier| earlier.starts_with(&path));
        bad_values.extend(is_new.then_some(bad_value));
        let backup = backup.as_ref().filter(|_| !replaced.contains(&path));
        let backup = backup.filter(|backup| is_of_the_same_run(&json, backup, &path));
        replace(&mut json, &path, backup.and_then(|backup| find(backup, &path)));
        replaced.push(path);
    }
    Err(format!("over {MOST_REPLACED} of its values are wrong"))
}

/// A time, its replay and its edition belong together, so one is not taken from another run.
fn is_of_the_same_run(json: &Value, backup: &Value, path: &[PathStep]) -> bool {
    let Some((PathStep::Key(bad), parent)) = path.split_last() else { return true };
    let Some(run) = find(json, parent).and_then(Value::as_object) else { return true };
    let old = |key| find(backup, parent)?.get(key);
    !run.contains_key(EDITION)
        || run.iter().all(|(key, value)| key == bad || old(key) == Some(value))
}

fn find<'a>(json: &'a Value, path: &[PathStep]) -> Option<&'a Value> {
    path.iter().try_fold(json, |value, step| match step {
        PathStep::Key(key) => value.get(key),
        PathStep::Index(index) => value.get(index),
    })
}

/// An entry with no `spare` is removed. So is any item of a list, whose order may have changed.
fn replace(json: &mut Value, path: &[PathStep], spare: Option<&Value>) {
    match (json, path) {
        (Value::Array(items), [PathStep::Index(index), ..]) => drop(items.remove(*index)),
        (Value::Object(entries), [PathStep::Key(key)]) => {
            entries.remove(key);
            entries.extend(spare.map(|spare| (key.clone(), spare.clone())));
        }
        (Value::Object(entries), [PathStep::Key(key), rest @ ..]) => {
            entries.entry(key).and_modify(|child| replace(child, rest, spare));
        }
        _ => {}
    }
}
