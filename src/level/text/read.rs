//! From a text to an editable level, and from the check's problems back to lines and columns.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::header::Header;
use super::keys::{HeaderKey, Mark};
use super::lines::{LevelText, Line};
use super::spelling::is_blank;
use super::titles::refuse_words;
use crate::level::check::{Checked, Overrides, Subject};
use crate::level::description::Placement;
use crate::level::editable::{Brush, EditableEntity, EditableLevel};
use crate::level::grid::Cell;
use crate::level::legend::Kind;
use crate::level::limits::{MAX_ENTITIES, MAX_ROW_WIDTH};
use crate::level::problem::{Cause, Problem, Quote};

impl LevelText {
    pub fn check(&self, overrides: Overrides) -> Result<Checked, Problem> {
        let reader = TextReader::read(self)?;
        let mut checked =
            reader.level.check(overrides, &|subject, cause| reader.locate(subject, cause))?;
        checked.warnings.splice(..0, reader.header.warnings);
        Ok(checked)
    }

    /// Refuses all that the check would, but for a missing start.
    pub fn to_editable(&self) -> Result<EditableLevel, Problem> {
        let reader = TextReader::read(self)?;
        reader
            .level
            .build(Overrides::default(), &|subject, cause| reader.locate(subject, cause))?;
        Ok(reader.level)
    }

    /// A new entity of this kind, with what this text sets for all of them.
    pub fn default_brush(&self, kind: Kind) -> Brush {
        Header::read(self).unwrap_or_default().default_brush(kind)
    }

    /// The marks that the grid uses.
    pub(super) fn marks(&self) -> FxHashSet<Mark> {
        self.rows.iter().flat_map(Line::cells).filter_map(Mark::new).collect()
    }
}

struct TextReader<'a> {
    rows: &'a [Line],
    header: Header<'a>,
    level: EditableLevel,
}

impl<'a> TextReader<'a> {
    fn read(text: &'a LevelText) -> Result<Self, Problem> {
        let header = Header::read(text)?;
        let Some(width) = text.rows.iter().map(|line| line.cells().count()).max() else {
            let is_empty = text.header.is_empty() && text.footer.chars().all(is_blank);
            return Err(if is_empty { Cause::Empty } else { Cause::NoGrid }.into());
        };
        let mut level = EditableLevel::blank(width as i32, text.rows.len() as i32);
        level.info = header.info.clone();
        level.apply_wall_patches(header.wall_patches.iter().map(|line| line.1));
        let mut reader = Self { rows: &text.rows, header, level };
        reader.read_grid()?;
        reader.apply_rules(&text.marks())?;
        Ok(reader)
    }

    fn read_grid(&mut self) -> Result<(), Problem> {
        let (legend, mut start) = (self.header.legend(), None::<Cell>);
        for line in [self.rows.first(), self.rows.last()].into_iter().flatten() {
            refuse_words(line, &legend)?;
        }
        for (row, line) in (0..).zip(self.rows) {
            if line.entry().is_some_and(|entry| entry.key.text().len() > 2) {
                return Err(line.problem(0, Cause::EntryInGrid));
            }
            let mut previous = ' ';
            for (column, symbol) in (0..).zip(line.cells()) {
                let (cell, refuse) =
                    (Cell::new(column, row), |cause| line.problem(column as usize, cause));
                let kind = legend.get(symbol as usize).copied().flatten();
                let kind = kind.ok_or_else(|| refuse(why_unknown(line, symbol)))?;
                self.level.grid.set(cell, kind);
                if kind.is_entity() {
                    self.read_entity(cell, [previous, symbol], kind).map_err(refuse)?;
                } else if kind == Kind::Start
                    && let Some(first) = start.replace(cell)
                {
                    let (line, column) =
                        (self.rows[first.row as usize].number, first.column as usize + 1);
                    return Err(refuse(Cause::SecondStart { line, column }));
                }
                previous = symbol;
            }
        }
        Ok(())
    }

    /// It tests the limits, as the check does, so that a huge file is refused early.
    fn read_entity(&mut self, cell: Cell, pair: [char; 2], kind: Kind) -> Result<(), Cause> {
        let [previous, symbol] = pair;
        let entities = Arc::make_mut(&mut self.level.entities);
        let continues =
            kind.placement() == Placement::Row && previous.eq_ignore_ascii_case(&symbol);
        let is_full = entities.len() == MAX_ENTITIES;
        match entities.last_mut().filter(|_| continues) {
            Some(row) if row.region().size().column == MAX_ROW_WIDTH => {
                return Err(Cause::RowTooWide(kind.name()));
            }
            Some(row) => row.far_corner = cell,
            None if is_full => return Err(Cause::TooManyEntities),
            None => {
                let brush = self.header.brush(kind, &Header::rules_for(Some(cell), symbol, kind));
                entities.push(EditableEntity::new(cell, brush));
            }
        }
        Ok(())
    }

    /// Adds the extras, and finds the lines that are about nothing.
    fn apply_rules(&mut self, used: &FxHashSet<Mark>) -> Result<(), Problem> {
        let mut rules = Vec::from_iter(&self.header.rules);
        rules.sort_by_key(|(_, rule)| rule.key.line_number());
        for (&key, rule) in rules {
            if let Some(extra) = self.header.extra(key) {
                let (name, cell) = (extra.brush.kind.name(), extra.cell);
                let cause =
                    if self.level.grid.contains(cell) { Cause::Duplicate } else { Cause::NoRoom };
                self.level.add_extra(extra).map_err(|_| rule.key.problem(cause(name, cell)))?;
            } else if let HeaderKey::At(cell) = key {
                let entity = self.level.entity_at(cell).map(|index| &self.level.entities[index]);
                let entity = entity.filter(|entity| entity.cell == cell);
                let entity = entity.ok_or_else(|| rule.key.problem(Cause::NothingAt(cell)))?;
                if !self.level.is_in_grid(entity) {
                    return Err(rule
                        .key
                        .problem(Cause::OnlyAnExtraAt(cell, entity.brush.kind.name())));
                }
                rule.settings.check_applies_to(entity.brush.kind)?;
            } else if matches!(key, HeaderKey::Mark(mark) if !used.contains(&mark)) {
                self.header.warnings.push(rule.key.problem(Cause::UnusedMark(rule.key.quote())));
            }
        }
        Ok(())
    }

    fn locate(&self, subject: Subject, cause: Cause) -> Problem {
        let (index, setting) = match subject {
            Subject::Grid => return self.rows[0].problem(0, cause),
            Subject::Waypoint(index) => return self.header.waypoint_spans[index].problem(cause),
            Subject::Entity(index) => (index, None),
            Subject::Setting(index, setting) => (index, Some(setting)),
        };
        let entity = &self.level.entities[index];
        let (row, column) = (&self.rows[entity.cell.row as usize], entity.cell.column as usize);
        let symbol = row.cells().nth(column).unwrap_or(' ');
        let mut keys = Header::rules_for(Some(entity.cell), symbol, entity.brush.kind);
        let own_line = self.header.rules.get(&HeaderKey::of_extra(entity));
        if own_line.is_some() {
            (keys[0], keys[1]) = (Some(HeaderKey::of_extra(entity)), None);
        }
        let mut rules = keys.iter().flatten().filter_map(|key| self.header.rules.get(key));
        let value =
            setting.and_then(|setting| rules.find_map(|rule| rule.settings.value_span(setting)));
        match (value.or(own_line.map(|rule| rule.key)), cause) {
            // The word is quoted as it was typed.
            (Some(span), Cause::DeadLink(_)) => span.problem(Cause::DeadLink(span.quote())),
            (Some(span), cause) => span.problem(cause),
            (None, cause) => row.problem(column, cause),
        }
    }
}

fn why_unknown(line: &Line, symbol: char) -> Cause {
    let letters = line.cells().filter(|c| c.is_alphabetic()).count();
    let visible = line.cells().filter(|&c| c != ' ').count();
    match symbol {
        '\t' => Cause::Tab,
        _ if line.entry().is_some() => Cause::EntryInGrid,
        _ if letters * 2 > visible => Cause::StrayText(Quote::new(&line.text), Some(symbol)),
        _ => Cause::UnknownCharacter(symbol),
    }
}
