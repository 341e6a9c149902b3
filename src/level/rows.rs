//! Gives meaning to the characters of the grid.

use rustc_hash::FxHashSet;

use super::draft::Line;
use super::grid::{Cell, Grid};
use super::header::Header;
use super::legend::{Kind, Mark};
use super::limits::{MAX_PLATFORM_WIDTH, MAX_THINGS};
use super::model::Tile;
use super::problem::{Cause, Problem, Quote};
use super::role::Tiles;
use super::surroundings::{Behind, spread_wind};

/// The comment that vouches for a row which reads as words.
pub const NOT_WORDS: &str = "// row";

/// A thing in the grid, before it has its settings.
pub struct Placed {
    pub cell: Cell,
    pub symbol: char,
    pub kind: Kind,
    /// More than one for a platform, whose characters side by side are one thing.
    pub width: Tiles,
}

pub struct Rows {
    pub tiles: Grid<Tile>,
    pub behind: Grid<Behind>,
    pub start: Option<Cell>,
    pub entities: Vec<Placed>,
    pub marks: FxHashSet<Mark>,
}

impl Rows {
    pub fn read(lines: &[Line], header: &Header<'_>) -> Result<Self, Problem> {
        [lines.first(), lines.last()]
            .into_iter()
            .flatten()
            .try_for_each(|line| refuse_words(line, header))?;
        let width = lines.iter().map(|line| line.cells().count()).max().unwrap_or(0);
        let mut rows = Self::blank(width as i32, lines.len() as i32);
        let kinds = header.kinds_by_code();
        for (row, line) in lines.iter().enumerate() {
            if line.entry().is_some_and(|entry| entry.key.text().len() > 2) {
                return Err(line.problem(0, Cause::EntryInGrid));
            }
            for (column, symbol) in line.cells().enumerate() {
                let cell = Cell::new(column as i32, row as i32);
                let kind = kinds.get(symbol as usize).copied().flatten();
                kind.ok_or_else(|| why_unknown(line, symbol))
                    .and_then(|kind| match rows.start.filter(|_| kind == Kind::Start) {
                        Some(first) => Err(Cause::SecondStart {
                            line: lines[first.row as usize].number,
                            column: first.column as usize + 1,
                        }),
                        None => rows.place(cell, symbol, kind),
                    })
                    .map_err(|cause| line.problem(column, cause))?;
            }
        }
        rows.finish();
        Ok(rows)
    }

    pub fn blank(width: i32, height: i32) -> Self {
        Self {
            tiles: Grid::filled(width, height, Tile::Empty),
            behind: Grid::filled(width, height, Behind::Sky),
            start: None,
            entities: Vec::new(),
            marks: FxHashSet::default(),
        }
    }

    /// Call once every cell is placed.
    pub fn finish(&mut self) {
        spread_wind(
            &mut self.tiles,
            self.entities.iter().map(|entity| entity.cell).chain(self.start),
        );
    }

    /// In reading order.
    pub fn place(&mut self, cell: Cell, symbol: char, kind: Kind) -> Result<(), Cause> {
        let placed = Placed { cell, symbol, kind, width: Tiles(1) };
        self.marks.extend(Mark::new(symbol));
        self.tiles.set(cell, terrain(kind));
        if kind == Kind::Start {
            self.start = Some(cell);
        }
        self.behind.set(
            placed.cell,
            match placed.kind {
                Kind::Empty => Behind::Sky,
                Kind::Indoors => Behind::Wall,
                _ => Behind::Unsaid,
            },
        );
        let joins = |last: &&mut Placed| {
            last.symbol.eq_ignore_ascii_case(&placed.symbol)
                && last.cell.offset(last.width.0, 0) == placed.cell
        };
        if let Some(last) =
            self.entities.last_mut().filter(|_| placed.kind == Kind::Platform).filter(joins)
        {
            last.width.0 += 1;
            if last.width.0 > MAX_PLATFORM_WIDTH {
                return Err(Cause::PlatformTooWide);
            }
        } else if placed.kind.is_thing() {
            if self.entities.len() == MAX_THINGS {
                return Err(Cause::TooManyThings);
            }
            self.entities.push(placed);
        }
        Ok(())
    }
}

fn terrain(kind: Kind) -> Tile {
    match kind {
        Kind::Brick => Tile::Brick,
        Kind::Grate => Tile::Grate,
        Kind::Ledge => Tile::Ledge,
        Kind::Spikes => Tile::Spikes,
        Kind::Exit => Tile::Exit,
        Kind::Wind(direction) => Tile::Wind(direction),
        Kind::Gate => Tile::Gate,
        Kind::Crumble => Tile::Crumble,
        _ => Tile::Empty,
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

/// A title such as "Level" or "# Bells" is spelt wholly in the legend, and must not become a row
/// of things. Anything else that is wrong with a line is reported as it is read.
pub fn refuse_words(line: &Line, header: &Header<'_>) -> Result<(), Problem> {
    let cells: String = line.cells().collect();
    let heading = cells.trim_start_matches('#');
    let words = if heading.starts_with(' ') { heading } else { &cells };
    let sentence = words.strip_suffix(['.', '!']).filter(|_| words.contains(char::is_lowercase));
    let words = sentence.unwrap_or(words).to_ascii_uppercase();
    let is_legend = |c| header.kind_of(c).is_some_and(|kind| kind != Kind::Start);
    let has_word = words
        .as_bytes()
        .windows(3)
        .any(|three| three.iter().all(u8::is_ascii_alphabetic) && three[0] != three[1]);
    if has_word
        && !line.text.contains(NOT_WORDS)
        && words.chars().all(|c| (c == ' ' || c.is_ascii_alphanumeric()) && is_legend(c))
    {
        return Err(line.problem(0, Cause::StrayText(Quote::new(&line.text), None)));
    }
    Ok(())
}
