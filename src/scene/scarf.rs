//! The loose end of the ghost's scarf: a short chain that trails behind it.

use super::{Colour, Layer, Point, Rect, Size};
use crate::sim::{Form, Pixel, Player, Ticks};

const LINKS: usize = 9;
/// In pixels.
const LINK_LENGTH: f32 = 1.5;
const FLUTTER: f32 = 2.0;
const CLOTH: Colour = Colour::rgb(255, 122, 44);
const FOLD: Colour = Colour::rgb(226, 82, 36);
const FRINGE: Colour = Colour::rgb(255, 196, 96);

/// Each point is measured from the knot.
#[derive(Clone, Copy)]
pub struct Scarf([Point; LINKS]);

impl Scarf {
    /// As it hangs when the ghost has been still.
    pub fn new(player: &Player) -> Self {
        let mut scarf = Self([Point::default(); LINKS]);
        for _ in 0..4 * LINKS {
            scarf.follow(player, Point::default());
        }
        scarf
    }

    /// `step` is how far the ghost has moved in this tick.
    pub fn follow(&mut self, player: &Player, step: Point) {
        let back = -player.facing.sign() as f32;
        // Weight pulls it down, and a spirit's floats.
        let pull = if player.form == Form::Solid {
            Point::new(0.45 * back, 0.22)
        } else {
            Point::new(0.5 * back, 0.04)
        };
        // Wind that carries the ghost blows the scarf ahead of it.
        let air = Point::from(player.drift) * 1.5 - step;
        let mut before = Point::default();
        for point in &mut self.0 {
            let out = *point + air * 0.6 + pull - before;
            *point = before + out * (LINK_LENGTH / out.length().max(0.01));
            before = *point;
        }
    }

    /// A wave runs along it and grows toward its end, where the cloth is broader. It bunches up
    /// rather than pass `left` or `right`.
    pub fn draw(&self, knot: Point, [left, right]: [i32; 2], clock: Ticks, layer: &mut Layer) {
        let squares: [Rect; LINKS] = std::array::from_fn(|index| {
            let wave = (clock.0 as f32 * 0.2 - index as f32 * 0.85).sin();
            let flutter = Point::new(0.0, wave * FLUTTER * (index as f32 / LINKS as f32).sqrt());
            let size = Size::new(2, if index < LINKS / 2 { 2 } else { 3 });
            let Pixel { x, y } = (knot + self.0[index] + flutter).round();
            Rect::around(Pixel::new(x.min(right - size.width).max(left + size.width), y), size)
        });
        for square in squares {
            let outline = square.grown(1);
            layer.fill(Rect { left: outline.left, right: outline.right, ..square }, Colour::INK);
            layer.fill(Rect { top: outline.top, bottom: outline.bottom, ..square }, Colour::INK);
        }
        for (index, square) in squares.into_iter().enumerate() {
            let [top, under] = if index == LINKS - 1 { [FRINGE, CLOTH] } else { [CLOTH, FOLD] };
            layer.fill(square, under);
            layer.fill(Rect { bottom: square.top + 1, ..square }, top);
        }
    }
}
