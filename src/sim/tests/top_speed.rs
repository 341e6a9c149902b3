//! However fast the abilities make the ghost, its speed is bounded, and it passes through nothing.

use proptest::prelude::*;

use super::*;
use crate::level::Tile;
use crate::level::testing::{any_level, seeded};
use crate::sim::tuning::{BELL_SPEED, TOP_SPEED, WIND_SPEED};

/// Mostly plunges and swoops, which [`any_keys`] seldom makes.
fn swooping_keys() -> impl Strategy<Value = String> {
    let keys = "down down down+right down+left right left jump right+jump left+jump down+jump \
                right+use jump+use left+jump+use none";
    let hold = (prop::sample::select(Vec::from_iter(keys.split(' '))), 1..20);
    prop::collection::vec(hold.prop_map(|(keys, ticks)| format!("{keys}:{ticks} ")), 1..40)
        .prop_map(String::from_iter)
}

fn granting_both(level: &str) -> String {
    let others = level.lines().filter(|line| !line.starts_with("abilities"));
    others.fold("abilities: swoop, umbrella".to_owned(), |text, line| text + "\n" + line)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_same_buttons_give_the_same_swoops(text in any_level(), keys in swooping_keys()) {
        let [first, second] = [(); 2].map(|()| play(&granting_both(&text), &keys));
        prop_assert!(first.players().eq(second.players()));
        prop_assert_eq!(first.world().checksum(), second.world().checksum());
    }

    #[test]
    fn speed_is_bounded_and_the_ghost_never_enters_or_skips_a_brick(text in any_level(), keys in swooping_keys()) {
        let run = play(&granting_both(&text), &keys);
        let is_one_step = |pair: &&[Moment]| {
            !pair[0].world.is_in_cutscene() && !pair[1].events.contains(&Event::Respawned)
        };
        for pair in run.0.windows(2).filter(is_one_step) {
            let (level, [before, ghost]) = (run.world().level(), [0, 1].map(|at| pair[at].world.player()));
            prop_assert!(ghost.speed.x.abs() <= TOP_SPEED, "{ghost:?}");
            prop_assert!((-BELL_SPEED..=TOP_SPEED).contains(&ghost.speed.y), "{ghost:?}");
            let is_hard = |tile| tile == Tile::Brick || tile == Tile::Grate && ghost.form == Form::Solid;
            prop_assert!(!ghost.body.aabb().cells().any(|cell| is_hard(level.tile(cell))));
            // To get past a cell without being in it takes a step of more than a tile.
            let step = ghost.centre() - before.centre();
            prop_assert!(step.x.abs().max(step.y.abs()) < TILE + tuning::BODY.x - px(8), "{step:?}");
        }
    }
}

/// Down a shaft at the top speed, onto `thing`. `wait` shifts the ticks against the tiles.
fn plunged_onto(header: &str, thing: &str, wait: u32) -> Run {
    let level = format!("abilities: swoop\n{header}\nP\n{}{thing}\n.\n.\n.", ".\n".repeat(9));
    play(&level, &format!("none:{wait} down:40"))
}

/// Along a corridor at the top speed with the wind behind, into `thing`.
fn swooped_into(header: &str, thing: &str, wait: u32) -> Run {
    let (shaft, wind) = (".\n".repeat(4), ">".repeat(9));
    let level = format!(
        "abilities: swoop\nlight: night\nlamp: radius 3\n{header}\nP\n.\nL\n{shaft}\
         ...###############\n...{wind}{thing}>>>>>\n##################"
    );
    play(&level, &format!("none:{wait} down:14 right:60"))
}

#[test]
fn nothing_is_passed_untouched_at_the_top_speed() {
    let things = [
        ("^", "died"),
        ("*", "wisp"),
        ("S", "switched"),
        ("B", "rang"),
        ("E", "won"),
        ("C", "checkpoint"),
    ];
    let header = "bat: right 0\nplatform: right 0";
    let has = |run: &Run, name: &str| run.events().iter().any(|event| event.name() == name);
    for wait in 0..10 {
        for (thing, event) in things.into_iter().chain([("F", "stomped"), ("M", "boarded")]) {
            let run = plunged_onto(header, thing, wait);
            assert!(has(&run, event) && run.players().any(|ghost| ghost.speed.y == TOP_SPEED));
            assert!(run.players().all(|ghost| ghost.centre().y < TILE * 12) || event != "died");
        }
        for (thing, event) in things.into_iter().chain([("F", "died"), ("M", "bumped")]) {
            let run = swooped_into(header, thing, wait);
            assert!(has(&run, event), "{thing} after {wait}");
            assert!(run.players().any(|it| it.speed.x + it.drift.x > TOP_SPEED));
        }
    }
}

#[test]
fn a_band_of_light_one_tile_wide_is_never_skipped() {
    const { assert!(TOP_SPEED.0 + WIND_SPEED.0 <= TILE.0 - 2 * tuning::FORM_MARGIN * Fixed::PIXEL.0) };
    for wait in 0..10 {
        let level = format!(
            "abilities: swoop\nlight: night\nlamp: radius 3\n1: lamp, radius 12\n\
             P..........#1#\n...........#.#\nL..........#.#\n{}...{}\n{}",
            "...#########.#####\n".repeat(6),
            ">".repeat(15),
            "#".repeat(18),
        );
        let run = play(&level, &format!("none:{wait} down:14 right:60"));
        assert!(run.players().any(|it| it.form == Form::Solid && it.body.x > TILE * 11), "{wait}");
    }
}
