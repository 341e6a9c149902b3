//! Shade, which wins over all light, and the sun.

use super::*;
use crate::level::Degrees;

fn forms(run: &Run) -> Vec<Form> {
    let mut forms = Vec::from_iter(run.players().map(|ghost| ghost.form));
    forms.dedup();
    forms
}

#[test]
fn shade_cuts_a_hole_in_daylight_lamplight_and_sunlight() {
    for (header, light) in
        [("", '.'), ("light: night\nlamp: radius 20\n", 'L'), ("sun: angle 90\n", 'Y')]
    {
        let run =
            play(&format!("{header}shade: radius 2\nP{light}...D......\n############"), "right:70");
        assert_eq!(forms(&run), [Form::Solid, Form::Spirit, Form::Solid], "{light}");
    }
}

#[test]
fn a_brick_stops_shade_and_a_link_switches_it() {
    assert_eq!(play("P#D\n###", "").end().form, Form::Solid);
    let run = play("shade: off, link a\nswitch: link a\nPS.D\n####", "right:12");
    assert_eq!(forms(&run), [Form::Solid, Form::Spirit]);
}

#[test]
fn any_light_can_be_dark() {
    let kinds = ["lantern", "blinker", "watchman", "platform", "ferry", "pursuer, harmless"];
    for kind in kinds {
        let level = format!("1: {kind}, radius 4, dark\n...\n...\nP.1\n###");
        assert_eq!(play(&level, "").end().form, Form::Spirit, "{kind}");
    }
}

#[test]
fn a_dark_lantern_is_carried_as_a_spirit_and_cannot_be_left_in_a_grate() {
    let level = "lantern: dark, radius 1\n.........\nPH...%...\n#########";
    let carrying = play(level, "right:8 use:1");
    let inside = carrying.until("right", |ghost| ghost.centre().cell().column == 5).then("use:1");
    assert!(inside.world().state().carried.is_some() && inside.end().form == Form::Spirit);
    let beyond = inside.then("right:14 none:20 use:1 right:40");
    assert!(beyond.world().state().carried.is_none() && beyond.end().form == Form::Solid);
}

#[test]
fn a_ghost_that_shade_turns_drops_its_bright_lantern_and_cannot_lift_it() {
    let run = play("shade: radius 2\nPH....D..\n#########", "right:4 use:1")
        .until("right", |ghost| ghost.form == Form::Spirit)
        .then("none:1 use:1");
    assert_eq!(names(&run), ["picked_up", "turned_spirit", "put_down"]);
}

#[test]
fn a_ghost_that_comes_back_in_shade_drops_its_bright_lantern() {
    let level = "shade: radius 1\n2,2 to 2,0: checkpoint\n0,0: lantern\nP....\n==...\n..D..\n#####";
    let saved = play(level, "use:1 right:12");
    assert!(saved.world().state().carried.is_some() && happened(&saved, "checkpoint"));
    let again = saved.then("restart:1");
    assert_eq!((again.end().form, again.world().state().carried), (Form::Spirit, None));
}

#[test]
fn with_a_sun_the_shadows_are_dark_by_day_and_the_rest_is_lit_by_night() {
    let level = "Y#.......\n.#.......\n.#P......\n#########";
    for run in in_both_forms(level, "right:60") {
        assert_eq!(forms(&run), [Form::Spirit, Form::Solid]);
    }
}

fn sun_angles<const N: usize>(run: &Run, ticks: [usize; N]) -> [Option<SunAngle>; N] {
    ticks.map(|tick| run.0[tick].world.entities().sun_angle())
}

#[test]
fn a_sun_swings_to_and_fro_or_with_a_link_moves_once() {
    let degrees = |degrees| Some(SunAngle::from(Degrees(degrees)));
    let swinging = play("sun: angle 20, until 60, period 2\nPY\n##", "none:120");
    assert_eq!(sun_angles(&swinging, [0, 60, 120]), [20, 60, 20].map(degrees));

    let level = "sun: angle 20, until 60, time 2, link dawn\ntrigger: link dawn\nPTY\n###";
    let run = play(level, "none:100 right:10 none:400");
    let start = tick_of(&run, "triggered");
    let ticks = [start, start + 60, start + 120, 500];
    assert_eq!(sun_angles(&run, ticks), [20, 40, 60, 60].map(degrees));
    assert_eq!(run.world().stage().cycle(), None);
}

#[test]
fn coming_back_to_a_checkpoint_does_not_save_how_far_the_sun_has_climbed() {
    let header = "sun: angle 20, until 60, time 4, link dawn\ntrigger: link dawn";
    for row in ["P.C.T.Y", "PTC...Y"] {
        let level = format!("{header}\n{row}\n#######");
        let angle = |keys: &str| play(&level, keys).world().entities().sun_angle();
        assert_eq!(
            angle("right:32 none:300 left:18 restart:1"),
            angle("right:32 restart:1"),
            "{row}"
        );
    }
}
