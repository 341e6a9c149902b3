//! Makes a GIF of part of a run, as large a picture as fits a limit on the file's size.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use super::footage::{Footage, OnProgress};
use super::*;
use crate::render::{FrameEncoder, GifWriter, Histogram, Rgb, Screenshots};
use crate::scene::Accessibility;

/// A GIF counts in hundredths of a second, and this is the shortest step that is whole in both.
const TICKS_PER_FRAME: u32 = 3;
const FRAME_DELAY: u16 = 5;
/// The most places at which the run is looked at beforehand, for its colours and its size.
const MOST_SAMPLES: usize = 24;
/// The picture is a whole number of times this, as the canvas is.
const SIZE_STEP: Size = Size::new(16, 9);
const LEAST_SCALE: i32 = 8;
/// The samples must promise a file this much of the limit, to allow for what they miss.
const MARGIN: f64 = 0.93;
/// The share of the work that sampling is.
const SAMPLING: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Megabytes(pub u32);

impl Megabytes {
    /// What the strictest of the common chats takes.
    pub const CHAT_LIMIT: Self = Self(10);

    pub fn bytes(self) -> usize {
        (self.0 as usize).saturating_mul(1_000_000)
    }
}

#[derive(Clone)]
pub struct RunClip {
    pub run: Arc<Replay>,
    /// It has one frame even if this is empty.
    pub ticks: Range<Ticks>,
    pub accessibility: Accessibility,
    /// With none, it is as large as the canvas.
    pub limit: Option<Megabytes>,
}

/// Two frames, one after the other.
type FramePair = [Vec<Rgb>; 2];

impl RunClip {
    /// Gives the size of the picture that it has chosen.
    pub fn write(&self, out: &mut dyn Write, progress: OnProgress<'_>) -> io::Result<Size> {
        let samples = self.sample(&mut |done| progress(done * SAMPLING))?;
        let progress = &mut |done| progress(SAMPLING + done * (1.0 - SAMPLING));
        let mut histogram = Histogram::new();
        for [frame, _] in &samples {
            histogram.add(frame);
        }
        let palette = histogram.palette();
        let Some(limit) = self.limit else {
            return self.encode(out, FrameEncoder::new(CANVAS, palette), progress).map(|()| CANVAS);
        };
        let (mut scale, most) = (CANVAS.width / SIZE_STEP.width, limit.bytes() as f64);
        while scale >= LEAST_SCALE {
            progress(0.0)?;
            let size = Size::new(SIZE_STEP.width * scale, SIZE_STEP.height * scale);
            let (frames, mut file) = (FrameEncoder::new(size, palette.clone()), Vec::new());
            let mut bytes = self.estimate(&samples, frames.clone());
            if bytes <= most * MARGIN {
                self.encode(&mut file, frames, progress)?;
                if file.len() <= limit.bytes() {
                    return out.write_all(&file).map(|()| size);
                }
                bytes = file.len() as f64;
            }
            // The file's size goes roughly with the picture's area.
            scale = (scale - 1).min((f64::from(scale) * (most * MARGIN / bytes).sqrt()) as i32);
        }
        Err(io::Error::other(format!("so long a clip does not fit in {} MB at any size", limit.0)))
    }

    fn frame_ticks(&self) -> impl ExactSizeIterator<Item = Ticks> + use<> {
        let Range { start, end } = self.ticks;
        (start.0..end.0.max(start.0 + 1)).step_by(TICKS_PER_FRAME as usize).map(Ticks)
    }

    fn sample(&self, progress: OnProgress<'_>) -> io::Result<Vec<FramePair>> {
        let mut footage = Footage::new(&self.run, self.accessibility);
        let mut screenshots = Screenshots::default();
        let ticks = self.frame_ticks().step_by(self.frame_ticks().len().div_ceil(MOST_SAMPLES));
        let count = ticks.len() as f32;
        let mut take = |index: usize, tick: Ticks| {
            footage.wind_to(tick, || progress(index as f32 / count))?;
            io::Result::Ok(screenshots.take(&footage.layers(1.0)))
        };
        let pair = |(index, tick): (usize, Ticks)| {
            Ok([take(index, tick)?, take(index, Ticks(tick.0 + TICKS_PER_FRAME))?])
        };
        ticks.enumerate().map(pair).collect()
    }

    /// In bytes.
    fn estimate(&self, samples: &[FramePair], mut frames: FrameEncoder) -> f64 {
        let steps = samples.iter().map(|[before, after]| {
            frames.measure(before);
            frames.measure(after)
        });
        steps.sum::<usize>() as f64 / samples.len() as f64 * self.frame_ticks().len() as f64
    }

    fn encode(
        &self,
        out: &mut dyn Write,
        frames: FrameEncoder,
        progress: OnProgress<'_>,
    ) -> io::Result<()> {
        let mut footage = Footage::new(&self.run, self.accessibility);
        let (mut gif, mut screenshots) = (GifWriter::new(out, frames)?, Screenshots::default());
        let count = self.frame_ticks().len() as f32;
        for (index, tick) in self.frame_ticks().enumerate() {
            footage.wind_to(tick, || progress(index as f32 / count))?;
            gif.write(&screenshots.take(&footage.layers(1.0)), FRAME_DELAY)?;
        }
        gif.finish()
    }
}
