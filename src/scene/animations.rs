//! Remembers what lately happened to each entity, for animations that the rules have no state for.

use rustc_hash::FxHashMap;

use super::accessibility::Accessibility;
use super::mechanics::Looks;
use super::wake::Wake;
use crate::level::Speaker;
use crate::sim::mechanics::dispatch;
use crate::sim::{Aabb, EntityId, Event, Form, Ticks, World};

/// Longer than any such animation.
const MEMORY: Ticks = Ticks(60);
const EASING_TICKS_PER_FRAME: u32 = 2;
/// With flashing reduced, a light takes this long to come on or go out.
const LIGHT_FADE_TICKS: f32 = 30.0;
/// Otherwise, what follows the ghost's form takes this long to.
const FORM_FADE_TICKS: f32 = 10.0;

#[derive(Default)]
pub struct Animations {
    /// Runs on when the world has stopped, so that lamps still flicker behind the results, and
    /// runs backward in a rewind.
    pub clock: Ticks,
    pub accessibility: Accessibility,
    pub wake: Wake,
    /// Whose words are being shown.
    pub speaker: Option<Speaker>,
    /// `None` before the first tick.
    solidity: Option<f32>,
    light_strengths: FxHashMap<EntityId, f32>,
    last_events: FxHashMap<EntityId, Ticks>,
    eased_frames: FxHashMap<EntityId, u32>,
}

impl Animations {
    pub fn watch(&mut self, world: &World, events: &[Event], view: Aabb) {
        self.clock.count_up();
        self.update(world, events, view);
    }

    /// In place of [`Self::watch`], after the world has been rewound.
    pub fn step_back(&mut self, world: &World, view: Aabb) {
        self.clock.count_down();
        self.update(world, &[], view);
    }

    fn update(&mut self, world: &World, events: &[Event], view: Aabb) {
        self.last_events.retain(|_, at| (at.0..at.0 + MEMORY.0).contains(&self.clock.0));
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

        let ticks =
            if self.accessibility.less_flashing { LIGHT_FADE_TICKS } else { FORM_FADE_TICKS };
        let (solidity, step) = (self.solidity(world), ticks.recip());
        self.solidity = Some(full_solidity(world).clamp(solidity - step, solidity + step));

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

    /// From 0 for a spirit to 1 for a solid ghost. It is in between just after a change of form.
    pub fn solidity(&self, world: &World) -> f32 {
        self.solidity.unwrap_or_else(|| full_solidity(world))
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

fn full_solidity(world: &World) -> f32 {
    u8::from(world.player().form == Form::Solid).into()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::scene::Rect;
    use crate::sim::testing::play;

    #[test]
    fn solidity_follows_the_ghost_through_a_light_without_a_jump() {
        let run = play("light: night\nlamp: radius 2\nP....L........\n##############", "right:90");
        let mut animations = Animations::default();
        let seen = Vec::from_iter(run.0.iter().map(|moment| {
            animations.watch(&moment.world, &moment.events, Rect::CANVAS.into());
            animations.solidity(&moment.world)
        }));
        assert!(seen.iter().tuple_windows().all(|(a, b)| (a - b).abs() < 0.11), "{seen:?}");
        assert_eq!((seen[0], seen.contains(&1.0), seen[seen.len() - 1]), (0.0, true, 0.0));
    }
}
