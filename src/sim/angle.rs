//! Lengths of vectors and angles between them, in whole numbers.

use std::ops::Neg;

use super::{Fixed, Vector};

/// Sines and cosines are multiples of one part in this many.
const ONE: i64 = 1 << 14;

/// Clockwise, as y grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Angle {
    sine: i64,
    cosine: i64,
}

impl Angle {
    /// Up to 30°, where two terms of the sine's series are right to a fiftieth of a degree.
    pub const fn degrees(degrees: i64) -> Self {
        assert!(degrees.abs() <= 30);
        // 355/113 is π.
        let radians = degrees * ONE * 355 / (113 * 180);
        let sine = radians - radians.pow(3) / (6 * ONE * ONE);
        Self { sine, cosine: (ONE * ONE - sine * sine).isqrt() }
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self { sine: -self.sine, ..self }
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// All of these round toward zero, so that left and right are exact mirror images.
impl Vector {
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x.0) * i64::from(other.x.0) + i64::from(self.y.0) * i64::from(other.y.0)
    }

    /// Positive if `other` is clockwise from this.
    pub fn cross(self, other: Self) -> i64 {
        Self::new(-self.y, self.x).dot(other)
    }

    pub fn length(self) -> Fixed {
        Fixed(self.dot(self).isqrt() as i32)
    }

    /// A vector of no length stays so.
    pub fn with_length(self, length: Fixed) -> Self {
        let now = i64::from(self.length().0.max(1));
        let scale = |part: Fixed| part.scaled(length.0.into(), now);
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn at_most(self, length: Fixed) -> Self {
        if self.length() > length { self.with_length(length) } else { self }
    }

    pub fn turned(self, Angle { sine, cosine }: Angle) -> Self {
        let (x, y) = (i64::from(self.x.0), i64::from(self.y.0));
        let [x, y] = [x * cosine - y * sine, x * sine + y * cosine];
        Self::new(Fixed((x / ONE) as i32), Fixed((y / ONE) as i32))
    }

    /// Whether it points within `angle` of `other`. One of no length does.
    pub fn is_within(self, angle: Angle, other: Self) -> bool {
        self.cross(other).abs() * angle.cosine <= self.dot(other) * angle.sine
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: Vector = Vector::new(Fixed(2000), Fixed(0));

    #[test]
    fn nine_turns_of_ten_degrees_make_a_right_angle_and_keep_the_length() {
        let down = (0..9).fold(RIGHT, |vector, _| vector.turned(Angle::degrees(10)));
        assert!(down.x.abs() < Fixed(5) && (down.y - RIGHT.x).abs() < Fixed(10), "{down:?}");
    }

    #[test]
    fn a_vector_is_within_an_angle_on_either_side_and_not_behind() {
        let is_near = |vector: Vector| vector.is_within(Angle::degrees(10), RIGHT);
        let near = [-11, -9, 9, 11].map(|degrees| is_near(RIGHT.turned(Angle::degrees(degrees))));
        assert_eq!(near, [false, true, true, false]);
        assert!(!is_near(-RIGHT));
    }
}
