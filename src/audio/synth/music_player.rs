//! Plays a tune's light and dark arrangements in step, and crossfades between them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::note::NoteEvent;
use super::sequencer::Sequencer;
use crate::sim::Form;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fade {
    In,
    /// Out, and then the tune keeps its place until it is faded in.
    Pause,
    /// Out for good.
    Stop,
}

/// Controls a [`MusicPlayer`] from another thread.
pub struct MusicHandle {
    form: CommandWriter<Form>,
    fade: CommandWriter<(Fade, Duration)>,
}

impl MusicHandle {
    pub fn set_form(&mut self, form: Form) {
        self.form.write(form);
    }

    pub fn fade(&mut self, fade: Fade, time: Duration) {
        self.fade.write((fade, time));
    }
}

pub struct MusicPlayer {
    light: Sequencer,
    dark: Sequencer,
    form: Form,
    /// The dark arrangement's share, after each filter.
    darkness: [f32; 2],
    fade: Fade,
    fade_time: Duration,
    /// From 0 to 1.
    volume: f32,
}

/// A player on the audio thread, with the other ends of its handle.
struct PlayingMusic {
    player: MusicPlayer,
    form: CommandReader<Form>,
    fade: CommandReader<(Fade, Duration)>,
}

impl MusicPlayer {
    /// It fades in over `fade_time`.
    pub fn new(score: &MusicScore, form: Form, fade_time: Duration) -> Self {
        Self {
            light: Sequencer::looping(Arc::clone(&score.light), score.length),
            dark: Sequencer::looping(Arc::clone(&score.dark), score.length),
            form,
            darkness: [f32::from(form == Form::Spirit); 2],
            fade: Fade::In,
            fade_time,
            volume: 0.0,
        }
    }

    fn next_frame(&mut self, dt: f32) -> Frame {
        let step = dt / self.fade_time.as_secs_f32();
        self.volume += if self.fade == Fade::In { step } else { -step };
        self.volume = self.volume.clamp(0.0, 1.0);
        if self.volume == 0.0 {
            return Frame::ZERO;
        }
        let mut share = f32::from(self.form == Form::Spirit);
        for filtered in &mut self.darkness {
            if (share - *filtered).abs() > EPSILON {
                *filtered += (share - *filtered) * dt / SMOOTHING_SECONDS;
            }
            share = *filtered;
        }
        // The power stays the same throughout the blend.
        let (light, dark) = (1.0 - share, share);
        let gain = self.volume / (light * light + dark * dark).sqrt();
        (self.light.next_frame(dt) * light + self.dark.next_frame(dt) * dark) * gain
    }
}

impl SoundData for MusicPlayer {
    type Error = Infallible;
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), Infallible> {
        let (form_writer, form) = command_writer_and_reader();
        let (fade_writer, fade) = command_writer_and_reader();
        let handle = MusicHandle { form: form_writer, fade: fade_writer };
        Ok((Box::new(PlayingMusic { player: self, form, fade }), handle))
    }
}

impl Sound for PlayingMusic {
    fn on_start_processing(&mut self) {
        if let Some(form) = self.form.read() {
            self.player.form = form;
        }
        if let Some(fade) = self.fade.read() {
            (self.player.fade, self.player.fade_time) = fade;
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill_with(|| self.player.next_frame(dt as f32));
    }

    fn finished(&self) -> bool {
        self.player.fade == Fade::Stop && self.player.volume == 0.0
    }
}
