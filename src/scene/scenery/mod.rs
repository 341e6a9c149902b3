//! The parts of a level's picture that follow from its grid and its scenery. They are laid out in
//! chunks as they come into view, and whatever is still is painted only once.

mod ground;
mod piece;
mod rooms;
mod scatter;
mod shadows;
mod terrain;

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use self::ground::{Ground, block_frame, run_frame};
pub use self::piece::{Depth, Piece};
use self::scatter::{SQUARE, scatter};
pub use self::terrain::draw_submerged;
use super::{
    Art, Atmosphere, BakedLayer, Ink, Layer, PlaceArt, Rect, Shape, Size, Sprite, water, wind,
};
use crate::level::{Cell, Decoration};
use crate::sim::{Pixel, Stage};

const CHUNK: Size = Size::new(64, 64);
/// In pixels: how far an automatic piece may reach up or down from its square.
const OVERHANG: i32 = 360;
/// In pixels: more than the view moves while a large sheet loads.
const LOOKAHEAD: i32 = 256;
/// In each frame. It keeps up with a dive.
const CHUNKS_AHEAD: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Full,
    /// For high contrast: nothing that does not matter in play.
    Plain,
}

#[derive(Default)]
pub struct SceneryCache {
    detail: Detail,
    /// `None` until the level has been read, and again when it has changed.
    authored: Option<Authored>,
    squares: FxHashMap<Pixel, Vec<Piece>>,
    chunks: FxHashMap<Pixel, SceneryChunk>,
    /// For a picture that is drawn a part at a time: all of it, so that no part is forgotten.
    pub whole: Option<Rect>,
}

struct Authored {
    pieces: Vec<Piece>,
    water: Vec<Rect>,
}

struct SceneryChunk {
    /// The back, the shadows and the terrain.
    layers: [BakedLayer; 3],
    is_stale: bool,
}

/// What an area shows. Each list is from back to front.
pub struct VisibleScenery {
    pub back: Vec<Sprite>,
    pub shadows: Vec<Sprite>,
    pub terrain: Vec<Sprite>,
    pub moving: Vec<Piece>,
    pub water: Vec<Rect>,
}

impl SceneryCache {
    /// Call when the level has changed. A chunk that comes out the same is not painted again.
    pub fn invalidate(&mut self) {
        self.authored = None;
        self.squares.clear();
        for chunk in self.chunks.values_mut() {
            chunk.is_stale = true;
        }
    }

    pub fn visible(&mut self, stage: &Stage, area: Rect, detail: Detail) -> VisibleScenery {
        if detail != self.detail {
            self.detail = detail;
            self.invalidate();
        }
        let around = |area: Rect| area.aligned(CHUNK.width).grown(CHUNK.width);
        let (pieces, water) = self.pieces_and_water(stage, around(area));
        let whole = self.whole.map_or(area, |whole| whole.union(area));
        let kept = around(whole);
        self.chunks.retain(|&corner, _| kept.contains(corner));
        let kept = whole.grown(LOOKAHEAD + OVERHANG).aligned(SQUARE.width).grown(SQUARE.width);
        self.squares.retain(|&corner, _| kept.contains(corner));
        let mut lists = [const { Vec::new() }; 3];
        for rect in area.tiles(Pixel::default(), CHUNK) {
            let chunk = match self.chunks.remove(&rect.corner()) {
                Some(chunk) if !chunk.is_stale => chunk,
                stale => SceneryChunk::new(stage, rect, &pieces, detail, stale),
            };
            for (list, baked) in lists.iter_mut().zip(&chunk.layers) {
                if !baked.0.sprites().is_empty() {
                    list.push(Sprite { rect, shape: Shape::Baked(baked.clone()) });
                }
            }
            self.chunks.insert(rect.corner(), chunk);
        }
        let [back, shadows, terrain] = lists;
        let moving = pieces.into_iter().filter(|piece| !piece.is_still()).collect();
        VisibleScenery { back, shadows, terrain, moving, water }
    }

    /// Lays out the few chunks that are nearest to coming into view, so that a whole row of them
    /// never has to be painted in one frame.
    pub fn lay_out_ahead(&mut self, stage: &Stage, area: Rect) -> Vec<BakedLayer> {
        let around = area.grown(CHUNK.width * 3 / 4).tiles(Pixel::default(), CHUNK);
        let missing = around.filter(|rect| !self.chunks.contains_key(&rect.corner()));
        let distance = |rect: &Rect| area.distance_to(rect.centre().into()) as i32;
        let nearest = missing.k_smallest_by_key(CHUNKS_AHEAD, distance);
        let mut layers = Vec::new();
        for rect in nearest {
            let pieces = self.pieces_and_water(stage, rect.grown(CHUNK.width)).0;
            let chunk = SceneryChunk::new(stage, rect, &pieces, self.detail, None);
            layers.extend(chunk.layers.iter().filter(|it| !it.0.sprites().is_empty()).cloned());
            self.chunks.insert(rect.corner(), chunk);
        }
        layers
    }

    /// The sheets that may be needed once the view has moved a little way from `area`.
    pub fn sheets_ahead(&mut self, stage: &Stage, area: Rect) -> Vec<(Art, Ink)> {
        let (art, around) = (PlaceArt::of(stage.level.place), area.grown(LOOKAHEAD));
        let pieces = self.pieces_and_water(stage, around).0;
        let pieces = pieces.iter().map(|piece| (piece.kind.art, piece.ink()));
        let walls = [art.wall, art.wall_top, art.wall_base].map(|it| (it, Ink::Scenery));
        let ground = [art.ground, art.ground_top, art.ground_bottom, art.roof, art.inner_corner]
            .map(|it| (it, Ink::Solid));
        let thorns = [Art::SPIKES, Art::THICKET].map(|it| (it, Ink::Glowing));
        let has_walls = around.cells().any(|cell| Ground(&stage.level).is_indoors(cell));
        let walls = walls.into_iter().filter(|_| has_walls);
        pieces
            .chain(walls)
            .chain(ground)
            .chain(thorns)
            .chain(wind::sheets_in(&stage.level, around))
            .collect()
    }

    fn pieces_and_water(&mut self, stage: &Stage, area: Rect) -> (Vec<Piece>, Vec<Rect>) {
        if self.detail == Detail::Plain {
            return Default::default();
        }
        let authored = self.authored.get_or_insert_with(|| Authored::of(stage));
        let reach = Rect { top: area.top - OVERHANG, bottom: area.bottom + OVERHANG, ..area };
        let mut pieces = authored.pieces_in(area);
        for square in reach.tiles(Pixel::default(), SQUARE) {
            let scattered = self
                .squares
                .entry(square.corner())
                .or_insert_with(|| authored.scatter_in(stage, square));
            pieces.extend(scattered.iter().filter(|piece| piece.rect.overlaps(area)));
        }
        (pieces, authored.water_in(area))
    }
}

/// All that the game has placed by itself, a square at a time.
pub fn scattered(stage: &Stage) -> impl Iterator<Item = Piece> {
    let (authored, level) = (Authored::of(stage), &stage.level);
    let last = Rect::of_cell(Cell::new(level.width() - 1, level.height() - 1));
    let squares = last.union(Rect::of_cell(Cell::default())).tiles(Pixel::default(), SQUARE);
    let pieces = squares.flat_map(move |square| authored.scatter_in(stage, square));
    pieces.filter(|piece| level.tiles.contains(piece.cell))
}

impl Authored {
    fn of(stage: &Stage) -> Self {
        let pieces = stage.level.decorations.iter().filter_map(|decoration| match decoration {
            Decoration::Scenery(scenery) => Piece::placed(scenery, &stage.level),
            _ => None,
        });
        Self { pieces: pieces.collect(), water: water::stretches(&stage.level) }
    }

    fn scatter_in(&self, stage: &Stage, square: Rect) -> Vec<Piece> {
        let around = square.grown(OVERHANG);
        scatter(stage, square, &self.pieces_in(around), &self.water_in(around))
    }

    fn pieces_in(&self, area: Rect) -> Vec<Piece> {
        self.pieces.iter().filter(|piece| piece.rect.overlaps(area)).copied().collect()
    }

    fn water_in(&self, area: Rect) -> Vec<Rect> {
        self.water.iter().filter(|water| water.overlaps(area)).copied().collect()
    }
}

impl SceneryChunk {
    fn new(stage: &Stage, rect: Rect, pieces: &[Piece], detail: Detail, old: Option<Self>) -> Self {
        let (ground, atmosphere) = (Ground(&stage.level), Atmosphere::of(stage));
        let mut back = Layer::in_atmosphere(rect, atmosphere);
        let (mut shadows, mut terrain) = (Layer::new(rect), back.clone());
        let still = |depth| pieces.iter().filter(move |it| it.depth == depth && it.is_still());
        if detail == Detail::Full {
            rooms::draw_walls(ground, &mut back);
            rooms::draw_columns(ground, &mut back);
            back.extend(pieces.iter().filter_map(Piece::cut));
            back.extend(still(Depth::Back).map(Piece::sprite));
            rooms::draw_posts(ground, &mut back);
            rooms::draw_hangers(ground, &mut back);
            shadows::draw(ground, atmosphere, &mut shadows);
        }
        terrain::draw(ground, still(Depth::InGround), &mut terrain);
        if detail == Detail::Full {
            terrain::draw_inner_corners(ground, &mut terrain);
        }

        let mut old = old.into_iter().flat_map(|old| old.layers);
        let layers = [back, shadows, terrain].map(|layer| {
            let same = old.next().filter(|old| old.0.looks_like(&layer));
            same.unwrap_or_else(|| BakedLayer(Arc::new(layer)))
        });
        Self { layers, is_stale: false }
    }
}
