//! Tiled and LDtk in, an editable level out. Both are read into one small model, in which rules
//! find the bricks and the start. Any level file is opened here, since its content tells its format.

mod builder;
mod extent;
mod files;
mod json;
mod label;
mod ldtk;
mod map;
mod node;
mod paint;
mod problem;
mod properties;
mod references;
mod shapes;
mod solid;
mod source;
#[cfg(test)]
mod tests;
mod tiled;
mod xml;

use std::path::{Path, PathBuf};

use self::files::MapFiles;
pub use self::problem::MapProblem;
pub use self::solid::Candidate;
pub use self::source::{LevelSource, LoadProblem, LoadRequest};
use crate::level::EditableLevel;

/// What the rules would otherwise decide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportOptions {
    /// One of an LDtk project's.
    pub level: Option<String>,
    /// Each is `LAYER` or `LAYER:VALUE`.
    pub solid: Vec<String>,
}

/// How a map was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// The names of the layers that the bricks came from.
    pub solid: Vec<String>,
    pub candidates: Vec<Candidate>,
    /// Of an LDtk project: the level that was read, and all that it has.
    pub level: Option<String>,
    pub levels: Vec<String>,
    pub warnings: Vec<MapProblem>,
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

pub fn import(
    path: &Path,
    text: &str,
    options: &ImportOptions,
) -> Result<(EditableLevel, ImportReport), LoadProblem> {
    let mut files = MapFiles::default();
    let root = files.parse(text)?;
    let mut map = match root.text("type") {
        _ if root.has("layers") || root.has("orientation") => tiled::read(&root, path, &mut files)?,
        _ if root.has("layerInstances") => return Err(MapProblem::OnlyALevel.into()),
        _ if root.has("levels") || root.has("worlds") => {
            ldtk::read(&root, path, options.level.as_deref(), &mut files)?
        }
        Some(kind @ ("tileset" | "template")) => {
            return Err(MapProblem::OnlyAPart(kind.to_owned()).into());
        }
        _ => return Err(MapProblem::NotAMap.into()),
    };
    drop(root);
    let mut report = ImportReport {
        candidates: solid::candidates(&map),
        level: map.level.take(),
        levels: std::mem::take(&mut map.levels),
        warnings: files.warnings,
        files: files.paths,
        ..ImportReport::default()
    };
    if options.level.is_some() && report.levels.is_empty() {
        report.warnings.push(MapProblem::OneLevel);
    }
    let Some(rule) = solid::SolidRule::choose(&map, &options.solid)? else {
        return Err(if report.candidates.is_empty() {
            MapProblem::NoCells
        } else {
            MapProblem::NoSolid(Box::new(report))
        }
        .into());
    };
    let mut level = paint::paint(&map, &rule, &mut report)?;
    level.info.name = level.info.name.or(report.level.clone());
    Ok((level, report))
}
