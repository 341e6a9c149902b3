//! What is shown as a level begins, while it is already being played: its name; a chapter's card
//! over its first level; and the story over the very first, so that nobody must read before playing.

use super::hud::{MARGIN, PAGE_BREAK, TOP_LINE, label};
use super::*;

/// How long the name and the card are shown, and then each page of the story.
const NAME_TIME: Ticks = Ticks(4 * TICKS_PER_SECOND);
const PAGE_TIME: Ticks = Ticks(6 * TICKS_PER_SECOND);
/// The card is not begun under the wipe.
const CARD_DELAY: Ticks = Ticks(14);
const FADE_TICKS: f32 = 20.0;

// All in pixels.
const WIDEST_NAME: i32 = 230;
/// Three lines of any font, under the top line.
const STORY: Rect = Rect { top: 26, bottom: 86, ..Rect::CANVAS };
/// The card and the story fade away over this distance as the ghost comes near.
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
            _ if self.page(level, context).is_some() => Rect { top: STORY.bottom, ..room },
            _ => room,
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
        if let Some(page) = self.page(level, context).map(Text::plain) {
            let shown = (self.age.0 - NAME_TIME.0) % PAGE_TIME.0;
            let opacity = shown.min(PAGE_TIME.0 - shown) as f32 / FADE_TICKS;
            let opacity = opacity.min(clearance(page.rect(STORY.centre(), Align::Centre), ghost));
            layers.push(label(&page, STORY.centre(), Align::Centre, opacity));
        }
        layers
    }

    fn card(&self, level: &LoadedLevel, context: &Context) -> Option<ChapterCard> {
        let level = level.in_pack().filter(|it| it.index_in_chapter() == 0 && self.shows_name())?;
        Some(ChapterCard::new(level.chapter(), self.card_side, context))
    }

    fn page(&self, level: &LoadedLevel, context: &Context) -> Option<&'static str> {
        let number = self.age.0.checked_sub(NAME_TIME.0)? / PAGE_TIME.0;
        let page = context.words().story_opening.split(PAGE_BREAK).nth(number as usize)?;
        let first = context.profile.campaign.first();
        let is_won = context.profile.progress.record(&(&first).into()).won;
        (level.in_pack() == Some(&first) && !is_won).then_some(page)
    }
}

/// 0 where the two touch, and 1 or more once they are well apart.
fn clearance(rect: Rect, ghost: Rect) -> f32 {
    rect.gap_to(ghost).max(0) as f32 / GIVE_WAY
}
