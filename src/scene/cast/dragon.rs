//! The dragon's body, strung along the way that its head has come.

use crate::scene::{Art, Ink, Layer, Painter, Point, Sprite, art};
use crate::sim::{Fixed, Route};

const BODY: Art = art!("cast/dragon_body");
const TAIL: Art = art!("cast/dragon_tail");
const SEGMENTS: i32 = 13;
// All in pixels.
/// From the middle of the head to the first segment, and from each to the next.
const NECK: i32 = 20;
const SPACING: i32 = 12;
/// How far the body ripples to each side.
const RIPPLE: f32 = 5.0;
/// Between the frames of one segment and the next.
const LAG_TICKS: u32 = 4;

/// `home` is the middle of the head at the start of the route, and `place` how far it has come.
pub fn draw_body(
    route: Route<'_>,
    home: Point,
    place: Fixed,
    painter: Painter<'_>,
    layer: &mut Layer,
) {
    for index in (0..SEGMENTS).rev() {
        let place = place - Fixed::pixels(NECK + index * SPACING);
        let at = offset(route, place);
        // Measured over a stretch, so that the ripple turns a corner smoothly.
        let ahead = offset(route, place + Fixed::pixels(SPACING)) - at;
        let across = Point::new(ahead.y, -ahead.x) * (1.0 / SPACING as f32);
        let wave = (painter.seconds() * 5.0 - index as f32 * 0.75).sin();
        let ripple = across * (RIPPLE * wave * (index as f32 / 3.0).min(1.0));
        let art = if index == SEGMENTS - 1 { TAIL } else { BODY };
        let frame =
            art.frame_at(painter.animations.clock.0 + (SEGMENTS - index) as u32 * LAG_TICKS);
        let sprite = Sprite::centred((home + at + ripple).round(), frame, Ink::Glowing);
        layer.push(sprite.facing(route.point(place).facing));
    }
}

/// What has not yet reached the start of the route lies level behind it.
fn offset(route: Route<'_>, place: Fixed) -> Point {
    let mut point = route.point(place);
    point.offset.x += place.min(Fixed::ZERO) * point.facing.sign();
    point.offset.into()
}
