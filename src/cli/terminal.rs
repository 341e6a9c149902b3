//! Prints messages and JSON so that nothing from a file or an argument can act on the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use clap::error::{ContextKind, ContextValue};
use itertools::Itertools;
use serde::Serialize;

use crate::level::printable;
use crate::profile::escaped;

/// Its line breaks are kept, so a name in it must have been escaped already.
pub fn print_message(message: impl Display) {
    writeln!(io::stderr(), "{}", message.to_string().split('\n').map(escaped).format("\n")).ok();
}

/// Help goes to standard output, and mistakes to standard error.
pub fn print_usage(mut error: clap::Error) {
    let unsafe_quotes = Vec::from_iter(error.context().filter_map(|(kind, value)| match value {
        ContextValue::String(text) if escaped(text) != *text => Some((kind, escaped(text))),
        _ => None,
    }));
    if unsafe_quotes.is_empty() {
        error.print().ok();
        return;
    }
    for (kind, text) in unsafe_quotes {
        error.insert(kind, ContextValue::String(text));
    }
    // The tips quote the argument too, among clap's own control codes.
    error.remove(ContextKind::Suggested);
    print_message(error.render().to_string().trim_end());
}

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, PrintableJson))?;
    writeln!(out)
}

/// JSON itself escapes only the first 32 control codes.
struct PrintableJson;

impl serde_json::ser::Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, found) in text.match_indices(|character| printable(character) != character) {
            out.write_all(&text.as_bytes()[written..at])?;
            found.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            written = at + found.len();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}
