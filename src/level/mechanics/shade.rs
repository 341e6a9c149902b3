//! A shade is a lamp of darkness.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shade {
    pub lamp: Lamp,
}

impl Mechanic for Shade {
    const DESCRIPTION: Description = Description::new(
        'D',
        "shade",
        Placement::Single,
        &[RADIUS.with_default(3), lamp::OFF, LINK],
    );

    fn new(properties: &Properties) -> Self {
        Self { lamp: Lamp::new(properties) }
    }

    fn glow(_: &Properties) -> Glow {
        Glow::Shade
    }
}
