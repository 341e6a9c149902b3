use super::*;
use crate::sim::testing::play;

fn is_lost(level: &str, keys: &str) -> bool {
    is_dead_end(play(level, keys).world().entities(), &Attempt::default(), &mut Work(1_000_000))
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
    let is_lost = |mortality| {
        let attempt = Attempt { mortality, ..Attempt::default() };
        is_dead_end(run.world().entities(), &attempt, &mut Work(999))
    };
    assert_eq!([Mortality::Mortal, Mortality::Invulnerable].map(is_lost), [true, false]);
}

#[test]
fn nothing_is_a_dead_end_once_the_work_has_run_out() {
    let run = play("P..#E\n#####", "");
    assert_eq!(
        [2, 99].map(|work| is_dead_end(
            run.world().entities(),
            &Attempt::default(),
            &mut Work(work)
        )),
        [false, true]
    );
}

#[test]
fn shade_or_the_umbrella_leads_over_a_high_wall_and_through_a_grate() {
    let marks = "1: lantern, dark, radius 1\n2: shade, off\n3: shade, off, link a\ntrigger: link a";
    let ways = [("", "D."), ("", "1."), ("", "3T"), ("abilities: umbrella\n", "..")];
    let no_ways = [("", "2."), ("", "3."), ("abilities: swoop\n", "..")];
    let is_lost_with = |(header, things)| {
        let well = format!("....E\n{}P{things}##\n#####", "...##\n".repeat(5));
        [well, format!("P{things}%E\n#####")]
            .map(|grid| is_lost(&format!("{header}{marks}\n{grid}"), ""))
    };
    assert_eq!(ways.map(is_lost_with), [[false; 2]; 4]);
    assert_eq!(no_ways.map(is_lost_with), [[true; 2]; 3]);
}

#[test]
fn a_flash_or_the_sun_may_light_a_plate() {
    let is_lost_with = |thing| {
        is_lost(&format!("light: night\n1: cue, flash 1\n2: cue, shake\n{thing}.P_GE\n######"), "")
    };
    assert_eq!(["1", "Y", "2", "D"].map(is_lost_with), [false, false, true, true]);
}

#[test]
fn a_trigger_works_its_link_from_anywhere_in_its_region() {
    let is_lost_with = |first| {
        is_lost(&format!("{first},0 to 4,0: trigger, link a\ngate: link a\nP.G..E\n######"), "")
    };
    assert_eq!([1, 3].map(is_lost_with), [false, true]);
}

#[test]
fn a_pursuer_is_no_help_and_a_ferry_is() {
    let well =
        |thing| format!("pursuer: up 5\nferry: up 5\n...E\n{}P{thing}##\n####", "..##\n".repeat(5));
    assert_eq!(["X", "R"].map(|thing| is_lost(&well(thing), "")), [true, false]);
}

#[test]
fn a_swoop_goes_far_into_a_headwind_but_not_for_ever() {
    let gale = |header: &str, length| {
        let pool = "light: night\nlamp: radius 12\nPL\n".to_owned() + &"..\n".repeat(11);
        let (wind, roof) = ("<".repeat(length), "#".repeat(length + 1));
        let shaft =
            pool.replace("..\n", &format!("..{roof}\n")).replace("PL", &format!("PL{roof}"));
        let tunnel = format!("..{wind}E\n").repeat(4);
        format!("{header}{shaft}{tunnel}##{roof}")
    };
    let swoop = "abilities: swoop\n";
    assert!(play(&gale(swoop, 6), "down:32 right:90").won());
    let lost = [gale("", 6), gale(swoop, 6), gale(swoop, 20)].map(|level| is_lost(&level, ""));
    assert_eq!(lost, [true, false, true]);
}

#[test]
fn a_dark_lantern_can_be_taken_through_a_grate_to_a_plate() {
    let text = "light: night\nlantern: dark\nplate: latch\nPH%%._GE\n########";
    assert!(play(text, "use:1 right:44 none:9 use:1 none:9 right:40").won());
    assert!(!is_lost(text, ""));
}
