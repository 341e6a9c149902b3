//! A cue's flash: how it comes and goes, and how it warns that it is about to end.

use std::f32::consts::{PI, TAU};

use super::Brightness;
use crate::level::Direction;
use crate::scene::{Colour, Layer, Painter, Point, Rect, Size};
use crate::sim::Ticks;

/// It gutters for this long before it ends.
const WARNING: Ticks = Ticks(54);
/// How often it dips in that time. More than three a second could bring on a seizure.
const DIPS: f32 = 2.5;
/// How much of it is still shown in the last and deepest dip.
const WEAKEST: f32 = 0.35;
/// With flashing reduced, it takes this long to come, and to go after its end.
const FADE_TICKS: f32 = 30.0;
/// In pixels: a ring of beads closes on the ghost, as one does on a blinker.
const RING_RADIUS: [f32; 2] = [96.0, 16.0];
const BEADS: u8 = 20;
const BEAD: Colour = Colour::rgb(255, 194, 84);

/// Of every pixel that is not in shade.
pub fn brightness(painter: Painter<'_>) -> Brightness {
    if !painter.world.stage().has_flash() {
        return Brightness::DARK;
    }
    let shares = painter.world.entities().flashes().map(|(age, duration)| {
        if !painter.animations.accessibility.less_flashing {
            return u8::from(age < duration).into();
        }
        let since_end = age.0.saturating_sub(duration.0);
        ((age.0 + 1) as f32 / FADE_TICKS).min(1.0 - since_end as f32 / FADE_TICKS)
    });
    Brightness((shares.fold(0.0, f32::max) * f32::from(Brightness::AT_EDGE.0)) as u8)
}

/// From 0 to 1: how much daylight is shown. With flashing reduced it sinks steadily.
pub fn strength(painter: Painter<'_>) -> f32 {
    let is_gentle = painter.animations.accessibility.less_flashing;
    let dip = match warning(painter) {
        Some(gone) if is_gentle => gone,
        Some(gone) => (PI * DIPS * gone).sin().powi(2) * (0.5 + 0.5 * gone),
        // As it fades after its end.
        None if is_gentle && painter.world.entities().flash_left().is_none() => {
            f32::from(brightness(painter).0.min(1))
        }
        None => 0.0,
    };
    1.0 - (1.0 - WEAKEST) * dip
}

pub fn draw_warning(painter: Painter<'_>, layer: &mut Layer) {
    let Some((gone, ghost)) = warning(painter).zip(painter.focus) else { return };
    let (radius, opacity) = (RING_RADIUS[0] + (RING_RADIUS[1] - RING_RADIUS[0]) * gone, 8.0 * gone);
    for index in 0..BEADS {
        let out = Point::new(radius, 0.0).turned(TAU * f32::from(index) / f32::from(BEADS) + gone);
        let bead = Rect::around((Point::from(ghost) + out).round(), Size::new(3, 3));
        // Outlined, to show against any sky.
        for (x, y) in Direction::ALL.map(Direction::step) {
            layer.fill(bead.moved(x, y), Colour::INK.faded(opacity));
        }
        layer.fill(bead, BEAD.faded(opacity));
    }
}

/// How much of the warning has gone by, from 0 to 1, while there is one.
fn warning(painter: Painter<'_>) -> Option<f32> {
    let world = painter.world;
    let matters = world.stage().has_flash() && !world.level().is_all_lit();
    let left = matters.then(|| world.entities().flash_left())??;
    (left <= WARNING).then(|| 1.0 - left.0 as f32 / WARNING.0 as f32)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::scene::Animations;
    use crate::sim::testing::play;

    /// After each tick of a flash of two seconds, and of the second that follows: how much of it
    /// shows, and whether the rules say that it is on.
    fn shown(less_flashing: bool) -> Vec<(f32, bool)> {
        let mut animations = Animations::default();
        animations.accessibility.less_flashing = less_flashing;
        let run = play("light: night\n0,0: cue, flash 2\nP\n#", "none:180");
        let seen = run.0.iter().map(|moment| {
            let painter = Painter::still(&moment.world, &animations);
            let share = f32::from(brightness(painter).0) / f32::from(Brightness::AT_EDGE.0);
            (share * strength(painter), moment.world.entities().is_all_lit())
        });
        seen.collect()
    }

    #[test]
    fn it_is_steady_until_it_gutters_three_times_and_never_looks_over_before_it_is() {
        let seen = shown(false);
        assert!(seen.iter().all(|&(share, is_on)| if is_on { share > 0.3 } else { share == 0.0 }));
        let on = Vec::from_iter(seen.iter().filter(|it| it.1).map(|it| it.0));
        assert!(on[..60].iter().all(|&share| share == 1.0));
        assert_eq!(on.iter().map(|&share| share < 0.8).dedup().filter(|&is_dim| is_dim).count(), 3);
    }

    #[test]
    fn with_less_flashing_it_rises_once_and_sinks_once_without_a_jump() {
        let seen = Vec::from_iter(shown(true).into_iter().map(|it| it.0));
        let steps = Vec::from_iter([0.0].iter().chain(&seen).tuple_windows().map(|(a, b)| b - a));
        assert!(steps.iter().all(|step| step.abs() < 0.07), "{steps:?}");
        let is_rising = steps.iter().filter(|&&step| step != 0.0).map(|&step| step > 0.0);
        assert_eq!(Vec::from_iter(is_rising.dedup()), [true, false]);
        assert_eq!((seen.contains(&1.0), seen.last()), (true, Some(&0.0)));
    }
}
