//! The umbrella.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::*;
use crate::sim::tuning::{NUDGE, UMBRELLA_TIME};

fn by_day(rows: &str) -> String {
    format!("abilities: umbrella\n{rows}")
}

fn spirit_ticks(run: &Run) -> u32 {
    run.players().filter(|ghost| ghost.form == Form::Spirit).count() as u32
}

#[test]
fn without_the_ability_use_opens_nothing() {
    assert_eq!(spirit_ticks(&play(&field("day"), "use:30")), 0);
}

#[test]
fn holding_use_makes_the_ghost_a_spirit_in_light_for_30_to_60_ticks() {
    for keys in ["use:200", "use+jump:200"] {
        let run = play(&by_day(&field("day")), keys);
        assert!((30..=60).contains(&spirit_ticks(&run)) && run.at(1).form == Form::Spirit);
        assert_eq!((run.count(Event::UmbrellaOpened), run.count(Event::UmbrellaSpent)), (1, 1));
    }
}

#[test]
fn it_lasts_as_long_in_all_however_use_is_tapped() {
    let shaft = by_day(&format!("P\n{}#", ".\n".repeat(80)));
    for ticks in 1..15 {
        let run = play(&shaft, &format!("use:{ticks} none:{ticks} ").repeat(90 / ticks));
        assert_eq!(spirit_ticks(&run), UMBRELLA_TIME.0, "{ticks}");
    }
}

#[test]
fn only_standing_renews_it_and_not_a_wall_a_bell_or_a_bat() {
    let renewals = |bottom: &str| {
        let level = by_day(&format!("bat: right 0\nP#\n{}{bottom}\n..", ".#\n".repeat(9)));
        play(&level, "use+right:50 right:50").count(Event::UmbrellaRenewed)
    };
    assert_eq!(["##", "=#", "%#", "B#", "F#"].map(renewals), [1, 1, 1, 0, 0]);
}

#[test]
fn water_by_day_never_renews_it() {
    let level = by_day(&format!("P{}E\n#{}#", ".".repeat(12), "O".repeat(12)));
    for ticks in 1..50 {
        let run = play(&level, &format!("right+use:{ticks} right:1 ").repeat(200 / ticks));
        let drowned = run.tick_of(Event::Drowned).unwrap();
        let afloat = Run(run.0[..drowned].to_vec());
        let mut over_water = afloat.0.iter().filter(|it| it.world.player().body.x > TILE * 2);
        assert!(over_water.all(|it| !it.events.contains(&Event::UmbrellaRenewed)), "{ticks}");
    }
}

#[test]
fn a_lantern_comes_first_and_picking_it_up_or_letting_it_go_opens_nothing() {
    let level = by_day("............\nPH..........\n############");
    for keys in ["use:30", "use:5 none:5 use:30", "use:5 none:5 right+use:30"] {
        let run = play(&level, &format!("right:6 {keys}"));
        assert!(!run.world().entities().is_at_home(EntityId(0)), "{keys}");
        assert_eq!(run.count(Event::UmbrellaOpened), 0, "{keys}");
    }
}

#[test]
fn it_takes_the_ghost_through_a_grate_by_day() {
    let level = by_day("#####\nP.%.E\n#####");
    assert!(play(&level, "right+use:60").won() && !play(&level, "right:60").won());
}

#[test]
fn a_wall_of_seven_tiles_is_cleared_whenever_in_the_jump_it_opens() {
    let wall = format!("{}..E\n{}P##\n###", "...\n".repeat(6), ".##\n".repeat(6));
    for abilities in ["umbrella", "umbrella, swoop"] {
        let level = format!("abilities: {abilities}\n{wall}");
        for jump in 1..30 {
            let keys = format!("right:6 right+jump:{jump} right+jump+use:60 right:30");
            assert!(play(&level, &keys).won(), "{abilities}, after {jump} ticks");
        }
    }
}

#[test]
fn no_keys_clear_a_wall_of_fourteen_tiles_even_with_the_swoop() {
    for (abilities, width) in [("umbrella", 1), ("umbrella, swoop", 60)] {
        let air = format!("{}\n", ".".repeat(width)).repeat(20);
        let level = format!("abilities: {abilities}\n{air}P\n{}", "#".repeat(width));
        let height = greatest_height(play(&level, "").world());
        assert!(height > TILE * 8 && height + NUDGE < TILE * 13, "{abilities}: {height:?}");
    }
}

/// Tries every set of keys, every few ticks. Of the ghosts that are nearly alike in all but place, only
/// the highest goes on.
fn greatest_height(start: &World) -> Fixed {
    /// In ticks. At 1 the search takes minutes.
    const STEP: u32 = 4;
    let floor = start.player().body.y;
    let choices = [Button::Right, Button::Jump, Button::Down, Button::Use].map(Buttons::only);
    let choices = Vec::from_iter(itertools::Itertools::powerset(choices.into_iter()));
    let choices = Vec::from_iter(choices.into_iter().map(Buttons::from_iter));
    let (mut worlds, mut best) = (vec![start.clone()], FxHashMap::default());
    let mut queue = BinaryHeap::from([(UMBRELLA_TIME, Fixed::ZERO, Reverse(0))]);
    while let Some((_, height, Reverse(index))) = queue.pop() {
        if best.get(&likeness(&worlds[index], floor)).is_some_and(|&best| best > height) {
            continue;
        }
        for &buttons in &choices {
            let mut world = worlds[index].clone();
            for _ in 0..STEP {
                world.tick(buttons);
            }
            let (height, key) = (floor - world.player().body.y, likeness(&world, floor));
            if best.get(&key).is_none_or(|&best| height > best) {
                best.insert(key, height);
                queue.push((world.player().umbrella.left(), height, Reverse(worlds.len())));
                worlds.push(world);
            }
        }
    }
    best.into_values().max().unwrap()
}

fn likeness(world: &World, floor: Fixed) -> impl std::hash::Hash + Eq + use<> {
    let Player { speed, jump, swoop, umbrella, body, .. } = *world.player();
    let speed = [speed.x.steps_of(px(1)), speed.y.steps_of(px(1) / 4)];
    // Near the floor height is not all, since a plunge has to come down to slam.
    let height = (floor - body.y).min(TILE * 4).steps_of(px(4));
    let falling = (swoop == Swoop::Plunging || umbrella.left() == UMBRELLA_TIME).then_some(height);
    let swoop = std::mem::discriminant(&swoop);
    (speed, falling, jump.state, swoop, umbrella, world.buttons() - Button::Right)
}
