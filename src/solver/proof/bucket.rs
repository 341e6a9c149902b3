//! Divides the ghost's position into the small ranges that the relaxed model works with.

use crate::sim::tuning::{BODY, RUN_SPEED};
use crate::sim::{Aabb, Fixed, TILE, Vector};

/// One tick of a run crosses at most one, so rounding never adds up.
pub const LANE_WIDTH: Fixed = RUN_SPEED;
/// The body's top, from the top of its tile, when its feet are on the tile's bottom. That exact
/// height is a band to itself, so that a body covers the same rows all through a band.
const STANDING: Fixed = Fixed(TILE.0 - BODY.y.0);
const _: () = assert!(STANDING.0 % Precision::ALL[0].0.0 == 0);

/// The height of a band, a power of two. Thinner bands prove more, and take longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Precision(Fixed);

impl Precision {
    pub const ALL: [Self; 3] =
        [Self(Fixed::pixels(2)), Self(Fixed::PIXEL), Self(Fixed(Fixed::PIXEL.0 / 2))];
}

/// A range of the body's x (a lane) and of its y (a band).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PositionBucket {
    lane: i32,
    top: Fixed,
    precision: Precision,
}

/// The least and greatest x at which the body may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct XRange {
    pub least: Fixed,
    pub most: Fixed,
}

impl XRange {
    pub fn halves(self) -> [Self; 2] {
        let middle = (self.least + self.most) / 2;
        [Self { most: middle, ..self }, Self { least: middle, ..self }]
    }
}

impl PositionBucket {
    pub fn of(corner: Vector, precision: Precision) -> Self {
        Self { lane: corner.x.steps_of(LANE_WIDTH), top: corner.y, precision }.at_height(corner.y)
    }

    pub fn beside(self, lanes: i32) -> Self {
        Self { lane: self.lane + lanes, ..self }
    }

    pub fn above(self) -> Self {
        self.at_height(self.top - Fixed::EPSILON)
    }

    pub fn below(self) -> Self {
        self.at_height(self.bottom() + Fixed::EPSILON)
    }

    /// The least y.
    pub fn top(self) -> Fixed {
        self.top
    }

    /// The greatest y.
    pub fn bottom(self) -> Fixed {
        let band_bottom = Fixed(self.top.0 | (self.precision.0.0 - 1));
        if self == self.standing_above() { self.top } else { band_bottom }
    }

    /// The nearest bucket, at or above this one, in which the feet are level with a floor.
    pub fn standing_above(self) -> Self {
        Self { top: TILE * (self.top - STANDING).steps_of(TILE) + STANDING, ..self }
    }

    /// The nearest bucket below this one in which the head is level with a ceiling.
    pub fn ducking_below(self) -> Self {
        Self { top: TILE * (self.top.steps_of(TILE) + 1), ..self }
    }

    /// Whether a body covers the same rows in both, and so has the same range of x.
    pub fn shares_rows(self, other: Self) -> bool {
        let rows = |top: Fixed| [top, top + BODY.y - Fixed::EPSILON].map(|y| y.steps_of(TILE));
        rows(self.top) == rows(other.top)
    }

    fn at_height(self, y: Fixed) -> Self {
        let band = Self { top: Fixed(y.0 & !(self.precision.0.0 - 1)), ..self };
        let is_below_standing = band == band.standing_above() && y > band.top;
        if is_below_standing { Self { top: band.top + Fixed::EPSILON, ..band } } else { band }
    }

    pub fn whole_lane(self) -> XRange {
        XRange {
            least: LANE_WIDTH * self.lane,
            most: LANE_WIDTH * (self.lane + 1) - Fixed::EPSILON,
        }
    }

    /// The part of the lane where the body has room, if any is.
    pub fn x_range(self, has_room: impl Fn(Aabb) -> bool) -> Option<XRange> {
        let XRange { least, most } = self.whole_lane();
        let fits = |x| has_room(Aabb::new(Vector::new(x, self.top()), BODY));
        match (fits(least), fits(most)) {
            (true, true) => Some(XRange { least, most }),
            (true, false) => {
                Some(XRange { least, most: TILE * (most + BODY.x).steps_of(TILE) - BODY.x })
            }
            (false, true) => Some(XRange { least: TILE * most.steps_of(TILE), most }),
            (false, false) => None,
        }
    }

    /// All that the body may cover.
    pub fn hull(self, XRange { least, most }: XRange) -> Aabb {
        Aabb { left: least, top: self.top, right: most + BODY.x, bottom: self.bottom() + BODY.y }
    }

    /// The corners of where the body's centre may be.
    pub fn centres(self, XRange { least, most }: XRange) -> [Vector; 4] {
        let (top, bottom) = (self.top, self.bottom());
        [(least, top), (most, top), (least, bottom), (most, bottom)]
            .map(|(x, y)| Aabb::new(Vector::new(x, y), BODY).centre())
    }

    /// What the body covers wherever in the bucket it is.
    pub fn core(self, XRange { least, most }: XRange) -> Aabb {
        Aabb { left: most, top: self.bottom(), right: least + BODY.x, bottom: self.top + BODY.y }
    }
}
