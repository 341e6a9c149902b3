//! The umbrella, open or furled on the ghost's back, and the stars that count what is left of it.

use super::{Art, Colour, Ink, Layer, Mapping, Point, Rect, Shape, Size, Sprite, Transform, art};
use crate::level::Ability;
use crate::sim::tuning::{TOP_SPEED, UMBRELLA_TIME};
use crate::sim::{Event, Pixel, Player, Ticks};

/// Its frames go from whole to tattered.
const OPEN: Art = art!("ghost/umbrella");
const FURLED: Art = art!("ghost/umbrella_furled");
/// The end of the handle, from the feet of a ghost that faces right.
const HELD_AT: Pixel = Pixel::new(2, -10);
const SLUNG_AT: Pixel = Pixel::new(-7, -4);
/// In radians.
const SLUNG_LEAN: f32 = 0.7;
/// In pixels: how far the top of the open umbrella trails behind at the top speed.
const MOST_LEAN: f32 = 14.0;
const OPENING_TICKS: f32 = 4.0;
const NIGHT: Colour = Colour::rgb(18, 16, 72);
const NIGHT_AREA: Rect = Rect::around(Pixel::new(0, -16), Size::new(68, 68));
const SPENT_INK: Ink = Ink::Flat(Colour::rgb(86, 80, 104));

/// From the feet, in an arch over the open umbrella.
const STARS: [Pixel; 5] = [
    Pixel::new(-14, -46),
    Pixel::new(-7, -49),
    Pixel::new(0, -50),
    Pixel::new(7, -49),
    Pixel::new(14, -46),
];
/// In pixels: how much lower they hang while it is furled.
const STARS_DROP: i32 = 14;
const STAR: Colour = Colour::rgb(255, 236, 150);
const FADING_STAR: Colour = Colour::rgb(196, 132, 84);
const DEAD_STAR: Colour = Colour::rgb(58, 52, 84);
/// How long they stay after they have all come back.
const RENEWED_TICKS: f32 = 30.0;

#[derive(Clone, Copy)]
pub struct UmbrellaAnimation {
    since_opened: Ticks,
    since_renewed: Ticks,
}

impl UmbrellaAnimation {
    pub const AT_REST: Self =
        Self { since_opened: Ticks(u32::MAX), since_renewed: Ticks(u32::MAX) };

    pub fn watch(&mut self, events: &[Event]) {
        for (since, event) in [
            (&mut self.since_opened, Event::UmbrellaOpened),
            (&mut self.since_renewed, Event::UmbrellaRenewed),
        ] {
            since.count_up();
            if events.contains(&event) {
                *since = Ticks::ZERO;
            }
        }
    }

    /// Behind a ghost whose feet are at the origin, and which is drawn at this `scale`.
    pub fn draw(self, player: &Player, scale: Point, layer: &mut Layer) {
        if !player.abilities.contains(Ability::Umbrella) {
            return;
        }
        let (side, left) = (player.facing.sign(), player.umbrella.left());
        let handle = |at: Pixel| Pixel::new(at.x * side, (at.y as f32 * scale.y) as i32);
        if player.umbrella.is_open() {
            let spread = ((self.since_opened.0 as f32 + 1.0) / OPENING_TICKS).min(1.0);
            let worn = (UMBRELLA_TIME.0 - left.0) * OPEN.frames() / (UMBRELLA_TIME.0 + 1);
            let (pivot, lean) = (handle(HELD_AT), player.speed.x.0 as f32 / TOP_SPEED.0 as f32);
            // It bends, because turning it would shred its ribs.
            let mapping = if spread < 1.0 {
                Mapping::Transformed(Transform {
                    pivot,
                    scale: Point::new(spread, 1.0),
                    angle: 0.0,
                })
            } else {
                Mapping::Bent { top: -MOST_LEAN * lean, bottom: 0.0 }
            };
            layer.push(Sprite { rect: NIGHT_AREA, shape: Shape::Spot(NIGHT.faded(spread)) });
            layer.push(Sprite::standing(pivot, OPEN.frame(worn), Ink::Glowing).mapped(mapping));
        } else {
            let ink = if left == Ticks::ZERO { SPENT_INK } else { Ink::Glowing };
            let (pivot, angle) = (handle(SLUNG_AT), -SLUNG_LEAN * side as f32);
            layer.push(Sprite::standing(pivot, FURLED.frame(0), ink).turned(pivot, angle));
        }
        self.draw_stars(player, layer);
    }

    /// They go out from the right, and are not shown while the umbrella is whole.
    fn draw_stars(self, player: &Player, layer: &mut Layer) {
        let left = player.umbrella.left();
        let opacity = match left < UMBRELLA_TIME {
            true => 1.0,
            false => 2.0 * (1.0 - self.since_renewed.0 as f32 / RENEWED_TICKS),
        };
        if opacity <= 0.0 {
            return;
        }
        let lit = left.0 as f32 * STARS.len() as f32 / UMBRELLA_TIME.0 as f32;
        let drop = if player.umbrella.is_open() { 0 } else { STARS_DROP };
        for (index, star) in STARS.into_iter().enumerate() {
            let colour = match lit - index as f32 {
                ..=0.0 => DEAD_STAR,
                ..=0.5 => FADING_STAR,
                _ => STAR,
            };
            let centre = Rect::new(star.offset(0, drop), Size::new(1, 1));
            draw_diamond(centre, 3, Colour::INK.faded(opacity), layer);
            draw_diamond(centre, 2, colour.faded(opacity), layer);
        }
    }
}

fn draw_diamond(centre: Rect, radius: i32, colour: Colour, layer: &mut Layer) {
    for row in -radius..=radius {
        let reach = radius - row.abs();
        let line = Rect { left: centre.left - reach, right: centre.right + reach, ..centre };
        layer.fill(line.moved(0, row), colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::play;

    #[test]
    fn the_stars_go_out_one_by_one_come_back_on_landing_and_then_are_hidden() {
        let level = format!("abilities: umbrella\n{}P\n#", ".\n".repeat(12));
        let mut animation = UmbrellaAnimation::AT_REST;
        let moments = play(&level, "none:5 use+jump:60 none:120").0.into_iter();
        let mut shining = Vec::from_iter(moments.map(|moment| {
            let mut layer = Layer::new(Rect::around(Pixel::default(), Size::new(200, 200)));
            animation.watch(&moment.events);
            animation.draw(moment.world.player(), Point::new(1.0, 1.0), &mut layer);
            let middles = layer.sprites().iter().filter(|sprite| sprite.rect.size().width == 5);
            middles.filter(|sprite| sprite.shape == Shape::Fill(STAR)).count()
        }));
        shining.dedup();
        assert_eq!(shining, [0, 5, 4, 3, 2, 1, 0, 5, 0]);
    }
}
