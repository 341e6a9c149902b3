//! The system's own message box, for an error that there is no window and no terminal to show.

use std::io::{self, IsTerminal};

use native_dialog::{DialogBuilder, MessageLevel};

/// Does nothing if a person or a program is reading standard error.
pub fn show_if_unread(message: &str) {
    if io::stderr().is_terminal() || is_captured() {
        return;
    }
    let dialog = DialogBuilder::message().set_level(MessageLevel::Error).set_title("Piao");
    dialog.set_text(message).alert().show().ok();
}

/// A desktop sends it to a log or to nowhere, and a script reads it from a pipe.
#[cfg(unix)]
fn is_captured() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stderr").is_ok_and(|file| file.file_type().is_fifo())
}

/// After a double-click there is no handle at all.
#[cfg(windows)]
fn is_captured() -> bool {
    use std::os::windows::io::AsRawHandle;
    !io::stderr().as_raw_handle().is_null()
}
