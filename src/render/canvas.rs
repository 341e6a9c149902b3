//! Paints a layer's sprites into pixels.

use super::atlas::pixel_runs;
use super::font;
use super::palette::{PALETTE, PaletteIndex, Ramp, Rgba, over, premultiplied, scaled};
use crate::scene::{Frame, Ink, Layer, Rect, Shade, Shape, Sprite};
use crate::sim::{Pixel, Side};

/// Brighter than it is opaque, so that it adds light to the backdrop as well as tinting it.
const HAZE: Rgba = [255, 134, 14, 180];

#[derive(Default)]
pub struct Canvas {
    area: Rect,
    pixels: Vec<Rgba>,
}

impl Canvas {
    /// Makes this a picture of `layer` alone.
    pub fn show(&mut self, layer: &Layer) {
        self.clear(layer.area);
        self.paint(layer);
    }

    pub fn clear(&mut self, area: Rect) {
        self.area = area;
        self.pixels.clear();
        self.pixels.resize(area.size().area(), Rgba::default());
    }

    /// Paints over what is there. The layer must have the canvas's area.
    pub fn paint(&mut self, layer: &Layer) {
        debug_assert_eq!(layer.area, self.area);
        let shades = layer.lightmap.as_ref().map(|lightmap| &*lightmap.0);
        for &Sprite { rect, shape } in layer.sprites() {
            match shape {
                Shape::Frame { frame, facing, ink } => {
                    self.paint_frame(rect.corner(), frame, facing, ink, shades)
                }
                Shape::Fill(colour) => self.fill(rect, premultiplied(colour)),
                Shape::Wash(frame, ink) => {
                    let ramp = PALETTE.ramp(if ink == Ink::Dark { 0 } else { Shade::WARMEST });
                    let first = pixel_runs(frame, Side::Right).first().map(|run| run.colours[0]);
                    self.fill(rect, first.map(|entry| ramp.colour(entry)).unwrap_or_default());
                }
                Shape::Glyph(character, colour) => {
                    for dot in font::universal_dots(character) {
                        let pixel = rect.corner().offset(dot.x, dot.y);
                        if self.area.contains(pixel) {
                            let under = &mut self.pixels[self.area.index_of(pixel)];
                            *under = over(premultiplied(colour), *under);
                        }
                    }
                }
                Shape::Haze { opacity } => self.paint_haze(shades.unwrap_or_default(), opacity),
            }
        }
    }

    /// Lays a layer of any area over what is there, at its position to the nearest pixel.
    pub fn composite(&mut self, layer: &Layer) {
        let mut painted = Self::default();
        painted.show(layer);
        let placed = Rect::new(layer.position.round(), layer.area.size());
        let Some(seen) = placed.intersection(self.area) else { return };
        for y in seen.top..seen.bottom {
            let (start, width) = (Pixel::new(seen.left, y), seen.size().width as usize);
            let row = &painted.pixels[placed.index_of(start)..][..width];
            for (under, &pixel) in self.pixels[self.area.index_of(start)..].iter_mut().zip(row) {
                *under = over(pixel, *under);
            }
        }
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    fn paint_frame(
        &mut self,
        corner: Pixel,
        frame: Frame,
        facing: Side,
        ink: Ink,
        shades: Option<&[Shade]>,
    ) {
        let palette = &*PALETTE;
        let lit = palette.ramp(Shade::WARMEST);
        for run in pixel_runs(frame, facing) {
            let Some((index, colours)) =
                self.clip(corner.offset(run.start.x, run.start.y), &run.colours)
            else {
                continue;
            };
            let pixels = self.pixels[index..].iter_mut().zip(colours);
            match (ink, shades) {
                (Ink::Shaded | Ink::Recessed, Some(shades)) => {
                    let dimming = u8::from(ink == Ink::Recessed);
                    for ((pixel, &entry), shade) in pixels.zip(&shades[index..]) {
                        *pixel = palette.ramp(shade.warmth >> dimming).colour(entry);
                    }
                }
                (Ink::Shaded | Ink::Recessed | Ink::Glowing, _) => copy(pixels, lit),
                (Ink::Dark, _) => copy(pixels, palette.ramp(0)),
                (Ink::Translucent(opacity), _) => {
                    pixels.for_each(|(pixel, &entry)| {
                        *pixel = over(scaled(lit.colour(entry), opacity), *pixel)
                    });
                }
                (Ink::Flat(colour), _) => {
                    pixels.for_each(|(pixel, _)| *pixel = over(premultiplied(colour), *pixel))
                }
            }
        }
    }

    /// The part of a stroke that is on the canvas, and where that starts.
    fn clip<'a>(
        &self,
        start: Pixel,
        colours: &'a [PaletteIndex],
    ) -> Option<(usize, &'a [PaletteIndex])> {
        let left = start.x.max(self.area.left);
        let right = (start.x + colours.len() as i32).min(self.area.right);
        (left < right && (self.area.top..self.area.bottom).contains(&start.y)).then(|| {
            let visible = (left - start.x) as usize..(right - start.x) as usize;
            (self.area.index_of(Pixel::new(left, start.y)), &colours[visible])
        })
    }

    fn fill(&mut self, rect: Rect, colour: Rgba) {
        let Some(rect) = rect.intersection(self.area) else { return };
        for y in rect.top..rect.bottom {
            let row = &mut self.pixels[self.area.index_of(Pixel::new(rect.left, y))..]
                [..rect.size().width as usize];
            row.iter_mut().for_each(|pixel| *pixel = over(colour, *pixel));
        }
    }

    fn paint_haze(&mut self, shades: &[Shade], opacity: u8) {
        let haze = scaled(HAZE, opacity);
        for (pixel, shade) in
            self.pixels.iter_mut().zip(shades).filter(|(_, shade)| shade.haze != 0)
        {
            *pixel = over(scaled(haze, shade.haze), *pixel);
        }
    }
}

fn copy<'a>(pixels: impl Iterator<Item = (&'a mut Rgba, &'a PaletteIndex)>, ramp: &Ramp) {
    pixels.for_each(|(pixel, &entry)| *pixel = ramp.colour(entry));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Art, Size};

    fn painted(area: Rect, sprite: Sprite) -> Vec<Rgba> {
        let mut layer = Layer::new(area);
        layer.push(sprite);
        let mut canvas = Canvas::default();
        canvas.show(&layer);
        canvas.pixels
    }

    fn ghost() -> Sprite {
        Sprite::at(Pixel::new(-7, 100), Art::SolidRun.frame(2), Ink::Glowing)
    }

    #[test]
    fn a_sprite_cut_by_the_edge_keeps_its_pixels_in_place() {
        let whole = painted(ghost().rect, ghost());
        let area = Rect::new(Pixel::new(5, 115), Size::new(6, 9));
        let rows = (area.top..area.bottom)
            .flat_map(|y| &whole[ghost().rect.index_of(Pixel::new(area.left, y))..][..6]);
        assert_eq!(painted(area, ghost()), rows.copied().collect::<Vec<_>>());
        assert!(painted(area, ghost()).iter().any(|pixel| pixel[3] == u8::MAX));
    }

    #[test]
    fn facing_left_mirrors_a_frame() {
        let mut mirrored = painted(ghost().rect, ghost().facing(Side::Left));
        assert_ne!(mirrored, painted(ghost().rect, ghost()));
        mirrored.chunks_mut(32).for_each(<[Rgba]>::reverse);
        assert_eq!(mirrored, painted(ghost().rect, ghost()));
    }
}
