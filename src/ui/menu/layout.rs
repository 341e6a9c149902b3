//! Where a menu's rows and cells are, and how they look.

use super::item::ItemKind;
use super::{Cursor, Item, MOST_ROWS, Menu, MenuStyle};
use crate::scene::{Art, Ink, Layer, Rect, Size, Sprite};
use crate::sim::{Pixel, Side, Ticks};
use crate::ui::theme::Backing;
use crate::ui::{Align, Text, Tone, brush_strokes};

// All in pixels.
/// Beside a label, for the wisp that marks the cursor's row.
const MARKER_ROOM: i32 = 20;
/// Right of the cells, for the tail of the stroke that marks it.
const CELLS_MARGIN: i32 = 10;
const CELL_PADDING: i32 = 14;
/// Fixed, so that a menu keeps its shape as its values change.
const STEPPER_WIDTH: i32 = 116;
const SLOT_WIDTH: i32 = 84;
/// Between a title's label and its help.
const HELP_GAP: i32 = 8;

impl MenuStyle {
    fn row_height(self) -> i32 {
        match self {
            Self::Dialog => 18,
            Self::Title => 24,
        }
    }

    fn backing(self) -> Backing {
        match self {
            Self::Dialog => Backing::Paper,
            Self::Title => Backing::Ink,
        }
    }
}

impl<T: Clone> Menu<T> {
    pub fn size(&self) -> Size {
        let labels = self.items.iter().map(|item| item.label.size().width).max().unwrap_or(0);
        let width = labels + 2 * MARKER_ROOM + self.column_widths().iter().sum::<i32>();
        let rows = self.items.len().min(MOST_ROWS) + usize::from(!self.headings.is_empty());
        Size::new(width.max(self.least_width), rows as i32 * self.style.row_height())
    }

    pub fn draw(&self, layer: &mut Layer, cursor: Cursor, clock: Ticks) {
        let (cursor, widths) = (self.clamped(cursor), self.column_widths());
        let (area, dim) = (self.area(), Tone::Dim.on(self.style.backing()));
        for (heading, cell) in self.headings.iter().zip(cells(self.row(area, -1), &widths)) {
            heading.draw(layer, cell.centre(), Align::Centre, dim);
        }
        let shown = self.items.iter().enumerate().skip(cursor.first_shown).take(MOST_ROWS);
        for (place, (index, item)) in (0..).zip(shown) {
            let selected = (index == cursor.row).then_some((cursor.slot, clock));
            self.draw_item(layer, item, self.row(area, place), &widths, selected);
        }
        if self.items.len() > MOST_ROWS {
            let down = |rows: usize| {
                area.top + (rows * area.size().height as usize / self.items.len()) as i32
            };
            let track = Rect { left: area.left - 8, right: area.left - 6, ..area };
            layer.fill(track, dim.colour().faded(0.3));
            let (top, bottom) = (down(cursor.first_shown), down(cursor.first_shown + MOST_ROWS));
            layer.fill(Rect { top, bottom: bottom.max(top + 2), ..track }, dim.colour());
        }
    }

    /// Of the first cell in the cursor's row.
    pub fn value_rect(&self, cursor: Cursor) -> Option<Rect> {
        let Cursor { row, first_shown, .. } = self.clamped(cursor);
        cells(self.row(self.area(), (row - first_shown) as i32), &self.column_widths()).next()
    }

    /// The cursor for a pixel, and the half of a stepper that it is on.
    pub(super) fn hit_test(&self, pixel: Pixel, cursor: Cursor) -> Option<(Cursor, Side)> {
        let area = Some(self.area()).filter(|area| area.contains(pixel))?;
        let place = (pixel.y - area.top) / self.style.row_height();
        let widths = self.column_widths();
        let cell =
            cells(self.row(area, place), &widths).enumerate().find(|(_, it)| it.contains(pixel));
        let is_left = cell.is_some_and(|(_, cell)| pixel.x < cell.centre().x);
        let slot = cell.map_or(cursor.slot, |(slot, _)| slot);
        let cursor = Cursor { row: cursor.first_shown + place as usize, slot, ..cursor };
        Some((cursor, if is_left { Side::Left } else { Side::Right }))
    }

    /// Of the items, without the headings.
    fn area(&self) -> Rect {
        let size = self.size();
        let whole = Rect::new(self.anchor.offset(-size.width / 2, 0), size);
        Rect {
            top: whole.top + i32::from(!self.headings.is_empty()) * self.style.row_height(),
            ..whole
        }
    }

    fn column_widths(&self) -> Vec<i32> {
        let rows = self.items.iter().map(|item| (item.kind, &item.cells));
        let mut widths = Vec::new();
        for (kind, cells) in rows.chain([(ItemKind::Button, &self.headings)]) {
            widths.resize(widths.len().max(cells.len()), 0);
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = (*width).max(match kind {
                    ItemKind::Stepper => STEPPER_WIDTH,
                    ItemKind::Slots => SLOT_WIDTH,
                    ItemKind::Button | ItemKind::Locked => cell.size().width + CELL_PADDING,
                });
            }
        }
        widths
    }

    fn row(&self, area: Rect, place: i32) -> Rect {
        let top = area.top + place * self.style.row_height();
        Rect { top, bottom: top + self.style.row_height(), ..area }
    }

    /// `selected` has the cursor's slot, and the clock that its marker moves by.
    fn draw_item(
        &self,
        layer: &mut Layer,
        item: &Item<T>,
        row: Rect,
        widths: &[i32],
        selected: Option<(usize, Ticks)>,
    ) {
        let backing = self.style.backing();
        let backing = if selected.is_some() { backing.opposite() } else { backing };
        let style = if item.kind == ItemKind::Locked { Tone::Disabled } else { Tone::Plain };
        let (anchor, align) = match (self.style, widths) {
            (MenuStyle::Dialog, []) => (row.centre(), Align::Centre),
            _ => (Pixel::new(row.left + MARKER_ROOM, row.centre().y), Align::Left),
        };
        let label = item.label.rect(anchor, align);
        let help = (self.style == MenuStyle::Title).then_some(&item.help);
        let help_anchor = Pixel::new(label.right + HELP_GAP, anchor.y + 1);
        if let Some((_, clock)) = selected {
            let (left, right) = match help {
                None if !widths.is_empty() => (row.left + 4, row.right - CELLS_MARGIN - 2),
                None => (label.left - MARKER_ROOM + 3, label.right + HELP_GAP),
                Some(help) => (label.left, help.rect(help_anchor, Align::Left).right),
            };
            brush_strokes(layer, Rect { left, right, ..label }, backing.colour());
            let gap = if help.is_some() { MARKER_ROOM } else { MARKER_ROOM / 2 + 2 };
            let beside = Pixel::new(label.left - gap, anchor.y - 2);
            layer.push(Sprite::centred(beside, Art::WISP.frame_at(clock.0), Ink::Glowing));
        }
        item.label.draw(layer, anchor, align, style.on(backing));
        if let Some(help) = help {
            help.draw(layer, help_anchor, Align::Left, Tone::Dim.on(backing));
        }
        let accent = Tone::Accent.on(backing);
        for (index, (text, cell)) in item.cells.iter().zip(cells(row, widths)).enumerate() {
            match (item.kind, selected) {
                (ItemKind::Slots, Some((slot, _))) if slot == index => {
                    layer.outline(cell.grown(-1), accent.colour())
                }
                (ItemKind::Stepper, Some(_)) => {
                    for (arrow, x) in [("←", cell.left + 7), ("→", cell.right - 7)] {
                        Text::plain(arrow).draw(
                            layer,
                            Pixel::new(x, anchor.y),
                            Align::Centre,
                            accent,
                        );
                    }
                }
                _ => {}
            }
            text.draw(layer, cell.centre(), Align::Centre, style.on(backing));
        }
    }
}

/// Side by side, up to the row's right end.
fn cells(row: Rect, widths: &[i32]) -> impl Iterator<Item = Rect> {
    widths.iter().scan(row.right - CELLS_MARGIN - widths.iter().sum::<i32>(), move |left, width| {
        *left += width;
        Some(Rect { left: *left - width, right: *left, ..row })
    })
}
