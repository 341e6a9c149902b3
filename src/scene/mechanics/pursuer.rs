//! One of the cast.

use super::*;
use crate::sim::mechanics::pursuer::PursuerEvent;

impl Looks for Pursuer {
    const ICON: Art = art!("cast/white_warden_idle");

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let feet = painter.corner(me.id).offset(TILE_PIXELS / 2, TILE_PIXELS);
        layer.push(Sprite::standing(feet, painter.looping(Self::ICON, me.cell), Ink::Glowing));
    }

    fn feedback(event: PursuerEvent) -> Feedback {
        match event {
            PursuerEvent::PursuerStarted => sound!("PursuerStarted"),
            PursuerEvent::Caught => sound!("Caught"),
        }
    }
}
