//! The measures that level authors rely on.

use super::*;

/// Whether any take-off tick in a run-up to the right wins the level.
fn some_jump_wins(level: &str) -> bool {
    (0..90).any(|run_up| play(level, &format!("right:{run_up} right+jump:150")).won())
}

fn wall(height: usize) -> String {
    let air = ".......\n".repeat(6);
    format!("{air}........E\n{}P.....###\n#########", "......###\n".repeat(height - 1))
}

fn gap(width: usize) -> String {
    let (air, gap) = ("......\n".repeat(6), ".".repeat(width));
    format!("{air}P.....{gap}...E\n######{gap}####\n.\n.")
}

#[test]
fn a_solid_ghost_climbs_a_wall_three_tiles_high_and_never_four() {
    assert!(some_jump_wins(&wall(3)));
    assert!(!some_jump_wins(&wall(4)));
    let full_jump = play(&field("day"), "jump:60").height_gained();
    assert!(full_jump > px(55) && full_jump + tuning::NUDGE < TILE * 4);
}

#[test]
fn a_running_jump_crosses_five_tiles_and_never_ten() {
    assert!(some_jump_wins(&gap(5)));
    assert!(some_jump_wins(&gap(7)), "the longest, for experts");
    assert!(!some_jump_wins(&gap(8)));
    assert!(!some_jump_wins(&gap(10)));
}

#[test]
fn a_tap_of_up_to_five_ticks_hops_less_than_two_tiles() {
    let hops = [1, 2, 3, 4, 5]
        .map(|tap| play(&field("day"), &format!("jump:{tap} none:40")).height_gained());
    assert!(hops.is_sorted_by(|lower, higher| lower < higher));
    assert!(hops[0] > px(8) && hops[4] < TILE * 2);
}

#[test]
fn the_ghost_fits_a_one_tile_hole_and_corridor() {
    assert!(play("P..#\n##.#\n##E#", "right:60").won());
    assert!(play("#####\nP...E\n#####", "right:60").won());
    assert!(play("light: night\n##E#\n##.#\nP..#\n####", "right+jump:90").won());
}

#[test]
fn a_corridor_in_a_wall_is_caught_from_any_fall() {
    for height in 1..12 {
        let level = format!("P###\n{}...E\n.###\n.###\n.###", ".###\n".repeat(height));
        assert!(play(&level, "right:120").won(), "from {height} tiles");
    }
}

#[test]
fn below_the_bottom_edge_is_death_and_control_returns_within_half_a_second() {
    let run =
        play("P..\n#..", "").until("right", |ghost| ghost.centre().y > TILE * 2).then("none:30");
    let (died, back) = (run.tick_of(Event::Died).unwrap(), run.tick_of(Event::Respawned).unwrap());
    assert!(back - died < 30);
    assert_eq!(run.at(back), run.at(0));
}

#[test]
fn each_form_has_its_own_speeds() {
    let per_second = |light, keys| {
        let speed = play(&field(light), keys).end().speed;
        (speed.x * 60, speed.y * 60)
    };
    assert_eq!(per_second("day", "right:6"), (px(150), px(0)));
    assert_eq!(per_second("night", "left:10"), (px(-120), px(0)));
    assert_eq!(per_second("night", "jump:4"), (px(0), px(-120)));
    assert_eq!(per_second("night", "jump:60 none:30"), (px(0), px(45)));
    assert_eq!(per_second("night", "jump:60 down:20"), (px(0), px(180)));
    assert_eq!(off_the_cliff().then("none:15").end().speed.y * 60, px(300));
}
