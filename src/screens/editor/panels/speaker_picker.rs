//! Everyone who can speak, as portraits in two rows.

use crate::level::Speaker;
use crate::scene::{Expression, Ink, Sprite};
use crate::screens::shared::*;
use crate::ui::theme::Backing;

/// In pixels.
const NAME_HEIGHT: i32 = 18;

pub fn at(area: Rect, pixel: Pixel) -> Option<Speaker> {
    cards(area).find(|card| card.1.contains(pixel)).map(|card| card.0)
}

/// The one above or below.
pub fn in_other_row(speaker: Speaker) -> Speaker {
    let mut onward = Speaker::all().cycle().skip_while(|&it| it != speaker);
    onward.nth(columns()).unwrap_or(speaker)
}

pub fn draw(layer: &mut Layer, area: Rect, chosen: Speaker, pointer: Pixel, words: &Words) {
    for (speaker, card) in cards(area) {
        let glow = match speaker == chosen {
            true => 1.0,
            false if card.contains(pointer) => 0.5,
            false => 0.18,
        };
        let name = Rect { top: card.bottom - NAME_HEIGHT, ..card };
        layer.fill(Rect { bottom: name.top, ..card }, theme::PORTRAIT_WASH);
        layer.fill(name, theme::ACCENT.faded(glow));
        let feet = Pixel::new(card.centre().x, name.top);
        layer.push(Sprite::standing(feet, Expression::Calm.portrait(speaker), Ink::Glowing));
        let label = Text::plain(words.speaker(speaker));
        label.draw(layer, name.centre(), Align::Centre, Tone::Plain.on(Backing::Paper));
        let edge = if speaker == chosen { Tone::Accent } else { Tone::Disabled };
        layer.outline(card, edge.on(Backing::Paper).colour());
    }
}

fn columns() -> usize {
    Speaker::all().count().div_ceil(2)
}

fn cards(area: Rect) -> impl Iterator<Item = (Speaker, Rect)> {
    let columns = columns() as i32;
    let size = Size::new(area.size().width / columns, area.size().height / 2);
    Speaker::all().zip(0..).map(move |(speaker, index)| {
        let corner =
            area.corner().offset(index % columns * size.width, index / columns * size.height);
        (speaker, Rect::new(corner, size).grown(-1))
    })
}
