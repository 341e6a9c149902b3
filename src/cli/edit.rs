//! `piao edit`: opens the editor.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::ignored_options;
use super::outcome::print_load_notes;
use super::output::cannot_write;
use super::pack::open_pack;
use super::replay_level::replays_level;
use super::{CliResult, LevelFlags, WithPath, window};
use crate::editor::OpenedLevel;
use crate::level::read_file;
use crate::pack::{folder_of, is_pack};
use crate::profile::Profile;
use crate::screens::Destination;

#[derive(Debug, Args)]
pub struct EditArgs {
    /// The level to edit, which need not exist yet. A map, a replay or a shared line is opened as a copy
    level: Option<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl EditArgs {
    pub fn run(self) -> CliResult {
        let first = |profile: &Profile| {
            let opened = match &self.level {
                Some(path) if is_pack(path) => {
                    self.flags.warn_for_pack();
                    return Ok(match folder_of(path) {
                        Some(folder) => Destination::edit_pack(folder),
                        None => Destination::CopyPack(open_pack(path)?),
                    });
                }
                Some(path) => self.open(path, profile)?,
                None => self.blank()?,
            };
            Ok(Destination::edit(opened))
        };
        window::show(first, None)
    }

    fn open(&self, path: &Path, profile: &Profile) -> CliResult<OpenedLevel> {
        let request = self.flags.request(path);
        // A pipe can be read only once, so it is taken for a level.
        let bytes = path.is_file().then(|| read_file(path)).transpose().with_path(path)?;
        let opened = match replays_level(&request, &bytes.unwrap_or_default())? {
            Some(source) => OpenedLevel::of(source, request.exit),
            None => profile.with_choices(&request, OpenedLevel::read),
        };
        let opened = opened.with_path(path)?;
        if let Some(file) = &opened.file {
            file.check_name().or_else(|error| cannot_write(path, error))?;
        }
        let report = opened.report.as_ref();
        let of_the_map = report.iter().flat_map(|it| it.warnings.clone()).map(Into::into);
        let warnings = Vec::from_iter(of_the_map.chain(ignored_options(&request, report)));
        print_load_notes(path, report, &warnings);
        Ok(opened)
    }

    fn blank(&self) -> CliResult<OpenedLevel> {
        let name = Path::new("the new level");
        let request = self.flags.request(name);
        print_load_notes(name, None, ignored_options(&request, None).as_slice());
        OpenedLevel::new(&request).with_path(name)
    }
}
