//! Which frame shows what the ghost is doing.

use std::f32::consts::FRAC_PI_4;

use super::Ghost;
use crate::scene::{Art, Frame, Point, art};
use crate::sim::tuning::{DIVE_SPEED, RUN_SPEED, SINK_SPEED};
use crate::sim::{Event, Fixed, JumpState, Player, Swoop, Ticks};

const SOLID_JUMP: Art = art!("ghost/solid_jump");
const SOLID_LAND: Art = art!("ghost/solid_land");
pub const SOLID_PLUNGE: Art = art!("ghost/solid_plunge");
pub const SPIRIT_DIVE: Art = art!("ghost/spirit_dive");
pub const SOLID_SLAM: Art = art!("ghost/solid_slam");
pub const SPIRIT_SWOOP: Art = art!("ghost/spirit_swoop");
pub const SPIRIT_SWOOP_UP: Art = art!("ghost/spirit_swoop_up");
pub const SPIRIT_SWOOP_DOWN: Art = art!("ghost/spirit_swoop_down");

impl Ghost {
    pub(super) fn just(&self, event: Event, ticks: u32) -> bool {
        self.moment == event && self.since < Ticks(ticks)
    }

    pub(super) fn solid_pose(&self, player: &Player, clock: Ticks) -> Frame {
        let just = |event, ticks| self.just(event, ticks);
        let running = player.speed.x.abs() > RUN_SPEED / 5;
        match player.jump.state {
            _ if player.swoop == Swoop::Plunging => SOLID_PLUNGE.frame_at(clock.0),
            _ if just(Event::Slammed, 6) => SOLID_SLAM.frame(0),
            JumpState::Grounded if just(Event::Slammed, 12) => SOLID_SLAM.frame(1),
            JumpState::Grounded if just(Event::Landed, 4) => SOLID_LAND.frame(0),
            JumpState::Grounded if running => Art::SOLID_RUN.frame_at(clock.0),
            JumpState::Grounded if just(Event::Landed, 8) => SOLID_LAND.frame(1),
            JumpState::Grounded => Art::SOLID_IDLE.frame_at(clock.0),
            _ if just(Event::Jumped, 6) => SOLID_JUMP.frame(0),
            _ if player.speed.y < Fixed::ZERO => SOLID_JUMP.frame(1),
            _ => Art::SOLID_FALL.frame_at(clock.0),
        }
    }
}

pub fn of_spirit(player: &Player, clock: Ticks) -> Frame {
    let drifting = player.speed.x.abs() > RUN_SPEED / 3;
    match player.jump.state {
        _ if player.swoop.is_swooping() => swooping_art(player).frame_at(clock.0),
        JumpState::Falling if player.speed.y > (SINK_SPEED + DIVE_SPEED) / 2 => {
            SPIRIT_DIVE.frame_at(clock.0)
        }
        JumpState::Rising if player.speed.y < Fixed::ZERO || !drifting => {
            Art::SPIRIT_RISE.frame_at(clock.0)
        }
        _ if drifting => Art::SPIRIT_DRIFT.frame_at(clock.0),
        _ => Art::SPIRIT_IDLE.frame_at(clock.0),
    }
}

/// The nearest to the way that it flies.
fn swooping_art(player: &Player) -> Art {
    let Point { x, y } = player.speed.into();
    let forward = x * player.facing.sign() as f32;
    // In eighths of a turn, down from the way that it faces.
    match (y.atan2(forward) / FRAC_PI_4).round() as i32 {
        0 => SPIRIT_SWOOP,
        -1 => SPIRIT_SWOOP_UP,
        1 => SPIRIT_SWOOP_DOWN,
        -3 | -2 => Art::SPIRIT_RISE,
        2 | 3 => SPIRIT_DIVE,
        // It skids.
        _ => Art::SPIRIT_DRIFT,
    }
}

/// Where the scarf is tied, from the feet of a ghost that faces right.
pub fn knot(pose: Frame) -> Point {
    match pose.art {
        art if art == SPIRIT_SWOOP || art == SPIRIT_SWOOP_DOWN => Point::new(-5.0, -11.0),
        art if art == SPIRIT_SWOOP_UP => Point::new(-5.0, -14.0),
        art if art == SOLID_SLAM => Point::new(-6.5, -4.0),
        _ => Point::new(-5.0, -7.5),
    }
}
