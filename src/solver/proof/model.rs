//! One tick of the relaxed model, which allows all that the real ghost can do and a little more.
//!
//! The relaxed ghost steers at top speed at once, and may fall as fast as it likes. Only its rise
//! is held to the real rules.

use super::bound::MotionKind::{Coasting, Jumping, Spirit};
use super::bound::{JUMP_CHANCES, MotionBound};
use super::bucket::{LANE_WIDTH, PositionBucket, XRange};
use crate::sim::tuning::*;
use crate::sim::{Aabb, Fixed, Form, LevelApproximation, Pixel, Ticks, Vector};

#[derive(Clone, Copy, Default)]
pub struct FormChange {
    pub may_stay: bool,
    pub may_change: bool,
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
        let centre = |x, y| Aabb::new(Vector::new(x, y), BODY).centre().pixel();
        let (first, last) =
            (centre(range.least, bucket.top()), centre(range.most, bucket.bottom()));
        let centres =
            || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pixel::new(x, y)));
        // A spirit stays one, whatever the light, while it is inside a grate.
        let Self { approximation, form } = self;
        let in_grate =
            form == Form::Spirit && !approximation.may_fit(Form::Solid, bucket.hull(range));
        FormChange {
            may_stay: in_grate || centres().any(|centre| approximation.may_keep(form, centre)),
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
        let ledge = bucket.standing_above();
        let may_step_up = ledge != bucket && bound.y - ledge.top() <= NUDGE;
        for lanes in -1..=1 {
            let lifted = (may_step_up && self.may_stand(ledge.beside(lanes))).then(|| {
                (ledge.beside(lanes), MotionBound { y: ledge.top(), speed: Fixed::ZERO, ..bound })
            });
            for (from, bound) in [(bucket.beside(lanes), bound)].into_iter().chain(lifted) {
                let Some(range) = self.x_range(from) else { continue };
                for moving in self.choices(bound, jump_chances).into_iter().flatten() {
                    let mut sweep = VerticalSweep { model: self, from, moving, arrive };
                    sweep.down();
                    sweep.up(from, range, CornerNudge::Allowed);
                }
            }
        }
    }

    /// The bound's next speed and motion, for each thing that Jump can do.
    fn choices(self, bound: MotionBound, jump_chances: u32) -> [Option<MotionBound>; 3] {
        let choice = |speed, motion| Some(MotionBound { speed, motion, ..bound });
        let speed = bound.speed;
        if self.form == Form::Spirit {
            let floating = (speed - FLOAT_ACCELERATION).max(-FLOAT_SPEED).min(speed + EXCESS_FADE);
            return [choice(floating, Spirit), None, None];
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
        bucket.x_range(self.form, self.approximation)
    }

    fn may_stand(self, bucket: PositionBucket) -> bool {
        let is_supported = |range| self.approximation.may_support(self.form, bucket.hull(range));
        bucket == bucket.standing_above() && self.x_range(bucket).is_some_and(is_supported)
    }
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
        while bucket.top() <= self.from.bottom() + FALL_SPEED {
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
                let lanes = NUDGE.steps_of(LANE_WIDTH) + 1;
                for beside in (-lanes..=lanes).map(|lanes| bucket.beside(lanes)) {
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
