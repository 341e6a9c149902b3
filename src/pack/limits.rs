//! How big a pack may be. `docs/packs.md` states these.

/// Files and folders, with those that are never read.
pub const MAX_ENTRIES: usize = 5000;
/// Of the files that are read, unpacked.
pub const MAX_BYTES: u64 = 64 << 20;
/// Folders inside folders.
pub const MAX_DEPTH: usize = 8;
pub const MAX_LEVELS: usize = 500;
/// Of the manifest, and of each translation.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
/// In characters, of a pack's id and of a level's.
pub const MAX_ID: usize = 120;
/// In characters, of an opening or an ending.
pub const MAX_STORY: usize = 4000;
/// In pixels. It fills the canvas.
pub const PICTURE_SIZE: (u32, u32) = (640, 360);
