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

/// Each jump is measured when it is asked for, and only the ticks around it are kept.
pub fn take_offs(start: &World, keys: &Keys) -> impl ExactSizeIterator<Item = TakeOff> + use<> {
    let (buttons, mut world) = (Vec::from_iter(keys.each_tick()), start.clone());
    let is_jump = |&tick: &usize| world.tick(buttons[tick]).contains(&Event::Jumped);
    let jumps = Vec::from_iter((0..buttons.len()).filter(is_jump));
    let (mut world, mut played) = (start.clone(), 0);
    jumps.into_iter().map(move |jump| {
        let first = jump.saturating_sub(FURTHEST_SHIFT);
        for &buttons in &buttons[played..first] {
            world.tick(buttons);
        }
        played = first;
        let mut worlds = vec![world.clone()];
        for &buttons in buttons[first..].iter().take(jump - first + LONGEST_FLIGHT) {
            let mut next = worlds[worlds.len() - 1].clone();
            next.tick(buttons);
            worlds.push(next);
        }
        let (before, flight) = worlds.split_at(jump - first);
        measure(before, &flight[0], &flight[1..])
    })
}

/// `ready` is the world on the tick before the jump, between those `before` it and the `flight`.
fn measure(before: &[World], ready: &World, flight: &[World]) -> TakeOff {
    let end = flight.iter().find(|world| is_grounded(world)).unwrap_or(&flight[flight.len() - 1]);
    let to_end = DistanceMap::around(end.level(), end.player().centre().cell(), FLIGHT_RANGE);
    let trial = JumpTrial { buttons: flight[0].buttons(), flight: &flight[1..], end, to_end };
    let earlier = before.iter().rev().take_while(|world| trial.works_from(world));
    let mut waiting = ready.clone();
    let later = (0..FURTHEST_SHIFT).take_while(|_| {
        waiting.tick(trial.buttons - Button::Jump);
        trial.works_from(&waiting)
    });
    let window = Ticks((earlier.count() + 1 + later.count()) as u32);
    TakeOff { tick: flight[0].elapsed(), cell: ready.player().centre().cell(), window }
}

/// Tests whether a recorded jump could have begun on another tick.
struct JumpTrial<'a> {
    buttons: Buttons,
    /// The ticks after the recorded take-off.
    flight: &'a [World],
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
            may_expand: is_in_flight,
            ..Search::new(RESOLUTIONS[1], Some(&self.to_end))
        };
        let mut budget = Budget::of_states(STATES_PER_TRY);
        let deadline = world.elapsed().0 + 2 * LONGEST_FLIGHT as u32;
        let arrives = |world: &World| world.elapsed().0 <= deadline && self.has_arrived(world);
        takes_off
            && (self.repeats_from(&world)
                || matches!(search.run(&world, &mut budget, arrives), Ok(Some(_))))
    }

    /// Whether the recorded keys still do it. With abilities a flight has so many ways to go that a
    /// short search may miss even that one.
    fn repeats_from(&self, start: &World) -> bool {
        let mut world = start.clone();
        for recorded in self.flight.iter().filter(|_| !start.player().abilities.is_empty()) {
            world.tick(recorded.buttons());
            if self.has_arrived(&world) {
                return true;
            } else if !is_in_flight(&world) {
                break;
            }
        }
        false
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

/// Landing short and jumping again would be another take-off.
fn is_in_flight(world: &World) -> bool {
    world.phase() == Phase::Playing && (!is_grounded(world) || world.player().form == Form::Spirit)
}
