//! What an onlooker sees of the ghost: enough to show a run again without the rules.

use super::buttons::Side;
use super::event::Event;
use super::form::Form;
use super::jump::JumpState;
use super::units::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The body's top left.
    pub corner: Vector,
    pub form: Form,
    pub facing: Side,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Moving(JumpState),
    Dead,
    Won,
}

impl Pose {
    /// What must have happened between `before` and this pose.
    pub(super) fn events_since(self, before: Self) -> Vec<Event> {
        let act = match (before.act, self.act) {
            (before, now) if before == now => None,
            (_, Act::Won) => Some(Event::Won),
            (_, Act::Dead) => Some(Event::Died),
            (Act::Dead, _) => return vec![Event::Respawned],
            (_, Act::Moving(JumpState::Grounded)) => Some(Event::Landed),
            (_, Act::Moving(JumpState::Rising)) if self.form == Form::Solid => Some(Event::Jumped),
            (_, Act::Moving(JumpState::Rising)) => Some(Event::Floated),
            (_, Act::Moving(JumpState::Falling)) => None,
        };
        (self.form != before.form)
            .then(|| Event::turned(self.form))
            .into_iter()
            .chain(act)
            .collect()
    }
}
