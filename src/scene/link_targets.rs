//! What each link works, as a player would count it: a gate of many cells is one thing, and what
//! is unseen is none.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Point, Rect};
use crate::level::{Direction, EntityKind, Link};
use crate::sim::mechanics::gate::are_alike;
use crate::sim::{Aabb, Entities, EntityId, Stage};

/// In pixels: so far up that the sun is straight overhead from anywhere in a level.
const SKY_HEIGHT: i32 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkTarget {
    /// Of a gate, its first cell.
    pub id: EntityId,
    /// In the level's pixels, before it has moved.
    pub rect: Rect,
}

pub struct LinkTargets(FxHashMap<Link, Vec<LinkTarget>>);

impl LinkTarget {
    /// Where it is now.
    pub fn centre(self, entities: Entities<'_>) -> Point {
        Point::from(self.rect.centre()) + entities.path_offset(self.id).into()
    }
}

impl LinkTargets {
    pub fn new(stage: &Stage) -> Self {
        let (mut targets, mut counted) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
        for (id, entity) in stage.entities() {
            let Some(link) = entity.link.filter(|_| !entity.is_control()) else { continue };
            let rect = match entity.mechanic.kind() {
                EntityKind::Cue => continue,
                EntityKind::Sun => Rect::of_cell(entity.cell).moved(0, -SKY_HEIGHT),
                EntityKind::Gate if counted.contains(&id) => continue,
                EntityKind::Gate => whole_gate(stage, id, &mut counted),
                _ => Aabb::of_region(entity.region).into(),
            };
            targets.entry(link).or_default().push(LinkTarget { id, rect });
        }
        Self(targets)
    }

    pub fn of(&self, link: Link) -> impl Iterator<Item = LinkTarget> {
        self.0.get(&link).into_iter().flatten().copied()
    }
}

/// The bounds of all the cells that join `first` and move with it. They are added to `counted`.
fn whole_gate(stage: &Stage, first: EntityId, counted: &mut FxHashSet<EntityId>) -> Rect {
    let gate = stage.entity(first);
    let (mut bounds, mut open) = (Rect::of_cell(gate.cell), vec![first]);
    while let Some(id) = open.pop() {
        let entity = stage.entity(id);
        if are_alike(gate, entity) && counted.insert(id) {
            bounds = bounds.union(Rect::of_cell(entity.cell));
            let beside = Direction::ALL.map(|side| stage.block_at(entity.cell.next(side)));
            open.extend(beside.into_iter().flatten());
        }
    }
    bounds
}
