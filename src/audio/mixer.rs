//! The mixing desk: a track for music and one for effects, each with its own room and volume.

use std::time::Duration;

use kira::backend::Backend;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Mix, StartTime, Tween};

use super::guards::{Limiter, NoiseFloor};
use super::library::Library;
use super::order::Order;
use super::soundtrack::{Music, Tune};
use super::synth::{Baton, Performance, Shot};
use crate::sim::Form;

/// Those that are fading out included.
const MAX_TUNES: usize = 4;
const MAX_EFFECTS: usize = 48;

const HUSH: Decibels = Decibels(-8.0);
const HUSH_CUTOFF_HERTZ: f64 = 700.0;
const LIGHT_REVERB: Mix = Mix(0.14);
const DARK_REVERB: Mix = Mix(0.4);
const EFFECTS_REVERB: Mix = Mix(0.05);

const AT_ONCE: Tween = over(Duration::from_millis(5));
const QUICKLY: Tween = over(Duration::from_millis(150));
const SLOWLY: Tween = over(Duration::from_millis(800));

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    library: Library,
    music: TrackHandle,
    effects: TrackHandle,
    hall: ReverbHandle,
    muffle: FilterHandle,
    playing: Option<(Tune, Baton)>,
    followed: Order,
    chance: fastrand::Rng,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn open(library: Library) -> Option<Self> {
        let main_track_builder =
            MainTrackBuilder::new().with_built_effect(Box::<Limiter>::default());
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = AudioManager::new(settings).ok()?;

        let mut music = track(MAX_TUNES);
        let hall =
            music.add_effect(ReverbBuilder::new().feedback(0.9).damping(0.4).mix(LIGHT_REVERB));
        let muffle = music.add_effect(FilterBuilder::new().cutoff(HUSH_CUTOFF_HERTZ).mix(Mix::DRY));
        let room = ReverbBuilder::new().feedback(0.78).damping(0.5).mix(EFFECTS_REVERB);
        Some(Self {
            music: manager.add_sub_track(music).ok()?,
            effects: manager.add_sub_track(track(MAX_EFFECTS).with_effect(room)).ok()?,
            manager,
            library,
            hall,
            muffle,
            playing: None,
            followed: Order::SILENCE,
            chance: fastrand::Rng::with_seed(0),
        })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn follow(&mut self, order: Order) {
        if order.standing() != self.followed {
            self.followed = order.standing();
            self.set_faders(order);
        }
        self.conduct(order.music);
        for recipe in order.effects.iter().filter_map(|effect| self.library.recipe(effect)) {
            // One more effect would not be missed from a full track.
            let _ = self.effects.play(Shot::new(recipe, &mut self.chance));
        }
    }

    fn set_faders(&mut self, Order { music, volumes, .. }: Order) {
        let hushed = music.is_some_and(|music| music.hushed);
        let (dip, muffle) = if hushed { (HUSH, Mix::WET) } else { (Decibels::IDENTITY, Mix::DRY) };
        self.effects.set_volume(loudness(volumes.effects), AT_ONCE);
        self.music.set_volume(loudness(volumes.music) + dip, QUICKLY);
        self.muffle.set_mix(muffle, QUICKLY);
        match music.map(|music| music.form) {
            Some(Form::Solid) => self.hall.set_mix(LIGHT_REVERB, SLOWLY),
            Some(Form::Spirit) => self.hall.set_mix(DARK_REVERB, SLOWLY),
            None => {}
        }
    }

    fn conduct(&mut self, music: Option<Music>) {
        self.playing.take_if(|(tune, _)| Some(*tune) != music.map(|music| music.tune));
        let Some(Music { tune, form, .. }) = music else { return };
        if let Some((_, baton)) = &mut self.playing {
            baton.turn_to(form);
        } else if let Some(score) = self.library.score(tune) {
            // If the track is full of fading tunes, the next order tries again.
            let baton = self.music.play(Performance::new(score, form)).ok();
            self.playing = baton.map(|baton| (tune, baton));
        }
    }
}

fn track(sounds: usize) -> TrackBuilder {
    TrackBuilder::new()
        .volume(Decibels::SILENCE)
        .sound_capacity(sounds)
        .with_built_effect(Box::<NoiseFloor>::default())
}

/// Half the percentage is 10 dB less, which the ear takes for half as loud.
fn loudness(percent: u8) -> Decibels {
    let decibels = 10.0 * (f32::from(percent.min(100)) / 100.0).log2();
    Decibels(decibels.max(Decibels::SILENCE.0))
}

const fn over(duration: Duration) -> Tween {
    Tween { start_time: StartTime::Immediate, duration, easing: Easing::Linear }
}
