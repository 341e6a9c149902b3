//! A lantern in hand shows the arc on which it would be thrown, and where it would land.

use super::{Art, Colour, Ink, Layer, Painter, Point, Rect, Size, Sprite, art};
use crate::sim::mechanics::lantern::ThrowPath;
use crate::sim::tuning::RUN_SPEED;
use crate::sim::{Phase, World};

/// Where the lantern would come to rest, and where it would be lost.
const LANDING: Art = art!("signals/landing");
const LOSS: Art = art!("signals/loss");
/// Of paper, since only the light's edge is a gold line.
const COLOUR: Colour = Colour::rgb(251, 241, 216);
/// In ticks of flight: between two dots, and before the first, which clears the ghost.
const DOT_SPACING: f32 = 3.0;
const FIRST_DOT: f32 = 4.0;
/// In ticks of flight for each real one: the dots creep along to show the way.
const CREEP: f32 = 0.08;
/// How strongly it shows while the ghost stands, and while it hurries and is not aiming.
const STRENGTH: (f32, f32) = (0.85, 0.5);
/// The share of the way to that strength that it covers in a tick.
const EASING: f32 = 0.12;

#[derive(Default)]
pub struct ThrowArc {
    /// From 0 to 1.
    strength: f32,
}

impl ThrowArc {
    /// Call after every tick.
    pub fn watch(&mut self, world: &World) {
        let haste = world.player().speed.length().0 as f32 / RUN_SPEED.0 as f32;
        let wanted = STRENGTH.0 + (STRENGTH.1 - STRENGTH.0) * haste.min(1.0);
        let can_throw = world.state().carried.is_some()
            && world.phase() == Phase::Playing
            && !world.is_in_cutscene();
        self.strength =
            if can_throw { self.strength + (wanted - self.strength) * EASING } else { 0.0 };
    }

    pub fn draw(&self, painter: Painter<'_>, layer: &mut Layer) {
        let path = (self.strength > 0.0).then(|| painter.world.throw_path()).flatten();
        let Some(ThrowPath { centres, is_lost }) = path else { return };
        let Some(&end) = centres.last() else { return };
        let is_plain = painter.animations.accessibility.high_contrast;
        let strength = if is_plain { 1.0 } else { self.strength };
        let creep = (painter.animations.clock.0 % 3600) as f32 * CREEP % DOT_SPACING;
        for tick in (0..).map(|dot| FIRST_DOT + creep + dot as f32 * DOT_SPACING) {
            let Some(&[from, to]) = centres.get(tick as usize..).and_then(<[_]>::first_chunk)
            else {
                break;
            };
            let dot = Rect::around(
                Point::from(from).lerp(to.into(), tick.fract()).round(),
                Size::new(2, 2),
            );
            // They come and go softly at the two ends.
            let from_an_end = (tick - FIRST_DOT).min(centres.len() as f32 - 1.0 - tick);
            let opacity = strength * (from_an_end / DOT_SPACING).min(1.0);
            layer.fill(dot.moved(0, 1), Colour::INK.faded(opacity));
            layer.fill(dot, COLOUR.faded(opacity));
        }
        let mark = if is_lost { LOSS } else { LANDING };
        for (drop, colour) in [(1, Colour::INK), (0, COLOUR)] {
            let centre = Point::from(end).round().offset(0, drop);
            layer.push(Sprite::centred(centre, mark.frame(0), Ink::Flat(colour)).faded(strength));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Animations, Shape};
    use crate::sim::Pixel;
    use crate::sim::testing::{Run, play};

    /// The mark at the arc's end, and where it is.
    fn mark(run: &Run) -> Option<(Art, Pixel)> {
        let (mut arc, mut layer) = (ThrowArc::default(), Layer::new(Rect::CANVAS));
        for moment in &run.0 {
            arc.watch(&moment.world);
        }
        arc.draw(Painter::still(run.world(), &Animations::default()), &mut layer);
        let last = layer.sprites().last()?;
        let Shape::Frame { frame, .. } = last.shape else { return None };
        Some((frame.art, last.rect.centre()))
    }

    #[test]
    fn the_mark_is_where_the_lantern_then_lands_and_goes_with_the_throw() {
        let aiming = play(".\n.\n.\nPH..........\n############", "right:4 use:1 none:20");
        let thrown = aiming.clone().then("right+use:1 none:60");
        let (_, lantern) = thrown.world().state().loose.iter().next().unwrap();
        let landed = Point::from(lantern.body.aabb().centre()).round();
        assert!(mark(&aiming) == Some((LANDING, landed)));
        assert!(mark(&thrown).is_none());
    }

    #[test]
    fn a_throw_that_would_lose_the_lantern_ends_in_a_cross() {
        let aiming = play(".\n.\n.\nPH..^^^^^^^^\n############", "right:4 use:1 none:20");
        assert!(mark(&aiming).is_some_and(|(art, _)| art == LOSS));
    }
}
