//! What is left behind by a crash: a log, and the run that led to it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use super::home::Home;
use super::safe_write::write_safely;
use crate::replay::Replay;

/// One folder for all the crashes of one run of the game. It is made by the first.
#[derive(Clone, Debug)]
pub struct CrashReport {
    pub folder: PathBuf,
}

impl CrashReport {
    pub fn new(home: &Home) -> Self {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self { folder: home.crashes().join(format!("{seconds}-{}", std::process::id())) }
    }

    pub fn log(&self, what_happened: &str) -> io::Result<()> {
        use std::env::consts::{ARCH, OS};
        fs::create_dir_all(&self.folder)?;
        let mut log =
            File::options().create(true).append(true).open(self.folder.join("log.txt"))?;
        writeln!(log, "Piao {} on {OS} {ARCH}\n{what_happened}", env!("CARGO_PKG_VERSION"))?;
        log.sync_all()
    }

    pub fn save_replay(&self, run: &Replay) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut names = (1..u32::MAX).map(|count| self.folder.join(format!("run-{count}.replay")));
        let path = names.find(|path| !path.exists()).unwrap_or_default();
        write_safely(&path, |out| out.write_all(&run.to_bytes()?))
    }
}
