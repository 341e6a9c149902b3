//! The files of `assets/art`: compiled in, or from the folder that `PIAO_ART` names.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

use serde::de::DeserializeOwned;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/art_files.rs"));

pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    match env::var_os("PIAO_ART") {
        Some(folder) => fs::read(Path::new(&folder).join(path)).ok().map(Cow::Owned),
        None => FILES.iter().find(|file| file.0 == path).map(|file| Cow::Borrowed(file.1)),
    }
}

/// The default if there is no such file, or if it is wrong.
pub fn read_toml<T: DeserializeOwned + Default>(path: &str) -> T {
    let parsed = read(path).map(|bytes| toml::from_slice(&bytes));
    parsed.and_then(|it| it.map_err(|error| report(path, error)).ok()).unwrap_or_default()
}

/// The game goes on without art that is wrong. Under test, which sees only the art that is
/// compiled in, it stops.
pub fn report(path: &str, fault: impl Display) {
    writeln!(io::stderr(), "warning: {}", crate::profile::escaped(format_args!("{path}: {fault}")))
        .ok();
    #[cfg(test)]
    panic!("{path}: {fault}");
}

#[cfg(test)]
pub fn paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|file| file.0)
}
