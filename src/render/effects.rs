//! Shapes that are worked out rather than drawn: shadows, reflections and the vignette.

use std::sync::{LazyLock, OnceLock};

use wide::f32x4;

use super::lighting::share_lit;
use super::pixel::{CLEAR, NOTHING, Quad, Rgba, blend_row};
use super::smooth;
use super::surface::Surface;
use crate::level::Cell;
use crate::scene::{
    Brightness, CANVAS, FORESHORTENING, Lightmap, MIRROR_DEPTH, NEIGHBOURS, Point, Rect,
};
use crate::sim::{Pixel, TILE_PIXELS};

/// In pixels: over this distance a contact shadow falls to about a third.
const CONTACT_FALLOFF: f32 = 7.0;

/// With a lightmap, it is drawn only where it is dark.
pub fn spot(surface: &mut Surface, rect: Rect, colour: Rgba, lightmap: Option<&Lightmap>) {
    let size = rect.size();
    let [by_width, by_height] = [size.width, size.height].map(|length| 2.0 / length as f32);
    let colour = Quad::splat(colour);
    let shade = |across: f32x4, down: f32| {
        let (across, down) = (across * by_width, down * by_height);
        let near = (f32x4::splat(1.0 - down * down) - across * across).fast_max(f32x4::ZERO);
        near * near * near * 255.0
    };
    smooth::each_row(surface, rect, rect.centre(), shade, |start, row, amounts| {
        match lightmap.map(|lightmap| lightmap.brightness(start)) {
            None => blend_row(row, (amounts, NOTHING), |under, amounts, _| {
                colour.scaled(amounts.into()).over(under)
            }),
            Some(light) => blend_row(row, (amounts, light), |under, amounts, light| match light {
                _ if amounts == [0; 4] || light == [Brightness::AT_EDGE; 4] => under,
                [Brightness::DARK, Brightness::DARK, Brightness::DARK, Brightness::DARK] => {
                    colour.scaled(amounts.into()).over(under)
                }
                _ => colour.scaled(amounts.into()).scaled(share_lit(light).rest()).over(under),
            }),
        }
    });
}

/// `rect` is one cell.
pub fn gradient(surface: &mut Surface, rect: Rect, corners: [u8; 4]) {
    let ([top_left, top_right, bottom_left, bottom_right], size) =
        (corners.map(i32::from), rect.size());
    surface.each_row(rect, |start, row| {
        let down =
            |top: i32, bottom: i32| top + (bottom - top) * (start.y - rect.top) / size.height;
        let (left, right) = (down(top_left, bottom_left), down(top_right, bottom_right));
        // In 256ths.
        let step = ((right - left) << 8) / size.width;
        let amounts: [u8; TILE_PIXELS as usize] =
            std::array::from_fn(|x| (left + ((x as i32 * step) >> 8)) as u8);
        darken(row, &amounts[(start.x - rect.left) as usize..]);
    });
}

/// `rect` is one cell.
pub fn contact_shadow(surface: &mut Surface, rect: Rect, neighbours: u8, colour: Rgba) {
    static SHADOWS: [OnceLock<Vec<u8>>; 256] = [const { OnceLock::new() }; 256];
    let shadow = SHADOWS[usize::from(neighbours)].get_or_init(|| {
        let solids = NEIGHBOURS.iter().enumerate().filter(|(bit, _)| neighbours >> bit & 1 == 1);
        let solids = Vec::from_iter(solids.map(|(_, &(x, y))| Rect::of_cell(Cell::new(x, y))));
        let falloff = |distance: f32| (-distance / CONTACT_FALLOFF).exp();
        let shade = |pixel: Pixel| {
            let middle = Point::from(pixel) + Point::new(0.5, 0.5);
            let distance = solids.iter().map(|it| it.distance_to(middle)).fold(f32::MAX, f32::min);
            // It must be gone by the next cell.
            (255.0 * (falloff(distance) - falloff(TILE_PIXELS as f32))) as u8
        };
        Rect::of_cell(Cell::default()).pixels().map(shade).collect()
    });
    surface.each_row(rect, |start, row| tint(row, colour, &shadow[rect.index_of(start)..]));
}

/// Replaces the pixels of `rect`, clear ones too, so that the layer behind shows its own reflection.
pub fn reflection(surface: &mut Surface, rect: Rect, waterline: i32, seconds: f32) {
    let (area, Some(seen)) = (surface.area, rect.intersection(surface.area)) else { return };
    let width = seen.size().width as usize;
    let mut mirrored = vec![CLEAR; width];
    for y in seen.top..seen.bottom {
        let depth = (y - waterline).min(MIRROR_DEPTH) as f32;
        let wave = (depth * 0.9 - seconds * 2.2).sin() + (depth * 0.37 + seconds * 1.3).sin();
        let shift = (wave * (0.5 + depth * 0.035).min(1.8)).round() as i32;
        let above = (waterline - 1 - (depth * FORESHORTENING) as i32).max(area.top);
        let source = surface.row(above, area.left..area.right);
        // What is shifted in from beyond the edge stays as it was.
        mirrored.copy_from_slice(&source[(seen.left - area.left) as usize..][..width]);
        let (left, right) =
            ((seen.left + shift).max(area.left), (seen.right + shift).min(area.right));
        if left < right {
            let shifted = &source[(left - area.left) as usize..(right - area.left) as usize];
            mirrored[(left - shift - seen.left) as usize..][..shifted.len()]
                .copy_from_slice(shifted);
        }
        surface.row(y, seen.left..seen.right).copy_from_slice(&mirrored);
    }
}

/// `rect` is about the size of the canvas.
pub fn vignette(surface: &mut Surface, rect: Rect, colour: Rgba) {
    /// For each row, the shades at its left end and at its right, as far in as there are any.
    static SHADES: LazyLock<Vec<[Vec<u8>; 2]>> = LazyLock::new(|| {
        let from_middle = |at: i32, length: i32| (2.0 * at as f32 / length as f32 - 1.0).powi(2);
        let shade = |x, y| {
            let out =
                (from_middle(x, CANVAS.width) + 0.7 * from_middle(y, CANVAS.height) - 0.7).max(0.0);
            (255.0 * out.powf(1.5)) as u8
        };
        let ends = |y| {
            let left =
                Vec::from_iter((0..CANVAS.width / 2).map(|x| shade(x, y)).take_while(|&it| it > 4));
            let right = left.iter().rev().copied().collect();
            [left, right]
        };
        (0..=CANVAS.height).map(ends).collect()
    });
    surface.each_row(rect, |start, row| {
        let Some([left, right]) = SHADES.get((start.y - rect.top) as usize) else { return };
        let Some(far) = row.len().checked_sub(right.len()) else { return };
        tint(&mut row[..left.len()], colour, left);
        tint(&mut row[far..], colour, right);
    });
}

fn tint(row: &mut [Rgba], colour: Rgba, amounts: &[u8]) {
    let colour = Quad::splat(colour);
    blend_row(row, (amounts, NOTHING), |under, amounts, _| {
        colour.scaled(amounts.into()).over(under)
    });
}

fn darken(row: &mut [Rgba], amounts: &[u8]) {
    blend_row(row, (amounts, NOTHING), |under, amounts, _| under.darkened(amounts.into()));
}
