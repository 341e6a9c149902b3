//! How bright a light is at each pixel within its radius.

use std::ops::Range;
use std::sync::OnceLock;

use super::Brightness;
use crate::level::limits::MAX_RADIUS;
use crate::sim::{Light, TILE_PIXELS};

/// In pixels: over this distance a lamp's own glare falls to about a third.
const GLARE_DISTANCE: f32 = 54.0;
const GLARE_SHARE: f32 = 0.62;
/// Faint rays say that it is light, and where it comes from. This is in steps of brightness.
const RAY_STRENGTH: f32 = 0.7;
/// In pixels from the lamp: where they are at full strength.
const RAY_START: f32 = 40.0;
/// The directions that are told apart in half a turn.
const RAY_STEPS: usize = 1024;
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// The brightness along part of a row that the light reaches.
pub fn along(light: Light, y: i32, columns: Range<i32>) -> &'static [Brightness] {
    const SIZES: usize = MAX_RADIUS as usize + 1;
    static HALF_DISCS: [OnceLock<Vec<Brightness>>; SIZES] = [const { OnceLock::new() }; SIZES];
    let Light { centre, radius } = light;
    let half_disc = HALF_DISCS[(radius / TILE_PIXELS) as usize].get_or_init(|| half_disc(radius));
    let row = if y < centre.y { centre.y - 1 - y } else { y - centre.y };
    &half_disc[(row * 2 * radius + columns.start - centre.x + radius) as usize..][..columns.len()]
}

/// The rows below the centre. The dither is part of it, so it stays put as the view scrolls.
fn half_disc(radius: i32) -> Vec<Brightness> {
    let steps = f32::from(Brightness::AT_LAMP.0 - Brightness::AT_EDGE.0);
    let by_distance = Vec::from_iter((0..=radius).map(|distance| {
        let glare = (-distance as f32 / GLARE_DISTANCE).exp();
        let nearness = 1.0 - distance as f32 / radius as f32;
        steps * (GLARE_SHARE * glare * nearness.sqrt() + (1.0 - GLARE_SHARE) * nearness.powf(1.2))
    }));
    let rays = Vec::from_iter((0..=RAY_STEPS).map(|step| {
        let angle = step as f32 / RAY_STEPS as f32;
        RAY_STRENGTH * ((angle * 41.0).sin() * 0.6 + (angle * 67.0 + 1.0).sin() * 0.4 + 0.2)
    }));
    let pixel = |x: i32, y: i32| {
        let (across, down) = (x as f32 + 0.5, y as f32 + 0.5);
        let distance = (across * across + down * down).sqrt();
        let ray = rays[((across / (across.abs() + down) + 1.0) * (RAY_STEPS / 2) as f32) as usize];
        let step = by_distance[(distance as i32).min(radius) as usize];
        let step = (step + ray * (distance / RAY_START).min(1.0)).clamp(0.0, steps);
        let dither = f32::from(BAYER[y as usize % 4][(x + radius) as usize % 4]) / 16.0;
        Brightness(Brightness::AT_EDGE.0 + (step + dither) as u8)
    };
    (0..radius)
        .flat_map(|y| (-radius..radius).map(move |x| (x, y)))
        .map(|(x, y)| pixel(x, y))
        .collect()
}
