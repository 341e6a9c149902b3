//! The relaxed model's places: small ranges of the ghost's position.

use crate::sim::tuning::{BODY, RUN_SPEED};
use crate::sim::{Aabb, Fixed, Form, Outlook, TILE, Vector};

/// One tick at top speed crosses at most one, so rounding never adds up.
pub const LANE_WIDTH: Fixed = RUN_SPEED;
const BAND_HEIGHT: Fixed = Fixed::pixels(2);
/// The body's top, from the top of its tile, when its feet are on the tile's bottom.
const STANDING: Fixed = Fixed(TILE.0 - BODY.y.0);
/// That exact height is a band to itself, so that a body covers the same rows all through a band.
const BANDS_PER_TILE: i32 = TILE.0 / BAND_HEIGHT.0 + 1;
const STANDING_BAND: i32 = STANDING.0 / BAND_HEIGHT.0;
const _: () = assert!(STANDING.0 % BAND_HEIGHT.0 == 0);

/// A range of the body's x (a lane) and of its y (a band).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub lane: i32,
    pub band: i32,
}

/// The least and greatest x at which the body may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub least: Fixed,
    pub most: Fixed,
}

impl Room {
    pub fn halves(self) -> [Self; 2] {
        let middle = (self.least + self.most) / 2;
        [Self { most: middle, ..self }, Self { least: middle, ..self }]
    }
}

impl Spot {
    pub fn of(corner: Vector) -> Self {
        let tile = corner.y.steps_of(TILE);
        let into_tile = corner.y - TILE * tile;
        let band = into_tile.steps_of(BAND_HEIGHT) + i32::from(into_tile > STANDING);
        Self { lane: corner.x.steps_of(LANE_WIDTH), band: tile * BANDS_PER_TILE + band }
    }

    pub fn offset(self, lanes: i32, bands: i32) -> Self {
        Self { lane: self.lane + lanes, band: self.band + bands }
    }

    /// The least y.
    pub fn top(self) -> Fixed {
        let into_tile = match self.band.rem_euclid(BANDS_PER_TILE) {
            band if band <= STANDING_BAND => BAND_HEIGHT * band,
            band if band == STANDING_BAND + 1 => STANDING + Fixed::HAIR,
            band => BAND_HEIGHT * (band - 1),
        };
        TILE * self.band.div_euclid(BANDS_PER_TILE) + into_tile
    }

    /// The greatest y.
    pub fn bottom(self) -> Fixed {
        self.offset(0, 1).top() - Fixed::HAIR
    }

    /// The nearest spot, at or above this one, in which the feet are level with a floor.
    pub fn standing_above(self) -> Self {
        self.offset(0, -(self.band - STANDING_BAND).rem_euclid(BANDS_PER_TILE))
    }

    pub fn whole_lane(self) -> Room {
        Room { least: LANE_WIDTH * self.lane, most: LANE_WIDTH * (self.lane + 1) - Fixed::HAIR }
    }

    /// The part of the lane that is clear of walls, if any is.
    pub fn room(self, form: Form, outlook: Outlook<'_>) -> Option<Room> {
        let Room { least, most } = self.whole_lane();
        let fits = |x| outlook.may_fit(form, Aabb::new(Vector::new(x, self.top()), BODY));
        match (fits(least), fits(most)) {
            (true, true) => Some(Room { least, most }),
            (true, false) => {
                Some(Room { least, most: TILE * (most + BODY.x).steps_of(TILE) - BODY.x })
            }
            (false, true) => Some(Room { least: TILE * most.steps_of(TILE), most }),
            (false, false) => None,
        }
    }

    /// All that the body may cover.
    pub fn hull(self, room: Room) -> Aabb {
        Aabb {
            left: room.least,
            top: self.top(),
            right: room.most + BODY.x,
            bottom: self.bottom() + BODY.y,
        }
    }

    /// What the body covers wherever it is.
    pub fn core(self, room: Room) -> Aabb {
        Aabb {
            left: room.most,
            top: self.bottom(),
            right: room.least + BODY.x,
            bottom: self.top() + BODY.y,
        }
    }
}
