//! Where a menu's rows and cells are, and how they look.

use super::item::ItemKind;
use super::{Cursor, Item, MOST_ROWS, Menu};
use crate::scene::{Art, Ink, Layer, Rect, Size, Sprite};
use crate::sim::{Pixel, Side, Ticks};
use crate::ui::{Align, Text, theme};

// All in pixels.
const ROW_HEIGHT: i32 = 18;
/// Beside a label, for the wisp that marks the cursor.
const MARKER_ROOM: i32 = 20;
const CELL_PADDING: i32 = 14;
/// Fixed, so that a menu keeps its shape as its values change.
const STEPPER_WIDTH: i32 = 116;
const SLOT_WIDTH: i32 = 84;

impl<T: Clone> Menu<T> {
    pub fn size(&self) -> Size {
        let labels = self.items.iter().map(|item| item.label.size().width).max().unwrap_or(0);
        let width = labels + 2 * MARKER_ROOM + self.column_widths().iter().sum::<i32>();
        let rows = self.items.len().min(MOST_ROWS) + usize::from(!self.headings.is_empty());
        Size::new(width.max(self.least_width), rows as i32 * ROW_HEIGHT)
    }

    pub fn draw(&self, layer: &mut Layer, cursor: Cursor, clock: Ticks) {
        let (cursor, widths) = (self.clamped(cursor), self.column_widths());
        let area = self.area();
        for (heading, cell) in self.headings.iter().zip(cells(row(area, -1), &widths)) {
            heading.draw(layer, cell.centre(), Align::Centre, theme::DIM);
        }
        let shown = self.items.iter().enumerate().skip(cursor.first_shown).take(MOST_ROWS);
        for (place, (index, item)) in (0..).zip(shown) {
            let selected = (index == cursor.row).then_some((cursor.slot, clock));
            draw_item(layer, item, row(area, place), &widths, selected);
        }
        if self.items.len() > MOST_ROWS {
            let down = |rows: usize| {
                area.top + (rows * area.size().height as usize / self.items.len()) as i32
            };
            let track = Rect { left: area.right + 2, right: area.right + 4, ..area };
            layer.fill(track, theme::BORDER.faded(0.3));
            let (top, bottom) = (down(cursor.first_shown), down(cursor.first_shown + MOST_ROWS));
            layer.fill(Rect { top, bottom: bottom.max(top + 2), ..track }, theme::DIM);
        }
    }

    /// The cursor for a pixel, and the half of a stepper that it is on.
    pub(super) fn hit_test(&self, pixel: Pixel, cursor: Cursor) -> Option<(Cursor, Side)> {
        let area = Some(self.area()).filter(|area| area.contains(pixel))?;
        let place = (pixel.y - area.top) / ROW_HEIGHT;
        let widths = self.column_widths();
        let cell = cells(row(area, place), &widths).enumerate().find(|(_, it)| it.contains(pixel));
        let is_left = cell.is_some_and(|(_, cell)| pixel.x < cell.centre().x);
        let slot = cell.map_or(cursor.slot, |(slot, _)| slot);
        let cursor = Cursor { row: cursor.first_shown + place as usize, slot, ..cursor };
        Some((cursor, if is_left { Side::Left } else { Side::Right }))
    }

    /// Of the items, without the headings.
    fn area(&self) -> Rect {
        let size = self.size();
        let whole = Rect::new(self.anchor.offset(-size.width / 2, 0), size);
        Rect { top: whole.top + i32::from(!self.headings.is_empty()) * ROW_HEIGHT, ..whole }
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
}

fn row(area: Rect, place: i32) -> Rect {
    let top = area.top + place * ROW_HEIGHT;
    Rect { top, bottom: top + ROW_HEIGHT, ..area }
}

/// Side by side, up to the row's right end.
fn cells(row: Rect, widths: &[i32]) -> impl Iterator<Item = Rect> {
    widths.iter().scan(row.right - widths.iter().sum::<i32>(), move |left, width| {
        *left += width;
        Some(Rect { left: *left - width, right: *left, ..row })
    })
}

/// `selected` has the cursor's slot, and the clock that its marker moves by.
fn draw_item<T>(
    layer: &mut Layer,
    item: &Item<T>,
    row: Rect,
    widths: &[i32],
    selected: Option<(usize, Ticks)>,
) {
    let colour = match (item.kind, selected) {
        (ItemKind::Locked, _) => theme::BORDER,
        (_, Some(_)) => theme::ACCENT,
        (_, None) => theme::TEXT,
    };
    let (anchor, align) = match widths {
        [] => (row.centre(), Align::Centre),
        _ => (Pixel::new(row.left + MARKER_ROOM, row.centre().y), Align::Left),
    };
    if let Some((_, clock)) = selected {
        if !widths.is_empty() {
            layer.fill(row, theme::BORDER.faded(0.18));
        }
        let beside = Pixel::new(item.label.rect(anchor, align).left - 11, anchor.y - 2);
        layer.push(Sprite::centred(beside, Art::WISP.frame(clock.0 / 7), Ink::Glowing));
    }
    item.label.draw(layer, anchor, align, colour);
    for (index, (text, cell)) in item.cells.iter().zip(cells(row, widths)).enumerate() {
        match (item.kind, selected) {
            (ItemKind::Slots, Some((slot, _))) if slot == index => {
                layer.outline(cell, theme::ACCENT)
            }
            (ItemKind::Stepper, Some(_)) => {
                for (arrow, x) in [("←", cell.left + 7), ("→", cell.right - 7)] {
                    let centre = Pixel::new(x, anchor.y);
                    Text::plain(arrow).draw(layer, centre, Align::Centre, theme::DIM);
                }
            }
            _ => {}
        }
        text.draw(layer, cell.centre(), Align::Centre, colour);
    }
}
