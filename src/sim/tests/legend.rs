//! What each character of the core legend does to the ghost.

use super::*;
use crate::level::Cell;
use crate::sim::mechanics::AnyEvent;
use crate::sim::mechanics::wisp::WispEvent;

fn wisp(id: EntityId) -> Event {
    Event::Entity(id, AnyEvent::Wisp(WispEvent::Collected))
}

#[test]
fn the_ghost_starts_at_the_bottom_centre_of_its_cell() {
    assert_eq!(play("..\n.P", "").body().bottom_centre(), Vector::new(px(24), px(32)));
}

#[test]
fn the_exit_wins_and_the_world_then_stands_still() {
    let run = play("P.E\n###", "right:30 left:30");
    assert_eq!(run.events(), [Event::Won]);
    assert_eq!(run.world().elapsed().0 as usize, run.tick_of(Event::Won).unwrap());
}

#[test]
fn bricks_stop_both_forms() {
    for run in in_both_forms("P#E\n###", "right:60") {
        assert_eq!(run.body().right, TILE);
    }
}

#[test]
fn spikes_kill_both_forms_whichever_way_they_face() {
    let ways = [
        ("P.^.E\n#####", "right:40"),
        ("#\n^\n.\nP\n#", "jump:30"),
        ("P..^#\n===..", "right:40"),
        ("...\n...\nP^E\n=..\n...", "right:15"),
    ];
    for (level, keys) in ways {
        for run in in_both_forms(level, keys) {
            assert_eq!(run.count(Event::Died), 1, "{level}");
        }
    }
}

#[test]
fn a_wall_of_spikes_has_no_gap_for_the_hurt_box() {
    let level = crate::level::testing::level("###\n.^.\n.^.\n.^.\nP^.\n###");
    let hurt_box = World::new(level.clone()).player().hurt_box().shifted(TILE, px(0));
    assert!((0..=50).all(|up| hazard::touches_spikes(&level, hurt_box.shifted(px(0), px(-up)))));
}

#[test]
fn both_forms_pass_up_through_a_ledge_and_rest_on_it() {
    for run in in_both_forms(".\n.\n.\n=\nP\n#", "jump:25 none:90") {
        assert_eq!((run.body().bottom, run.end().jump.state), (TILE * 3, Grounded));
    }
}

#[test]
fn a_tap_of_down_drops_through_one_ledge() {
    for run in in_both_forms("P...\n====\n....\n====\n....\n####", "right:5 right+down:1 right:90")
    {
        assert_eq!(run.body().bottom, TILE * 3);
    }
}

#[test]
fn a_grate_blocks_and_carries_a_solid_ghost_but_not_a_spirit() {
    assert_eq!(in_both_forms("P%E\n###", "right:60").map(|run| run.won()), [false, true]);
    assert_eq!(in_both_forms("P\n%\nE", "none:60").map(|run| run.won()), [false, true]);
}

#[test]
fn a_wisp_is_collected_once() {
    let run = play("P*.\n###", "right:30 left:30");
    assert_eq!(run.events(), [wisp(EntityId(0))]);
}

#[test]
fn death_restores_what_the_checkpoint_saved() {
    let run = play("P*C.*.^\n#######", "right:42 none:30");
    let (kept, checkpoint, lost) = (EntityId(0), EntityId(1), EntityId(2));
    let expected =
        [wisp(kept), Event::Checkpoint(checkpoint), wisp(lost), Event::Died, Event::Respawned];
    assert_eq!(run.events(), expected);
    assert_eq!(run.end().centre().cell(), Cell::new(2, 0));
    assert_eq!(run.world().state().wisps.keys().collect::<Vec<_>>(), [kept]);
}

#[test]
fn going_back_to_a_checkpoint_saves_new_wisps() {
    let run = play("PC.*\n####", "right:30 left:30 restart:1");
    assert_eq!(run.world().state().wisps.len(), 1);
}

#[test]
fn a_checkpoint_is_taken_from_above_but_not_through_a_floor() {
    assert_eq!(
        play("light: night\nP..\n...\n.C.\n###", "right+jump:30")
            .count(Event::Checkpoint(EntityId(0))),
        1
    );
    assert_eq!(play("P..\n===\n.C.\n###", "right:30").events(), []);
}

#[test]
fn restart_acts_once_a_press_and_the_clock_runs_on() {
    let run = play("P*..\n####", "right:20 restart:10");
    assert_eq!(run.events(), [wisp(EntityId(0)), Event::Restarted, Event::Respawned]);
    assert_eq!((run.end(), run.world().state().wisps.len()), (run.at(0), 0));
    assert_eq!(run.world().elapsed(), Ticks(30));
}

#[test]
fn an_invulnerable_ghost_survives_spikes_and_bats_and_is_thrown_out_of_pits() {
    for level in
        ["P.^..E\n######", "bat: right 0\nP.F..E\n######", "......\n......\nP....E\n#....#"]
    {
        assert_eq!(play(level, "right:40").count(Event::Died), 1, "{level}");
        let run = play(level, "right+ward:300");
        assert!(run.won() && run.count(Event::Died) == 0, "{level}");
    }
}
