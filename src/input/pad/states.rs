//! What is down on the pads, with each stick as four more buttons.

use enumset::EnumSet;

use super::{Family, PadChange, PadEvent, PadId, PadInput};
use crate::scene::Point;

/// Shares of the stick's reach. It lets go later than it takes hold, so that it does not chatter.
const DEAD_ZONE: f32 = 0.35;
const HOLDS_DOWN_TO: f32 = 0.25;
/// Up and down need more, and a steeper angle, or running would drop the ghost through ledges.
const UPRIGHT_SHARE: f32 = 0.7;
const LEAST_SIDEWAYS_SLOPE: f32 = 0.4;
const LEAST_UPRIGHT_SLOPE: f32 = 0.55;

struct Pad {
    id: PadId,
    family: Family,
    down: EnumSet<PadInput>,
    stick: Point,
}

/// Any pad plays.
#[derive(Default)]
pub struct PadStates {
    pads: Vec<Pad>,
    last_touched: Option<PadId>,
}

impl PadStates {
    pub fn apply(&mut self, PadEvent { pad: id, family, change }: PadEvent) {
        let known = self.pads.iter().position(|pad| pad.id == id);
        let new = Pad { id, family, down: EnumSet::new(), stick: Point::default() };
        let mut pad = known.map_or(new, |index| self.pads.swap_remove(index));
        let before = pad.down;
        match change {
            PadChange::Pressed(input) => pad.down |= input,
            PadChange::Released(input) => pad.down -= input,
            PadChange::StickX(x) => pad.lean(Point::new(x, pad.stick.y)),
            PadChange::StickY(y) => pad.lean(Point::new(pad.stick.x, y)),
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

    /// `None` once that pad is unplugged.
    pub fn last_touched(&self) -> Option<Family> {
        self.pads.iter().find(|pad| Some(pad.id) == self.last_touched).map(|pad| pad.family)
    }
}

impl Pad {
    fn lean(&mut self, stick: Point) {
        self.stick = stick;
        let Point { x, y } = stick;
        let ways = [
            (PadInput::StickLeft, -x, y.abs() * LEAST_SIDEWAYS_SLOPE),
            (PadInput::StickRight, x, y.abs() * LEAST_SIDEWAYS_SLOPE),
            (PadInput::StickUp, -y * UPRIGHT_SHARE, x.abs() * LEAST_UPRIGHT_SLOPE),
            (PadInput::StickDown, y * UPRIGHT_SHARE, x.abs() * LEAST_UPRIGHT_SLOPE),
        ];
        for (input, along, across) in ways {
            let ease = if self.down.contains(input) { HOLDS_DOWN_TO / DEAD_ZONE } else { 1.0 };
            let is_down = along > DEAD_ZONE.max(across) * ease;
            self.down = if is_down { self.down | input } else { self.down - input };
        }
    }
}
