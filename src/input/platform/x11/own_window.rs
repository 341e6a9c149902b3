//! Finds the game's window, since miniquad does not say which it is.

use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _, PropMode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::X11Result;
use crate::input::WINDOW_CLASS;

/// The window manager may move the window into its frame during a search.
const TRIES: usize = 5;
/// Below the root. Frames are nested at most this deep.
const DEEPEST: usize = 5;
/// In 32-bit words.
const LONGEST_PROPERTY: u32 = 16;

/// Marks the window with our process id, which desktops want, and other copies of the game avoid.
pub fn claim(connection: &RustConnection, root: Window) -> X11Result<Option<Window>> {
    let pid = connection.intern_atom(false, b"_NET_WM_PID")?.reply()?.atom;
    let us = process_of(connection, connection.setup().resource_id_base);
    let is_ours = |&window: &Window| {
        let class = property(connection, window, AtomEnum::WM_CLASS.into());
        class.split(|&byte| byte == 0).next() == Some(WINDOW_CLASS.as_bytes())
            && property(connection, window, pid).is_empty()
            && process_of(connection, window) == us
    };
    let found = (0..TRIES).find_map(|_| search(connection, root, is_ours));
    if let Some(window) = found {
        let id = [std::process::id()];
        connection.change_property32(PropMode::REPLACE, window, pid, AtomEnum::CARDINAL, &id)?;
    }
    Ok(found)
}

/// Breadth first, and the topmost windows first, which is where a new one is.
fn search(
    connection: &RustConnection,
    root: Window,
    is_it: impl Fn(&Window) -> bool,
) -> Option<Window> {
    let mut windows = vec![root];
    for _ in 0..DEEPEST {
        let asked = Vec::from_iter(windows.iter().flat_map(|&it| connection.query_tree(it)));
        let trees = asked.into_iter().flat_map(|cookie| cookie.reply());
        windows = trees.flat_map(|tree| tree.children.into_iter().rev()).collect();
        if let Some(window) = windows.iter().copied().find(&is_it) {
            return Some(window);
        }
    }
    None
}

/// Empty if there is none, or the window has gone.
fn property(connection: &RustConnection, window: Window, name: Atom) -> Vec<u8> {
    let asked = connection.get_property(false, window, name, AtomEnum::ANY, 0, LONGEST_PROPERTY);
    asked.ok().and_then(|cookie| cookie.reply().ok()).map(|reply| reply.value).unwrap_or_default()
}

/// The process that made a resource, as the server numbers it. `None` over a network.
fn process_of(connection: &RustConnection, resource: u32) -> Option<u32> {
    let wanted = [ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID }];
    let reply = connection.res_query_client_ids(&wanted).ok()?.reply().ok()?;
    reply.ids.first()?.value.first().copied()
}
