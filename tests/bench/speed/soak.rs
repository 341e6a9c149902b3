//! Ten minutes of random keys and clicks through levels, menus and the editor, watching the memory.

use std::time::{Duration, Instant};

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use macroquad::prelude as mq;

use crate::input::{Devices, Mode};
use crate::pack::campaign;
use crate::profile::{Home, Profile};
use crate::render::{Presenter, Scaling, Viewport};
use crate::scene::{CANVAS, Point};
use crate::screens::{Context, Destination, FrameInfo, ScreenStack};
use crate::session::StartMode;
use crate::ui::Language;

const MINUTES: u32 = 10;
const TICKS_A_FRAME: u32 = 3;
const KEYS: [KeyCode; 16] = {
    use KeyCode::*;
    [D, D, D, A, Space, Space, S, S, W, E, Q, R, Tab, Enter, Enter, Escape]
};

pub fn run() {
    macroquad::Window::from_config(
        mq::Conf { window_width: CANVAS.width, window_height: CANVAS.height, ..Default::default() },
        async {
            let home = tempfile::tempdir().expect("a scratch folder");
            // A file here keeps "Open the folder" from starting a file manager.
            for folder in ["levels", "replays", "shared"] {
                std::fs::write(home.path().join(folder), "").expect("a scratch file");
            }
            let (mut presenter, mut devices) =
                (Presenter::new().expect("a shader"), Devices::default());
            let (mut random, started) = (fastrand::Rng::with_seed(1), Instant::now());
            let mut stack = game(&Home::at(home.path()), &mut random);
            for minute in 1..=MINUTES {
                let (mut memory, mut playing) = (Vec::new(), 0);
                while started.elapsed() < Duration::from_secs(60) * minute {
                    if stack.is_empty() || random.u32(..1500) == 0 {
                        stack = game(&Home::at(home.path()), &mut random);
                    }
                    random_input(&mut devices, stack.mode(), &mut random);
                    devices.rebind(stack.context.bindings());
                    while let Some(action) = devices.next_action(stack.mode(), Point::floor) {
                        stack.handle(action);
                    }
                    for _ in 0..TICKS_A_FRAME {
                        stack.tick(devices.tick());
                    }
                    presenter.present(
                        stack.draw(FrameInfo::default()),
                        Viewport::fit(CANVAS, Scaling::Fill),
                    );
                    mq::next_frame().await;
                    memory.extend(resident_mebibytes());
                    playing += usize::from(stack.mode() == Mode::Play);
                }
                memory.sort_unstable();
                println!(
                    "Minute {minute}: {:?} MiB at the median of {} frames, {playing} of them in a level",
                    memory.get(memory.len() / 2),
                    memory.len()
                );
            }
        },
    );
}

fn game(home: &Home, random: &mut fastrand::Rng) -> ScreenStack {
    let mut profile = Profile::open(home.clone());
    for level in campaign().levels() {
        profile.progress.change(move |progress| progress.skip(&level));
    }
    let level = random.choice(Vec::from_iter(campaign().levels())).expect("a level");
    ScreenStack::new(
        Context::new(profile, Language::ENGLISH),
        Destination::PackLevel(level, StartMode::Resume),
        None,
    )
}

fn random_input(devices: &mut Devices, mode: Mode, random: &mut fastrand::Rng) {
    let (key, [x, y]) = (
        KEYS[random.usize(..KEYS.len())],
        [CANVAS.width, CANVAS.height].map(|side| random.i32(0..side) as f32),
    );
    let leaves = key == KeyCode::Escape
        || mode != Mode::Play && matches!(key, KeyCode::Space | KeyCode::Enter);
    match random.u8(..20) {
        // Or it would be out of each level and each menu as soon as it was in.
        _ if leaves && random.u8(..8) > 0 => devices.key_up_event(key, KeyMods::default()),
        0..6 => devices.key_down_event(key, KeyMods::default(), false),
        6..17 => devices.key_up_event(key, KeyMods::default()),
        17 => devices.mouse_button_down_event(MouseButton::Left, x, y),
        18 => devices.mouse_button_up_event(MouseButton::Left, x, y),
        _ => devices.mouse_motion_event(x, y),
    }
}

/// Only on Linux.
fn resident_mebibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
