use proptest::prelude::*;

use super::*;
use crate::level::testing::{any_level, seeded};
use crate::sim::testing::{any_keys, play};
use crate::sim::{Button, Hold, Keys, Phase};

fn is_lost(level: &str, keys: &str) -> bool {
    is_dead_end(play(level, keys).world().entities(), Mortality::Mortal, &mut Work(1_000_000))
}

#[test]
fn a_gate_is_a_wall_unless_something_can_work_it() {
    assert!(is_lost("P.G._E\n######", ""));
    assert!(!is_lost("P_G..E\n######", ""));
    assert!(!is_lost("1: switch, link a\n2: gate, link a\nP12_GE\n######", ""));
}

#[test]
fn a_plate_in_the_dark_needs_a_lantern_or_a_light_that_may_reach_it() {
    let is_lost_with = |thing| is_lost(&format!("light: night\n{thing}.P_GE\n######"), "");
    assert_eq!([".", "H", "L", "K", "W"].map(is_lost_with), [true, false, false, false, false]);
    assert!(is_lost("light: night\nL#P_GE\n######", ""));
}

#[test]
fn a_lantern_can_be_thrown_where_the_ghost_cannot_go() {
    let high_plate = format!("_.....\n#.....\n{}.PHG.E\n######", "#..###\n".repeat(6));
    let high_plate = high_plate.replace(".....\n", "..###\n");
    assert!(!is_lost(&high_plate, "") && is_lost(&high_plate.replace('H', "."), ""));
}

#[test]
fn in_steady_light_a_high_wall_and_a_grate_stop_the_ghost() {
    let well = |floor: &str| format!("...E\n{}P{floor}##\n####", "..##\n".repeat(5));
    assert!(is_lost(&well("."), "") && is_lost("P%E\n###", ""));
    assert!(!is_lost(&well("B"), "") && !is_lost(&format!("light: night\n{}", well(".")), ""));
    assert!(is_lost("light: night\nPL%E\n####", "") && !is_lost("light: night\nPK%E\n####", ""));
}

#[test]
fn a_spirit_cannot_go_against_the_wind_to_a_light_that_is_out_of_its_reach() {
    let gale = |row| is_lost(&format!("light: night\nlamp: radius 3\n{row}\n##########"), "");
    assert_eq!(["P.<<L<<<<E", "P.<<<<<L<E", "P.>>>>>L>E"].map(gale), [false, true, false]);
}

#[test]
fn a_thicket_is_a_wall_unless_the_ghost_is_invulnerable() {
    let run = play("light: night\n.E.\n...\n^^^\n...\n.P.\n###", "");
    let is_lost = |mortality| is_dead_end(run.world().entities(), mortality, &mut Work(999));
    assert_eq!([Mortality::Mortal, Mortality::Invulnerable].map(is_lost), [true, false]);
}

#[test]
fn nothing_is_a_dead_end_once_the_work_has_run_out() {
    let run = play("P..#E\n#####", "");
    assert_eq!(
        [2, 99].map(|work| is_dead_end(run.world().entities(), Mortality::Mortal, &mut Work(work))),
        [false, true]
    );
}

/// Crowded with links and lanterns, and often lit.
fn any_puzzle() -> impl Strategy<Value = String> {
    strewn_with(format!("{}{}GGG__HH%%%%~=LLC1223445U", ".".repeat(70), "#".repeat(16)))
}

/// Mostly one wind, with thickets and a few small lamps.
fn any_gale() -> impl Strategy<Value = String> {
    strewn_with(format!("{}{}########^^^^^^>U6", "<".repeat(120), ".".repeat(16)))
}

fn strewn_with(symbols: String) -> impl Strategy<Value = String> {
    let marks = "1: switch, link a\n2: gate, link a\n3: lamp, link a\n4: gate, open, link b\n\
                 5: plate, latch, link b\n6: lamp, radius 1\nlamp: radius 7\nplate: hold 1\n\
                 lantern: radius 2";
    let cells = prop::collection::vec(prop::sample::select(Vec::from_iter(symbols.chars())), 120);
    (cells, 0..120_usize, prop::sample::select(&["day", "night", "night"][..])).prop_map(
        move |(mut cells, start, light)| {
            cells[start] = 'P';
            let rows =
                String::from_iter(cells.chunks(10).flat_map(|row| row.iter().chain(&['\n'])));
            format!("light: {light}\n{marks}\n##########\n{rows}##########")
        },
    )
}

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn real_play_never_leaves_the_flood(
        text in prop_oneof![any_level(), any_puzzle(), any_gale()], before in any_keys(), after in any_keys(),
        is_invulnerable: bool,
    ) {
        let mut world = play(&text, &format!("{before} none:30 restart:1")).world().clone();
        prop_assume!(world.buttons().contains(Button::Restart) && world.phase() == Phase::Playing);
        let (start, mut work) = (world.clone(), Work(usize::MAX));
        let mortality = if is_invulnerable { Mortality::Invulnerable } else { Mortality::Mortal };
        let mut flood = Flood::new(start.entities(), mortality, Changeable::default(), &mut work);
        let reach = flood.run(&|_| false).continue_value().unwrap();
        let assisted = |hold: &Hold| {
            let extra = is_invulnerable.then_some(Button::Invulnerable);
            Hold { buttons: (hold.buttons - Button::Restart).iter().chain(extra).collect(), ..*hold }
        };
        for buttons in Keys::from_iter(after.holds().iter().map(assisted)).each_tick() {
            world.tick(buttons);
            if world.phase() != Phase::Playing {
                break;
            }
            for cell in world.player().body.aabb().cells() {
                prop_assert!(reach.contains(cell) || !world.level().tiles.contains(cell), "{cell}");
            }
            for link in world.level().entities.iter().filter_map(|entity| entity.link) {
                let [was, is] = [&start, &world].map(|it| it.entities().is_link_on(Some(link)));
                prop_assert!(was == is || flood.changeable.links.contains(&link), "{link:?}");
            }
        }
    }
}
