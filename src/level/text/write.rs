//! Writes a draft as text: what was read, with `\n` after every line.

use std::fmt;

use crate::level::draft::LevelText;

impl fmt::Display for LevelText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.header.iter().chain(&self.rows) {
            writeln!(f, "{}{}", line.remarks, line.text)?;
        }
        f.write_str(&self.footer)
    }
}
