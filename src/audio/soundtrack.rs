//! What the game wants heard, as plain data.

use crate::level::Place;
use crate::scene::{Feedback, Sound};
use crate::sim::tuning::RUN_SPEED;
use crate::sim::{Event, Form, JumpState, Phase, Ticks, World};

/// Half of the running animation.
const STRIDE: Ticks = Ticks(16);
pub const STEP: Sound = Sound::named("Step");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    Place(Place),
    Ending,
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
}

impl Music {
    pub fn of(world: &World, muffled: bool) -> Self {
        Self { tune: Tune::Place(world.level().place), form: world.player().form, muffled }
    }
}

impl Soundtrack {
    /// Call it after each tick of a run.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        for &event in events {
            self.queued.insert(Feedback::of(event, world.player().form).sound);
        }
        if is_running(world) && world.elapsed().0.is_multiple_of(STRIDE.0) {
            self.queued.insert(STEP);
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
}

fn is_running(world: &World) -> bool {
    let player = world.player();
    world.phase() == Phase::Playing
        && player.form == Form::Solid
        && player.jump.state == JumpState::Grounded
        && player.speed.x.abs() > RUN_SPEED / 2
}
