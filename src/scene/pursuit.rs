//! A pursuer that can catch the ghost, and the dial that warns of it while it is out of view.

use super::cast::Costume;
use super::{Colour, Dial, Ink, Rect};
use crate::level::{AnyMechanic, Figure};
use crate::sim::{Entities, TILE_PIXELS};

/// In pixels beyond the canvas's edge. The ring is empty here, and full at the edge.
const RANGE: f32 = 32.0 * TILE_PIXELS as f32;
/// One that is further off than this is no threat yet.
const FURTHEST: f32 = 2.0 * RANGE;
const DANGER: Colour = Colour::rgb(255, 52, 104);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pursuit(Figure);

impl Pursuit {
    /// Each with its box, in the level's pixels.
    pub fn all(entities: Entities<'_>) -> impl Iterator<Item = (Self, Rect)> {
        entities.state.entities.keys().filter_map(move |id| {
            let AnyMechanic::Pursuer(pursuer) = &entities.stage.entity(id).mechanic else {
                return None;
            };
            Some((Self(pursuer.who), entities.hitbox(id)?.aabb.into()))
        })
    }

    /// `beyond` is how far out of view it is, in pixels.
    pub fn dial(self, beyond: f32) -> Option<Dial> {
        let face = vec![(Costume::of(self.0).badge, Ink::Glowing)];
        (beyond < FURTHEST).then(|| Dial { face, colour: DANGER, share: 1.0 - beyond / RANGE })
    }
}
