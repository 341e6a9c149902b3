//! Weight sinks in water, a spirit skims it, and a lantern floats.

use super::*;

const POND: &str = "P.......E\n##OOOOO##\n##OOOOO##\n#########";

#[test]
fn a_solid_ghost_drowns_and_a_spirit_skims_across() {
    let [solid, spirit] = in_both_forms(POND, "right:90");
    assert!(names(&solid).starts_with(&["drowned", "died"]));
    assert!(spirit.won() && spirit.players().all(|ghost| ghost.body.aabb().bottom == TILE));
}

#[test]
fn a_spirit_cannot_dive_under() {
    let run = play(&format!("light: night\n{POND}"), "right:30 down:60");
    assert_eq!((run.body().bottom, run.end().jump.state), (TILE, Grounded));
}

#[test]
fn skimming_into_light_leaves_no_jump_to_take() {
    let level = "light: night\nlamp: radius 2\n.......L..\nP.........\n#OOOOOOOOO";
    let skimming = play(level, "").until("right", |ghost| ghost.form == Form::Solid);
    let last_dark = Run(skimming.0[..skimming.0.len() - 1].to_vec());
    for wait in 0..4 {
        let run = last_dark.clone().then(&format!("right:{wait} right+jump:20"));
        assert!(happened(&run, "drowned") && !happened(&run, "jumped"), "{wait}");
    }
}

#[test]
fn the_invulnerable_ghost_is_thrown_back_out() {
    let run = play(&format!("..\n..\n{POND}"), "right+ward:120");
    assert!(!happened(&run, "died") && run.end().centre().cell().column > 6);
}

fn thrown_lantern(level: &str, ticks: u32) -> (Run, Aabb) {
    let run = play(level, &format!("use:1 none:1 right+use:1 none:{ticks}"));
    let lantern = run.world().entities().lantern_box(EntityId(0));
    (run, lantern)
}

#[test]
fn a_lantern_floats_where_it_falls() {
    let level = "0,3: lantern\n.\n.\n.\nP...........\n###OOOOOOOOO\n###OOOOOOOOO";
    let (run, lantern) = thrown_lantern(level, 60);
    assert_eq!(names(&run), ["picked_up", "thrown", "splashed"]);
    assert_eq!((lantern.bottom, lantern), (TILE * 4 + px(4), thrown_lantern(level, 200).1));
}

#[test]
fn wind_drives_a_floating_lantern_to_the_bank() {
    let level = "0,3: lantern\n.\n.\n.\nP..>>>>>>>>>.\n###OOOOOOOO##";
    assert_eq!(thrown_lantern(level, 200).1.right, TILE * 11);
}

#[test]
fn the_arc_of_a_throw_is_where_the_lantern_then_goes() {
    for (floor, is_lost) in [("############", false), ("###OOOOOOOOO", false), ("###", true)] {
        let level = format!("0,3: lantern\n.\n.\n.\nP...........\n{floor}");
        let holding = play(&level, "use:1 none:1");
        let arc = holding.world().throw_path().unwrap();
        let run = holding.then(&format!("right+use:1 none:{}", arc.centres.len()));
        let flown =
            run.0[4..].iter().map(|it| it.world.entities().lantern_box(EntityId(0)).centre());
        assert!(arc.centres.len() > 30 && flown.eq(arc.centres), "{floor}");
        assert_eq!((arc.is_lost, run.world().throw_path().is_none()), (is_lost, true));
    }
}
