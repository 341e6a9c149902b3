//! Whole frames of every campaign level in a real window, beside a loop that only scales up a canvas.

use std::time::{Duration, Instant};

use macroquad::prelude as mq;

use crate::input::{Control, HeldControls};
use crate::pack::{PackLevel, campaign};
use crate::profile::{Home, Profile};
use crate::render::{Presenter, Scaling, Viewport};
use crate::replay::Replay;
use crate::scene::{CANVAS, Size};
use crate::screens::{Context, Destination, FrameInfo, ScreenStack};
use crate::session::StartMode;
use crate::ui::Language;

const WINDOW: Size = Size::new(1280, 720);
/// Of so many ticks, the last few are drawn. The first of those only warms the caches.
const STRETCH: usize = 180;
const DRAWN: usize = 7;

pub fn run() {
    let conf = mq::Conf {
        window_width: WINDOW.width,
        window_height: WINDOW.height,
        ..mq::Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        let (mut presenter, mut levels) = (Presenter::new().expect("a shader"), Vec::new());
        for level in campaign().levels() {
            levels.push((
                frame_time(&level, &mut presenter).await,
                bare().await,
                level.id().to_owned(),
            ));
        }
        levels.sort();
        for (what, (time, bare, label)) in
            [("busiest", &levels[levels.len() - 1]), ("median", &levels[levels.len() / 2])]
        {
            println!(
                "A frame of the {what} level, {label}: {time:.2?}; scaling a canvas {bare:.2?}; {:.2} times as long",
                time.div_duration_f64(*bare)
            );
        }
    });
}

async fn frame_time(level: &PackLevel, presenter: &mut Presenter) -> Duration {
    let home = tempfile::tempdir().expect("a scratch folder");
    let context = Context::new(Profile::open(Home::at(home.path())), Language::ENGLISH);
    let mut stack =
        ScreenStack::new(context, Destination::PackLevel(level.clone(), StartMode::Fresh), None);
    let (route, mut times) =
        (Replay::from_bytes(&level.routes()[0]).expect("a replay"), Vec::new());
    for (tick, buttons) in route.keys().each_tick().enumerate() {
        let started = Instant::now();
        let is_down =
            |control: &Control| control.button().is_some_and(|button| buttons.contains(button));
        stack.tick(HeldControls::all().iter().filter(is_down).collect());
        if tick % STRETCH >= STRETCH - DRAWN {
            presenter
                .present(stack.draw(FrameInfo::default()), Viewport::fit(WINDOW, Scaling::Fill));
            mq::next_frame().await;
            times.extend((tick % STRETCH > STRETCH - DRAWN).then(|| started.elapsed()));
        }
    }
    times.iter().sum::<Duration>() / times.len() as u32
}

async fn bare() -> Duration {
    const FRAMES: u32 = 30;
    let canvas = mq::Texture2D::from_rgba8(
        CANVAS.width as u16,
        CANVAS.height as u16,
        &vec![u8::MAX; CANVAS.area() * 4],
    );
    canvas.set_filter(mq::FilterMode::Nearest);
    let mut started = Instant::now();
    for frame in 0..=FRAMES {
        let dest_size = Some(mq::vec2(WINDOW.width as f32, WINDOW.height as f32));
        mq::draw_texture_ex(
            &canvas,
            0.0,
            0.0,
            mq::WHITE,
            mq::DrawTextureParams { dest_size, ..Default::default() },
        );
        mq::next_frame().await;
        if frame == 0 {
            started = Instant::now();
        }
    }
    started.elapsed() / FRAMES
}
