//! How near each pixel is to the edge of the light, and the glow that spills over that edge.

use itertools::izip;

use super::Brightness;
use crate::scene::Rect;
use crate::sim::{Pixel, TILE_PIXELS};

/// The nearness of the light's outermost pixels. It falls to either side of them, and is gone in
/// the thickness of a wall.
pub const RIM: u8 = STRAIGHT_STEP * TILE_PIXELS as u8;
/// What it loses from one pixel to the next.
pub const STRAIGHT_STEP: u8 = 2;
const DIAGONAL_STEP: u8 = 3;
/// The glow just outside the light. It is less than the light's own, so that the edge still shows.
const SPILL: Brightness = Brightness(13);

/// The nearness of each of `pixels`, which cover `area`. Nothing outside `lit_area` is lit.
pub fn rim_nearness(pixels: &[Brightness], area: Rect, lit_area: Rect) -> Vec<u8> {
    let (width, mut nearness) = (area.size().width as usize, vec![0; pixels.len()]);
    let Some(near) = lit_area.grown(TILE_PIXELS).intersection(area.grown(-1)) else {
        return nearness;
    };
    let length = near.size().width as usize;
    let starts = (near.top..near.bottom).map(|y| area.index_of(Pixel::new(near.left, y)));
    let mut rim = vec![0; length];
    for start in starts.clone() {
        find_rim(pixels, start, width, &mut rim);
        spread_sideways(&rim, &mut nearness[start..][..length]);
        let (above, rest) = nearness.split_at_mut(start);
        spread_from(&above[start - width - 1..], &mut rest[..length]);
    }
    for start in starts.rev() {
        let (rest, below) = nearness.split_at_mut(start + width - 1);
        spread_from(below, &mut rest[start..][..length]);
    }
    nearness
}

/// A hard edge all round would make each light a disc.
pub fn spill(pixels: &mut [Brightness], nearness: &[u8]) {
    const SCALE: u16 = 4096 * SPILL.0 as u16 / (RIM as u16).pow(2);
    for (pixel, &nearness) in pixels.iter_mut().zip(nearness) {
        let glow = ((u16::from(nearness).pow(2) * SCALE + 2048) >> 12) as u8;
        pixel.0 = pixel.0.max(glow);
    }
}

/// The lit pixels that have a dark one beside them. A light that is fading in has a weaker rim.
fn find_rim(pixels: &[Brightness], start: usize, width: usize, rim: &mut [u8]) {
    const STRENGTH: u8 = RIM / Brightness::AT_EDGE.0;
    let [up, down, left, right, here] = [start - width, start + width, start - 1, start + 1, start]
        .map(|from| &pixels[from..][..rim.len()]);
    for (rim, up, down, left, right, here) in izip!(rim, up, down, left, right, here) {
        let is_rim =
            (*here != Brightness::BRICK) & (up.0.min(down.0).min(left.0).min(right.0) == 0);
        *rim = u8::from(is_rim) * here.0.min(Brightness::AT_EDGE.0) * STRENGTH;
    }
}

fn spread_sideways(rim: &[u8], row: &mut [u8]) {
    const REACH: usize = TILE_PIXELS as usize;
    let losses: [u8; 2 * REACH] =
        std::array::from_fn(|at| at.abs_diff(REACH) as u8 * STRAIGHT_STEP);
    for index in nonzero_indices(rim) {
        let first = index.saturating_sub(REACH);
        for (pixel, &loss) in row[first..].iter_mut().zip(&losses[first + REACH - index..]) {
            *pixel = rim[index].saturating_sub(loss).max(*pixel);
        }
    }
}

/// `beside` is the row above or below, from one pixel further left.
fn spread_from(beside: &[u8], row: &mut [u8]) {
    for (pixel, left, middle, right) in izip!(row, beside, &beside[1..], &beside[2..]) {
        let diagonal = (*left).max(*right).saturating_sub(DIAGONAL_STEP);
        *pixel = middle.saturating_sub(STRAIGHT_STEP).max(diagonal).max(*pixel);
    }
}

/// Quick where nearly all are zero.
fn nonzero_indices(bytes: &[u8]) -> impl Iterator<Item = usize> {
    const GROUP: usize = 16;
    let groups = bytes.chunks(GROUP).enumerate().filter(|(_, group)| {
        <[u8; GROUP]>::try_from(*group).ok().is_none_or(|group| u128::from_ne_bytes(group) != 0)
    });
    groups.flat_map(|(index, group)| {
        (index * GROUP..).zip(group).filter(|(_, byte)| **byte != 0).map(|(index, _)| index)
    })
}
