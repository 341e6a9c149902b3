//! The ways in which a save can differ from the level as it starts, and so change a fall.

use rustc_hash::FxHashMap;

use crate::level::{AnyMechanic, Entity, EntityKind, Lighting, Link};
use crate::sim::mechanics::AnyState;
use crate::sim::mechanics::plate::Pressed;
use crate::sim::world::saves::Snapshot;
use crate::sim::{EntityId, Stage, Ticks, TimedState};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    LinkOn(Link),
    Carrying(EntityId),
}

/// Those that a level allows.
pub struct Conditions<'a> {
    stage: &'a Stage,
    /// One plate or switch for each link: that which keeps it on the longest.
    controls: FxHashMap<Link, EntityId>,
    lantern: Option<EntityId>,
}

impl<'a> Conditions<'a> {
    pub fn of(stage: &'a Stage) -> Self {
        let lantern = stage.entities().find(|(_, it)| it.is(EntityKind::Lantern)).map(|(id, _)| id);
        let mut controls = Vec::from_iter(stage.entities().filter(|(_, it)| it.is_control()));
        controls.sort_by_key(|(_, control)| time_on(control));
        let controls = controls.iter().filter_map(|&(id, it)| Some((it.link?, id))).collect();
        Self { stage, controls, lantern }
    }

    /// That which changes how an entity acts on the ghost.
    pub fn of_entity(&self, id: EntityId) -> Option<Condition> {
        let entity = self.stage.entity(id);
        let is_light = entity.light.is_some() && self.stage.level.lighting == Lighting::Night;
        let acts = is_light || entity.kind().tile().is_obstacle();
        entity.link.filter(|link| acts && self.controls.contains_key(link)).map(Condition::LinkOn)
    }

    /// That which makes a spirit solid anywhere.
    pub fn of_spirit(&self) -> Option<Condition> {
        self.lantern.map(Condition::Carrying)
    }

    pub fn apply(&self, condition: Condition, save: &mut Snapshot) {
        match condition {
            Condition::Carrying(lantern) => save.state.carried = Some(lantern),
            Condition::LinkOn(link) => {
                let control = self.controls[&link];
                // A lantern can keep a timed plate down for good, which is as good as a switch.
                if self.stage.entity(control).is(EntityKind::Switch) || self.lantern.is_some() {
                    save.state.flipped.toggle(link);
                } else {
                    let pressed = TimedState::new(AnyState::Plate(Pressed), save.clock);
                    save.state.entities.set(control, pressed);
                }
            }
        }
    }
}

/// For how many ticks a control keeps its link on once it has been left.
fn time_on(control: &Entity) -> u32 {
    match &control.mechanic {
        AnyMechanic::Plate(plate) => plate.hold.map_or(u32::MAX, |hold| Ticks::from(hold).0),
        _ => u32::MAX,
    }
}
