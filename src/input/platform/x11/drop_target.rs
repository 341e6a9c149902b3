//! Takes files that are dragged to the window, by the XDND protocol.
//!
//! The window names a hidden one of ours as its proxy, so the messages come here and not to miniquad.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::X11Result;

const PROTOCOL_VERSION: u32 = 5;
/// In 32-bit words. Only the first path of a drop is used.
const LONGEST_PROPERTY: u32 = 4096;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndEnter, XdndPosition, XdndStatus, XdndDrop, XdndFinished,
        XdndSelection, XdndTypeList, XdndActionCopy, UTF8_STRING,
        URI_LIST: b"text/uri-list",
    }
}

#[derive(Clone, Copy)]
struct DragOffer {
    source: Window,
    /// The one that we will ask for, of those that are offered.
    format: Option<Atom>,
}

pub struct DropTarget {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    drag: Option<DragOffer>,
    dropped: Option<PathBuf>,
}

impl DropTarget {
    pub fn new(connection: &RustConnection, root: Window, window: Window) -> X11Result<Self> {
        let (atoms, proxy) = (Atoms::new(connection)?.reply()?, connection.generate_id()?);
        let (class, attributes) = (WindowClass::INPUT_ONLY, Default::default());
        connection.create_window(0, proxy, root, 0, 0, 1, 1, 0, class, 0, &attributes)?;
        let set = |on, name, kind, value| {
            connection.change_property32(PropMode::REPLACE, on, name, kind, &[value])
        };
        set(proxy, atoms.XdndAware, AtomEnum::ATOM, PROTOCOL_VERSION)?;
        set(proxy, atoms.XdndProxy, AtomEnum::WINDOW, proxy)?;
        set(window, atoms.XdndProxy, AtomEnum::WINDOW, proxy)?;
        Ok(Self { atoms, window, proxy, drag: None, dropped: None })
    }

    pub fn take_dropped(&mut self) -> Option<PathBuf> {
        self.dropped.take()
    }

    pub fn handle(&mut self, event: &Event, connection: &RustConnection) -> X11Result {
        match event {
            Event::ClientMessage(message) => self.on_message(message, connection),
            Event::SelectionNotify(sent) if sent.selection == self.atoms.XdndSelection => {
                if sent.property != x11rb::NONE {
                    let (name, any) = (sent.property, AtomEnum::ANY);
                    let list =
                        connection.get_property(true, self.proxy, name, any, 0, LONGEST_PROPERTY);
                    self.dropped = first_path(&list?.reply()?.value);
                }
                self.finish(connection)
            }
            _ => Ok(()),
        }
    }

    fn on_message(
        &mut self,
        message: &ClientMessageEvent,
        connection: &RustConnection,
    ) -> X11Result {
        let (atoms, data) = (self.atoms, message.data.as_data32());
        let format = self.drag.and_then(|drag| drag.format);
        if message.type_ == atoms.XdndEnter {
            let offered = self.offered_formats(data, connection)?;
            let format =
                [atoms.URI_LIST, atoms.UTF8_STRING].into_iter().find(|it| offered.contains(it));
            self.drag = Some(DragOffer { source: data[0], format });
        } else if message.type_ == atoms.XdndPosition {
            let action = format.map_or(x11rb::NONE, |_| atoms.XdndActionCopy);
            self.answer(atoms.XdndStatus, [format.is_some().into(), 0, 0, action], connection)?;
        } else if message.type_ == atoms.XdndDrop {
            let Some(format) = format else { return self.finish(connection) };
            let (selection, time) = (atoms.XdndSelection, data[2]);
            connection.convert_selection(self.proxy, selection, format, selection, time)?;
        }
        Ok(())
    }

    fn offered_formats(
        &self,
        enter: [u32; 5],
        connection: &RustConnection,
    ) -> X11Result<Vec<Atom>> {
        let [source, flags, first_three @ ..] = enter;
        let has_more = flags & 1 != 0;
        if !has_more {
            return Ok(first_three.to_vec());
        }
        let name = self.atoms.XdndTypeList;
        let list =
            connection.get_property(false, source, name, AtomEnum::ATOM, 0, LONGEST_PROPERTY);
        Ok(list?.reply()?.value32().into_iter().flatten().collect())
    }

    fn finish(&mut self, connection: &RustConnection) -> X11Result {
        let is_taken = self.dropped.is_some();
        let action = if is_taken { self.atoms.XdndActionCopy } else { x11rb::NONE };
        self.answer(self.atoms.XdndFinished, [is_taken.into(), action, 0, 0], connection)?;
        self.drag = None;
        Ok(())
    }

    fn answer(&self, kind: Atom, [a, b, c, d]: [u32; 4], connection: &RustConnection) -> X11Result {
        if let Some(DragOffer { source, .. }) = self.drag {
            let message = ClientMessageEvent::new(32, source, kind, [self.window, a, b, c, d]);
            connection.send_event(false, source, EventMask::NO_EVENT, message)?;
        }
        Ok(())
    }
}

/// From a list of `file:` addresses, or of bare paths, one to a line.
fn first_path(list: &[u8]) -> Option<PathBuf> {
    let path = list.split(|byte| b"\r\n\0".contains(byte)).find_map(|line| {
        let Some(address) = line.strip_prefix(b"file:") else {
            return line.starts_with(b"/").then(|| line.to_vec());
        };
        let path = match address.strip_prefix(b"//") {
            Some(with_host) => &with_host[with_host.iter().position(|&byte| byte == b'/')?..],
            None => address,
        };
        Some(percent_decode(path).collect())
    });
    path.map(|bytes| OsString::from_vec(bytes).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drop_gives_its_first_local_path() {
        let path =
            |list: &str| first_path(list.as_bytes()).map(|it| it.into_os_string().into_vec());
        assert_eq!(
            path("# a note\r\nfile:///a%20b/%E9.piao\r\nfile:///c\r\n").unwrap(),
            b"/a b/\xe9.piao"
        );
        for list in ["file://laptop/a", "file:/a", "/a\n", "https://example.org/b\r\nfile:///a\0"] {
            assert_eq!(path(list).unwrap(), b"/a");
        }
        assert_eq!([path("file://"), path("some words"), path("")], [None, None, None]);
    }
}
