//! A spark runs from a plate or a switch to each thing that it works, and flares there.

use std::f32::consts::PI;

use itertools::Itertools;

use super::link_targets::{LinkTarget, LinkTargets};
use super::noise::HashRng;
use super::{
    Accessibility, Art, Colour, Frame, Ink, Layer, Painter, Point, Rect, Shape, Size, Sprite, art,
    link_colour,
};
use crate::level::{Cell, Link};
use crate::sim::mechanics::AnyEvent;
use crate::sim::mechanics::plate::PlateEvent;
use crate::sim::{Entities, EntityId, Event, World};

const HEAD: Art = art!("signals/spark");
const FLARE: Art = art!("signals/flare");
const WHITE_HOT: Colour = Colour::rgb(255, 252, 236);

/// A press sends sparks to this many of its nearest targets.
const MOST_A_PRESS: usize = 16;
const MOST_ALIVE: usize = 3 * MOST_A_PRESS;
/// In pixels a tick. The flight is also kept within [`FLIGHT_TICKS`], since the effect is at once.
const SPEED: f32 = 26.0;
const FLIGHT_TICKS: (f32, f32) = (6.0, 18.0);
/// In pixels: past the canvas's far corner. A spark for a further target stops here, unseen.
const RANGE: f32 = 760.0;
/// How far the path bows upward: a share of its length, and at most this many pixels.
const BOW: (f32, f32) = (0.14, 26.0);
/// Each point of the trail is a stroke for this many ticks, and then an ember until it is gone.
const STROKE_TICKS: f32 = 12.0;
const TRAIL_TICKS: f32 = 32.0;
/// In pixels along the trail.
const EMBER_SPACING: usize = 7;

#[derive(Clone, Copy)]
struct Spark {
    from: Point,
    target: LinkTarget,
    colour: Colour,
    /// Both in ticks.
    flight: u32,
    age: u32,
}

#[derive(Clone, Default)]
pub struct Sparks(Vec<Spark>);

impl Sparks {
    /// Call after every tick.
    pub fn watch(&mut self, world: &World, events: &[Event], targets: &LinkTargets) {
        self.0.retain_mut(|spark| {
            spark.age += 1;
            spark.age < spark.flight + TRAIL_TICKS as u32 && !events.contains(&Event::Respawned)
        });
        let entities = world.entities();
        for (control, link) in worked_links(entities, events) {
            let from = Point::from(world.stage().bounds(control).centre());
            let distance = |target: &LinkTarget| (target.centre(entities) - from).length();
            let nearest =
                targets.of(link).k_smallest_by_key(MOST_A_PRESS, |it| distance(it) as u32);
            self.0.extend(nearest.map(|target| {
                let flight = (distance(&target) / SPEED).clamp(FLIGHT_TICKS.0, FLIGHT_TICKS.1);
                Spark { from, target, colour: link_colour(link), flight: flight as u32, age: 0 }
            }));
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_ALIVE));
    }

    /// Whether one reached its target in the last tick.
    pub fn has_arrival(&self) -> bool {
        self.0.iter().any(|spark| spark.age == spark.flight)
    }

    pub fn draw(&self, painter: Painter<'_>, layer: &mut Layer) {
        let accessibility = painter.animations.accessibility;
        for spark in &self.0 {
            let leg = spark.target.centre(painter.world.entities()) - spark.from;
            let path = SparkPath { from: spark.from, leg: leg * (RANGE / leg.length()).min(1.0) };
            let now = spark.age as f32 + painter.between;
            spark.draw_trail(path, now, accessibility, layer);
            match spark.age.checked_sub(spark.flight) {
                None => {
                    let at = path.at(now / spark.flight as f32);
                    spark.draw_light(at, HEAD.frame_at(spark.age), 1.0, accessibility, layer);
                }
                Some(since) => {
                    let Some(frame) = FLARE.played_once(since) else { continue };
                    let heat = 1.0 - frame.index as f32 / FLARE.frames() as f32;
                    spark.draw_light(spark.from + leg, frame, heat, accessibility, layer);
                }
            }
        }
    }
}

/// Each link that a switch or a plate has just changed, with that control.
fn worked_links(entities: Entities<'_>, events: &[Event]) -> Vec<(EntityId, Link)> {
    let pressed = |id| Event::Entity(id, AnyEvent::Plate(PlateEvent::PlatePressed));
    let worked = events.iter().filter_map(|&event| {
        let Event::Entity(id, what) = event else { return None };
        let link = entities.stage.entity(id).link?;
        // The second plate of a row changes nothing.
        let is_first = || entities.pressing(link).all(|plate| events.contains(&pressed(plate)));
        let has_worked = matches!(what, AnyEvent::Switch(_)) || event == pressed(id) && is_first();
        has_worked.then_some((id, link))
    });
    worked.unique_by(|&(_, link)| link).collect()
}

#[derive(Clone, Copy)]
struct SparkPath {
    from: Point,
    leg: Point,
}

impl SparkPath {
    /// `share` runs from 0 to 1.
    fn at(self, share: f32) -> Point {
        let length = self.leg.length().max(1.0);
        let upward = Point::new(self.leg.y, -self.leg.x) * (self.leg.x.signum() / length);
        let bow = (length * BOW.0).min(BOW.1) * (share * PI).sin();
        self.from + self.leg * share + upward * bow
    }
}

impl Spark {
    /// A brush stroke that thins behind the head, and leaves embers that show which way it went.
    fn draw_trail(
        self,
        path: SparkPath,
        now: f32,
        accessibility: Accessibility,
        layer: &mut Layer,
    ) {
        let steps = path.leg.length().max(1.0);
        let passed = (0..steps as usize).filter_map(|step| {
            let share = step as f32 / steps;
            let age = now - share * self.flight as f32;
            (age >= 0.0).then(|| (step, path.at(share), age))
        });
        let mut dabs = Vec::new();
        for (step, at, age) in passed {
            if age < STROKE_TICKS {
                let wet = 1.0 - age / STROKE_TICKS;
                let width = 1 + (wet * wet * 2.9) as i32;
                dabs.push((at, width, self.colour.faded(0.25 + 1.5 * wet)));
                let has_core = width == 3 && !accessibility.less_flashing;
                dabs.extend(has_core.then_some((at, 1, WHITE_HOT)));
            }
            if step.is_multiple_of(EMBER_SPACING) {
                let mut random = HashRng::new("ember").at(Cell::new(step as i32, 0));
                let life = 1.0 - age / (TRAIL_TICKS * (0.6 + 0.4 * random.share()));
                let fall = Point::new(random.share() - 0.5, random.share() - 0.2) * (0.2 * age);
                let width = if life > 0.3 { 2 } else { 1 };
                let glints = life > 0.45 && !accessibility.less_flashing;
                dabs.extend(glints.then_some((at + fall, 1, WHITE_HOT)));
                dabs.extend(
                    (life > 0.0).then(|| (at + fall, width, self.colour.faded(3.0 * life))),
                );
            }
        }
        // All the ink first, so that it outlines the stroke and does not cut it.
        let square = |at: Point, width| Rect::around(at.round(), Size::new(width, width));
        let ink = if accessibility.high_contrast { 1.0 } else { 0.3 };
        for &(at, width, colour) in &dabs {
            let strength = ink * f32::from(colour.opacity) / 255.0;
            layer.fill(square(at, width).grown(1), Colour::INK.faded(strength));
        }
        dabs.sort_by_key(|dab| dab.2 == WHITE_HOT);
        for (at, width, colour) in dabs {
            layer.fill(square(at, width), colour);
        }
    }

    /// The head or the flare. `heat` runs down from 1 as it dies.
    fn draw_light(
        self,
        at: Point,
        frame: Frame,
        heat: f32,
        accessibility: Accessibility,
        layer: &mut Layer,
    ) {
        let sprite = |centre, colour| Sprite::centred(centre, frame, Ink::Flat(colour));
        let Accessibility { less_flashing, high_contrast, .. } = accessibility;
        if !less_flashing && !high_contrast {
            let rect = sprite(at.round(), self.colour).rect.grown(14);
            layer.push(Sprite { rect, shape: Shape::Spot(self.colour.faded(0.7 * heat)) });
        }
        layer.push(sprite(at.round().offset(0, 1), Colour::INK));
        layer.push(sprite(at.round(), self.colour));
        if !less_flashing {
            layer.push(sprite(at.round(), WHITE_HOT).faded(2.0 * heat - 1.1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Animations;
    use crate::sim::Pixel;
    use crate::sim::testing::play;

    /// The world and the sparks after each tick.
    fn watched(level: &str, keys: &str) -> Vec<(World, Sparks)> {
        let run = play(level, keys);
        let (targets, mut sparks) = (LinkTargets::new(run.world().stage()), Sparks::default());
        let each = run.0.into_iter().map(|moment| {
            sparks.watch(&moment.world, &moment.events, &targets);
            (moment.world, sparks.clone())
        });
        each.collect()
    }

    /// The middle of each target that a spark set off for.
    fn sent_to(level: &str, keys: &str) -> Vec<Pixel> {
        let sparks = watched(level, keys).into_iter().flat_map(|(_, sparks)| sparks.0);
        sparks.filter(|spark| spark.age == 0).map(|spark| spark.target.rect.centre()).collect()
    }

    #[test]
    fn a_row_of_plates_sends_one_spark_to_each_whole_gate() {
        let level = ".......G..GG\n.......G..GG\nP.___..G....\n############";
        assert_eq!(sent_to(level, "right:40 none:200"), [Pixel::new(120, 24), Pixel::new(176, 16)]);
    }

    #[test]
    fn a_switch_sends_one_each_time_that_it_is_flipped() {
        let level = "light: night\n1: switch\n......L\nP.1....\n#######";
        assert_eq!(sent_to(level, "right:40 left:50"), [Pixel::new(104, 8); 2]);
    }

    #[test]
    fn a_ferry_gets_one_but_nothing_unseen_sends_or_gets_one() {
        let header = "1: switch, link a\n2: cue, link a, shake\n3: ferry, right 2, link a";
        let level =
            format!("{header}\n4: trigger, link b\n5: gate, link b\nP.1.4..2.33...5\n#######");
        assert_eq!(sent_to(&level, "right:32"), [Pixel::new(160, 8)]);
    }

    #[test]
    fn of_thousands_of_targets_only_the_nearest_get_one() {
        let gates = format!("{}\n.\n", "G.".repeat(100)).repeat(50);
        let sent = sent_to(&format!("P._\n###\n{gates}"), "right:20");
        assert_eq!(sent.len(), MOST_A_PRESS);
        assert!(sent.iter().all(|it| it.x < 160 && it.y < 180), "{sent:?}");
    }

    #[test]
    fn a_spark_for_a_far_gate_arrives_soon_and_its_trail_points_the_way() {
        let ticks = watched(&format!("P._{}G\n###", ".".repeat(3000)), "right:14 none:90");
        let start = ticks.iter().position(|(_, sparks)| !sparks.0.is_empty()).unwrap();
        let arrival = ticks.iter().position(|(_, sparks)| sparks.has_arrival()).unwrap();
        assert_eq!(arrival - start, FLIGHT_TICKS.1 as usize);
        let ((world, sparks), animations) = (&ticks[arrival], Animations::default());
        let mut layer = Layer::new(Rect::CANVAS.moved(0, -100));
        sparks.draw(Painter::still(world, &animations), &mut layer);
        let trail = layer.sprites().iter().map(|it| it.rect).reduce(Rect::union).unwrap();
        assert!(trail.left < 60 && trail.right >= 640 && trail.size().height < 40, "{trail:?}");
        assert!(ticks.last().unwrap().1.0.is_empty());
    }
}
