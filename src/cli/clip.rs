//! `piao clip`: what the window shows of a replay, as a GIF, without a display.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};

use super::{CliResult, OutputFile, Status, StatusLine, WithPath};
use crate::profile::FileFormat;
use crate::replay::Replay;
use crate::scene::{Accessibility, CANVAS};
use crate::screens::{Megabytes, RunClip};
use crate::sim::{TICKS_PER_SECOND, Ticks};

/// Five minutes, which can take half a gigabyte.
const LONGEST_CLIP: Ticks = Ticks(5 * 60 * TICKS_PER_SECOND);

#[derive(Debug, Args)]
pub struct ClipArgs {
    replay: PathBuf,
    /// The GIF file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Begin this many ticks into the replay
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u32,
    /// End at this tick, and not at the replay's end
    #[arg(long, value_name = "TICK")]
    to: Option<u32>,
    /// Make the picture as much smaller as it takes to fit this many megabytes
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    fit: Option<u32>,
}

impl ClipArgs {
    pub fn run(self) -> CliResult {
        if self.to.is_some_and(|to| to < self.from) {
            message!("error: `--to` is before `--from`");
            return Ok(Status::WrongUsage);
        }
        let run = Arc::new(Replay::open(&self.replay).with_path(&self.replay)?);
        let ticks = self.ticks(run.duration()).with_path(&self.replay)?;
        let output = OutputFile::new(&self.output, FileFormat::Gif, [&self.replay])?;
        let limit = self.fit.map(Megabytes);
        let clip = RunClip { run, ticks, accessibility: Accessibility::default(), limit };
        let mut size = CANVAS;
        output.write(|out| {
            let mut line = StatusLine::new();
            size = clip.write(out, &mut |done| {
                line.show(format_args!("drawing: {:.0}%", done * 100.0));
                Ok(())
            })?;
            Ok(())
        })?;
        if size != CANVAS {
            message!("note: the picture is {} × {}, to fit", size.width, size.height);
        }
        let (bytes, chat) =
            (self.output.metadata().map_or(0, |it| it.len()), Megabytes::CHAT_LIMIT);
        if limit.is_none() && bytes > chat.bytes() as u64 {
            let (has, chat) = (bytes as f64 / 1e6, chat.0);
            message!(
                "note: it is {has:.1} MB, and some chats take only {chat}: try `--fit {chat}`, or `--from` and `--to`"
            );
        }
        Ok(Status::Success)
    }

    fn ticks(&self, duration: Ticks) -> Result<Range<Ticks>, String> {
        let (from, to) = (Ticks(self.from), self.to.map_or(duration, Ticks));
        if from.max(to) > duration {
            return Err(format!("the replay ends at tick {}", duration.0));
        }
        if to.0 - from.0 > LONGEST_CLIP.0 {
            let most = LONGEST_CLIP.0;
            return Err(format!(
                "a clip is at most {most} ticks long: choose a part with `--from` and `--to`"
            ));
        }
        Ok(from..to)
    }
}
