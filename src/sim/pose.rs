//! What an onlooker sees of the ghost: enough to show a run again without the rules.

use super::{Event, Form, JumpState, Side, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The body's top left.
    pub corner: Vector,
    pub form: Form,
    pub facing: Side,
    pub act: PoseState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoseState {
    Moving(JumpState),
    Dead,
    Won,
}

impl Pose {
    /// What must have happened between `before` and this pose.
    pub(super) fn events_since(self, before: Self) -> Vec<Event> {
        let act = match (before.act, self.act) {
            (before, now) if before == now => None,
            (_, PoseState::Won) => Some(Event::Won),
            (_, PoseState::Dead) => Some(Event::Died),
            (PoseState::Dead, _) => return vec![Event::Respawned],
            (_, PoseState::Moving(JumpState::Grounded)) => Some(Event::Landed),
            (_, PoseState::Moving(JumpState::Rising)) if self.form == Form::Solid => {
                Some(Event::Jumped)
            }
            (_, PoseState::Moving(JumpState::Rising)) => Some(Event::Floated),
            (_, PoseState::Moving(JumpState::Falling)) => None,
        };
        let turned = (self.form != before.form).then(|| Event::turned(self.form));
        turned.into_iter().chain(act).collect()
    }
}
