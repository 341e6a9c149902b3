//! Runs the `piao` executable in a scratch folder, with no display.
#![allow(dead_code, reason = "each test program uses its own part of this")]

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Scratch(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub messages: String,
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Scratch {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let scratch = Self(tempfile::tempdir().expect("a scratch folder"));
        for (name, text) in files {
            let path = scratch.path(name);
            std::fs::create_dir_all(path.parent().expect("a folder")).expect("a scratch folder");
            std::fs::write(path, text).expect("a scratch file");
        }
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_piao"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env("PIAO_HOME", self.path("home"))
            .env("PULSE_SERVER", format!("unix:{}", self.path("sound").display()))
            .env("LANGUAGE", "en");
        command
    }

    pub fn piao(&self, arguments: &[&str]) -> Ran {
        Ran::from(self.command(arguments))
    }
}

impl From<Command> for Ran {
    fn from(mut command: Command) -> Self {
        let output = command.output().expect("piao starts");
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(!messages.contains("panicked"), "{messages}");
        Self {
            status: output.status.code().expect("piao exits"),
            out: String::from_utf8_lossy(&output.stdout).into_owned(),
            messages,
        }
    }
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }

    /// The only line of output.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.messages))
    }

    #[track_caller]
    pub fn assert_failed(&self, status: i32, words: &str) {
        assert!(
            self.status == status && self.messages.contains(words),
            "{}: {}",
            self.status,
            self.messages
        );
    }
}
