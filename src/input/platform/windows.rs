//! Windows: the keys' labels, the focus, and dropped files.

#![expect(unsafe_code, reason = "no safe crate can reach into another library's window")]

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use enumset::EnumSet;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, GetForegroundWindow, GetWindowThreadProcessId, MSG, PM_REMOVE,
    SetWindowsHookExW, WH_GETMESSAGE, WM_DROPFILES, WM_NULL,
};

use super::{EventKind, NativeWindow};
use crate::input::{Devices, KeyLayout, key};

thread_local! {
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

struct Win32Window {
    /// The layout that `Devices` was last given.
    layout: HKL,
}

pub fn open() -> Option<Box<dyn NativeWindow>> {
    // SAFETY: the hook is a plain function, and Windows removes it when this thread ends.
    unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(take_drop), null_mut(), GetCurrentThreadId()) };
    Some(Box::new(Win32Window { layout: null_mut() }))
}

impl NativeWindow for Win32Window {
    fn replaces(&self) -> EnumSet<EventKind> {
        EnumSet::empty()
    }

    fn sample(&mut self, devices: &mut Devices) -> Option<PathBuf> {
        // SAFETY: it takes and returns plain numbers.
        let layout = unsafe { GetKeyboardLayout(0) };
        if std::mem::replace(&mut self.layout, layout) != layout {
            let keys = key::scancodes().filter_map(|(code, key)| Some((key, character(code)?)));
            devices.set_layout(KeyLayout::latin(keys).unwrap_or_default());
        }
        DROPPED.take()
    }

    fn has_focus(&self) -> Option<bool> {
        // SAFETY: a null window, and a null place for the process id, are both allowed.
        Some(unsafe {
            let window: HWND = GetForegroundWindow();
            GetWindowThreadProcessId(window, null_mut()) == GetCurrentThreadId()
        })
    }
}

fn character(scancode: u8) -> Option<char> {
    // SAFETY: it takes and returns plain numbers.
    let unit = unsafe {
        MapVirtualKeyW(MapVirtualKeyW(scancode.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
    };
    // The top bit marks a dead key.
    char::from_u32(unit & 0xffff)
}

/// Keeps drops from miniquad, which reads each path as a file, and aborts if it cannot.
unsafe extern "system" fn take_drop(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    // SAFETY: with a code of 0 or more, `message` points to a message that the hook may change.
    if code >= 0
        && removal as u32 & PM_REMOVE != 0
        && let Some(message) = unsafe { (message as *mut MSG).as_mut() }
        && message.message == WM_DROPFILES
    {
        // SAFETY: such a message carries a drop, and nothing else will see it.
        DROPPED.set(unsafe { finish_drop(message.wParam as HDROP) });
        message.message = WM_NULL;
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(null_mut(), code, removal, message) }
}

/// The first path of a drop.
///
/// # Safety
/// `drop` must be valid, and is freed.
unsafe fn finish_drop(drop: HDROP) -> Option<PathBuf> {
    // SAFETY: the first call measures the path, and the second is told the buffer's length.
    unsafe {
        let mut path = vec![0; DragQueryFileW(drop, 0, null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), path.len() as u32);
        DragFinish(drop);
        (length > 0).then(|| OsString::from_wide(&path[..length as usize]).into())
    }
}
