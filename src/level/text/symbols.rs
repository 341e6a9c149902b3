//! Chooses the character for each cell, keeping the author's wherever it still means the right
//! thing, and works out the header lines that those characters need.

use rustc_hash::{FxHashMap, FxHashSet};

use super::header::Header;
use super::keys::{HeaderKey, Mark};
use super::lines::LevelText;
use super::settings::format_properties;
use crate::level::description::Placement;
use crate::level::editable::{Brush, EditableEntity, EditableLevel};
use crate::level::grid::{Cell, Grid};
use crate::level::legend::Kind;

/// The marks to make, in order. The fingerprints of imported maps depend on it.
const NEW_MARKS: &str = "1234567890adijnoqrtxyz";
const UNSET: u8 = 0;

/// What becomes of a header line.
pub enum LineEdit {
    Keep,
    Write(String),
    /// Only its key changes, because its cell has moved.
    Rekey(String),
}

pub struct Symbols {
    pub grid: Grid<u8>,
    /// Each is for the author's line with that key, or is a new line if there is no such line.
    pub edits: Vec<(Option<HeaderKey>, LineEdit)>,
}

struct SymbolChooser<'a> {
    level: &'a EditableLevel,
    header: &'a Header<'a>,
    /// What each ASCII character stands for.
    meanings: Vec<Option<Brush>>,
    /// The author's characters, at their cells in the level as it is now.
    typed: Grid<u8>,
    grid: Grid<u8>,
    marks: Vec<(Mark, Brush)>,
    cell_lines: Vec<(Option<HeaderKey>, LineEdit)>,
}

/// `header` is that of `original`. `None` if its lines leave no way to write something.
pub fn choose_symbols(
    level: &EditableLevel,
    header: &Header<'_>,
    original: &LevelText,
) -> Option<Symbols> {
    let grid = level.grid.map(|_| UNSET);
    let mut typed = grid.clone();
    for (row, line) in (0..).zip(&original.rows) {
        for (column, symbol) in (0..).zip(line.cells()) {
            typed.set(level.origin.offset(column, row), symbol as u8);
        }
    }
    let meaning = |(symbol, kind): (char, Option<Kind>)| {
        Some(header.brush(kind?, &Header::rules_for(None, symbol, kind?)))
    };
    let meanings = ('\0'..).zip(header.legend()).map(meaning).collect();
    let (marks, cell_lines) = Default::default();
    let mut chooser = SymbolChooser { level, header, meanings, typed, grid, marks, cell_lines };

    let leftovers = chooser.use_known_symbols();
    let written = chooser.grid.iter().map(|(_, &symbol)| char::from(symbol));
    let needed = leftovers.iter().map(|entity| entity.brush.kind.symbol());
    let used: FxHashSet<Mark> = written.chain(needed).filter_map(Mark::new).collect();
    // A mark that the author has defined and not used yet is theirs to use later.
    let once_used = original.marks();
    let kept = Vec::from_iter(header.rules.keys().copied().filter(|key| match key {
        HeaderKey::Every(_) => true,
        HeaderKey::Mark(mark) => used.contains(mark) || !once_used.contains(mark),
        _ => false,
    }));
    let is_free = |mark: &Mark| !used.contains(mark) && !kept.contains(&HeaderKey::Mark(*mark));
    chooser.make_marks(&leftovers, NEW_MARKS.chars().map(Mark).filter(is_free).collect())?;
    chooser.write_extras()?;

    let mut edits = Vec::from_iter(kept.into_iter().map(|key| (Some(key), LineEdit::Keep)));
    for (mark, brush) in chooser.marks {
        edits.push((Some(HeaderKey::Mark(mark)), LineEdit::Write(definition(mark.0, &brush))));
    }
    edits.append(&mut chooser.cell_lines);
    Some(Symbols { grid: chooser.grid, edits })
}

impl SymbolChooser<'_> {
    /// Gives the entities, and any cells of terrain, that no character stands for yet.
    fn use_known_symbols(&mut self) -> Vec<EditableEntity> {
        let (mut leftovers, mut cache) = (Vec::new(), FxHashMap::default());
        let mut entities =
            self.level.entities.iter().filter(|entity| self.level.is_in_grid(entity)).peekable();
        for (cell, &kind) in self.level.grid.iter() {
            let typed = self.typed.get(cell).copied().unwrap_or(UNSET);
            let is_same_kind = self.meaning(typed).is_some_and(|brush| brush.kind == kind);
            if !kind.is_entity() {
                // A space becomes a dot. The writer keeps an unchanged row as it was typed.
                let symbol = match is_same_kind {
                    true => Some(if typed == b' ' { b'.' } else { typed }),
                    false => *cache.entry(kind).or_insert_with(|| self.symbol_for(&kind.into())),
                };
                match symbol {
                    Some(symbol) => self.grid.set(cell, symbol),
                    None => leftovers.push(EditableEntity::new(cell, kind.into())),
                }
            } else if let Some(entity) = entities.next_if(|entity| entity.cell == cell) {
                // A row waits until the row on its left has a character, so that it can avoid it.
                let known = self.symbol_for(&entity.brush).filter(|&symbol| {
                    !self.joins_left(entity, symbol) && !self.joins_left(entity, UNSET)
                });
                match (is_same_kind && self.keep_typed(entity, typed)).then_some(typed).or(known) {
                    Some(symbol) => self.write(entity, symbol),
                    None => leftovers.push(entity.clone()),
                }
            }
        }
        leftovers
    }

    /// Whether the author's character, with any line for its cell, still gives this entity.
    fn keep_typed(&mut self, entity: &EditableEntity, typed: u8) -> bool {
        let (old_cell, kind) = (entity.cell.minus(self.level.origin), entity.brush.kind);
        let brush =
            self.header.brush(kind, &Header::rules_for(Some(old_cell), char::from(typed), kind));
        let is_kept = brush == entity.brush && !self.joins_left(entity, typed);
        if is_kept && self.header.rules.contains_key(&HeaderKey::At(old_cell)) {
            self.keep_line(HeaderKey::At(old_cell), entity.cell.to_string());
        }
        is_kept
    }

    fn make_marks(&mut self, leftovers: &[EditableEntity], mut free: Vec<Mark>) -> Option<()> {
        // The last marks are kept back, one for each kind of row, to set two such rows apart.
        let rows = Kind::all().filter(|kind| kind.placement() == Placement::Row);
        let rows = Vec::from_iter(
            rows.filter(|&kind| leftovers.iter().any(|entity| entity.brush.kind == kind)),
        );
        let spare = free.split_off(free.len().saturating_sub(rows.len().max(1)));
        for entity in leftovers {
            let brush = self.beyond_default(&entity.brush)?;
            let mut made =
                self.marks.iter().filter(|made| made.1 == brush).map(|made| made.0.0 as u8);
            let symbol = match made.find(|&symbol| !self.joins(entity, symbol)) {
                Some(symbol) => symbol,
                None if free.is_empty() => {
                    let spare = rows.iter().zip(&spare).find(|spare| *spare.0 == brush.kind);
                    self.use_cell_line(entity, &brush, spare.map(|spare| *spare.1))?
                }
                None => {
                    // An entity whose settings were changed keeps its mark, if no other still has it.
                    let own =
                        self.typed.get(entity.cell).and_then(|&typed| Mark::new(char::from(typed)));
                    let mark =
                        free.remove(free.iter().position(|&mark| Some(mark) == own).unwrap_or(0));
                    self.marks.push((mark, brush));
                    mark.0 as u8
                }
            };
            self.write(entity, symbol);
        }
        Some(())
    }

    /// With no marks left, the settings go on a line for the cell.
    fn use_cell_line(
        &mut self,
        entity: &EditableEntity,
        brush: &Brush,
        spare: Option<Mark>,
    ) -> Option<u8> {
        let mut symbol = brush.kind.symbol() as u8;
        self.meaning(symbol)
            .filter(|meaning| **meaning == self.header.default_brush(brush.kind))?;
        if self.joins(entity, symbol) {
            let spare = spare.filter(|spare| !self.joins(entity, spare.0 as u8))?;
            self.marks.retain(|made| made.0 != spare);
            self.marks.push((spare, brush.kind.into()));
            symbol = spare.0 as u8;
        }
        if *brush != brush.kind.into() {
            let line = format!("{}: {}", entity.cell, format_properties(brush));
            self.cell_lines.push((None, LineEdit::Write(line)));
        }
        Some(symbol)
    }

    fn write_extras(&mut self) -> Option<()> {
        for extra in self.level.entities.iter().filter(|entity| !self.level.is_in_grid(entity)) {
            let old = extra.shifted(Cell::default().minus(self.level.origin));
            let old_key = HeaderKey::of_extra(&old);
            let key = match extra.cell == extra.far_corner {
                true => extra.cell.to_string(),
                false => format!("{} to {}", extra.cell, extra.far_corner),
            };
            if self.header.extra(old_key) == Some(old) {
                self.keep_line(old_key, key);
            } else {
                let line = definition(key, &self.beyond_default(&extra.brush)?);
                self.cell_lines.push((Some(old_key), LineEdit::Write(line)));
            }
        }
        Some(())
    }

    fn keep_line(&mut self, old_key: HeaderKey, key: String) {
        let has_moved = self.level.origin != Cell::default();
        self.cell_lines
            .push((Some(old_key), if has_moved { LineEdit::Rekey(key) } else { LineEdit::Keep }));
    }

    /// What a line must set, over what is set for every entity of the kind.
    fn beyond_default(&self, Brush { kind, properties }: &Brush) -> Option<Brush> {
        let general = self.header.default_brush(*kind).properties;
        Some(Brush { kind: *kind, properties: properties.difference_from(&general)? })
    }

    fn meaning(&self, symbol: u8) -> Option<&Brush> {
        self.meanings.get(usize::from(symbol))?.as_ref()
    }

    /// The legend's own character if that will do, or else one of the author's marks.
    fn symbol_for(&self, brush: &Brush) -> Option<u8> {
        let mut symbols =
            [brush.kind.symbol() as u8].into_iter().chain(b'0'..=b'9').chain(b'a'..=b'z');
        symbols.find(|&symbol| self.meaning(symbol) == Some(brush))
    }

    /// Whether this character would make one row out of two.
    fn joins(&self, entity: &EditableEntity, symbol: u8) -> bool {
        self.joins_left(entity, symbol)
            || self.joins_at(entity, entity.far_corner.offset(1, 0), symbol)
    }

    fn joins_left(&self, entity: &EditableEntity, symbol: u8) -> bool {
        self.joins_at(entity, entity.cell.offset(-1, 0), symbol)
    }

    fn joins_at(&self, entity: &EditableEntity, cell: Cell, symbol: u8) -> bool {
        entity.brush.kind.placement() == Placement::Row
            && self.grid.get(cell).is_some_and(|other| other.eq_ignore_ascii_case(&symbol))
    }

    /// Each cell keeps the author's letter case.
    fn write(&mut self, entity: &EditableEntity, symbol: u8) {
        for cell in entity.region().cells() {
            let typed = self.typed.get(cell).filter(|typed| typed.eq_ignore_ascii_case(&symbol));
            self.grid.set(cell, typed.copied().unwrap_or(symbol));
        }
    }
}

fn definition(key: impl std::fmt::Display, brush: &Brush) -> String {
    let settings = format_properties(brush);
    let comma = match settings.chars().next() {
        None => "",
        Some('"') => " ",
        Some(_) => ", ",
    };
    format!("{key}: {}{comma}{settings}", brush.kind.name())
}
