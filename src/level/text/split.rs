//! Sorts a text's lines into header, grid and remarks. Only the size limits can make it fail.

use std::mem;
use std::ops::Range;

use super::decode::decode;
use super::lines::{LevelText, Line, split_entry};
use super::spelling::{is_blank, starts_comment, without_comment};
use crate::level::limits::{MAX_HEADER_LINES, MAX_LINE, MAX_SIDE};
use crate::level::problem::{Cause, Location, Problem};

impl LevelText {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_text(&decode(bytes)?)
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        let text = text.trim_start_matches('\u{feff}');
        let grid = find_grid(text)?;
        let mut file = Self::default();
        let mut remarks = String::new();
        for (number, text) in numbered_lines(text) {
            let section = match kind_of(text) {
                LineKind::Comment => None,
                // Spaces are empty cells, so a blank line within the grid is a row.
                _ if grid.contains(&number) => Some(&mut file.rows),
                LineKind::Blank => None,
                LineKind::Entry | LineKind::Row => Some(&mut file.header),
            };
            match section {
                Some(lines) => {
                    let remarks = mem::take(&mut remarks);
                    lines.push(Line { remarks, number, text: text.to_owned() });
                }
                None => remarks.extend([text, "\n"]),
            }
        }
        file.footer = remarks;
        Ok(file)
    }
}

enum LineKind {
    Blank,
    Comment,
    Entry,
    Row,
}

fn kind_of(text: &str) -> LineKind {
    match text.trim_start_matches(is_blank) {
        "" => LineKind::Blank,
        text if starts_comment(text) => LineKind::Comment,
        text if split_entry(text).is_some() => LineKind::Entry,
        _ => LineKind::Row,
    }
}

/// The grid's line numbers. It allocates nothing, so that an oversized level costs no memory.
fn find_grid(text: &str) -> Result<Range<usize>, Problem> {
    let mut grid = 0..0;
    let (mut entries, mut rows) = (0, 0);
    for (number, text) in numbered_lines(text) {
        let refuse = |index, cause| Err(Problem::at(Location::new(number, text, index), cause));
        match kind_of(text) {
            LineKind::Comment => {}
            LineKind::Blank => rows += usize::from(!grid.is_empty()),
            LineKind::Entry if grid.is_empty() => {
                if text.trim_end_matches(is_blank).chars().nth(MAX_LINE).is_some() {
                    return refuse(MAX_LINE, Cause::LineTooLong);
                }
                entries += 1;
                if entries > MAX_HEADER_LINES {
                    return refuse(0, Cause::TooManyEntries);
                }
            }
            LineKind::Entry | LineKind::Row => {
                rows += 1;
                if rows > MAX_SIDE {
                    return refuse(0, Cause::TooTall);
                }
                if without_comment(text).chars().nth(MAX_SIDE).is_some() {
                    return refuse(MAX_SIDE, Cause::TooWide);
                }
                grid = if grid.is_empty() { number } else { grid.start }..number + 1;
            }
        }
    }
    Ok(grid)
}

fn numbered_lines(mut rest: &str) -> impl Iterator<Item = (usize, &str)> {
    // The first is what a CRLF file becomes when it is converted to CRLF again.
    const BREAKS: [&str; 4] = ["\r\r\n", "\r\n", "\r", "\n"];
    (1..).map_while(move |number| {
        if rest.is_empty() {
            return None;
        }
        let end = rest.bytes().position(|byte| matches!(byte, b'\r' | b'\n'));
        let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = BREAKS.iter().find_map(|ending| after.strip_prefix(ending)).unwrap_or(after);
        Some((number, line))
    })
}
