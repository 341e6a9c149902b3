//! The pictures that scenery is chosen from: a strip in the palette, and a whole kit over the view.

use strum::VariantArray;

use super::EditorScreen;
use super::buttons::{EditorButton, PlacedButton, ROW_HEIGHT, lay_out};
use crate::editor::PalettePage;
use crate::level::Place;
use crate::scene::scenery_kit::{all_pieces, thumbnail};
use crate::screens::shared::*;

// All in pixels.
const ARROW_WIDTH: i32 = 14;
const LEAST_STRIP_CELL: i32 = 60;
const LARGEST_CELL: i32 = 128;
/// Round each picture.
const PADDING: i32 = 3;
/// A picture's pixels to one of the canvas, since a window has at least twice the canvas's as a rule.
const DETAIL: i32 = 2;

/// Pieces are known by their indices in `all_pieces`.
#[derive(Default)]
pub struct Gallery {
    /// The first in the strip.
    first: usize,
    /// The level's, when the strip was last opened.
    place: Option<Place>,
    /// The kit that is open over the view.
    kit: Option<Place>,
}

impl Gallery {
    /// Turns the strip to a place's kit, and gives its first piece, unless it was last opened there.
    pub fn start_in(&mut self, place: Place) -> Option<usize> {
        if self.place.replace(place) == Some(place) {
            return None;
        }
        self.first = all_pieces().iter().position(|piece| piece.0 == place)?;
        Some(self.first)
    }

    pub fn open(&mut self, place: Place) {
        self.kit = Some(place);
    }

    /// Says whether it was open.
    pub fn close(&mut self) -> bool {
        self.kit.take().is_some()
    }

    pub fn toggle(&mut self, place: Place) {
        self.kit = self.kit.xor(Some(place));
    }

    pub fn step_kit(&mut self, side: Side) {
        self.kit = side.next_of(Place::VARIANTS, |&place| Some(place) == self.kit);
    }

    /// As many pieces as fit, between two arrows.
    pub fn strip(&self, room: Rect) -> Vec<PlacedButton> {
        let inner = Rect { left: room.left + ARROW_WIDTH, right: room.right - ARROW_WIDTH, ..room };
        let count = (inner.size().width / LEAST_STRIP_CELL).max(1);
        let edge = |place: i32| inner.left + place * inner.size().width / count;
        let piece = |place: i32| {
            let index = (self.first + place as usize) % all_pieces().len();
            (
                EditorButton::Piece(index),
                Rect { left: edge(place), right: edge(place + 1), ..inner },
            )
        };
        let arrows = [
            (EditorButton::MorePieces(Side::Left), Rect { right: inner.left, ..room }),
            (EditorButton::MorePieces(Side::Right), Rect { left: inner.right, ..room }),
        ];
        (0..count).map(piece).chain(arrows).collect()
    }
}

/// The pictures of those buttons that are pieces.
pub fn thumbnails(buttons: &[PlacedButton]) -> Option<Layer> {
    let detailed = |Rect { left, top, right, bottom }| {
        let [left, top, right, bottom] = [left, top, right, bottom].map(|at| at * DETAIL);
        Rect { left, top, right, bottom }
    };
    let pieces = buttons.iter().filter_map(|&(button, rect)| match button {
        EditorButton::Piece(index) => Some((all_pieces()[index].1, rect.grown(-PADDING))),
        _ => None,
    });
    let area = pieces.clone().map(|piece| piece.1).reduce(Rect::union)?;
    let mut layer = Layer::new(detailed(area));
    (layer.position, layer.scale) = (area.corner().into(), (DETAIL as f32).recip());
    layer.extend(pieces.map(|(kind, rect)| thumbnail(kind, detailed(rect))));
    Some(layer)
}

/// The largest cells of which this many fit, in reading order.
fn grid(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let Size { width, height } = room.size();
    let rows = |columns: i32| (count as i32 + columns - 1) / columns;
    let side = |&columns: &i32| (width / columns).min(height / rows(columns).max(1));
    let columns = (1..=count as i32).max_by_key(side).unwrap_or(1);
    let [across, down] = [width / columns, height / rows(columns).max(1)];
    let size = Size::new(across.min(LARGEST_CELL), down.min(LARGEST_CELL));
    let corner = room.corner().offset((width - columns * size.width) / 2, 0);
    (0..).map(move |n| {
        Rect::new(corner.offset(n % columns * size.width, n / columns * size.height), size)
    })
}

impl EditorScreen {
    pub(super) fn open_kit(&self) -> Option<Place> {
        self.gallery.kit.filter(|_| self.tools.page == PalettePage::Scenery)
    }

    pub(super) fn is_on_the_gallery(&self) -> bool {
        self.open_kit().is_some() && self.layout.view.contains(self.pointer)
    }

    /// A tab for each place, and the pieces of the one that is open.
    pub(super) fn gallery_buttons(&self, words: &Words) -> Vec<PlacedButton> {
        let (view, Some(kit)) = (self.layout.view, self.open_kit()) else { return Vec::new() };
        let tabs = Vec::from_iter(Place::VARIANTS.iter().copied().map(EditorButton::Kit));
        let row = Rect { bottom: view.top + ROW_HEIGHT, ..view }.moved(0, 1);
        let mut placed = lay_out(&Vec::from_iter(tabs.chunks(1)), row, words);
        let indices = (0..all_pieces().len()).filter(|&index| all_pieces()[index].0 == kit);
        let cells = grid(Rect { top: row.bottom + 1, ..view }, indices.clone().count());
        placed.extend(indices.map(EditorButton::Piece).zip(cells));
        placed
    }

    pub(super) fn choose_piece(&mut self, index: usize, words: &Words) {
        self.gallery.close();
        self.tools.set_piece(Some(all_pieces()[index].1.name.clone()));
        self.reveal_piece(words);
    }

    /// Brings the pencil's piece into the strip.
    pub(super) fn reveal_piece(&mut self, words: &Words) {
        let is_loaded = |&index: &usize| self.is_loaded_with(EditorButton::Piece(index));
        let Some(index) = (0..all_pieces().len()).find(is_loaded) else { return };
        let (all, shown) = (all_pieces().len(), self.pieces_in_strip(words));
        if (index + all - self.gallery.first) % all >= shown {
            self.gallery.first = (index + all - shown / 2) % all;
        }
    }

    /// It goes round, so there is no end to stop at.
    pub(super) fn scroll_pieces(&mut self, side: Side, count: usize) {
        let (all, first) = (all_pieces().len(), self.gallery.first);
        let step = if side == Side::Right { count } else { all - count % all };
        self.gallery.first = (first + step) % all;
    }

    pub(super) fn pieces_in_strip(&self, words: &Words) -> usize {
        let buttons = self.palette_buttons(words).0;
        buttons.iter().filter(|it| matches!(it.0, EditorButton::Piece(_))).count()
    }
}
