//! One tick of the relaxed model, which allows all that the real ghost can do and a little more.
//!
//! The relaxed ghost steers at top speed at once, and may fall as fast as it likes. Only its rise
//! is held to the real rules. Where the level grants the swoop, it always has a swoop's speed.

use std::ops::RangeInclusive;

use super::bound::MotionKind::{Coasting, Jumping, Spirit};
use super::bound::{JUMP_CHANCES, MotionBound};
use super::bucket::{LANE_WIDTH, PositionBucket, XRange};
use crate::sim::tuning::*;
use crate::sim::{Fixed, Form, LevelApproximation, Pixel, Ticks, Vector};

type Arrival = (PositionBucket, MotionBound);

#[derive(Clone, Copy, Default)]
pub struct FormChange {
    pub may_stay: bool,
    pub may_change: bool,
}

/// The most that a ghost can do in a tick.
struct Pace {
    sideways: Fixed,
    downward: Fixed,
    /// How far it is helped round a corner.
    nudge: Fixed,
}

/// The moves of one form.
#[derive(Clone, Copy)]
pub struct RelaxedModel<'a> {
    pub approximation: LevelApproximation<'a>,
    pub form: Form,
}

impl RelaxedModel<'_> {
    /// Whether a ghost of this form that starts a tick in `bucket` may keep it, and may lose it.
    pub fn form_change(self, bucket: PositionBucket) -> FormChange {
        let Some(range) = self.x_range(bucket) else { return FormChange::default() };
        let [first, .., last] = bucket.centres(range).map(Vector::pixel);
        let centres =
            || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pixel::new(x, y)));
        // Whatever the light, a spirit stays one inside a grate, and a solid ghost in water.
        let Self { approximation, form } = self;
        let has_no_room = !approximation.may_fit(form.other(), bucket.hull(range));
        FormChange {
            may_stay: has_no_room || centres().any(|centre| approximation.may_keep(form, centre)),
            may_change: centres().any(|centre| approximation.may_lose(form, centre)),
        }
    }

    /// Calls `arrive` with every state in which the tick may end.
    pub fn tick(
        self,
        bucket: PositionBucket,
        bound: MotionBound,
        arrive: &mut impl FnMut(PositionBucket, MotionBound),
    ) {
        let jump_chances = match bound.motion {
            _ if self.may_stand(bucket) => JUMP_CHANCES,
            Coasting { jump_chances } => jump_chances,
            Jumping | Spirit => 0,
        };
        for lanes in lanes_within(self.pace().sideways) {
            let ahead = bucket.beside(lanes);
            let nudged = self.lifted(ahead, bound).into_iter().chain(self.ducked(ahead, bound));
            for (from, bound) in [(ahead, bound)].into_iter().chain(nudged) {
                let Some(range) = self.x_range(from) else { continue };
                for moving in self.choices(bound, jump_chances).into_iter().flatten() {
                    let mut sweep = VerticalSweep { model: self, from, moving, arrive };
                    sweep.down();
                    sweep.up(from, range, CornerNudge::Allowed);
                }
            }
        }
    }

    fn pace(self) -> Pace {
        let nudge = if self.may_swoop() { SWOOP_NUDGE } else { NUDGE };
        match self.approximation.has_swoop() {
            true => Pace { sideways: TOP_SPEED, downward: TOP_SPEED, nudge },
            false => Pace { sideways: RUN_SPEED, downward: FALL_SPEED, nudge },
        }
    }

    fn may_swoop(self) -> bool {
        self.form == Form::Spirit && self.approximation.has_swoop()
    }

    /// Where a ghost that heads for `ahead` may be helped to, up onto a floor.
    fn lifted(self, ahead: PositionBucket, bound: MotionBound) -> Option<Arrival> {
        let ledge = ahead.standing_above();
        let is_near = ledge != ahead && bound.y - ledge.top() <= self.pace().nudge;
        let speed = if self.may_swoop() { bound.speed } else { Fixed::ZERO };
        (is_near && self.may_stand(ledge))
            .then_some((ledge, MotionBound { y: ledge.top(), speed, ..bound }))
    }

    /// The same, down under a ceiling.
    fn ducked(self, ahead: PositionBucket, bound: MotionBound) -> Option<Arrival> {
        let under = ahead.ducking_below();
        let is_near = self.may_swoop() && under.top() - ahead.bottom() <= SWOOP_NUDGE;
        let may_strike = || self.x_range(ahead) != Some(ahead.whole_lane());
        (is_near && may_strike()).then_some((under, MotionBound { y: under.top(), ..bound }))
    }

    /// The bound's next speed and motion, for each thing that Jump can do.
    fn choices(self, bound: MotionBound, jump_chances: u32) -> [Option<MotionBound>; 3] {
        let choice = |speed, motion| Some(MotionBound { speed, motion, ..bound });
        let speed = bound.speed;
        if self.form == Form::Spirit {
            let floating = (speed - FLOAT_ACCELERATION).max(-FLOAT_SPEED);
            let own = if self.may_swoop() { -TOP_SPEED } else { floating };
            return [choice(own.min(speed + EXCESS_FADE), Spirit), None, None];
        }
        let going_on = match bound.motion {
            Jumping if speed < Fixed::ZERO => {
                choice((speed + JUMP_SLOWING).min(after_gravity(speed)), Jumping)
            }
            _ => choice(after_gravity(speed), Coasting { jump_chances: 0 }),
        };
        let Some(jump_chances) = jump_chances.checked_sub(1) else { return [going_on, None, None] };
        // Standing gives a jump only to a ghost that is not moving up, but wind can lift one that
        // has a jump already.
        let has_jump = matches!(bound.motion, Coasting { jump_chances: 1.. });
        let speed = if has_jump { speed } else { speed.max(Fixed::ZERO) };
        let waiting = choice(after_gravity(speed), Coasting { jump_chances });
        [choice(-jump_speed(Ticks::ZERO), Jumping), waiting, going_on]
    }

    fn x_range(self, bucket: PositionBucket) -> Option<XRange> {
        bucket.x_range(|body| self.approximation.may_fit(self.form, body))
    }

    fn may_stand(self, bucket: PositionBucket) -> bool {
        let is_supported = |range| self.approximation.may_support(self.form, bucket.hull(range));
        bucket == bucket.standing_above() && self.x_range(bucket).is_some_and(is_supported)
    }
}

/// How many lanes to either side a move of at most `distance` may end.
fn lanes_within(distance: Fixed) -> RangeInclusive<i32> {
    let most = (distance - Fixed::EPSILON).steps_of(LANE_WIDTH) + 1;
    -most..=most
}

/// A lower bound on the speed after gravity, for any solid ghost whose speed is at least `speed`.
fn after_gravity(speed: Fixed) -> Fixed {
    let hanging =
        if speed < HANG_SPEED { speed.max(-HANG_SPEED) + HANG_GRAVITY } else { FALL_SPEED };
    (speed + GRAVITY).min(hanging)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CornerNudge {
    Allowed,
    Used,
}

/// The vertical part of a tick, at any speed that `moving` stands for.
struct VerticalSweep<'a, F> {
    model: RelaxedModel<'a>,
    from: PositionBucket,
    moving: MotionBound,
    arrive: &'a mut F,
}

impl<F: FnMut(PositionBucket, MotionBound)> VerticalSweep<'_, F> {
    fn highest(&self) -> Fixed {
        self.moving.y + self.moving.speed
    }

    fn down(&mut self) {
        let mut bucket = self.from;
        while bucket.top() <= self.from.bottom() + self.model.pace().downward {
            self.end_in(bucket);
            if self.model.may_stand(bucket) {
                let landed = MotionBound { y: bucket.top(), speed: Fixed::ZERO, ..self.moving };
                (self.arrive)(bucket, landed);
            }
            let below = bucket.below();
            if !below.shares_rows(bucket) && self.model.x_range(below).is_none() {
                return;
            }
            bucket = below;
        }
    }

    fn up(&mut self, mut bucket: PositionBucket, mut range: XRange, nudge: CornerNudge) {
        while bucket.top() > self.highest() {
            let above = bucket.above();
            let range_above =
                if above.shares_rows(bucket) { Some(range) } else { self.model.x_range(above) };
            let may_bump = range_above
                .is_none_or(|above| above.least > range.least || above.most < range.most);
            if may_bump && nudge == CornerNudge::Allowed {
                for beside in
                    lanes_within(self.model.pace().nudge).map(|lanes| bucket.beside(lanes))
                {
                    if let Some(range) = self.model.x_range(beside) {
                        self.up(beside, range, CornerNudge::Used);
                    }
                }
            }
            let Some(range_above) = range_above else { return };
            (bucket, range) = (above, range_above);
            self.end_in(bucket);
        }
    }

    /// To end here, the ghost cannot have been rising much faster than the distance it covered.
    fn end_in(&mut self, bucket: PositionBucket) {
        let y = bucket.top().max(self.highest());
        if y <= bucket.bottom() {
            let speed = self.moving.speed.max(bucket.top() - self.from.bottom());
            (self.arrive)(bucket, MotionBound { y, speed, ..self.moving });
        }
    }
}
