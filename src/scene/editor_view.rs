//! A level standing still, for the editor: in the game's own art, or from afar as a colour a cell.

use super::art::art;
use super::backdrop::Viewpoint;
use super::ghost::standing_still;
use super::light::sunlit_cells;
use super::scenery::SceneryCache;
use super::{
    Accessibility, Animations, Art, Backdrop, Colour, Frame, Ink, Layer, LevelPicture, Painter,
    PlaceArt, Rect, Size, Sprite, links, map_colour, mechanics,
};
use crate::level::{Cell, EntityKind, Grid, Kind, Link, Place};
use crate::sim::{Aabb, Pixel, TILE_PIXELS, World};

#[derive(Default)]
pub struct EditorView {
    scenery: SceneryCache,
}

impl EditorView {
    /// Call when the level has changed.
    pub fn invalidate(&mut self) {
        self.scenery.invalidate();
    }

    /// The backdrop and the level, both in the level's pixels.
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
        let mut picture = LevelPicture::new(painter, area, &mut self.scenery);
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

/// Behind a level that is drawn as a colour a cell.
pub fn far_backdrop(world: &World) -> Layer {
    Backdrop::of(world.stage()).layer(Rect::CANVAS, Viewpoint::CANVAS, None)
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

/// A pixel for each of the `cells`, which shows what is there or whether it is lit.
pub fn far_view(kinds: &Grid<Kind>, world: &World, cells: Rect) -> Layer {
    let entities = world.entities();
    // A ray for each cell would take seconds in a tall level.
    let sunlit = entities.sunlight().map(|sun| sunlit_cells(sun, world.level(), cells));
    cell_map(cells, |cell| {
        let kind = *kinds.get(cell)?;
        let index = cells.index_of(Pixel::new(cell.column, cell.row));
        let is_sunlit = || sunlit.as_ref().is_some_and(|sunlit| sunlit[index]);
        let is_lit = matches!(kind, Kind::Empty | Kind::Indoors | Kind::Wind(_))
            && entities.is_lit_given(is_sunlit, Aabb::of_cell(cell).centre().pixel());
        Some(if is_lit { map_colour::LIT_AIR } else { colour_of(kind) })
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
        Kind::Water => map_colour::WATER,
        Kind::Entity(kind) => mechanics::icon(kind).map_colour,
    }
}

/// A picture of a kind, one tile in size, with its top left at `corner`.
pub fn icon(kind: Kind, place: Place, corner: Pixel) -> Layer {
    let mut layer = Layer::new(Rect::of_cell(Cell::default()));
    if let Some(frame) = icon_frame(kind, place) {
        // One that is a little too large is cropped, and a larger one is shrunk. Terrain is cropped.
        let is_terrain = matches!(
            kind,
            Kind::Brick | Kind::Indoors | Kind::Ledge | Kind::Entity(EntityKind::Platform)
        );
        let times = if is_terrain { 1 } else { (frame.art.size().height / TILE_PIXELS).max(1) };
        let area = Rect::new(Pixel::default(), Size::new(times * TILE_PIXELS, times * TILE_PIXELS));
        layer = Layer::new(area);
        layer.scale = (times as f32).recip();
        let icon = if let Kind::Entity(kind) = kind { Some(mechanics::icon(kind)) } else { None };
        let centre = area.centre().offset(0, -icon.as_ref().map_or(0, |icon| icon.lift));
        layer.push(Sprite::centred(centre, frame, Ink::Glowing));
        let inlay = icon.and_then(|icon| icon.inlay);
        layer.extend(
            inlay.map(|art| Sprite::centred(centre, art.frame(0), links::ink(Some(Link(0))))),
        );
    }
    layer.position = corner.into();
    layer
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
