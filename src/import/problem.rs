//! What can be wrong with a map, and the limits that keep reading one quick and small.

use std::fmt::Display;

use itertools::Itertools;
use thiserror::Error;

use super::{Doubt, ImportReport};
use crate::level::{Cause, Cell, Quote, printable};

/// Of elements, lists and tables, and of templates.
pub const MAX_DEPTH: usize = 64;
/// In a map and the files that it refers to, not counting tile ids.
pub const MAX_VALUES: usize = 3_000_000;
pub const MAX_TOTAL_BYTES: u64 = 128 << 20;
pub const MAX_FILES: usize = 2000;
/// In all layers together, and again under all objects together.
pub const MAX_CELLS: usize = 64 << 20;
/// The most names that a message lists.
const MAX_LISTED: usize = 40;

pub type MapResult<T = ()> = Result<T, MapProblem>;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MapProblem {
    #[error("this is not valid {0}: {1}")]
    Syntax(&'static str, String),
    #[error("this is neither a Tiled map nor an LDtk project")]
    NotAMap,
    #[error("this is a Tiled {0}; open the map that uses it")]
    OnlyAPart(String),
    #[error(
        "this is one level of an LDtk project; open the project, and name the level with `--level`"
    )]
    OnlyALevel,
    #[error("the map is {0}; only orthogonal maps can be played")]
    Orientation(Quote),
    #[error("`{0}` is missing, or is not a usable number")]
    BadNumber(&'static str),
    #[error("its data has {found} cells, where {wanted} are wanted")]
    WrongLength { found: usize, wanted: usize },
    #[error("its data unpacks to more than the {0} cells that are wanted")]
    Overlong(usize),
    #[error("its data cannot be read: {0}")]
    BadData(String),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is outside the pack; copy it in, and refer to the copy")]
    OutsideThePack,
    #[error("this is a zip, and not one level; `piao`, `check`, `edit` and `pack` take a pack")]
    Zip,
    #[error("cannot read the file: {0}")]
    Unreadable(String),
    #[error("this template includes itself")]
    Circular,
    #[error("it is nested too deeply: the limit is {MAX_DEPTH} levels")]
    TooDeep,
    #[error("there is too much in it: the limit is {MAX_VALUES} values, besides tiles")]
    TooManyValues,
    #[error("it refers to too much: the limits are {MAX_FILES} files and {} MiB", MAX_TOTAL_BYTES >> 20)]
    TooManyFiles,
    #[error("its layers or objects cover too much: the limit is {MAX_CELLS} cells in all")]
    TooManyCells,
    #[error("there is nothing in the map")]
    NoCells,
    #[error(
        "every cell is solid, so there is no room for the ghost; choose fewer layers with `--solid`"
    )]
    NoRoom,
    #[error("the project has no levels")]
    NoLevels,
    #[error("there is no level {0}; the levels are {names}", names = list(.1.iter()))]
    UnknownLevel(Quote, Vec<String>),
    #[error("there is no layer or value {0}; there are {names}", names = list(.1.iter()))]
    UnknownLayer(Quote, Vec<String>),
    #[error(
        "cannot tell what is solid; name it with `--solid LAYER[:VALUE]`, from {}",
        list(.0.candidates.iter().map(|candidate| &candidate.name))
    )]
    NoSolid(Box<ImportReport>),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    Level(#[from] Cause),
    /// In a named file, layer or object.
    #[error("{0}: {1}")]
    In(String, Box<MapProblem>),

    #[error("{0} is missing, so what it says of tiles and objects is not known")]
    Missing(String),
    #[error("what is solid is a guess: {0}")]
    Doubtful(Doubt),
    #[error("slopes and other shapes that are not boxes have become the cells that they cover")]
    Slanted,
    #[error("the map has no start, so the ghost starts on its leftmost floor")]
    NoStart,
    #[error("the map has {0} starts, and the first is used")]
    SeveralStarts(usize),
    #[error("the map has no exit but several doors or flags, and the farthest is used, at {0}")]
    SeveralDoors(Cell),
    #[error("the {0} is left out: it shares its cell with something else, or is outside the map")]
    Displaced(String),
    #[error("the {0} points at an object that is not there")]
    Dangling(String),
    #[error("the class {0} is not in the legend, so that object is left out")]
    UnknownClass(Quote),
    #[error("the class `{0}` is left out; for Piao's own {0}, write `piao-{0}`")]
    UnmarkedClass(&'static str),
    #[error("`--level` is ignored: only an LDtk project has several")]
    OneLevel,
    #[error("`--level` and `--solid` are ignored: they are for Tiled and LDtk maps")]
    NotForText,
}

impl MapProblem {
    pub(super) fn within(self, place: impl Display) -> Self {
        Self::In(printable_text(place), Box::new(self))
    }

    pub(super) fn in_layer(self, name: &str) -> Self {
        self.within(format_args!("layer {}", Quote::new(name)))
    }
}

pub fn printable_text(text: impl Display) -> String {
    text.to_string().chars().map(printable).collect()
}

fn list<'a>(mut names: impl ExactSizeIterator<Item = &'a String>) -> String {
    let listed = names.by_ref().take(MAX_LISTED).map(|name| Quote::new(name)).join(", ");
    match names.len() {
        _ if listed.is_empty() => "no layer with anything in it".to_owned(),
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
