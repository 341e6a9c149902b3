//! One tick of the relaxed model, which allows all that the real ghost can do and a little more.
//!
//! The relaxed ghost steers at top speed at once, and may fall as fast as it likes. Only its rise
//! is held to the real rules.

use super::bound::{Bound, JUMP_CHANCES, Motion};
use super::spot::{LANE_WIDTH, Room, Spot};
use crate::sim::tuning::*;
use crate::sim::{Aabb, Fixed, Form, LevelApproximation, Pixel, Ticks, Vector};

#[derive(Clone, Copy, Default)]
pub struct Fate {
    pub may_stay: bool,
    pub may_change: bool,
}

/// The moves of one form.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub approximation: LevelApproximation<'a>,
    pub form: Form,
}

impl Model<'_> {
    /// What may become of a ghost of this form that starts a tick in `spot`.
    pub fn fate(self, spot: Spot) -> Fate {
        let Some(room) = self.room(spot) else { return Fate::default() };
        let centre = |x, y| Aabb::new(Vector::new(x, y), BODY).centre().pixel();
        let (first, last) = (centre(room.least, spot.top()), centre(room.most, spot.bottom()));
        let centres =
            || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pixel::new(x, y)));
        // A spirit stays one, whatever the light, while it is inside a grate.
        let in_grate =
            self.form == Form::Spirit && !self.approximation.may_fit(Form::Solid, spot.hull(room));
        Fate {
            may_stay: in_grate
                || centres().any(|centre| self.approximation.may_keep(self.form, centre)),
            may_change: centres().any(|centre| self.approximation.may_lose(self.form, centre)),
        }
    }

    /// Gives `arrive` every place in which the tick may end.
    pub fn tick(self, spot: Spot, bound: Bound, arrive: &mut impl FnMut(Spot, Bound)) {
        let jump_chances = match bound.motion {
            _ if self.may_stand(spot) => JUMP_CHANCES,
            Motion::Coasting { jump_chances } => jump_chances,
            Motion::Jumping | Motion::Spirit => 0,
        };
        let ledge = spot.standing_above();
        let may_step_up = ledge != spot && bound.y - ledge.top() <= NUDGE;
        for lanes in -1..=1 {
            let lifted = (may_step_up && self.may_stand(ledge.beside(lanes))).then(|| {
                (ledge.beside(lanes), Bound { y: ledge.top(), speed: Fixed::ZERO, ..bound })
            });
            for (from, bound) in [(spot.beside(lanes), bound)].into_iter().chain(lifted) {
                let Some(room) = self.room(from) else { continue };
                for moving in self.choices(bound, jump_chances).into_iter().flatten() {
                    let mut sweep = Sweep { model: self, from, moving, arrive: &mut *arrive };
                    sweep.down();
                    sweep.up(from, room, Slip::Allowed);
                }
            }
        }
    }

    /// The bound's next speed and motion, for each thing that Jump can do.
    fn choices(self, bound: Bound, jump_chances: u32) -> [Option<Bound>; 3] {
        let choice = |speed, motion| Some(Bound { speed, motion, ..bound });
        let speed = bound.speed;
        if self.form == Form::Spirit {
            let floating = (speed - FLOAT_ACCELERATION).max(-FLOAT_SPEED).min(speed + EXCESS_FADE);
            return [choice(floating, Motion::Spirit), None, None];
        }
        let going_on = match bound.motion {
            Motion::Jumping if speed < Fixed::ZERO => {
                choice((speed + JUMP_SLOWING).min(after_gravity(speed)), Motion::Jumping)
            }
            _ => choice(after_gravity(speed), Motion::COASTING),
        };
        let Some(jump_chances) = jump_chances.checked_sub(1) else { return [going_on, None, None] };
        // A ghost that may still jump has stood on something, so it is not moving up.
        let waiting =
            choice(after_gravity(speed.max(Fixed::ZERO)), Motion::Coasting { jump_chances });
        [choice(-jump_speed(Ticks::ZERO), Motion::Jumping), waiting, going_on]
    }

    fn room(self, spot: Spot) -> Option<Room> {
        spot.room(self.form, self.approximation)
    }

    fn may_stand(self, spot: Spot) -> bool {
        spot == spot.standing_above()
            && self
                .room(spot)
                .is_some_and(|room| self.approximation.may_support(self.form, spot.hull(room)))
    }
}

/// No solid ghost whose speed is at least `speed` has a lower one than this after gravity.
fn after_gravity(speed: Fixed) -> Fixed {
    let hanging =
        if speed < HANG_SPEED { speed.max(-HANG_SPEED) + HANG_GRAVITY } else { FALL_SPEED };
    (speed + GRAVITY).min(hanging)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Allowed,
    Used,
}

/// The vertical part of a tick, at any speed that `moving` stands for.
struct Sweep<'a, F> {
    model: Model<'a>,
    from: Spot,
    moving: Bound,
    arrive: F,
}

impl<F: FnMut(Spot, Bound)> Sweep<'_, F> {
    fn highest(&self) -> Fixed {
        self.moving.y + self.moving.speed
    }

    fn down(&mut self) {
        let mut spot = self.from;
        while spot.top() <= self.from.bottom() + FALL_SPEED {
            self.end_in(spot);
            if self.model.may_stand(spot) {
                (self.arrive)(spot, Bound { y: spot.top(), speed: Fixed::ZERO, ..self.moving });
            }
            let below = spot.below();
            if !below.shares_rows(spot) && self.model.room(below).is_none() {
                return;
            }
            spot = below;
        }
    }

    fn up(&mut self, mut spot: Spot, mut room: Room, slip: Slip) {
        while spot.top() > self.highest() {
            let above = spot.above();
            let room_above =
                if above.shares_rows(spot) { Some(room) } else { self.model.room(above) };
            let may_bump =
                room_above.is_none_or(|above| above.least > room.least || above.most < room.most);
            if may_bump && slip == Slip::Allowed {
                let lanes = NUDGE.steps_of(LANE_WIDTH) + 1;
                for beside in (-lanes..=lanes).map(|lanes| spot.beside(lanes)) {
                    self.model
                        .room(beside)
                        .into_iter()
                        .for_each(|room| self.up(beside, room, Slip::Used));
                }
            }
            let Some(room_above) = room_above else { return };
            (spot, room) = (above, room_above);
            self.end_in(spot);
        }
    }

    /// To end here, the ghost cannot have been rising much faster than the distance it covered.
    fn end_in(&mut self, spot: Spot) {
        let y = spot.top().max(self.highest());
        if y <= spot.bottom() {
            let speed = self.moving.speed.max(spot.top() - self.from.bottom());
            (self.arrive)(spot, Bound { y, speed, ..self.moving });
        }
    }
}
