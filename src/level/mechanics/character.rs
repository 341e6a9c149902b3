//! A character speaks, and sets off on its path, when its link comes on or, with no link, when the
//! ghost comes near. A hidden one is a secret to be found.

use super::*;

const PACE: Setting = SPEED.with_default(4);
const FIGURE: Setting = WHO.with_default(Figure::Grandmother as i32);
const HIDDEN: Setting = Setting::new("hidden", ValueType::Flag);
const SETTINGS: &[Setting] = &[FIGURE, ROUTE, PACE, HIDDEN, LINK, TEXT];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Character {
    pub who: Figure,
    pub speed: TilesPerSecond,
    pub is_hidden: bool,
    pub text: String,
}

impl Mechanic for Character {
    const DESCRIPTION: Description =
        Description::new('N', "character", Placement::Single, SETTINGS);

    fn new(properties: &Properties) -> Self {
        Self {
            who: properties.choice(FIGURE).unwrap_or_default(),
            speed: properties.speed(PACE),
            is_hidden: properties.has(HIDDEN),
            text: properties.text(TEXT).unwrap_or_default().to_owned(),
        }
    }
}
