//! Remembers what lately happened to each thing, for animations that the rules have no state for.

use rustc_hash::FxHashMap;

use super::accessibility::Accessibility;
use super::art::Art;
use crate::level::Role;
use crate::sim::{Aabb, EntityId, Event, Ticks, World};

/// Longer than any such animation.
const MEMORY: Ticks = Ticks(60);
const GATE_TICKS_PER_FRAME: u32 = 2;

#[derive(Default)]
pub struct Cues {
    /// Runs on when the world has stopped, so that lamps still flicker behind the results.
    pub clock: Ticks,
    pub accessibility: Accessibility,
    struck: FxHashMap<EntityId, Ticks>,
    /// The frame that each gate in view has slid to.
    gates: FxHashMap<EntityId, u32>,
}

impl Cues {
    pub fn watch(&mut self, world: &World, events: &[Event], view: Aabb) {
        self.clock.count_up();
        self.struck.retain(|_, at| self.clock.0 - at.0 < MEMORY.0);
        for event in events {
            if let Event::Rang(id) | Event::Switched(id) = *event {
                self.struck.insert(id, self.clock);
            }
        }
        let step = u32::from(self.clock.0.is_multiple_of(GATE_TICKS_PER_FRAME));
        let gates = world
            .stage()
            .entities_in(view)
            .filter(|(_, entity)| matches!(entity.role, Role::Gate { .. }));
        let slid = gates.map(|(id, _)| {
            let frame = self.gate_frame(world, id);
            (id, resting_frame(world, id).clamp(frame.saturating_sub(step), frame + step))
        });
        self.gates = slid.collect();
    }

    /// The ticks since a bell rang or a switch was flipped, if that was lately.
    pub fn since_struck(&self, id: EntityId) -> Option<u32> {
        self.struck.get(&id).map(|at| self.clock.0 - at.0)
    }

    pub fn gate_frame(&self, world: &World, gate: EntityId) -> u32 {
        self.gates.get(&gate).copied().unwrap_or_else(|| resting_frame(world, gate))
    }
}

fn resting_frame(world: &World, gate: EntityId) -> u32 {
    if world.entities().is_shut(gate) { 0 } else { Art::Gate.sheet().frames - 1 }
}
