//! The level's own picture in the view: its art, or from further off a schematic.

use super::camera::EditorCamera;
use crate::editor::Document;
use crate::scene::Accessibility;
use crate::scene::editor_view::{EditorView, Scale, Schematic, TileCache};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// In each frame. It is enough for all of the smallest view, at the size that play has.
const MOST_TILES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Art(Accessibility),
    Schematic(Scale),
}

impl Style {
    fn pixels_to_a_cell(self) -> f32 {
        match self {
            Self::Art(_) => TILE_PIXELS as f32,
            Self::Schematic(scale) => scale.pixels_to_a_cell(),
        }
    }

    /// A schematic is slower the more cells there are in a tile.
    fn most_tiles(self) -> usize {
        ((self.pixels_to_a_cell() * 2.0) as usize).clamp(1, MOST_TILES)
    }
}

#[derive(Default)]
pub struct EditorPicture {
    editor_view: EditorView,
    /// The level's origin and size when the tiles were drawn.
    frame: [Cell; 2],
    /// The last is the current one. One before it shows until that has no gaps.
    pictures: Vec<(Style, TileCache)>,
}

impl EditorPicture {
    /// Call when the level has changed.
    pub fn invalidate(&mut self) {
        self.editor_view.invalidate();
        for (_, tiles) in &mut self.pictures {
            tiles.invalidate();
        }
    }

    /// Changes nearest to `pointer` are drawn first.
    pub fn layers(
        &mut self,
        document: &Document,
        camera: &EditorCamera,
        pointer: Pixel,
        accessibility: Accessibility,
    ) -> Vec<Layer> {
        let (level, world) = (document.level(), document.world());
        let frame = [level.origin, level.bounds().size()];
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.pictures.clear();
        }
        let style = camera.schematic_scale().map_or(Style::Art(accessibility), Style::Schematic);
        let current = self.pictures.pop_if(|(last, _)| *last == style);
        let mut tiles = current.map(|(_, tiles)| tiles).unwrap_or_default();

        let detail = style.pixels_to_a_cell();
        let cells = Rect::new(Pixel::default(), Size::new(frame[1].column, frame[1].row));
        let [seen, bounds] = [camera.cells_in_view(), cells].map(|cells| cells.scaled(detail));
        let focus = (camera.point_at(pointer) * detail).floor();
        self.editor_view.keep(seen);
        let draw = |tile, old| match style {
            Style::Art(accessibility) => {
                self.editor_view.tile(world, tile, old, document.start().is_some(), accessibility)
            }
            Style::Schematic(scale) => Schematic { kinds: &level.grid, world, scale }.terrain(tile),
        };
        let is_whole = tiles.update([seen, bounds], (focus, style.most_tiles()), draw);
        self.pictures.truncate(usize::from(!is_whole));
        self.pictures.push((style, tiles));

        let placed = self.pictures.iter().flat_map(|(style, tiles)| {
            tiles.layers().map(|tile| camera.placed_at(tile.clone(), style.pixels_to_a_cell()))
        });
        placed.collect()
    }
}
