//! A gate is a wall that its link opens or shuts.

use super::*;

const OPEN: Setting = Setting::new("open", ValueType::Flag);
const LINK_TO_PLATES: Setting = Setting::link(LinkEnd::Target, Some(DefaultLink::Gates));

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gate {
    pub starts_open: bool,
}

impl Mechanic for Gate {
    const DESCRIPTION: Description =
        Description::new('G', "gate", Placement::Tiled, &[OPEN, LINK_TO_PLATES])
            .filling(Tile::Door);

    fn new(properties: &Properties) -> Self {
        Self { starts_open: properties.has(OPEN) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
