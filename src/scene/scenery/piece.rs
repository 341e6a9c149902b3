//! One piece of scenery, where it stands in a level.

use crate::level::{Cell, Level, Scenery, SceneryOption, Tile};
use crate::scene::art::{PieceAnchor, PieceKind};
use crate::scene::noise::roll;
use crate::scene::{Ink, Layer, Mapping, Painter, PlaceArt, Point, Rect, Sprite};
use crate::sim::{Pixel, Side, TILE_PIXELS};

/// In pixels: a piece in front thins out as the ghost comes this near.
const FADE_DISTANCE: f32 = 48.0;
const FADED_OPACITY: f32 = 0.35;
/// In pixels: how deep a piece that is put just above real water settles into it.
const SETTLING_DEPTH: i32 = 4;

#[derive(Clone, Copy)]
pub struct Piece {
    pub kind: &'static PieceKind,
    /// The one that it is fixed to.
    pub cell: Cell,
    pub rect: Rect,
    pub facing: Side,
    pub depth: Depth,
    /// Chooses its variant, or where its loop starts.
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Back,
    InGround,
    OnWater,
    Front,
}

impl Piece {
    pub fn new(kind: &'static PieceKind, cell: Cell) -> Self {
        let (size, tile) = (kind.art.size(), Rect::of_cell(cell));
        let centred = Rect::around(tile.centre(), size);
        let top = match kind.rules.anchor {
            PieceAnchor::Floor | PieceAnchor::Foreground => tile.bottom - size.height,
            PieceAnchor::Water => tile.centre().y - size.height,
            PieceAnchor::Ceiling => tile.top,
            PieceAnchor::Wall | PieceAnchor::Ground | PieceAnchor::Sky => centred.top,
        };
        let depth = match kind.rules.anchor {
            PieceAnchor::Floor | PieceAnchor::Ceiling | PieceAnchor::Wall | PieceAnchor::Sky => {
                Depth::Back
            }
            PieceAnchor::Ground => Depth::InGround,
            PieceAnchor::Water => Depth::OnWater,
            PieceAnchor::Foreground => Depth::Front,
        };
        let rect = Rect::new(Pixel::new(centred.left, top), size);
        Self { kind, cell, rect, facing: Side::Right, depth, seed: roll(cell, "piece") >> 8 }
    }

    /// `None` if there is no such piece.
    pub fn placed(scenery: &Scenery, level: &Level) -> Option<Self> {
        let mut piece = Self::new(PlaceArt::piece(level.place, &scenery.name)?, scenery.cell);
        let [here, below] = [0, 1].map(|rows| level.tile(scenery.cell.offset(0, rows)));
        if piece.depth == Depth::OnWater && here != Tile::Water && below == Tile::Water {
            piece.rect = piece.rect.moved(0, TILE_PIXELS / 2 + SETTLING_DEPTH);
        }
        for option in scenery.options {
            match option {
                SceneryOption::Flip => piece.facing = Side::Left,
                SceneryOption::Front => piece.depth = Depth::Front,
            }
        }
        Some(piece)
    }

    /// Whether it can be painted once and for all, with the wall or ground that it is on.
    pub fn is_still(&self) -> bool {
        let PieceKind { art, rules, .. } = self.kind;
        matches!(self.depth, Depth::Back | Depth::InGround)
            && !(art.is_animated() || rules.flashes || rules.sway != 0.0)
    }

    pub fn sprite(&self) -> Sprite {
        self.sprite_at(0)
    }

    /// The hole that it makes in a back wall.
    pub fn cut(&self) -> Option<Sprite> {
        let frame = self.kind.cut?.frame(self.seed);
        Some(Sprite::at(self.rect.corner(), frame, Ink::Erase).facing(self.facing))
    }

    pub fn draw_moving(&self, painter: Painter<'_>, layer: &mut Layer) {
        let (rules, animations) = (&self.kind.rules, painter.animations);
        if rules.flashes && animations.accessibility.less_flashing {
            return;
        }
        let mut sprite = self.sprite_at(animations.clock.0);
        if rules.sway != 0.0 {
            let swing = rules.sway * painter.sway(self.rect, self.seed);
            let is_hanging = matches!(
                rules.anchor,
                PieceAnchor::Ceiling | PieceAnchor::Wall | PieceAnchor::Sky | PieceAnchor::Ground
            );
            let (top, bottom) = if is_hanging { (0.0, swing) } else { (swing, 0.0) };
            sprite = sprite.mapped(Mapping::Bent { top, bottom });
        }
        match self.depth {
            Depth::Back | Depth::InGround => {}
            Depth::OnWater => {
                let phase = painter.seconds() * 1.3 + (self.seed % 64) as f32;
                let bob = Point::new((phase * 0.3).sin() * 2.0, phase.sin() * 0.8).round();
                sprite.rect = sprite.rect.moved(bob.x, bob.y);
            }
            Depth::Front => {
                let ghost = Point::from(painter.world.player().centre());
                let far = self.rect.grown(-TILE_PIXELS).distance_to(ghost) / FADE_DISTANCE;
                sprite = sprite.faded(FADED_OPACITY + far);
            }
        }
        layer.push(sprite);
    }

    pub fn ink(&self) -> Ink {
        match self.depth {
            Depth::Back => Ink::Scenery,
            Depth::InGround | Depth::OnWater => Ink::Solid,
            Depth::Front => Ink::Foreground,
        }
    }

    fn sprite_at(&self, clock: u32) -> Sprite {
        let art = self.kind.art;
        let frame =
            art.frame_at(if art.is_animated() { self.seed.wrapping_add(clock) } else { self.seed });
        Sprite::at(self.rect.corner(), frame, self.ink()).facing(self.facing)
    }
}
