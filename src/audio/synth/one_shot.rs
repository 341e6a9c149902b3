//! One playing of an effect, as a sound for the mixer.

use std::convert::Infallible;
use std::sync::Arc;

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::note::NoteEvent;
use super::sequencer::Sequencer;

#[derive(Clone, Debug)]
pub struct EffectPatch {
    /// In the order in which they start.
    pub notes: Arc<[NoteEvent]>,
    /// How far each playing may stray from the written pitch, in semitones either way.
    pub variation: f32,
}

pub struct OneShot(Sequencer);

impl OneShot {
    pub fn new(recipe: &EffectPatch, rng: &mut fastrand::Rng) -> Self {
        let detune = recipe.variation * (rng.f32() * 2.0 - 1.0);
        Self(Sequencer::once(Arc::clone(&recipe.notes), detune, rng.fork()))
    }
}

impl SoundData for OneShot {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for OneShot {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill_with(|| self.0.next_frame(dt as f32));
    }

    fn finished(&self) -> bool {
        self.0.is_over()
    }
}
