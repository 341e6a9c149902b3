//! Chooses the ghost's pose, and places it between ticks.

use super::scarf::Scarf;
use super::scenery::Ground;
use super::{Art, Frame, Ink, Layer, Mapping, Point, Rect, Size, Sprite, Transform, art};
use crate::level::{Direction, Tile};
use crate::sim::tuning::{DIVE_SPEED, RUN_SPEED, SINK_SPEED};
use crate::sim::{Event, Fixed, Form, JumpState, Phase, Pixel, Player, Ticks, World};

const SOLID_JUMP: Art = art!("ghost/solid_jump");
const SOLID_LAND: Art = art!("ghost/solid_land");
const SPIRIT_DIVE: Art = art!("ghost/spirit_dive");
const VANISH: Art = art!("ghost/vanish");
const TO_SOLID: Art = art!("ghost/to_solid");
const TO_SPIRIT: Art = art!("ghost/to_spirit");

/// Around the feet, with room for the scarf, a flourish and the glow.
const AREA: Rect = Rect::new(Pixel::new(-44, -56), Size::new(88, 88));
/// From the feet, for a ghost that faces right.
const KNOT: Point = Point::new(-5.0, -7.5);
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
/// In pixels, without its tuft.
const DRAWN_HEIGHT: i32 = 21;
const DEEPEST_DUCK: f32 = 0.24;
/// In pixels a tick.
const SINK_STEP: f32 = 2.5;

pub struct Ghost {
    previous: Point,
    feet: Point,
    /// The last event that has an animation of its own, and how long ago it was.
    moment: Event,
    since: Ticks,
    since_change_of_form: Ticks,
    /// How much taller and thinner than usual it is, as a share. Below 0 it is squashed.
    stretch: f32,
    /// In pixels, at the last two ticks: how much lower it is drawn, to keep its head out of a ceiling.
    sink: [f32; 2],
    scarf: Scarf,
}

impl Ghost {
    pub fn new(world: &World) -> Self {
        let feet = resting_on_a_pixel(world);
        Self {
            previous: feet,
            feet,
            moment: Event::Respawned,
            since: Ticks::ZERO,
            since_change_of_form: Ticks(u32::MAX),
            stretch: 0.0,
            sink: [0.0; 2],
            scarf: Scarf::new(world.player()),
        }
    }

    pub fn watch(&mut self, world: &World, events: &[Event]) {
        // In pixels a tick.
        let fall = self.feet.y - self.previous.y;
        (self.previous, self.feet) = (self.feet, resting_on_a_pixel(world));
        self.since.count_up();
        self.since_change_of_form.count_up();
        self.stretch *= STRETCH_DECAY;
        let wanted = (DRAWN_HEIGHT - room(world, Direction::Up)).max(0) as f32;
        let eased = wanted.clamp(self.sink[1] - SINK_STEP, self.sink[1] + SINK_STEP);
        self.sink = [self.sink[1], eased.min(room(world, Direction::Down) as f32)];
        self.scarf.follow(world.player(), self.feet - self.previous);
        for &event in events {
            self.stretch = match event {
                Event::Jumped => 0.28,
                Event::Floated | Event::TurnedSpirit => 0.18,
                Event::Bumped | Event::TurnedSolid => -0.18,
                Event::Landed => -(0.06 * fall).clamp(0.08, 0.32),
                _ => self.stretch,
            };
            match event {
                Event::Respawned => *self = Self::new(world),
                Event::TurnedSolid | Event::TurnedSpirit => self.since_change_of_form = Ticks::ZERO,
                Event::Jumped | Event::Landed | Event::Died | Event::Won => {
                    (self.moment, self.since) = (event, Ticks::ZERO);
                }
                _ => {}
            }
        }
    }

    pub fn skip_animation(&mut self) {
        (self.since, self.since_change_of_form) = (Ticks(u32::MAX), Ticks(u32::MAX));
    }

    /// A layer of its own, so that the ghost can glide between the world's pixels.
    pub fn layer(&self, world: &World, clock: Ticks, between: f32, camera: Point) -> Layer {
        let (player, mut layer) = (world.player(), Layer::new(AREA));
        let sink = Point::new(0.0, self.sink[0] + (self.sink[1] - self.sink[0]) * between);
        layer.position = layer.position + self.previous.lerp(self.feet, between) + sink - camera;
        if let Some(frame) = self.vanishing(world) {
            let sprite =
                |index| Sprite::standing(Pixel::default(), VANISH.frame(index), Ink::Glowing);
            layer.extend((frame < VANISH.frames()).then(|| sprite(frame).facing(player.facing)));
            return layer;
        }
        let (pose, flourish) = match player.form {
            Form::Solid => (self.solid_pose(player, clock), TO_SOLID),
            Form::Spirit => (spirit_pose(player, clock), TO_SPIRIT),
        };
        let is_blinking =
            BLINKS.iter().any(|at| (*at..at + BLINK_TICKS).contains(&(clock.0 % BLINK_PERIOD)));
        // Less than a pixel of stretch would only drop or double a row.
        let stretch = self.stretch.min(self.most_stretch(world));
        let stretch = if stretch.abs() < 0.06 { 0.0 } else { stretch };
        let scale = Point::new(1.0 - stretch * 0.6, 1.0 + stretch);
        let transform = Transform { pivot: Pixel::default(), scale, angle: 0.0 };
        let knot = Point::new(KNOT.x * player.facing.sign() as f32, KNOT.y);
        let flourish = flourish.played_once(self.since_change_of_form.0);
        layer.extend(flourish.map(|frame| Sprite::centred(CENTRE, frame, Ink::Glowing)));
        if world.state().carried.is_some() {
            // Behind the ghost, whose face must stay clear.
            let feet = Pixel::new(LANTERN_FEET.x * player.facing.sign(), LANTERN_FEET.y);
            layer.push(Sprite::standing(feet, Art::LANTERN.frame_at(clock.0), Ink::Glowing));
        }
        let body =
            Sprite::standing(Pixel::default(), pose.in_row(is_blinking.into()), Ink::Glowing);
        let mapping = if stretch == 0.0 { Mapping::Plain } else { Mapping::Transformed(transform) };
        layer.push(body.facing(player.facing).mapped(mapping));
        self.scarf.draw(transform.apply(knot), clock, &mut layer);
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

    /// The most that it can stretch before its head, which is higher than its box, is in a brick.
    /// Below 0 it ducks.
    fn most_stretch(&self, world: &World) -> f32 {
        let room = room(world, Direction::Up) as f32 + self.sink[1];
        (room / DRAWN_HEIGHT as f32 - 1.0).max(-DEEPEST_DUCK)
    }

    fn solid_pose(&self, player: &Player, clock: Ticks) -> Frame {
        let just = |event, ticks| self.moment == event && self.since < Ticks(ticks);
        let running = player.speed.x.abs() > RUN_SPEED / 5;
        match player.jump.state {
            JumpState::Grounded if just(Event::Landed, 4) => SOLID_LAND.frame(0),
            JumpState::Grounded if running => Art::SOLID_RUN.frame_at(clock.0),
            JumpState::Grounded if just(Event::Landed, 8) => SOLID_LAND.frame(1),
            JumpState::Grounded => Art::SOLID_IDLE.frame_at(clock.0),
            _ if just(Event::Jumped, 6) => SOLID_JUMP.frame(0),
            _ if player.speed.y < Fixed::ZERO => SOLID_JUMP.frame(1),
            _ => Art::SOLID_FALL.frame_at(clock.0),
        }
    }
}

/// In pixels, from the feet to a ceiling, or to anything underfoot, as far as matters.
fn room(world: &World, toward: Direction) -> i32 {
    const FAR: i32 = 2 * DRAWN_HEIGHT;
    let (player, level) = (world.player(), world.level());
    if toward == Direction::Down && player.jump.state == JumpState::Grounded {
        return 0;
    }
    let (feet, step) = (player.body.aabb().bottom_centre().pixel(), toward.step().1);
    let is_in_the_way = |&away: &i32| {
        let tile = Ground(level).tile(feet.offset(0, step * away).cell());
        let is_air = matches!(tile, Tile::Empty | Tile::Wind(_) | Tile::Exit);
        if toward == Direction::Up { tile == Tile::Brick } else { !is_air }
    };
    (0..FAR).skip((toward == Direction::Up).into()).find(is_in_the_way).unwrap_or(FAR)
}

/// For a picture in which nothing moves.
pub fn standing_still(player: &Player) -> Sprite {
    let art = if player.form == Form::Solid { Art::SOLID_IDLE } else { Art::SPIRIT_IDLE };
    Sprite::standing(player.body.aabb().bottom_centre().pixel(), art.frame(0), Ink::Glowing)
}

fn spirit_pose(player: &Player, clock: Ticks) -> Frame {
    let drifting = player.speed.x.abs() > RUN_SPEED / 3;
    match player.jump.state {
        JumpState::Falling if player.speed.y > (SINK_SPEED + DIVE_SPEED) / 2 => {
            SPIRIT_DIVE.frame_at(clock.0)
        }
        JumpState::Rising if player.speed.y < Fixed::ZERO || !drifting => {
            Art::SPIRIT_RISE.frame_at(clock.0)
        }
        _ if drifting => Art::SPIRIT_DRIFT.frame_at(clock.0),
        _ => Art::SPIRIT_IDLE.frame_at(clock.0),
    }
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
    use super::*;
    use crate::scene::Shape;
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
        let ticks = drawn(".\n.\n.\n.\n.\nP\n#", "none:5 jump:20 none:60");
        let mut heights = Vec::from_iter(ticks.iter().map(|frames| match frames[0].1 {
            Mapping::Transformed(transform) => (transform.scale.y - 1.0).signum() as i32,
            _ => 0,
        }));
        heights.dedup();
        assert!(heights.ends_with(&[0, 1, 0, -1, 0]), "{heights:?}");
    }

    #[test]
    fn a_spirit_hangs_whole_under_a_ceiling_and_ducks_only_where_there_is_no_room() {
        let top_and_feet = |level, keys| {
            let run = play(level, keys);
            let mut ghost = Ghost::new(&run.0[0].world);
            for moment in &run.0 {
                ghost.watch(&moment.world, &moment.events);
            }
            let height = DRAWN_HEIGHT as f32 * (1.0 + ghost.most_stretch(run.world()).min(0.0));
            let feet = ghost.feet.y + ghost.sink[1];
            [feet - height, feet].map(|y| y.round() as i32)
        };
        assert_eq!(top_and_feet("light: night\n#\n.\n.\n.\nP\n#", "jump:90"), [15, 36]);
        assert_eq!(top_and_feet("#\nP\n#", "none:30"), [15, 32]);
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
