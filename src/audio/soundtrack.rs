//! What the game wants heard, as plain data.

use enumset::EnumSet;

use super::effect::Effect;
use crate::level::Place;
use crate::sim::tuning::RUN_SPEED;
use crate::sim::{Event, Form, JumpState, Phase, Ticks, World};

/// Half of the running animation.
const STRIDE: Ticks = Ticks(16);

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
pub enum Chime {
    Move,
    Confirm,
    Back,
    Refuse,
    /// A new best time.
    Record,
    /// Short enough to be repeated for as long as time runs backward.
    Rewind,
}

#[derive(Debug, Default)]
pub struct Soundtrack {
    pub music: Option<Music>,
    /// A set, so that it cannot grow, and ten lamps that blink together are no louder than one.
    queued: EnumSet<Effect>,
}

impl Music {
    pub fn of(world: &World, muffled: bool) -> Self {
        Self { tune: Tune::Place(world.level().place), form: world.player().form, muffled }
    }
}

impl Soundtrack {
    /// Call it after each tick of a run.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        self.queued.extend(events.iter().copied().map(Effect::from));
        if is_running(world) && world.elapsed().0.is_multiple_of(STRIDE.0) {
            self.queued.insert(Effect::Step);
        }
    }

    pub fn chime(&mut self, chime: Chime) {
        self.queued.insert(chime.into());
    }

    pub(super) fn take_effects(&mut self) -> EnumSet<Effect> {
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
