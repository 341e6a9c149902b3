//! Sorts a text's lines into header, grid and remarks. Only the size limits can make it fail.

use std::mem;
use std::ops::Range;

use crate::level::draft::{LevelText, Line, split_entry};
use crate::level::limits::{MAX_HEADER_LINES, MAX_LINE, MAX_SIDE};
use crate::level::problem::{Cause, Location, Problem};
use crate::level::spelling::{is_blank, starts_comment, without_comment};

pub fn read(text: &str) -> Result<LevelText, Problem> {
    let text = text.trim_start_matches('\u{feff}');
    let grid = find_grid(text)?;
    let mut draft = LevelText::default();
    let mut remarks = String::new();
    for (number, text) in numbered_lines(text) {
        let section = match shape(text) {
            Shape::Comment => None,
            // Spaces are empty cells, so a blank line within the grid is a row.
            _ if grid.contains(&number) => Some(&mut draft.rows),
            Shape::Blank => None,
            Shape::Entry | Shape::Row => Some(&mut draft.header),
        };
        match section {
            Some(lines) => {
                lines.push(Line {
                    remarks: mem::take(&mut remarks),
                    number,
                    text: text.to_owned(),
                });
            }
            None => remarks.extend([text, "\n"]),
        }
    }
    draft.footer = remarks;
    Ok(draft)
}

enum Shape {
    Blank,
    Comment,
    Entry,
    Row,
}

fn shape(text: &str) -> Shape {
    match text.trim_start_matches(is_blank) {
        "" => Shape::Blank,
        text if starts_comment(text) => Shape::Comment,
        text if split_entry(text).is_some() => Shape::Entry,
        _ => Shape::Row,
    }
}

/// The grid's line numbers. It allocates nothing, so that an oversized level costs no memory.
fn find_grid(text: &str) -> Result<Range<usize>, Problem> {
    let mut grid = 0..0;
    let (mut entries, mut rows) = (0, 0);
    for (number, text) in numbered_lines(text) {
        let refuse = |index, cause| Err(Problem::at(Location::new(number, text, index), cause));
        match shape(text) {
            Shape::Comment => {}
            Shape::Blank => rows += usize::from(!grid.is_empty()),
            Shape::Entry if grid.is_empty() => {
                if text.trim_end_matches(is_blank).chars().nth(MAX_LINE).is_some() {
                    return refuse(MAX_LINE, Cause::LineTooLong);
                }
                entries += 1;
                if entries > MAX_HEADER_LINES {
                    return refuse(0, Cause::TooManyEntries);
                }
            }
            Shape::Entry | Shape::Row => {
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
