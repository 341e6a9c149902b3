//! The files that the Share menu saves.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::footage::{Footage, OnProgress};
use super::*;
use crate::profile::Home;
use crate::render::{write_png, write_screenshot};
use crate::scene::{Accessibility, MapImage};
use crate::session::{keep_run, readable_run_stem, readable_stem, save_new};

#[derive(Clone)]
pub enum Export {
    Picture(Arc<Replay>, Ticks),
    /// Of the whole level that the run is in.
    Map(Arc<Replay>),
    Gif(RunClip),
    Run(Arc<Replay>),
    /// Among the player's replays, and not with the files to send.
    KeptRun(Arc<Replay>),
}

impl Export {
    /// The file is written only once it is whole, so work that is given up leaves nothing.
    pub fn save(
        &self,
        home: &Home,
        accessibility: Accessibility,
        progress: OnProgress<'_>,
    ) -> io::Result<PathBuf> {
        let mut bytes = Vec::new();
        let (stem, ending) = match self {
            Self::Picture(run, tick) => {
                let mut footage = Footage::new(run, accessibility);
                footage.wind_to(*tick, || progress(0.0))?;
                write_screenshot(&mut bytes, &footage.layers(1.0))?;
                (readable_stem(run), ".png")
            }
            Self::Map(run) => {
                let image = MapImage { world: run.start(), route: &[], traps: &[] };
                let rows = |done, total| progress(done as f32 / total as f32);
                write_png(&mut bytes, image.size(), |pen| image.parts(pen), rows)?;
                (format!("{} - map", readable_stem(run)), ".png")
            }
            Self::Gif(clip) => {
                clip.write(&mut bytes, progress)?;
                (readable_stem(&clip.run), ".gif")
            }
            Self::Run(run) => {
                bytes = run.to_bytes()?;
                (readable_run_stem(run), ".replay")
            }
            Self::KeptRun(run) => return keep_run(run, home),
        };
        progress(1.0)?;
        save_new(&home.shared(), &stem, ending, &bytes)
    }
}
