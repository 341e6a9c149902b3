//! One tick of the relaxed model, which allows all that the real ghost can do and a little more.
//!
//! The relaxed ghost steers at top speed at once, and may fall as fast as it likes. Only its rise
//! is held to the real rules.

use super::bound::{JUMP_CHANCES, MotionBound, MotionKind};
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
    /// What may become of a ghost of this form that starts a tick in `bucket`.
    pub fn form_change(self, bucket: PositionBucket) -> FormChange {
        let Some(x_range) = self.x_range(bucket) else { return FormChange::default() };
        let centre = |x, y| Aabb::new(Vector::new(x, y), BODY).centre().pixel();
        let (first, last) =
            (centre(x_range.least, bucket.top()), centre(x_range.most, bucket.bottom()));
        let centres =
            || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pixel::new(x, y)));
        // A spirit stays one, whatever the light, while it is inside a grate.
        let in_grate = self.form == Form::Spirit
            && !self.approximation.may_fit(Form::Solid, bucket.hull(x_range));
        FormChange {
            may_stay: in_grate
                || centres().any(|centre| self.approximation.may_keep(self.form, centre)),
            may_change: centres().any(|centre| self.approximation.may_lose(self.form, centre)),
        }
    }

    /// Gives `arrive` every place in which the tick may end.
    pub fn tick(
        self,
        bucket: PositionBucket,
        bound: MotionBound,
        arrive: &mut impl FnMut(PositionBucket, MotionBound),
    ) {
        let jump_chances = match bound.motion {
            _ if self.may_stand(bucket) => JUMP_CHANCES,
            MotionKind::Coasting { jump_chances } => jump_chances,
            MotionKind::Jumping | MotionKind::Spirit => 0,
        };
        let ledge = bucket.standing_above();
        let may_step_up = ledge != bucket && bound.y - ledge.top() <= NUDGE;
        for lanes in -1..=1 {
            let lifted = (may_step_up && self.may_stand(ledge.beside(lanes))).then(|| {
                (ledge.beside(lanes), MotionBound { y: ledge.top(), speed: Fixed::ZERO, ..bound })
            });
            for (from, bound) in [(bucket.beside(lanes), bound)].into_iter().chain(lifted) {
                let Some(x_range) = self.x_range(from) else { continue };
                for moving in self.choices(bound, jump_chances).into_iter().flatten() {
                    let mut sweep =
                        VerticalSweep { model: self, from, moving, arrive: &mut *arrive };
                    sweep.down();
                    sweep.up(from, x_range, CornerNudge::Allowed);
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
            return [choice(floating, MotionKind::Spirit), None, None];
        }
        let going_on = match bound.motion {
            MotionKind::Jumping if speed < Fixed::ZERO => {
                choice((speed + JUMP_SLOWING).min(after_gravity(speed)), MotionKind::Jumping)
            }
            _ => choice(after_gravity(speed), MotionKind::COASTING),
        };
        let Some(jump_chances) = jump_chances.checked_sub(1) else { return [going_on, None, None] };
        // A ghost that may still jump has stood on something, so it is not moving up.
        let waiting =
            choice(after_gravity(speed.max(Fixed::ZERO)), MotionKind::Coasting { jump_chances });
        [choice(-jump_speed(Ticks::ZERO), MotionKind::Jumping), waiting, going_on]
    }

    fn x_range(self, bucket: PositionBucket) -> Option<XRange> {
        bucket.x_range(self.form, self.approximation)
    }

    fn may_stand(self, bucket: PositionBucket) -> bool {
        bucket == bucket.standing_above()
            && self.x_range(bucket).is_some_and(|x_range| {
                self.approximation.may_support(self.form, bucket.hull(x_range))
            })
    }
}

/// No solid ghost whose speed is at least `speed` has a lower one than this after gravity.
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
    arrive: F,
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
                (self.arrive)(
                    bucket,
                    MotionBound { y: bucket.top(), speed: Fixed::ZERO, ..self.moving },
                );
            }
            let below = bucket.below();
            if !below.shares_rows(bucket) && self.model.x_range(below).is_none() {
                return;
            }
            bucket = below;
        }
    }

    fn up(&mut self, mut bucket: PositionBucket, mut x_range: XRange, nudge: CornerNudge) {
        while bucket.top() > self.highest() {
            let above = bucket.above();
            let range_above =
                if above.shares_rows(bucket) { Some(x_range) } else { self.model.x_range(above) };
            let may_bump = range_above
                .is_none_or(|above| above.least > x_range.least || above.most < x_range.most);
            if may_bump && nudge == CornerNudge::Allowed {
                let lanes = NUDGE.steps_of(LANE_WIDTH) + 1;
                for beside in (-lanes..=lanes).map(|lanes| bucket.beside(lanes)) {
                    self.model
                        .x_range(beside)
                        .into_iter()
                        .for_each(|x_range| self.up(beside, x_range, CornerNudge::Used));
                }
            }
            let Some(range_above) = range_above else { return };
            (bucket, x_range) = (above, range_above);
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
