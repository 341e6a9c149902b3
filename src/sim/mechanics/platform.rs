//! A platform is solid on all sides, and carries what stands on it.

use super::*;
use crate::level::{Direction, Region};

const THICKNESS: Fixed = Fixed::pixels(8);
/// Its lamp hangs this far over its deck.
const MAST_HEIGHT: Fixed = Fixed::pixels(28);

impl Rules for Platform {
    type State = Never;
    type Event = Never;
    const IS_PLATFORM: bool = true;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        let aabb = deck(me.region).moved(entities.path_offset(me.id));
        Some(Hitbox { aabb, kind: HitboxKind::Solid })
    }

    fn light_origin(me: EntityRef<'_, Self>) -> Vector {
        masthead(me.region)
    }
}

pub fn deck(region: Region) -> Aabb {
    Aabb::of_region(region).edge(Direction::Up, THICKNESS)
}

pub fn masthead(region: Region) -> Vector {
    let cells = Aabb::of_region(region);
    Vector::new(cells.centre().x, cells.top - MAST_HEIGHT)
}
