//! Shows what is linked to what, and for how much longer.

use super::{Colour, Countdown, Ink, Layer, Rect, Size};
use crate::level::Link;
use crate::sim::{Entities, Pixel};

/// What is linked wears one colour. None is a hazard's crimson, or the ghost's white. Green is
/// last, since it is lost against a jade night.
const GEMS: [Colour; 5] = [
    Colour::rgb(255, 214, 64),
    Colour::rgb(204, 140, 255),
    Colour::rgb(72, 176, 255),
    Colour::rgb(255, 164, 196),
    Colour::rgb(132, 244, 112),
];
const UNLINKED: Colour = Colour::rgb(150, 150, 170);
const GEM_OUTLINE: Colour = Colour::rgb(34, 22, 46);

pub fn link_colour(link: Link) -> Colour {
    GEMS[usize::from(link.0) % GEMS.len()]
}

/// For a sheet that is laid over a thing, in the colour of its link.
pub fn ink(link: Option<Link>) -> Ink {
    Ink::Flat(link.map_or(UNLINKED, link_colour))
}

/// `width` is in pixels.
pub fn draw_gem(link: Option<Link>, centre: Pixel, width: i32, layer: &mut Layer) {
    if let Some(link) = link {
        let gem = Rect::around(centre, Size::new(width, 2));
        layer.fill(gem.grown(1), GEM_OUTLINE);
        layer.fill(gem, link_colour(link));
    }
}

/// A bar that shrinks while a link's plates, with the weight gone, are still down.
pub fn draw_time_left(
    link: Option<Link>,
    centre: Pixel,
    entities: Entities<'_>,
    layer: &mut Layer,
) {
    let share = link.and_then(|link| Countdown::of(link, entities)).map(Countdown::share_left);
    if let Some(share) = share.filter(|&share| share < 0.99) {
        draw_gem(link, centre, 2 * (share * 7.0).ceil() as i32, layer);
    }
}
