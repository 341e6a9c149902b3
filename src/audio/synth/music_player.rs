//! Plays a tune's light and dark arrangements in step, and crossfades between them.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::note::NoteEvent;
use super::sequencer::Sequencer;
use crate::sim::Form;

const FADE_IN_SECONDS: f32 = 0.5;
const FADE_OUT_SECONDS: f32 = 1.0;
/// The time constant of the two low-pass filters that smooth the crossfade. It is 90% done in 0.8 s,
/// and a form that changes six times a second moves it by only 5% either way.
const SMOOTHING_SECONDS: f32 = 0.2;
/// A filter stops this near its target, to avoid slow denormal numbers.
const EPSILON: f32 = 1e-6;

#[derive(Clone, Debug)]
pub struct MusicScore {
    pub length: Duration,
    /// Each arrangement's notes, in the order in which they start.
    pub light: Arc<[NoteEvent]>,
    pub dark: Arc<[NoteEvent]>,
}

/// Controls a [`MusicPlayer`] from another thread. The tune fades out when this is dropped.
pub struct MusicHandle(Arc<AtomicBool>);

impl MusicHandle {
    pub fn set_form(&self, form: Form) {
        self.0.store(form == Form::Spirit, Ordering::Relaxed);
    }
}

pub struct MusicPlayer {
    light: Sequencer,
    dark: Sequencer,
    /// The handle's flag, which is copied to `is_dark` before each batch of frames.
    wants_dark: Weak<AtomicBool>,
    is_dark: bool,
    /// The dark arrangement's share, after each filter.
    darkness: [f32; 2],
    /// From 0 to 1.
    fade: f32,
    finishing: bool,
}

impl MusicPlayer {
    pub fn new(score: &MusicScore, form: Form) -> Self {
        let is_dark = form == Form::Spirit;
        Self {
            light: Sequencer::looping(Arc::clone(&score.light), score.length),
            dark: Sequencer::looping(Arc::clone(&score.dark), score.length),
            wants_dark: Weak::new(),
            is_dark,
            darkness: [f32::from(is_dark); 2],
            fade: 0.0,
            finishing: false,
        }
    }

    fn next_frame(&mut self, dt: f32) -> Frame {
        let mut share = f32::from(self.is_dark);
        for filtered in &mut self.darkness {
            if (share - *filtered).abs() > EPSILON {
                *filtered += (share - *filtered) * dt / SMOOTHING_SECONDS;
            }
            share = *filtered;
        }
        let seconds = if self.finishing { -FADE_OUT_SECONDS } else { FADE_IN_SECONDS };
        self.fade = (self.fade + dt / seconds).clamp(0.0, 1.0);
        // The power stays the same throughout the blend.
        let (light, dark) = (1.0 - share, share);
        let gain = self.fade / (light * light + dark * dark).sqrt();
        (self.light.next_frame(dt) * light + self.dark.next_frame(dt) * dark) * gain
    }
}

impl SoundData for MusicPlayer {
    type Error = Infallible;
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), Infallible> {
        let flag = Arc::new(AtomicBool::new(self.is_dark));
        Ok((Box::new(Self { wants_dark: Arc::downgrade(&flag), ..self }), MusicHandle(flag)))
    }
}

impl Sound for MusicPlayer {
    fn on_start_processing(&mut self) {
        match self.wants_dark.upgrade() {
            Some(flag) => self.is_dark = flag.load(Ordering::Relaxed),
            None => self.finishing = true,
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill_with(|| self.next_frame(dt as f32));
    }

    fn finished(&self) -> bool {
        self.finishing && self.fade == 0.0
    }
}
