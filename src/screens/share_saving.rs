//! Saves a file on another thread, and then says where it is.

use std::io;
use std::path::{Path, PathBuf};

use super::shared::*;
use crate::profile::Percent;
use crate::solver::{Job, Limits, Poll};

/// In pixels.
const TEXT_WIDTH: i32 = 420;

pub enum SavingReport {
    Reached(Percent),
    Ended(io::Result<PathBuf>),
}

pub enum SavingScreen {
    /// Closing the screen cancels the work.
    Working(Job<SavingReport>, Percent),
    Saved {
        file: PathBuf,
        bytes: u64,
    },
    Failed(String),
}

impl SavingScreen {
    /// A run has nothing to draw, and is saved at once.
    pub fn start(export: Export, context: &Context) -> Self {
        let (home, accessibility) = (context.profile.home.clone(), context.accessibility());
        if matches!(export, Export::Run(_) | Export::KeptRun(_)) {
            return Self::ended(export.save(&home, accessibility, &mut |_| Ok(())));
        }
        let job = Job::start(Limits::NONE, move |budget, report| {
            let saved = export.save(&home, accessibility, &mut |done| {
                report(SavingReport::Reached(Percent::from(f64::from(done) * 100.0)));
                if budget.is_cancelled() { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
            });
            report(SavingReport::Ended(saved));
        });
        Self::Working(job, Percent::NONE)
    }

    pub fn ended(result: io::Result<PathBuf>) -> Self {
        match result {
            Ok(file) => Self::Saved { bytes: file.metadata().map_or(0, |it| it.len()), file },
            Err(cause) => Self::Failed(cause.to_string()),
        }
    }
}

fn size_of_file(bytes: u64) -> String {
    match bytes.div_ceil(1000) {
        kilobytes @ ..1000 => format!("{kilobytes} kB"),
        kilobytes => format!("{:.1} MB", kilobytes as f64 / 1000.0),
    }
}

impl MenuScreen for SavingScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let lines = |text: &str| Text::plain(text).wrapped(TEXT_WIDTH).cut_to(4);
        let back = Item::new(&words.show_me_back, Next::Pop);
        match self {
            Self::Working(_, percent) => {
                let meter = Text::from_iter([Glyph::Meter(*percent)]);
                let cancel = Item::new(&words.editor_cancel, Next::Pop);
                Dialog::new(
                    &words.format(Msg::ShareWorking { percent }),
                    [meter],
                    Menu::new([cancel]),
                )
            }
            Self::Saved { file, bytes } => {
                let folder = file.parent().unwrap_or(Path::new(""));
                let name = lines(&format!("{}  ({})", file_name(file), size_of_file(*bytes)));
                let place = lines(&folder.display().to_string()).toned(Tone::Dim);
                let open = Item::new(&words.levels_open_folder, Next::ShowFolder(folder.into()));
                Dialog::new(&words.share_saved, [name, place], Menu::new([back, open]))
            }
            Self::Failed(cause) => {
                Dialog::new(&words.share_not_saved, [lines(cause)], Menu::new([back])).into_error()
            }
        }
    }

    fn tick(&mut self, _: &Context) -> Option<Next> {
        while let Self::Working(job, percent) = self {
            match job.poll() {
                Poll::Working => break,
                Poll::Found(SavingReport::Reached(now)) => *percent = now,
                Poll::Found(SavingReport::Ended(result)) => *self = Self::ended(result),
                Poll::Finished => *self = Self::Failed("the work stopped unexpectedly".to_owned()),
            }
        }
        None
    }
}
