//! The map itself. It is in ink, and each lantern that a wisp has lit shows the colours round it.

use std::ops::RangeInclusive;

use crate::pack::PackLevel;
use crate::scene::{Art, Backdrop, Colour, Ink, Sprite};
use crate::screens::shared::*;
use crate::session::LevelStatus;
use crate::ui::art::{self, MAP_LANTERN, MAP_POOL, MAP_SPOT, MapArt};

// All in pixels.
/// Of the path that levels with no place of their own are set along.
const FIRST_SPOT: Pixel = Pixel::new(80, 170);
/// A few levels spread out to fill the view.
const SPOT_SPACING: RangeInclusive<i32> = 64..=120;
const PATH_SWAY: f32 = 36.0;
/// How far the view may go beyond the last level.
const END_MARGIN: i32 = 130;
const SPOT_SIZE: Size = Size::new(36, 44);
const DOT_SPACING: f32 = 6.0;
/// The path keeps this clear of a spot's middle.
const SPOT_RADIUS: f32 = 11.0;
/// A level's lanterns hang under it, this far apart, and each lights a pool this far out.
const LANTERN_DROP: i32 = 18;
const LANTERN_SPACING: i32 = 9;
const POOL_DISTANCE: f32 = 26.0;
const MOST_LANTERNS: usize = 5;
/// Of the ghost's feet, over the spot that it points at.
const GHOST_HEIGHT: f32 = 7.0;
const GHOST_BOB: f32 = 2.0;

const OPEN_PATH: Colour = Colour::rgb(255, 226, 160);
const SHUT_PATH: Colour = Colour::rgb(96, 116, 150);

/// The columns of a spot's sheet. A side level's are in its second row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SpotLook {
    Locked,
    Open,
    Won,
}

pub struct MapPainting {
    art: Option<MapArt>,
    /// One for each level that is shown.
    spots: Vec<Pixel>,
    width: i32,
}

impl MapPainting {
    pub fn of(levels: &[PackLevel]) -> Self {
        let art = levels.first().and_then(|level| art::map(level.pack.map()?));
        let spots = Vec::from_iter(levels.iter().map(spot_of));
        let needed = spots.iter().map(|spot| spot.x + END_MARGIN).fold(CANVAS.width, i32::max);
        Self { art, spots, width: needed }
    }

    pub fn spot(&self, index: usize) -> Pixel {
        self.spots[index]
    }

    /// The left edge of the view that has a level in its middle.
    pub fn view_of(&self, index: usize) -> f32 {
        (self.spot(index).x - CANVAS.width / 2).clamp(0, self.width - CANVAS.width) as f32
    }

    pub fn level_at(&self, pixel: Pixel) -> Option<usize> {
        self.spots.iter().position(|&spot| Rect::around(spot, SPOT_SIZE).contains(pixel))
    }

    pub fn layers(&self, left: f32, pack_status: &[LevelStatus<'_>], clock: Ticks) -> Vec<Layer> {
        let area = Rect { right: CANVAS.width + 1, ..Rect::CANVAS }.moved(left as i32, 0);
        let blank = || {
            let mut layer = Layer::new(area);
            layer.position = Point::new(-left.fract(), 0.0);
            layer
        };
        let levels = || self.spots.iter().copied().zip(pack_status);
        let mut layers = Vec::from_iter(self.art.is_none().then(Backdrop::of_menus));
        if let Some(MapArt { colours, ink }) = self.art {
            let [under, mut over] = [colours, ink].map(|art| {
                let mut layer = blank();
                layer.push(Sprite::tiled(area, Pixel::default(), art.frame(0), Ink::Sky));
                layer
            });
            over.extend(levels().flat_map(|(spot, status)| pools(spot, status)));
            layers.extend([under, over]);
        }
        let (mut marks, mut last_main) = (blank(), None);
        for (spot, status) in levels() {
            if let Some(from) = last_main {
                draw_path(from, spot, status, &mut marks);
            }
            last_main = if status.summary.level.is_side() { last_main } else { Some(spot) };
        }
        for (spot, status) in levels() {
            draw_spot(spot, status, clock, &mut marks);
        }
        layers.push(marks);
        layers
    }
}

/// `last_two` are where it was on the map at each of the last two ticks, and `at` is on the canvas.
pub fn ghost_layer(last_two: [Point; 2], at: Point, clock: Ticks) -> Layer {
    let speed = last_two[1].x - last_two[0].x;
    let art = if speed.abs() > 0.3 { Art::SPIRIT_DRIFT } else { Art::SPIRIT_IDLE };
    let facing = if speed < -0.3 { Side::Left } else { Side::Right };
    let frame = art.frame_at(clock.0).in_row(0);
    let sprite = Sprite::standing(Pixel::default(), frame, Ink::Glowing).facing(facing);
    let mut layer = Layer::new(sprite.bounds());
    layer.push(sprite);
    let height = GHOST_HEIGHT + GHOST_BOB * (clock.0 as f32 / 20.0).sin();
    layer.position = layer.position + at - Point::new(0.0, height);
    layer
}

fn spot_of(level: &PackLevel) -> Pixel {
    let index = level.index() as i32;
    let sway = PATH_SWAY * (index as f32).sin();
    let (room, gaps) =
        (CANVAS.width - FIRST_SPOT.x - END_MARGIN, level.pack.levels().count() as i32 - 1);
    let spacing = (room / gaps.max(1)).clamp(*SPOT_SPACING.start(), *SPOT_SPACING.end());
    let margin = (room - gaps * spacing).max(0) / 2;
    let along_path = FIRST_SPOT.offset(margin + index * spacing, sway as i32);
    level.place_on_map().map_or(along_path, |[x, y]| Pixel::new(x.into(), y.into()))
}

/// A won level has a pool of its own, and those of its lanterns lie round that.
fn pools(spot: Pixel, status: &LevelStatus<'_>) -> impl Iterator<Item = Sprite> {
    let turn = std::f32::consts::TAU / status.wisps.len() as f32;
    let lit = status.wisps.iter().enumerate().filter(|(_, is_found)| **is_found);
    let round = lit.map(move |(index, _)| {
        let out = Point::new(0.0, -POOL_DISTANCE).turned(turn * (index as f32 - 1.0));
        ((Point::from(spot) + out).round(), 1)
    });
    let own = status.record.won.then_some((spot, 0));
    let pool = |(centre, frame)| Sprite::centred(centre, MAP_POOL.frame(frame), Ink::Erase);
    own.into_iter().chain(round).map(pool)
}

fn draw_path(from: Pixel, to: Pixel, status: &LevelStatus<'_>, layer: &mut Layer) {
    let (from, to) = (Point::from(from), Point::from(to));
    let length = (to - from).length();
    let colour = if status.lock.is_none() { OPEN_PATH } else { SHUT_PATH };
    let dots = ((length - 2.0 * SPOT_RADIUS) / DOT_SPACING).max(1.0) as i32;
    for dot in 0..=dots {
        let along = SPOT_RADIUS + (length - 2.0 * SPOT_RADIUS) * dot as f32 / dots as f32;
        let dot = Rect::around(from.lerp(to, along / length.max(1.0)).round(), Size::new(2, 2));
        layer.fill(dot.grown(1), theme::OUTLINE.faded(0.7));
        layer.fill(dot, colour);
    }
}

fn draw_spot(spot: Pixel, status: &LevelStatus<'_>, clock: Ticks, layer: &mut Layer) {
    let look = match status.lock {
        Some(_) => SpotLook::Locked,
        None if status.record.won => SpotLook::Won,
        None => SpotLook::Open,
    };
    let frame = MAP_SPOT.frame(look as u32).in_row(status.summary.level.is_side().into());
    layer.push(Sprite::centred(spot, frame, Ink::Glowing));
    if look == SpotLook::Locked {
        return;
    }
    let lanterns = &status.wisps[..status.wisps.len().min(MOST_LANTERNS)];
    let first = spot.offset(-LANTERN_SPACING * (lanterns.len() as i32 - 1) / 2, LANTERN_DROP);
    for (index, &is_lit) in (0..).zip(lanterns) {
        let centre = first.offset(index * LANTERN_SPACING, 0);
        // Out of step, so that they do not flicker together.
        let frame = MAP_LANTERN.frame_at(clock.0 + centre.x.unsigned_abs() * 3);
        layer.push(Sprite::centred(centre, frame.in_row(is_lit.into()), Ink::Glowing));
    }
    let found = status.secrets.contains(&true).then_some(Glyph::Secret { found: true });
    for (glyph, side) in [(found, -1), (status.medal.map(scores::medal_mark), 1)] {
        Text::from_iter(glyph).draw(layer, spot.offset(side * 14, -3), Align::Centre, Tone::Plain);
    }
}
