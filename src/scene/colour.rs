//! A colour and its opacity.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour {
    pub rgb: [u8; 3],
    pub opacity: u8,
}

impl Colour {
    pub const CLEAR: Self = Self { rgb: [0; 3], opacity: 0 };
    /// Of outlines and shadows.
    pub const INK: Self = Self::rgb(10, 7, 20);
    /// White strokes would be lost in a day sky.
    pub const WIND_BY_DAY: Self = Self::rgb(48, 88, 160);

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self { rgb: [red, green, blue], opacity: u8::MAX }
    }

    /// From a number such as `0xffd488`.
    pub const fn hex(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self::rgb(red, green, blue)
    }

    /// From invisible at 0 to unchanged at 1.
    pub const fn faded(self, amount: f32) -> Self {
        Self { opacity: (self.opacity as f32 * amount.clamp(0.0, 1.0)) as u8, ..self }
    }

    /// From this at 0 to `to` at 1.
    pub fn lerp(self, to: Self, amount: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * amount.clamp(0.0, 1.0)) as u8
        };
        let rgb = std::array::from_fn(|i| mix(self.rgb[i], to.rgb[i]));
        Self { rgb, opacity: mix(self.opacity, to.opacity) }
    }
}

/// From six hexadecimal digits.
impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = u32::from_str_radix(&text, 16).ok().filter(|_| text.len() == 6);
        let number = number.ok_or_else(|| format!("`{text}` is not a colour such as `ffd488`"))?;
        Ok(Self::hex(number))
    }
}
