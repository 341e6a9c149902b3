//! Runs drawn over a level: bright lines in a dark casing, which show on any art by day and by night.

use itertools::Itertools;

use super::{Colour, Layer, Point, Rect, Size};
use crate::sim::tuning::BODY;
use crate::sim::{Aabb, Form, Pixel, Pose, PoseState};

const SOLID: Colour = Colour::rgb(255, 232, 96);
const SPIRIT: Colour = Colour::rgb(90, 225, 255);
const TRAIL: Colour = Colour::rgb(255, 120, 224);
/// In the level's pixels. Poses further apart are either side of a cut, and are not joined.
const LONGEST_STEP: f32 = 32.0;
/// Along a line, in widths of the pen.
const ARROW_SPACING: usize = 40;
const BEAD_SPACING: usize = 3;
/// In pixels. Any smaller would be mostly casing.
const LEAST_BEAD: i32 = 3;

/// Where the middle of the ghost is, in the level's pixels.
pub fn centre_of(pose: &Pose) -> Point {
    Aabb::new(pose.corner, BODY).centre().into()
}

/// How runs are drawn on a layer whose origin is the level's top left corner.
#[derive(Clone, Copy)]
pub struct RoutePen {
    /// The layer's pixels to one of the level's.
    pub scale: f32,
    /// In the layer's pixels. The casing adds `casing` on each side.
    pub width: i32,
    pub casing: i32,
}

/// A square of the pen.
struct PenMark {
    centre: Pixel,
    colour: Colour,
}

impl RoutePen {
    /// A line in the colour of the ghost's form, with arrowheads along it.
    pub fn draw_route(self, poses: &[Pose], layer: &mut Layer) {
        let mut marks = Vec::new();
        self.walk(poses, layer.area, |step, at, heading, form| {
            let colour = if form == Form::Solid { SOLID } else { SPIRIT };
            marks.push(PenMark { centre: at.floor(), colour });
            if (step + 1) % (ARROW_SPACING * self.width as usize) == 0 {
                for (back, turn) in (1..=2 * self.width + 1).cartesian_product([-0.7, 0.7]) {
                    let centre = (at - heading.turned(turn) * back as f32).floor();
                    marks.push(PenMark { centre, colour });
                }
            }
        });
        self.paint(marks, self.width, layer);
    }

    /// A string of beads, so that a route can be seen under it.
    pub fn draw_trail(self, poses: &[Pose], layer: &mut Layer) {
        let (mut marks, size) = (Vec::new(), self.width.max(LEAST_BEAD));
        self.walk(poses, layer.area, |step, at, _, _| {
            if step % (BEAD_SPACING * size as usize) == 0 {
                marks.push(PenMark { centre: at.floor(), colour: TRAIL });
            }
        });
        self.paint(marks, size, layer);
    }

    /// Visits the run near `area`, a pixel of the layer at a time, with the count of pixels from
    /// its start, the point, the unit vector along it, and the form.
    fn walk(self, poses: &[Pose], area: Rect, mut visit: impl FnMut(usize, Point, Point, Form)) {
        let near = area.grown((LONGEST_STEP * self.scale) as i32 + 4 * self.width + self.casing);
        let mut travelled = 0.0_f32;
        for (from, to) in poses.iter().tuple_windows() {
            let (start, along) = (centre_of(from), centre_of(to) - centre_of(from));
            if from.act == PoseState::Dead || along.length() > LONGEST_STEP {
                continue;
            }
            let (start, length) = (start * self.scale, along.length() * self.scale);
            if near.contains(start.floor()) {
                for step in travelled.ceil() as usize..(travelled + length).ceil() as usize {
                    let heading = along * along.length().recip();
                    visit(step, start + heading * (step as f32 - travelled), heading, to.form);
                }
            }
            travelled += length;
        }
    }

    /// All of the casing goes first, so that it does not cut the line where that crosses itself.
    fn paint(self, marks: Vec<PenMark>, size: i32, layer: &mut Layer) {
        let square = |mark: &PenMark| Rect::around(mark.centre, Size::new(size, size));
        // A long run may pass the same way very many times.
        let marks = Vec::from_iter(marks.iter().unique_by(|mark| mark.centre));
        for mark in &marks {
            layer.fill(square(mark).grown(self.casing), Colour::INK);
        }
        for mark in marks {
            layer.fill(square(mark), mark.colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::play;

    fn squares(level: &str, keys: &str, draw: fn(RoutePen, &[Pose], &mut Layer)) -> Vec<Rect> {
        let poses = Vec::from_iter(play(level, keys).0.iter().map(|it| it.world.pose()));
        let mut layer = Layer::new(Rect::CANVAS);
        draw(RoutePen { scale: 1.0, width: 1, casing: 0 }, &poses, &mut layer);
        layer.sprites().iter().map(|sprite| sprite.rect).collect()
    }

    #[test]
    fn a_route_has_no_gaps_and_a_trail_has() {
        let columns = |draw| {
            let squares = squares("P.........\n##########", "right:40", draw);
            squares.iter().map(|square| square.left).sorted().dedup().collect_vec()
        };
        let [route, trail] = [RoutePen::draw_route, RoutePen::draw_trail].map(columns);
        assert!(route.len() > 60 && route.iter().tuple_windows().all(|(a, b)| b - a == 1));
        assert!(trail.len() > 6 && trail.iter().tuple_windows().all(|(a, b)| b - a > 4));
    }

    #[test]
    fn no_line_joins_a_death_to_the_checkpoint() {
        let squares =
            squares("P..\n#..\n#..\n#..\n#^^\n###", "right:14 none:120", RoutePen::draw_route);
        let in_the_wall = Rect { left: 0, top: 20, right: 14, bottom: 80 };
        assert!(squares.iter().any(|it| it.top > 60));
        assert!(!squares.iter().any(|it| it.overlaps(in_the_wall)));
    }
}
