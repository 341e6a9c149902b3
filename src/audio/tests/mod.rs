//! Runs the real mixer on an offline back end, and measures its output.

mod cues;
mod effects;
mod mixing;
mod music;
mod notation;
mod rush;

use std::convert::Infallible;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use kira::backend::{Backend, Renderer};

use super::assets::AudioAssets;
use super::mixer::Mixer;
use super::request::MixRequest;
use super::soundtrack::SoundSet;
use super::{Music, Soundtrack, Tune, Volumes};
use crate::sim::Form;

const SAMPLE_RATE: u32 = 24_000;
const FULL: Volumes = Volumes { music: 100, effects: 100 };
/// Less than the smallest step of 16-bit sound.
const SILENT: f32 = 1e-5;

static ASSETS: LazyLock<AudioAssets> =
    LazyLock::new(|| AudioAssets::read().unwrap_or_else(|error| panic!("{error}")));

struct OfflineBackend(Option<Renderer>);

impl Backend for OfflineBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

struct TestMixer {
    mixer: Mixer<OfflineBackend>,
    soundtrack: Soundtrack,
    volumes: Volumes,
}

impl TestMixer {
    fn new(volumes: Volumes) -> Self {
        Self::with(ASSETS.clone(), volumes)
    }

    fn with(assets: AudioAssets, volumes: Volumes) -> Self {
        Self { mixer: Mixer::open(assets).unwrap(), soundtrack: Soundtrack::default(), volumes }
    }

    fn play(&mut self, tune: Tune, form: Form) -> &mut Self {
        self.soundtrack.music = Some(Music { tune, form, muffled: false });
        self
    }

    /// Applies the soundtrack, and returns the left channel.
    fn record(&mut self, seconds: f32) -> Vec<f32> {
        self.mixer.apply(MixRequest::take(&mut self.soundtrack, self.volumes));
        self.render(seconds)
    }

    fn render(&mut self, seconds: f32) -> Vec<f32> {
        let renderer = self.mixer.backend().0.as_mut().unwrap();
        let mut samples = vec![0.0; 2 * frames(seconds)];
        for batch in samples.chunks_mut(512) {
            renderer.on_start_processing();
            renderer.process(batch, 2);
        }
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples.into_iter().step_by(2).collect()
    }
}

fn frames(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn rms(samples: &[f32]) -> f32 {
    (dot(samples, samples) / samples.len() as f32).sqrt()
}

/// 1 for the same sound at any volume, and near 0 for unrelated ones.
fn correlation(one: &[f32], other: &[f32]) -> f32 {
    dot(one, other).abs() / (dot(one, one) * dot(other, other)).sqrt()
}

/// Second differences, which keep the high frequencies: clicks, plucks and brightness.
fn edges(samples: &[f32]) -> Vec<f32> {
    samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect()
}

fn brightness(samples: &[f32]) -> f32 {
    rms(&edges(samples)) / rms(samples)
}

/// The amplitude at one frequency.
fn strength_at(hertz: f32, samples: &[f32]) -> f32 {
    let angle = |index| TAU * hertz * index as f32 / SAMPLE_RATE as f32;
    let (sin, cos): (Vec<_>, Vec<_>) = (0..samples.len()).map(|at| angle(at).sin_cos()).unzip();
    2.0 * dot(samples, &sin).hypot(dot(samples, &cos)) / samples.len() as f32
}
