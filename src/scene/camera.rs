//! Follows the ghost, looks ahead of it, and never loses it.

mod offsets;
#[cfg(test)]
mod tests;

pub use self::offsets::CameraFocus;
use self::offsets::{FocusBlend, LookAround, within};
use super::geometry::{CANVAS, Point};
use crate::level::Level;
use crate::sim::tuning::{FALL_SPEED, FLOAT_SPEED, RUN_SPEED};
use crate::sim::{JumpState, Player, TILE_PIXELS, Vector, World};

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

/// A swoop is over before the usual look-ahead has grown, so the camera has a second aim for it:
/// this many ticks of travel ahead, up to the second number of pixels.
const RUSH_LEAD: (Point, Point) = (Point::new(40.0, 30.0), Point::new(250.0, LEASH.y));
/// Slow, so that a turn swings the view and does not whip it.
const RUSH_LEAD_EASING: f32 = 0.05;
/// In place of [`FOLLOW_EASING`], which would lag by four tiles at such speeds.
const RUSH_FOLLOW_EASING: f32 = 0.2;
/// The share of the way that the camera goes over to that aim in a tick, and back.
const RUSH_EASING: (f32, f32) = (0.1, 0.03);

/// In pixels, under a level that is lower than the view.
const GROUND_SHOWN: f32 = 64.0;

const SHAKE_DECAY: f32 = -0.75;

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// The view's centre at the last two ticks.
    shown: [Point; 2],
    /// Where that would be with no cue, and no looking around.
    centre: Point,
    /// The centre once a cue has moved it, from which the player looks around.
    framed: Point,
    lead: Point,
    rush_lead: Point,
    /// From 0 at the usual aim to 1 at the aim for high speeds.
    rush: f32,
    focus: FocusBlend,
    look: LookAround,
    /// The height that the camera keeps to: the ghost's own, less its hops.
    track_y: f32,
    /// In pixels. It changes sign and dies away, tick by tick.
    shake: f32,
}

impl Camera {
    pub fn new(world: &World) -> Self {
        let ghost = Point::from(world.player().centre());
        let centre = view_at_rest(world.level(), ghost) + HALF_VIEW;
        Self { shown: [centre; 2], centre, framed: centre, track_y: ghost.y, ..Self::default() }
    }

    /// Call every tick. `pan` is the way that the keys point, while the player looks around.
    pub fn tick(
        &mut self,
        player: &Player,
        level: &Level,
        focus: Option<CameraFocus>,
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
        self.framed = framed;
        self.look.tick(pan, |offset| inside(level, framed + offset) - framed);
        self.shown = [self.shown[1], inside(level, framed + self.look.offset)];
    }

    fn follow(&mut self, player: &Player, level: &Level) {
        let (ghost, is_rushing) = (Point::from(player.centre()), is_rushing(player));
        let usual_aim = self.usual_aim(player, is_rushing);
        let speed = Point::from(player.speed + player.drift);
        let ahead = Point::new(speed.x * RUSH_LEAD.0.x, speed.y * RUSH_LEAD.0.y);
        self.rush_lead = self.rush_lead.lerp(within(ahead, RUSH_LEAD.1), RUSH_LEAD_EASING);
        self.rush += match is_rushing {
            true => (1.0 - self.rush) * RUSH_EASING.0,
            false => -self.rush * RUSH_EASING.1,
        };
        let aim = inside(level, usual_aim.lerp(ghost + self.rush_lead, self.rush));
        let easing = FOLLOW_EASING + (RUSH_FOLLOW_EASING - FOLLOW_EASING) * self.rush;
        self.centre = inside(level, leashed(self.centre.lerp(aim, easing), ghost));
    }

    /// Moves the track and the look-ahead on by a tick.
    fn usual_aim(&mut self, player: &Player, is_rushing: bool) -> Point {
        let (ghost, old_track) = (Point::from(player.centre()), self.track_y);
        self.track_y = match player.jump.state {
            JumpState::Grounded => ghost.y,
            _ => self.track_y.clamp(ghost.y, ghost.y + JUMP_SLACK),
        };
        let climb =
            if player.jump.state == JumpState::Grounded { 0.0 } else { self.track_y - old_track };
        let mut pace = Point::new(Point::from(player.speed + player.drift).x, climb);
        if is_rushing {
            // Or this look-ahead would still be too long well after the rush.
            let [least, most] =
                [Vector::new(-RUN_SPEED, -FLOAT_SPEED), Vector::new(RUN_SPEED, FALL_SPEED)]
                    .map(Point::from);
            pace = Point::new(pace.x.clamp(least.x, most.x), pace.y.clamp(least.y, most.y));
        }
        // A ghost that stops keeps its view ahead, so that the picture does not swing back.
        let lead_x = if pace.x.abs() < 1.0 { self.lead.x } else { pace.x * LEAD_TICKS.x };
        // Rising, the track lags by the slack, which the look-ahead has to make up.
        let lead_y = pace.y * LEAD_TICKS.y * if pace.y < 0.0 { 2.0 } else { 1.0 };
        self.lead = self.lead.lerp(Point::new(lead_x, lead_y), LEAD_EASING);
        Point::new(ghost.x, self.track_y - HEADROOM) + self.lead
    }

    /// Whether the player is looking around.
    pub fn is_panned(&self) -> bool {
        self.look.is_held
    }

    /// Whether looking further this way would show anything more.
    pub fn can_pan(&self, way: Point, level: &Level) -> bool {
        self.look.can_pan(way, |offset| inside(level, self.framed + offset) - self.framed)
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

/// The top left corner of the view of a ghost that stands still with its centre here.
pub fn view_at_rest(level: &Level, ghost: Point) -> Point {
    inside(level, ghost - Point::new(0.0, HEADROOM)) - HALF_VIEW
}

/// Whether the ghost has a speed that only the swoop gives.
fn is_rushing(player: &Player) -> bool {
    let Player { speed, swoop, .. } = *player;
    speed.x.abs() > RUN_SPEED
        || speed.y > FALL_SPEED
        || swoop.is_swooping() && speed.length() > FALL_SPEED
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
