//! What the relaxed model knows of a ghost, besides its position bucket.

use self::MotionKind::{Coasting, Jumping, Spirit};
use crate::sim::tuning::{BELL_SPEED, COYOTE_TIME};
use crate::sim::{Fixed, Form, JumpState, Player};

/// One tick to leave the edge in, then coyote time.
pub const JUMP_CHANCES: u32 = COYOTE_TIME.0 + 1;

/// Stands for every ghost in a bucket that is no higher, no faster upward, and no freer to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MotionBound {
    pub y: Fixed,
    pub speed: Fixed,
    pub motion: MotionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MotionKind {
    /// In a solid jump's rise, which slows more gently than gravity would.
    Jumping,
    /// Solid, with this many more ticks in which a jump may start from mid-air.
    Coasting {
        jump_chances: u32,
    },
    Spirit,
}

impl MotionBound {
    pub fn of(player: &Player) -> Self {
        let (y, speed) = (player.body.y, player.speed.y);
        let motion = match (player.form, player.jump.state) {
            (Form::Spirit, _) => Spirit,
            (Form::Solid, JumpState::Rising) if speed < Fixed::ZERO => Jumping,
            (Form::Solid, _) => Coasting { jump_chances: player.jump.coyote.0 },
        };
        Self { y, speed, motion }
    }

    /// Together, these cover any ghost of this form that can be in a bucket whose top is `y`.
    pub fn loosest(form: Form, y: Fixed) -> impl Iterator<Item = Self> {
        let all = [Jumping, Coasting { jump_chances: JUMP_CHANCES }, Spirit];
        let bounds = all.map(|motion| Self { y, speed: -BELL_SPEED, motion });
        bounds.into_iter().filter(move |bound| bound.form() == form)
    }

    pub fn form(self) -> Form {
        if self.motion == Spirit { Form::Spirit } else { Form::Solid }
    }

    pub fn covers(self, other: Self) -> bool {
        let motion = match (self.motion, other.motion) {
            (Coasting { jump_chances: ours }, Coasting { jump_chances: theirs }) => ours >= theirs,
            (Jumping, Coasting { jump_chances: 0 }) => true,
            (ours, theirs) => ours == theirs,
        };
        motion && self.y <= other.y && self.speed <= other.speed
    }
}
