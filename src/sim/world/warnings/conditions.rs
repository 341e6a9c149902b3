//! The ways in which a save can differ from the level as it starts, and so change a fall.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::level::{AnyMechanic, Entity, EntityKind, Glow, Link};
use crate::sim::mechanics::AnyState;
use crate::sim::mechanics::plate::Pressed;
use crate::sim::mechanics::trigger::Entered;
use crate::sim::world::restore::restarted;
use crate::sim::world::saves::Snapshot;
use crate::sim::{Assumption, EntityId, Form, Stage, Ticks, TimedState};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    LinkOn(Link),
    Carrying(EntityId),
}

/// Those that a level allows.
pub struct Conditions<'a> {
    stage: &'a Stage,
    /// One plate, switch or trigger for each link: that which keeps it on the longest.
    controls: FxHashMap<Link, EntityId>,
    lanterns: Vec<EntityId>,
}

impl<'a> Conditions<'a> {
    pub fn of(stage: &'a Stage) -> Self {
        let lanterns = stage.entities().filter(|(_, it)| it.is(EntityKind::Lantern));
        let lanterns =
            lanterns.unique_by(|(_, it)| it.glow == Glow::Shade).map(|(id, _)| id).collect();
        let mut controls = Vec::from_iter(stage.entities().filter(|(_, it)| it.is_control()));
        controls.sort_by_key(|(_, control)| time_on(control));
        let controls = controls.iter().filter_map(|&(id, it)| Some((it.link?, id))).collect();
        Self { stage, controls, lanterns }
    }

    /// That which changes how an entity acts on the ghost.
    pub fn of_entity(&self, id: EntityId) -> Option<Condition> {
        let entity = self.stage.entity(id);
        let is_outshone = self.stage.level.is_all_lit() && entity.glow == Glow::Light;
        let acts = entity.light.is_some() && !is_outshone
            || entity.is(EntityKind::Sun)
            || matches!(self.stage.assumption(id), Assumption::Dynamic | Assumption::Deadly);
        entity.link.filter(|link| acts && self.controls.contains_key(link)).map(Condition::LinkOn)
    }

    /// That which gives the ghost its other form anywhere.
    pub fn of_form(&self, form: Form) -> Option<Condition> {
        let glow = if form == Form::Spirit { Glow::Light } else { Glow::Shade };
        let lantern = self.lanterns.iter().find(|&&id| self.stage.entity(id).glow == glow);
        lantern.copied().map(Condition::Carrying)
    }

    pub fn apply(&self, condition: Condition, save: &mut Snapshot) {
        match condition {
            Condition::Carrying(lantern) => save.state.carried = Some(lantern),
            Condition::LinkOn(link) => {
                let control = self.controls[&link];
                let state = match self.stage.entity(control).mechanic {
                    AnyMechanic::Trigger(_) => AnyState::Trigger(Entered),
                    AnyMechanic::Plate(_) if self.lanterns.is_empty() => AnyState::Plate(Pressed),
                    // A lantern can keep a timed plate down for good, which is as good as a switch.
                    _ => return save.state.flipped.toggle(link),
                };
                save.state.entities.set(control, TimedState::new(state, save.clock));
            }
        }
    }
}

/// Puts each pursuer that a checkpoint's save has set off where a respawn would put it.
pub fn restart_pursuers(save: &mut Snapshot, stage: &Stage) {
    for &id in stage.listeners() {
        let (entities, link) = (save.entities(stage), stage.entity(id).link);
        if (link.is_none() || entities.is_link_on(link))
            && let Some(state) = restarted(id, entities)
        {
            save.state.entities.set(id, state);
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
