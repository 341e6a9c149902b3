//! Other games' maps in which a word, a property or a group is beside the point.

use super::foreign_tests::*;
use super::tests::open_with;
use super::{ImportOptions, MapProblem};

const ART: &str = "....../....../...11./......";
const SPIKED: &str = "....../....../.P.^^./######";

/// A floor of two boxes, of which the right one has a name and what is `inside`.
fn boxes(layer: &str, name: &str, inside: &str) -> String {
    let floor = objects(layer, &[("", [0, 3, 3]), (name, [3, 3, 3])]);
    let floor = floor.replace("/></objectgroup>", &format!(">{inside}</object></objectgroup>"));
    tiled(&[&floor, &player()])
}

fn with_flag(layer: &str, flag: &str, value: &str) -> String {
    layer.replace("<data", &(property(flag, value) + "<data"))
}

#[test]
fn a_stray_word_or_property_leaves_a_box_solid() {
    let names = "Key Room Floor|exit platform|start platform|pit wall|exit corridor|Boss Room|tree|\
                 floor near exit|lava shore|back wall|Water Temple|DeadEnd|PlayerBlocker";
    let flags = "climbable light checkpoint blocksBullets castsShadow takesDamage nearExit";
    let named = names.split('|').map(|name| (name, String::new()));
    for (name, inside) in named.chain(flags.split(' ').map(|it| ("", property(it, "true")))) {
        for layer in ["collision", "Ground"] {
            assert_sure(&boxes(layer, name, &inside), ON_THE_FLOOR);
        }
        let map = boxes("collision", name, &inside);
        assert_eq!(read_with(&map, &["collision"]).0, ON_THE_FLOOR, "{map}");
    }
}

#[test]
fn a_firm_word_still_tells_in_a_collision_layer() {
    let cases = [
        ("spikes_left", String::new(), "^^^"),
        ("kill floor", String::new(), "^^^"),
        ("", property("isDeadly", "true"), "^^^"),
        ("ExitTrigger", String::new(), "EEE"),
        ("platform", String::new(), "==="),
        ("Ladder", String::new(), "..."),
    ];
    for (name, inside, cells) in cases {
        for solid in [&[][..], &["collision"]] {
            let rows = read_with(&boxes("collision", name, &inside), solid).0;
            assert_eq!(rows, format!("....../....../.P..../###{cells}"), "{name}");
        }
    }
}

#[test]
fn a_chosen_layer_has_no_holes_for_things_that_move() {
    let map = boxes("collision", "elevator", "");
    assert_sure(&map, "....../....../.P..../###...");
    assert_eq!(read_with(&map, &["collision"]).0, ON_THE_FLOOR);
}

#[test]
fn a_group_speaks_only_with_one_word_and_for_a_layer_that_says_nothing() {
    let (ground, art) = (layer("Ground", FLOOR), layer("Tile Layer 2", ART));
    for name in ["Lava Level", "Lava World", "Main", "Exit Room", "Boss Fight"] {
        assert_sure(&tiled(&[&group(name, &(ground.clone() + &art)), &player()]), ON_THE_FLOOR);
    }
    let hazards = group("Hazards", &(ground + &group("Cave", &art)));
    assert_sure(&tiled(&[&hazards, &player()]), SPIKED);
}

#[test]
fn an_unrelated_property_does_not_override_a_name() {
    for flag in ["blocksBullets", "castsShadow", "receivesLight", "light", "water", "music"] {
        for name in ["collision", "ground"] {
            let floor = with_flag(&layer(name, FLOOR), flag, "true");
            assert_sure(&tiled(&[&floor, &layer("deco", ART), &player()]), ON_THE_FLOOR);
        }
    }
    let floor = with_flag(&layer("ground", FLOOR), "collidesWithEnemies", "false");
    assert_sure(&tiled(&[&floor, &layer("deco", ART), &player()]), ON_THE_FLOOR);
    let spawn = |flag| {
        let inside = format!(">{}</object>", property(flag, "true"));
        tiled(&[
            &layer("ground", FLOOR),
            &objects("o", &[("Spawn", [1, 2, 1])]).replace("/>", &inside),
        ])
    };
    for flag in ["checkpoint", "solid", "damage"] {
        assert_sure(&spawn(flag), ON_THE_FLOOR);
    }
    assert_sure(&spawn("enemy"), "....../....../P...../######");
}

#[test]
fn the_end_of_something_else_is_no_exit_and_no_hazard() {
    for name in ["PatrolEnd", "path_end", "PatrolEndPoint", "route goal", "DeadEnd"] {
        let things = objects("o", &[(name, [3, 2, 1]), ("flag", [5, 2, 1])]);
        let map = tiled(&[&layer("ground", FLOOR), &player(), &things]);
        assert_sure(&map, "....../....../.P...E/######");
    }
}

#[test]
fn spikes_by_one_word_among_others_are_a_doubt_that_a_choice_settles() {
    let with = |name| tiled(&[&layer("ground", FLOOR), &layer(name, ART), &player()]);
    let whale = objects("o", &[("player", [1, 2, 1]), ("killer whale", [3, 2, 2])]);
    for map in [with("Lava Level"), with("Death Valley"), tiled(&[&layer("ground", FLOOR), &whale])]
    {
        assert_doubtful(&map, SPIKED, &["spikes were taken", "try `--solid ground` or"]);
        assert_eq!(read_with(&map, &["ground"]), (ON_THE_FLOOR.to_owned(), None));
    }
    for name in ["Spike Tiles", "Player Death Zones", "spikes_top"] {
        assert_sure(&with(name), SPIKED);
        assert_eq!(read_with(&with(name), &["ground"]).0, SPIKED);
    }
    for name in ["Pics", "Dead Trees"] {
        assert_sure(&with(name), ON_THE_FLOOR);
    }
}

#[test]
fn the_only_tile_layer_is_the_ground_whatever_else_its_name_mentions() {
    let only = |name| tiled(&[&layer(name, FLOOR), &player()]);
    for name in ["Air Platforms", "Key Platforms"] {
        assert_sure(&only(name), ON_THE_FLOOR);
    }
    for name in ["Lava Ground", "Dead Forest Ground", "Ground and Spikes"] {
        assert_doubtful(&only(name), ON_THE_FLOOR, &["speaks of something else too"]);
    }
    for name in ["Lava Level", "Character Tiles", "Level End", "Start Area", "Enemies"] {
        assert_doubtful(&only(name), ON_THE_FLOOR, &[name]);
    }
    let sky = layer("Background", "111111/111111/111111/111111");
    let map = tiled(&[&sky, &layer("Lava Level", FLOOR), &player()]);
    assert_doubtful(&map, ON_THE_FLOOR, &["in spite of its name"]);
}

#[test]
fn doubtful_spikes_that_leave_no_room_are_left_out() {
    let lava = layer("Lava Cave", "111111/111111/111111/111111");
    let map = tiled(&[&lava, &layer("Ground", FLOOR)]);
    assert_eq!(read_with(&map, &[]).0, "....../....../P...../######");
}

#[test]
fn boxes_that_cover_too_much_are_refused() {
    let layer = objects("Ground", &[("", [0, 0, 4000])]).replace("'16'", "'8000'");
    let map = tiled(&[&layer.repeat(40)]).replace("'6' height='4'", "'4096' height='1024'");
    let problem = open_with(&[("map", &map)], ImportOptions::default()).unwrap_err().to_string();
    assert!(problem.contains(&MapProblem::TooManyCells.to_string()), "{problem}");
}
