//! Dust, sparks and puffs, thrown up by the world's events.

use std::f32::consts::TAU;
use std::ops::Range;

use super::feedback::{Anchor, Emitter, Feedback};
use super::{Art, Ink, Layer, Point, Rect, Sprite};
use crate::sim::tuning::RUN_SPEED;
use crate::sim::{Event, Form, JumpState, Phase, Ticks, World};

/// The share of its speed that a particle keeps each tick.
const DRAG: f32 = 0.9;
const UPWARD: Range<f32> = 0.53 * TAU..0.97 * TAU;

/// Plays its art once, over its life.
#[derive(Clone)]
struct Particle {
    art: Art,
    at: Point,
    /// In pixels a tick.
    velocity: Point,
    age: u32,
    life: u32,
}

#[derive(Clone)]
pub struct Particles {
    alive: Vec<Particle>,
    /// A stream of its own: the rules never see it.
    random: fastrand::Rng,
}

impl Particles {
    pub fn new() -> Self {
        Self { alive: Vec::new(), random: fastrand::Rng::with_seed(0) }
    }

    pub fn watch(&mut self, world: &World, events: &[Event], clock: Ticks) {
        self.alive.retain_mut(|particle| {
            particle.at = particle.at + particle.velocity;
            particle.velocity = particle.velocity * DRAG;
            particle.age += 1;
            particle.age < particle.life
        });
        for &event in events {
            self.emit(world, event);
        }
        if world.phase() == Phase::Playing {
            self.trail(world, clock);
        }
    }

    fn emit(&mut self, world: &World, event: Event) {
        let player = world.player();
        let Some((emitter, anchor)) = Feedback::of(event, player.form).particles else { return };
        let at = match (anchor, event) {
            (Anchor::Feet, _) => player.body.aabb().bottom_centre().into(),
            (Anchor::Entity(below), Event::Entity(id, _) | Event::Checkpoint(id)) => {
                Point::from(Rect::of_cell(world.stage().entity(id).cell).centre())
                    + Point::new(0.0, below)
            }
            (Anchor::Ghost(below) | Anchor::Entity(below), _) => {
                Point::from(player.centre()) + Point::new(0.0, below)
            }
        };
        match emitter {
            Emitter::Burst { art, count, speed } => self.burst(art, at, count, speed),
            Emitter::Ring(art) => {
                self.add(Art::RING, at, Point::default());
                self.burst(art, at, 10, 2.6);
            }
            Emitter::Dust(speed) => self.kick_up_dust(at, speed),
            Emitter::Impact => {
                self.add(Art::RING, at, Point::default());
                self.kick_up_dust(at, 5.5);
                self.kick_up_dust(at, 3.5);
                self.scatter(Art::DEBRIS, at, 4, 4.5, UPWARD);
                self.scatter(Art::SPARK, at, 8, 6.0, UPWARD);
            }
        }
    }

    fn trail(&mut self, world: &World, clock: Ticks) {
        let player = world.player();
        let (feet, speed) =
            (Point::from(player.body.aabb().bottom_centre()), Point::from(player.speed));
        let sprinting =
            player.jump.state == JumpState::Grounded && player.speed.x.abs() >= RUN_SPEED;
        match player.form {
            // Flecks of ink, beside the trail.
            Form::Spirit if player.swoop.is_swooping() && clock.0.is_multiple_of(2) => {
                self.burst(
                    Art::MOTE,
                    feet - speed * 2.0 - Point::new(0.0, 11.0),
                    1,
                    0.2 * speed.length(),
                );
            }
            Form::Spirit if speed.length() > 1.0 && clock.0.is_multiple_of(5) => {
                self.burst(Art::MOTE, feet - speed * 3.0 - Point::new(0.0, 4.0), 1, 0.5);
            }
            Form::Solid if sprinting && clock.0.is_multiple_of(12) => {
                self.add(Art::DUST, feet - Point::new(speed.x * 2.0, 2.0), Point::new(0.0, -0.3));
            }
            _ => {}
        }
    }

    fn kick_up_dust(&mut self, feet: Point, strength: f32) {
        for spread in [-1.0, -0.45, 0.45, 1.0] {
            let lift = self.random.f32() * 0.4;
            let at = feet + Point::new(spread * 4.0, -2.0);
            self.add(Art::DUST, at, Point::new(spread * strength, -lift));
        }
    }

    fn burst(&mut self, art: Art, at: Point, count: u8, speed: f32) {
        self.scatter(art, at, count, speed, 0.0..TAU);
    }

    /// Evenly over `angles`, which are in radians, clockwise from the right.
    fn scatter(&mut self, art: Art, at: Point, count: u8, speed: f32, angles: Range<f32>) {
        for index in 0..count {
            let share = (f32::from(index) + self.random.f32()) / f32::from(count);
            let angle = angles.start + share * (angles.end - angles.start);
            let speed = speed * (0.6 + 0.4 * self.random.f32());
            self.add(art, at, Point::new(angle.cos(), angle.sin()) * speed);
        }
    }

    fn add(&mut self, art: Art, at: Point, velocity: Point) {
        self.alive.push(Particle { art, at, velocity, age: 0, life: self.random.u32(16..26) });
    }

    pub fn draw(&self, between: f32, layer: &mut Layer) {
        for &Particle { art, at, velocity, age, life } in &self.alive {
            let frame = art.frame(age * art.frames() / life);
            layer.push(Sprite::centred((at + velocity * between).round(), frame, Ink::Glowing));
        }
    }
}
