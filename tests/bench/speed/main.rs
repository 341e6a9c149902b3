//! The figures of `docs/speed.md`. With `-- window` or `-- soak`, those that need a display.
//!
//! The library exports none of what is timed here, so its modules are compiled in again.
#![allow(dead_code, unused_imports, reason = "the benchmarks use a small part of the game")]

mod boxes;
mod painting;
mod scale;
mod soak;
mod window;

#[path = "../../../src"]
mod game {
    pub mod audio;
    pub mod editor;
    pub mod import;
    pub mod input;
    pub mod level;
    pub mod pack;
    pub mod profile;
    pub mod render;
    pub mod replay;
    pub mod scene;
    pub mod screens;
    pub mod session;
    pub mod sim;
    pub mod solver;
    pub mod ui;
}

use std::time::{Duration, Instant};

use game::*;

/// The best of several turns each, taken alternately, so that a busy moment spoils neither.
fn race(mut one: impl FnMut(), mut other: impl FnMut()) -> [Duration; 2] {
    let time = |work: &mut dyn FnMut()| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    let turns = (0..15).map(|_| [time(&mut one), time(&mut other)]);
    turns.fold([Duration::MAX; 2], |best, turn| [best[0].min(turn[0]), best[1].min(turn[1])])
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("window") => window::run(),
        Some("painting") => {
            painting::run(std::env::args().nth(2).filter(|it| it != "--bench").as_deref())
        }
        Some("soak") => soak::run(),
        _ => {
            boxes::run();
            scale::run();
        }
    }
}
