//! The opening, the ending and the credits: a picture, with a few lines at a time under it.

use super::screen::{Destination, Moment, Next, Screen, Tale};
use crate::input::Action;
use crate::level::campaign::Stop;
use crate::scene::{Art, CANVAS, Ink, Layer, Rect, Sprite};
use crate::sim::{Buttons, Pixel, Ticks};
use crate::ui::{Align, Text, theme};

const FADE_TICKS: f32 = 24.0;
/// The pictures are quiet below this row.
const TEXT_TOP: i32 = 296;
const TEXT_MIDDLE: i32 = 324;

pub struct Story {
    picture: Art,
    /// The last is being shown.
    pages: Vec<Text>,
    shown_for: Ticks,
    after: Destination,
}

impl Story {
    pub fn new(tale: Tale) -> Self {
        let (picture, text, after) = match tale {
            Tale::Opening => (
                Art::Opening,
                include_str!("../../assets/story/opening.txt"),
                Destination::Campaign(Stop::FIRST),
            ),
            Tale::Ending => (
                Art::Ending,
                include_str!("../../assets/story/ending.txt"),
                Destination::Story(Tale::Credits),
            ),
            Tale::Credits => {
                (Art::Ending, include_str!("../../assets/story/credits.txt"), Destination::Title)
            }
        };
        let text = text.replace('\r', "");
        Self {
            picture,
            pages: text.rsplit("\n\n").map(Text::plain).collect(),
            shown_for: Ticks::ZERO,
            after,
        }
    }
}

impl Screen for Story {
    fn handle(&mut self, action: Action) -> Option<Next> {
        match action {
            Action::Confirm | Action::Click(_) => drop(self.pages.pop()),
            Action::Back => self.pages.clear(),
            _ => return None,
        }
        self.shown_for = Ticks::ZERO;
        self.pages.is_empty().then(|| Next::Replace(self.after.clone()))
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.shown_for.count_up();
        None
    }

    fn draw(&mut self, _: Moment, layers: &mut Vec<Layer>) {
        let mut picture = Layer::new(Rect::CANVAS);
        picture.push(Sprite::at(Pixel::default(), self.picture.frame(0), Ink::Glowing));
        let keys = Text::with_keys("{confirm} go on    {back} skip");
        keys.draw(
            &mut picture,
            Pixel::new(CANVAS.width - 8, 8),
            Align::Right,
            theme::TEXT.faded(0.8),
        );
        let mut words = Layer::new(Rect { top: TEXT_TOP, ..Rect::CANVAS });
        if let Some(page) = self.pages.last() {
            let anchor = Pixel::new(CANVAS.width / 2, TEXT_MIDDLE - page.size().height / 2);
            page.draw(
                &mut words,
                anchor,
                Align::Centre,
                theme::TEXT.faded(self.shown_for.0 as f32 / FADE_TICKS),
            );
        }
        layers.extend([picture, words]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_fits_under_its_picture_and_each_press_turns_one() {
        for tale in [Tale::Opening, Tale::Ending, Tale::Credits] {
            let mut story = Story::new(tale);
            for size in story.pages.iter().map(Text::size) {
                assert!(size.width < CANVAS.width && size.height <= 2 * (TEXT_MIDDLE - TEXT_TOP));
            }
            let pages = story.pages.len();
            assert_eq!((1..).find(|_| story.handle(Action::Confirm).is_some()), Some(pages));
        }
    }
}
