//! What the rest of the desktop does to the game: signals, dropped files, and a missing driver.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::common::{Scratch, project_file};
use crate::desktop::{Desktop, wait_for};
use crate::{STEP, buttons_pressed, shows_a_replay_s_timeline};

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_the_recording() {
    let desktop = Desktop::new();
    for signal in ["INT", "TERM", "HUP"] {
        let scratch = Scratch::with(&[("step", STEP)]);
        let game = desktop.open(scratch.command(&["step", "--record", "run.replay"]));
        desktop.send("key a sleep 1");
        game.signal(signal);
        assert_eq!(game.status(), None, "it ends by the signal");
        assert_eq!(buttons_pressed(&scratch), ["left"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_leaves_the_editor_s_unsaved_work_to_be_recovered() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[]));
    let editor = desktop.open(scratch.command(&["edit"]));
    desktop.send("getactivewindow mousemove --window %1 400 300 sleep 0.3 click 1 sleep 0.5");
    editor.signal("TERM");
    editor.status();
    let copies = Vec::from_iter(std::fs::read_dir(scratch.path("home/unsaved")).unwrap().flatten());
    assert!(copies[0].path().join("work.piao").is_file());
}

/// Plays the file manager's part in the XDND protocol, offering only a list of addresses.
#[test]
#[ignore = "needs Xvfb"]
fn a_file_that_is_dragged_from_a_file_manager_opens() {
    let (desktop, scratch) = (Desktop::new(), Scratch::with(&[]));
    std::fs::copy(project_file("tests/fixtures/format-1.replay"), scratch.path("my run")).unwrap();
    let _game = desktop.open(scratch.command(&[]));
    let (x, root) = desktop.connect();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let property = |window, name| {
        x.get_property(false, window, atom(name), AtomEnum::ANY, 0, 9).unwrap().reply().unwrap()
    };
    let window = x.get_input_focus().unwrap().reply().unwrap().focus;
    assert_eq!(property(window, "WM_CLASS").value, b"piao\0piao\0");

    let proxy = property(window, "XdndProxy").value32().unwrap().next().unwrap();
    let (source, class) = (x.generate_id().unwrap(), WindowClass::INPUT_ONLY);
    x.create_window(0, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    let send = |name, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, window, atom(name), data);
        x.send_event(false, proxy, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    };
    let next = || wait_for("the game's answer", || x.poll_for_event().unwrap());
    let is_accepted =
        |event| matches!(event, Event::ClientMessage(it) if it.data.as_data32()[1] == 1);
    send("XdndEnter", [source, 5 << 24, atom("text/uri-list"), 0, 0]);
    send("XdndPosition", [source, 0, 0, 0, atom("XdndActionCopy")]);
    assert!(is_accepted(next()));
    send("XdndDrop", [source, 0, 0, 0, 0]);

    let Event::SelectionRequest(asked) = next() else { panic!("the list was not asked for") };
    let list = format!("file://{}\r\n", scratch.path("my%20run").display());
    let (requestor, selection, target, property) =
        (asked.requestor, asked.selection, asked.target, asked.property);
    x.change_property8(PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
    let response_type = SELECTION_NOTIFY_EVENT;
    let sent = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time: 0,
        requestor,
        selection,
        target,
        property,
    };
    x.send_event(false, requestor, EventMask::NO_EVENT, sent).unwrap().check().unwrap();
    assert!(is_accepted(next()));
    desktop.wait_to_see("the replay", shows_a_replay_s_timeline);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_a_double_click_gets_a_message_box_and_a_script_gets_none() {
    let zenity = "#!/bin/sh\n[ \"$1\" = --version ] && echo 3.44.0 || echo \"$@\" > shown\n";
    let shown = |desktop: &Desktop, messages: Stdio| {
        let scratch = Scratch::with(&[("bin/zenity", zenity)]);
        let (programs, mut game) = (scratch.path("bin"), scratch.command(&[]));
        std::fs::set_permissions(programs.join("zenity"), PermissionsExt::from_mode(0o755))
            .unwrap();
        for folder in ["PATH", "LIBGL_DRIVERS_PATH", "__EGL_VENDOR_LIBRARY_DIRS"] {
            game.env(folder, &programs);
        }
        game.stdin(Stdio::null()).stdout(Stdio::null()).stderr(messages);
        assert_eq!(desktop.spawn(&mut game).status(), Some(1));
        std::fs::read_to_string(scratch.path("shown")).ok()
    };
    // The first lacks OpenGL itself. On the second, only the game's driver is missing.
    for desktop in [Desktop::without_opengl(), Desktop::new()] {
        assert_eq!(shown(&desktop, Stdio::piped()), None);
        assert!(shown(&desktop, Stdio::null()).unwrap().contains("It needs OpenGL"));
    }
}
