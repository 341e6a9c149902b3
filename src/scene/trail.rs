//! The brush stroke that a fast ghost leaves: broad and wet at the ghost, and dry at its far end.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::noise::HashRng;
use super::{Accessibility, Colour, Layer, Point, Rect, Size};
use crate::level::{Ability, Cell};
use crate::sim::tuning::{FALL_SPEED, SWOOP_END_SPEED, TOP_SPEED};
use crate::sim::{Event, Form, Phase, Pixel, Player, Swoop, World};

/// In ticks: how long the ink lasts.
const LIFE: usize = 22;
/// In pixels, at the top speed.
const HALF_WIDTH: f32 = 6.5;
/// From the feet to the middle of the ghost as it is drawn.
const BRUSH: Point = Point::new(0.0, -11.0);
/// The most that the brush's pressure changes in a tick, so that a stroke has pointed ends.
const EASING: f32 = 0.22;
/// In pixels along the stroke: the length of a gap that a dry bristle leaves.
const STREAK: f32 = 26.0;
/// From the wettest ink to the driest.
const SPIRIT_INKS: [Colour; 4] = [
    Colour::rgb(232, 252, 255),
    Colour::rgb(150, 226, 250).faded(0.9),
    Colour::rgb(84, 160, 236).faded(0.75),
    Colour::rgb(70, 92, 208).faded(0.55),
];
/// Not gold, which is the edge of the light.
const SOLID_INKS: [Colour; 4] = [
    Colour::rgb(255, 252, 246),
    Colour::rgb(255, 222, 214).faded(0.9),
    Colour::rgb(232, 168, 204).faded(0.75),
    Colour::rgb(150, 104, 196).faded(0.55),
];
/// With high contrast. Not white, which marks footing.
const PLAIN_INK: Colour = Colour::rgb(84, 160, 236);

/// The brush in one tick.
#[derive(Clone, Copy)]
struct Dab {
    at: Point,
    /// From 0 to 1.
    pressure: f32,
    form: Form,
    /// In pixels since the stroke began. It keeps the streaks still as the stroke grows.
    distance: f32,
    /// From 0 when it is laid to 1 when it is gone.
    age: f32,
}

/// Where the brush passed nearest to a pixel.
#[derive(Clone, Copy)]
struct Touch {
    dab: Dab,
    /// In pixels from the middle of the stroke, with a sign for the side.
    across: f32,
}

/// The latest first.
#[derive(Clone, Default)]
pub struct Trail(VecDeque<Dab>);

impl Trail {
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        let player = world.player();
        if events.contains(&Event::Respawned) || !player.abilities.contains(Ability::Swoop) {
            return self.0.clear();
        }
        let at = Point::from(player.body.aabb().bottom_centre()) + BRUSH;
        let lifted = Dab { at, pressure: 0.0, form: player.form, distance: 0.0, age: 0.0 };
        let last = self.0.front().copied().unwrap_or(lifted);
        let wanted = if world.phase() == Phase::Playing { pressure(player) } else { 0.0 };
        let pressure = wanted.clamp(last.pressure - EASING, last.pressure + EASING);
        let distance = if pressure > 0.0 { last.distance + (at - last.at).length() } else { 0.0 };
        self.0.truncate(LIFE);
        self.0.push_front(Dab { pressure, distance, ..lifted });
    }

    pub fn draw(&self, between: f32, accessibility: Accessibility, layer: &mut Layer) {
        let age = |index: usize| (index as f32 - 1.0 + between).max(0.0) / LIFE as f32;
        let aged = self.0.iter().enumerate().map(|(index, &dab)| Dab { age: age(index), ..dab });
        let mut dabs = Vec::from_iter(aged);
        if let [head, before, ..] = &mut dabs[..] {
            *head = before.lerp(*head, between);
        }
        let mut nearest = FxHashMap::<Pixel, Touch>::default();
        for pair in dabs.windows(2).filter(|pair| pair.iter().any(|dab| dab.pressure > 0.0)) {
            for (pixel, touch) in touches(pair[0], pair[1]) {
                let known = nearest.entry(pixel).or_insert(touch);
                if touch.across.abs() < known.across.abs() {
                    *known = touch;
                }
            }
        }
        for (pixel, touch) in nearest {
            if let Some(ink) = touch.ink(accessibility) {
                layer.fill(Rect::new(pixel, Size::new(1, 1)), ink);
            }
        }
    }
}

/// It grows with speed. An ordinary fall or jump leaves no mark.
fn pressure(player: &Player) -> f32 {
    let speed = match player.swoop {
        Swoop::Plunging | Swoop::Swooping { .. } => player.speed.length(),
        _ if player.speed.y > FALL_SPEED => player.speed.length(),
        _ => player.speed.x.abs(),
    };
    let share = (speed - SWOOP_END_SPEED).0 as f32 / (TOP_SPEED - SWOOP_END_SPEED).0 as f32;
    share.clamp(0.0, 1.0)
}

impl Dab {
    fn lerp(self, to: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            at: self.at.lerp(to.at, share),
            pressure: mix(self.pressure, to.pressure),
            distance: mix(self.distance, to.distance),
            age: mix(self.age, to.age),
            ..to
        }
    }

    /// In pixels.
    fn half_width(self) -> f32 {
        HALF_WIDTH * self.pressure.sqrt() * (1.0 - self.age * self.age)
    }
}

/// The pixels that the brush covers between two dabs.
fn touches(from: Dab, to: Dab) -> impl Iterator<Item = (Pixel, Touch)> {
    let [first, last] = [from, to].map(|dab| Rect::new(dab.at.floor(), Size::new(1, 1)));
    let step = to.at - from.at;
    let squared = (step.x * step.x + step.y * step.y).max(f32::EPSILON);
    first.union(last).grown(HALF_WIDTH.ceil() as i32).pixels().filter_map(move |pixel| {
        let out = Point::from(pixel) + Point::new(0.5, 0.5) - from.at;
        let share = ((out.x * step.x + out.y * step.y) / squared).clamp(0.0, 1.0);
        let across = (out - step * share).length().copysign(step.x * out.y - step.y * out.x);
        let dab = from.lerp(to, share);
        (across.abs() < dab.half_width()).then_some((pixel, Touch { dab, across }))
    })
}

impl Touch {
    /// `None` where the bristle has run dry.
    fn ink(self, accessibility: Accessibility) -> Option<Colour> {
        let Self { dab, across } = self;
        if accessibility.high_contrast {
            return (across.abs() < 1.0).then_some(PLAIN_INK);
        }
        // Each bristle holds its own amount of ink, which changes along the stroke.
        let bristle = across.floor() as i32;
        let noise = |along: i32| HashRng::new("bristle").at(Cell::new(along, bristle)).share();
        let along = dab.distance / STREAK + noise(-1);
        let (before, after) = (noise(along as i32), noise(along as i32 + 1));
        let grain = before + (after - before) * along.fract();
        let edge = (across / dab.half_width()).powi(2);
        let dryness = dab.age * (0.45 + 1.7 * grain) + 0.38 * edge + 0.3 * (1.0 - dab.pressure);
        let inks = if dab.form == Form::Solid { SOLID_INKS } else { SPIRIT_INKS };
        let ink = inks.get((dryness * inks.len() as f32) as usize)?;
        Some(if accessibility.less_flashing { ink.faded(0.4) } else { *ink })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Shape;
    use crate::sim::testing::play;

    /// The colour of each pixel of the trail, after a fall from the top of a tall room.
    fn inks(header: &str, keys: &str, accessibility: Accessibility) -> Vec<Colour> {
        let run = play(&format!("{header}\n..P..\n{}#####", ".....\n".repeat(20)), keys);
        let (mut trail, mut layer) = (Trail::default(), Layer::new(Rect::CANVAS));
        for moment in &run.0 {
            trail.watch(&moment.world, &moment.events);
        }
        trail.draw(1.0, accessibility, &mut layer);
        let fills = layer.sprites().iter().filter_map(|sprite| match sprite.shape {
            Shape::Fill(colour) => Some(colour),
            _ => None,
        });
        fills.collect()
    }

    #[test]
    fn the_trail_grows_with_speed_and_is_gone_after_a_stop_or_a_restart() {
        let size = |header, keys| inks(header, keys, Accessibility::default()).len();
        let swoop = "abilities: swoop";
        assert!(0 < size(swoop, "down:6") && size(swoop, "down:6") * 2 < size(swoop, "down:30"));
        for keys in ["none:30", "down:90", "down:30 restart:1"] {
            assert_eq!(size(swoop, keys), 0, "{keys}");
        }
        assert_eq!(size("", "down:30"), 0);
    }

    #[test]
    fn it_is_faint_with_less_flashing_and_one_plain_line_with_high_contrast() {
        let (usual, inks) =
            (Accessibility::default(), |it| inks("abilities: swoop", "down:30", it));
        let [full, faint, plain] = [
            usual,
            Accessibility { less_flashing: true, ..usual },
            Accessibility { high_contrast: true, ..usual },
        ]
        .map(inks);
        assert!(faint.len() == full.len() && faint.iter().all(|ink| ink.opacity < 128));
        assert!(plain.len() < full.len() / 2 && plain.iter().all(|&ink| ink == PLAIN_INK));
    }
}
