//! A column of choices, worked by keyboard, pad or mouse.
//!
//! A screen builds its menu afresh whenever it needs it, and keeps only the [`Cursor`]. So a menu
//! always shows the present settings, in the present language.

mod item;
mod layout;

pub use self::item::Item;
use self::item::ItemKind;
use super::text::Text;
use crate::input::Action;
use crate::level::Direction;
use crate::sim::{Pixel, Side};

/// A longer menu scrolls.
const MOST_ROWS: usize = 11;
/// In pixels.
const LEAST_WIDTH: i32 = 170;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    row: usize,
    slot: usize,
    first_shown: usize,
}

impl Cursor {
    pub fn at(row: usize) -> Self {
        Self { row, ..Self::default() }
    }

    /// Without scrolling further than it must.
    pub fn moved_to(self, row: usize) -> Self {
        Self { row, ..self }
    }

    pub fn slot(self) -> usize {
        self.slot
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick<T> {
    pub choice: T,
    /// Which way a stepper was stepped.
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuResponse<T> {
    Nothing,
    Moved,
    Refused,
    Picked(Pick<T>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuStyle {
    /// On a dialog's paper.
    Dialog,
    /// Over a scene, in taller rows that start from the left, each with its help beside it.
    Title,
}

pub struct Menu<T> {
    pub style: MenuStyle,
    items: Vec<Item<T>>,
    /// Over the columns of cells.
    headings: Vec<Text>,
    /// The middle of the top edge, on the canvas.
    pub anchor: Pixel,
    pub(super) least_width: i32,
}

impl<T: Clone> Menu<T> {
    pub fn new(items: impl IntoIterator<Item = Item<T>>) -> Self {
        let items = items.into_iter().collect();
        Self {
            style: MenuStyle::Dialog,
            items,
            headings: Vec::new(),
            anchor: Pixel::default(),
            least_width: LEAST_WIDTH,
        }
    }

    pub fn with_headings(self, headings: impl IntoIterator<Item = Text>) -> Self {
        Self { headings: headings.into_iter().collect(), ..self }
    }

    pub fn handle(&self, cursor: &mut Cursor, action: Action) -> MenuResponse<T> {
        *cursor = self.clamped(*cursor);
        let (before, count) = (*cursor, self.items.len());
        let Some(item) = self.items.get(cursor.row) else { return MenuResponse::Nothing };
        let step = |index: usize, by: i32| index.saturating_add_signed(by as isize);
        match (action, item.kind) {
            (Action::Move(Direction::Up), _) => cursor.row = (cursor.row + count - 1) % count,
            (Action::Move(Direction::Down), _) => cursor.row = (cursor.row + 1) % count,
            (Action::Scroll(way), _) => cursor.row = step(cursor.row, way.step().1),
            (Action::Move(Direction::Left), ItemKind::Stepper) => return item.pick(Side::Left),
            (Action::Move(Direction::Right), ItemKind::Stepper) => return item.pick(Side::Right),
            (Action::Confirm, _) => return item.pick(Side::Right),
            (Action::Move(way), ItemKind::Slots) => cursor.slot = step(cursor.slot, way.step().0),
            (Action::Point(pixel) | Action::Click(pixel), _) => {
                let Some((pointed_at, side)) = self.hit_test(pixel, *cursor) else {
                    return MenuResponse::Nothing;
                };
                *cursor = pointed_at;
                if action == Action::Click(pixel) {
                    return self.items[cursor.row].pick(side);
                }
            }
            _ => {}
        }
        *cursor = self.clamped(*cursor);
        if *cursor == before { MenuResponse::Nothing } else { MenuResponse::Moved }
    }

    pub fn selected(&self, cursor: Cursor) -> Option<&T> {
        self.items.get(self.clamped(cursor).row).map(|item| &item.choice)
    }

    pub fn row_of(&self, choice: &T) -> Option<usize>
    where
        T: PartialEq,
    {
        self.items.iter().position(|item| item.choice == *choice)
    }

    pub(super) fn help(&self, cursor: Cursor) -> Option<&Text> {
        self.items.get(self.clamped(cursor).row).map(|item| &item.help)
    }

    pub(super) fn helps(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().map(|item| &item.help)
    }

    /// On an item and scrolled into view, since the items may have changed.
    fn clamped(&self, cursor: Cursor) -> Cursor {
        let row = cursor.row.min(self.items.len().saturating_sub(1));
        let slots = self.items.iter().map(|item| item.cells.len()).max().unwrap_or(0);
        let first_shown = cursor.first_shown.clamp(row.saturating_sub(MOST_ROWS - 1), row);
        let first_shown = first_shown.min(self.items.len().saturating_sub(MOST_ROWS));
        Cursor { row, slot: cursor.slot.min(slots.saturating_sub(1)), first_shown }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(menu: &Menu<u8>, actions: &[Action]) -> MenuResponse<u8> {
        let mut cursor = Cursor::default();
        actions.iter().map(|&action| menu.handle(&mut cursor, action)).last().unwrap()
    }

    fn picked(choice: u8, side: Side) -> MenuResponse<u8> {
        MenuResponse::Picked(Pick { choice, side })
    }

    fn numbered(count: u8) -> Menu<u8> {
        Menu::new((0..count).map(|number| Item::new("item", number)))
    }

    #[test]
    fn the_selection_wraps_round() {
        let actions = [Action::Move(Direction::Up), Action::Confirm];
        assert_eq!(after(&numbered(3), &actions), picked(2, Side::Right));
    }

    #[test]
    fn a_click_chooses_only_what_is_under_it_however_far_the_menu_has_scrolled() {
        let (click, up) = (Action::Click(Pixel::new(0, 20)), Action::Move(Direction::Up));
        assert_eq!(after(&numbered(30), &[click]), picked(1, Side::Right));
        assert_eq!(after(&numbered(30), &[up, click]), picked(20, Side::Right));
        let beside = Action::Click(Pixel::new(300, 20));
        assert_eq!(after(&numbered(30), &[beside]), MenuResponse::Nothing);
    }

    #[test]
    fn a_stepper_steps_both_ways_and_a_locked_item_refuses() {
        let menu =
            Menu::new([Item::new("a", 0).stepper(Text::plain("on")), Item::new("b", 1).locked()]);
        assert_eq!(after(&menu, &[Action::Move(Direction::Left)]), picked(0, Side::Left));
        let left_arrow = Pixel::new(menu.size().width / 2 - 115, 5);
        assert_eq!(after(&menu, &[Action::Click(left_arrow)]), picked(0, Side::Left));
        let actions = [Action::Scroll(Direction::Down), Action::Confirm];
        assert_eq!(after(&menu, &actions), MenuResponse::Refused);
    }
}
