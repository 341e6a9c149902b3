//! Follows the ghost, looks ahead of it, and never loses it.

use super::camera_offsets::{Focus, FocusBlend, Look, within};
use super::geometry::{CANVAS, Point};
use crate::level::Level;
use crate::sim::tuning::{FALL_SPEED, RUN_SPEED};
use crate::sim::{Fixed, JumpState, Player, TILE_PIXELS, Vector, World};

const HALF_VIEW: Point = Point::new(CANVAS.width as f32 / 2.0, CANVAS.height as f32 / 2.0);
/// The camera aims this many ticks of travel ahead of the ghost.
const LEAD_TICKS: Point = Point::new(34.0, 30.0);
/// The share of the way that the look-ahead, and then the camera, cover in a tick.
const LEAD_EASING: f32 = 0.04;
const FOLLOW_EASING: f32 = 0.11;
/// In pixels above the ghost: there is more to see overhead than underfoot.
const HEADROOM: f32 = 20.0;
/// In pixels. A jump within this height of the last floor leaves the view still.
const JUMP_SLACK: f32 = 58.0;
/// In pixels: the least room between the ghost and the view's edge, unless the level ends first.
const MARGIN: f32 = 56.0;
/// The furthest that the view's centre is from the ghost.
const LEASH: Point = Point::new(HALF_VIEW.x - MARGIN, HALF_VIEW.y - MARGIN);

/// A swoop is over before the usual look-ahead has grown, so speed beyond a run's or a fall's has
/// one of its own. It is whole at this much more speed, in pixels a tick.
const FULL_RUSH: Point = Point::new(3.5, 2.0);
/// In pixels, when it is whole.
const RUSH_LEAD: Point = Point::new(200.0, 130.0);
/// The share of the way that it covers in a tick, as it grows and as it shrinks.
const RUSH_EASING: (f32, f32) = (0.11, 0.06);
/// In place of [`FOLLOW_EASING`], when it is whole.
const RUSH_FOLLOW_EASING: f32 = 0.16;

/// In pixels, under a level that is lower than the view.
const GROUND_SHOWN: f32 = 64.0;

const SHAKE_DECAY: f32 = -0.75;

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// The view's centre at the last two ticks.
    shown: [Point; 2],
    /// Where that would be with no cue, and no looking around.
    centre: Point,
    lead: Point,
    /// How much of [`RUSH_LEAD`] there is on each axis, from -1 to 1.
    rush: Point,
    focus: FocusBlend,
    look: Look,
    /// The height that the camera keeps to: the ghost's own, less its hops.
    track_y: f32,
    /// In pixels. It changes sign and dies away, tick by tick.
    shake: f32,
}

impl Camera {
    pub fn new(world: &World) -> Self {
        let ghost = Point::from(world.player().centre());
        let centre = inside(world.level(), ghost - Point::new(0.0, HEADROOM));
        Self { shown: [centre; 2], centre, track_y: ghost.y, ..Self::default() }
    }

    /// Call every tick. `pan` is the way that the keys point, while the player looks around.
    pub fn tick(
        &mut self,
        player: &Player,
        level: &Level,
        focus: Option<Focus>,
        pan: Option<Point>,
    ) {
        self.follow(player, level);
        self.focus.tick(focus);
        let ghost = Point::from(player.centre());
        let framed = self.focus.apply(
            self.centre,
            |centre| inside(level, centre),
            |centre| inside(level, leashed(centre, ghost)),
        );
        self.look.tick(pan, |offset| inside(level, framed + offset) - framed);
        self.shown = [self.shown[1], inside(level, framed + self.look.offset)];
    }

    fn follow(&mut self, player: &Player, level: &Level) {
        let (ghost, excess) = (Point::from(player.centre()), excess_speed(player));
        let speed = Point::from(player.speed + player.drift) - excess;
        let old_track = self.track_y;
        self.track_y = match player.jump.state {
            JumpState::Grounded => ghost.y,
            _ => self.track_y.clamp(ghost.y, ghost.y + JUMP_SLACK),
        };
        let climb =
            if player.jump.state == JumpState::Grounded { 0.0 } else { self.track_y - old_track };
        let climb = if climb > 0.0 { (climb - excess.y).max(0.0) } else { climb };
        // A ghost that stops keeps its view ahead, so that the picture does not swing back.
        let lead_x = if speed.x.abs() < 1.0 { self.lead.x } else { speed.x * LEAD_TICKS.x };
        // Rising, the track lags by the slack, which the look-ahead has to make up.
        let lead_y = climb * LEAD_TICKS.y * if climb < 0.0 { 2.0 } else { 1.0 };
        self.lead = self.lead.lerp(Point::new(lead_x, lead_y), LEAD_EASING);

        let wanted = within(
            Point::new(excess.x / FULL_RUSH.x, excess.y / FULL_RUSH.y),
            Point::new(1.0, 1.0),
        );
        self.rush =
            Point::new(eased_rush(self.rush.x, wanted.x), eased_rush(self.rush.y, wanted.y));

        let usual = Point::new(ghost.x, self.track_y - HEADROOM) + self.lead;
        let rushed = usual + Point::new(self.rush.x * RUSH_LEAD.x, self.rush.y * RUSH_LEAD.y);
        // Aiming past the leash would end in a jerk when the ghost stops.
        let aim = usual + (leashed(rushed, ghost) - leashed(usual, ghost));
        let haste = self.rush.x.abs().max(self.rush.y.abs());
        let easing = FOLLOW_EASING + (RUSH_FOLLOW_EASING - FOLLOW_EASING) * haste;
        self.centre = inside(level, leashed(self.centre.lerp(inside(level, aim), easing), ghost));
    }

    /// Whether the player is looking around.
    pub fn is_panned(&self) -> bool {
        self.look.is_held
    }

    /// Whether looking further this way would show anything more.
    pub fn can_pan(&self, way: Point, level: &Level) -> bool {
        self.look.can_pan(way, |offset| inside(level, self.centre + offset) - self.centre)
    }

    /// Call every tick, with 0 pixels if nothing has happened.
    pub fn shake(&mut self, jolt: f32) {
        self.shake = if self.shake.abs() > jolt.max(0.3) { self.shake * SHAKE_DECAY } else { jolt };
    }

    /// The view's top left corner, part of the way from the last tick to this one.
    pub fn corner(&self, between: f32) -> Point {
        self.shown[0].lerp(self.shown[1], between) - HALF_VIEW + Point::new(0.0, self.shake)
    }
}

/// In pixels a tick: the ghost's own speed beyond a run's or a fall's. A swoop upward is no faster
/// than a bell's throw, which the usual look-ahead is made for.
fn excess_speed(player: &Player) -> Point {
    let Vector { x, y } = player.speed;
    Vector::new(x - x.clamp(-RUN_SPEED, RUN_SPEED), (y - FALL_SPEED).max(Fixed::ZERO)).into()
}

fn eased_rush(rush: f32, wanted: f32) -> f32 {
    let easing = if wanted.abs() > rush.abs() { RUSH_EASING.0 } else { RUSH_EASING.1 };
    rush + (wanted - rush) * easing
}

/// The nearest centre from which the ghost is well in view.
fn leashed(centre: Point, ghost: Point) -> Point {
    let keep = |at: f32, ghost: f32, reach: f32| at.clamp(ghost - reach, ghost + reach);
    Point::new(keep(centre.x, ghost.x, LEASH.x), keep(centre.y, ghost.y, LEASH.y))
}

/// The nearest centre from which only the level is seen. A level smaller than the view is centred
/// across it, and stands low in it.
fn inside(level: &Level, centre: Point) -> Point {
    let [width, height] = [level.width(), level.height()].map(|tiles| (tiles * TILE_PIXELS) as f32);
    let within = |at: f32, length: f32, half: f32| {
        (length > 2.0 * half).then(|| at.clamp(half, length - half))
    };
    Point::new(
        within(centre.x, width, HALF_VIEW.x).unwrap_or(width / 2.0),
        within(centre.y, height, HALF_VIEW.y)
            .unwrap_or((height / 2.0).min(height + GROUND_SHOWN - HALF_VIEW.y)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::{Run, play};

    fn big_room(light: &str, keys: &str) -> Run {
        let air = format!("{}\n", ".".repeat(200)).repeat(100);
        play(&format!("light: {light}\n{air}{}P\n{}\n{air}", ".".repeat(60), "=".repeat(200)), keys)
    }

    /// Where the ghost is on the canvas after each tick.
    fn on_canvas(run: &Run) -> Vec<Point> {
        let mut camera = Camera::new(&run.0[0].world);
        let seen = run.players().map(|player| {
            camera.tick(player, run.world().level(), None, None);
            Point::from(player.centre()) - camera.corner(1.0)
        });
        seen.collect()
    }

    #[test]
    fn more_is_seen_ahead_of_the_ghost_than_behind_it() {
        let last = |light, keys| on_canvas(&big_room(light, keys)).pop().unwrap();
        assert!(last("day", "right:120").x < HALF_VIEW.x - 40.0);
        assert!(last("day", "left:120").x > HALF_VIEW.x + 40.0);
        assert!(last("day", "down:120").y < HALF_VIEW.y - 40.0);
        assert!(last("night", "jump:150").y > HALF_VIEW.y + 40.0);
    }

    #[test]
    fn a_jump_on_the_spot_does_not_move_the_view() {
        let run = big_room("day", "jump:60");
        let corners = on_canvas(&run).into_iter().zip(run.players());
        let heights: Vec<f32> =
            corners.map(|(seen, ghost)| Point::from(ghost.centre()).y - seen.y).collect();
        assert!(heights.iter().all(|&height| height == heights[0]));
    }

    /// How far the view has moved after each stretch of ticks, with the ghost standing still.
    fn moves<const N: usize>(
        run: &Run,
        stretches: [(u32, Option<Focus>, Option<Point>); N],
    ) -> [Point; N] {
        let mut camera = Camera::new(run.world());
        let start = camera.corner(1.0);
        stretches.map(|(ticks, focus, pan)| {
            for _ in 0..ticks {
                camera.tick(run.end(), run.world().level(), focus, pan);
                assert!((camera.corner(1.0) - camera.corner(0.0)).length() < 80.0);
            }
            Point::from((camera.corner(1.0) - start).round())
        })
    }

    #[test]
    fn looking_pans_as_far_as_the_next_screen_and_stays_there_until_it_is_let_go() {
        let (pan, still) = (Some(Point::new(1.0, -1.0)), Some(Point::default()));
        let stretches = [(90, None, pan), (200, None, still), (45, None, None)];
        let furthest = Point::new(480.0, -280.0);
        assert_eq!(moves(&big_room("day", ""), stretches), [furthest, furthest, Point::default()]);
    }

    #[test]
    fn looking_stops_at_the_edge_of_the_level_and_turns_back_at_once() {
        let run = play(&format!("P\n{}", "#".repeat(45)), "");
        let [left, right] = [-1.0, 1.0].map(|x| Some(Point::new(x, 1.0)));
        let [at_edge, turned] = moves(&run, [(200, None, right), (5, None, left)]);
        assert_eq!(at_edge, Point::new(80.0, 0.0));
        assert!(turned.x < 65.0);
    }

    #[test]
    fn a_cue_leaves_the_ghost_in_view_except_in_a_cutscene() {
        let run = big_room("day", "");
        let point = Point::from(run.end().centre()) + Point::new(900.0, -HEADROOM);
        let [cue, cutscene] =
            [false, true].map(|may_lose_ghost| Some(Focus { point, may_lose_ghost }));
        let stretches = [(60, cue, None), (60, cutscene, None), (20, cue, None), (45, None, None)];
        assert_eq!(moves(&run, stretches).map(|it| it.x), [LEASH.x, 900.0, LEASH.x, 0.0]);
    }

    #[test]
    fn the_ghost_stays_in_view_at_any_speed() {
        let run = big_room("day", "");
        for pixels in [-20, -5, 5, 20] {
            let (mut camera, mut player) = (Camera::new(run.world()), *run.end());
            player.speed = Vector::new(Fixed::pixels(pixels), Fixed::pixels(pixels));
            for _ in 0..40 {
                player.body.x += player.speed.x;
                player.body.y += player.speed.y;
                camera.tick(&player, run.world().level(), None, None);
                let seen = Point::from(player.centre()) - camera.corner(1.0) - HALF_VIEW;
                assert!(
                    seen.x.abs() <= HALF_VIEW.x - MARGIN && seen.y.abs() <= HALF_VIEW.y - MARGIN
                );
            }
        }
    }
}
