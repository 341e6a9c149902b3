//! What the game wants heard, as plain data.

use super::footsteps;
use super::rush::Rush;
use crate::level::{Ambience, Level, MusicChoice, Place};
use crate::scene::{Feedback, Sound};
use crate::sim::{Event, Form, Ticks, World};

const REWIND_CHIME_PERIOD: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    Place(Place),
    Morning,
    Chase(ChaseTune),
    Ending,
    /// Has no score.
    Silence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChaseTune {
    Warden,
    Fire,
    River,
    Storm,
    Dawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub tune: Tune,
    /// Picks the light arrangement or the dark one.
    pub form: Form,
    /// Quieter and muffled, for a paused game.
    pub muffled: bool,
}

/// The sounds of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Chime {
    Move = Sound::named("Move").0,
    Confirm = Sound::named("Confirm").0,
    Back = Sound::named("Back").0,
    Refuse = Sound::named("Refuse").0,
    /// A new best time.
    Record = Sound::named("Record").0,
    /// Short enough to be repeated for as long as time runs backward.
    Rewind = Sound::named("Rewind").0,
}

/// A bit for each sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoundSet(pub u128);

impl SoundSet {
    pub fn insert(&mut self, sound: Sound) {
        self.0 |= 1 << sound.0;
    }

    pub fn iter(self) -> impl Iterator<Item = Sound> {
        (0..u128::BITS as u8).filter(move |index| self.0 >> index & 1 == 1).map(Sound)
    }
}

#[derive(Debug, Default)]
pub struct Soundtrack {
    pub music: Option<Music>,
    /// A set, so that it cannot grow, and ten lamps that blink together are no louder than one.
    queued: SoundSet,
    /// As of the last tick that the mixer has not been told of.
    rush: Option<Rush>,
}

impl Tune {
    /// What a level starts with.
    pub fn of(level: &Level) -> Self {
        Ambience::of(&level.decorations).music.map_or(Self::Place(level.place), Self::from)
    }
}

impl From<MusicChoice> for Tune {
    fn from(choice: MusicChoice) -> Self {
        match choice {
            MusicChoice::Courtyard => Self::Place(Place::Courtyard),
            MusicChoice::Cellar => Self::Place(Place::Cellar),
            MusicChoice::Street => Self::Place(Place::Street),
            MusicChoice::Roofs => Self::Place(Place::Roofs),
            MusicChoice::Pagoda => Self::Place(Place::Pagoda),
            MusicChoice::Moon => Self::Place(Place::Moon),
            MusicChoice::Morning => Self::Morning,
            MusicChoice::Chase => Self::Chase(ChaseTune::Warden),
            MusicChoice::FireChase => Self::Chase(ChaseTune::Fire),
            MusicChoice::RiverChase => Self::Chase(ChaseTune::River),
            MusicChoice::StormChase => Self::Chase(ChaseTune::Storm),
            MusicChoice::DawnChase => Self::Chase(ChaseTune::Dawn),
            MusicChoice::Ending => Self::Ending,
            MusicChoice::Silence => Self::Silence,
        }
    }
}

impl Music {
    /// Read from the world's state and not from events, so a death or a rewind puts it back too.
    pub fn of(world: &World, muffled: bool) -> Self {
        let tune = world.entities().music_cue().map_or_else(|| Tune::of(world.level()), Tune::from);
        Self { tune, form: world.player().form, muffled }
    }
}

impl Soundtrack {
    /// Call it after each tick of a run.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            let sound = match event {
                Event::Landed if footsteps::is_on_water(world) => Some(footsteps::SPLASH),
                _ => Feedback::of(event, world.player().form).sound,
            };
            if let Some(sound) = sound {
                self.play(sound);
            }
        }
        if let Some(footstep) = footsteps::due(world) {
            self.play(footstep);
        }
        self.rush = Rush::of(world);
    }

    /// Call it in each tick that time runs backward, with a count that goes down.
    pub fn rewind(&mut self, left: Ticks) {
        if left.0 % REWIND_CHIME_PERIOD.0 == 1 {
            self.chime(Chime::Rewind);
        }
    }

    pub fn chime(&mut self, chime: Chime) {
        self.play(Sound(chime as u8));
    }

    /// For a sound that follows from no event, such as a letter of speech.
    pub fn play(&mut self, sound: Sound) {
        self.queued.insert(sound);
    }

    pub(super) fn take_effects(&mut self) -> SoundSet {
        std::mem::take(&mut self.queued)
    }

    pub(super) fn take_rush(&mut self) -> Option<Rush> {
        self.rush.take()
    }
}
