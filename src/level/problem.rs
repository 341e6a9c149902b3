//! What is wrong with a level, where, and how to say so.

use std::fmt;

use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use super::grid::Cell;
use super::limits::{
    MAX_DECORATIONS, MAX_ENTITIES, MAX_FILE_BYTES, MAX_HEADER_LINES, MAX_LEGS, MAX_LINE,
    MAX_LONG_ROUTES, MAX_PATCHED_CELLS, MAX_PATH, MAX_ROW_WIDTH, MAX_SCRIPTED, MAX_SIDE, MAX_TEXT,
    MAX_WALL_PATCHES, MAX_WATER, MAX_WAYPOINTS,
};

/// An error, or a warning if the level plays all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: Cause,
    pub location: Option<Box<Location>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error("cannot read the file: {0}")]
    Unreadable(String),
    #[error("this is a folder, not a file")]
    Folder,
    #[error("the file is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the level is too wide: the limit is {MAX_SIDE} cells a side")]
    TooWide,
    #[error("the level is too tall: the limit is {MAX_SIDE} cells a side")]
    TooTall,
    #[error("too many things: the limit is {MAX_ENTITIES} that move, switch or have settings")]
    TooManyEntities,
    #[error("too many `key: value` lines: the limit is {MAX_HEADER_LINES}")]
    TooManyEntries,
    #[error("too many waypoints: the limit is {MAX_WAYPOINTS}")]
    TooManyWaypoints,
    #[error("this line is too long: the limit is {MAX_LINE} characters")]
    LineTooLong,
    #[error("this {0} is too wide: the limit is {MAX_ROW_WIDTH} tiles")]
    RowTooWide(&'static str),
    #[error("this path is too long: the limit is {0} tiles in all")]
    PathTooLong(u32),
    #[error("this path has too many legs: the limit is {MAX_LEGS}")]
    TooManyLegs,
    #[error("too many long paths: the limit is {MAX_LONG_ROUTES} of over {MAX_PATH} tiles")]
    TooManyLongPaths,
    #[error(
        "too many ferries, triggers, cues, characters and pursuers: the limit is {MAX_SCRIPTED} in all"
    )]
    TooManyScripted,
    #[error("a second sun: a level has one at most")]
    SecondSun,
    #[error("each leg of a path must go somewhere, as in `right 4 then up 3`")]
    EmptyLeg,
    #[error("this text is too long: the limit is {MAX_TEXT} characters")]
    TextTooLong,
    #[error("this is not a text file, so it cannot be a level")]
    NotText,
    #[error("the file is empty")]
    Empty,
    #[error("the level is empty: there is no grid after the settings and comments")]
    NoGrid,

    #[error("unknown character {}{}", DisplayChar(*.0), character_hint(*.0))]
    UnknownCharacter(char),
    #[error("a tab in the grid has no fixed width; type spaces or dots instead")]
    Tab,
    #[error(
        "{0} is neither a `key: value` line nor a row of the grid{unknown}; \
         put `name:` before a title, or `//` before a comment",
        unknown = .1.map(|c| format!(" (unknown character {})", DisplayChar(c))).unwrap_or_default()
    )]
    StrayText(Quote, Option<char>),
    #[error("`key: value` lines go above the grid")]
    EntryInGrid,
    #[error("there is no start; put a `P` in the grid")]
    NoStart,
    #[error("a second start `P`; the first is at line {line}, column {column}")]
    SecondStart { line: usize, column: usize },
    #[error("the start {0} is outside the level or inside something solid")]
    BadStart(Cell),
    #[error("the start {0} cannot be written there: it needs an empty cell")]
    StartTaken(Cell),

    #[error("unknown key {0}; did you mean `{1}`?")]
    MisspeltKey(Quote, &'static str),
    #[error("{0} is given twice; the first is at line {1}")]
    Repeated(Quote, usize),
    #[error("expected {expected}, found {found}{}", did_you_mean(.guess.as_deref()))]
    Unexpected { expected: String, found: Quote, guess: Option<String> },
    #[error("{0} is part of the legend; name a mark with a digit or another letter")]
    ReservedMark(Quote),
    #[error("`{0}` and `{1}` cannot both be given")]
    Clash(&'static str, &'static str),
    #[error("that is too fast for so long a path; the shortest period for it is {0}")]
    TooFast(u32),
    #[error("the quotation mark is never closed")]
    OpenQuote,
    #[error("`{kind}` has no setting `{setting}`")]
    SettingDoesNotApply { kind: &'static str, setting: &'static str },
    #[error("there is nothing at {0} that takes settings (columns and rows count from 0)")]
    NothingAt(Cell),
    #[error(
        "the grid has nothing at {0} that takes settings; put them on the line that adds the {1}"
    )]
    OnlyAnExtraAt(Cell, &'static str),
    #[error(
        "there is no room for a {0} at {1}: it is outside the level, in water, or in something solid"
    )]
    NoRoom(&'static str, Cell),
    #[error("`{0}` can only be drawn in the grid")]
    TerrainInHeader(&'static str),
    #[error("there is a {0} at {1} already")]
    Duplicate(&'static str, Cell),
    #[error("a {0} cannot cover that region: it covers {1}")]
    BadRegion(&'static str, String),

    #[error("there is no exit `E`, so the level cannot be won")]
    NoExit,
    #[error("unknown key {0} is ignored{guess}", guess = did_you_mean(*.1))]
    IgnoredKey(Quote, Option<&'static str>),
    #[error("this line is ignored: the level has no {0}")]
    NoSuchKind(&'static str),
    #[error("this line is ignored: {0}")]
    IgnoredLine(Box<Cause>),
    #[error(
        "too much scenery and water: the limit is {MAX_DECORATIONS} lines, {MAX_WATER} of water"
    )]
    TooManyDecorations,
    #[error("the back wall is too intricate: the limit is {MAX_WALL_PATCHES} `back-wall` lines")]
    TooManyWallPatches,
    #[error("the `back-wall` lines cover more than {MAX_PATCHED_CELLS} cells in all")]
    TooManyPatchedCells,
    #[error("there is no scenery called {0}, so it is not drawn{guess}", guess = did_you_mean(*.1))]
    UnknownScenery(Quote, Option<&'static str>),
    #[error("nobody called {0} can speak, so that is shown as text{guess}", guess = did_you_mean(*.1))]
    UnknownSpeaker(Quote, Option<&'static str>),
    #[error("{0} is not a key such as `{{jump}}`, so it is shown as text{guess}", guess = did_you_mean(*.1))]
    UnknownControl(Quote, Option<&'static str>),
    #[error("the mark {0} is not used in the grid")]
    UnusedMark(Quote),
    #[error("the waypoint {0} is outside the level or inside a brick, and is ignored")]
    BadWaypoint(Cell),
    #[error("`link` {0} does nothing: it needs a switch, plate or trigger, and something to work")]
    DeadLink(Quote),
    #[error(transparent)]
    Lint(Lint),
    #[error("at the {0} {1} {2}")]
    BadSpawn(Spawn, Cell, SpawnRisk),
    #[error("checkpoints with such faults that are not listed: {0}")]
    MoreBadSpawns(usize),
    #[error(
        "checkpoints that were too much work to test fully for deaths and dead ends: {0}, \
         the first at {1}"
    )]
    UntestedSpawns(usize, Cell),
}

/// A place where the ghost appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Spawn {
    Start,
    Checkpoint,
}

/// What can go wrong for a ghost that has just appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SpawnRisk {
    #[error("the ghost can fall into a pit with no key pressed; put a floor under it")]
    Pit,
    #[error("the ghost can die on spikes with no key pressed")]
    Spikes,
    #[error("the ghost can be killed by a bat as it appears, with no key pressed")]
    Bat,
    #[error("the ghost can be crushed by a platform as it appears, with no key pressed")]
    Crushed,
    #[error("the ghost can sink in water and drown with no key pressed; put a floor under it")]
    Drowned,
    #[error("the ghost can be caught by a pursuer before it has had time to move")]
    Caught,
    #[error("the ghost appears inside a platform that never moves clear")]
    InPlatform,
    #[error("a lost game can be saved: with no timed plate down, there is no way on to an exit")]
    TimedDeadEnd,
    #[error("a lost game can be saved: there is no way on to an exit")]
    DeadEnd,
}

/// An entity that plays, but is probably not what its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Error)]
pub enum Lint {
    #[error("lamps do nothing by day; add `light: night` above the grid")]
    LampsByDay,
    #[error("this sign is blank; write one as `1: sign \"Hello\"` and put `1` in the grid")]
    BlankSign,
    #[error(
        "this is linked to nothing: a switch, plate or trigger needs something to work, such as a \
         lamp or gate, and the other way round"
    )]
    Unlinked,
    #[error("this goes nowhere; give it a path, such as `right 12 then up 4`")]
    NoPath,
    #[error(
        "this cue does nothing; give it `shake`, `flash`, `camera`, `scene`, `music` or a text"
    )]
    IdleCue,
    #[error("`dark` does nothing without a `radius`")]
    DarkWithoutRadius,
    #[error("this sun has a link but nowhere to go; give it an `until`, such as `until 90`")]
    StillSun,
}

/// The choice that `word` is probably a slip for.
pub fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    choices
        .into_iter()
        .filter(|choice| choice.len().abs_diff(word.len()) <= 2)
        .map(|choice| (strsim::osa_distance(word, choice), choice))
        .filter(|&(slips, choice)| slips <= (choice.len() / 4).max(1))
        .min()
        .map(|(_, choice)| choice)
}

fn did_you_mean(guess: Option<&str>) -> String {
    guess.map(|guess| format!("; did you mean `{guess}`?")).unwrap_or_default()
}

fn character_hint(character: char) -> String {
    match character {
        '…' => "; type `...` for empty cells, or `^` for spikes, in plain ASCII".to_owned(),
        '/' => "; a comment starts with `//`".to_owned(),
        '0'..='9' => format!("; give it a meaning above the grid, as in `{character}: lamp`"),
        _ => String::new(),
    }
}

/// A character, with its code if it could be mistaken for another.
struct DisplayChar(char);

impl fmt::Display for DisplayChar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", printable(self.0))?;
        if self.0.is_ascii_graphic() { Ok(()) } else { write!(f, " (U+{:04X})", self.0 as u32) }
    }
}

/// Keeps a file from sending control codes to a terminal.
pub fn printable(character: char) -> char {
    match character {
        '\t' => '→',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        // These reorder the text around them, or break its line.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => character,
    }
}

/// A name or a parser's complaint, which a file can make any length, made safe to print.
pub fn printable_start(text: &str) -> String {
    const LONGEST: usize = 200;
    text.chars().take(LONGEST).map(printable).collect()
}

/// The author's own words, short and safe enough to repeat in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl Quote {
    pub fn new(text: &str) -> Self {
        const LONGEST: usize = 40;
        let mut characters = text.chars().map(printable);
        let mut quote: String = characters.by_ref().take(LONGEST).collect();
        quote.extend(characters.next().map(|_| '…'));
        Self(quote)
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str("nothing") } else { write!(f, "`{}`", self.0) }
    }
}

/// A line and column, both counted from 1, with the text around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
    before: String,
    after: String,
}

impl Location {
    /// The character numbered `index`, from 0, in `text`.
    pub fn new(line: usize, text: &str, index: usize) -> Self {
        // Together they fit the window's error page and a terminal.
        const SHOWN_BEFORE: usize = 44;
        const SHOWN: usize = 64;
        let skipped = index.saturating_sub(SHOWN_BEFORE);
        let mut characters = text.chars().skip(skipped).map(printable);
        let mut before = String::from(if skipped > 0 { "…" } else { "" });
        before.extend(characters.by_ref().take(index - skipped));
        let mut after: String = characters.by_ref().take(SHOWN - (index - skipped)).collect();
        after.extend(characters.next().map(|_| '…'));
        Self { line, column: index + 1, before, after }
    }
}

impl Problem {
    pub fn at(location: Location, cause: Cause) -> Self {
        Self { cause, location: Some(Box::new(location)) }
    }

    /// The location and cause on one line.
    pub fn summary(&self) -> String {
        match &self.location {
            Some(location) => {
                format!("line {}, column {}: {}", location.line, location.column, self.cause)
            }
            None => self.cause.to_string(),
        }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Self { cause, location: None }
    }
}

/// The summary, then the line with a caret under the column.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        let Some(location) = &self.location else { return Ok(()) };
        let Location { line, before, after, .. } = &**location;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        write!(f, "\n  {line} | {before}{after}\n  {gutter} | {indent}^")
    }
}

impl std::error::Error for Problem {}
