//! The marks that say why the picture is not as usual: time runs backward, or the player looks round.

use std::f32::consts::FRAC_PI_2;

use super::*;
use crate::scene::{Art, Ink, Sprite, art};
use crate::ui::{brush_strokes, brushed_area};

const REWIND: Art = art!("signals/rewind");
/// It points right.
const CHEVRON: Art = art!("signals/chevron");
/// In pixels, from the edge of the room to the middle of a mark.
const INSET: i32 = 12;

/// At the top of `room`.
pub fn rewind(room: Rect, opacity: f32) -> Layer {
    let centre = Pixel::new(CANVAS.width / 2, room.top + INSET);
    let sprite = Sprite::centred(centre, REWIND.frame(0), Ink::Glowing).faded(opacity);
    let mut layer = Layer::new(brushed_area(sprite.rect.grown(1)));
    brush_strokes(&mut layer, sprite.rect.grown(1), theme::CINNABAR.faded(opacity));
    layer.push(sprite);
    layer
}

/// On the side of `room` beyond which there is more to see.
pub fn more_to_see(room: Rect, direction: Direction) -> Layer {
    let (track, middle) = (room.grown(-INSET), Rect::CANVAS.centre());
    let (centre, quarter_turns) = match direction {
        Direction::Right => (Pixel::new(track.right, middle.y), 0.0),
        Direction::Down => (Pixel::new(middle.x, track.bottom), 1.0),
        Direction::Left => (Pixel::new(track.left, middle.y), 2.0),
        Direction::Up => (Pixel::new(middle.x, track.top), 3.0),
    };
    let sprite = Sprite::centred(centre, CHEVRON.frame(0), Ink::Glowing);
    let sprite = sprite.turned(centre, quarter_turns * FRAC_PI_2);
    let mut layer = Layer::new(sprite.bounds());
    layer.push(sprite);
    layer
}
