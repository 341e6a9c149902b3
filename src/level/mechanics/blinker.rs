//! A blinker is a lamp that is lit for the first half of each period.

use super::*;

const SETTINGS: &[Setting] =
    &[RADIUS.with_default(5), PERIOD.with_default(4), PHASE, lamp::OFF, LINK, DARK];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blinker {
    pub lamp: Lamp,
}

impl Mechanic for Blinker {
    const DESCRIPTION: Description = Description::new('K', "blinker", Placement::Single, SETTINGS);

    fn new(properties: &Properties) -> Self {
        Self { lamp: Lamp::new(properties) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_night()
    }
}
