//! Opens the window, or says plainly why there cannot be one.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use macroquad::Window;
use macroquad::miniquad::conf::{Conf, Platform};
use thiserror::Error;

use super::{Signals, alert};
use crate::input::WINDOW_CLASS;
use crate::render::icon;
use crate::scene::CANVAS;
use crate::screens::ScreenStack;
use crate::ui::Msg;

const FIRST_SCALE: i32 = 2;

#[derive(Debug, Error)]
pub enum WindowError {
    #[error(
        "cannot open a window: there is no display (`piao --help` lists the commands that need none)"
    )]
    NoDisplay,
    #[error("cannot open a window: the display or its OpenGL driver is not available ({0})")]
    Graphics(String),
    #[error("the game crashed")]
    Crashed,
}

/// Plays until the window closes, and gives the stack back.
pub fn open(stack: ScreenStack, signals: Signals) -> Result<ScreenStack, WindowError> {
    let words = stack.context.words();
    let explain = |cause: &str| words.format(Msg::ProblemNoGraphics { cause: &cause });
    alert::show_on_exit(explain("GLX"));
    let outcome = run_window(stack, signals);
    alert::cancel_on_exit();
    // With no display there is nowhere to show a box either.
    if let Err(WindowError::Graphics(cause)) = &outcome
        && !cause.contains("XOpenDisplay")
    {
        alert::show_if_unread(&explain(cause));
    }
    outcome
}

fn run_window(mut stack: ScreenStack, signals: Signals) -> Result<ScreenStack, WindowError> {
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
        return Err(WindowError::NoDisplay);
    }
    // The window library panics when it finds no display or driver. Until our loop starts, such a
    // panic is a message for the player; after that it is a fault, and is reported as usual.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(Cell::new(None));
    let game = {
        let (usual_hook, outcome) = (Rc::clone(&usual_hook), Rc::clone(&outcome));
        async move {
            alert::cancel_on_exit();
            if let Some(hook) = usual_hook.take() {
                panic::set_hook(hook);
            }
            outcome.set(Some(super::run(&mut stack, &signals).await.map(|()| stack)));
        }
    };
    let window = AssertUnwindSafe(|| Window::from_config(conf(), game));
    let Err(panic) = panic::catch_unwind(window) else {
        return outcome.take().unwrap_or(Err(WindowError::Graphics("it closed early".to_owned())));
    };
    let Some(hook) = usual_hook.take() else { panic::resume_unwind(panic) };
    panic::set_hook(hook);
    let reason =
        panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    Err(WindowError::Graphics(reason.unwrap_or("no reason given").to_owned()))
}

fn conf() -> Conf {
    Conf {
        window_title: "Piao".to_owned(),
        window_width: CANVAS.width * FIRST_SCALE,
        window_height: CANVAS.height * FIRST_SCALE,
        window_resizable: true,
        high_dpi: true,
        icon: Some(icon()),
        platform: Platform { linux_wm_class: WINDOW_CLASS, ..Platform::default() },
        ..Conf::default()
    }
}
