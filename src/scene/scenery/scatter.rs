//! Scenery that no author has to place.
//!
//! Each square of the level is filled by itself, the largest pieces first, so the cost does not
//! grow with the level. Choices are ranked by cell, so an edit changes little around it.

use rustc_hash::FxHashMap;

use super::Ground;
use super::piece::Piece;
use super::rooms::{BAY, has_inner_column};
use crate::level::{Ambience, Cell, Direction, Scatter, Tile};
use crate::scene::art::{PieceAnchor, PieceKind, PieceSetting};
use crate::scene::noise::HashRng;
use crate::scene::{PlaceArt, Point, Rect, Size};
use crate::sim::{Side, Stage, TILE_PIXELS};

/// A whole number of bays.
pub const SQUARE: Size = Size::new(4 * BAY * TILE_PIXELS, 4 * BAY * TILE_PIXELS);
/// The cells that are tried for each piece that is wanted.
const TRIES: usize = 24;
/// In pixels. A piece no taller could be taken for a thing, or hide one.
const SMALL: i32 = 56;
/// The share of a larger piece that may be behind bricks.
const MOST_HIDDEN: f32 = 0.2;

/// `placed` is the author's scenery nearby, which this keeps clear of.
pub fn scatter(stage: &Stage, square: Rect, placed: &[Piece], water: &[Rect]) -> Vec<Piece> {
    let Scatter::Seed(seed) = Ambience::of(&stage.level.decorations).scatter else {
        return Vec::new();
    };
    let site = Site { stage, ground: Ground(&stage.level), square, water, seed };
    let (mut pieces, mut spots) = (placed.to_vec(), FxHashMap::default());
    for kind in PlaceArt::of(stage.level.place).scenery.iter().filter(|kind| kind.rules.auto > 0.0)
    {
        let (anchor, random) = (kind.rules.anchor, site.random(&kind.name));
        let cells: &Vec<Cell> = spots
            .entry(anchor)
            .or_insert_with(|| square.cells().filter(|&cell| site.is_spot(anchor, cell)).collect());
        let screens = (cells.len() as f32 / spots_on_a_screen(anchor)).min(2.0);
        let wanted = kind.rules.auto * screens + random.at(square.corner().cell()).share();
        let wanted = (wanted as usize).min(cells.len());
        let odds = (wanted * TRIES) as f32 / cells.len() as f32;
        let ranks = cells.iter().map(|&cell| (random.at(cell).share(), cell));
        let mut ranked = Vec::from_iter(ranks.filter(|it| it.0 < odds));
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let limit = pieces.len() + wanted;
        for (_, cell) in ranked {
            let piece = site.piece(kind, cell);
            if pieces.len() < limit
                && !pieces.iter().any(|it| clash(it, &piece))
                && site.fits(&piece)
            {
                pieces.push(piece);
            }
        }
    }
    pieces.split_off(placed.len())
}

/// On a screen that has plenty.
fn spots_on_a_screen(anchor: PieceAnchor) -> f32 {
    match anchor {
        PieceAnchor::Floor | PieceAnchor::Ceiling | PieceAnchor::Foreground => 32.0,
        PieceAnchor::Water => 80.0,
        PieceAnchor::Ground => 160.0,
        PieceAnchor::Wall => 400.0,
        PieceAnchor::Sky => 600.0,
    }
}

fn clash(old: &Piece, new: &Piece) -> bool {
    let [large, small] = [old, new].map(|piece| piece.rect.size());
    let apart = (Point::from(old.rect.centre()) - new.rect.centre().into()).length();
    if std::ptr::eq(old.kind, new.kind) && apart < 2.5 * small.width.max(small.height) as f32 {
        return true;
    }
    let is_attached = matches!(new.kind.rules.anchor, PieceAnchor::Floor | PieceAnchor::Ceiling);
    let may_stand_before = is_attached && small.height * 5 < large.height * 2;
    let margin = if is_attached { -small.width.min(small.height) / 6 } else { TILE_PIXELS / 4 };
    old.depth == new.depth && !may_stand_before && old.rect.overlaps(new.rect.grown(margin))
}

struct Site<'a> {
    stage: &'a Stage,
    ground: Ground<'a>,
    square: Rect,
    water: &'a [Rect],
    seed: u16,
}

impl Site<'_> {
    fn random(&self, purpose: &str) -> HashRng {
        match self.seed {
            0 => HashRng::new(purpose),
            seed => HashRng::new(purpose).at(Cell::new(seed.into(), 0)),
        }
    }

    fn is_spot(&self, anchor: PieceAnchor, cell: Cell) -> bool {
        let ground = self.ground;
        match anchor {
            PieceAnchor::Floor => self.is_air(cell) && ground.is_drawn(cell.next(Direction::Down)),
            PieceAnchor::Ceiling => self.is_air(cell) && ground.is_drawn(cell.next(Direction::Up)),
            PieceAnchor::Wall => ground.is_indoors(cell),
            PieceAnchor::Ground => self.is_buried(cell),
            PieceAnchor::Sky => self.is_air(cell) && !ground.is_indoors(cell),
            PieceAnchor::Water => self.is_wet(cell),
            PieceAnchor::Foreground => !ground.is_low() && cell.row == ground.0.height() - 1,
        }
    }

    fn piece(&self, kind: &'static PieceKind, cell: Cell) -> Piece {
        let (mut piece, mut random) = (Piece::new(kind, cell), self.random("pose").at(cell));
        if kind.rules.flip && random.below(2) == 0 {
            piece.facing = Side::Left;
        }
        // One that is an even number of cells across or down lines up with the grid.
        let to_grid = |at: i32| -at.rem_euclid(TILE_PIXELS);
        let (x, y) = match kind.rules.anchor {
            PieceAnchor::Wall => {
                (self.middle_of_bay(cell) - piece.rect.centre().x, to_grid(piece.rect.top))
            }
            PieceAnchor::Ground => (to_grid(piece.rect.left), to_grid(piece.rect.top)),
            _ => (random.below(9) - 4, 0),
        };
        Piece { rect: piece.rect.moved(x, y), ..piece }
    }

    /// In pixels. A bay ends at a column, or sooner where its wall does.
    fn middle_of_bay(&self, cell: Cell) -> i32 {
        let is_bay =
            |near: Cell| self.ground.is_indoors(near) && !has_inner_column(self.ground, near);
        let extent =
            |sign: i32| (1..BAY).take_while(|x| is_bay(cell.offset(sign * x, 0))).count() as i32;
        Rect::of_cell(cell).centre().x + (extent(1) - extent(-1)) * TILE_PIXELS / 2
    }

    fn fits(&self, piece: &Piece) -> bool {
        let (rect, ground, anchor) = (piece.rect, self.ground, piece.kind.rules.anchor);
        // What grows from a floor or ceiling may reach into the square above or below.
        let is_attached =
            matches!(anchor, PieceAnchor::Floor | PieceAnchor::Ceiling | PieceAnchor::Foreground);
        let within = if is_attached {
            Rect { top: rect.top, bottom: rect.bottom, ..self.square }
        } else {
            self.square
        };
        if within.union(rect) != within {
            return false;
        }
        let footing = |y: i32| {
            let inset = rect.size().width / 10;
            Rect { left: rect.left + inset, right: rect.right - inset, top: y, bottom: y + 1 }
                .cells()
        };
        match anchor {
            PieceAnchor::Floor => {
                let bears = |cell| {
                    ground.is_stone(cell)
                        || ground.is_roof(cell)
                            && (rect.size().height <= SMALL
                                || ground.is_indoors(cell.next(Direction::Up)))
                };
                footing(rect.bottom).all(bears)
                    && footing(rect.bottom - 1).all(|it| self.is_air(it))
                    && self.has_room(piece)
            }
            PieceAnchor::Ceiling => {
                footing(rect.top - 1).all(|it| ground.is_drawn(it))
                    && footing(rect.top).all(|it| self.is_air(it))
                    && self.has_room(piece)
            }
            PieceAnchor::Wall => {
                rect.cells().all(|it| ground.is_indoors(it) && !has_inner_column(self.ground, it))
                    && self.has_room(piece)
            }
            PieceAnchor::Sky => rect.cells().all(|it| self.is_air(it) && !ground.is_indoors(it)),
            PieceAnchor::Ground => rect.cells().all(|it| self.is_buried(it) && !self.is_wet(it)),
            PieceAnchor::Water => {
                rect.cells().all(|it| self.is_wet(it) || self.is_buried(it))
                    && footing(rect.bottom).all(|it| self.is_wet(it))
            }
            PieceAnchor::Foreground => {
                rect.grown(-TILE_PIXELS / 2).cells().all(|it| ground.is_drawn(it))
            }
        }
    }

    /// Whether it can be seen, is in its setting, and would confuse nothing that matters.
    fn has_room(&self, piece: &Piece) -> bool {
        let (rect, ground) = (piece.rect, self.ground);
        let is_small = rect.size().height <= SMALL;
        let mut spare = if is_small { 0.0 } else { rect.cells().count() as f32 * MOST_HIDDEN };
        rect.cells().all(|cell| {
            let is_in_setting = match piece.kind.rules.setting {
                PieceSetting::Anywhere => true,
                PieceSetting::Outdoors => !ground.is_indoors(cell),
                PieceSetting::Indoors => ground.is_indoors(cell),
            };
            spare -= match ground.tile(cell) {
                Tile::Spikes | Tile::Exit | Tile::Water => return false,
                Tile::Brick => 1.0,
                _ if !is_in_setting => 2.0,
                // Nothing should seem to be stood on.
                Tile::Ledge | Tile::Grate | Tile::Block | Tile::Door => 4.0,
                Tile::Empty | Tile::Wind(_) => f32::from(u8::from(self.is_taken(cell))),
            };
            spare >= 0.0
        })
    }

    fn is_taken(&self, cell: Cell) -> bool {
        let has_thing = |near| {
            self.stage.entities_at(near).next().is_some()
                || near == self.stage.level.start
                || self.ground.tile(near) == Tile::Exit
        };
        cell.offset(-1, 0).through(cell.offset(1, 1)).any(has_thing)
    }

    fn is_air(&self, cell: Cell) -> bool {
        matches!(self.ground.tile(cell), Tile::Empty | Tile::Wind(_)) && !self.is_wet(cell)
    }

    /// In thick ground, clear of the strips along its top and sides.
    fn is_buried(&self, cell: Cell) -> bool {
        self.ground.is_drawn(cell)
            && [Direction::Up, Direction::Left, Direction::Right]
                .iter()
                .all(|&side| !self.ground.is_open(cell, side))
    }

    fn is_wet(&self, cell: Cell) -> bool {
        self.water.iter().any(|water| water.contains(Rect::of_cell(cell).centre()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use strum::VariantArray;

    use super::*;
    use crate::level::Place;
    use crate::level::testing::{any_level, level, seeded};
    use crate::scene::scenery::Depth;
    use crate::sim::Pixel;

    const FIRST_SQUARE: Rect = Rect::new(Pixel::new(0, 0), SQUARE);

    fn stage(place: Place, grid: &str) -> Stage {
        Stage::new(level(&format!("place: {}\n{grid}", <&str>::from(place))))
    }

    #[test]
    fn a_bare_floor_is_dressed_with_several_different_pieces_in_every_place() {
        let grid = format!("{}P\n{}", ".\n".repeat(24), format!("{}\n", "#".repeat(130)).repeat(6));
        for &place in Place::VARIANTS {
            let (stage, level) =
                (stage(place, &grid), Rect { right: 128 * TILE_PIXELS, ..FIRST_SQUARE });
            let pieces =
                level.tiles(Pixel::default(), SQUARE).flat_map(|it| scatter(&stage, it, &[], &[]));
            let kinds = rustc_hash::FxHashSet::from_iter(pieces.map(|piece| &piece.kind.name));
            assert!(kinds.len() >= 5, "{place:?}: {kinds:?}");
        }
    }

    #[test]
    fn each_seed_gives_its_own_arrangement_and_off_gives_none() {
        let grid = format!("{}P\n{}", ".\n".repeat(24), format!("{}\n", "#".repeat(32)).repeat(6));
        let [plain, zero, one, two, off] =
            ["", "scatter: 0", "scatter: 1", "scatter: 2", "scatter: off"].map(|line| {
                let stage = stage(Place::Courtyard, &format!("{line}\n{grid}"));
                Vec::from_iter(scatter(&stage, FIRST_SQUARE, &[], &[]).iter().map(|it| it.rect))
            });
        assert!(plain == zero && zero != one && one != two && !two.is_empty() && off.is_empty());
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn nothing_is_put_behind_spikes_or_an_exit(text in any_level(), place in prop::sample::select(Place::VARIANTS)) {
            let stage = stage(place, &text);
            for piece in scatter(&stage, FIRST_SQUARE, &[], &[]).iter().filter(|it| it.depth == Depth::Back) {
                let is_clear = |cell| !matches!(Ground(&stage.level).tile(cell), Tile::Spikes | Tile::Exit);
                prop_assert!(piece.rect.cells().all(is_clear), "{}", piece.kind.name);
            }
        }
    }
}
