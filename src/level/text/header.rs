//! Gives meaning to the `key: value` lines.

use std::cell::LazyCell;
use std::slice;

use rustc_hash::FxHashMap;

use super::decorations::{DECORATION_KEYS, DecorationKey, read_decoration};
use super::keys::{HasKind, HeaderKey, INFO_KEYS, InfoKey, Mark, named_key, read_key, read_kind};
use super::lines::{Entry, LevelText, Line, Span};
use super::settings::SettingList;
use super::wall_lines::{WALL_KEY, read_wall_patch};
use super::words::{Tokens, within_limit};
use crate::level::back_walls::WallPatch;
use crate::level::editable::{Brush, EditableEntity};
use crate::level::grid::Cell;
use crate::level::info::{LevelInfo, Waypoint, WaypointKind};
use crate::level::legend::Kind;
use crate::level::limits::{
    MAX_DECORATIONS, MAX_PATCHED_CELLS, MAX_WALL_PATCHES, MAX_WATER, MAX_WAYPOINTS,
};
use crate::level::problem::{Cause, Problem, Quote, closest};
use crate::level::setting::Properties;
use crate::level::units::Seconds;

const WAYPOINT_WORDS: [(&str, WaypointKind); 2] =
    [("carry", WaypointKind::Carry), ("leave", WaypointKind::Leave)];

/// A line that gives settings to entities.
pub struct SettingsLine<'a> {
    pub key: Span<'a>,
    /// `None` if that is whatever is in a cell.
    pub kind: Option<Kind>,
    pub settings: SettingList<'a>,
}

#[derive(Default)]
pub struct Header<'a> {
    /// The key of each line, or `None` if the line is ignored.
    pub line_keys: Vec<Option<HeaderKey>>,
    pub info: LevelInfo,
    pub waypoint_spans: Vec<Span<'a>>,
    /// The key of each of `info.decorations`.
    pub decoration_keys: Vec<HeaderKey>,
    pub wall_patches: Vec<(HeaderKey, WallPatch)>,
    patched_cells: usize,
    /// Of the decorations and back walls that could not be read.
    pub ignored_keys: Vec<HeaderKey>,
    pub rules: FxHashMap<HeaderKey, SettingsLine<'a>>,
    pub warnings: Vec<Problem>,
}

impl<'a> Header<'a> {
    pub fn read(text: &'a LevelText) -> Result<Self, Problem> {
        let kinds = LazyCell::new(|| text.kinds());
        Self::read_lines(&text.header, &|kind| kinds.contains(&kind))
    }

    /// Whether a line would be ignored in a level with these kinds.
    pub fn ignores(line: &'a Line, has: HasKind<'_>) -> bool {
        Self::read_lines(slice::from_ref(line), has).is_ok_and(|it| it.line_keys == [None])
    }

    fn read_lines(lines: &'a [Line], has: HasKind<'_>) -> Result<Self, Problem> {
        let mut header = Self::default();
        let mut first_lines = FxHashMap::default();
        for line in lines {
            let stray = || line.problem(0, Cause::StrayText(Quote::new(&line.text), None));
            let entry = line.entry().ok_or_else(stray)?;
            let key = read_key(entry)?;
            let is_meant = key.is_some_and(|key| key.is_meant(entry, has));
            header.line_keys.push(key.filter(|_| is_meant));
            match key {
                Some(key) if !is_meant => header.warnings.extend(Self::why_ignored(key, entry)),
                Some(key @ (HeaderKey::Decoration(..) | HeaderKey::BackWall(_))) => {
                    header.read_value(key, entry)?
                }
                Some(key) => {
                    if let Some(first) = first_lines.insert(key, line.number) {
                        return Err(entry.key.problem(Cause::Repeated(entry.key.quote(), first)));
                    }
                    header.read_value(key, entry)?;
                }
                // Such as "Level 1: The Cellar".
                None if entry.key.keyword().contains(' ') => return Err(stray()),
                None => header.warnings.push(Self::judge_unknown(entry, has)?),
            }
        }
        Ok(header)
    }

    /// Nothing needs saying of `abilities: none`.
    fn why_ignored(key: HeaderKey, entry: Entry<'a>) -> Option<Problem> {
        match key {
            HeaderKey::Every(kind) => Some(entry.key.problem(Cause::NoSuchKind(kind.name()))),
            _ if entry.value.without_comment().keyword() == "none" => None,
            _ => Self::default().read_value(key, entry).err().map(ignored_line),
        }
    }

    /// A slip that would change how the level plays is an error; any other key is a warning.
    fn judge_unknown(entry: Entry<'a>, has: HasKind<'_>) -> Result<Problem, Problem> {
        let (keyword, quote) = (entry.key.keyword(), entry.key.quote());
        let fits = |name: &&str| {
            let key = named_key(name).filter(|key| key.is_meant(entry, has));
            key.is_some_and(|key| Self::default().read_value(key, entry).is_ok())
        };
        let names = INFO_KEYS.iter().map(|key| key.0).chain(Kind::all().map(Kind::name));
        let for_show = DECORATION_KEYS.iter().map(|key| key.0).chain([WALL_KEY]);
        match closest(&keyword, names.filter(fits).chain(for_show)) {
            Some(guess) if named_key(guess).is_some_and(HeaderKey::changes_play) => {
                Err(entry.key.problem(Cause::MisspeltKey(quote, guess)))
            }
            None if keyword == "ability" => {
                Ok(entry.key.problem(Cause::IgnoredKey(quote, Some("abilities"))))
            }
            guess => Ok(entry.key.problem(Cause::IgnoredKey(quote, guess))),
        }
    }

    /// What each ASCII character stands for in the grid, since a grid may have 16 million cells.
    pub fn legend(&self) -> Vec<Option<Kind>> {
        let marked = |symbol| self.rules.get(&HeaderKey::Mark(Mark::new(symbol)?))?.kind;
        ('\0'..='~').map(|symbol| marked(symbol).or_else(|| Kind::from_symbol(symbol))).collect()
    }

    /// The lines that are about an entity of the grid, the most specific first.
    pub fn rules_for(cell: Option<Cell>, symbol: char, kind: Kind) -> [Option<HeaderKey>; 3] {
        let mark = Mark::new(symbol).map(HeaderKey::Mark);
        [cell.map(HeaderKey::At), mark, Some(HeaderKey::Every(kind))]
    }

    /// What those lines set, with the more specific winning.
    pub fn brush(&self, kind: Kind, keys: &[Option<HeaderKey>]) -> Brush {
        let rules = keys.iter().flatten().filter_map(|key| self.rules.get(key));
        let properties = rules
            .fold(Properties::default(), |own, rule| own.merged_over(&rule.settings.properties));
        Brush { kind, properties }
    }

    /// A new entity of this kind, with what is set for all of them.
    pub fn default_brush(&self, kind: Kind) -> Brush {
        self.brush(kind, &[Some(HeaderKey::Every(kind))])
    }

    pub fn extra(&self, key: HeaderKey) -> Option<EditableEntity> {
        let HeaderKey::Extra(kind, [cell, far_corner]) = key else { return None };
        let brush = self.brush(kind, &[Some(key), Some(HeaderKey::Every(kind))]);
        self.rules.contains_key(&key).then_some(EditableEntity { cell, far_corner, brush })
    }

    fn read_value(&mut self, key: HeaderKey, entry: Entry<'a>) -> Result<(), Problem> {
        let mut tokens = Tokens::new(entry.value);
        let kind = match key {
            HeaderKey::Info(key) => return self.read_info(key, entry.value),
            HeaderKey::Decoration(which, _) => {
                self.read_decoration(key, which, entry.value);
                return Ok(());
            }
            HeaderKey::BackWall(_) => {
                self.read_back_wall(key, entry.value);
                return Ok(());
            }
            HeaderKey::Every(kind) => Some(kind),
            HeaderKey::Mark(_) | HeaderKey::Extra(..) => {
                Some(read_kind(&mut tokens, "what the mark stands for")?)
            }
            HeaderKey::At(_) => None,
        };
        let settings = SettingList::read(tokens, kind)?;
        self.rules.insert(key, SettingsLine { key: entry.key, kind, settings });
        Ok(())
    }

    /// A level plays the same without it, so a mistake is only a warning.
    fn read_decoration(&mut self, key: HeaderKey, which: DecorationKey, value: Span<'a>) {
        let is_water =
            |key: &&HeaderKey| matches!(key, HeaderKey::Decoration(DecorationKey::Water, _));
        let is_full = self.decoration_keys.len() == MAX_DECORATIONS
            || which == DecorationKey::Water
                && self.decoration_keys.iter().filter(is_water).count() == MAX_WATER;
        let read = match is_full {
            true => Err(value.problem(Cause::TooManyDecorations)),
            false => read_decoration(which, value, &mut self.warnings),
        };
        match read {
            Ok(decoration) => {
                self.info.decorations.push(decoration);
                self.decoration_keys.push(key);
            }
            Err(problem) => self.ignore(key, problem),
        }
    }

    fn read_back_wall(&mut self, key: HeaderKey, value: Span<'a>) {
        let patch = match read_wall_patch(value) {
            Ok(patch) => patch,
            Err(problem) => return self.ignore(key, problem),
        };
        let size = patch.region.size();
        let cells = self.patched_cells + (size.column * size.row) as usize;
        if self.wall_patches.len() == MAX_WALL_PATCHES {
            self.ignore(key, value.problem(Cause::TooManyWallPatches));
        } else if cells > MAX_PATCHED_CELLS {
            self.ignore(key, value.problem(Cause::TooManyPatchedCells));
        } else {
            self.wall_patches.push((key, patch));
            self.patched_cells = cells;
        }
    }

    fn ignore(&mut self, key: HeaderKey, problem: Problem) {
        self.warnings.push(ignored_line(problem));
        self.ignored_keys.push(key);
    }

    fn read_info(&mut self, key: InfoKey, value: Span<'a>) -> Result<(), Problem> {
        let (info, mut tokens) = (&mut self.info, Tokens::new(value));
        match key {
            // The whole rest of the line, `//` and all: a name may hold anything.
            InfoKey::Name | InfoKey::Author => {
                let field = if key == InfoKey::Name { &mut info.name } else { &mut info.author };
                *field = Some(within_limit(value, value.text())?).filter(|text| !text.is_empty());
                return Ok(());
            }
            InfoKey::Light => info.lighting = tokens.variant()?,
            InfoKey::Abilities => info.abilities = tokens.variants()?,
            InfoKey::Place => info.place = tokens.variant()?,
            InfoKey::Par => info.par = Some(Seconds(tokens.number("seconds", 1..=3600)? as u32)),
            InfoKey::Waypoints => {
                while !tokens.is_finished() {
                    let span = tokens.peek();
                    if info.waypoints.len() == MAX_WAYPOINTS {
                        return Err(span.problem(Cause::TooManyWaypoints));
                    }
                    let kind = match span.text().starts_with(char::is_alphabetic) {
                        true => tokens.choice(&WAYPOINT_WORDS)?,
                        false => WaypointKind::Visit,
                    };
                    info.waypoints.push(Waypoint { kind, cell: tokens.cell()? });
                    self.waypoint_spans.push(span);
                }
            }
        }
        tokens.finish()
    }
}

fn ignored_line(Problem { cause, location }: Problem) -> Problem {
    Problem { cause: Cause::IgnoredLine(Box::new(cause)), location }
}

/// For the importers, so that a map's properties mean the same and get the same errors.
pub fn parse_info(lines: impl Iterator<Item = String>) -> Result<LevelInfo, Problem> {
    let lines = Vec::from_iter(lines.map(|text| Line { text, ..Line::default() }));
    Ok(Header::read_lines(&lines, &|_| false)?.info)
}
