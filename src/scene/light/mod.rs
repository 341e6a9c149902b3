//! How light looks, pixel by pixel. Its edge is exactly the one that the rules use.

mod buffer;
mod daylight;
mod edge;
mod falloff;
pub mod flash;
mod shadows;
mod sun_shadows;

use std::sync::Arc;

use self::buffer::Buffer;
pub use self::daylight::{Daylight, DaylightSource, SunInSky};
pub use self::edge::{RIM, STRAIGHT_STEP};
pub use self::sun_shadows::sunlit_cells;
use super::scenery::Ground;
use super::{Atmosphere, Painter, Palette, Rect};
use crate::level::{Cell, Glow};
use crate::sim::{Light, Pixel, TILE_PIXELS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Brightness(pub u8);

impl Brightness {
    pub const DARK: Self = Self(0);
    /// Less is part of the way from dark: just outside the light, inside a brick, or while a blink is faded.
    pub const AT_EDGE: Self = Self(16);
    pub const AT_LAMP: Self = Self(47);
    /// Only while the edge is found, which does not run along bricks.
    const BRICK: Self = Self(u8::MAX);
}

/// A value for each pixel of a lightmap, row by row.
type Plane<T> = Arc<Vec<T>>;

/// The light in an area.
#[derive(Clone, Debug, PartialEq)]
pub struct Lightmap {
    area: Rect,
    /// Nothing outside it is lit.
    pub lit_area: Rect,
    /// Of lamps and daylight together. With no daylight it is the same plane as `lamplight`.
    brightness: Plane<Brightness>,
    lamplight: Plane<Brightness>,
    edge: Plane<u8>,
    daylight: Option<(Daylight, Plane<Brightness>)>,
    shade: Option<ShadePlane>,
}

#[derive(Clone, Debug, PartialEq)]
struct ShadePlane {
    /// Nothing outside it is shaded, or near the shade's rim.
    reach: Rect,
    /// What its brightness would be if it were light.
    depth: Plane<Brightness>,
    edge: Plane<u8>,
}

impl Lightmap {
    /// Covers at least `area`. `None` in a level where nothing is ever dark.
    pub fn new(painter: Painter<'_>, area: Rect) -> Option<Self> {
        let level = painter.world.level();
        if Atmosphere::of(painter.world.stage()).palette == Palette::Day {
            return None;
        }
        let area = area.grown(TILE_PIXELS).aligned(TILE_PIXELS);
        let bricks = Vec::from_iter(area.cells().filter(|&cell| Ground(level).is_drawn(cell)));
        let shade = shade_in(painter, area, &bricks);
        let cut = |light: &mut Buffer<'_>| {
            if let Some((shade, _)) = &shade {
                light.subtract(shade);
            }
        };

        let mut lamps = Buffer::filled(level, area, Brightness::DARK);
        if !level.is_all_lit() {
            lamps.add_all(sources(painter, area, Glow::Light));
        }
        cut(&mut lamps);
        let mut daylight = Daylight::of(painter).map(|daylight| {
            let mut sky = Buffer::filled(level, area, daylight.everywhere);
            if let Some(sun) = daylight.sun() {
                sky.add_sunlight(sun.light);
            }
            cut(&mut sky);
            if daylight.everywhere == Brightness::DARK {
                sky.light_bricks(&bricks);
            }
            (daylight, sky)
        });

        let edge = match &daylight {
            Some((_, sky)) => lamps.union(sky).find_edge(&bricks),
            None => lamps.find_edge(&bricks),
        };
        if !painter.animations.accessibility.high_contrast {
            match &mut daylight {
                None => edge::spill(&mut lamps.pixels, &edge),
                Some((_, sky)) if lamps.lit_area.is_none() => edge::spill(&mut sky.pixels, &edge),
                Some((_, sky)) => {
                    for light in [&mut lamps, sky] {
                        let own_edge = light.clone().find_edge(&bricks);
                        edge::spill(&mut light.pixels, &own_edge);
                    }
                }
            }
            // By night a small shade would be lost in the glow.
            cut(&mut lamps);
        }
        lamps.light_bricks(&bricks);

        let all = daylight.as_ref().map(|(_, sky)| lamps.union(sky));
        let lit_area = all.as_ref().unwrap_or(&lamps).lit_area;
        let lamplight = Arc::new(lamps.pixels);
        Some(Self {
            area,
            lit_area: lit_area.unwrap_or_default().grown(TILE_PIXELS),
            brightness: all.map_or_else(|| Arc::clone(&lamplight), |all| Arc::new(all.pixels)),
            lamplight,
            edge: Arc::new(edge),
            daylight: daylight.map(|(daylight, sky)| (daylight, Arc::new(sky.pixels))),
            shade: shade.map(|(shade, edge)| ShadePlane {
                reach: shade.lit_area.unwrap_or_default().grown(TILE_PIXELS),
                depth: Arc::new(shade.pixels),
                edge: Arc::new(edge),
            }),
        })
    }

    /// For a layer whose pixels are counted from elsewhere.
    pub fn moved(&self, x: i32, y: i32) -> Self {
        let mut moved = self.clone();
        let reach = moved.shade.as_mut().map(|shade| &mut shade.reach);
        for rect in [&mut moved.area, &mut moved.lit_area].into_iter().chain(reach) {
            *rect = rect.moved(x, y);
        }
        moved
    }

    /// Whether any of so many pixels from `start` rightward is lit.
    pub fn has_light(&self, start: Pixel, length: usize) -> bool {
        self.brightness(start)[..length].iter().fold(0, |any, light| any | light.0) != 0
    }

    /// From `start` rightward, as are all the rows below.
    pub fn brightness(&self, start: Pixel) -> &[Brightness] {
        &self.brightness[self.area.index_of(start)..]
    }

    /// The part of the brightness that is not daylight.
    pub fn lamplight(&self, start: Pixel) -> &[Brightness] {
        &self.lamplight[self.area.index_of(start)..]
    }

    /// [`RIM`] on the light's edge, and less with the distance from it.
    pub fn edge(&self, start: Pixel) -> &[u8] {
        &self.edge[self.area.index_of(start)..]
    }

    pub fn daylight(&self) -> Option<Daylight> {
        self.daylight.as_ref().map(|(daylight, _)| *daylight)
    }

    /// Where the [`Self::daylight`] falls, if there is any.
    pub fn daylit(&self, start: Pixel) -> Option<&[Brightness]> {
        self.daylight.as_ref().map(|(_, plane)| &plane[self.area.index_of(start)..])
    }

    /// Outside it there is no shade to draw.
    pub fn shade_reach(&self) -> Rect {
        self.shade.as_ref().map(|shade| shade.reach).unwrap_or_default()
    }

    /// The brightness and the edge that the shade would have if it were light.
    pub fn shade(&self, start: Pixel) -> Option<(&[Brightness], &[u8])> {
        let index = self.area.index_of(start);
        self.shade.as_ref().map(|shade| (&shade.depth[index..], &shade.edge[index..]))
    }
}

/// The lights or the shades that are on near `area`, each with the most that it gives just now.
fn sources(
    painter: Painter<'_>,
    area: Rect,
    glow: Glow,
) -> impl Iterator<Item = (Light, Brightness)> {
    let world = painter.world;
    let alike =
        painter.lights_in(area).filter(move |&(id, _)| world.stage().entity(id).glow == glow);
    let faded = alike.map(move |(id, light)| {
        let strength = painter.animations.light_strength(world, id);
        (light, Brightness((strength * f32::from(Brightness::AT_LAMP.0)) as u8))
    });
    faded.filter(|&(_, most)| most != Brightness::DARK)
}

/// With the nearness of each pixel to its rim. `None` if there is none in `area`.
fn shade_in<'a>(
    painter: Painter<'a>,
    area: Rect,
    bricks: &[Cell],
) -> Option<(Buffer<'a>, Vec<u8>)> {
    let has_shade = painter.world.stage().has_shade();
    let mut shades = has_shade.then(|| sources(painter, area, Glow::Shade).peekable())?;
    shades.peek()?;
    let mut shade = Buffer::filled(painter.world.level(), area, Brightness::DARK);
    shade.add_all(shades);
    let edge = shade.find_edge(bricks);
    shade.light_bricks(bricks);
    Some((shade, edge))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::level::Direction;
    use crate::level::testing::{any_level, level, seeded};
    use crate::scene::{Animations, Size};
    use crate::sim::{Buttons, World};

    fn assert_follows_the_rules(world: &World, area: Rect) {
        let animations = Animations::default();
        let Some(lightmap) = Lightmap::new(Painter::still(world, &animations), area) else {
            return assert!(area.pixels().all(|pixel| world.entities().is_lit(pixel)));
        };
        let is_air = |pixel: &Pixel| !Ground(world.level()).is_drawn(pixel.cell());
        let around = area.grown(1);
        let lit = Vec::from_iter(around.pixels().map(|pixel| world.entities().is_lit(pixel)));
        let is_lit = |pixel| lit[around.index_of(pixel)];
        for pixel in area.pixels().filter(is_air) {
            let is_full = |light: &[Brightness]| light[0] >= Brightness::AT_EDGE;
            assert_eq!(is_full(lightmap.brightness(pixel)), is_lit(pixel), "{pixel:?}");
            let is_painted_lit =
                is_full(lightmap.lamplight(pixel)) || lightmap.daylit(pixel).is_some_and(is_full);
            assert_eq!(is_painted_lit, is_lit(pixel), "{pixel:?}");
            let beside = Direction::ALL.map(|side| pixel.offset(side.step().0, side.step().1));
            let is_rim = is_lit(pixel) && beside.into_iter().filter(is_air).any(|it| !is_lit(it));
            assert_eq!(lightmap.edge(pixel)[0] == RIM, is_rim, "{pixel:?}");
        }
    }

    /// A level of bricks, lamps and shades, which may have a sun, and a flash that begins at once.
    fn any_lighting() -> impl Strategy<Value = String> {
        let symbols =
            Vec::from_iter(format!("{}{}LLDDOK1", ".".repeat(90), "#".repeat(18)).chars());
        let rows =
            prop::collection::vec(prop::collection::vec(prop::sample::select(symbols), 14), 8);
        let sun = prop::option::weighted(0.6, (5..=175, 5..=175));
        (rows, sun, any::<[bool; 2]>(), 1..6).prop_map(|(rows, sun, [is_day, flashes], radius)| {
            let sun = sun.map(|(from, to)| format!("0,0: sun, angle {from}, until {to}, period 4"));
            let header = [
                format!("light: {}", if is_day { "day" } else { "night" }),
                format!("shade: radius {radius}\n1: blinker, dark, period 2"),
                sun.unwrap_or_default(),
                String::from(if flashes { "0,0: cue, flash 1" } else { "" }),
            ];
            let rows = rows.iter().map(String::from_iter).join("\n");
            format!("{}\nP.............\n=.............\n{rows}\n..............", header.join("\n"))
        })
    }

    fn assert_follows_the_rules_after(text: &str, ticks: u32, corner: [i32; 2]) {
        let mut world = World::new(level(text));
        for _ in 0..ticks {
            world.tick(Buttons::empty());
        }
        let size = Size::new(world.level().width() * 16 - 20, world.level().height() * 16 - 20);
        assert_follows_the_rules(&world, Rect::new(Pixel::new(corner[0], corner[1]), size));
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_light_and_its_rim_are_exactly_where_the_rules_say(
            text in any_level(),
            corner in prop::array::uniform2(1..20),
        ) {
            assert_follows_the_rules_after(&text.replace("light: day", "light: night"), 0, corner);
        }

        #[test]
        fn so_they_are_with_shade_a_moving_sun_and_a_flash_by_day_and_by_night(
            text in any_lighting(),
            ticks in 0..130_u32,
            corner in prop::array::uniform2(1..20),
        ) {
            assert_follows_the_rules_after(&text, ticks, corner);
        }
    }

    #[test]
    fn a_crowd_of_lamps_leaves_nothing_dark_that_the_last_of_them_lights() {
        let lamps = format!("{}\n", "L".repeat(30)).repeat(8);
        let text = format!("light: night\nlamp: radius 32\n{lamps}{}\nP.#..L..#\n", "#".repeat(30));
        assert_follows_the_rules(
            &World::new(level(&text)),
            Rect::new(Pixel::new(1, 1), Size::new(470, 158)),
        );
    }
}
