//! One of the cast.

use super::*;
use crate::sim::mechanics::character::CharacterEvent;

impl Looks for Character {
    const ICON: Art = art!("cast/grandmother_idle");

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let feet = painter.corner(me.id).offset(TILE_PIXELS / 2, TILE_PIXELS);
        layer.push(Sprite::standing(feet, painter.looping(Self::ICON, me.cell), Ink::Glowing));
    }

    fn feedback(event: CharacterEvent) -> Feedback {
        match event {
            CharacterEvent::Greeted => sound!("Greeted"),
        }
    }
}
