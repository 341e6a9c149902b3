//! Real play never gets anywhere, or changes anything, that the flood has ruled out. An exit is
//! just a cell, so a save that can be won is never called a dead end.

use proptest::prelude::*;

use super::*;
use crate::level::testing::{any_abilities, any_level, seeded};
use crate::sim::mechanics::lantern::LooseLantern;
use crate::sim::testing::{any_keys, play};
use crate::sim::{Body, Button, Event, Keys, Phase, Vector, World};

/// Crowded with links and lanterns, and often lit.
fn any_puzzle() -> impl Strategy<Value = String> {
    strewn_with(format!("{}{}GGG__HH%%%%~=LLC1223445U", ".".repeat(70), "#".repeat(16)))
}

/// Mostly one wind, with thickets and a few small lamps.
fn any_gale() -> impl Strategy<Value = String> {
    strewn_with(format!("{}{}########^^^^^^>U6", "<".repeat(120), ".".repeat(16)))
}

/// Few lights and shades, which links, flashes and lanterns change, among water and grates.
fn any_shadow_play() -> impl Strategy<Value = String> {
    strewn_with(format!("{}{}OOOOOO%%%%%%GG___~=HLCD1237789TQR", ".".repeat(110), "#".repeat(30)))
}

fn strewn_with(symbols: String) -> impl Strategy<Value = String> {
    let marks = "1: switch, link a\n2: gate, link a\n3: lamp, link a\n4: gate, open, link b\n\
                 5: plate, latch, link b\n6: lamp, radius 1\nlamp: radius 7\nplate: hold 1\n\
                 lantern: radius 2\n7: shade, off, link a, radius 1\n8: lantern, dark, radius 1\n\
                 9: cue, flash 2\nshade: radius 1\ntrigger: link a\ncue: scene 1\n\
                 ferry: up 4, speed 24";
    let cells = prop::collection::vec(prop::sample::select(Vec::from_iter(symbols.chars())), 120);
    let light = prop::sample::select(&["day", "night", "night"][..]);
    (cells, 0..120_usize, light, any_abilities()).prop_map(
        move |(mut cells, start, light, abilities)| {
            cells[start] = 'P';
            let rows =
                String::from_iter(cells.chunks(10).flat_map(|row| row.iter().chain(&['\n'])));
            format!("light: {light}\n{abilities}{marks}\n##########\n{rows}##########")
        },
    )
}

/// The ghost starts among checkpoints and a lantern, with rows of gates to its right.
fn any_corridor() -> impl Strategy<Value = String> {
    let symbols = |from: &str, count| {
        prop::collection::vec(prop::sample::select(Vec::from_iter(from.chars())), count)
            .prop_map(String::from_iter)
    };
    (symbols("..CCH^<", 3), symbols(".....GGGGGC~%<O", 20), any::<bool>(), any_abilities())
        .prop_map(|(left, right, is_day, abilities)| {
            let light = if is_day { "day" } else { "night" };
            format!("light: {light}\n{abilities}{left}HP{right}\n{}", "#".repeat(25))
        })
}

/// One thing that may help, a plate, a gate, and little else, so that the flood rules out most.
fn any_errand() -> impl Strategy<Value = String> {
    let pick = |from: &'static str| prop::sample::select(Vec::from_iter(from.chars()));
    let light = prop::sample::select(&["day", "night", "night"][..]);
    (pick("QYHD."), pick("%%.O"), pick("##O"), light, any_abilities()).prop_map(
        |(help, between, floor, light, abilities)| {
            let marks = "cue: flash 9\nlantern: dark, radius 1\nshade: radius 1\nplate: latch";
            let air = ".....#\n".repeat(8);
            format!(
                "light: {light}\n{abilities}{marks}\n{air}.{help}P{between}_G\n{floor}#####\n######"
            )
        },
    )
}

/// A drop through a pool of light, with a long headwind beside it.
fn any_dive() -> impl Strategy<Value = String> {
    (1..=5, 6..=9_usize).prop_map(|(radius, calm)| {
        let row = |first: &str| format!("{first:.<calm$}{}\n", "<".repeat(20));
        let rows = [row("P"), row(".").repeat(3), row("L"), row(".").repeat(9)].concat();
        format!("light: night\nabilities: swoop\nlamp: radius {radius}\n{rows}{}", "#".repeat(29))
    })
}

/// Random play seldom leaves a lantern in a gate or far away, so this puts them there.
fn with_lanterns_in(world: &World, columns: &[i32]) -> World {
    let (entities, mut state) = (world.entities(), world.state().clone());
    let ids = world.stage().entities();
    for ((id, _), &column) in ids.filter(|(_, it)| it.is(EntityKind::Lantern)).zip(columns) {
        let (cell, at_home) = (Cell::new(column, 0), entities.lantern_box(id));
        let size = Vector::new(at_home.right, at_home.bottom) - at_home.corner();
        let body = Body::standing_at(Aabb::of_cell(cell).bottom_centre(), size);
        if world.level().tile(cell) != Tile::Grate {
            state.loose.set(id, LooseLantern { body, speed: Vector::default() });
        }
    }
    world.respawned_with(state)
}

fn check_play(start: &World, keys: &Keys, mortality: Mortality) -> Result<(), TestCaseError> {
    let (attempt, mut work) = (Attempt { mortality, ..Attempt::default() }, Work(usize::MAX));
    let mut flood = Flood::new(start.entities(), &attempt, Changeable::default(), &mut work);
    let reach = flood.run(&|_| false).continue_value().unwrap();
    let assist = (mortality == Mortality::Invulnerable).then_some(Button::Invulnerable);
    let mut world = start.clone();
    for buttons in keys.each_tick() {
        let events = world.tick(buttons.iter().chain(assist).collect());
        // Only in a level with an exit can a respawn be a rescue, which may lead anywhere.
        if events.contains(&Event::Respawned) && !world.stage().exits().is_empty() {
            break;
        }
        let (then, now) = (start.entities(), world.entities());
        for cell in now.ghost.cells() {
            prop_assert!(reach.contains(cell) || !world.level().tiles.contains(cell), "{cell}");
        }
        for link in world.level().entities.iter().filter_map(|entity| entity.link) {
            let has_changed = then.is_link_on(Some(link)) != now.is_link_on(Some(link));
            prop_assert!(!has_changed || flood.changeable.links.contains(&link), "{link:?}");
        }
        let by_ghost = now.stage.touching(now.ghost).filter(|&id| now.is_at_home(id));
        let come_home = by_ghost.filter(|&id| !then.is_at_home(id));
        for id in come_home.chain(now.state.carried) {
            prop_assert!(flood.changeable.lanterns.contains(&id), "{id:?}");
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn real_play_never_leaves_the_flood(
        text in prop_oneof![any_level(), any_puzzle(), any_gale(), any_shadow_play(), any_errand()],
        before in any_keys(), after in any_keys(),
        mortality in prop::sample::select(&[Mortality::Mortal, Mortality::Invulnerable][..]),
    ) {
        let run = play(&text, &format!("{before} none:30 restart:1"));
        let start = run.world();
        prop_assume!(start.buttons().contains(Button::Restart) && start.phase() == Phase::Playing);
        check_play(start, &after, mortality)?;
    }

    #[test]
    fn nor_does_it_wherever_the_lanterns_lie(
        text in any_corridor(), columns in [0..25, 0..25], [right, left] in [1..120, 1..120], after in any_keys(),
    ) {
        let start = with_lanterns_in(play(&text, "").world(), &columns);
        let keys = format!("right:{right} left:{left} restart:1 {after}").parse().unwrap();
        check_play(&start, &keys, Mortality::Mortal)?;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nor_does_a_swoop_into_a_headwind(text in any_dive(), down in 20..60, after in any_keys()) {
        let keys = format!("down:{down} right:90 {after}").parse().unwrap();
        check_play(play(&text, "").world(), &keys, Mortality::Mortal)?;
    }
}
