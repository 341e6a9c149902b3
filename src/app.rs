//! The macroquad loop: sample the keys, run the ticks that are due, draw.

mod clock;
mod launch;
mod pacer;
mod toggles;

use std::time::Instant;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use self::clock::TickClock;
pub use self::launch::{WindowError, open};
use self::pacer::{Frame, Pacer};
use self::toggles::Toggles;
use crate::audio::{Speaker, Volumes};
use crate::input::{Devices, Pads};
use crate::render::{Presenter, Viewport};
use crate::scene::Size;
use crate::screens::{Moment, Stack};

async fn run(stack: &mut Stack) -> Result<(), WindowError> {
    let mut presenter =
        Presenter::new().map_err(|error| WindowError::Graphics(error.to_string()))?;
    let subscriber = register_input_subscriber();
    let (mut devices, mut pads, mut speaker) = (Devices::default(), Pads::open(), Speaker::open());
    let (mut clock, mut pacer, mut toggles) =
        (TickClock::default(), Pacer::default(), Toggles::default());
    let mut last_frame = Instant::now();
    prevent_quit();

    while !stack.is_empty() {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        let viewport = Viewport::fit(window_size());

        devices.rebind(stack.context.bindings());
        repeat_all_miniquad_input(&mut devices, subscriber);
        std::iter::from_fn(|| pads.next_event()).for_each(|event| devices.pad_event(event));
        stack.context.in_use = devices.in_use();
        while let Some(action) =
            devices.next_action(stack.mode(), |point| viewport.to_canvas(point))
        {
            if !toggles.handle(action, &mut stack.context) {
                stack.handle(action);
            }
        }
        if stack.take_change() {
            devices.screen_changed();
        }
        for _ in 0..clock.advance(elapsed, stack.pace()) {
            stack.tick(devices.tick());
        }
        if is_quit_requested() {
            stack.quit();
        }

        let settings = stack.context.settings();
        toggles.follow(settings, stack.mode());
        let volumes = Volumes { music: settings.music.get(), effects: settings.effects.get() };
        speaker.play(&mut stack.context.sound, volumes);
        let debug = toggles.debug.then(|| pacer.frame_time());
        presenter.present(
            stack.draw(Moment { between: clock.between(), debug, covered: false }),
            viewport,
        );

        let work = now.elapsed();
        std::thread::sleep(pacer.nap(work));
        let nap = now.elapsed() - work;
        next_frame().await;
        pacer.record(Frame { length: now.elapsed(), work, nap });
    }
    Ok(())
}

/// In physical pixels: macroquad's own figures are divided by the DPI setting.
fn window_size() -> Size {
    let (width, height) = window::screen_size();
    Size::new(width as i32, height as i32)
}
