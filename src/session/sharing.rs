//! The names of the files that a player saves to send, and keeping a run that a friend has sent.

use std::io;
use std::path::{Path, PathBuf};

use itertools::chain;

use crate::level::printable;
use crate::profile::{Home, LevelHash, write_safely};
use crate::replay::Replay;

/// It also keeps a name from being a hidden file's, or one that Windows reserves.
const PREFIX: &str = "Piao - ";
/// In characters, so that a name fits any file system.
const LONGEST_TITLE: usize = 30;

/// Such as `Piao - The Quay`.
pub fn readable_stem(run: &Replay) -> String {
    let name = run.start().level().name.as_deref().unwrap_or_default();
    let title = String::from_iter(name.chars().take(LONGEST_TITLE));
    for_any_system(&format!("{PREFIX}{title}"))
}

/// Such as `Piao - The Quay - Mei - 1m02.35s`.
pub fn readable_run_stem(run: &Replay) -> String {
    let player = run.player().map(|player| format!(" - {player}")).unwrap_or_default();
    let time = run.duration().to_string().replace(':', "m");
    for_any_system(&format!("{}{player} - {}s", readable_stem(run), time.trim_start_matches("0m")))
}

fn for_any_system(name: &str) -> String {
    let is_refused = |it: char| printable(it) != it || r#"<>:"/\|?*"#.contains(it);
    let words = name.split(|it: char| it == ' ' || is_refused(it)).filter(|it| !it.is_empty());
    Vec::from_iter(words).join(" ").trim_end_matches(['.', ' ', '-']).to_owned()
}

/// Never replaces anything: a name that is taken is numbered, unless its file holds just this.
pub fn save_new(folder: &Path, stem: &str, ending: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let in_folder = |error| io::Error::other(format!("{}: {error}", folder.display()));
    save_in(folder, stem, ending, bytes).map_err(in_folder)
}

fn save_in(folder: &Path, stem: &str, ending: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let numbered = (2..u32::MAX).map(|number| format!("{stem} ({number}){ending}"));
    for path in chain([format!("{stem}{ending}")], numbered).map(|name| folder.join(name)) {
        match path.symlink_metadata() {
            Err(_) => return write_safely(&path, |out| out.write_all(bytes)).map(|()| path),
            Ok(file) if file.is_file() && file.len() == bytes.len() as u64 => {
                if std::fs::read(&path).is_ok_and(|there| there == bytes) {
                    return Ok(path);
                }
            }
            Ok(_) => {}
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Its name ends as those of the game's own do, so that other levels' lists need not read it.
pub fn keep_run(run: &Replay, home: &Home) -> io::Result<PathBuf> {
    let ending = LevelHash::of(run.source()).file_ending();
    save_new(&home.replays(), &readable_run_stem(run), &ending, &run.to_bytes()?)
}

pub fn is_kept_run(file_name: &str) -> bool {
    file_name.starts_with(PREFIX)
}
