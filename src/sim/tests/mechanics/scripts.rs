//! Triggers, cues, cutscenes, characters and pursuers.

use super::*;
use crate::level::MusicChoice;

fn corridor(header: &str, things: &str) -> String {
    format!("{header}\n{}\n{things}\n{}", ".".repeat(60), "#".repeat(60))
}

#[test]
fn a_trigger_works_its_link_for_good_in_either_form_and_may_cover_bricks() {
    let level = corridor("gate: link a\n2,0 to 2,2: trigger, link a", "P.........G.E");
    assert_eq!(in_both_forms(&level, "right:20 none:300 right:90").map(|it| it.won()), [true; 2]);
}

#[test]
fn a_cue_fires_once_after_its_delay_when_entered_or_when_its_link_comes_on() {
    let keys = "right:30 left:30 right:30 none:100";
    let entered = play(&corridor("cue: shake", "P.Q"), keys);
    assert_eq!(names(&entered), ["cued", "shook"]);
    let linked = play(&corridor("cue: shake, delay 2, link a\nswitch: link a", "PQS"), keys);
    assert_eq!(tick_of(&linked, "cued") - tick_of(&linked, "switched"), 120);
    assert_eq!(count(&linked, "cued"), 1);
}

#[test]
fn a_flash_gives_weight_everywhere_for_its_time() {
    let run = play(&corridor("light: night\ncue: flash 1", "PQ"), "right:200");
    let lit = tick_of(&run, "flashed");
    assert_eq!(
        [tick_of(&run, "turned_solid"), tick_of(&run, "turned_spirit")],
        [lit + 1, lit + 60]
    );
}

#[test]
fn the_latest_cue_has_the_music_and_the_camera_and_a_checkpoint_keeps_its_own() {
    let header = "1: cue, music chase\n2: cue, music silence, camera 1";
    let run = play(&corridor(header, "P1C.2"), "right:30");
    let heard = |run: &Run| run.world().entities().music_cue();
    assert_eq!(heard(&run), Some(MusicChoice::Silence));
    assert_eq!(run.world().entities().camera_cue(), Some(Vector::new(px(72), px(24))));
    assert_eq!(run.clone().then("none:60").world().entities().camera_cue(), None);
    assert_eq!(heard(&run.then("restart:1")), Some(MusicChoice::Chase));
}

const SCENE: &str = "cue: scene 3\ntrigger: link go\n2,1: trigger\nferry: right 9, link go";

#[test]
fn a_cutscene_runs_the_level_in_no_time_and_ends_the_same_whether_it_is_watched_or_not() {
    let run = play(&corridor(SCENE, "P.Q....RR"), "").until("right", |it| it.body.x > px(22));
    let (mut skipped, mut watched) = (run.world().clone(), run.world().clone());
    let mut shown = 0;
    while watched.is_in_cutscene() {
        watched.tick_cutscene();
        shown += 1;
    }
    for world in [&mut skipped, &mut watched] {
        world.tick(Button::Right.into());
    }
    assert_eq!((shown, skipped.elapsed().0), (180, run.world().elapsed().0 + 1));
    assert_eq!((skipped.pose(), skipped.checksum()), (watched.pose(), watched.checksum()));
    assert_eq!(skipped.entities().path_offset(EntityId(2)).x, TILE * 9);
}

#[test]
fn a_death_or_a_win_in_a_cutscene_ends_it_and_is_reported() {
    for (below, event) in [('^', Event::Died), ('E', Event::Won)] {
        let run = play(&format!("0,0: cue, scene 9\nP\n.\n{below}\n#"), "none:2");
        assert_eq!((&run.0[2].events[..], run.world().elapsed()), (&[event][..], Ticks(2)));
        assert!(run.world().entities().clock < Ticks(60) && !run.world().is_in_cutscene());
    }
}

#[test]
fn going_back_abandons_a_scene_that_would_have_won() {
    for key in ["restart", "back"] {
        let run = play("0,0: cue, scene 9\nP\n.\nE\n#", &format!("none:1 {key}:1"));
        assert!(happened(&run, "respawned") && !run.won(), "{key}");
    }
}

#[test]
fn scenes_that_overlap_or_follow_on_play_as_one_of_three_minutes_at_most() {
    let seconds = |scenes: &[(u32, u32)]| {
        let cue = |(column, (delay, scene))| {
            format!("{column},0: cue, link a, delay {delay}, scene {scene}\n")
        };
        let cues = String::from_iter(scenes.iter().copied().enumerate().map(cue));
        let run = play(&corridor(&format!("{cues}0,1: trigger, link a"), "P"), "none:2");
        assert!(!run.world().is_in_cutscene());
        (run.world().entities().clock.0 - 2) / 60
    };
    assert_eq!([seconds(&[(0, 5), (1, 1)]), seconds(&[(0, 2), (2, 2)])], [5, 4]);
    assert_eq!(seconds(&[(0, 60), (60, 60), (120, 60), (120, 60)]), 180);
}

#[test]
fn a_checkpoint_does_not_save_a_scene() {
    let run = play(&corridor("0,1: cue, scene 2\n0,1: checkpoint", "P"), "none:2 restart:1");
    assert_eq!((run.world().entities().clock, run.world().is_in_cutscene()), (Ticks(1), false));
}

#[test]
fn a_character_greets_each_arrival_but_not_through_a_wall() {
    let keys = "right:30 left:30 right:30";
    assert_eq!(count(&play(&corridor("", "P.....N"), keys), "greeted"), 2);
    assert_eq!(count(&play(&corridor("", "P...#N"), keys), "greeted"), 0);
}

#[test]
fn a_character_with_a_path_walks_it_once() {
    let level = corridor("character: right 6 then up 1, who cat", "P.....N");
    let run = play(&level, "right:30 left:30 right:30 none:100");
    let end = run.world().entities().path_offset(EntityId(0));
    assert_eq!((count(&run, "greeted"), end), (1, Vector::new(TILE * 6, -TILE)));
}

#[test]
fn a_pursuer_catches_a_ghost_that_dawdles_unless_it_is_harmless() {
    let is_caught = |settings, keys| {
        let level = corridor(&format!("pursuer: right 50, speed 8{settings}"), "X....P");
        happened(&play(&level, keys), "caught")
    };
    assert_eq!(
        [is_caught("", "none:60"), is_caught("", "right:500"), is_caught(", harmless", "none:60")],
        [true, false, false]
    );
}

#[test]
fn a_pursuer_is_harmless_before_its_link_comes_on_and_after_its_path_ends() {
    let level = corridor("pursuer: right 3, speed 24, link a\ntrigger: link a", "P..X.......T");
    let run = play(&level, "right:80 left:80");
    assert_eq!(names(&run), ["triggered", "pursuer_started"]);
}

/// Whether a ghost that retries and then stands still is caught just after two seconds.
fn has_two_seconds(run: Run) -> bool {
    let again = Run::from(run.then("restart:1").world().clone()).then("none:140");
    (120..130).contains(&tick_of(&again, "caught"))
}

#[test]
fn a_pursuer_starts_its_lead_behind_a_checkpoint_however_close_it_had_come() {
    let level = corridor("pursuer: right 55, speed 4, lead 2", "X.........P...................C");
    for dawdle in [0, 100] {
        assert!(has_two_seconds(play(&level, &format!("none:{dawdle} right:140"))), "{dawdle}");
    }
}

#[test]
fn the_lead_holds_for_a_large_pursuer_from_below() {
    let level = format!("pursuer: up 30, size 12, speed 4, lead 2\nPC\n==\n{}X", ".\n".repeat(28));
    assert!(has_two_seconds(play(&level, "right:8")));
}

#[test]
fn the_lead_holds_at_a_checkpoint_near_its_start_and_a_chase_that_is_over_stays_so() {
    let near = corridor("pursuer: right 55, speed 4, lead 2", "X..PC");
    assert!(has_two_seconds(play(&near, "right:6")));
    let over = corridor("pursuer: right 2, speed 24", "X....PC");
    let again = play(&over, "none:30 right:6 restart:1");
    assert_eq!(again.world().entities().path_offset(EntityId(0)).x, TILE * 2);
}

#[test]
fn a_guide_that_has_left_the_ghost_behind_comes_back_for_it() {
    let level = corridor("pursuer: right 30, speed 24, lead 1, harmless", "X...PC");
    let again = play(&level, "none:100 right:8 restart:1");
    assert_eq!(again.world().entities().path_offset(EntityId(0)), Vector::default());
}
