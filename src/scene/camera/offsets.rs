//! What takes the view away from where the camera follows the ghost: the player, or a cue.

use super::Point;

/// In pixels, on each axis: with the half that is always seen, a little over a screen.
const LOOK_RANGE: Point = Point::new(480.0, 280.0);
/// In pixels a tick.
const LOOK_SPEED: f32 = 9.0;
/// The share of the way that the view covers in a tick: while it is panned, and on its way back.
const LOOK_EASING: f32 = 0.2;
const RETURN_EASING: f32 = 0.3;
/// How long a cue takes to turn the view, and to let the ghost out of it or bring it back.
const CUE_TICKS: f32 = 45.0;
const RELEASE_TICKS: f32 = 20.0;
const CUE_EASING: f32 = 0.08;

/// The nearest point that is no further than `reach` from the origin, on each axis.
pub fn within(point: Point, reach: Point) -> Point {
    Point::new(point.x.clamp(-reach.x, reach.x), point.y.clamp(-reach.y, reach.y))
}

/// The player's look around.
#[derive(Clone, Debug, Default)]
pub struct LookAround {
    /// Where the keys have asked for.
    aim: Point,
    pub offset: Point,
    pub is_held: bool,
}

impl LookAround {
    /// `pan` is the way that the keys point while Look is held. `limit` gives the nearest offset
    /// that stays inside the level.
    pub fn tick(&mut self, pan: Option<Point>, limit: impl Fn(Point) -> Point) {
        self.is_held = pan.is_some();
        self.aim = match pan {
            Some(pan) => limit(within(self.aim + pan * LOOK_SPEED, LOOK_RANGE)),
            None => self.aim * (1.0 - RETURN_EASING),
        };
        self.offset = self.offset.lerp(self.aim, LOOK_EASING);
        if !self.is_held && self.offset.length() < 0.05 {
            *self = Self::default();
        }
    }

    /// Whether a pan this way would show anything more.
    pub fn can_pan(&self, way: Point, limit: impl Fn(Point) -> Point) -> bool {
        (limit(within(self.aim + way, LOOK_RANGE)) - limit(self.aim)).length() > 0.5
    }
}

/// A point that the level asks the camera to show.
#[derive(Clone, Copy, Debug)]
pub struct CameraFocus {
    pub point: Point,
    /// In a cutscene the ghost may be left out of view.
    pub may_lose_ghost: bool,
}

/// The turn of the view toward a [`CameraFocus`], and back.
#[derive(Clone, Debug, Default)]
pub struct FocusBlend {
    point: Point,
    /// Both from 0 to 1: how far the view has turned, and how free it is of the ghost.
    turned: f32,
    freedom: f32,
}

impl FocusBlend {
    pub fn tick(&mut self, focus: Option<CameraFocus>) {
        if let Some(CameraFocus { point, .. }) = focus {
            self.point = if self.turned > 0.0 { self.point.lerp(point, CUE_EASING) } else { point };
        }
        let step = |share: f32, is_on: bool, ticks: f32| {
            (share + if is_on { ticks.recip() } else { -ticks.recip() }).clamp(0.0, 1.0)
        };
        self.turned = step(self.turned, focus.is_some(), CUE_TICKS);
        self.freedom = step(self.freedom, focus.is_some_and(|it| it.may_lose_ghost), RELEASE_TICKS);
    }

    /// Where the view's centre is, if it would otherwise be at `centre`. The two functions give
    /// the nearest centre that shows only the level, and that also shows the ghost.
    pub fn apply(
        &self,
        centre: Point,
        in_level: impl Fn(Point) -> Point,
        with_ghost: impl Fn(Point) -> Point,
    ) -> Point {
        let smooth = |share: f32| share * share * (3.0 - 2.0 * share);
        let aim = with_ghost(self.point).lerp(in_level(self.point), smooth(self.freedom));
        centre.lerp(aim, smooth(self.turned))
    }
}
