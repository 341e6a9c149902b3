//! X11: keys, focus and drops, from a second connection that listens to miniquad's window.
//!
//! miniquad names keys by their Latin letters alone, knows no dead keys, takes any grab for a loss
//! of focus, and refuses the drops that most file managers offer.

mod dead_keys;
mod drop_target;
mod focus;
mod keyboard;
mod keymap;
mod own_window;

use std::path::PathBuf;
use std::time::Instant;

use enumset::EnumSet;
use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, NotifyDetail, Window,
};
use x11rb::rust_connection::RustConnection;

use self::drop_target::DropTarget;
use self::focus::Focus;
use self::keyboard::Keyboard;
use super::{EventKind, NativeWindow};
use crate::input::Devices;

type X11Result<T = ()> = Result<T, ReplyOrIdError>;

struct X11Window {
    connection: RustConnection,
    root: Window,
    window: Window,
    keyboard: Keyboard,
    focus: Focus,
    drop_target: DropTarget,
}

pub fn open() -> Option<Box<dyn NativeWindow>> {
    let (connection, screen) = RustConnection::connect(None).ok()?;
    let root = connection.setup().roots.get(screen)?.root;
    let window = own_window::claim(&connection, root).ok()??;
    let keyboard = Keyboard::new(&connection).ok()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let listening = ChangeWindowAttributesAux::new().event_mask(events);
    connection.change_window_attributes(window, &listening).ok()?.check().ok()?;
    let drop_target = DropTarget::new(&connection, root, window).ok()?;
    Some(Box::new(X11Window {
        connection,
        root,
        window,
        keyboard,
        focus: Focus::default(),
        drop_target,
    }))
}

impl X11Window {
    /// miniquad overwrites all of the window's state, so it would not be maximised afterwards.
    fn ask_for_fullscreen(&self, is_on: bool) -> X11Result {
        const FROM_A_PROGRAM: u32 = 1;
        let atom = |name| X11Result::Ok(self.connection.intern_atom(false, name)?.reply()?.atom);
        let data =
            [is_on.into(), atom(b"_NET_WM_STATE_FULLSCREEN".as_slice())?, 0, FROM_A_PROGRAM, 0];
        let message = ClientMessageEvent::new(32, self.window, atom(b"_NET_WM_STATE")?, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.connection.send_event(false, self.root, manager, message)?.check()?)
    }

    fn take_events(&mut self, devices: &mut Devices) -> X11Result {
        let (connection, now) = (&self.connection, Instant::now());
        let mut may_have_missed_keys = self.focus.is_grabbed();
        while let Some(event) = connection.poll_for_event()? {
            match event {
                Event::FocusIn(event) => self.focus.came(event.detail),
                Event::FocusOut(event) => {
                    self.focus.went(event.mode, event.detail, now);
                    may_have_missed_keys = true;
                    // With no window manager, the pointer hands the focus to the window under it.
                    if event.detail != NotifyDetail::POINTER {
                        devices.set_focus(self.focus.is_ours());
                    }
                }
                _ => {
                    self.keyboard.handle(&event, connection, devices)?;
                    self.drop_target.handle(&event, connection)?;
                }
            }
        }
        if may_have_missed_keys {
            let down = connection.query_keymap()?.reply()?.keys;
            self.keyboard.release_all_but(&down, devices);
            self.focus.note_keys(down.iter().any(|&byte| byte != 0), now);
        }
        self.keyboard.report_layout(devices);
        devices.set_focus(self.focus.is_ours());
        Ok(connection.flush()?)
    }
}

impl NativeWindow for X11Window {
    fn replaces(&self) -> EnumSet<EventKind> {
        EventKind::Keys | EventKind::Focus
    }

    fn sample(&mut self, devices: &mut Devices) -> Option<PathBuf> {
        // Only a request about another program's window can fail, short of losing the display.
        self.take_events(devices).ok();
        self.drop_target.take_dropped()
    }

    fn set_fullscreen(&self, is_on: bool) -> bool {
        self.ask_for_fullscreen(is_on).is_ok()
    }

    fn has_focus(&self) -> Option<bool> {
        let focused = self.connection.get_input_focus().ok()?.reply().ok()?.focus;
        // A grab does not move the focus, so its end is seen only among the events.
        (!self.focus.is_grabbed()).then_some(focused == self.window)
    }
}
