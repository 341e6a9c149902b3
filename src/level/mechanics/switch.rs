//! A switch flips its link at each touch.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Switch;

impl Mechanic for Switch {
    const DESCRIPTION: Description = Description {
        symbol: 'S',
        name: "switch",
        placement: Placement::Single,
        tile: Tile::Empty,
        settings: &[Setting::link(LinkEnd::Control, Some(DefaultLink::Lamps))],
    };

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
