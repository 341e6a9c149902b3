//! Measures how forgiving each jump of a run is: on how many ticks in a row it could have begun.

use std::num::NonZeroU32;

use super::moves::{RESOLUTIONS, is_grounded};
use super::{Budget, DistanceMap, Goal, Search, Task};
use crate::level::Cell;
use crate::sim::tuning::JUMP_BUFFER;
use crate::sim::{Button, Buttons, Event, Form, Keys, Phase, Ticks, World};

/// In ticks, each way. Wider windows are not measured further.
const FURTHEST_SHIFT: usize = 12;
/// After a shifted take-off the keys are free, but no quicker than a person's.
const REACTION: NonZeroU32 = NonZeroU32::new(4).unwrap();
const STATES_PER_TRY: u64 = 6000;
/// In ticks: how long the run is followed after a jump that does not soon land.
const LONGEST_FLIGHT: usize = 70;
/// In cells: further than such a flight goes.
const FLIGHT_RANGE: i32 = 48;
/// In cells, from where the run's own jump ended.
const NEAR_ENOUGH: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeOff {
    pub tick: Ticks,
    pub cell: Cell,
    /// At least 1, for the run's own tick.
    pub window: Ticks,
}

pub fn take_offs(start: &World, keys: &Keys) -> Vec<TakeOff> {
    let (mut worlds, mut jumps) = (vec![start.clone()], Vec::new());
    for (tick, buttons) in keys.each_tick().enumerate() {
        let mut world = worlds[tick].clone();
        jumps.extend(world.tick(buttons).contains(&Event::Jumped).then_some(tick));
        worlds.push(world);
    }
    let measure = |jump: usize| {
        let (before, flight) = worlds.split_at(jump + 1);
        let flight = &flight[..flight.len().min(LONGEST_FLIGHT)];
        let end =
            flight.iter().find(|world| is_grounded(world)).unwrap_or(&flight[flight.len() - 1]);
        let to_end = DistanceMap::around(end.level(), end.player().centre().cell(), FLIGHT_RANGE);
        let trial = JumpTrial { buttons: flight[0].buttons(), end, to_end };
        let earlier = before[..jump].iter().rev().take(FURTHEST_SHIFT);
        let earlier = earlier.take_while(|world| trial.works_from(world));
        let mut waiting = before[jump].clone();
        let later = (0..FURTHEST_SHIFT).take_while(|_| {
            waiting.tick(trial.buttons - Button::Jump);
            trial.works_from(&waiting)
        });
        let window = Ticks((earlier.count() + 1 + later.count()) as u32);
        TakeOff { tick: flight[0].elapsed(), cell: before[jump].player().centre().cell(), window }
    };
    jumps.into_iter().map(measure).collect()
}

/// Tests whether a recorded jump could have begun on another tick.
struct JumpTrial<'a> {
    buttons: Buttons,
    /// Where the recorded jump ended.
    end: &'a World,
    to_end: DistanceMap,
}

impl JumpTrial<'_> {
    /// A press just before landing counts, since it is buffered.
    fn works_from(&self, world: &World) -> bool {
        let mut world = world.clone();
        if world.buttons().contains(Button::Jump) {
            world.tick(world.buttons() - Button::Jump);
        }
        let takes_off =
            (0..=JUMP_BUFFER.0).any(|_| world.tick(self.buttons).contains(&Event::Jumped));
        let search = Search {
            task: Task { goal: Goal::Exit, hold: REACTION },
            // Landing short and jumping again would be another take-off.
            may_expand: |world| !is_grounded(world) || world.player().form == Form::Spirit,
            ..Search::new(RESOLUTIONS[1], Some(&self.to_end))
        };
        let mut budget = Budget::of_states(STATES_PER_TRY);
        let deadline = world.elapsed().0 + 2 * LONGEST_FLIGHT as u32;
        let arrives = |world: &World| world.elapsed().0 <= deadline && self.has_arrived(world);
        takes_off && matches!(search.run(&world, &mut budget, arrives), Ok(Some(_)))
    }

    fn has_arrived(&self, world: &World) -> bool {
        let [at, goal] = [world, self.end].map(|world| world.player().centre().cell());
        let is_near = self.to_end.to(at).is_some_and(|steps| match is_grounded(self.end) {
            true => is_grounded(world) && at.row <= goal.row && steps <= NEAR_ENOUGH,
            false => steps <= 1,
        });
        world.phase() == Phase::Won || world.phase() == Phase::Playing && is_near
    }
}
