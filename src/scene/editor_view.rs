//! A level standing still, for the editor: in the game's own art, or from afar as a schematic.

mod schematic;
mod tiles;

use std::sync::Arc;

pub use self::schematic::{Scale, Schematic, colour_of};
use self::tiles::TILE;
pub use self::tiles::TileCache;
use super::art::art;
use super::ghost::standing_still;
use super::scenery::SceneryCache;
use super::{
    Accessibility, Animations, Art, BakedLayer, Colour, Frame, Ink, Layer, LevelPicture, Mapping,
    Painter, PlaceArt, Point, Rect, Shape, Size, Sprite, Transform, links, mechanics, water,
};
use crate::level::{Cell, EntityKind, Kind, Link, Place};
use crate::sim::{Pixel, TILE_PIXELS, World};

#[derive(Default)]
pub struct EditorView {
    scenery: SceneryCache,
}

impl EditorView {
    /// Call when the level has changed.
    pub fn invalidate(&mut self) {
        self.scenery.invalidate();
    }

    /// Keeps what it has laid out for any tile that reaches into `seen`.
    pub fn keep(&mut self, seen: Rect) {
        self.scenery.whole = Some(seen.aligned(TILE.width).grown(water::REFLECTION_MARGIN));
    }

    /// The same as [`Self::art`], as one layer of just that area. If nothing in it has changed it
    /// is `old`, and so is not painted again.
    pub fn tile(
        &mut self,
        world: &World,
        area: Rect,
        old: Option<Layer>,
        shows_ghost: bool,
        accessibility: Accessibility,
    ) -> Layer {
        let parts = self.art(world, area, shows_ghost, accessibility);
        let is_same = |(sprite, new): (&Sprite, &Layer)| matches!(&sprite.shape, Shape::Nested(old) if old.0.looks_like(new));
        old.filter(|old| old.sprites().iter().zip(&parts).all(is_same)).unwrap_or_else(|| {
            let mut tile = Layer::new(area);
            for part in parts {
                tile.cover(Shape::Nested(BakedLayer(Arc::new(part))));
            }
            tile
        })
    }

    /// The backdrop and the level in at least `area`, both in the level's pixels.
    pub fn art(
        &mut self,
        world: &World,
        area: Rect,
        shows_ghost: bool,
        accessibility: Accessibility,
    ) -> [Layer; 2] {
        let mut animations = Animations::default();
        animations.accessibility = accessibility;
        let painter = Painter::still(world, &animations);
        let mut picture = LevelPicture::part(painter, area, &mut self.scenery);
        let backdrop = picture.fixed_backdrop(painter);
        picture.layer.extend(shows_ghost.then(|| standing_still(world.player())));
        draw_unseen(world, &mut picture.layer);
        [backdrop, picture.layer]
    }
}

/// The icons of the entities that play does not show in their cells. Any that share one are fanned out.
fn draw_unseen(world: &World, layer: &mut Layer) {
    use EntityKind::{Cue, Sun, Trigger};
    const FAN: i32 = 5;
    for sharing in world.level().entities.chunk_by(|one, other| one.cell == other.cell) {
        for (place, entity) in (0..).zip(sharing) {
            if let kind @ (Cue | Sun | Trigger) = entity.mechanic.kind() {
                let centre = Rect::of_cell(entity.cell).centre().offset(FAN * place, -FAN * place);
                layer.push(Sprite::centred(
                    centre,
                    mechanics::icon(kind).art.frame(0),
                    Ink::Glowing,
                ));
            }
        }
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

/// A picture of a kind, one tile in size, with its top left at `corner`.
pub fn icon(kind: Kind, place: Place, corner: Pixel) -> Layer {
    let times = icon_frame(kind, place).map_or(1, |frame| icon_shrinkage(kind, frame));
    let side = times * TILE_PIXELS;
    let mut layer = Layer::new(Rect::new(Pixel::default(), Size::new(side, side)));
    layer.extend(full_size_icon(kind, place, layer.area.centre()));
    (layer.position, layer.scale) = (corner.into(), (times as f32).recip());
    layer
}

/// The same, as sprites for a layer that has other things on it.
fn icon_sprites(kind: Kind, place: Place, centre: Pixel) -> impl Iterator<Item = Sprite> {
    let times = icon_frame(kind, place).map_or(1, |frame| icon_shrinkage(kind, frame));
    let scale = Point::new(1.0, 1.0) * (times as f32).recip();
    let shrunk = Mapping::Transformed(Transform { pivot: centre, scale, angle: 0.0 });
    let mapping = if times == 1 { Mapping::Plain } else { shrunk };
    full_size_icon(kind, place, centre).map(move |sprite| sprite.mapped(mapping))
}

fn full_size_icon(kind: Kind, place: Place, centre: Pixel) -> impl Iterator<Item = Sprite> + use<> {
    let icon = if let Kind::Entity(kind) = kind { Some(mechanics::icon(kind)) } else { None };
    let centre = centre.offset(0, -icon.as_ref().map_or(0, |icon| icon.lift));
    let body = icon_frame(kind, place).map(|frame| Sprite::centred(centre, frame, Ink::Glowing));
    let inlay = icon.and_then(|icon| icon.inlay);
    body.into_iter()
        .chain(inlay.map(|art| Sprite::centred(centre, art.frame(0), links::ink(Some(Link(0))))))
}

/// One that is a little too large is cropped, and a larger one is shrunk. Terrain is cropped.
fn icon_shrinkage(kind: Kind, frame: Frame) -> i32 {
    match kind {
        Kind::Brick | Kind::Indoors | Kind::Ledge | Kind::Entity(EntityKind::Platform) => 1,
        _ => (frame.art.size().height / TILE_PIXELS).max(1),
    }
}

fn icon_frame(kind: Kind, place: Place) -> Option<Frame> {
    let art = match kind {
        Kind::Empty => return None,
        Kind::Wind(direction) => return Some(Art::WIND_ICONS.frame(direction as u32)),
        Kind::Brick => PlaceArt::of(place).pillar,
        Kind::Indoors => PlaceArt::of(place).column,
        Kind::Ledge => PlaceArt::of(place).ledge,
        Kind::Entity(EntityKind::Lamp) => PlaceArt::of(place).lamp,
        Kind::Start => Art::SOLID_IDLE,
        Kind::Exit => Art::EXIT,
        Kind::Spikes => Art::SPIKES,
        Kind::Grate => Art::GRATE,
        Kind::Water => art!("terrain/water_icon"),
        Kind::Entity(kind) => mechanics::icon(kind).art,
    };
    Some(art.frame(0))
}
