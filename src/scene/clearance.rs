//! The ghost is drawn larger than its box. This finds the room round it, and fits it into that.

use super::{Frame, Ink, Mapping, Point, Sprite, Transform};
use crate::level::Tile;
use crate::sim::{Aabb, Entities, Fixed, Form, Pixel, Side, TILE, TILE_PIXELS, hazard};

/// In pixels: the most that any pose takes up, but for a spirit's tail.
const HEIGHT: f32 = 27.0;
const HALF_WIDTH: f32 = 11.0;
/// In pixels beyond that. It may lie over a wall, but not out of the picture.
const TAIL: f32 = 5.0;
/// In pixels. Room beyond this makes no difference.
const FAR: f32 = 36.0;
/// In pixels a tick: how fast the ghost ducks, and fills out again.
const EASING: f32 = 3.0;
/// It starts to duck this many ticks before it comes under a ceiling.
const LOOK_AHEAD: i32 = 4;
const NARROWEST: f32 = 0.7;

/// In pixels from the feet.
#[derive(Clone, Copy, Debug)]
pub struct Clearance {
    up: f32,
    down: f32,
    left: f32,
    right: f32,
}

/// How to draw the ghost: with its feet moved by `offset`, and scaled about them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoseFit {
    pub offset: Point,
    pub scale: Point,
}

impl PoseFit {
    /// With its feet at the origin.
    pub fn sprite(self, frame: Frame, ink: Ink) -> Sprite {
        let (pivot, scale) = (Pixel::default(), self.scale);
        let sprite = Sprite::standing(pivot, frame, ink);
        if scale == Point::new(1.0, 1.0) {
            return sprite;
        }
        sprite.mapped(Mapping::Transformed(Transform { pivot, scale, angle: 0.0 }))
    }
}

impl Clearance {
    /// Round `entities.ghost`, which moves sideways by `step` in each tick.
    pub fn measure(entities: Entities<'_>, form: Form, facing: Side, step: Fixed) -> Self {
        let (body, level) = (entities.ghost, &entities.stage.level);
        let (feet, (solids, floors)) =
            (Point::from(body.bottom_centre()), obstacles(entities, form));
        let nearest = |gaps: &mut dyn Iterator<Item = f32>| gaps.fold(FAR, f32::min);
        let headroom = |body: Aabb| {
            let over =
                solids.iter().filter(|it| shares_columns(**it, body) && it.bottom <= body.top);
            nearest(&mut over.map(|it| pixels(body.bottom - it.bottom)))
        };
        let ahead = (0..=LOOK_AHEAD).map(|ticks| (ticks, body.shifted(step * ticks, Fixed::ZERO)));
        let open = ahead
            .take_while(|&(ticks, body)| ticks == 0 || !solids.iter().any(|it| it.overlaps(body)));
        let up = nearest(&mut open.map(|(ticks, body)| headroom(body) + EASING * ticks as f32));
        let under = solids
            .iter()
            .chain(&floors)
            .filter(|it| shares_columns(**it, body) && it.top >= body.bottom);
        let down = nearest(&mut under.map(|it| pixels(it.top - body.bottom)));

        let PoseFit { offset, scale } =
            Self { up, down, left: FAR, right: FAR }.fit(Point::new(1.0, 1.0));
        // Less its outline, which may touch a floor or a ceiling.
        let (top, bottom) = (feet.y + offset.y - HEIGHT * scale.y + 1.0, feet.y + offset.y - 1.0);
        let beside = solids.iter().filter(|it| pixels(it.bottom) > top && pixels(it.top) < bottom);
        let (to_left, to_right) = (
            beside.clone().filter(|it| it.right <= body.left),
            beside.filter(|it| it.left >= body.right),
        );
        let tail = |side| if form == Form::Spirit && side != facing { TAIL } else { 0.0 };
        let width = (level.width() * TILE_PIXELS) as f32;
        Self {
            up,
            down,
            left: nearest(&mut to_left.map(|it| feet.x - pixels(it.right)))
                .min(feet.x - tail(Side::Left)),
            right: nearest(&mut to_right.map(|it| pixels(it.left) - feet.x))
                .min(width - feet.x - tail(Side::Right)),
        }
    }

    /// A tick's change toward `target`, in which the feet have moved by `step`. A ceiling or a floor
    /// is heeded at once, and a corner that comes alongside is slid away from.
    pub fn eased_to(self, target: Self, step: Point) -> Self {
        let (across, along) = (EASING + step.x.abs(), EASING + step.y.abs());
        let slide = |from: f32, to: f32| {
            let from = if to < from { from.min(HALF_WIDTH.max(to)) } else { from };
            to.clamp(from - across, from + across)
        };
        Self {
            up: target.up.min(self.up + along),
            down: target.down.min(self.down + along),
            left: slide(self.left, target.left),
            right: slide(self.right, target.right),
        }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            up: mix(self.up, other.up),
            down: mix(self.down, other.down),
            left: mix(self.left, other.left),
            right: mix(self.right, other.right),
        }
    }

    /// The ghost moves aside if it can, and shrinks from the `wanted` scale only if it must.
    pub fn fit(self, wanted: Point) -> PoseFit {
        let Self { up, down, left, right } = self;
        let height = (HEIGHT * wanted.y).min(up.max(HEIGHT)).min(up + down);
        let half = (HALF_WIDTH * wanted.x).min(((left + right) / 2.0).max(HALF_WIDTH * NARROWEST));
        let aside = (half - left).max(0.0) - (half - right).max(0.0);
        PoseFit {
            offset: Point::new(aside, (height - up).max(0.0)),
            scale: Point::new(half / HALF_WIDTH, height / HEIGHT),
        }
    }
}

/// Those near the ghost that stop it from every side, and those that only its feet must keep out of.
fn obstacles(entities: Entities<'_>, form: Form) -> (Vec<Aabb>, Vec<Aabb>) {
    let (stage, around) = (entities.stage, entities.ghost.grown(TILE * 2, TILE * 2));
    let platforms = stage.near(entities.ghost.centre()).platforms.iter();
    let mut solids = Vec::from_iter(platforms.map(|&id| entities.platform_box(id)));
    let mut floors = Vec::new();
    for cell in around.cells() {
        match stage.level.tile(cell) {
            Tile::Ledge => floors.push(Aabb::of_cell(cell)),
            Tile::Spikes => floors.extend(hazard::spikes_box(&stage.level, cell)),
            _ if entities.solids(form).has_room_for(Aabb::of_cell(cell)) => {}
            _ => solids.push(Aabb::of_cell(cell)),
        }
    }
    (solids, floors)
}

fn shares_columns(one: Aabb, other: Aabb) -> bool {
    one.left < other.right && other.left < one.right
}

fn pixels(length: Fixed) -> f32 {
    length.0 as f32 / Fixed::PIXEL.0 as f32
}
