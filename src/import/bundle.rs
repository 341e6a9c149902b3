//! Files that are held in memory under their paths, as a pack's are. No path leads out of them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

pub type FileBytes = Cow<'static, [u8]>;

#[derive(Debug, Default)]
pub struct FileBundle {
    files: BTreeMap<String, FileBytes>,
    /// Each path in lower case, and as it is written.
    spellings: BTreeMap<String, String>,
}

impl FileBundle {
    /// With `/` between folders and no `.` or `..`, however the system that wrote it spells paths
    /// and accents. `None` if it is absolute, or climbs out.
    pub fn plain_path(path: &str) -> Option<String> {
        let has_drive =
            matches!(path.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..]);
        if has_drive || path.starts_with(['/', '\\']) {
            return None;
        }
        let mut parts = Vec::new();
        for part in path.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                _ => parts.push(part),
            }
        }
        Some(parts.join("/").nfc().collect())
    }

    /// Letter case counts only where two files differ in nothing else.
    pub fn get(&self, path: &str) -> Option<&FileBytes> {
        self.files.get(self.spelling(&Self::plain_path(path)?)?)
    }

    /// A plain path, in the letter case that the file has.
    pub fn spelling(&self, path: &str) -> Option<&str> {
        let exact = self.files.get_key_value(path).map(|(path, _)| path);
        exact.or_else(|| self.spellings.get(&path.to_lowercase())).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &FileBytes)> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }
}

/// From paths that are [plain](FileBundle::plain_path).
impl FromIterator<(String, FileBytes)> for FileBundle {
    fn from_iter<I: IntoIterator<Item = (String, FileBytes)>>(files: I) -> Self {
        let files = BTreeMap::from_iter(files);
        let spellings = files.keys().map(|path| (path.to_lowercase(), path.clone())).collect();
        Self { files, spellings }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_however_its_path_is_spelled_but_never_from_outside() {
        let files = [("maps/Café.tmx", b"1"), ("a", b"2"), ("A", b"3")];
        let bundle = FileBundle::from_iter(files.map(|(path, it)| (path.into(), it.into())));
        let read = |path| bundle.get(path).map(|bytes| bytes[0]);
        for path in ["MAPS\\CAFÉ.TMX", "./x/../maps//Cafe\u{301}.tmx"] {
            assert_eq!(read(path), Some(b'1'), "{path}");
        }
        assert_eq!(["a", "A"].map(read), [Some(b'2'), Some(b'3')]);
        assert_eq!(["../a", "/a", "\\a", "C:\\a", "x/../../a"].map(read), [None; 5]);
    }
}
