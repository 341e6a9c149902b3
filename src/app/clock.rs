//! Turns frames of any length into ticks of one length.

use std::time::Duration;

use crate::profile::Percent;
use crate::sim::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A slower frame among quick ones is a stall. It counts as one tick, so that the game waits for the player.
const SLOW_FRAME: Duration = Duration::from_millis(100);
/// Slow frames this close together are a slow machine, on which the game keeps its full speed.
const SLOW_RUN_GAP: Duration = Duration::from_secs(1);
/// Below four frames a second the game slows down, and does not fall further behind by catching up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// No machine is that slow: the game was suspended.
const FREEZE: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct TickClock {
    /// Less than a tick.
    unspent: Duration,
    /// How much longer a slow frame would belong to a run of them.
    slow_run_left: Duration,
}

impl TickClock {
    /// How many ticks are due after a frame of this length.
    pub fn advance(&mut self, frame: Duration, speed: Percent) -> u32 {
        let is_slow = frame > SLOW_FRAME;
        let is_stall = is_slow && self.slow_run_left.is_zero() || frame > FREEZE;
        self.slow_run_left =
            if is_slow { SLOW_RUN_GAP } else { self.slow_run_left.saturating_sub(frame) };
        let frame = if is_stall { TICK } else { frame.min(LONGEST_FRAME) };
        self.unspent += frame * speed.get().into() / 100;
        let ticks = Self::ticks_in(self.unspent);
        self.unspent -= TICK * ticks;
        ticks
    }

    /// A new screen's first frame is slow because it loads, and none of that is the player's time.
    pub fn expect_stall(&mut self) {
        self.slow_run_left = Duration::ZERO;
    }

    pub fn ticks_in(time: Duration) -> u32 {
        (time.as_nanos() / TICK.as_nanos()) as u32
    }

    /// How far the next tick has come, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.unspent.div_duration_f32(TICK)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
    use proptest::prelude::*;

    use super::*;
    use crate::input::{Bindings, Control, Devices};
    use crate::level::testing::seeded;
    use crate::profile::Settings;
    use crate::sim::testing::play;
    use crate::sim::{Button, Buttons};

    const FRAME_RATES: [u32; 5] = [30, 60, 75, 144, 240];

    /// The buttons of each tick in `seconds`, when Space goes down and up in turn at `edges` (ms).
    fn deliver(fps: u32, seconds: u32, edges: &[u64]) -> Vec<Buttons> {
        let (mut clock, mut devices) = (TickClock::default(), Devices::default());
        devices.rebind(&Bindings::new(&Settings::default()));
        let frame = Duration::from_secs(1) / fps;
        let mut edges = edges.iter().map(|&ms| Duration::from_millis(ms)).enumerate().peekable();
        let mut ticks = Vec::new();
        for now in (1..=fps * seconds).map(|frames| frame * frames) {
            while let Some((index, _)) = edges.next_if(|&(_, at)| at <= now) {
                match index % 2 {
                    0 => devices.key_down_event(KeyCode::Space, KeyMods::default(), false),
                    _ => devices.key_up_event(KeyCode::Space, KeyMods::default()),
                }
            }
            let due = clock.advance(frame, Percent::FULL);
            ticks.extend((0..due).map(|_| Control::buttons(devices.tick())));
        }
        ticks
    }

    #[test]
    fn a_lone_stall_is_one_tick() {
        let mut clock = TickClock::default();
        let stalls = [102, 5000].map(Duration::from_millis);
        assert_eq!(stalls.map(|frame| clock.advance(frame, Percent::FULL)), [1, 1]);
        assert_eq!(clock.advance(TICK, Percent::FULL), 1);
    }

    #[test]
    fn slow_frames_keep_full_speed_down_to_five_a_second() {
        let ticks = |frames: &[u64]| {
            let (mut clock, frames) =
                (TickClock::default(), frames.iter().map(|&ms| Duration::from_millis(ms)));
            Vec::from_iter(frames.map(|frame| clock.advance(frame, Percent::FULL)))
        };
        assert_eq!(ticks(&[200, 200, 200, 50, 150, 900]), [1, 12, 12, 3, 9, 15]);
        assert_eq!(ticks(&[[200].as_slice(), &[100; 10], &[200]].concat()).last(), Some(&1));
    }

    #[test]
    fn at_half_speed_ticks_come_half_as_often() {
        let mut clock = TickClock::default();
        assert_eq!([TICK; 4].map(|frame| clock.advance(frame, Percent::HALF)), [0, 1, 0, 1]);
    }

    #[test]
    fn a_jump_is_equally_high_at_every_frame_rate() {
        let heights = FRAME_RATES.map(|fps| {
            let held =
                deliver(fps, 1, &[100, 700]).iter().filter(|buttons| !buttons.is_empty()).count();
            play(".\n.\n.\n.\n.\nP\n#", &format!("jump:{held} none:20")).height_gained()
        });
        assert_eq!(heights, [heights[0]; 5]);
    }

    #[test]
    fn drawn_time_keeps_step_with_real_time() {
        for fps in FRAME_RATES {
            let (mut clock, mut ticks) = (TickClock::default(), 0);
            for frames in 1..=fps {
                ticks += clock.advance(Duration::from_secs(1) / fps, Percent::FULL);
                let drawn = ticks as f32 + clock.between();
                assert!((drawn - (60 * frames) as f32 / fps as f32).abs() < 0.001);
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_second_of_uneven_frames_is_sixty_ticks(
            fps in prop::sample::select(&FRAME_RATES), weights in prop::collection::vec(50..150_u32, 240),
        ) {
            let (weights, mut clock) = (&weights[..fps as usize], TickClock::default());
            let total: u32 = weights.iter().sum();
            let ticks: u32 = weights.iter().map(|&weight| clock.advance(Duration::from_secs(1) * weight / total, Percent::FULL)).sum();
            prop_assert!((59..=61).contains(&ticks));
        }

        #[test]
        fn every_press_is_delivered_exactly_once(
            fps in prop::sample::select(&FRAME_RATES), taps in prop::collection::vec((0..60_u64, 35..90_u64), 1..12),
        ) {
            let mut now = 0;
            let edges: Vec<u64> = taps.iter().flat_map(|&(down, up)| [down, up]).map(|ms| {
                now += ms;
                now - ms
            }).collect();
            let ticks = deliver(fps, 3, &edges);
            let presses = ticks.chunk_by(|a, b| a == b).filter(|run| run[0] == Button::Jump).count();
            prop_assert_eq!(presses, taps.len());
            prop_assert!((179..=181).contains(&ticks.len()));
        }
    }
}
