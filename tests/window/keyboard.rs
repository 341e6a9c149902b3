//! Other layouts than the US one, dead keys, pasting, and keys that the desktop takes.

use std::process::{Command, Stdio};

use x11rb::protocol::xproto::{ConnectionExt, GrabMode, ModMask};

use crate::common::Scratch;
use crate::desktop::{Desktop, wait_for};
use crate::{STEP, buttons_pressed, shows_a_dialog};

// X key codes, which are positions. They are named as on a US keyboard.
const W: u8 = 25;
const E: u8 = 26;
const R: u8 = 27;
const LEFT_BRACKET: u8 = 34;
const A: u8 = 38;
const S: u8 = 39;
const D: u8 = 40;
const VOLUME_UP: u8 = 123;

#[test]
#[ignore = "needs Xvfb"]
fn play_keys_go_by_position_on_every_layout_and_none_sticks_when_it_changes() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("step", STEP)]));
    let game = desktop.open(scratch.command(&["step", "--record", "run.replay"]));
    let layouts = ["ru", "ru,us", "gr", "fr", "us dvorak"];
    for layout in layouts {
        desktop.send(&format!("keydown {A} sleep 0.3"));
        desktop.tool("setxkbmap", layout);
        desktop.send(&format!("keyup {A} sleep 0.3 key --delay 600 {W} {D} {S} {E} {R} sleep 0.3"));
    }
    desktop.send("key alt+F4");
    assert_eq!(game.status(), Some(0));
    let each = ["left", "jump", "right", "down", "use", "restart"];
    assert_eq!(buttons_pressed(&scratch), each.repeat(layouts.len()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_name_is_typed_with_dead_keys_and_pasted_and_shortcuts_work_in_russian() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("copied", "猫")]));
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(scratch.path("copied"));
    let _clipboard = desktop.spawn(xclip.stdout(Stdio::null()).stderr(Stdio::null()));
    let _editor = desktop.open(scratch.command(&["edit"]));
    desktop.tool("setxkbmap", "ru");
    desktop.send(&format!("keydown 37 key {S} keyup 37"));
    desktop.wait_to_see("the question", shows_a_dialog);
    desktop.send(&format!("key {A} sleep 1"));
    desktop.tool("setxkbmap", "fr");
    desktop.send(&format!("key --delay 100 {LEFT_BRACKET} {E} {A} ctrl+v sleep 1 key Return"));
    let text = wait_for("the file", || {
        let file = std::fs::read_dir(scratch.path("home/levels")).ok()?.next()?.ok()?;
        std::fs::read_to_string(file.path()).ok().filter(|text| text.contains("name"))
    });
    assert!(text.contains("name: фêq猫\n"), "{text}");
}

#[test]
#[ignore = "needs Xvfb"]
fn play_goes_on_through_a_key_that_the_desktop_has_grabbed() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[("step", STEP)]));
    let (mixer, root) = desktop.connect();
    let (any, at_once) = (ModMask::ANY, GrabMode::ASYNC);
    mixer.grab_key(false, root, any, VOLUME_UP, at_once, at_once).unwrap().check().unwrap();
    let game = desktop.open(scratch.command(&["step", "--record", "run.replay"]));
    desktop.send(&format!("keydown a sleep 0.3 keydown {VOLUME_UP} sleep 1 keyup a sleep 0.3"));
    desktop.send(&format!("keyup {VOLUME_UP} sleep 0.5 key s sleep 0.5 key alt+F4"));
    assert_eq!(game.status(), Some(0));
    assert_eq!(buttons_pressed(&scratch), ["left", "down"]);
}
