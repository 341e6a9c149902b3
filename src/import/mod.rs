//! Converts Tiled and LDtk maps to editable levels: text to a tree of nodes, the tree to a common
//! map model, and that to a level. Level files of every format are opened here.

mod builder;
mod bundle;
mod convert;
mod extent;
mod files;
#[cfg(test)]
mod foreign_tests;
mod geometry;
mod hint;
mod json;
#[cfg(test)]
mod kit_tests;
mod ldtk;
mod ldtk_tiles;
mod map;
mod markers;
mod metadata;
mod names;
mod node;
mod outline;
mod precedence;
mod problem;
mod properties;
mod raster;
mod references;
mod role;
mod share_line;
mod solid;
mod source;
#[cfg(test)]
mod stray_word_tests;
#[cfg(test)]
mod tests;
mod tiled;
mod vocabulary;
mod xml;

use std::path::{Path, PathBuf};

pub use self::bundle::{FileBundle, FileBytes};
use self::files::MapFiles;
use self::geometry::{MapRect, ObjectShape};
use self::map::{
    Chunk, LayerContent, LayerType, Map, MapFormat, MapItem, MapLayer, Object, TileLayer,
    TileMetadata,
};
pub use self::markers::{ExitChoice, Marker, MarkerProblem, Markers};
use self::metadata::Metadata;
use self::node::{Node, NodeCount};
pub use self::problem::MapProblem;
use self::problem::{MAX_CELLS, MAX_DEPTH, MapResult};
use self::role::{NameMeaning, Role};
pub use self::share_line::{CHAT_LIMIT, ShareLine, ShareLineError, share_line};
pub use self::solid::Candidate;
use self::solid::{Doubt, SolidRule};
pub use self::source::{LevelSource, LoadProblem, LoadRequest, is_zip};
use crate::level::EditableLevel;

/// Choices that override the importer's guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportOptions {
    /// The name of a level in an LDtk project.
    pub level: Option<String>,
    /// Each is `LAYER` or `LAYER:VALUE`.
    pub solid: Vec<String>,
}

/// What the importer found in a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// The names of the layers that the bricks came from.
    pub solid: Vec<String>,
    /// Whether they are all Piao's own bricks, so that there was nothing to guess or choose.
    pub has_only_own_bricks: bool,
    pub candidates: Vec<Candidate>,
    /// Of an LDtk project: the level that was read, and all that it has.
    pub level: Option<String>,
    pub levels: Vec<String>,
    /// Whether it has nothing of Piao's own, and so was made for some other game.
    pub is_foreign: bool,
    pub warnings: Vec<MapProblem>,
    /// The other files that it refers to.
    pub files: Vec<PathBuf>,
}

impl ImportReport {
    /// The solid layers, if the player should be told which they are.
    pub fn solid_to_mention(&self) -> Option<&[String]> {
        (!self.has_only_own_bricks || self.is_doubtful()).then_some(&self.solid)
    }

    /// Whether the solid layers are a guess that the player should look at. The warning says why.
    pub fn is_doubtful(&self) -> bool {
        self.warnings.iter().any(|warning| matches!(warning, MapProblem::Doubtful(_)))
    }
}

/// No text level can begin in any of these ways.
pub fn is_map(text: &str) -> bool {
    let text = text.trim_start();
    let starts = ["{", "<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"];
    starts.iter().any(|start| text.starts_with(start))
}

fn import(
    path: &Path,
    text: &str,
    options: &ImportOptions,
    mut files: MapFiles,
) -> Result<(EditableLevel, ImportReport), LoadProblem> {
    let mut report = ImportReport::default();
    let root = files.parse(text)?;
    let mut map = match root.text("type") {
        _ if root.has("layers") || root.has("orientation") => tiled::read(&root, path, &mut files)?,
        _ if root.has("layerInstances") => return Err(MapProblem::OnlyALevel.into()),
        _ if root.has("levels") || root.has("worlds") => {
            ldtk::read(&root, path, options.level.as_deref(), &mut files, &mut report)?
        }
        Some(kind @ ("tileset" | "template")) => {
            return Err(MapProblem::OnlyAPart(kind.to_owned()).into());
        }
        _ => return Err(MapProblem::NotAMap.into()),
    };
    drop(root);
    report.is_foreign = !map.is_made_for_piao();
    report.candidates = solid::candidates(&map);
    (report.warnings, report.files) = (files.warnings, files.paths);
    if options.level.is_some() && report.levels.is_empty() {
        report.warnings.push(MapProblem::OneLevel);
    }
    if report.is_foreign {
        outline::fill_closed(&mut map);
    }
    let (mut level, report) = match convert_with(&map, &options.solid, &report)? {
        Some(converted) => converted,
        None if report.candidates.is_empty() => return Err(MapProblem::NoCells.into()),
        None => return Err(MapProblem::NoSolid(Box::new(report)).into()),
    };
    level.info.name = level.info.name.or(report.level.clone());
    Ok((level, report))
}

/// By the user's layers, or else by a guess, or else by the last resort. `None` if both fail.
fn convert_with(
    map: &Map,
    solid: &[String],
    so_far: &ImportReport,
) -> Result<Option<(EditableLevel, ImportReport)>, LoadProblem> {
    let attempt = |rule: Option<SolidRule>, mut report| {
        match rule.map(|rule| convert::to_level(map, &rule, &mut report)).transpose() {
            // A guess that leaves no room has failed.
            Err(LoadProblem::Map(MapProblem::NoRoom)) if solid.is_empty() => Ok(None),
            level => Ok(level?.map(|level| (level, report))),
        }
    };
    let mut report = so_far.clone();
    match attempt(SolidRule::choose(map, solid, &mut report.warnings)?, report)? {
        None if so_far.is_foreign => {
            let mut report = so_far.clone();
            attempt(SolidRule::last_resort(map, &mut report.warnings), report)
        }
        converted => Ok(converted),
    }
}
