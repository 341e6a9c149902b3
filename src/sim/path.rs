//! Travel along a path that is followed once. It follows from the time since it began, so nothing
//! is stepped.

use super::{Fixed, Side, TICKS_PER_SECOND, TILE, Ticks, Vector};
use crate::level::setting::legs;
use crate::level::{Cell, TilesPerSecond};

/// To reach full speed, and to stop from it.
const RAMP: Ticks = Ticks(24);

/// Where an entity is, counted from its own cell, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathPoint {
    pub offset: Vector,
    pub facing: Side,
}

/// An entity's path. A place on it is a distance from its start.
#[derive(Clone, Copy)]
pub struct Route<'a>(pub &'a [Cell]);

struct Leg {
    /// The place where it begins, and the same as an offset.
    place: Fixed,
    start: Vector,
    span: Vector,
    length: Fixed,
}

impl Route<'_> {
    pub fn length(self) -> Fixed {
        self.legs().last().map_or(Fixed::ZERO, |leg| leg.place + leg.length)
    }

    /// The start, and the end of each leg: its place, and its offset.
    pub fn stops(self) -> impl Iterator<Item = (Fixed, Vector)> {
        let ends = self.legs().map(|leg| (leg.place + leg.length, leg.start + leg.span));
        [Default::default()].into_iter().chain(ends)
    }

    /// A place beyond either end is at that end. On an upright leg it faces as it last did.
    pub fn point(self, place: Fixed) -> PathPoint {
        let mut point = PathPoint::default();
        for leg in self.legs() {
            let done = (place - leg.place).clamp(Fixed::ZERO, leg.length);
            point = PathPoint {
                offset: leg.offset(done),
                facing: Side::of(leg.span.x).unwrap_or(point.facing),
            };
            if done < leg.length {
                break;
            }
        }
        point
    }

    /// The first of the places that are nearest to `offset`.
    pub fn nearest(self, offset: Vector) -> Fixed {
        let candidates = self.legs().map(|leg| {
            let along = (offset - leg.start).dot(leg.span) / i64::from(leg.length.0);
            let done = Fixed(along.clamp(0, leg.length.0.into()) as i32);
            ((leg.offset(done) - offset).length(), leg.place + done)
        });
        candidates.min().map_or(Fixed::ZERO, |(_, place)| place)
    }

    fn legs(self) -> impl Iterator<Item = Leg> {
        legs(self.0).filter(|(from, to)| from != to).scan(Fixed::ZERO, |place, (from, to)| {
            let span = Vector::from(to.minus(from));
            let leg = Leg { place: *place, start: from.into(), span, length: span.length() };
            *place += leg.length;
            Some(leg)
        })
    }
}

impl Leg {
    fn offset(&self, done: Fixed) -> Vector {
        let along = |whole: Fixed| whole.scaled(done.0.into(), self.length.0.into());
        self.start + Vector::new(along(self.span.x), along(self.span.y))
    }
}

/// From rest at one place on a route to rest at another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trip {
    from: Fixed,
    pub to: Fixed,
    /// How long it would take at full speed all the way.
    cruise: Ticks,
}

impl Trip {
    pub fn new(from: Fixed, to: Fixed, speed: TilesPerSecond) -> Self {
        let cruise = (to - from).0.unsigned_abs().div_ceil(Fixed::from(speed).0.unsigned_abs());
        Self { from, to, cruise: Ticks(cruise) }
    }

    pub fn is_over(self, age: Ticks) -> bool {
        self.cruise == Ticks::ZERO || age.0 >= self.cruise.0 + RAMP.0
    }

    /// Setting off is an endless journey, and stopping is taking away the same one begun later.
    pub fn place(self, age: Ticks) -> Fixed {
        if self.is_over(age) {
            return self.to;
        }
        let ramp = i64::from(RAMP.0);
        // In ticks at full speed, multiplied by twice the ramp to keep it whole.
        let covered = |ticks: u32| match i64::from(ticks) {
            ticks if ticks < ramp => ticks * ticks,
            ticks => ramp * (2 * ticks - ramp),
        };
        let done = covered(age.0) - covered(age.0.saturating_sub(self.cruise.0));
        self.from + (self.to - self.from).scaled(done, 2 * ramp * i64::from(self.cruise.0))
    }
}

impl From<TilesPerSecond> for Fixed {
    fn from(speed: TilesPerSecond) -> Self {
        TILE * speed.0 / TICKS_PER_SECOND as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BENT: Route<'_> = Route(&[Cell::new(-3, 4), Cell::new(-3, 0), Cell::new(2, 0)]);

    #[test]
    fn a_route_is_measured_along_its_legs() {
        assert_eq!(BENT.length(), TILE * 14);
        let seen = [-1, 5, 7, 10, 99].map(|tiles| BENT.point(TILE * tiles));
        let expected = [(0, 0), (-3, 4), (-3, 2), (-2, 0), (2, 0)];
        assert_eq!(seen.map(|it| it.offset), expected.map(|(x, y)| Cell::new(x, y).into()));
        assert_eq!(seen.map(|it| it.facing.sign()), [-1, -1, -1, 1, 1]);
    }

    #[test]
    fn the_nearest_place_is_the_first_of_those_that_tie() {
        let nearest = |x, y| BENT.nearest(Cell::new(x, y).into());
        assert_eq!(
            [nearest(-9, 1), nearest(0, 0), nearest(40, 3)],
            [TILE * 8, Fixed::ZERO, TILE * 14]
        );
    }

    #[test]
    fn a_trip_eases_out_and_in_and_never_passes_its_speed() {
        for (tiles, speed) in [(1, 24), (20, 6), (-96, 1)] {
            let (trip, speed) =
                (Trip::new(TILE, TILE * (1 + tiles), TilesPerSecond(speed)), TilesPerSecond(speed));
            let end = (0..).find(|&age| trip.is_over(Ticks(age))).unwrap();
            let places = Vec::from_iter((0..=end).map(|age| trip.place(Ticks(age))));
            let steps =
                Vec::from_iter(places.windows(2).map(|it| (it[1] - it[0]) * tiles.signum()));
            assert_eq!((places[0], places[end as usize]), (TILE, trip.to));
            let top = Fixed::from(speed) + Fixed::EPSILON;
            assert!(steps.iter().all(|step| (Fixed::ZERO..=top).contains(step)));
            assert!(steps[0].max(steps[steps.len() - 1]) < top / 10);
        }
    }
}
