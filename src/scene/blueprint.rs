//! A level standing still, for the editor: in the game's own art, or from afar as a colour a cell.

use super::accessibility::Accessibility;
use super::art::{Art, Frame, Part};
use super::cues::Cues;
use super::entities::Painter;
use super::geometry::{Rect, Size};
use super::ghost::standing_still;
use super::lightmap::LightCache;
use super::sprite::{Colour, Ink, Layer, Sprite};
use super::view::level_layer;
use crate::level::{Cell, Grid, Kind, Place};
use crate::sim::{Aabb, Pixel, TILE_PIXELS, World};

#[derive(Default)]
pub struct Blueprint {
    lights: LightCache,
}

impl Blueprint {
    /// Call when the level has changed within this rectangle of its pixels.
    pub fn forget(&mut self, changed: Rect) {
        self.lights.forget(changed);
    }

    pub fn art(
        &mut self,
        world: &World,
        area: Rect,
        shows_ghost: bool,
        accessibility: Accessibility,
    ) -> Layer {
        let mut cues = Cues::default();
        cues.accessibility = accessibility;
        let mut layer =
            level_layer(Painter { world, cues: &cues, between: 1.0 }, area, &mut self.lights);
        if shows_ghost {
            layer.push(standing_still(world.player()));
        }
        layer
    }
}

/// A pixel for each of the `cells`, in runs of one colour.
pub fn cell_map(cells: Rect, colour_of: impl Fn(Cell) -> Option<Colour>) -> Layer {
    let mut layer = Layer::new(cells);
    for y in cells.top..cells.bottom {
        let row = Vec::from_iter((cells.left..cells.right).map(|x| colour_of(Cell::new(x, y))));
        let mut left = cells.left;
        for run in row.chunk_by(|a, b| a == b) {
            let rect = Rect::new(Pixel::new(left, y), Size::new(run.len() as i32, 1));
            run[0].into_iter().for_each(|colour| layer.fill(rect, colour));
            left = rect.right;
        }
    }
    layer
}

pub fn colour_from_afar(kinds: &Grid<Kind>, world: &World, cell: Cell) -> Option<Colour> {
    const LIT: Colour = Colour::rgb(150, 92, 48);
    let kind = *kinds.get(cell)?;
    let is_air = matches!(kind, Kind::Empty | Kind::Indoors | Kind::Wind(_));
    Some(if is_air && world.entities().is_lit(Aabb::of_cell(cell).centre().pixel()) {
        LIT
    } else {
        colour_of(kind)
    })
}

pub fn colour_of(kind: Kind) -> Colour {
    match kind {
        Kind::Brick => Colour::rgb(150, 158, 200),
        Kind::Spikes | Kind::Bat => Colour::rgb(255, 52, 104),
        Kind::Ledge | Kind::Grate | Kind::Crumble | Kind::Gate | Kind::Platform => {
            Colour::rgb(196, 132, 84)
        }
        Kind::Start | Kind::Exit | Kind::Wisp | Kind::Checkpoint => Colour::rgb(120, 255, 200),
        Kind::Wind(_) => Colour::rgb(70, 74, 150),
        Kind::Empty | Kind::Indoors => Colour::rgb(30, 32, 72),
        _ => Colour::rgb(255, 234, 156),
    }
}

/// A picture of a kind, one tile in size, with its top left at `corner`.
pub fn icon(kind: Kind, place: Place, corner: Pixel) -> Layer {
    let mut layer = Layer::new(Rect::of_cell(Cell::default()));
    if let Some(frame) = icon_frame(kind, place) {
        // One that is a little too large is cropped, and a larger one is shrunk.
        let times = (frame.art.size().height / TILE_PIXELS).max(1);
        let area = Rect::new(Pixel::default(), Size::new(times * TILE_PIXELS, times * TILE_PIXELS));
        layer = Layer::new(area);
        layer.scale = (times as f32).recip();
        // A plate lies along the very bottom of its frame.
        let lift = if kind == Kind::Plate { TILE_PIXELS / 3 } else { 0 };
        layer.push(Sprite::centred(area.centre().offset(0, -lift), frame, Ink::Glowing));
    }
    layer.position = corner.into();
    layer
}

fn icon_frame(kind: Kind, place: Place) -> Option<Frame> {
    const OPEN_ON_ALL_SIDES: u32 = 15;
    let art = match kind {
        Kind::Empty => return None,
        Kind::Brick => return Some(Art::Of(place, Part::Stone).frame(OPEN_ON_ALL_SIDES)),
        Kind::Wind(direction) => return Some(Art::WindIcons.frame(direction as u32)),
        Kind::Indoors => Art::Of(place, Part::Wall),
        Kind::Start => Art::SolidIdle,
        Kind::Exit => Art::Exit,
        Kind::Spikes => Art::Spikes,
        Kind::Ledge => Art::Ledge,
        Kind::Grate => Art::Grate,
        Kind::Wisp => Art::Wisp,
        Kind::Checkpoint => Art::CheckpointOn,
        Kind::Lamp => Art::Lamp,
        Kind::Blinker => Art::Blinker,
        Kind::Switch => Art::Switch,
        Kind::Lantern => Art::Lantern,
        Kind::Plate => Art::Plate,
        Kind::Gate => Art::Gate,
        Kind::Crumble => Art::Crumble,
        Kind::Bell => Art::Bell,
        Kind::Platform => Art::Platform,
        Kind::Watchman => Art::Watchman,
        Kind::Bat => Art::Bat,
        Kind::Sign => Art::Sign,
    };
    Some(art.frame(0))
}
