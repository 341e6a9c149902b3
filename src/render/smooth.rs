//! Smooth shading, worked out once for each two by two pixels: at that size no steps can be seen.

use wide::f32x4;

use super::pixel::Rgba;
use super::surface::Surface;
use crate::scene::Rect;
use crate::sim::Pixel;

/// `shade` is given four points of a row, as pixels across and down from `origin`, and returns
/// their amounts, from 0 to 255. `paint` is given each row of `rect`, with its start and amounts.
#[inline]
pub fn each_row(
    surface: &mut Surface,
    rect: Rect,
    origin: Pixel,
    shade: impl Fn(f32x4, f32) -> f32x4,
    mut paint: impl FnMut(Pixel, &mut [Rgba], &[u8]),
) {
    let (mut amounts, mut shaded_row) = (Vec::<[u8; 8]>::new(), None);
    surface.each_row(rect, |start, row| {
        // Counted from the origin, so that the picture is the same however it is cut up.
        let (left, top) = (start.x - origin.x, start.y - origin.y);
        if shaded_row.replace(top & !1) != Some(top & !1) {
            amounts.resize(row.len() / 8 + 2, [0; 8]);
            let mut across = f32x4::from([1.0, 3.0, 5.0, 7.0]) + (left & !1) as f32;
            for eight in &mut amounts {
                let four = shade(across, (top | 1) as f32).fast_trunc_int().to_array();
                *eight = std::array::from_fn(|index| four[index / 2] as u8);
                across += f32x4::splat(8.0);
            }
        }
        paint(start, row, &amounts.as_flattened()[(left & 1) as usize..]);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Size;

    #[test]
    fn a_pixel_has_the_same_amount_wherever_its_rectangle_begins() {
        let amount_at = |pixel: Pixel, corner: Pixel| {
            let (mut surface, mut found) = (Surface::default(), None);
            let rect = Rect::new(corner, Size::new(23, 9));
            surface.clear(rect);
            let shade = |across, down| across * 3.0 + down * 10.0 + 100.0;
            each_row(&mut surface, rect, Pixel::new(7, 2), shade, |start, _, amounts| {
                if start.y == pixel.y {
                    found = Some(amounts[(pixel.x - start.x) as usize]);
                }
            });
            found
        };
        for corner in [(-3, -2), (-2, -1), (0, 0), (5, 3)].map(|(x, y)| Pixel::new(x, y)) {
            assert_eq!(amount_at(Pixel::new(19, 5), corner), Some(169));
            assert_eq!(amount_at(Pixel::new(5, 3), corner), Some(107));
        }
    }
}
