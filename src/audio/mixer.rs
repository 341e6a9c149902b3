//! Mixes a track for music and one for effects, each with its own reverb and volume.

use std::time::Duration;

use kira::backend::Backend;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Mix, StartTime, Tween};

use super::assets::AudioAssets;
use super::crossfader::Crossfader;
use super::limiter::{Limiter, NoiseFloor};
use super::request::MixRequest;
use super::synth::{OneShot, RushHandle, RushPlayer};
use crate::sim::Form;

/// Includes tunes that are fading out or paused.
const MAX_TUNES: usize = 5;
/// Includes the rush of air.
const MAX_EFFECTS: usize = 48;

const MUFFLED_VOLUME: Decibels = Decibels(-8.0);
const MUFFLED_CUTOFF_HERTZ: f64 = 700.0;
const LIGHT_REVERB: Mix = Mix(0.14);
const DARK_REVERB: Mix = Mix(0.4);
const EFFECTS_REVERB: Mix = Mix(0.05);

const INSTANT: Tween = tween(Duration::from_millis(5));
const FAST: Tween = tween(Duration::from_millis(150));
const SLOW: Tween = tween(Duration::from_millis(800));

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    assets: AudioAssets,
    music: TrackHandle,
    effects: TrackHandle,
    music_reverb: ReverbHandle,
    muffle: FilterHandle,
    crossfader: Crossfader,
    rush: RushHandle,
    applied: MixRequest,
    rng: fastrand::Rng,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn open(assets: AudioAssets) -> Option<Self> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::<Limiter>::default());
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;

        let mut music = track(MAX_TUNES);
        let music_reverb =
            music.add_effect(ReverbBuilder::new().feedback(0.9).damping(0.4).mix(LIGHT_REVERB));
        let muffle =
            music.add_effect(FilterBuilder::new().cutoff(MUFFLED_CUTOFF_HERTZ).mix(Mix::DRY));
        let reverb = ReverbBuilder::new().feedback(0.78).damping(0.5).mix(EFFECTS_REVERB);
        let mut effects = manager.add_sub_track(track(MAX_EFFECTS).with_effect(reverb)).ok()?;
        let mut rng = fastrand::Rng::with_seed(0);
        let (rush_player, rush) = RushPlayer::new(&mut rng);
        effects.play(rush_player).ok()?;
        Some(Self {
            music: manager.add_sub_track(music).ok()?,
            effects,
            manager,
            assets,
            music_reverb,
            muffle,
            crossfader: Crossfader::default(),
            rush,
            applied: MixRequest::SILENCE,
            rng,
        })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn apply(&mut self, request: MixRequest) {
        if request.without_effects() != self.applied {
            self.applied = request.without_effects();
            self.set_faders(request);
        }
        self.crossfader.follow(request.music, &self.assets, &mut self.music);
        if let Some(rush) = request.rush {
            self.rush.set(rush);
        }
        for recipe in request.effects.iter().filter_map(|effect| self.assets.recipe(effect)) {
            // This fails only on a full track, where one more effect would not be heard.
            let _ = self.effects.play(OneShot::new(recipe, &mut self.rng));
        }
    }

    fn set_faders(&mut self, MixRequest { music, volumes, .. }: MixRequest) {
        let muffled = music.is_some_and(|music| music.muffled);
        let (attenuation, muffle) =
            if muffled { (MUFFLED_VOLUME, Mix::WET) } else { (Decibels::IDENTITY, Mix::DRY) };
        self.effects.set_volume(loudness(volumes.effects), INSTANT);
        self.music.set_volume(loudness(volumes.music) + attenuation, FAST);
        self.muffle.set_mix(muffle, FAST);
        match music.map(|music| music.form) {
            Some(Form::Solid) => self.music_reverb.set_mix(LIGHT_REVERB, SLOW),
            Some(Form::Spirit) => self.music_reverb.set_mix(DARK_REVERB, SLOW),
            None => {}
        }
    }
}

fn track(sounds: usize) -> TrackBuilder {
    let noise_floor = Box::new(NoiseFloor(fastrand::Rng::with_seed(0)));
    let builder = TrackBuilder::new().volume(Decibels::SILENCE).sound_capacity(sounds);
    builder.with_built_effect(noise_floor)
}

/// Half the percentage is 10 dB less, which sounds half as loud.
fn loudness(percent: u8) -> Decibels {
    let decibels = 10.0 * (f32::from(percent.min(100)) / 100.0).log2();
    Decibels(decibels.max(Decibels::SILENCE.0))
}

const fn tween(duration: Duration) -> Tween {
    Tween { start_time: StartTime::Immediate, duration, easing: Easing::Linear }
}
