//! A level standing still, for the editor: in the game's own art, or from afar as a colour a cell.

use super::ghost::standing_still;
use super::view::level_layer;
use super::{
    Accessibility, Animations, Art, Colour, Frame, Ink, Layer, LightCache, Painter, PlaceArt, Rect,
    Size, Sprite, map_colour, mechanics,
};
use crate::level::{Cell, Grid, Kind, Place};
use crate::sim::{Aabb, Pixel, TILE_PIXELS, World};

#[derive(Default)]
pub struct EditorView {
    lights: LightCache,
}

impl EditorView {
    /// Call when the level has changed within this rectangle of its pixels.
    pub fn invalidate(&mut self, changed: Rect) {
        self.lights.invalidate(changed);
    }

    pub fn art(
        &mut self,
        world: &World,
        area: Rect,
        shows_ghost: bool,
        accessibility: Accessibility,
    ) -> Layer {
        let mut animations = Animations::default();
        animations.accessibility = accessibility;
        let painter = Painter { world, animations: &animations, between: 1.0 };
        let mut layer = level_layer(painter, area, &mut self.lights);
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
            if let Some(colour) = run[0] {
                layer.fill(rect, colour);
            }
            left = rect.right;
        }
    }
    layer
}

pub fn colour_from_afar(kinds: &Grid<Kind>, world: &World, cell: Cell) -> Option<Colour> {
    let kind = *kinds.get(cell)?;
    let is_air = matches!(kind, Kind::Empty | Kind::Indoors | Kind::Wind(_));
    Some(if is_air && world.entities().is_lit(Aabb::of_cell(cell).centre().pixel()) {
        map_colour::LIT_AIR
    } else {
        colour_of(kind)
    })
}

pub fn colour_of(kind: Kind) -> Colour {
    match kind {
        Kind::Empty | Kind::Indoors => map_colour::AIR,
        Kind::Brick => map_colour::BRICK,
        Kind::Start | Kind::Exit => map_colour::GOAL,
        Kind::Spikes => map_colour::DANGER,
        Kind::Ledge | Kind::Grate => map_colour::FLOOR,
        Kind::Wind(_) => map_colour::WIND,
        Kind::Entity(kind) => mechanics::icon(kind).map_colour,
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
        let lift = if let Kind::Entity(kind) = kind { mechanics::icon(kind).lift } else { 0 };
        layer.push(Sprite::centred(area.centre().offset(0, -lift), frame, Ink::Glowing));
    }
    layer.position = corner.into();
    layer
}

fn icon_frame(kind: Kind, place: Place) -> Option<Frame> {
    const OPEN_ON_ALL_SIDES: u32 = 15;
    let art = match kind {
        Kind::Empty => return None,
        Kind::Brick => return Some(Art::of(place, PlaceArt::Stone).frame(OPEN_ON_ALL_SIDES)),
        Kind::Wind(direction) => return Some(Art::WIND_ICONS.frame(direction as u32)),
        Kind::Indoors => Art::of(place, PlaceArt::Wall),
        Kind::Start => Art::SOLID_IDLE,
        Kind::Exit => Art::EXIT,
        Kind::Spikes => Art::SPIKES,
        Kind::Ledge => Art::LEDGE,
        Kind::Grate => Art::GRATE,
        Kind::Entity(kind) => mechanics::icon(kind).art,
    };
    Some(art.frame(0))
}
