//! The `.piao` text format: text to an editable level, and back with nothing lost.

// A file imports only those above it.
mod decode;

mod spelling;

mod lines;

mod split;

mod words;

mod settings;

mod decorations;

mod wall_lines;

mod keys;

mod header;

mod fingerprint;

mod titles;

mod read;

mod symbols;

mod write_decorations;

mod write_header;

mod write;

#[cfg(test)]
mod decoration_tests;
#[cfg(test)]
mod release_tests;
#[cfg(test)]
mod tests;

pub use decode::decode;
pub use header::parse_info;
pub use keys::INFO_KEYS;
pub use lines::LevelText;
pub use settings::{format_properties, parse_properties};
