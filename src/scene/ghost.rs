//! Chooses the ghost's pose, and places it between ticks.

use super::{Art, Frame, Ink, Layer, Point, Rect, Size, Sprite};
use crate::sim::tuning::{DIVE_SPEED, RUN_SPEED, SINK_SPEED};
use crate::sim::{Event, Fixed, Form, JumpState, Phase, Pixel, Player, Ticks, World};

const SPIRIT_INK: Ink = Ink::Translucent(215);
const VANISH_TICKS_PER_FRAME: u32 = 3;
const APPEAR_TICKS_PER_FRAME: u32 = 1;

pub struct Ghost {
    previous: Point,
    feet: Point,
    /// The last event that has an animation of its own, and how long ago it was.
    moment: Event,
    since: Ticks,
}

impl Ghost {
    pub fn new(world: &World) -> Self {
        let feet = resting_on_a_pixel(world);
        Self { previous: feet, feet, moment: Event::Respawned, since: Ticks::ZERO }
    }

    pub fn watch(&mut self, world: &World, events: &[Event]) {
        (self.previous, self.feet) = (self.feet, resting_on_a_pixel(world));
        self.since.count_up();
        for &event in events {
            match event {
                Event::Respawned => *self = Self::new(world),
                Event::Jumped | Event::Landed | Event::Died | Event::Won => {
                    (self.moment, self.since) = (event, Ticks::ZERO);
                }
                _ => {}
            }
        }
    }

    pub fn skip_animation(&mut self) {
        self.since = Ticks(u32::MAX);
    }

    /// A layer of its own, so that the ghost can glide between the world's pixels.
    pub fn layer(&self, world: &World, clock: Ticks, between: f32, camera: Point) -> Layer {
        let size = Size::new(48, 32);
        let mut layer = Layer::new(Rect::new(Pixel::new(-size.width / 2, -size.height), size));
        layer.position = layer.position + self.previous.lerp(self.feet, between) - camera;
        let player = world.player();
        if let Some(frame) = self.pose(world, clock) {
            let ink = if player.form == Form::Spirit { SPIRIT_INK } else { Ink::Glowing };
            layer.push(Sprite::standing(Pixel::default(), frame, ink).facing(player.facing));
        }
        if world.state().carried.is_some() && world.phase() == Phase::Playing {
            let hand = Pixel::new(9 * player.facing.sign(), -2);
            layer.push(Sprite::standing(hand, Art::LANTERN.frame(clock.0 / 7), Ink::Glowing));
        }
        layer
    }

    fn pose(&self, world: &World, clock: Ticks) -> Option<Frame> {
        let last = Art::VANISH.frames() - 1;
        if world.phase() != Phase::Playing {
            let frame = self.since.0 / VANISH_TICKS_PER_FRAME;
            return (frame <= last).then(|| Art::VANISH.frame(frame));
        }
        let appearing = last.checked_sub(self.since.0 / APPEAR_TICKS_PER_FRAME);
        Some(match (appearing, world.player().form) {
            (Some(frame), _) if self.moment == Event::Respawned => Art::VANISH.frame(frame),
            (_, Form::Solid) => self.solid_pose(world.player(), clock),
            (_, Form::Spirit) => spirit_pose(world.player(), clock),
        })
    }

    fn solid_pose(&self, player: &Player, clock: Ticks) -> Frame {
        let just = |event, ticks| self.moment == event && self.since < Ticks(ticks);
        let running = player.speed.x.abs() > RUN_SPEED / 5;
        match player.jump.state {
            JumpState::Grounded if just(Event::Landed, 4) => Art::SOLID_LAND.frame(0),
            JumpState::Grounded if running => Art::SOLID_RUN.frame(clock.0 / 4),
            JumpState::Grounded if just(Event::Landed, 8) => Art::SOLID_LAND.frame(1),
            JumpState::Grounded => Art::SOLID_IDLE.frame(clock.0 / 11),
            _ if just(Event::Jumped, 6) => Art::SOLID_JUMP.frame(0),
            _ if player.speed.y < Fixed::ZERO => Art::SOLID_JUMP.frame(1),
            _ => Art::SOLID_FALL.frame(clock.0 / 6),
        }
    }
}

/// For a picture in which nothing moves.
pub fn standing_still(player: &Player) -> Sprite {
    let art = if player.form == Form::Solid { Art::SOLID_IDLE } else { Art::SPIRIT_IDLE };
    Sprite::standing(player.body.aabb().bottom_centre().pixel(), art.frame(0), Ink::Glowing)
}

fn spirit_pose(player: &Player, clock: Ticks) -> Frame {
    let drifting = player.speed.x.abs() > RUN_SPEED / 3;
    match player.jump.state {
        JumpState::Falling if player.speed.y > (SINK_SPEED + DIVE_SPEED) / 2 => {
            Art::SPIRIT_DIVE.frame(clock.0 / 4)
        }
        JumpState::Rising if player.speed.y < Fixed::ZERO || !drifting => {
            Art::SPIRIT_RISE.frame(clock.0 / 4)
        }
        _ if drifting => Art::SPIRIT_DRIFT.frame(clock.0 / 5),
        _ => Art::SPIRIT_IDLE.frame(clock.0 / 8),
    }
}

/// The feet, lined up with the world's pixels when the ghost stands still.
fn resting_on_a_pixel(world: &World) -> Point {
    let (player, body) = (world.player(), world.player().body.aabb());
    let is_still = player.speed.x + player.drift.x == Fixed::ZERO
        && world.entities().platform_under(body).is_none();
    let feet = Point::from(body.bottom_centre());
    if is_still { Point::new(feet.x.round(), feet.y) } else { feet }
}
