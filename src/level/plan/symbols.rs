//! Chooses the character for each cell, keeping the author's wherever it still says the right thing.

use rustc_hash::FxHashMap;

use super::{EditableLevel, Stamp};
use crate::level::draft::Line;
use crate::level::grid::{Cell, Grid};
use crate::level::header::{Header, Key};
use crate::level::legend::{Kind, Mark};
use crate::level::traits::Properties;

/// The digits, and the letters that the legend does not use.
const FREE_MARKS: &str = "1234567890adijnoqrtxyz";
/// The last is for when it is wanted beside `M`, to keep two platforms apart.
const KEPT_BACK: usize = 1;

/// A plan in characters, and the lines that give them their meaning.
pub struct Spelling {
    pub symbols: Grid<u8>,
    /// Each with what its line must say, or `None` if the author's line still stands.
    pub marks: Vec<(Mark, Option<Stamp>)>,
    /// For each, its cell in the author's text if that line still stands, and else what it must say.
    pub cells: Vec<(Cell, Result<Cell, Stamp>)>,
}

struct Speller<'a> {
    plan: &'a EditableLevel,
    header: &'a Header<'a>,
    /// What each character in use stands for, by its code.
    meanings: Vec<Option<Stamp>>,
    /// The author's characters, where they are in the plan.
    typed: Grid<u8>,
    spelling: Spelling,
}

/// `None` if the header's lines leave no way to say something.
pub fn spell(plan: &EditableLevel, header: &Header<'_>, rows: &[Line]) -> Option<Spelling> {
    let blank = Grid::filled(plan.kinds.width(), plan.kinds.height(), 0);
    let mut typed = blank.clone();
    for (row, line) in (0..).zip(rows) {
        (0..)
            .zip(line.cells())
            .for_each(|(column, symbol)| typed.set(plan.origin.offset(column, row), symbol as u8));
    }
    let meaning = |symbol: char| {
        let kind = header.kind_of(symbol)?;
        Some(Stamp::new(kind, header.settings_for(Cell::new(-1, -1), symbol, kind).traits()))
    };
    let meanings = ('\0'..='~').map(meaning).collect();
    let spelling = Spelling { symbols: blank, marks: Vec::new(), cells: Vec::new() };
    let mut speller = Speller { plan, header, meanings, typed, spelling };
    let unspelt = speller.keep_what_stands();
    speller.spell_anew(&unspelt)?;
    Some(speller.spelling)
}

impl Speller<'_> {
    /// Gives the cells that no character stands for yet.
    fn keep_what_stands(&mut self) -> Vec<Cell> {
        let (mut unspelt, mut known) = (Vec::new(), FxHashMap::default());
        for (cell, _) in self.plan.kinds.iter() {
            let Some(stamp) = self.plan.get(cell) else { continue };
            let typed = self.typed.get(cell).copied().unwrap_or(0);
            let symbol = match self.continuing(cell) {
                Some(symbol) if symbol.eq_ignore_ascii_case(&typed) => Some(typed),
                // A blank is kept only as part of a whole row that is.
                _ if typed == b' ' && stamp.kind == Kind::Empty => Some(b'.'),
                _ if self.stands_as_typed(cell, typed, &stamp) => Some(typed),
                Some(symbol) => Some(symbol),
                // It must wait to see which character its neighbour gets.
                None if stamp.kind == Kind::Platform && self.would_join(cell, 0) => None,
                None => (*known.entry(stamp.clone()).or_insert_with(|| self.symbol_for(&stamp)))
                    .filter(|&symbol| !self.would_join(cell, symbol)),
            };
            match symbol.filter(|&symbol| symbol != 0) {
                Some(symbol) => self.write(cell, symbol),
                None => unspelt.push(cell),
            }
        }
        unspelt
    }

    fn stands_as_typed(&mut self, cell: Cell, typed: u8, stamp: &Stamp) -> bool {
        let Some(meaning) = self.meanings.get(usize::from(typed)).and_then(Option::as_ref) else {
            return false;
        };
        if !stamp.kind.is_thing() || meaning.kind != stamp.kind {
            return meaning == stamp;
        }
        let there = cell.minus(self.plan.origin);
        let stands = !self.would_join(cell, typed)
            && self.continuing(cell).is_none()
            && self.header.settings_for(there, char::from(typed), stamp.kind).traits()
                == stamp.traits();
        if stands && self.header.rules.contains_key(&Key::At(there)) {
            self.spelling.cells.push((cell, Ok(there)));
        }
        stands
    }

    fn spell_anew(&mut self, cells: &[Cell]) -> Option<()> {
        let is_free =
            |mark: &char| !self.spelling.marks.iter().any(|(used, _)| used.symbol() == *mark);
        let mut free = Vec::from_iter(FREE_MARKS.chars().filter(is_free));
        let mut made: FxHashMap<Stamp, u8> = FxHashMap::default();
        for &cell in cells {
            let stamp = self.plan.get(cell)?;
            let general = self.header.traits_of_every(stamp.kind);
            let said = Stamp::new(stamp.kind, stamp.traits().beyond(&general)?);
            let symbol = match self.continuing(cell).or(made.get(&said).copied()) {
                Some(symbol) => symbol,
                None if free.len() > KEPT_BACK => {
                    // A thing whose settings were changed keeps its mark, if no other still has it.
                    let own =
                        self.typed.get(cell).map(|&typed| char::from(typed).to_ascii_lowercase());
                    let mark =
                        free.remove(free.iter().position(|&mark| Some(mark) == own).unwrap_or(0));
                    self.spelling.marks.push((Mark::new(mark)?, Some(said.clone())));
                    *made.entry(said).or_insert(mark as u8)
                }
                None => self.by_its_cell(cell, said, &free)?,
            };
            self.spelling.symbols.set(cell, symbol);
        }
        let is_wrongly_joined = |(cell, &symbol): (Cell, &u8)| self.would_join(cell, symbol);
        (!self.spelling.symbols.iter().any(is_wrongly_joined)).then_some(())
    }

    /// With no marks left, the settings go on a line for the cell.
    fn by_its_cell(&mut self, cell: Cell, said: Stamp, free: &[char]) -> Option<u8> {
        let usual = Stamp::new(said.kind, self.header.traits_of_every(said.kind));
        let mut symbol = said.kind.symbol() as u8;
        self.meanings[usize::from(symbol)].as_ref().filter(|meaning| **meaning == usual)?;
        if self.would_join(cell, symbol) {
            let mark = Mark::new(*free.first()?)?;
            self.spelling.marks.retain(|(other, _)| *other != mark);
            self.spelling.marks.push((mark, Some(Kind::Platform.into())));
            symbol = mark.symbol() as u8;
        }
        self.spelling
            .cells
            .extend((said.traits() != Properties::default()).then_some((cell, Err(said))));
        Some(symbol)
    }

    /// The legend's own character if that will do, or else one of the author's marks.
    fn symbol_for(&self, stamp: &Stamp) -> Option<u8> {
        let mut symbols =
            [stamp.kind.symbol() as u8].into_iter().chain(b'0'..=b'9').chain(b'a'..=b'z');
        symbols.find(|&symbol| self.meanings[usize::from(symbol)].as_ref() == Some(stamp))
    }

    /// The character of the platform that this cell is a further part of. It is 0 until that has one.
    fn continuing(&self, cell: Cell) -> Option<u8> {
        let left = cell.offset(-1, 0);
        let is_part = self.plan.kinds.get(cell) == Some(&Kind::Platform)
            && self.plan.get(left) == self.plan.get(cell);
        self.spelling.symbols.get(left).copied().filter(|_| is_part)
    }

    /// Whether this character would make one platform out of two.
    fn would_join(&self, cell: Cell, symbol: u8) -> bool {
        self.plan.kinds.get(cell) == Some(&Kind::Platform)
            && self.continuing(cell).is_none()
            && self
                .spelling
                .symbols
                .get(cell.offset(-1, 0))
                .is_some_and(|left| left.eq_ignore_ascii_case(&symbol))
    }

    fn write(&mut self, cell: Cell, symbol: u8) {
        self.spelling.symbols.set(cell, symbol);
        let mark = Mark::new(char::from(symbol))
            .filter(|&mark| self.header.rules.contains_key(&Key::Mark(mark)));
        if let Some(mark) =
            mark.filter(|mark| !self.spelling.marks.iter().any(|(used, _)| used == mark))
        {
            self.spelling.marks.push((mark, None));
        }
    }
}
