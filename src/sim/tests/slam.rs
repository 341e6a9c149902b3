//! A plunge onto a floor, and the vault out of it.

use super::*;
use crate::sim::tuning::{RUN_SPEED, TOP_SPEED};

/// The ghost starts ten tiles over the first of these rows.
fn drop_onto(rows: &str) -> String {
    format!("abilities: swoop\nP\n{}{rows}", ".\n".repeat(10))
}

fn long_floor() -> String {
    drop_onto(&"#".repeat(40))
}

#[test]
fn a_plunge_slams_once_even_if_down_is_released_on_the_way_and_a_fall_never_does() {
    let slams = |keys| play(&long_floor(), keys).count(Event::Slammed);
    assert_eq!(["down:60", "down:10 none:50", "none:60"].map(slams), [1, 1, 0]);
}

#[test]
fn a_jump_straight_after_a_slam_leaves_low_and_fast_even_with_down_still_held() {
    let slammed = play(&long_floor(), "").until("down", |ghost| ghost.speed.y == px(0));
    for keys in ["right+jump:24", "right+jump+down:6 right+jump:18"] {
        let run = Run::from(slammed.world().clone()).then(keys);
        let take_off = run.at(run.tick_of(Event::Vaulted).unwrap());
        assert_eq!(take_off.speed.x, Fixed::pixels_per_second(420));
        assert!(run.height_gained() > TILE && run.height_gained() < TILE * 2);
    }
}

#[test]
fn jump_may_be_pressed_at_any_time_in_the_plunge_or_up_to_twelve_ticks_after_the_slam() {
    let slam = play(&long_floor(), "down:60").tick_of(Event::Slammed).unwrap();
    let vaults = |wait: usize| {
        play(&long_floor(), &format!("down:{wait} down+right+jump:40")).count(Event::Vaulted) > 0
    };
    assert!((0..slam + 12).all(vaults));
    let late = play(&long_floor(), &format!("down:{} right+jump:30", slam + 12));
    assert!(late.count(Event::Jumped) == 1 && late.end().speed.x == RUN_SPEED);
}

#[test]
fn jump_that_is_still_held_from_the_take_off_does_not_vault() {
    let run = play(&format!("abilities: swoop\n{}", field("day")), "jump:18 jump+down:40");
    assert_eq!((run.count(Event::Slammed), run.count(Event::Jumped)), (1, 1));
}

#[test]
fn a_vault_crosses_a_gap_of_ten_tiles() {
    let gap = ".".repeat(10);
    let level = drop_onto(&format!("...{gap}..E\n###{gap}###\n.\n."));
    assert!((0..20).any(|run_up| {
        play(&level, &format!("down:{} down+right:{run_up} right+jump:60", 26 - run_up)).won()
    }));
}

#[test]
fn crumbling_bricks_give_at_once_and_the_plunge_goes_on_through_them() {
    let run = play(&drop_onto("~\n~\n.\n~\nE\n#"), "down:36");
    assert!(run.won() && run.count(Event::Slammed) == 3 && run.count(Event::Plunged) == 1);
    assert!(run.players().skip(10).all(|ghost| ghost.speed.y == TOP_SPEED));
    assert!(!play(&drop_onto("~\nE\n#"), "none:60").won());
}

#[test]
fn a_slam_half_on_a_crumbling_brick_breaks_it_and_can_still_vault() {
    let run = play(&drop_onto("~#######"), "right:5 down:40");
    assert!(run.body().left < TILE && run.end().jump.state == Grounded);
    let slam = run.tick_of(Event::Slammed).unwrap();
    assert!(!run.0[slam].world.entities().is_solid(EntityId(0)));
    let vault = Run::from(run.0[slam].world.clone()).then("down:3 right+jump:6");
    assert_eq!(vault.count(Event::Vaulted), 1);
}

#[test]
fn a_plunge_drops_through_ledges_and_slams_on_a_grate_or_a_platform() {
    for floor in ["%", "M"] {
        let run = play(&drop_onto(&format!("=\n.\n{floor}.....\n.")), "down:32");
        assert_eq!((run.count(Event::Slammed), run.body().bottom), (1, TILE * 13), "{floor}");
    }
}
