//! A column of choices, worked by keyboard or mouse.

use super::text::{Align, Text};
use super::theme;
use crate::input::Action;
use crate::level::Direction;
use crate::scene::{Art, Ink, Layer, Rect, Size, Sprite};
use crate::sim::{Pixel, Ticks};

const ROW: Size = Size::new(170, 18);

pub struct Menu<T> {
    items: Vec<(Text, T)>,
    selected: usize,
    /// The middle of the top edge, on the canvas.
    pub anchor: Pixel,
}

impl<T: Clone> Menu<T> {
    pub fn new<L: AsRef<str>>(anchor: Pixel, items: impl IntoIterator<Item = (L, T)>) -> Self {
        let items = items.into_iter().map(|(label, item)| (Text::plain(label.as_ref()), item));
        Self { items: items.collect(), selected: 0, anchor }
    }

    /// The item that the action chooses, if it does.
    pub fn handle(&mut self, action: Action) -> Option<T> {
        let count = self.items.len();
        match action {
            Action::Move(Direction::Up) => self.selected = (self.selected + count - 1) % count,
            Action::Move(Direction::Down) => self.selected = (self.selected + 1) % count,
            Action::Point(pixel) | Action::Click(pixel) => {
                self.selected = (0..count).find(|&index| self.row(index).contains(pixel))?;
            }
            _ => {}
        }
        matches!(action, Action::Confirm | Action::Click(_))
            .then(|| self.items[self.selected].1.clone())
    }

    pub fn selected(&self) -> &T {
        &self.items[self.selected].1
    }

    pub fn rect(&self) -> Rect {
        Rect { top: self.anchor.y, ..self.row(self.items.len() - 1) }
    }

    pub fn draw(&self, layer: &mut Layer, clock: Ticks) {
        for (index, (label, _)) in self.items.iter().enumerate() {
            let centre = self.row(index).centre();
            let colour = if index == self.selected { theme::ACCENT } else { theme::TEXT };
            label.draw(layer, centre.offset(0, -label.size().height / 2), Align::Centre, colour);
            if index == self.selected {
                let beside = centre.offset(-label.size().width / 2 - 12, -2);
                layer.push(Sprite::centred(beside, Art::Wisp.frame(clock.0 / 7), Ink::Glowing));
            }
        }
    }

    fn row(&self, index: usize) -> Rect {
        Rect::new(self.anchor.offset(-ROW.width / 2, index as i32 * ROW.height), ROW)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menu() -> Menu<u8> {
        Menu::new(Pixel::new(300, 100), [("a", 1), ("b", 2), ("c", 3)])
    }

    #[test]
    fn the_selection_wraps_round() {
        let mut menu = menu();
        assert_eq!(menu.handle(Action::Move(Direction::Up)), None);
        assert_eq!(menu.handle(Action::Confirm), Some(3));
    }

    #[test]
    fn a_click_chooses_only_what_is_under_it() {
        assert_eq!(menu().handle(Action::Click(Pixel::new(300, 120))), Some(2));
        assert_eq!(menu().handle(Action::Click(Pixel::new(10, 120))), None);
    }
}
