//! The system's own message box, for an error that there is no window and no terminal to show.

use std::io::{self, IsTerminal};
use std::sync::Mutex;

use native_dialog::{DialogBuilder, MessageLevel};

static ON_EXIT: Mutex<Option<String>> = Mutex::new(None);

/// Does nothing if a person or a program will read standard error.
pub fn show_if_unread(message: &str) {
    let terminals =
        [io::stdin().is_terminal(), io::stdout().is_terminal(), io::stderr().is_terminal()];
    if terminals.contains(&true) || is_captured() {
        return;
    }
    let dialog = DialogBuilder::message().set_level(MessageLevel::Error).set_title("Piao");
    dialog.set_text(message).alert().show().ok();
}

/// Shows the message if the process ends before [`cancel_on_exit`]. Xlib ends it on the spot when
/// the driver fails, and miniquad puts that handler back in place of any other.
#[expect(unsafe_code, reason = "the C library is given a plain function that lives for ever")]
pub fn show_on_exit(message: String) {
    unsafe extern "C" {
        safe fn atexit(function: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn show() {
        if let Some(message) = cancel_on_exit() {
            show_if_unread(&message);
        }
    }
    if cfg!(target_os = "linux")
        && let Ok(mut pending) = ON_EXIT.lock()
    {
        *pending = Some(message);
        atexit(show);
    }
}

pub fn cancel_on_exit() -> Option<String> {
    ON_EXIT.lock().ok()?.take()
}

/// A desktop sends output to a log or to nowhere, and a script reads it from a pipe.
#[cfg(unix)]
fn is_captured() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let is_pipe = |path| std::fs::metadata(path).is_ok_and(|file| file.file_type().is_fifo());
    is_pipe("/dev/stdout") || is_pipe("/dev/stderr")
}

/// After a double-click there is no handle at all.
#[cfg(windows)]
fn is_captured() -> bool {
    use std::os::windows::io::AsRawHandle;
    !io::stderr().as_raw_handle().is_null()
}
