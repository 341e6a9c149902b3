//! Remembers what lately happened to each entity, for animations that the rules have no state for.

use rustc_hash::FxHashMap;

use super::accessibility::Accessibility;
use super::mechanics::Looks;
use crate::sim::mechanics::dispatch;
use crate::sim::{Aabb, EntityId, Event, Ticks, World};

/// Longer than any such animation.
const MEMORY: Ticks = Ticks(60);
const EASING_TICKS_PER_FRAME: u32 = 2;

#[derive(Default)]
pub struct Animations {
    /// Runs on when the world has stopped, so that lamps still flicker behind the results.
    pub clock: Ticks,
    pub accessibility: Accessibility,
    last_events: FxHashMap<EntityId, Ticks>,
    eased_frames: FxHashMap<EntityId, u32>,
}

impl Animations {
    pub fn watch(&mut self, world: &World, events: &[Event], view: Aabb) {
        self.clock.count_up();
        self.last_events.retain(|_, at| self.clock.0 - at.0 < MEMORY.0);
        for event in events {
            if let Event::Entity(id, _) = *event {
                self.last_events.insert(id, self.clock);
            }
        }
        let step = u32::from(self.clock.0.is_multiple_of(EASING_TICKS_PER_FRAME));
        let eased = world.stage().entities_in(view).filter_map(|(id, _)| {
            let (target, frame) = (target_frame(world, id)?, self.eased_frame(world, id));
            Some((id, target.clamp(frame.saturating_sub(step), frame + step)))
        });
        self.eased_frames = eased.collect();
    }

    /// The ticks since an entity's last event, if that was lately.
    pub fn since_event(&self, id: EntityId) -> Option<u32> {
        self.last_events.get(&id).map(|at| self.clock.0 - at.0)
    }

    /// How far an entity has got toward its [`Looks::target_frame`].
    pub fn eased_frame(&self, world: &World, id: EntityId) -> u32 {
        self.eased_frames.get(&id).copied().or_else(|| target_frame(world, id)).unwrap_or(0)
    }
}

fn target_frame(world: &World, id: EntityId) -> Option<u32> {
    dispatch!(world.stage(), id, |me| Looks::target_frame(me, world.entities()))
}
