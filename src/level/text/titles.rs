//! A title such as "Level" or "# Story" is written wholly in the legend, and must not become a row.

use itertools::Itertools;

use super::lines::Line;
use crate::level::legend::Kind;
use crate::level::problem::{Cause, Problem, Quote};

/// The comment that vouches for a row which reads as words.
pub const NOT_WORDS: &str = "// row";

/// For the first and last rows. Anything else that is wrong with a line is reported as it is read.
pub fn refuse_words(line: &Line, legend: &[Option<Kind>]) -> Result<(), Problem> {
    let cells: String = line.cells().collect();
    let kind = |symbol: char| legend.get(symbol as usize).copied().flatten();
    let is_later = |symbol| kind(symbol).is_some_and(|kind| !kind.is_original());
    let is_words = match cells.contains(is_later) {
        _ if cells.contains(|symbol| kind(symbol).is_none_or(|kind| kind == Kind::Start)) => false,
        true => is_phrase(&cells),
        // The first release's test. A row that it let through must still open.
        false => is_bare_phrase(&cells),
    };
    if is_words && !line.text.contains(NOT_WORDS) {
        return Err(line.problem(0, Cause::StrayText(Quote::new(&line.text), None)));
    }
    Ok(())
}

/// Letters, digits and spaces, perhaps after a heading's `#` or before a full stop.
fn is_bare_phrase(cells: &str) -> bool {
    let heading = cells.trim_start_matches('#');
    let words = if heading.starts_with(' ') { heading } else { cells };
    let sentence = words.strip_suffix(['.', '!']).filter(|_| words.contains(char::is_lowercase));
    let words = sentence.unwrap_or(words).to_ascii_uppercase();
    let is_word = |three: &[u8]| three.iter().all(u8::is_ascii_alphabetic) && three[0] != three[1];
    words.as_bytes().windows(3).any(is_word)
        && words.chars().all(|c| c == ' ' || c.is_ascii_alphanumeric())
}

/// Words, with any punctuation and ornament: "== Run, ghost! ==".
fn is_phrase(cells: &str) -> bool {
    let has_letters = |piece: &&str| piece.contains(|c: char| c.is_ascii_alphabetic());
    let words = cells.split(' ').filter(has_letters).map(bare_word).collect_vec();
    // No word has one letter three times running, as a stretch of water does.
    let is_drawn = |word: &[u8]| word.windows(3).any(|three| three.iter().all_equal());
    let is_word =
        |word: &String| word.chars().all(|c| c.is_ascii_alphabetic()) && !is_drawn(word.as_bytes());
    let can_be_said =
        |word: &String| word.contains(['A', 'E', 'I', 'O', 'U', 'Y']) && !word.chars().all_equal();
    words.iter().all(is_word) && words.iter().any(can_be_said)
}

/// In capitals, without its emphasis and punctuation. After capitals, dots are more likely cells.
fn bare_word(piece: &str) -> String {
    let is_stop = |c| matches!(c, ',' | '!') || c == '.' && piece.contains(char::is_lowercase);
    piece.trim_matches(['*', '_', '=', '~']).trim_end_matches(is_stop).to_ascii_uppercase()
}
