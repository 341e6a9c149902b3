//! What the player hears and sees of each event: a sound, particles, and a shake of the camera.

use super::{Art, Sound, mechanics};
use crate::sim::{Event, Form};

#[derive(Clone, Copy)]
pub struct Feedback {
    pub sound: Option<Sound>,
    pub particles: Option<(Emitter, Anchor)>,
    /// In pixels.
    pub shake: f32,
}

/// Speeds are in pixels a tick.
#[derive(Clone, Copy)]
pub enum Emitter {
    /// Evenly in all directions.
    Burst { art: Art, count: u8, speed: f32 },
    /// A burst of this art, inside a spreading ring.
    Ring(Art),
    /// Along the floor, at this speed.
    Dust(f32),
    /// A ring, dust both ways along the floor, and chips and sparks thrown up.
    Impact,
}

/// Where particles start. The numbers are pixels below a centre.
#[derive(Clone, Copy)]
pub enum Anchor {
    Ghost(f32),
    Feet,
    Entity(f32),
}

/// `sound!("Rang")` is the feedback of that effect alone. One that does not exist does not compile.
macro_rules! sound {
    ($name:literal) => {{
        use $crate::scene::{Feedback, Sound};
        const SOUND: Sound = Sound::named($name);
        Feedback { sound: Some(SOUND), ..Feedback::NONE }
    }};
}
pub(super) use sound;

impl Feedback {
    pub const NONE: Self = Self { sound: None, particles: None, shake: 0.0 };

    /// `form` is the ghost's.
    pub fn of(event: Event, form: Form) -> Self {
        let burst = |art, count, speed| Emitter::Burst { art, count, speed };
        let centre = Anchor::Ghost(0.0);
        match event {
            Event::Entity(_, event) => mechanics::feedback(event),
            Event::Jumped => sound!("Jumped").with(Emitter::Dust(0.7), Anchor::Feet),
            Event::Floated => sound!("Floated"),
            Event::Landed if form == Form::Spirit => sound!("Landed"),
            Event::Landed => sound!("Landed").with(Emitter::Dust(1.2), Anchor::Feet),
            Event::Boarded => sound!("Boarded"),
            Event::Bumped => sound!("Bumped").with(burst(Art::DUST, 3, 0.7), Anchor::Ghost(-8.0)),
            Event::Plunged => {
                sound!("Plunged").with(burst(Art::SPARK, 4, 1.2), Anchor::Ghost(-12.0))
            }
            Event::Slammed => sound!("Slammed").with(Emitter::Impact, Anchor::Feet).shaking(2.5),
            Event::Vaulted => sound!("Vaulted").with(burst(Art::SPARK, 5, 1.6), Anchor::Feet),
            Event::Swooped => sound!("Swooped").with(burst(Art::MOTE, 5, 1.4), centre),
            Event::UmbrellaOpened => sound!("UmbrellaOpened"),
            Event::UmbrellaClosed => sound!("UmbrellaClosed"),
            Event::UmbrellaSpent => {
                sound!("UmbrellaSpent").with(burst(Art::DUST, 8, 1.8), Anchor::Ghost(-24.0))
            }
            Event::UmbrellaRenewed => {
                sound!("UmbrellaRenewed").with(burst(Art::SPARK, 5, 1.2), Anchor::Ghost(-10.0))
            }
            Event::TurnedSolid => sound!("TurnedSolid").with(burst(Art::SPARK, 6, 1.8), centre),
            Event::TurnedSpirit => sound!("TurnedSpirit").with(burst(Art::MOTE, 6, 1.8), centre),
            Event::Blown => sound!("Blown"),
            Event::Checkpoint(_) => {
                sound!("Checkpoint").with(Emitter::Ring(Art::SPARK), Anchor::Entity(0.0))
            }
            Event::Crushed => sound!("Crushed"),
            Event::Drowned => sound!("Drowned"),
            Event::Died => sound!("Died").with(burst(Art::MOTE, 14, 3.4), centre).shaking(3.0),
            Event::Restarted | Event::WentBack => sound!("Restarted"),
            Event::Respawned => sound!("Respawned"),
            Event::Won => sound!("Won").with(Emitter::Ring(Art::MOTE), centre),
        }
    }

    pub fn with(self, emitter: Emitter, anchor: Anchor) -> Self {
        Self { particles: Some((emitter, anchor)), ..self }
    }

    pub fn shaking(self, pixels: f32) -> Self {
        Self { shake: pixels, ..self }
    }
}
