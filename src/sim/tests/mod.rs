//! Each test draws its level, gives the keys, and says where the ghost ends up.

mod checkpoints;
mod courses;
mod faults;
mod forgiveness;
mod legend;
mod light;
mod measures;
mod mechanics;
mod properties;
mod slam;
mod swoop;
mod top_speed;
mod transitions;
mod umbrella;
mod warnings;

use super::JumpState::{Falling, Grounded, Rising};
use super::testing::*;
use super::*;

/// Open air over a floor, with the ghost in the middle.
fn field(light: &str) -> String {
    let air = format!("{}\n", ".".repeat(41)).repeat(30);
    format!("light: {light}\n{air}{}P\n{}", ".".repeat(20), "#".repeat(41))
}

fn in_both_forms(level: &str, keys: &str) -> [Run; 2] {
    ["day", "night"].map(|light| play(&format!("light: {light}\n{level}"), keys))
}

/// A short floor high above a long one.
const CLIFF: &str = "
    ..............
    ..............
    ..............
    ..............
    P.............
    ##............
    ..............
    ..............
    ..............
    ..............
    ##############";

/// The ghost has just run off the cliff.
fn off_the_cliff() -> Run {
    play(CLIFF, "").until("right", |ghost| ghost.jump.state == Falling)
}
