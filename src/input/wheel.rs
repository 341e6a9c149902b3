//! Adds up a wheel's or a trackpad's movement into whole steps.

use crate::level::Direction;
use crate::sim::Ticks;

/// What the window reports for one step.
const STEP: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    20.0
} else {
    1.0
};
/// Movement after a pause this long begins a new gesture.
const PAUSE: Ticks = Ticks(15);
/// In one event, however hard the trackpad is flicked.
const MOST_STEPS: f32 = 8.0;

#[derive(Default)]
pub struct Wheel {
    /// How far this gesture has gone, in steps, upward.
    travelled: f32,
    ends_in: Ticks,
}

impl Wheel {
    /// A gesture's first step comes at once, since a slow notch on a Mac reports almost nothing.
    pub fn turn(&mut self, delta: f32) -> impl Iterator<Item = Direction> + use<> {
        let steps = (delta / STEP).clamp(-MOST_STEPS, MOST_STEPS);
        if self.ends_in == Ticks::ZERO || steps * self.travelled < 0.0 {
            self.travelled = 0.0;
        }
        let before = self.travelled.abs().ceil();
        (self.travelled, self.ends_in) = (self.travelled + steps, PAUSE);
        let direction = if steps > 0.0 { Direction::Up } else { Direction::Down };
        std::iter::repeat_n(direction, (self.travelled.abs().ceil() - before) as usize)
    }

    pub fn tick(&mut self) {
        self.ends_in.count_down();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(wheel: &mut Wheel, deltas: &[f32]) -> Vec<Direction> {
        deltas.iter().flat_map(|delta| wheel.turn(delta * STEP)).collect()
    }

    #[test]
    fn small_deltas_add_up_and_each_notch_is_a_step() {
        use Direction::{Down, Up};
        let mut wheel = Wheel::default();
        assert_eq!(steps(&mut wheel, &[0.125; 16]), [Up, Up]);
        assert_eq!(steps(&mut wheel, &[-1.0, 0.0, -2.0, 1.0]), [Down, Down, Down, Up]);
    }

    #[test]
    fn a_small_turn_after_a_pause_is_a_step() {
        let mut wheel = Wheel::default();
        for _ in 0..2 {
            assert_eq!(steps(&mut wheel, &[0.05]), [Direction::Up]);
            for _ in 0..PAUSE.0 {
                wheel.tick();
            }
        }
    }
}
