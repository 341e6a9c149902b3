//! Lamplight in the air, in front of the sky and the skylines. They are too far off to show their
//! colours, so each keeps its lightness and takes the place's `haze` for it. Adding amber to their
//! blues would only make grey.

use std::sync::OnceLock;

use strum::VariantArray;

use super::grading::Ramp;
use super::lighting::share_lit;
use super::pixel::{Quad, Rgba, blend_row, lightness, premultiplied};
use super::surface::Surface;
use crate::level::Place;
use crate::scene::{Brightness, Colour, Lightmap, PlaceArt};

/// The lightness at which each colour of a place's `haze` stands.
const STOPS: [f32; 7] = [0.0, 0.15, 0.3, 0.45, 0.6, 0.8, 1.1];
/// Each pair is at the light's edge, and at the lamp. Lightness is multiplied by the first, and
/// the second is added. Light that was no brighter than the dark beside it would look like a stain.
const GAIN: [f32; 2] = [1.0, 0.88];
const LIFT: [f32; 2] = [0.06, 0.1];
/// More lightness, close to the lamp.
const GLARE: f32 = 0.5;
/// It must be enough to tell light from dark at a glance.
const OPACITY: [f32; 2] = [0.42, 1.9];
/// The haze thins out between these lightnesses, so that the moon shines through it.
const SHINING: [f32; 2] = [0.6, 0.9];

/// What is laid over a pixel, by the light's brightness and the pixel's lightness.
type HazeTable = Vec<[Rgba; 256]>;

pub fn draw(surface: &mut Surface, lightmap: &Lightmap, place: Place) {
    const PLACES: usize = Place::VARIANTS.len();
    static TABLES: [OnceLock<HazeTable>; PLACES] = [const { OnceLock::new() }; PLACES];
    let table = TABLES[place as usize].get_or_init(|| table(&PlaceArt::of(place).settings.haze));
    let has_sun = lightmap.daylight().is_some_and(|it| it.sun().is_some());
    let no_sun = vec![Brightness::DARK; surface.area.size().width as usize];
    surface.each_row(lightmap.lit_area, |start, row| {
        // Lamps do not show in the sunlit air.
        let sunlit = lightmap.daylit(start).filter(|_| has_sun).unwrap_or(&no_sun);
        blend_row(row, (lightmap.lamplight(start), sunlit), |under, light, sun| {
            if light == [Brightness::DARK; 4] {
                return under;
            }
            let pixels: [Rgba; 4] = under.into();
            let haze = |index: usize| {
                let [red, green, blue, _] = pixels[index];
                table[usize::from(light[index].0)][usize::from(lightness([red, green, blue]))]
            };
            Quad::from([haze(0), haze(1), haze(2), haze(3)])
                .scaled(share_lit(sun).rest())
                .over(under)
        });
    });
}

fn table(colours: &[Colour; 7]) -> HazeTable {
    let [edge, lamp] = [Brightness::AT_EDGE, Brightness::AT_LAMP].map(|it| f32::from(it.0));
    let ramp = Ramp { stops: &STOPS, colours };
    let row = |brightness: f32| {
        let nearness = ((brightness - edge) / (lamp - edge)).max(0.0);
        let here = |[at_edge, at_lamp]: [f32; 2]| at_edge + (at_lamp - at_edge) * nearness;
        let opacity = here(OPACITY).min(1.0) * (brightness / edge).min(1.0);
        std::array::from_fn(|lightness| {
            let lightness = lightness as f32 / 255.0;
            let rgb = ramp.at(lightness * here(GAIN) + here(LIFT) + GLARE * nearness.powi(4));
            let shining = ((lightness - SHINING[0]) / (SHINING[1] - SHINING[0])).clamp(0.0, 1.0);
            let colour = Colour { rgb: rgb.map(|it| it as u8), opacity: u8::MAX };
            premultiplied(colour.faded(opacity * (1.0 - shining * (1.0 - nearness))))
        })
    };
    (0..=Brightness::AT_LAMP.0).map(f32::from).map(row).collect()
}
