//! What the editor needs of scenery: the pieces on offer, and where and how one would be seen.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::VariantArray;

pub use super::art::{PieceAnchor, PieceKind};
use super::scenery::{Depth, Piece, scattered};
pub use super::weather::of as weather_of;
use super::{Colour, Ink, Layer, PlaceArt, Point, Rect, Shape, Size, Sprite};
use crate::level::{Level, Place, Scenery, SceneryOption};
use crate::sim::{Side, Stage, TILE_PIXELS};

const PREVIEW_OPACITY: f32 = 0.8;
/// A thumbnail is never more than this many times as large as its piece.
const MOST_ENLARGED: i32 = 2;

/// Place by place, with those that are fixed to the same thing together. Those that the game places
/// by itself come first, since they suit any level.
pub fn all_pieces() -> &'static [(Place, &'static PieceKind)] {
    static ALL: LazyLock<Vec<(Place, &PieceKind)>> = LazyLock::new(|| {
        let kit = |&place| {
            let pieces = PlaceArt::of(place).scenery.iter();
            pieces
                .sorted_by_key(|it| (it.rules.auto == 0.0, it.rules.anchor as u8))
                .map(move |kind| (place, kind))
        };
        Place::VARIANTS.iter().flat_map(kit).collect()
    });
    &ALL
}

/// In the middle of `room`, and as large as fits.
pub fn thumbnail(kind: &PieceKind, room: Rect) -> Sprite {
    let (Size { width, height }, most) = (kind.art.size(), room.size());
    let scale = (most.width as f32 / width as f32).min(most.height as f32 / height as f32);
    // A whole number of times, so that its pixels are all one size.
    let scale = if scale < 1.0 { scale } else { scale.floor().min(MOST_ENLARGED as f32) };
    let [width, height] = [width, height].map(|side| ((side as f32 * scale) as i32).max(1));
    let rect = Rect::around(room.centre(), Size::new(width, height));
    Sprite { rect, shape: Shape::Thumbnail(kind.art) }
}

/// In the level's pixels. `None` if there is no such piece.
pub fn picture_rect(scenery: &Scenery, level: &Level) -> Option<Rect> {
    Some(Piece::placed(scenery, level)?.rect)
}

/// A piece that is not placed yet, in the level's pixels and its own colours.
pub fn preview(scenery: &Scenery, level: &Level) -> Option<Layer> {
    let piece = Piece::placed(scenery, level)?;
    let ink = if piece.depth == Depth::Front { Ink::Flat(Colour::INK) } else { Ink::Glowing };
    let sprite = Sprite::at(piece.rect.corner(), piece.kind.art.frame(piece.seed), ink);
    let mut layer = Layer::new(sprite.bounds());
    layer.push(sprite.facing(piece.facing).faded(PREVIEW_OPACITY));
    Some(layer)
}

/// The automatic scenery, as an author would place it to the nearest cell.
pub fn automatic_scenery(stage: &Stage) -> impl Iterator<Item = Scenery> {
    scattered(stage).map(|piece| {
        let unmoved = Piece::new(piece.kind, piece.cell).rect.corner();
        let moved = Point::from(piece.rect.corner()) - unmoved.into();
        let cells = (moved * (TILE_PIXELS as f32).recip()).round();
        let cell = piece.cell.offset(cells.x, cells.y);
        let flip = (piece.facing == Side::Left).then_some(SceneryOption::Flip);
        let cell = if stage.level.tiles.contains(cell) { cell } else { piece.cell };
        Scenery { name: piece.kind.name.clone(), cell, options: flip.into_iter().collect() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::SCENERY_NAMES;
    use crate::level::testing::level;

    #[test]
    fn every_piece_that_a_level_can_name_is_on_offer_once() {
        let offered = all_pieces().iter().map(|(_, kind)| kind.name.as_str());
        assert!(offered.sorted().eq(SCENERY_NAMES.iter().copied().sorted()));
    }

    #[test]
    fn automatic_scenery_that_is_placed_by_hand_is_within_half_a_cell_of_where_it_was() {
        let [sky, room, ground] =
            [".", ",", "#"].map(|it| format!("{}\n", it.repeat(70)).repeat(9));
        let stage = Stage::new(level(&format!("P\n{sky}{ground}{room}{ground}")));
        let pairs = scattered(&stage).zip(automatic_scenery(&stage)).collect_vec();
        assert!(pairs.len() > 5);
        for (was, now) in pairs {
            let now = Piece::placed(&now, &stage.level).unwrap();
            let apart = [now.rect.left - was.rect.left, now.rect.top - was.rect.top];
            assert!(apart.iter().all(|it| it.abs() <= TILE_PIXELS / 2), "{}", was.kind.name);
            assert_eq!(now.facing, was.facing);
        }
    }
}
