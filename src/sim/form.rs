//! Light gives the ghost weight: which form it has, and when that changes.

use super::tuning::FORM_MARGIN;
use super::units::Pixel;
use crate::level::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Solid,
    Spirit,
}

impl Form {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn in_light(lit: bool) -> Self {
        if lit { Self::Solid } else { Self::Spirit }
    }

    /// Whether the light lets a ghost whose centre is at `centre` keep this form: it does until
    /// the centre is a margin past the edge.
    pub fn can_stay(self, centre: Pixel, is_lit: impl Fn(Pixel) -> bool) -> bool {
        let around = Direction::ALL.map(|direction| {
            let (x, y) = direction.step();
            centre.offset(x * FORM_MARGIN, y * FORM_MARGIN)
        });
        [centre].into_iter().chain(around).any(|pixel| Self::in_light(is_lit(pixel)) == self)
    }

    pub fn other(self) -> Self {
        match self {
            Self::Solid => Self::Spirit,
            Self::Spirit => Self::Solid,
        }
    }
}
