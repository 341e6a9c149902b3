//! While Look is held, the direction keys go to the view and not to the ghost.

use super::control::{Control, HeldControls};
use crate::level::Direction;
use crate::scene::Point;
use crate::sim::Ticks;

/// Two fingers never let go at once. A key that was panning is kept from the ghost for this long
/// after Look is released, or the ghost would step off its ledge.
const RELEASE_GRACE: Ticks = Ticks(15);

#[derive(Default)]
pub struct LookFilter {
    /// Held ever since Look was.
    withheld: HeldControls,
    grace_left: Ticks,
}

impl LookFilter {
    /// Call every tick. Gives the controls that are left for play and, while Look is held, which
    /// way to pan: from -1 to 1 on each axis.
    pub fn split(&mut self, held: HeldControls) -> (HeldControls, Option<Point>) {
        if held.contains(Control::Look) {
            self.withheld = held - Control::Restart - Control::Rewind;
            self.grace_left = RELEASE_GRACE;
            let ways = Direction::ALL.into_iter().filter(|&it| held.contains(Control::toward(it)));
            let steps = ways.map(Direction::step).map(|(x, y)| Point::new(x as f32, y as f32));
            return (held - self.withheld, Some(steps.fold(Point::default(), |a, b| a + b)));
        }
        self.withheld &= if self.grace_left > Ticks::ZERO { held } else { HeldControls::empty() };
        self.grace_left.count_down();
        (held - self.withheld, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_retry_or_a_rewind_gets_past_it() {
        let held = HeldControls::all() - Control::Left - Control::Down;
        assert_eq!(
            LookFilter::default().split(held),
            (Control::Restart | Control::Rewind, Some(Point::new(1.0, -1.0)))
        );
    }

    #[test]
    fn a_key_that_is_let_go_late_does_not_move_the_ghost_but_a_new_press_does() {
        let mut filter = LookFilter::default();
        filter.split(Control::Look | Control::Right);
        assert_eq!(filter.split(Control::Right | Control::Jump), (Control::Jump.into(), None));
        let waited = (1..).find(|_| !filter.split(Control::Right.into()).0.is_empty());
        assert_eq!(waited, Some(RELEASE_GRACE.0));

        filter.split(Control::Look | Control::Right);
        filter.split(HeldControls::empty());
        assert_eq!(filter.split(Control::Right.into()).0, Control::Right);
    }
}
