//! Follows the ghost, looks ahead of it, and never loses it.

use super::geometry::{CANVAS, Point};
use crate::level::Level;
use crate::sim::{JumpState, Player, TILE_PIXELS, World};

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

/// In pixels, under a level that is lower than the view.
const GROUND_SHOWN: f32 = 64.0;

const SHAKE_DECAY: f32 = -0.75;

#[derive(Clone, Debug)]
pub struct Camera {
    previous: Point,
    centre: Point,
    lead: Point,
    /// The height that the camera keeps to: the ghost's own, less its hops.
    track_y: f32,
    /// In pixels. It changes sign and dies away, tick by tick.
    shake: f32,
}

impl Camera {
    pub fn new(world: &World) -> Self {
        let ghost = Point::from(world.player().centre());
        let centre = inside(world.level(), ghost - Point::new(0.0, HEADROOM));
        Self { previous: centre, centre, lead: Point::default(), track_y: ghost.y, shake: 0.0 }
    }

    pub fn follow(&mut self, player: &Player, level: &Level) {
        let (ghost, speed) =
            (Point::from(player.centre()), Point::from(player.speed + player.drift));
        let old_track = self.track_y;
        self.track_y = match player.jump.state {
            JumpState::Grounded => ghost.y,
            _ => self.track_y.clamp(ghost.y, ghost.y + JUMP_SLACK),
        };
        let climb =
            if player.jump.state == JumpState::Grounded { 0.0 } else { self.track_y - old_track };
        // A ghost that stops keeps its view ahead, so that the picture does not swing back.
        let lead_x = if speed.x.abs() < 1.0 { self.lead.x } else { speed.x * LEAD_TICKS.x };
        // Rising, the track lags by the slack, which the look-ahead has to make up.
        let lead_y = climb * LEAD_TICKS.y * if climb < 0.0 { 2.0 } else { 1.0 };
        self.lead = self.lead.lerp(Point::new(lead_x, lead_y), LEAD_EASING);

        let aim = inside(level, Point::new(ghost.x, self.track_y - HEADROOM) + self.lead);
        let eased = self.centre.lerp(aim, FOLLOW_EASING);
        let within =
            |at: f32, ghost: f32, half: f32| at.clamp(ghost - half + MARGIN, ghost + half - MARGIN);
        let held = Point::new(
            within(eased.x, ghost.x, HALF_VIEW.x),
            within(eased.y, ghost.y, HALF_VIEW.y),
        );
        self.previous = self.centre;
        self.centre = inside(level, held);
    }

    /// Call every tick, with 0 pixels if nothing has happened.
    pub fn shake(&mut self, jolt: f32) {
        self.shake = if self.shake.abs() > jolt.max(0.3) { self.shake * SHAKE_DECAY } else { jolt };
    }

    /// The view's top left corner, part of the way from the last tick to this one.
    pub fn corner(&self, between: f32) -> Point {
        self.previous.lerp(self.centre, between) - HALF_VIEW + Point::new(0.0, self.shake)
    }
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
    use crate::sim::{Fixed, Vector};

    fn big_room(light: &str, keys: &str) -> Run {
        let air = format!("{}\n", ".".repeat(200)).repeat(100);
        play(&format!("light: {light}\n{air}{}P\n{}\n{air}", ".".repeat(60), "=".repeat(200)), keys)
    }

    /// Where the ghost is on the canvas after each tick.
    fn on_canvas(run: &Run) -> Vec<Point> {
        let mut camera = Camera::new(&run.0[0].world);
        let seen = run.players().map(|player| {
            camera.follow(player, run.world().level());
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

    #[test]
    fn the_ghost_stays_in_view_at_any_speed() {
        let run = big_room("day", "");
        for pixels in [-20, -5, 5, 20] {
            let (mut camera, mut player) = (Camera::new(run.world()), *run.end());
            player.speed = Vector::new(Fixed::pixels(pixels), Fixed::pixels(pixels));
            for _ in 0..40 {
                player.body.x += player.speed.x;
                player.body.y += player.speed.y;
                camera.follow(&player, run.world().level());
                let seen = Point::from(player.centre()) - camera.corner(1.0) - HALF_VIEW;
                assert!(
                    seen.x.abs() <= HALF_VIEW.x - MARGIN && seen.y.abs() <= HALF_VIEW.y - MARGIN
                );
            }
        }
    }
}
