//! Remembers what lately happened to each entity, for animations that the rules have no state for.

use rustc_hash::FxHashMap;

use super::accessibility::Accessibility;
use super::mechanics::Looks;
use super::wake::Wake;
use crate::sim::mechanics::dispatch;
use crate::sim::{Aabb, EntityId, Event, Ticks, World};

/// Longer than any such animation.
const MEMORY: Ticks = Ticks(60);
const EASING_TICKS_PER_FRAME: u32 = 2;
/// With flashing reduced, a light takes this long to come on or go out.
const LIGHT_FADE_TICKS: f32 = 30.0;

#[derive(Default)]
pub struct Animations {
    /// Runs on when the world has stopped, so that lamps still flicker behind the results.
    pub clock: Ticks,
    pub accessibility: Accessibility,
    pub wake: Wake,
    light_strengths: FxHashMap<EntityId, f32>,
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
        self.wake.watch(world.player());

        let lights = world.stage().entities_in(view).filter(|(_, entity)| entity.light.is_some());
        let faded = lights.filter(|_| self.accessibility.less_flashing).map(|(id, _)| {
            let (strength, step) = (self.light_strength(world, id), LIGHT_FADE_TICKS.recip());
            (id, full_strength(world, id).clamp(strength - step, strength + step))
        });
        self.light_strengths = faded.collect();
    }

    /// From 0 to 1. It is in between only while a blink is being faded.
    pub fn light_strength(&self, world: &World, id: EntityId) -> f32 {
        self.light_strengths.get(&id).copied().unwrap_or_else(|| full_strength(world, id))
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

fn full_strength(world: &World, id: EntityId) -> f32 {
    u8::from(world.entities().is_shining(id)).into()
}
