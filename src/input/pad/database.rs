//! Finds the player's SDL mappings, and keeps those that the set-up makes.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::guid::{Fit, Guid};
use super::mapping::{MappingError, PLATFORM, SdlMapping};
use crate::profile::write_safely;

const COMMUNITY_FILE: &str = "gamecontrollerdb.txt";
/// Apart from the community's file, so that a newer copy of that loses nothing.
const SETUP_FILE: &str = "gamepads.txt";
const SETUP_HEADER: &str = "# Piao gamepads, format 1: an SDL mapping on each line.\n";
const FILE_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG_FILE";
const TEXT_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
/// The community's file has 0.6 MB.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Looks up an environment variable.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<OsString>;

pub struct MappingDatabase {
    /// Of two that fit equally well, the later wins.
    mappings: Vec<SdlMapping>,
    setup_file: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("{origin}, line {line}: the gamepad mapping is skipped, because {cause}")]
    Line { origin: String, line: usize, cause: MappingError },
    #[error("cannot read gamepad mappings from {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot save the gamepad's set-up in {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
}

impl MappingDatabase {
    /// Returns what could be read, and what could not.
    pub fn load(
        home: &Path,
        program_folder: Option<&Path>,
        environment: Environment<'_>,
    ) -> (Self, Vec<DatabaseError>) {
        let setup_file = home.join(SETUP_FILE);
        let mut database = Self { mappings: Vec::new(), setup_file: setup_file.clone() };
        let mut errors = Vec::new();
        for folder in program_folder.filter(|&folder| folder != home).into_iter().chain([home]) {
            errors.extend(database.add_file(folder.join(COMMUNITY_FILE), read_if_present));
        }
        if let Some(path) = environment(FILE_VARIABLE).filter(|path| !path.is_empty()) {
            errors.extend(database.add_file(path.into(), read));
        }
        if let Some(text) = environment(TEXT_VARIABLE) {
            errors.extend(database.add_lines(&text.to_string_lossy(), TEXT_VARIABLE));
        }
        errors.extend(database.add_file(setup_file, read_if_present));
        (database, errors)
    }

    pub fn find(&self, pad: Guid) -> Option<(Fit, &SdlMapping)> {
        let fitting = self.mappings.iter().filter_map(|own| Some((own.guid.fit(pad)?, own)));
        fitting.max_by_key(|(fit, _)| *fit)
    }

    /// The mapping holds for this run even if it cannot be saved.
    pub fn add_and_save(&mut self, mapping: SdlMapping) -> Result<(), DatabaseError> {
        let saved = save(&self.setup_file, &mapping);
        self.mappings.push(mapping);
        saved.map_err(|cause| DatabaseError::Write { path: self.setup_file.clone(), cause })
    }

    fn add_file(
        &mut self,
        path: PathBuf,
        read: fn(&Path) -> io::Result<Vec<u8>>,
    ) -> Vec<DatabaseError> {
        match read(&path) {
            Ok(bytes) => self.add_lines(&decode(&bytes), &path.to_string_lossy()),
            Err(cause) => vec![DatabaseError::Read { path, cause }],
        }
    }

    fn add_lines(&mut self, text: &str, origin: &str) -> Vec<DatabaseError> {
        let mut errors = Vec::new();
        for (text, line) in text.lines().zip(1..) {
            match SdlMapping::parse(text, PLATFORM) {
                Ok(mapping) => self.mappings.extend(mapping),
                Err(cause) => {
                    errors.push(DatabaseError::Line { origin: origin.to_owned(), line, cause });
                }
            }
        }
        errors
    }
}

/// Replaces the line for the same pad, and keeps all others.
fn save(path: &Path, mapping: &SdlMapping) -> io::Result<()> {
    let old = decode(&read_if_present(path)?);
    let is_replaced = |line: &str| {
        SdlMapping::parse(line, PLATFORM).ok().flatten().is_some_and(|old| old.guid == mapping.guid)
    };
    let mut text = String::from(if old.is_empty() { SETUP_HEADER } else { "" });
    text.extend(old.lines().filter(|line| !is_replaced(line)).flat_map(|line| [line, "\n"]));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_safely(path, |out| writeln!(out, "{text}{mapping}"))
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    match File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 {
        ..=MAX_FILE_BYTES => Ok(bytes),
        _ => Err(io::Error::other(format!("it is over {} MiB", MAX_FILE_BYTES >> 20))),
    }
}

fn read_if_present(path: &Path) -> io::Result<Vec<u8>> {
    if path.exists() { read(path) } else { Ok(Vec::new()) }
}

/// UTF-8, unless a byte order mark says otherwise.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
