//! Plays a level drawn as text with keys written as text, and keeps every tick to look at.

use proptest::prelude::*;

use super::*;
use crate::level::testing::level;

/// The world after one tick, and what happened in it.
#[derive(Clone)]
pub struct Moment {
    pub world: World,
    pub events: Vec<Event>,
}

/// Indexed by tick, from 0.
#[derive(Clone)]
pub struct Run(pub Vec<Moment>);

pub fn play(text: &str, keys: &str) -> Run {
    Run::from(World::new(level(text))).then(keys)
}

pub fn px(pixels: i32) -> Fixed {
    Fixed::pixels(pixels)
}

impl From<World> for Run {
    fn from(world: World) -> Self {
        Self(vec![Moment { world, events: Vec::new() }])
    }
}

impl Run {
    pub fn then(mut self, keys: &str) -> Self {
        for buttons in keys.parse::<Keys>().unwrap().each_tick() {
            let mut world = self.world().clone();
            let events = world.tick(buttons);
            self.0.push(Moment { world, events });
        }
        self
    }

    /// Holds `keys` until `done`, which must come within ten seconds.
    pub fn until(mut self, keys: &str, done: impl Fn(&Player) -> bool) -> Self {
        for _ in 0..600 {
            self = self.then(&format!("{keys}:1"));
            if done(self.end()) {
                return self;
            }
        }
        panic!("holding {keys} ended at {:?}", self.end());
    }

    pub fn world(&self) -> &World {
        &self.0.last().unwrap().world
    }

    pub fn at(&self, tick: usize) -> &Player {
        self.0[tick].world.player()
    }

    pub fn end(&self) -> &Player {
        self.world().player()
    }

    pub fn body(&self) -> Aabb {
        self.end().body.aabb()
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().map(|moment| moment.world.player())
    }

    pub fn events(&self) -> Vec<Event> {
        self.0.iter().flat_map(|moment| moment.events.clone()).collect()
    }

    pub fn count(&self, event: Event) -> usize {
        self.events().into_iter().filter(|&other| other == event).count()
    }

    pub fn tick_of(&self, event: Event) -> Option<usize> {
        self.0.iter().position(|moment| moment.events.contains(&event))
    }

    /// How far the ghost ever got above where it started.
    pub fn height_gained(&self) -> Fixed {
        self.at(0).body.y - self.players().map(|player| player.body.y).min().unwrap()
    }

    pub fn won(&self) -> bool {
        self.world().phase() == Phase::Won
    }
}

/// A few seconds of restless play, with taps as well as long holds, and now and then a restart.
pub fn any_keys() -> impl Strategy<Value = Keys> {
    let chances = [0.35, 0.45, 0.55, 0.15, 0.15, 0.01].map(prop::bool::weighted);
    let hold = (chances, prop_oneof![1..4_u32, 1..30_u32]).prop_map(|(down, ticks)| {
        let buttons = Buttons::all().iter().zip(down).filter(|&(_, down)| down);
        Hold { buttons: buttons.map(|(button, _)| button).collect(), ticks }
    });
    prop::collection::vec(hold, 1..80).prop_map(Keys::from_iter)
}
