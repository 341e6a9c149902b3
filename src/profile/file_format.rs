//! The formats that the game writes, and the names that would pass them off as something else.

use std::io;
use std::path::Path;

/// The extensions that promise a format, in groups: the game's own, maps, data, pictures, video,
/// archives and documents. Any other may be given to any file.
const KNOWN_EXTENSIONS: [&str; 7] = [
    "piao replay txt",
    "tmx tmj tsx tsj tx tj ldtk ldtkl world",
    "json jsonl xml toml yaml yml csv tsv",
    "png apng gif jpg jpeg jxl webp avif heic bmp tga tif tiff ico svg ppm qoi psd",
    "mp4 webm mkv mov avi",
    "zip gz tgz tar 7z xz zst",
    "pdf html htm",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    TextLevel,
    Replay,
    Png,
    Gif,
    Zip,
}

impl FileFormat {
    /// What it is called, and its extensions, the usual one first.
    fn description(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::TextLevel => ("a text level", &["piao", "txt"]),
            Self::Replay => ("a replay", &["replay", "txt"]),
            Self::Png => ("a PNG picture", &["png"]),
            Self::Gif => ("a GIF animation", &["gif"]),
            Self::Zip => ("a zip archive", &["zip"]),
        }
    }

    pub fn is_named_by(self, path: &Path) -> bool {
        self.description().1.contains(&extension_of(path).as_str())
    }

    /// Refuses a name whose extension is that of another format.
    pub fn check_name(self, path: &Path) -> io::Result<()> {
        let (extension, (name, own)) = (extension_of(path), self.description());
        let mut known = KNOWN_EXTENSIONS.iter().flat_map(|group| group.split(' '));
        if self.is_named_by(path) || !known.any(|known| known == extension) {
            return Ok(());
        }
        let usual = own[0];
        Err(io::Error::other(format!("only {name} (.{usual}) can be written, not .{extension}")))
    }
}

fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
