//! Paints a layer's sprites into pixels.

use itertools::izip;

use super::atlas::{PixelRun, pixel_runs};
use super::font;
use super::palette::{PALETTE, PaletteIndex, Rgba, over, premultiplied, scaled};
use crate::scene::{Frame, Ink, Layer, Rect, Shade, Shape, Size, Sprite};
use crate::sim::{Pixel, Side};

/// Brighter than it is opaque, so that it adds light to the backdrop as well as tinting it.
const HAZE: Rgba = [255, 134, 14, 180];

#[derive(Default)]
pub struct Canvas {
    area: Rect,
    pixels: Vec<Rgba>,
}

impl Canvas {
    /// Clears the canvas to the layer's area, and paints the layer.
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
                Shape::EdgeFill(frame, ink) => {
                    let ramp = PALETTE.ramp(if ink == Ink::Dark { 0 } else { Shade::WARMEST });
                    let first = pixel_runs(frame, Side::Right).first().map(|run| run.colours[0]);
                    self.fill(rect, first.map(|entry| ramp.colour(entry)).unwrap_or_default());
                }
                Shape::Glyph(character, colour) => {
                    for dot in font::universal_dots(character) {
                        let pixel = rect.corner().offset(dot.x, dot.y);
                        self.fill(Rect::new(pixel, Size::new(1, 1)), premultiplied(colour));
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
        let (lit, dark) = (palette.ramp(Shade::WARMEST), palette.ramp(0));
        for run in pixel_runs(frame, facing) {
            let Some((index, colours)) = self.clip(corner, run) else { continue };
            let pixels = &mut self.pixels[index..];
            let rgba = &run.rgba[(self.area.left - corner.x - run.start.x).max(0) as usize..];
            let mut lay = |tint: &dyn Fn(Rgba) -> Rgba| {
                for (pixel, &colour) in pixels.iter_mut().zip(&rgba[..colours.len()]) {
                    *pixel = over(tint(colour), *pixel);
                }
            };
            match (ink, shades) {
                (Ink::Glowing, _) => lay(&|colour| colour),
                (Ink::Shaded | Ink::Recessed, Some(shades)) => {
                    let dimming = u8::from(ink == Ink::Recessed);
                    for (pixel, &entry, shade) in izip!(pixels, colours, &shades[index..]) {
                        *pixel = palette.ramp(shade.warmth >> dimming).colour(entry);
                    }
                }
                (Ink::Shaded | Ink::Recessed, _) => {
                    blit(pixels, colours, |entry, _| lit.colour(entry))
                }
                (Ink::Dark, _) => blit(pixels, colours, |entry, _| dark.colour(entry)),
                (Ink::Translucent(opacity), _) => lay(&|colour| scaled(colour, opacity)),
                (Ink::Flat(colour), _) => lay(&|it| scaled(premultiplied(colour), it[3])),
            }
        }
    }

    /// The part of a run that is on the canvas, and the index of the pixel where that starts.
    fn clip<'a>(&self, corner: Pixel, run: &'a PixelRun) -> Option<(usize, &'a [PaletteIndex])> {
        let start = corner.offset(run.start.x, run.start.y);
        let left = start.x.max(self.area.left);
        let right = (start.x + run.colours.len() as i32).min(self.area.right);
        (left < right && (self.area.top..self.area.bottom).contains(&start.y)).then(|| {
            let visible = (left - start.x) as usize..(right - start.x) as usize;
            (self.area.index_of(Pixel::new(left, start.y)), &run.colours[visible])
        })
    }

    fn fill(&mut self, rect: Rect, colour: Rgba) {
        let Some(rect) = rect.intersection(self.area) else { return };
        for y in rect.top..rect.bottom {
            let start = self.area.index_of(Pixel::new(rect.left, y));
            for pixel in &mut self.pixels[start..][..rect.size().width as usize] {
                *pixel = over(colour, *pixel);
            }
        }
    }

    fn paint_haze(&mut self, shades: &[Shade], opacity: u8) {
        let haze = scaled(HAZE, opacity);
        let pixels = self.pixels.iter_mut().zip(shades);
        for (pixel, shade) in pixels.filter(|(_, shade)| shade.haze != 0) {
            *pixel = over(scaled(haze, shade.haze), *pixel);
        }
    }
}

/// `blend` is given a sprite's colour and the pixel under it.
fn blit(pixels: &mut [Rgba], run: &[PaletteIndex], blend: impl Fn(PaletteIndex, Rgba) -> Rgba) {
    for (pixel, &entry) in pixels.iter_mut().zip(run) {
        *pixel = blend(entry, *pixel);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Art;

    fn painted(area: Rect, sprite: Sprite) -> Vec<Rgba> {
        let mut layer = Layer::new(area);
        layer.push(sprite);
        let mut canvas = Canvas::default();
        canvas.show(&layer);
        canvas.pixels
    }

    fn ghost() -> Sprite {
        Sprite::at(Pixel::new(-7, 100), Art::SOLID_RUN.frame(2), Ink::Glowing)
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
        let [right, left] =
            [Side::Right, Side::Left].map(|side| painted(ghost().rect, ghost().facing(side)));
        assert_ne!(left, right);
        assert!(left.chunks(32).flat_map(|row| row.iter().rev()).eq(&right));
    }
}
