//! Reads a file's bytes, within the limit on size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::limits::MAX_FILE_BYTES;
use super::problem::Cause;

/// A file's bytes, refused unread if there are too many.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Cause> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Cause::Unreadable("it does not exist".to_owned()),
        _ => Cause::Unreadable(error.to_string()),
    };
    let metadata = path.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge);
    }
    // A pipe has no length to ask for, so the reading is limited as well.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(Cause::FileTooLarge) } else { Ok(bytes) }
}
