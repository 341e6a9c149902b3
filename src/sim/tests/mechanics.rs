//! Each mechanic beyond the core legend, and how light and weight bear on it.

mod ferries;
mod scripts;
mod shade_and_sun;
mod water;

use super::*;
use crate::sim::mechanics::AnyEvent;
use crate::sim::mechanics::crumble::CrumbleEvent;

fn names(run: &Run) -> Vec<&'static str> {
    run.events().into_iter().map(Event::name).collect()
}

fn count(run: &Run, name: &str) -> usize {
    names(run).into_iter().filter(|&other| other == name).count()
}

fn happened(run: &Run, name: &str) -> bool {
    names(run).contains(&name)
}

fn tick_of(run: &Run, name: &str) -> usize {
    let has_it = |moment: &Moment| moment.events.iter().any(|event| event.name() == name);
    run.0.iter().position(has_it).expect(name)
}

#[test]
fn a_blinker_is_lit_for_the_first_half_of_its_period() {
    let run = play("light: night\nblinker: period 2\nPK\n##", "none:130");
    assert_eq!(
        [59, 60, 119, 120].map(|tick| run.at(tick).form),
        [Form::Solid, Form::Spirit, Form::Spirit, Form::Solid]
    );
    assert_eq!(names(&run), ["blinked", "turned_spirit", "blinked", "turned_solid"]);
    assert_eq!(play("light: night\nblinker: phase 50\nPK\n##", "").end().form, Form::Spirit);
}

#[test]
fn a_switch_turns_its_lamps_the_other_way_once_for_each_visit() {
    let level = "light: night\n1: lamp, off\nPSL.#1\n######";
    let lit = |run: &Run| {
        [2, 5].map(|column| run.world().entities().is_lit(Pixel::new(column * 16 + 8, 8)))
    };
    let run = play(level, "right:8 none:60");
    assert_eq!((lit(&play(level, "")), lit(&run)), ([true, false], [false, true]));
    assert_eq!(lit(&run.then("left:40 right:15")), [true, false]);
}

#[test]
fn a_plate_opens_its_gate_for_weight_only() {
    assert_eq!(in_both_forms("P_.G.E\n######", "right:90").map(|run| run.won()), [true, false]);
}

#[test]
fn a_gate_shuts_when_the_hold_runs_out_unless_the_plate_latches() {
    let wins = |setting, wait| {
        let level = format!("plate: {setting}\nP_..GE\n######");
        play(&level, &format!("right:16 none:{wait} right:60")).won()
    };
    assert_eq!(
        [wins("hold 1", 30), wins("hold 1", 70), wins("hold 0", 0), wins("latch", 500)],
        [true, false, false, true]
    );
}

#[test]
fn a_gate_waits_to_shut_until_the_ghost_is_clear_of_all_of_it() {
    let run = play("plate: hold 1\nP_GGG.E\n#######", "right:20 none:200");
    assert!(happened(&run, "plate_released") && run.end().centre().cell().column == 3);
    let run = run.then("right:13 none:5");
    assert!(run.world().entities().is_solid(EntityId(1)));
    assert_eq!(run.then("left:30").body().left, TILE * 5);
}

#[test]
fn a_carried_lantern_keeps_the_ghost_solid() {
    let level = "light: night\nPH..........\n############";
    assert_eq!(play(level, "right:90").end().form, Form::Spirit);
    let run = play(level, "use:1 right:90");
    assert_eq!((names(&run), run.end().form), (vec!["picked_up"], Form::Solid));
}

#[test]
fn a_lantern_that_is_put_down_holds_a_plate() {
    let level = "light: night\nplate: hold 0\nPH_......GE\n###########";
    let run = play(level, "use:1 right:14 none:9 use:1 right:120");
    assert!(run.won() && happened(&run, "put_down") && run.end().form == Form::Spirit);
}

#[test]
fn a_thrown_lantern_flies_six_tiles_and_flips_a_switch_on_its_way() {
    let run =
        play("light: night\n.\n.\n...S\n.\nPH......\n########", "use:1 none:1 right+use:1 none:60");
    assert_eq!(run.world().entities().lantern_box(EntityId(1)).bottom_centre().cell().column, 6);
    assert!(happened(&run, "thrown") && count(&run, "switched") == 1);
}

#[test]
fn a_lost_lantern_returns_home() {
    for floor in ["##......", "##^^^^^^\n########"] {
        let run = play(&format!(".\n.\n.\nPH\n{floor}"), "use:1 none:1 right+use:1 none:90");
        assert!(happened(&run, "lantern_lost") && run.world().entities().is_at_home(EntityId(0)));
    }
}

#[test]
fn a_checkpoint_saves_a_lantern_in_hand_or_nearby_but_not_one_that_was_left_behind() {
    let level = "light: night\nPH..............C.\n##################";
    assert_eq!(play(level, "use:1 right:110 restart:1").world().state().carried, Some(EntityId(0)));
    let goes_home = |carried_for| {
        let run =
            play(level, &format!("use:1 right:{carried_for} none:5 use:1 right:150 restart:1"));
        run.world().entities().is_at_home(EntityId(0))
    };
    assert_eq!([10, 70].map(goes_home), [true, false]);
}

#[test]
fn a_crumbling_brick_gives_way_under_weight_and_comes_back() {
    let [solid, spirit] = in_both_forms("P\n~\n.\n#", "none:200");
    assert_eq!(names(&solid), ["cracked", "crumbled", "landed", "returned"]);
    assert_eq!(
        solid.tick_of(Event::Entity(EntityId(0), AnyEvent::Crumble(CrumbleEvent::Crumbled))),
        Some(31)
    );
    assert_eq!((names(&spirit), spirit.body().bottom), (vec![], TILE));
}

#[test]
fn a_crumbled_brick_waits_to_come_back_until_its_place_is_clear() {
    let run = play("P.\n~.\n##", "none:400");
    assert!(!happened(&run, "returned"));
    assert!(happened(&run.then("right:20"), "returned"));
}

#[test]
fn wind_carries_a_spirit_in_each_direction_and_not_a_solid_ghost() {
    for (symbol, x, y) in [('>', 1, 0), ('<', -1, 0), ('U', 0, -1), ('V', 0, 1)] {
        let air = format!("{}\n", symbol.to_string().repeat(21)).repeat(10);
        let level = |light| format!("light: {light}\n{air}..........P\n{air}");
        let moved = |light| {
            let calm = play(&level(light).replace(symbol, "."), "none:40").end().centre();
            let blown = play(&level(light), "none:40").end().centre() - calm;
            (blown.x.signum(), blown.y.signum())
        };
        assert_eq!((moved("day"), moved("night")), ((0, 0), (x, y)), "{symbol}");
    }
}

#[test]
fn a_head_wind_stops_a_spirit_and_only_a_spirit() {
    assert_eq!(in_both_forms("P<<E\n####", "right:300").map(|run| run.won()), [true, false]);
}

#[test]
fn an_updraught_throws_the_spirit_into_the_light() {
    let level = |air: &str| {
        format!("light: night\nlamp: radius 1\n.\nE\nL\n.\n{}P\n#", format!("{air}\n").repeat(5))
    };
    assert_eq!([".", "U"].map(|air| play(&level(air), "jump:200").won()), [false, true]);
}

#[test]
fn a_bell_clears_six_tiles_and_further_into_the_dark() {
    let level = format!("{}PB#\n###", ".\n".repeat(40));
    let [solid, spirit] = in_both_forms(&level, "right:9 none:70").map(|run| run.height_gained());
    assert!(solid > TILE * 6 && solid < TILE * 7);
    assert!(spirit > TILE * 12);
}

#[test]
fn a_platform_never_drops_its_rider() {
    for path in ["right 8", "up 8", "down 8", "left 8, down 8", "right 3, up 8"] {
        let air = "....................\n".repeat(10);
        let level = format!("platform: {path}, period 2\n{air}..........P\n.........MMM\n{air}");
        for run in in_both_forms(&level, "none:250") {
            let on_deck = |moment: &Moment| {
                moment.world.player().centre()
                    - moment.world.entities().platform_box(EntityId(0)).centre()
            };
            assert!(run.0.iter().all(|moment| on_deck(moment) == on_deck(&run.0[0])), "{path}");
            assert_eq!(run.events(), []);
            assert!(run.players().any(|ghost| ghost.body != run.at(0).body));
        }
    }
}

#[test]
fn a_platform_pushes_the_ghost_and_crushes_it_against_a_brick() {
    let pushed = play("platform: right 2\nM.P...\n######", "none:120");
    assert_eq!((pushed.body().left, names(&pushed)), (TILE * 3, vec![]));
    for level in [
        "platform: right 2\nM.P#\n####",
        "platform: up 2\n#\n.\nP\nM",
        "platform: down 2\nM\n.\nP\n#",
    ] {
        assert_eq!(names(&play(level, "none:120"))[..2], ["crushed", "died"], "{level}");
    }
}

#[test]
fn a_platform_carries_its_rider_round_the_corners_of_its_path_and_back() {
    let air = ".......\n".repeat(4);
    let run =
        play(&format!("platform: right 4 then up 3 then left 2, period 6\n{air}P\nM"), "none:360");
    let mut cells =
        Vec::from_iter(run.players().map(|ghost| <[i32; 2]>::from(ghost.centre().cell())));
    cells.dedup();
    let out = [[0, 4], [1, 4], [2, 4], [3, 4], [4, 4], [4, 3], [4, 2], [4, 1], [3, 1], [2, 1]];
    assert_eq!(cells, Vec::from_iter(out.into_iter().chain(out.into_iter().rev().skip(1))));
}

#[test]
fn a_checkpoint_that_covers_a_region_is_taken_anywhere_in_it() {
    let run = play("4,2 to 2,0: checkpoint\nP....\n====.\n.....\n#####", "right:16 restart:1");
    assert_eq!(run.end().centre().cell(), crate::level::Cell::new(4, 2));
}

#[test]
fn a_lamp_aboard_a_platform_keeps_its_rider_solid() {
    let level = "light: night\nplatform: right 12, radius 3\n.\n.\n.P..............\n.\nMMM";
    let run = play(level, "none:300");
    assert!(happened(&run, "boarded") && run.players().all(|ghost| ghost.form == Form::Solid));
}

#[test]
fn a_watchman_pulls_a_spirit_out_of_the_air() {
    let level =
        "light: night\nwatchman: left 8\n...........\n...........\nP.........W\n###########";
    let run = play(level, "jump:200");
    assert_eq!(names(&run)[..4], ["floated", "spotted", "turned_solid", "landed"]);
}

#[test]
fn a_bat_kills_a_spirit_and_is_stomped_by_a_solid_ghost() {
    let [solid, spirit] = in_both_forms("bat: right 0\n.\n.\n.\nP\n.\nF\n.\n#", "none:60");
    assert_eq!((names(&solid)[0], names(&spirit)[0]), ("stomped", "died"));
    assert!(solid.height_gained() > TILE * 2 && !happened(&solid, "died"));
    assert!(happened(&solid.then("none:200"), "returned"));
    assert_eq!(names(&play("bat: right 0\nP.F\n###", "right:20")), ["died"]);
}

#[test]
fn a_sign_is_read_on_arriving() {
    assert_eq!(names(&play("1: sign \"Hi\"\nP1.\n###", "right:30")), ["read"]);
}

#[test]
fn every_try_from_a_checkpoint_has_the_same_timing() {
    let run = play("PC..\n####\nMM..", "none:77 right:20");
    let deck = |run: &Run| run.world().entities().platform_box(EntityId(1));
    assert_eq!(deck(&run.clone().then("restart:1")), deck(&run.then("none:33 restart:1")));
}

#[test]
fn the_ghost_never_appears_in_the_way_of_a_bat_or_a_platform() {
    for mover in ["bat: right 6, phase PHASE\nF.....P", "platform: right 5, phase PHASE\nMM....P"] {
        for phase in 0..100 {
            let level = format!("{}\n#######", mover.replace("PHASE", &phase.to_string()));
            let run = play(&level, "none:30");
            assert!(run.events().is_empty() && run.end() == run.at(0), "{mover} at {phase}");
        }
    }
}

#[test]
fn standing_in_two_checkpoints_takes_each_once() {
    assert_eq!(names(&play("P.CC...\n#######", "right:18 none:30")), ["checkpoint"; 2]);
}

#[test]
fn a_bell_under_a_ceiling_rests_between_rings() {
    assert_eq!(count(&play("###\nPB#\n###", "right:60"), "rang"), 4);
}

#[test]
fn a_ghost_in_one_gate_does_not_hold_a_far_one_open() {
    let run = play("plate: hold 1\nP_G........G\n############", "right:14 none:99");
    assert_eq!([1, 2].map(|id| run.world().entities().is_solid(EntityId(id))), [false, true]);
}
