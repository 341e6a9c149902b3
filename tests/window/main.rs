//! The game in a real window, with real key events. These need Xvfb and the other programs that
//! `.ci/run` installs, so plain `cargo test` leaves them out: `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod editor;
mod keyboard;
mod packs;
mod sound;
mod system;

use common::Scratch;
use desktop::{Desktop, Screenshot, wait_for};
use editor::{WISP, cell};

/// Won by running right and jumping once, at any moment.
const STEP: &str = "......\n......\n......\n....E.\nP..###\n######\n";
const ERROR_HEADING: [u8; 3] = [176, 16, 56];
/// The gold thread along a dialog's scroll.
const SCROLL_THREAD: [u8; 3] = [185, 140, 74];
const TIMELINE_PLAYED: [u8; 3] = [255, 200, 110];

fn shows_a_dialog(shot: &Screenshot) -> bool {
    shot.count(SCROLL_THREAD) > 1000
}

fn shows_a_replay_s_timeline(shot: &Screenshot) -> bool {
    shot.count_in_rows(TIMELINE_PLAYED, 648..652) > 1000
}

/// In the order of `run.replay`, which must end with none of them down.
fn buttons_pressed(scratch: &Scratch) -> Vec<String> {
    let report = scratch.piao(&["verify", "run.replay", "--json"]).json();
    assert_eq!(report["ok"], true);
    let holds = report["keys"].as_str().expect("keys").split(' ');
    let mut buttons = Vec::from_iter(holds.filter_map(|hold| hold.split(':').next()));
    assert_eq!(buttons.last(), Some(&"none"));
    buttons.retain(|&held| held != "none");
    buttons.into_iter().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn real_keys_win_a_level_and_the_replay_can_be_watched() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("step", STEP)]));
    let game = desktop.open(scratch.command(&["step", "--record", "run.replay"]));
    desktop.send("keydown d");
    wait_for("the win", || {
        desktop.send("keydown w sleep 0.2 keyup w sleep 0.3");
        scratch.path("run.replay").exists().then_some(())
    });
    desktop.send("keyup d");
    desktop.wait_to_see("the results", shows_a_dialog);
    desktop.send("key r sleep 0.5 key alt+F4");
    assert_eq!(game.status(), Some(0));
    assert_eq!(
        scratch.piao(&["verify", "run.replay", "--json"]).json()["won"],
        true,
        "a new try must not erase the win"
    );

    let viewer = desktop.open(scratch.command(&["run.replay"]));
    desktop.wait_to_see("the replay's controls", shows_a_replay_s_timeline);
    desktop.send("key alt+F4");
    assert_eq!(viewer.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_best_time_and_a_rebound_key_are_kept_when_the_game_is_started_again() {
    let (desktop, scratch) =
        (Desktop::new(), Scratch::with(&[("home/levels/walk", "P....E\n######")]));
    let saved =
        |name: &str| std::fs::read_to_string(scratch.path("home").join(name)).unwrap_or_default();
    let win_from_the_list_by = |key: &str| {
        desktop.send(&format!("key Return sleep 0.5 keydown {key}"));
        desktop.wait_to_see("the results", shows_a_dialog);
        desktop.send(&format!("keyup {key}"));
    };
    let game = desktop.open(scratch.command(&[]));
    desktop.send("key --delay 150 Down Down Return Return");
    win_from_the_list_by("d");
    let best =
        wait_for("the save", || Some(saved("progress.json")).filter(|file| file.contains("ticks")));
    // The title, the options, the keyboard, and the first key for Right.
    desktop.send("key --delay 150 Up Return Up Up Return Up Up Up Return Down Return l");
    wait_for("the settings", || saved("settings.json").contains("\"L\"").then_some(()));
    desktop.send("key alt+F4");
    assert_eq!(game.status(), Some(0));

    let game = desktop.open(scratch.command(&[]));
    assert_eq!(saved("progress.json"), best);
    desktop.send("key --delay 150 Down Down Return Return Tab");
    desktop.wait_to_see("the best run's replay", shows_a_replay_s_timeline);
    desktop.send("key Escape sleep 0.3");
    win_from_the_list_by("l");
    desktop.send("key alt+F4");
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_save_of_the_first_release_opens_a_new_level_from_the_map() {
    let save = ("home/progress.json", include_str!("../fixtures/first-release/partway.json"));
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[save]));
    let game = desktop.open(scratch.command(&[]));
    // The map opens on 2-1. Before that come a hard level and the first chase.
    desktop.send("key --delay 150 Down Return Left Left Return");
    let current = || {
        let file = std::fs::read(scratch.path("home/progress.json")).ok()?;
        Some(serde_json::from_slice::<serde_json::Value>(&file).ok()?["current"].clone())
    };
    wait_for("the chase", || current().filter(|level| level == "1-a-small-formality"));
    desktop.send("key alt+F4");
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_drawn_with_the_mouse_saved_and_won() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[]));
    let editor = desktop.open(scratch.command(&["edit"]));
    desktop.drag(3, cell(10, 13), cell(20, 13));
    desktop.drag(1, cell(8, 13), cell(22, 13));
    desktop.drag(1, cell(6, 8), cell(30, 8));
    desktop.click(WISP);
    desktop.click(cell(15, 12));
    desktop.send("key ctrl+s sleep 0.3 type --delay 60 Hall");
    desktop.send("key Return");
    let level = "home/levels/hall.piao";
    let text = wait_for("the file", || std::fs::read_to_string(scratch.path(level)).ok());
    assert!(
        text.contains(&format!("\n......{}.....\n", "#".repeat(25))) && text.contains("name: Hall"),
        "{text}"
    );
    desktop.send("key alt+F4");
    assert_eq!(editor.status(), Some(0));

    let _game = desktop.open(scratch.command(&[level, "--record", "run.replay"]));
    desktop.send("keydown d");
    wait_for("the win", || scratch.path("run.replay").exists().then_some(()));
    desktop.send("keyup d");
    let report = scratch.piao(&["verify", "run.replay", "--json"]).json();
    assert!(report["won"] == true && report["wisps"] == 1, "{report}");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_tap_is_lost_and_no_key_sticks_when_focus_is_lost() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("step", STEP)]));
    let game = desktop.open(scratch.command(&["step", "--record", "run.replay"]));
    desktop
        .send("sleep 0.3 key --delay 0 space space space sleep 1 keydown a sleep 0.3 key super+d");
    desktop.send("sleep 0.5 keyup a key super+d");
    desktop.wait_to_see("the pause menu", shows_a_dialog);
    desktop.send("key space");
    desktop.wait_to_see("play to go on", |shot| !shows_a_dialog(shot));
    desktop.send("sleep 0.3 key a sleep 0.5 key alt+F4");
    assert_eq!(game.status(), Some(0));
    assert_eq!(buttons_pressed(&scratch), ["jump", "jump", "jump", "left", "left"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bad_file_is_explained_in_the_window() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("bad", "P.§.E")]));
    let game = desktop.open(scratch.command(&["bad"]));
    desktop
        .wait_to_see("the message", |shot| shows_a_dialog(shot) && shot.count(ERROR_HEADING) > 200);
    desktop.send("key Down Return");
    assert_eq!(game.status(), Some(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_fills_a_maximised_laptop_window() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[]));
    let _game = desktop.open(scratch.command(&[]));
    desktop.send("getactivewindow windowsize 1366 705");
    desktop.wait_to_see("a picture from top to bottom", |shot| {
        let drawn = |row: &[[u8; 3]]| row.iter().filter(|&&pixel| pixel != [0; 3]).count();
        shot.width == 1366 && shot.pixels.chunks(1366).all(|row| drawn(row) == 1253)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn with_whole_scaling_pixels_stay_square_in_an_odd_window_and_in_full_screen() {
    let settings = ("home/settings.json", r#"{"version": 1, "whole_scaling": true}"#);
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[settings]));
    let _game = desktop.open(scratch.command(&[]));
    let is_crisp_at = |width: usize| {
        move |shot: &Screenshot| {
            let middle = &shot.pixels[shot.pixels.len() / width / 5 * width..][..width];
            let runs: Vec<_> = middle.chunk_by(|a, b| a == b).collect();
            shot.width == width
                && runs.len() > 20
                && runs[1..runs.len() - 1].iter().all(|run| run.len() % 2 == 0)
        }
    };
    desktop.send("getactivewindow windowsize 1403 801");
    desktop.wait_to_see("a crisp window", is_crisp_at(1403));
    desktop.send("key F11");
    desktop.wait_to_see("a crisp full screen", is_crisp_at(1600));
    desktop.send("sleep 0.5 key F11");
    desktop.wait_to_see("the window again", is_crisp_at(1403));
}
