//! A tune being played: both arrangements in step, and the blend between them.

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

const FADE_IN_SECONDS: f32 = 0.5;
const FADE_OUT_SECONDS: f32 = 1.0;
/// The blend follows the form through two lags of this length. It is nine tenths there in 0.8 s,
/// and a form that changes six times a second moves it by a twentieth either way.
const LAG_SECONDS: f32 = 0.2;
/// A lag stops this near its goal, short of the slow, denormal numbers.
const NEAR_ENOUGH: f32 = 1e-6;

#[derive(Clone, Debug)]
pub struct MusicScore {
    pub length: Duration,
    /// Each arrangement's notes, in the order in which they start.
    pub light: Arc<[NoteEvent]>,
    pub dark: Arc<[NoteEvent]>,
}

#[derive(Clone, Copy)]
enum MusicCommand {
    SetForm(Form),
    FadeOut,
}

/// Directs a performance from another thread. The tune fades out when this is dropped.
pub struct MusicHandle(CommandWriter<MusicCommand>);

impl MusicHandle {
    pub fn set_form(&mut self, form: Form) {
        self.0.write(MusicCommand::SetForm(form));
    }
}

impl Drop for MusicHandle {
    fn drop(&mut self) {
        self.0.write(MusicCommand::FadeOut);
    }
}

pub struct MusicPlayer {
    light: Sequencer,
    dark: Sequencer,
    commands: Option<CommandReader<MusicCommand>>,
    form: Form,
    /// The dark arrangement's share, after each lag.
    darkness: [f32; 2],
    /// From 0 to 1.
    fade: f32,
    finishing: bool,
}

impl MusicPlayer {
    pub fn new(score: &MusicScore, form: Form) -> Self {
        Self {
            light: Sequencer::looping(Arc::clone(&score.light), score.length),
            dark: Sequencer::looping(Arc::clone(&score.dark), score.length),
            commands: None,
            form,
            darkness: [darkness(form); 2],
            fade: 0.0,
            finishing: false,
        }
    }

    fn next_frame(&mut self, dt: f32) -> Frame {
        let mut share = darkness(self.form);
        for lagging in &mut self.darkness {
            if (share - *lagging).abs() > NEAR_ENOUGH {
                *lagging += (share - *lagging) * dt / LAG_SECONDS;
            }
            share = *lagging;
        }
        let seconds = if self.finishing { -FADE_OUT_SECONDS } else { FADE_IN_SECONDS };
        self.fade = (self.fade + dt / seconds).clamp(0.0, 1.0);
        // The power stays the same throughout the blend.
        let (light, dark) = (1.0 - share, share);
        let gain = self.fade / (light * light + dark * dark).sqrt();
        (self.light.next_frame(dt) * light + self.dark.next_frame(dt) * dark) * gain
    }
}

fn darkness(form: Form) -> f32 {
    match form {
        Form::Solid => 0.0,
        Form::Spirit => 1.0,
    }
}

impl SoundData for MusicPlayer {
    type Error = Infallible;
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), Infallible> {
        let (writer, reader) = command_writer_and_reader();
        Ok((Box::new(Self { commands: Some(reader), ..self }), MusicHandle(writer)))
    }
}

impl Sound for MusicPlayer {
    fn on_start_processing(&mut self) {
        match self.commands.as_mut().and_then(CommandReader::read) {
            Some(MusicCommand::SetForm(form)) => self.form = form,
            Some(MusicCommand::FadeOut) => self.finishing = true,
            None => {}
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill_with(|| self.next_frame(dt as f32));
    }

    fn finished(&self) -> bool {
        self.finishing && self.fade == 0.0
    }
}
