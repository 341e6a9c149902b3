//! Maps from Tiled and LDtk. Each is read into one small model, in which rules find the bricks and
//! the start; that is painted on a [`Plan`](super::Plan), and goes on as a text level.

mod extent;
mod fault;
mod files;
mod json;
mod label;
mod ldtk;
mod map;
mod native;
mod paint;
mod pointers;
mod shapes;
mod sheet;
mod solid;
#[cfg(test)]
mod tests;
mod tiled;
mod value;
mod xml;

use std::path::{Path, PathBuf};

pub use self::fault::MapFault;
use self::files::Files;
pub use self::solid::Candidate;
use super::draft::Draft;
use super::problem::Cause;

/// What the rules would otherwise decide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// One of an LDtk project's.
    pub level: Option<String>,
    /// Each is `LAYER` or `LAYER:VALUE`.
    pub solid: Vec<String>,
}

/// How a map was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The names of the layers that the bricks came from.
    pub solid: Vec<String>,
    pub candidates: Vec<Candidate>,
    /// Of an LDtk project: the level that was read, and all that it has.
    pub level: Option<String>,
    pub levels: Vec<String>,
    pub warnings: Vec<MapFault>,
    /// The other files that it refers to.
    pub files: Vec<PathBuf>,
}

/// By its first characters, none of which can begin a text level.
pub fn is_map(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"]
            .iter()
            .any(|start| text.starts_with(start))
}

pub fn import(path: &Path, text: &str, choices: &Choices) -> Result<(Draft, Reading), Cause> {
    let mut files = Files::default();
    let root = files.parse(text)?;
    let mut map = match root.text("type") {
        _ if root.has("layers") || root.has("orientation") => tiled::read(&root, path, &mut files)?,
        _ if root.has("layerInstances") => return Err(MapFault::OnlyALevel.into()),
        _ if root.has("levels") || root.has("worlds") => {
            ldtk::read(&root, path, choices.level.as_deref(), &mut files)?
        }
        Some(kind @ ("tileset" | "template")) => {
            return Err(MapFault::OnlyAPart(kind.to_owned()).into());
        }
        _ => return Err(MapFault::NotAMap.into()),
    };
    drop(root);
    let mut reading = Reading {
        candidates: solid::candidates(&map),
        level: map.level.take(),
        levels: std::mem::take(&mut map.levels),
        warnings: files.warnings,
        files: files.paths,
        ..Reading::default()
    };
    if choices.level.is_some() && reading.levels.is_empty() {
        reading.warnings.push(MapFault::OneLevel);
    }
    let Some(rule) = solid::Rule::choose(&map, &choices.solid)? else {
        return Err(if reading.candidates.is_empty() {
            MapFault::NoCells
        } else {
            MapFault::NoSolid(Box::new(reading))
        }
        .into());
    };
    let mut plan = paint::paint(&map, &rule, &mut reading)?;
    plan.about.name = plan.about.name.or(reading.level.clone());
    Ok((plan.write(&Draft::default()), reading))
}
