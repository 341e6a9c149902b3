//! Paints a layer's sprites into pixels.
//!
//! What is under a layer's `Shape::Lamplight` is painted twice, as it is in the dark and as it is
//! in the light, and the lightmap then chooses between the two for each pixel. In the same way it
//! chooses between what is under a `Shape::Daylit` and the layer in it.

mod thumbnail;

use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::lighting::share_lit;
use super::pixel::{NOTHING, Quad, Rgba, blend_row, lay_over, premultiplied};
use super::surface::{Blend, BlitSource, Exposure, Surface};
use super::{atlas, daylight, effects, font, haze, lighting, shade, wash};
use crate::scene::{
    BakedLayer, Colour, Ink, Layer, Lightmap, Mapping, Palette, Rect, Shape, Size, Sprite,
};
use crate::sim::Pixel;

#[derive(Default)]
pub struct Canvas {
    surface: Surface,
    /// The same picture with all of it lit, over the part that has any light.
    lit: Surface,
    baked: BakedBitmaps,
}

impl Canvas {
    /// Clears the canvas to the layer's area, and paints the layer.
    pub fn show(&mut self, layer: &Layer) {
        self.surface.clear(layer.area);
        atlas::preload(&layer.sheets_ahead, layer.atmosphere);
        self.baked.0.retain(|_, (layer, _)| layer.strong_count() > 0);
        for baked in &layer.baked_ahead {
            self.baked.get(baked);
        }
        let sprites = layer.sprites();
        let Some(lightmap) = &layer.lightmap else {
            return self.baked.paint(&mut self.surface, layer, sprites, Exposure::Dark);
        };
        let is_divide =
            |sprite: &Sprite| matches!(sprite.shape, Shape::Lamplight | Shape::Daylit(_));
        let (under, above) = sprites.split_at(sprites.iter().position(is_divide).unwrap_or(0));
        match above.first().map(|sprite| &sprite.shape) {
            Some(Shape::Daylit(by_day)) => self.paint_backdrop(layer, under, by_day, lightmap),
            _ => self.paint_scenery(layer, under, lightmap),
        }
        self.baked.paint(&mut self.surface, layer, above, Exposure::Mixed(lightmap));
    }

    fn paint_scenery(&mut self, layer: &Layer, sprites: &[Sprite], lightmap: &Lightmap) {
        self.baked.paint(&mut self.surface, layer, sprites, Exposure::Dark);
        let area = lightmap.lit_area.intersection(layer.area);
        let Some(area) = area.filter(|_| !sprites.is_empty()) else { return };
        self.lit.clear(area);
        self.baked.paint(&mut self.lit, layer, sprites, Exposure::Lit);
        lighting::shine(&mut self.surface, &self.lit, lightmap);
        if let Some(daylight) = lightmap.daylight() {
            daylight::shine(
                &mut self.surface,
                &self.lit,
                lightmap,
                daylight.gain(),
                daylight.haze(),
            );
        }
    }

    fn paint_backdrop(
        &mut self,
        layer: &Layer,
        by_night: &[Sprite],
        by_day: &Layer,
        lightmap: &Lightmap,
    ) {
        self.baked.paint(&mut self.surface, layer, by_night, Exposure::Mixed(lightmap));
        self.lit.clear(layer.area);
        self.baked.paint(&mut self.lit, by_day, by_day.sprites(), Exposure::Lit);
        daylight::shine(&mut self.surface, &self.lit, lightmap, [1.0; 3], Colour::CLEAR);
    }

    /// Lays layers of any area over each other, each at its position to the nearest pixel.
    pub fn composite(&mut self, area: Rect, layers: &[Layer]) -> Vec<Rgba> {
        let mut whole = Surface::default();
        whole.clear(area);
        for layer in layers {
            self.show(layer);
            let placed = Rect::new(layer.position.round(), layer.area.size());
            whole.each_row(placed, |start, row| {
                lay_over(row, &self.pixels()[placed.index_of(start)..])
            });
        }
        whole.pixels
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Rgba] {
        &self.surface.pixels
    }
}

/// Each is kept for as long as its layer is. The weak pointer keeps the address from being reused.
#[derive(Default)]
struct BakedBitmaps(FxHashMap<usize, (Weak<Layer>, Bitmap)>);

impl BakedBitmaps {
    fn get(&mut self, BakedLayer(layer): &BakedLayer) -> &Bitmap {
        let bake = || {
            let plane = |exposure| {
                let mut surface = Surface::default();
                surface.clear(layer.area);
                Self::default().paint(&mut surface, layer, layer.sprites(), exposure);
                surface.pixels
            };
            let has_dark = layer.atmosphere.is_some_and(|it| it.palette != Palette::Day);
            let lit = has_dark.then(|| plane(Exposure::Lit));
            (Arc::downgrade(layer), Bitmap::new(layer.area, &plane(Exposure::Dark), lit.as_deref()))
        };
        &self.0.entry(Arc::as_ptr(layer).addr()).or_insert_with(bake).1
    }

    fn paint(
        &mut self,
        surface: &mut Surface,
        layer: &Layer,
        sprites: &[Sprite],
        exposure: Exposure<'_>,
    ) {
        for sprite in sprites {
            let rect = sprite.rect;
            match sprite.shape {
                Shape::Frame { .. } => paint_frame(surface, layer, sprite, exposure),
                Shape::Fill(colour) => surface.fill(rect, premultiplied(colour)),
                Shape::Tint { dark, lit } => {
                    paint_tint(surface, rect, [dark, lit].map(premultiplied), exposure)
                }
                Shape::Glyph(character, colour) => {
                    for dot in font::universal_dots(character) {
                        let pixel = rect.corner().offset(dot.x, dot.y);
                        surface.fill(Rect::new(pixel, Size::new(1, 1)), premultiplied(colour));
                    }
                }
                Shape::Thumbnail(art) => thumbnail::draw(surface, rect, art),
                Shape::Baked(ref baked) => {
                    let source = BlitSource {
                        bitmap: self.get(baked),
                        exposure,
                        blend: Blend::Over(u8::MAX),
                    };
                    surface.blit(source, Pixel::default(), rect, |_| 0);
                }
                Shape::Nested(BakedLayer(ref nested)) => {
                    let mut canvas = Canvas::default();
                    canvas.show(nested);
                    surface.each_row(nested.area, |start, row| {
                        lay_over(row, &canvas.pixels()[nested.area.index_of(start)..])
                    });
                }
                Shape::Pixels(ref colours) => surface.each_row(rect, |start, row| {
                    let colours = colours[rect.index_of(start)..][..row.len()].iter();
                    lay_over(row, &Vec::from_iter(colours.copied().map(premultiplied)))
                }),
                Shape::Spot(colour) => effects::spot(surface, rect, premultiplied(colour), None),
                Shape::UnlitSpot(colour) => {
                    if let Exposure::Mixed(lightmap) = exposure {
                        effects::spot(surface, rect, premultiplied(colour), Some(lightmap));
                    }
                }
                Shape::Gradient(corners) => effects::gradient(surface, rect, corners),
                Shape::ContactShadow { solids, colour } => {
                    effects::contact_shadow(surface, rect, solids, premultiplied(colour))
                }
                Shape::Reflection { surface: waterline, seconds } => {
                    effects::reflection(surface, rect, waterline, seconds)
                }
                Shape::SkyColours { ref colours, horizon, sun } => {
                    daylight::colour_sky(surface, colours, horizon, sun)
                }
                Shape::Sunbeams { sun, colour, seconds } => {
                    daylight::draw_beams(surface, sun, premultiplied(colour), seconds)
                }
                Shape::Vignette(colour) => effects::vignette(surface, rect, premultiplied(colour)),
                Shape::InkWash(amount) => wash::draw(surface, rect, amount),
                Shape::LightEdge { focus } => {
                    if let Exposure::Mixed(lightmap) = exposure {
                        lighting::draw_edge(surface, lightmap, focus);
                        shade::draw(surface, lightmap, focus);
                    }
                }
                Shape::DayShadows => {
                    if let Exposure::Mixed(lightmap) = exposure {
                        daylight::cast_shadows(surface, lightmap);
                    }
                }
                Shape::Haze(place) => {
                    if let Exposure::Mixed(lightmap) = exposure {
                        haze::draw(surface, lightmap, place);
                    }
                }
                Shape::Lamplight | Shape::Daylit(_) => {}
            }
        }
    }
}

fn paint_frame(surface: &mut Surface, layer: &Layer, sprite: &Sprite, exposure: Exposure<'_>) {
    let (rect, Shape::Frame { frame, facing, ink, opacity, mapping }) =
        (sprite.rect, &sprite.shape)
    else {
        return;
    };
    let blend = match *ink {
        Ink::Flat(colour) => Blend::Flat(premultiplied(colour.faded(f32::from(*opacity) / 255.0))),
        Ink::Erase => Blend::Erase,
        _ => Blend::Over(*opacity),
    };
    let entry = atlas::entry(frame.art, *ink, layer.atmosphere);
    let source = BlitSource { bitmap: entry.bitmap(*frame, *facing), exposure, blend };
    match *mapping {
        Mapping::Plain => surface.blit(source, rect.corner(), surface.area, |_| 0),
        Mapping::Tiled(origin) => {
            let rect = rect.intersection(surface.area).unwrap_or_default();
            for copy in rect.tiles(origin, frame.art.size()) {
                surface.blit(
                    source,
                    copy.corner(),
                    copy.intersection(rect).unwrap_or_default(),
                    |_| 0,
                );
            }
        }
        Mapping::Bent { top, bottom } => surface.blit(source, rect.corner(), surface.area, |y| {
            let down = (y as f32 / rect.size().height as f32).clamp(0.0, 1.0);
            (top * (1.0 - down).powi(2) + bottom * down.powi(2)).round() as i32
        }),
        Mapping::Transformed(transform) => {
            surface.blit_transformed(source, rect.corner(), sprite.bounds(), transform)
        }
    }
}

fn paint_tint(surface: &mut Surface, rect: Rect, [dark, lit]: [Rgba; 2], exposure: Exposure<'_>) {
    match exposure {
        Exposure::Dark => surface.fill(rect, dark),
        Exposure::Lit => surface.fill(rect, lit),
        Exposure::Mixed(lightmap) => surface.each_row(rect, |start, row| {
            blend_row(row, (lightmap.brightness(start), NOTHING), |under, light, _| {
                Quad::splat(dark).mixed(Quad::splat(lit), share_lit(light)).over(under)
            });
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Art;
    use crate::sim::Side;

    fn painted(area: Rect, sprite: Sprite) -> Vec<Rgba> {
        let mut layer = Layer::new(area);
        layer.push(sprite);
        let mut canvas = Canvas::default();
        canvas.show(&layer);
        canvas.surface.pixels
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
        assert!(
            left.chunks(ghost().rect.size().width as usize)
                .flat_map(|row| row.iter().rev())
                .eq(&right)
        );
    }
}
