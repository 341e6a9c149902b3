//! The ghost of another run, to race against.

use super::clearance::Clearance;
use super::{Art, Colour, Ink, Layer, Point, Rect, Size};
use crate::sim::tuning::BODY;
use crate::sim::{Aabb, Entities, Fixed, Form, JumpState, Pixel, Pose, PoseState, Ticks, World};

/// A silhouette, so that it is never taken for the player's own spirit.
const INK: Ink = Ink::Flat(Colour::rgb(120, 255, 200).faded(0.45));
/// In pixels. A longer step is a return to a checkpoint.
const LONGEST_STEP: f32 = 16.0;

/// The run with this `track`, at `tick`. `None` while it is dead, and once it has finished.
pub fn layer(
    world: &World,
    track: &[Pose],
    tick: Ticks,
    between: f32,
    camera: Point,
) -> Option<Layer> {
    let pose = track.get(tick.0 as usize)?;
    let before = track[tick.0.saturating_sub(1) as usize];
    let PoseState::Moving(state) = pose.act else { return None };
    let step = Point::from(pose.corner - before.corner);
    let step = if step.length() > LONGEST_STEP { Point::default() } else { step };
    let art = match (pose.form, state) {
        (Form::Solid, JumpState::Grounded) if step.x == 0.0 => Art::SOLID_IDLE,
        (Form::Solid, JumpState::Grounded) => Art::SOLID_RUN,
        (Form::Solid, _) => Art::SOLID_FALL,
        (Form::Spirit, JumpState::Rising) => Art::SPIRIT_RISE,
        (Form::Spirit, _) if step.x == 0.0 => Art::SPIRIT_IDLE,
        (Form::Spirit, _) => Art::SPIRIT_DRIFT,
    };
    let Size { width, height } = art.size();
    let mut layer = Layer::new(Rect::new(Pixel::new(-width / 2, -height), art.size()));
    let entities = Entities { ghost: Aabb::new(pose.corner, BODY), ..world.entities() };
    let clearance = Clearance::measure(entities, pose.form, pose.facing, Fixed::ZERO);
    let fit = clearance.fit(Point::new(1.0, 1.0));
    let feet = Point::from(entities.ghost.bottom_centre()) + fit.offset;
    layer.position = layer.position + feet - step * (1.0 - between) - camera;
    layer.push(fit.sprite(art.frame_at(tick.0).in_row(0), INK).facing(pose.facing));
    Some(layer)
}
