//! A large picture kept as square tiles, so that panning or an edit redraws only some of it, and a
//! frame takes about as long in a large window as in a small one.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::scene::{Layer, Rect, Size};
use crate::sim::Pixel;

/// In the picture's pixels.
pub const TILE: Size = Size::new(256, 256);

#[derive(Default)]
pub struct TileCache {
    /// By their top left corners, each with the revision that it shows.
    tiles: FxHashMap<Pixel, (u64, Layer)>,
    revision: u64,
}

impl TileCache {
    /// Each tile is still shown until it has been drawn again.
    pub fn invalidate(&mut self) {
        self.revision += 1;
    }

    /// Draws up to `most` of the tiles in `seen` that are missing or out of date, and forgets those
    /// outside it. TileCache are cut off at `bounds`, and `draw` is given the one that it replaces.
    /// Returns whether none is missing now.
    pub fn update(
        &mut self,
        [seen, bounds]: [Rect; 2],
        (focus, most): (Pixel, usize),
        mut draw: impl FnMut(Rect, Option<Layer>) -> Layer,
    ) -> bool {
        self.tiles.retain(|_, (_, layer)| layer.area.overlaps(seen));
        let wanted = seen.intersection(bounds).into_iter();
        let wanted = wanted.flat_map(|seen| seen.tiles(Pixel::default(), TILE));
        let wanted = Vec::from_iter(wanted.filter_map(|tile| tile.intersection(bounds)));
        let revision_of = |tile: &Rect| self.tiles.get(&tile.corner()).map(|it| it.0);
        // Where the author is working comes first, and then whatever has waited longest.
        let urgency = |tile: &Rect| {
            let distance = tile.distance_to(focus.into()) as i32;
            (distance > TILE.width / 2, revision_of(tile), distance)
        };
        let stale = wanted.iter().copied().filter(|it| revision_of(it) != Some(self.revision));
        for tile in stale.k_smallest_by_key(most, urgency) {
            let old = self.tiles.remove(&tile.corner()).map(|(_, layer)| layer);
            self.tiles.insert(tile.corner(), (self.revision, draw(tile, old)));
        }
        wanted.iter().all(|tile| self.tiles.contains_key(&tile.corner()))
    }

    /// In reading order.
    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        let layers = self.tiles.values().map(|(_, layer)| layer);
        layers.sorted_by_key(|layer| (layer.area.top, layer.area.left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Rect = Rect::new(Pixel::new(0, 0), Size::new(1000, 300));

    /// The left edges of the tiles that are drawn for a strip along the top.
    fn drawn(
        tiles: &mut TileCache,
        (left, right): (i32, i32),
        focus: i32,
        most: usize,
    ) -> Vec<i32> {
        let (seen, mut lefts) = (Rect { left, right, top: -50, bottom: 200 }, Vec::new());
        tiles.update([seen, BOUNDS], (Pixel::new(focus, 0), most), |tile, _| {
            assert_eq!(tile.union(BOUNDS), BOUNDS);
            lefts.push(tile.left);
            Layer::new(tile)
        });
        lefts
    }

    #[test]
    fn panning_draws_only_what_comes_into_view_and_forgets_what_leaves_it() {
        let mut tiles = TileCache::default();
        assert_eq!(drawn(&mut tiles, (-100, 400), 0, 9), [0, 256]);
        assert_eq!(drawn(&mut tiles, (0, 500), 0, 9), [0; 0]);
        assert_eq!(drawn(&mut tiles, (300, 1400), 0, 9), [512, 768]);
        assert_eq!(Vec::from_iter(tiles.layers().map(|it| it.area.right)), [512, 768, 1000]);
    }

    #[test]
    fn while_edits_go_on_the_pointer_s_tile_is_always_drawn_and_the_rest_take_turns() {
        let mut tiles = TileCache::default();
        drawn(&mut tiles, (0, 1000), 0, 9);
        for other in [512, 256, 0, 512] {
            tiles.invalidate();
            assert_eq!(drawn(&mut tiles, (0, 1000), 990, 2), [768, other]);
            assert_eq!(tiles.layers().count(), 4);
        }
        assert_eq!(drawn(&mut tiles, (0, 1000), 990, 9), [256, 0]);
        assert_eq!(drawn(&mut tiles, (0, 1000), 990, 9), [0; 0]);
    }
}
