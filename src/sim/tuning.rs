//! Every number that decides how the ghost feels. Speeds are per tick, accelerations per tick².
//! An entity's own sizes and times are at the top of its file in `mechanics/`.

use super::angle::Angle;
use super::units::{Fixed, Ticks, Vector};

/// Replays record it, and raising it sets every best time aside. Raise it with a change of tuning,
/// but not for a correction that only changes the runs that met the fault.
pub const RULES_VERSION: u32 = 1;

/// Smaller than a tile both ways, so that the ghost fits one-tile holes and corridors.
pub const BODY: Vector = Vector::new(Fixed::pixels(10), Fixed::pixels(14));

/// How one form answers Left and Right.
pub struct Steering {
    pub top_speed: Fixed,
    pub acceleration: Fixed,
    /// With neither key held.
    pub friction: Fixed,
    /// While still moving against the key.
    pub turning: Fixed,
}

pub const RUN_SPEED: Fixed = Fixed::pixels_per_second(150);

pub const SOLID_ON_GROUND: Steering = Steering {
    top_speed: RUN_SPEED,
    acceleration: RUN_SPEED.reached_in(6),
    friction: RUN_SPEED.reached_in(4),
    turning: RUN_SPEED.reached_in(3),
};

pub const SOLID_IN_AIR: Steering = Steering {
    friction: RUN_SPEED.reached_in(7),
    turning: RUN_SPEED.reached_in(5),
    ..SOLID_ON_GROUND
};

const DRIFT_SPEED: Fixed = Fixed::pixels_per_second(120);

pub const SPIRIT: Steering = Steering {
    top_speed: DRIFT_SPEED,
    acceleration: DRIFT_SPEED.reached_in(10),
    friction: DRIFT_SPEED.reached_in(12),
    turning: DRIFT_SPEED.reached_in(7),
};

/// How fast speed beyond a form's own wears off. Slow, so that a run or jump carries into the dark.
pub const EXCESS_FADE: Fixed = Fixed::pixels_per_second(180).reached_in(40);

/// Three tiles and a half. With [`NUDGE`] it must stay under four.
const JUMP_HEIGHT: Fixed = Fixed::pixels(56);
pub const JUMP_TIME: Ticks = Ticks(21);
/// The rise covers n, n − 1, … 1 of these in its n ticks, which add up to n(n + 1)/2.
pub const JUMP_SLOWING: Fixed = Fixed(JUMP_HEIGHT.0 * 2 / (JUMP_TIME.0 * (JUMP_TIME.0 + 1)) as i32);

/// The upward speed of a solid jump once Jump has been held for `held`.
pub const fn jump_speed(held: Ticks) -> Fixed {
    Fixed(JUMP_SLOWING.0 * JUMP_TIME.0.saturating_sub(held.0) as i32)
}

pub const FALL_SPEED: Fixed = Fixed::pixels_per_second(300);
pub const GRAVITY: Fixed = FALL_SPEED.reached_in(12);
/// While Jump is held and the ghost is slower than [`HANG_SPEED`]: a moment to aim the landing.
pub const HANG_GRAVITY: Fixed = Fixed(GRAVITY.0 / 2);
pub const HANG_SPEED: Fixed = Fixed::pixels_per_second(50);

pub const FLOAT_SPEED: Fixed = Fixed::pixels_per_second(120);
pub const FLOAT_ACCELERATION: Fixed = FLOAT_SPEED.reached_in(4);
pub const SINK_SPEED: Fixed = Fixed::pixels_per_second(45);
pub const SINK_ACCELERATION: Fixed = FLOAT_SPEED.reached_in(10);
pub const DIVE_SPEED: Fixed = Fixed::pixels_per_second(180);
pub const DIVE_ACCELERATION: Fixed = DIVE_SPEED.reached_in(8);

/// How long after running off an edge a jump still counts.
pub const COYOTE_TIME: Ticks = Ticks(6);
/// How long a press of Jump waits for the ground.
pub const JUMP_BUFFER: Ticks = Ticks(6);
/// How far the ghost is helped round a ceiling's corner, or up onto a ledge.
pub const NUDGE: Fixed = Fixed::pixels(4);
/// The hurt box is this much smaller than the body on each side.
pub const HURT_INSET: Vector = Vector::new(Fixed::pixels(2), Fixed::pixels(1));
/// Shorter than the spikes are drawn.
pub const SPIKE_LENGTH: Fixed = Fixed::pixels(7);
pub const SPIKE_INSET: Fixed = Fixed::pixels(2);

/// In pixels past the light's edge. Without it, floating under a light makes the form flicker.
pub const FORM_MARGIN: i32 = 2;
pub const RESPAWN_TIME: Ticks = Ticks(26);
/// How long nothing should come at a ghost that has just appeared.
pub const SPAWN_GRACE: Ticks = Ticks(40);

/// Stronger than a spirit's drift, rise or dive: it cannot fly against the wind.
pub const WIND_SPEED: Fixed = Fixed::pixels_per_second(200);
pub const WIND_ACCELERATION: Fixed = WIND_SPEED.reached_in(6);

/// The upward speed with which a solid ghost coasts up about `height`: v² = 2gh.
const fn speed_to_climb(height: Fixed) -> Fixed {
    Fixed((2 * GRAVITY.0 * height.0).isqrt() + GRAVITY.0 / 2)
}

/// The fastest that anything sends the ghost up. It clears a wall of six tiles from the bell's foot.
pub const BELL_SPEED: Fixed = speed_to_climb(Fixed::pixels(100));
pub const STOMP_SPEED: Fixed = speed_to_climb(JUMP_HEIGHT);

/// The fastest that a plunge or a swoop moves the ghost: half a tile a tick. Only a bell is faster,
/// and only upward. With [`WIND_SPEED`] it must stay under 12 px a tick, which is what the form's
/// margin leaves of a band of light one tile wide.
pub const TOP_SPEED: Fixed = Fixed::pixels_per_second(480);

/// A plunge starts at least this fast, so that Down is felt at once.
pub const PLUNGE_KICK: Fixed = Fixed::pixels_per_second(150);
pub const PLUNGE_GRAVITY: Fixed = Fixed(GRAVITY.0 * 2);
/// How long after a slam a jump is a vault.
pub const VAULT_TIME: Ticks = Ticks(12);
/// A vault is the rest of a jump that has risen for this long: under two tiles high.
pub const VAULT_HEAD_START: Ticks = Ticks(6);

/// The sideways speed of a vault, from the downward speed of the slam before it.
pub const fn vault_speed(impact: Fixed) -> Fixed {
    Fixed(impact.0 * 7 / 8)
}

/// A spirit that is faster than this swoops. By itself it reaches 216 px/s, diving sideways.
pub const SWOOP_SPEED: Fixed = Fixed::pixels_per_second(240);
/// So far below [`SWOOP_SPEED`] that no tapping of keys can start the swoop again.
pub const SWOOP_END_SPEED: Fixed = Fixed::pixels_per_second(180);
/// In a tick. At the top speed the turn's radius is just under three tiles.
pub const SWOOP_TURN: Angle = Angle::degrees(10);
/// The same, while the keys point more than a right angle away.
pub const SHARP_TURN: Angle = Angle::degrees(18);
/// With the keys this near to straight behind it, a swoop skids to a stop and springs back.
pub const SKID_ANGLE: Angle = Angle::degrees(25);
/// How fast a swoop skids, and regains its momentum after a wall or a floor.
pub const SWOOP_THRUST: Fixed = TOP_SPEED.reached_in(5);
/// With no key held.
pub const SWOOP_BRAKE: Fixed = TOP_SPEED.reached_in(48);
/// Slower than this, or with no key steering it, a swoop loses momentum by [`STALL_FADE`] more.
pub const STALL_SPEED: Fixed = Fixed::pixels_per_second(90);
pub const STALL_FADE: Fixed = TOP_SPEED.reached_in(48);
/// As [`NUDGE`], round any corner in a swoop's way. There is less time to aim.
pub const SWOOP_NUDGE: Fixed = Fixed::pixels(6);

/// In all, between two times of standing on something.
pub const UMBRELLA_TIME: Ticks = Ticks(40);
/// Of each opening. Without it, tapping Use would climb twice as high as holding it.
pub const UMBRELLA_LEAST_TIME: Ticks = Ticks(8);
/// What an open umbrella takes from a swoop faster than [`SWOOP_SPEED`], while that climbs.
pub const UMBRELLA_DRAG: Fixed = TOP_SPEED.reached_in(30);

/// At each end of a patrol: time to step on or off.
pub const PATROL_REST: Ticks = Ticks(18);
