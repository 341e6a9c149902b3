//! A blinker is a lamp that is lit for the first half of each period.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blinker {
    pub lamp: Lamp,
}

impl Mechanic for Blinker {
    const DESCRIPTION: Description = Description {
        symbol: 'K',
        name: "blinker",
        placement: Placement::Single,
        tile: Tile::Empty,
        settings: &[RADIUS.or(5), PERIOD.or(4), PHASE, lamp::OFF, LINK],
    };

    fn new(properties: &Properties) -> Self {
        Self { lamp: Lamp::new(properties) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_night()
    }
}
