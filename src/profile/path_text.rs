//! Paths as text. A file's name may hold any bytes, which need not be UTF-8 or safe to print.

use std::fmt::{Display, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serializer};

use crate::level::printable;

/// In a stored path it comes before the two hex digits of a byte. No real path has it.
const BYTE_MARK: char = '\0';

/// On one line, with escapes such as `\n` and `\u{1b}` for whatever a terminal would act on.
pub fn escaped(text: impl Display) -> String {
    let mut line = String::new();
    for character in text.to_string().chars() {
        match printable(character) == character {
            true => line.push(character),
            false => line.extend(character.escape_default()),
        }
    }
    line
}

/// For a message. A byte that is not UTF-8 is shown as `\xE9`.
pub fn escaped_path(path: &Path) -> String {
    escaped(with_bytes_in_hex(path, "\\x"))
}

/// For a JSON file. A path that is UTF-8 is itself.
pub fn encode(path: &Path) -> String {
    with_bytes_in_hex(path, BYTE_MARK)
}

fn with_bytes_in_hex(path: &Path, prefix: impl Display) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            write!(text, "{prefix}{byte:02X}").ok();
        }
    }
    text
}

pub fn decode(text: &str) -> PathBuf {
    let mut parts = text.split(BYTE_MARK);
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for (digits, rest) in parts.filter_map(|part| part.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16).into_iter().chain(rest.bytes()));
    }
    #[cfg(unix)]
    let path = <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes);
    #[cfg(not(unix))]
    let path = String::from_utf8_lossy(&bytes).into_owned();
    path.into()
}

/// For `#[serde(with = "path_text")]`.
pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&encode(path))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    Ok(decode(&String::deserialize(deserializer)?))
}

#[cfg(all(test, unix))]
mod tests {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::seeded;

    #[test]
    fn only_what_is_unsafe_to_print_is_escaped() {
        let path = Path::new(OsStr::from_bytes(b"\x1b[2J\x07\n\xe9\xc2\x9b"));
        assert_eq!(escaped_path(path), r"\u{1b}[2J\u{7}\n\xE9\u{9b}");
        assert_eq!(escaped("a\u{202e}b\u{2028}"), r"a\u{202e}b\u{2028}");
        assert_eq!(escaped(r#"C:\飘 "é" שלום"#), r#"C:\飘 "é" שלום"#);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_path_is_stored_exactly(bytes in prop::collection::vec(1..=u8::MAX, 0..12)) {
            let path = Path::new(OsStr::from_bytes(&bytes));
            prop_assert_eq!(decode(&encode(path)), path);
            prop_assert!(path.to_str().is_none_or(|text| encode(path) == text));
        }
    }
}
