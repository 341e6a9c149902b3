//! Measures how forgiving each jump of a run is: on how many ticks in a row it could have begun.

use std::num::NonZeroU32;
use std::time::Duration;

use super::budget::{Budget, Limits};
use super::distances::DistanceMap;
use super::moves::RESOLUTIONS;
use super::search::Search;
use super::{Goal, Task};
use crate::level::Cell;
use crate::sim::tuning::JUMP_BUFFER;
use crate::sim::{Button, Buttons, Event, Form, JumpState, Keys, Phase, Ticks, World};

/// In ticks, each way. A window that is wider than this is simply wide.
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
        let is_over = |world: &&World| world.player().jump.state == JumpState::Grounded;
        let flight = &flight[..flight.len().min(LONGEST_FLIGHT)];
        let trial = JumpTrial::new(
            &flight[0],
            flight.iter().find(is_over).unwrap_or(&flight[flight.len() - 1]),
        );
        let earlier = before
            .iter()
            .rev()
            .skip(1)
            .take(FURTHEST_SHIFT)
            .take_while(|world| trial.works_from(world));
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

struct JumpTrial<'a> {
    buttons: Buttons,
    end: &'a World,
    heuristic: DistanceMap,
}

impl<'a> JumpTrial<'a> {
    fn new(jumped: &World, end: &'a World) -> Self {
        Self {
            buttons: jumped.buttons(),
            end,
            heuristic: DistanceMap::around(end.level(), end.player().centre().cell(), FLIGHT_RANGE),
        }
    }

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
            resolution: RESOLUTIONS[1],
            heuristic: Some(&self.heuristic),
        };
        let mut budget = Budget::new(
            Limits { time: Duration::MAX, memory: usize::MAX, states: STATES_PER_TRY },
            |_| {},
        );
        let deadline = world.elapsed().0 + 2 * LONGEST_FLIGHT as u32;
        let arrives = |world: &World| world.elapsed().0 <= deadline && self.has_arrived(world);
        // Coming down short and jumping again would be another take-off.
        let may_expand = |world: &World| {
            world.player().jump.state != JumpState::Grounded || world.player().form == Form::Spirit
        };
        takes_off
            && matches!(search.run_within(&world, &mut budget, may_expand, arrives), Ok(Some(_)))
    }

    fn has_arrived(&self, world: &World) -> bool {
        let (ghost, model) = (world.player(), self.end.player());
        let (at, goal) = (ghost.centre().cell(), model.centre().cell());
        let is_near = match model.jump.state {
            JumpState::Grounded => {
                ghost.jump.state == JumpState::Grounded
                    && at.row <= goal.row
                    && self.heuristic.to(at).is_some_and(|steps| steps <= NEAR_ENOUGH)
            }
            _ => self.heuristic.to(at).is_some_and(|steps| steps <= 1),
        };
        world.phase() == Phase::Won || world.phase() == Phase::Playing && is_near
    }
}
