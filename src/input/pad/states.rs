//! What is down on the pads, with each left stick as four more buttons.

use enumset::EnumSet;

use super::{PadChange, PadEvent, PadFamily, PadId, PadInput};
use crate::level::Direction;
use crate::scene::Point;

/// Fractions of full tilt. A direction is released at less tilt than presses it, to stop chatter.
const DEAD_ZONE: f32 = 0.35;
const RELEASE_ZONE: f32 = 0.25;
/// Up and down need more, and a steeper angle, or running would drop the ghost through ledges.
const VERTICAL_SCALE: f32 = 0.7;
const MIN_HORIZONTAL_SLOPE: f32 = 0.4;
const MIN_VERTICAL_SLOPE: f32 = 0.55;
/// The right stick counts from this tilt: far enough that a worn one does not move the view.
const LOOK_ZONE: f32 = 0.5;

struct Pad {
    id: PadId,
    family: PadFamily,
    down: EnumSet<PadInput>,
    stick: Point,
    right_stick: Point,
}

/// All connected pads, merged into one.
#[derive(Default)]
pub struct PadStates {
    pads: Vec<Pad>,
    last_touched: Option<PadId>,
}

impl PadStates {
    pub fn apply(&mut self, PadEvent { pad: id, family, change }: PadEvent) {
        let known = self.pads.iter().position(|pad| pad.id == id);
        let (stick, right_stick) = Default::default();
        let new = Pad { id, family, down: EnumSet::new(), stick, right_stick };
        let mut pad = known.map_or(new, |index| self.pads.swap_remove(index));
        let before = pad.down;
        match change {
            PadChange::Pressed(input) => pad.down |= input,
            PadChange::Released(input) => pad.down -= input,
            PadChange::StickX(x) => pad.tilt(Point::new(x, pad.stick.y)),
            PadChange::StickY(y) => pad.tilt(Point::new(pad.stick.x, y)),
            PadChange::RightStickX(x) => pad.right_stick.x = x,
            PadChange::RightStickY(y) => pad.right_stick.y = y,
            PadChange::Unplugged => return,
        }
        if !(pad.down - before).is_empty() {
            self.last_touched = Some(id);
        }
        self.pads.push(pad);
    }

    pub fn down(&self) -> EnumSet<PadInput> {
        self.pads.iter().flat_map(|pad| pad.down).collect()
    }

    /// The ways in which any pad's right stick is tilted.
    pub fn right_stick(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|direction| {
            let (x, y) = direction.step();
            let tilt = |pad: &Pad| pad.right_stick.x * x as f32 + pad.right_stick.y * y as f32;
            self.pads.iter().any(|pad| tilt(pad) > LOOK_ZONE)
        })
    }

    /// `None` once that pad is unplugged.
    pub fn last_touched(&self) -> Option<PadFamily> {
        self.pads.iter().find(|pad| Some(pad.id) == self.last_touched).map(|pad| pad.family)
    }
}

impl Pad {
    fn tilt(&mut self, stick: Point) {
        self.stick = stick;
        let Point { x, y } = stick;
        let ways = [
            (PadInput::StickLeft, -x, y.abs() * MIN_HORIZONTAL_SLOPE),
            (PadInput::StickRight, x, y.abs() * MIN_HORIZONTAL_SLOPE),
            (PadInput::StickUp, -y * VERTICAL_SCALE, x.abs() * MIN_VERTICAL_SLOPE),
            (PadInput::StickDown, y * VERTICAL_SCALE, x.abs() * MIN_VERTICAL_SLOPE),
        ];
        for (input, along, across) in ways {
            let ease = if self.down.contains(input) { RELEASE_ZONE / DEAD_ZONE } else { 1.0 };
            let is_down = along > DEAD_ZONE.max(across) * ease;
            self.down = if is_down { self.down | input } else { self.down - input };
        }
    }
}
