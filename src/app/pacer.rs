//! Sleeps between frames where no vsync holds the loop back.
//!
//! The window cannot say whether it has vsync, nor at what rate, and a fixed cap would make a fast
//! monitor judder. So every so often the pacer tries a short sleep for a few frames: vsync absorbs
//! it, and without vsync the frames get longer.

use std::time::Duration;

/// Frames in each half of a trial, and from one trial to the next.
const TRIAL_FRAMES: usize = 9;
const CYCLE_FRAMES: usize = 1200;
/// No monitor is faster. It also bounds the loop when a hidden window loses its vsync.
const SHORTEST_FRAME: Duration = Duration::from_micros(1_000_000 / 600);
/// Without vsync: 120 frames a second if that leaves the processor half idle, or else 60.
const QUICK_FRAME: Duration = Duration::from_micros(1_000_000 / 120);

/// How one frame's time was spent.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameTiming {
    /// From its start to the start of the next.
    pub length: Duration,
    pub work: Duration,
    pub sleep: Duration,
}

impl FrameTiming {
    /// In the window library, which is where vsync waits.
    fn wait(self) -> Duration {
        self.length.saturating_sub(self.work + self.sleep)
    }
}

#[derive(Debug, Default)]
pub struct Pacer {
    /// Counted from the start of the last trial.
    frames: usize,
    /// Frames without the trial's sleep, then frames with it.
    trial: Vec<FrameTiming>,
    /// The frame length to keep to, where there is no vsync.
    target_length: Duration,
    usual_wait: Duration,
    usual_length: Duration,
}

impl Pacer {
    /// How long to sleep after this much work, before showing the frame.
    pub fn sleep(&self, work: Duration) -> Duration {
        let to_fill = |length: Duration| length.saturating_sub(work + self.usual_wait);
        match self.frames / TRIAL_FRAMES {
            0 => Duration::ZERO,
            1 => self.trial_sleep(),
            _ => to_fill(self.target_length.max(SHORTEST_FRAME)),
        }
    }

    pub fn record(&mut self, frame: FrameTiming) {
        self.usual_wait = (self.usual_wait * 3 + frame.wait()) / 4;
        self.usual_length = (self.usual_length * 7 + frame.length) / 8;
        self.frames = (self.frames + 1) % CYCLE_FRAMES;
        if self.frames == 0 {
            self.trial.clear();
        } else if self.trial.len() < 2 * TRIAL_FRAMES {
            self.trial.push(frame);
            if self.trial.len() == 2 * TRIAL_FRAMES {
                self.target_length = self.choose_frame_length();
            }
        }
    }

    /// Averaged over the last few frames.
    pub fn frame_time(&self) -> Duration {
        self.usual_length
    }

    /// Short enough that it cannot make a frame miss its vsync.
    fn trial_sleep(&self) -> Duration {
        median(&self.trial[..TRIAL_FRAMES], FrameTiming::wait) / 2
    }

    fn choose_frame_length(&self) -> Duration {
        let (free, sleeping) = self.trial.split_at(TRIAL_FRAMES);
        let length = median(free, |frame| frame.length);
        // Vsync gives the sleep back by waiting that much less.
        let absorbed =
            median(free, FrameTiming::wait).saturating_sub(median(sleeping, FrameTiming::wait));
        match length {
            _ if absorbed > self.trial_sleep() / 2 && length > SHORTEST_FRAME => Duration::ZERO,
            _ if length < QUICK_FRAME / 2 => QUICK_FRAME,
            _ => QUICK_FRAME * 2,
        }
    }
}

fn median(frames: &[FrameTiming], measure: impl Fn(FrameTiming) -> Duration) -> Duration {
    let mut values: Vec<Duration> = frames.iter().copied().map(measure).collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames a second that the pacer settles on, with costs in microseconds.
    fn settled_rate(work: u64, showing: u64, vsync: Option<u32>) -> u32 {
        let (work, showing) = (Duration::from_micros(work), Duration::from_micros(showing));
        let mut pacer = Pacer::default();
        for _ in 0..CYCLE_FRAMES + 200 {
            let sleep = pacer.sleep(work);
            let busy = work + sleep + showing;
            let refresh = vsync.map(|hertz| Duration::from_secs(1) / hertz);
            let length = refresh
                .map_or(busy, |refresh| refresh * busy.div_duration_f32(refresh).ceil() as u32);
            pacer.record(FrameTiming { length, work, sleep });
        }
        pacer.frame_time().as_secs_f32().recip().round() as u32
    }

    #[test]
    fn with_vsync_every_refresh_gets_a_frame() {
        for hertz in [60, 75, 144, 240, 360] {
            assert_eq!(settled_rate(1500, 300, Some(hertz)), hertz);
        }
    }

    #[test]
    fn without_vsync_the_loop_sleeps() {
        assert_eq!(settled_rate(600, 200, None), 120);
        assert_eq!(settled_rate(1500, 6000, None), 60);
    }
}
