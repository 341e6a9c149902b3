//! The `piao` executable.

// A double-click opens no console.
#![cfg_attr(all(windows, not(test)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_terminal();
    piao::run(std::env::args_os())
}

/// Joins the console of whatever started the game, if that has one. Pipes are left as they are.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the one call takes a number, and touches none of our memory")]
fn print_to_the_terminal() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}
