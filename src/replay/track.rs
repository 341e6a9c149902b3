//! The ghost's track as it is stored: a column for each field, which compresses well.

use serde::{Deserialize, Serialize};

use crate::level::Level;
use crate::sim::{Fixed, Form, JumpState, Pose, PoseState, Side, TILE, Vector};

const FORMS: &[(Form, char)] = &[(Form::Solid, 'o'), (Form::Spirit, '~')];
const FACINGS: &[(Side, char)] = &[(Side::Left, '<'), (Side::Right, '>')];
const ACTS: &[(PoseState, char)] = &[
    (PoseState::Moving(JumpState::Grounded), 'g'),
    (PoseState::Moving(JumpState::Rising), 'r'),
    (PoseState::Moving(JumpState::Falling), 'f'),
    (PoseState::Dead, 'd'),
    (PoseState::Won, 'w'),
];

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct StoredTrack {
    /// Each step from the pose before, the first from 0, in 256ths of a pixel.
    pub dx: Vec<i32>,
    pub dy: Vec<i32>,
    /// A character a pose.
    pub form: String,
    pub facing: String,
    pub act: String,
}

impl StoredTrack {
    pub fn new(poses: &[Pose]) -> Self {
        let mut stored = Self::default();
        let mut before = Vector::default();
        for pose in poses {
            stored.dx.push((pose.corner.x - before.x).0);
            stored.dy.push((pose.corner.y - before.y).0);
            stored.form.extend(letter(FORMS, pose.form));
            stored.facing.extend(letter(FACINGS, pose.facing));
            stored.act.extend(letter(ACTS, pose.act));
            before = pose.corner;
        }
        stored
    }

    /// `None` unless there are `count` poses, all in or next to the level.
    pub fn poses(&self, count: usize, level: &Level) -> Option<Vec<Pose>> {
        let lengths =
            [self.dx.len(), self.dy.len(), self.form.len(), self.facing.len(), self.act.len()];
        if lengths != [count; 5] {
            return None;
        }
        let advance = |from: Fixed, step: i32, tiles: i32| {
            let to = Fixed(from.0.checked_add(step)?);
            (-TILE..=TILE * (tiles + 1)).contains(&to).then_some(to)
        };
        let mut corner = Vector::default();
        let pose = |index: usize| {
            corner.x = advance(corner.x, self.dx[index], level.width())?;
            corner.y = advance(corner.y, self.dy[index], level.height())?;
            Some(Pose {
                corner,
                form: meaning(FORMS, &self.form, index)?,
                facing: meaning(FACINGS, &self.facing, index)?,
                act: meaning(ACTS, &self.act, index)?,
            })
        };
        (0..count).map(pose).collect()
    }
}

fn letter<T: PartialEq>(table: &[(T, char)], value: T) -> Option<char> {
    table.iter().find(|entry| entry.0 == value).map(|entry| entry.1)
}

fn meaning<T: Copy>(table: &[(T, char)], column: &str, index: usize) -> Option<T> {
    let letter = char::from(column.as_bytes()[index]);
    table.iter().find(|entry| entry.1 == letter).map(|entry| entry.0)
}
