//! Replaces a file all at once, so that a failure or a crash leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::escaped_path;

pub(super) const TEMPORARY_PREFIX: &str = ".piao-";
/// In a row, as on Linux.
const MOST_LINKS: usize = 40;

pub fn write_safely(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(file);
        write(&mut buffered).and_then(|()| buffered.flush())
    };
    match prepare(path)? {
        WriteTarget::Stream => fill(&File::options().append(true).open(path)?),
        WriteTarget::File(temporary, path) => {
            fill(temporary.as_file())?;
            temporary.as_file().sync_all()?;
            temporary.persist(&path).map_err(|error| error.error)?;
            // Makes the renaming outlast a power cut. Not every system can sync a folder.
            File::open(folder_of(&path)).and_then(|folder| folder.sync_all()).ok();
            Ok(())
        }
    }
}

/// Finds out before the work is done whether its result could be saved.
pub fn check_writable(path: &Path) -> io::Result<()> {
    prepare(path).map(drop)
}

enum WriteTarget {
    /// A device, a pipe or an open descriptor, which must be written to and not replaced.
    Stream,
    File(NamedTempFile, PathBuf),
}

fn prepare(path: &Path) -> io::Result<WriteTarget> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(folder) if folder.is_dir() => return Err(io::Error::other("it is a folder")),
        Some(other) if !other.is_file() => return Ok(WriteTarget::Stream),
        Some(file) if file.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let Some(path) = follow_links(path)? else { return Ok(WriteTarget::Stream) };
    let folder = folder_of(&path);
    if !folder.is_dir() {
        return Err(io::Error::other(format!("there is no folder {}", escaped_path(folder))));
    }
    let temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    Ok(WriteTarget::File(temporary, path))
}

/// The file that is to be replaced so that the links stay, whether it exists yet or not. `None`
/// for an open descriptor, such as `/dev/stdout` when the shell has sent that to a file.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let folder = folder_of(&path);
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd") {
            return Ok(None);
        }
        if !path.is_symlink() {
            return Ok(Some(path));
        }
        path = folder.join(path.read_link()?);
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.replay");
        write_safely(&path, |out| out.write_all(b"old")).unwrap();
        let fail = |out: &mut dyn Write| out.write_all(b"new").and(Err(io::Error::other("full")));
        assert_eq!(write_safely(&path, fail).unwrap_err().to_string(), "full");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn links_stay_and_their_target_is_written_even_if_it_is_not_there_yet() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir_all(at("deep/er")).unwrap();
        let chain = [("first", "alias/second"), ("alias", "deep/er"), ("alias/second", "../last")];
        let broken = [("ping", "pong"), ("pong", "ping"), ("astray", "missing/file")];
        for (link, target) in chain.into_iter().chain(broken) {
            std::os::unix::fs::symlink(target, at(link)).unwrap();
        }
        let write = |name, text: &str| write_safely(&at(name), |out| out.write_all(text.as_ref()));
        for text in ["new", "again"] {
            write("first", text).unwrap();
            assert_eq!(fs::read_to_string(at("deep/last")).unwrap(), text);
        }
        assert!(write("ping", "").unwrap_err().to_string().contains("loop"));
        assert!(write("astray", "").unwrap_err().to_string().ends_with("missing"));
        assert!(chain.into_iter().chain(broken).all(|(link, _)| at(link).is_symlink()));
    }

    #[test]
    fn a_place_that_cannot_hold_the_file_is_named_beforehand() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(check_writable(folder.path()).unwrap_err().to_string(), "it is a folder");
        let error = check_writable(&folder.path().join("missing/run.replay")).unwrap_err();
        assert!(error.to_string().starts_with("there is no folder"));
    }
}
