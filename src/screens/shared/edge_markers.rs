//! What matters and is off screen shows at the screen's edge: a timed gate with its countdown, and
//! a pursuer with how near it is.

use super::*;
use crate::scene::{Countdown, Dial, Pursuit};

const MOST_MARKERS: usize = 4;
/// In pixels. A marker fades in over this distance, as its subject nears the canvas's edge.
const FADE: i32 = 24;
/// In pixels, between the places that a marker may take.
const STRIDE: usize = 2;
/// In pixels, from the dial's centre down to the middle of its caption.
const CAPTION_DROP: i32 = 14;

pub struct EdgeMarker {
    /// What it points at, on the canvas.
    subject: Rect,
    dial: Dial,
    caption: Option<Text>,
}

/// All on the canvas.
pub struct MarkerRoom {
    /// Where markers may be. They keep to its edge.
    pub room: Rect,
    pub ghost: Rect,
    /// What else they must not cover.
    pub taken: Vec<Rect>,
}

impl EdgeMarker {
    pub fn of_gate((countdown, subject): (Countdown, Rect)) -> Self {
        let tenths = (10 * countdown.left.0).div_ceil(TICKS_PER_SECOND);
        let seconds = match countdown.is_urgent() {
            true => Text::plain(&format!("{}.{}", tenths / 10, tenths % 10)).toned(Tone::Accent),
            false => Text::plain(&tenths.div_ceil(10).to_string()),
        };
        Self { subject, dial: countdown.dial(), caption: Some(seconds) }
    }

    pub fn of_pursuer((pursuit, subject): (Pursuit, Rect)) -> Option<Self> {
        let dial = pursuit.dial(Rect::CANVAS.gap_to(subject).max(0) as f32)?;
        Some(Self { subject, dial, caption: None })
    }

    /// From 0 while its subject is well in view to 1 when that is out of it.
    fn opacity(&self) -> f32 {
        (Rect::CANVAS.grown(-FADE).gap_to(self.subject) as f32 / FADE as f32).clamp(0.0, 1.0)
    }

    fn layer(&self, centre: Pixel) -> Layer {
        let (mut layer, opacity) = (Layer::new(marker_rect(centre)), self.opacity());
        let toward = Point::from(self.subject.centre()) - centre.into();
        self.dial.draw(centre, toward, opacity, &mut layer);
        let Some(text) = &self.caption else { return layer };
        // On the side that the pointer is not.
        let anchor = centre
            .offset(0, if toward.y > toward.x.abs() / 2.0 { -CAPTION_DROP } else { CAPTION_DROP });
        let tab = Rect::around(anchor, Size::new(text.size().width + 4, 9));
        for rect in [tab, Rect { top: tab.top - 1, bottom: tab.bottom + 1, ..tab.grown(-1) }] {
            layer.fill(rect, theme::INK.faded(opacity));
        }
        text.draw(&mut layer, anchor, Align::Centre, Tone::Plain.faded(opacity));
        layer
    }
}

impl MarkerRoom {
    /// Those whose subjects are nearest to the ghost come first.
    pub fn layers(mut self, markers: impl Iterator<Item = EdgeMarker>) -> Vec<Layer> {
        let ghost = Point::from(self.ghost.centre());
        let mut unseen = Vec::from_iter(markers.filter(|marker| marker.opacity() > 0.0));
        unseen.sort_by_cached_key(|marker| marker.subject.distance_to(ghost) as u32);
        let layers = unseen.into_iter().take(MOST_MARKERS).filter_map(|marker| {
            let centre = self.place(marker.subject.centre().into())?;
            self.taken.push(marker_rect(centre));
            Some(marker.layer(centre))
        });
        layers.collect()
    }

    /// The free place on the edge that is nearest to the line from the ghost to `subject`.
    fn place(&self, subject: Point) -> Option<Pixel> {
        let track = self.room.grown(-Dial::REACH);
        let ideal = leaving_point(track, self.ghost.centre().into(), subject);
        let across = (track.left..=track.right).step_by(STRIDE);
        let down = (track.top..=track.bottom).step_by(STRIDE);
        let edge = across
            .flat_map(|x| [track.top, track.bottom].map(|y| Pixel::new(x, y)))
            .chain(down.flat_map(|y| [track.left, track.right].map(|x| Pixel::new(x, y))));
        let is_free = |&centre: &Pixel| {
            !self.taken.iter().chain([&self.ghost]).any(|it| it.overlaps(marker_rect(centre)))
        };
        let distance = |&centre: &Pixel| (Point::from(centre) - ideal).length().round() as u32;
        [ideal.round()].into_iter().chain(edge).filter(is_free).min_by_key(distance)
    }
}

/// Where a ray from `from`, or the nearest point inside, toward `to` leaves `rect`.
fn leaving_point(rect: Rect, from: Point, to: Point) -> Point {
    let [left, top, right, bottom] =
        [rect.left, rect.top, rect.right, rect.bottom].map(|it| it as f32);
    let from = Point::new(from.x.max(left).min(right), from.y.max(top).min(bottom));
    let way = to - from;
    let reach = |at: f32, way: f32, least: f32, most: f32| {
        (if way < 0.0 { at - least } else { most - at }) / way.abs().max(f32::EPSILON)
    };
    from + way * reach(from.x, way.x, left, right).min(reach(from.y, way.y, top, bottom))
}

fn marker_rect(centre: Pixel) -> Rect {
    Rect::new(centre, Size::default()).grown(Dial::REACH)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::Link;
    use crate::level::testing::seeded;
    use crate::sim::testing::play;

    fn markers(ghost: Pixel, gates: &[Pixel]) -> (Rect, Vec<Rect>) {
        let run = play("P_..#G\n######", "right:40");
        let countdown = Countdown::of(Link(0), run.world().entities()).unwrap();
        let ghost = Rect::around(ghost, Size::new(36, 44));
        let room = MarkerRoom { room: LevelDisplay::SIGN_ROOM, ghost, taken: Vec::new() };
        let gates = gates.iter().map(|&at| (countdown, Rect::around(at, Size::new(16, 48))));
        (
            ghost,
            room.layers(gates.map(EdgeMarker::of_gate)).iter().map(|layer| layer.area).collect(),
        )
    }

    #[test]
    fn a_marker_is_on_the_edge_that_faces_its_gate_and_a_gate_in_view_has_none() {
        let at = |x, y| markers(Pixel::new(320, 180), &[Pixel::new(x, y)]).1.pop();
        assert_eq!(at(2000, 180).map(Rect::centre), Some(Pixel::new(610, 180)));
        assert_eq!(at(320, -90).map(Rect::centre), Some(Pixel::new(320, 52)));
        assert_eq!(at(20, 480).map(Rect::centre), Some(Pixel::new(190, 310)));
        assert_eq!(at(600, 100), None);
    }

    #[test]
    fn a_pursuers_ring_fills_as_it_nears_the_view() {
        let run = play("pursuer: left 2\nP.......X\n#########", "none:1");
        let (pursuit, _) = Pursuit::all(run.world().entities()).next().unwrap();
        let shares = [0, -256, -512, -2000].map(|right| {
            let subject = Rect { left: right - 24, top: 100, right, bottom: 124 };
            EdgeMarker::of_pursuer((pursuit, subject)).map(|marker| marker.dial.share)
        });
        assert_eq!(shares, [Some(1.0), Some(0.5), Some(0.0), None]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn markers_cover_neither_the_ghost_nor_the_hud_nor_each_other(
            ghost in (-50..700, -50..400),
            gates in prop::collection::vec((660..3000, -3000..3000), 1..7),
        ) {
            let gates = Vec::from_iter(gates.iter().map(|&(x, y)| Pixel::new(x, y)));
            let (ghost, shown) = markers(Pixel::new(ghost.0, ghost.1), &gates);
            prop_assert_eq!(shown.len(), gates.len().min(MOST_MARKERS));
            for (index, &marker) in shown.iter().enumerate() {
                prop_assert_eq!(marker.intersection(LevelDisplay::SIGN_ROOM), Some(marker));
                prop_assert!(!shown[..index].iter().chain([&ghost]).any(|it| it.overlaps(marker)));
            }
        }
    }
}
