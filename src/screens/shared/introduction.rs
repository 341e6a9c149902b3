//! What is shown as a level begins, while it is already being played: its name, and a chapter's
//! card over its first level.

use super::hud::{MARGIN, TOP_LINE, label};
use super::*;

/// How long the name and the card are shown.
const NAME_TIME: Ticks = Ticks(4 * TICKS_PER_SECOND);
/// The card is not begun under the wipe.
const CARD_DELAY: Ticks = Ticks(14);
const FADE_TICKS: f32 = 20.0;

// All in pixels.
const WIDEST_NAME: i32 = 230;
/// The card fades away over this distance as the ghost comes near.
const GIVE_WAY: f32 = 48.0;

pub struct Introduction {
    /// Since the screen opened. A resumed run's own clock does not start at zero.
    age: Ticks,
    card_side: Side,
}

impl Introduction {
    /// `ghost` is on the canvas, here and below.
    pub fn new(ghost: Rect) -> Self {
        let card_side = if ghost.left > CANVAS.width * 3 / 5 { Side::Left } else { Side::Right };
        Self { age: Ticks::ZERO, card_side }
    }

    pub fn tick(&mut self) {
        self.age.count_up();
    }

    pub fn shows_name(&self) -> bool {
        self.age < NAME_TIME
    }

    /// The part of `room` that it leaves free.
    pub fn room_beside(&self, room: Rect, level: &LoadedLevel, context: &Context) -> Rect {
        match (self.card(level, context), self.card_side) {
            (Some(card), Side::Left) => Rect { left: card.rect().right, ..room },
            (Some(card), Side::Right) => Rect { right: card.rect().left, ..room },
            (None, _) => room,
        }
    }

    pub fn layers(&self, level: &LoadedLevel, ghost: Rect, context: &Context) -> Vec<Layer> {
        let mut layers = Vec::new();
        let name = Text::plain(&context.level_name(level)).fitted(WIDEST_NAME).toned(Tone::Accent);
        let fading = NAME_TIME.0.saturating_sub(self.age.0) as f32 / FADE_TICKS;
        if self.shows_name() && name.size().width > 0 {
            layers.push(label(&name, Pixel::new(MARGIN, TOP_LINE), Align::Left, fading));
        }
        if let Some(card) = self.card(level, context) {
            let age = Ticks(self.age.0.saturating_sub(CARD_DELAY.0));
            layers.push(card.layer(age, fading.min(clearance(card.rect(), ghost))));
        }
        layers
    }

    fn card(&self, level: &LoadedLevel, context: &Context) -> Option<ChapterCard> {
        let level = level.in_pack().filter(|it| it.starts_chapter() && self.shows_name())?;
        Some(ChapterCard::new(&level.chapter(), self.card_side, context))
    }
}

/// 0 where the two touch, and 1 or more once they are well apart.
fn clearance(rect: Rect, ghost: Rect) -> f32 {
    rect.gap_to(ghost).max(0) as f32 / GIVE_WAY
}
