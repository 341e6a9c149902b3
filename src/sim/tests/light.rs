//! Where light falls, and what it does to the ghost.

use proptest::prelude::*;

use super::*;
use crate::level::testing::{any_level, level, seeded};
use crate::level::{Cell, Tile};

/// Each cell's centre, as `o` if it is lit.
fn light_map(text: &str) -> Vec<String> {
    let world = World::new(level(text));
    let shown = |cell: Cell| {
        if world.entities().is_lit(Pixel::corner_of(cell).offset(8, 8)) { 'o' } else { '.' }
    };
    let row =
        |row| (0..world.level().width()).map(|column| shown(Cell::new(column, row))).collect();
    (0..world.level().height()).map(row).collect()
}

const LAMP_OVERHEAD: &str = "light: night\n.L.\n...\n...\n...\n...\n...\n...\n...\n...\n.P.\n###";

#[test]
fn day_lights_everything_and_night_nothing() {
    assert_eq!(light_map("P#."), ["ooo"]);
    assert_eq!(light_map("light: night\nP#."), ["..."]);
}

#[test]
fn a_lamp_lights_five_tiles_unless_set() {
    for (setting, radius) in [("", 80), ("lamp: radius 2", 32)] {
        let world = World::new(level(&format!("light: night\n{setting}\nP.......L.......")));
        let lit: Vec<i32> =
            (0..256).filter(|&x| world.entities().is_lit(Pixel::new(x, 8))).collect();
        assert_eq!(lit, (136 - radius..136 + radius).collect::<Vec<_>>());
    }
}

#[test]
fn only_bricks_cast_shadows() {
    assert_eq!(light_map("light: night\nP.#.L%=^."), ["...oooooo"]);
}

#[test]
fn light_does_not_leak_through_a_diagonal_wall() {
    assert_eq!(light_map("light: night\nL.#\n.#.\n#.P"), ["oo.", "o..", "..."]);
    let world = World::new(level("light: night\nL#\n#P"));
    assert!((16..32).all(|along| !world.entities().is_lit(Pixel::new(along, along))));
}

#[test]
fn the_ghost_starts_in_the_form_that_its_light_gives() {
    assert_eq!(play("light: night\nPL", "").end().form, Form::Solid);
    assert_eq!(play("light: night\nP#L", "").end().form, Form::Spirit);
}

#[test]
fn a_spirit_rises_without_limit() {
    assert!(play(&field("night"), "jump:240").height_gained() > TILE * 29);
}

#[test]
fn the_form_changes_two_pixels_past_the_edge() {
    let world = World::new(level("light: night\nL.........P"));
    let stays =
        |form: Form, x| form.can_stay(Pixel::new(x, 8), |pixel| world.entities().is_lit(pixel));
    // The last lit pixel is 87.
    assert!(stays(Form::Spirit, 86) && !stays(Form::Spirit, 85));
    assert!(stays(Form::Solid, 89) && !stays(Form::Solid, 90));
}

#[test]
fn holding_jump_under_a_light_bobs_gently() {
    let run = play(LAMP_OVERHEAD, "jump:600");
    let changes = run.count(Event::TurnedSolid) + run.count(Event::TurnedSpirit);
    assert!((20..=50).contains(&changes), "{changes} changes in ten seconds");
}

#[test]
fn a_jump_out_of_the_light_becomes_a_fast_float() {
    let level = format!("light: night\nlamp: radius 1\n{}P\nL\n#", ".\n".repeat(20));
    let run =
        play(&level, "none:20").until("jump", |ghost| ghost.form == Form::Spirit).then("jump:10");
    assert_eq!(run.end().jump.state, Rising);
    assert!(-run.end().speed.y > tuning::FLOAT_SPEED * 3 / 2);
    assert_eq!(run.then("jump:40").end().speed.y, -tuning::FLOAT_SPEED);
}

#[test]
fn a_change_of_form_keeps_the_running_speed() {
    let run = play("light: night\nLP........\n##########", "")
        .until("right", |ghost| ghost.form == Form::Spirit);
    assert_eq!(run.end().speed.x, tuning::RUN_SPEED - tuning::EXCESS_FADE);
}

#[test]
fn a_change_of_form_clears_coyote_time() {
    let level = "light: night\nlamp: radius 2\nP...L\n##...\n.....\n.....";
    let run = play(level, "").until("right", |ghost| ghost.jump.state == Falling);
    assert_eq!((run.end().form, run.end().jump.coyote), (Form::Spirit, tuning::COYOTE_TIME));
    let left_the_edge = run.0.len();
    let run = run.until("right", |ghost| ghost.form == Form::Solid);
    assert!(run.0.len() - left_the_edge < 5);
    assert_eq!(run.then("jump:5").count(Event::Jumped), 0);
}

#[test]
fn a_column_of_grates_is_a_ladder_through_light() {
    let level = "light: night\nlamp: radius 2\n..\n.L\n%.\n%.\n%.\n%.\nP.\n##";
    let run = play(level, "").until("jump", |ghost| ghost.form == Form::Solid).then("none:30");
    assert_eq!((run.body().bottom, run.end().jump.state), (TILE * 2, Grounded));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_lit_band_two_tiles_thick_is_a_ceiling_however_jump_is_tapped(
        taps in prop::collection::vec((1..40, 1..4), 1..40),
    ) {
        let keys: String = taps.iter().map(|(down, up)| format!("jump:{down} none:{up} ")).collect();
        let run = play("light: night\nlamp: radius 1\nE\n.\n.\nL\n.\n.\n.\n.\nP\n#", &keys);
        prop_assert!(run.players().all(|ghost| ghost.centre().y > px(56)));
        prop_assert_eq!(run.count(Event::Jumped), 0);
    }

    #[test]
    fn four_rays_never_misjudge_a_cell(text in any_level(), from in (0..200, 0..160)) {
        let (level, light) = (level(&text), Light { centre: Pixel::new(from.0, from.1), radius: 300 });
        for (cell, _) in level.tiles.iter() {
            let visibility = light.visibility_of(cell, &level);
            for pixel in (0..256).map(|index| Pixel::corner_of(cell).offset(index % 16, index / 16)) {
                prop_assert_eq!(light.reaches_given(visibility, pixel, &level), light.reaches(pixel, &level));
            }
        }
    }

    #[test]
    fn a_light_reaches_no_pixel_behind_a_brick(
        text in any_level(), from in (0..64, 0..64), to in (0..64, 0..64),
    ) {
        let level = level(&text);
        let light = Light { centre: Pixel::new(from.0, from.1), radius: 100 };
        prop_assume!(level.tile(light.centre.cell()) != Tile::Brick);
        // Sampled finely along the ray, in 2,000ths of a pixel.
        let along = |from: i32, to: i32, step: i32| (from * 2000 + (2 * (to - from) + 1) * step) / 2000;
        let behind_brick = (1..=1000).any(|step| {
            let pixel = Pixel::new(along(from.0, to.0, step), along(from.1, to.1, step));
            level.tile(pixel.cell()) == Tile::Brick
        });
        prop_assert!(!(behind_brick && light.reaches(Pixel::new(to.0, to.1), &level)));
    }
}
