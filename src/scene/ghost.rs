//! Draws the ghost, and places it between ticks.

mod pose;

use super::clearance::{Clearance, PoseFit};
use super::lamps::lantern_art;
use super::scarf::Scarf;
use super::umbrella::UmbrellaAnimation;
use super::{Art, Ink, Layer, Point, Rect, Size, Sprite, art};
use crate::sim::{Event, Fixed, Form, Phase, Pixel, Player, Swoop, TILE_PIXELS, Ticks, World};

const VANISH: Art = art!("ghost/vanish");
const TO_SOLID: Art = art!("ghost/to_solid");
const TO_SPIRIT: Art = art!("ghost/to_spirit");

/// Around the feet, with room for the scarf, a flourish and the glow.
const AREA: Rect = Rect::new(Pixel::new(-44, -56), Size::new(88, 88));
/// From the feet, for a ghost that faces right.
const LANTERN_FEET: Pixel = Pixel::new(14, -2);
const CENTRE: Pixel = Pixel::new(0, -10);
const VANISH_TICKS_PER_FRAME: u32 = 3;
const APPEAR_TICKS_PER_FRAME: u32 = 1;
/// The eyes are shut for a moment at these ticks of each period, so that it is not like clockwork.
const BLINKS: [u32; 3] = [130, 310, 326];
const BLINK_PERIOD: u32 = 420;
const BLINK_TICKS: u32 = 6;
/// The share of its stretch that the ghost keeps each tick.
const STRETCH_DECAY: f32 = 0.8;
/// Less than this would only drop or double a row of pixels.
const LEAST_STRETCH: f32 = 0.06;

pub struct Ghost {
    previous: Point,
    feet: Point,
    /// The run's time at the last tick, which a rewind takes back.
    time: Ticks,
    /// The last event that has an animation of its own, and how long ago it was.
    moment: Event,
    since: Ticks,
    since_change_of_form: Ticks,
    /// How much taller and thinner than usual it is, as a share. Below 0 it is squashed.
    stretch: f32,
    /// At the last two ticks.
    clearance: [Clearance; 2],
    scarf: Scarf,
    umbrella: UmbrellaAnimation,
}

impl Ghost {
    pub fn new(world: &World) -> Self {
        let feet = resting_on_a_pixel(world);
        Self {
            previous: feet,
            feet,
            time: world.elapsed(),
            moment: Event::Respawned,
            since: Ticks::ZERO,
            since_change_of_form: Ticks(u32::MAX),
            stretch: 0.0,
            clearance: [clearance(world); 2],
            scarf: Scarf::new(world.player()),
            umbrella: UmbrellaAnimation::AT_REST,
        }
    }

    pub fn watch(&mut self, world: &World, events: &[Event]) {
        // In pixels a tick.
        let fall = self.feet.y - self.previous.y;
        (self.previous, self.feet) = (self.feet, resting_on_a_pixel(world));
        self.since.count_up();
        self.since_change_of_form.count_up();
        self.stretch *= STRETCH_DECAY;
        let (step, before) = (self.feet - self.previous, self.clearance[1]);
        self.clearance = [before, before.eased_to(clearance(world), step)];
        // Trailing behind a ghost that is being rewound, the scarf would cover its face.
        let is_rewound = std::mem::replace(&mut self.time, world.elapsed()) > world.elapsed();
        let forward = Point::from(world.player().speed + world.player().drift);
        self.scarf.follow(world.player(), if is_rewound { forward } else { step });
        self.umbrella.watch(events);
        for &event in events {
            // The slam's own pose stands for the landing that follows it.
            if event == Event::Landed && self.just(Event::Slammed, 2) {
                continue;
            }
            self.stretch = match event {
                Event::Jumped | Event::Plunged => 0.28,
                Event::Slammed => 0.0,
                Event::Floated | Event::TurnedSpirit => 0.18,
                Event::Bumped | Event::TurnedSolid | Event::Vaulted => -0.18,
                Event::Landed => -(0.06 * fall).clamp(0.08, 0.32),
                _ => self.stretch,
            };
            match event {
                Event::Respawned => *self = Self::new(world),
                Event::TurnedSolid | Event::TurnedSpirit => self.since_change_of_form = Ticks::ZERO,
                Event::Jumped | Event::Landed | Event::Slammed | Event::Died | Event::Won => {
                    (self.moment, self.since) = (event, Ticks::ZERO);
                }
                _ => {}
            }
        }
    }

    pub fn skip_animation(&mut self) {
        (self.since, self.since_change_of_form) = (Ticks(u32::MAX), Ticks(u32::MAX));
        self.umbrella = UmbrellaAnimation::AT_REST;
    }

    /// A layer of its own, so that the ghost can glide between the world's pixels.
    pub fn layer(&self, world: &World, clock: Ticks, between: f32, camera: Point) -> Layer {
        let (player, mut layer) = (world.player(), Layer::new(AREA));
        let stretch = if self.stretch.abs() < LEAST_STRETCH { 0.0 } else { self.stretch };
        let clearance = self.clearance[0].lerp(self.clearance[1], between);
        let fit @ PoseFit { offset, scale } =
            clearance.fit(Point::new(1.0 - stretch * 0.6, 1.0 + stretch));
        let feet = self.previous.lerp(self.feet, between) + offset;
        layer.position = layer.position + feet - camera;
        if let Some(frame) = self.vanishing(world) {
            let sprite =
                |index| fit.sprite(VANISH.frame(index), Ink::Glowing).facing(player.facing);
            layer.extend((frame < VANISH.frames()).then(|| sprite(frame)));
            return layer;
        }
        let (pose, flourish) = match player.form {
            Form::Solid => (self.solid_pose(player, clock), TO_SOLID),
            Form::Spirit => (pose::of_spirit(player, clock), TO_SPIRIT),
        };
        let is_blinking =
            BLINKS.iter().any(|at| (*at..at + BLINK_TICKS).contains(&(clock.0 % BLINK_PERIOD)));
        let Point { x, y } = pose::knot(pose);
        let knot = Point::new(x * player.facing.sign() as f32 * scale.x, y * scale.y);
        // What sticks out may lie over a wall, but must stay in the picture.
        let [left, right] = [0, world.level().width() * TILE_PIXELS].map(|x| x - feet.round().x);
        self.umbrella.draw(player, scale, &mut layer);
        let flourish = flourish.played_once(self.since_change_of_form.0);
        layer.extend(flourish.map(|frame| Sprite::centred(CENTRE, frame, Ink::Glowing)));
        if let Some(id) = world.state().carried {
            // Behind the ghost, whose face must stay clear.
            let lantern = lantern_art(world.stage().entity(id).glow);
            let half = lantern.size().width / 2;
            let x = (LANTERN_FEET.x * player.facing.sign()).min(right - half).max(left + half);
            let frame = lantern.frame_at(clock.0);
            layer.push(Sprite::standing(Pixel::new(x, LANTERN_FEET.y), frame, Ink::Glowing));
        }
        let body = fit.sprite(pose.in_row(is_blinking.into()), Ink::Glowing).facing(player.facing);
        let draw_scarf = |layer: &mut Layer| self.scarf.draw(knot, [left, right], clock, layer);
        // At speed the scarf would stream across the face or the tail.
        if player.swoop == Swoop::Idle {
            layer.push(body);
            draw_scarf(&mut layer);
        } else {
            draw_scarf(&mut layer);
            layer.push(body);
        }
        layer
    }

    /// How far it is through vanishing, or back through appearing, in frames.
    fn vanishing(&self, world: &World) -> Option<u32> {
        if world.phase() != Phase::Playing {
            return Some(self.since.0 / VANISH_TICKS_PER_FRAME);
        }
        let appearing = (VANISH.frames() - 1).checked_sub(self.since.0 / APPEAR_TICKS_PER_FRAME);
        appearing.filter(|_| self.moment == Event::Respawned)
    }
}

fn clearance(world: &World) -> Clearance {
    let Player { form, facing, speed, drift, .. } = *world.player();
    Clearance::measure(world.entities(), form, facing, speed.x + drift.x)
}

/// For a picture in which nothing moves.
pub fn standing_still(player: &Player) -> Sprite {
    let art = if player.form == Form::Solid { Art::SOLID_IDLE } else { Art::SPIRIT_IDLE };
    Sprite::standing(player.body.aabb().bottom_centre().pixel(), art.frame(0), Ink::Glowing)
}

/// The feet, lined up with the world's pixels when the ghost stands still.
fn resting_on_a_pixel(world: &World) -> Point {
    let (player, body) = (world.player(), world.player().body.aabb());
    let is_still = player.speed.x + player.drift.x == Fixed::ZERO
        && world.entities().platform_under(body).is_none();
    let feet = Point::from(body.bottom_centre());
    if is_still { Point::new(feet.x.round(), feet.y) } else { feet }
}

#[cfg(test)]
mod tests {
    use super::pose::*;
    use super::*;
    use crate::scene::{Frame, Mapping, Shape};
    use crate::sim::testing::play;

    /// The frames that are drawn after each tick, and how each is laid.
    fn drawn(level: &str, keys: &str) -> Vec<Vec<(Frame, Mapping)>> {
        let run = play(level, keys);
        let mut ghost = Ghost::new(&run.0[0].world);
        ghost.skip_animation();
        let frames = (0..).map(Ticks).zip(&run.0).map(|(clock, moment)| {
            ghost.watch(&moment.world, &moment.events);
            let layer = ghost.layer(&moment.world, clock, 1.0, Point::default());
            let frames = layer.sprites().iter().filter_map(|sprite| match sprite.shape {
                Shape::Frame { frame, mapping, .. } => Some((frame, mapping)),
                _ => None,
            });
            frames.collect()
        });
        frames.collect()
    }

    #[test]
    fn a_jump_stretches_the_ghost_and_the_landing_squashes_it() {
        let ticks = drawn("...\n...\n...\n...\n...\n...\n.P.\n###", "none:5 jump:20 none:60");
        let mut heights = Vec::from_iter(ticks.iter().map(|frames| match frames[0].1 {
            Mapping::Transformed(transform) => (transform.scale.y - 1.0).signum() as i32,
            _ => 0,
        }));
        heights.dedup();
        assert!(heights.ends_with(&[0, 1, 0, -1, 0]), "{heights:?}");
    }

    /// Where the ghost's head and body are drawn after each tick, in the level's pixels, less their outline.
    fn outlines(level: &str, keys: &str) -> Vec<(World, Rect)> {
        let run = play(level, keys);
        let mut ghost = Ghost::new(&run.0[0].world);
        ghost.skip_animation();
        let outlines = run.0.into_iter().map(|moment| {
            ghost.watch(&moment.world, &moment.events);
            let layer = ghost.layer(&moment.world, Ticks::ZERO, 1.0, Point::default());
            let scale = layer.sprites().iter().find_map(|sprite| match sprite.shape {
                Shape::Frame { mapping: Mapping::Transformed(it), .. } => Some(it.scale),
                _ => None,
            });
            let (scale, feet) =
                (scale.unwrap_or(Point::new(1.0, 1.0)), layer.position - AREA.corner().into());
            let corner = |x: f32, y: f32| (feet + Point::new(x * scale.x, y * scale.y)).round();
            let (from, to) = (corner(-10.0, -27.0), corner(10.0, 0.0));
            (moment.world, Rect { left: from.x, top: from.y, right: to.x, bottom: to.y }.grown(-1))
        });
        outlines.collect()
    }

    #[test]
    fn the_ghost_is_drawn_clear_of_every_ceiling_wall_and_edge() {
        let cases = [
            ("light: night\n...\n...\n...\n.P.\n###", "jump:60 left+jump:30 right+jump:50"),
            ("light: night\n#####\n#...#\n#...#\n#.P.#\n#####", "jump:60 left+jump:30 right:90"),
            ("#####\n.....\n.P...\n#####", "jump:30 none:5 right+jump:30"),
            ("...###...\nP........\n#########", "right:70 left:70"),
            ("light: night\nG~G\n...\n...\nP..\n###", "jump:60 right+jump:30"),
            ("light: night\nplatform: right 0\n...\nMMM\n...\n...\n.P.\n###", "jump:60"),
            ("platform: up 1, period 2\n###\n...\n.P.\nMMM", "none:240"),
            ("light: night\n#.#\n#.#\n#P#\n###", "jump:30 left:40"),
        ];
        for (level, keys) in cases {
            for (tick, (world, outline)) in outlines(level, keys).into_iter().enumerate() {
                let (entities, outline) = (world.entities(), outline.into());
                let mut decks =
                    world.stage().platforms_near(outline).map(|id| entities.platform_box(id));
                let is_clear = entities.solids(Form::Spirit).has_room_for(outline)
                    && !decks.any(|deck| deck.overlaps(outline));
                assert!(is_clear, "{outline:?} at tick {tick} of {level}");
            }
        }
    }

    #[test]
    fn it_shrinks_only_where_there_is_no_room_to_move_aside() {
        let last = |level, keys| outlines(level, keys).pop().unwrap().1.grown(1);
        let hanging = last("light: night\n###\n...\n...\n.P.\n###", "left+jump:90");
        assert_eq!(hanging, Rect::new(Pixel::new(1, 16), Size::new(20, 27)));
        assert_eq!(
            last("###\n.P.\n###", "none:9"),
            Rect::new(Pixel::new(14, 16), Size::new(20, 16))
        );
    }

    #[test]
    fn a_plunge_a_slam_and_each_way_of_swooping_have_their_poses() {
        let poses = |level: &str, keys| {
            let sheets = drawn(level, keys).into_iter().filter_map(|it| Some(it.last()?.0.art));
            Vec::from_iter(itertools::Itertools::dedup(sheets).skip(1))
        };
        let air = format!("{}\n", ".".repeat(30)).repeat(12);
        let floor = format!("abilities: swoop\nP\n{air}#");
        assert!(poses(&floor, "down:60") == [SOLID_PLUNGE, SOLID_SLAM, Art::SOLID_IDLE]);
        let pool = format!("abilities: swoop\nlight: night\nlamp: radius 3\nP\nL\n{air}");
        let turning = [SPIRIT_DIVE, SPIRIT_SWOOP_DOWN, SPIRIT_SWOOP, SPIRIT_SWOOP_UP];
        assert!(poses(&pool, "down:20 right+jump:20")[1..] == turning);
    }

    #[test]
    fn a_still_ghost_blinks_now_and_then() {
        let ticks = drawn("P\n#", "none:400");
        let shut = ticks.iter().filter(|frames| frames[0].0 != frames[0].0.in_row(0));
        assert_eq!(shut.count() as u32, BLINKS.len() as u32 * BLINK_TICKS);
    }

    #[test]
    fn each_change_of_form_has_its_own_flourish() {
        let ticks = drawn("light: night\nlamp: radius 2\nP....L.....\n###########", "right:90");
        let sheets = ticks.iter().filter(|frames| frames.len() == 2).map(|frames| frames[0].0.art);
        assert!(itertools::Itertools::dedup(sheets).eq([TO_SOLID, TO_SPIRIT]));
    }
}
