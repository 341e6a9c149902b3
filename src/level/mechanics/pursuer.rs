//! A pursuer follows its path once: from when its link comes on or, with no link, from the start.

use super::*;

const FIGURE: Setting = WHO.with_default(Figure::WhiteWarden as i32);
const PACE: Setting = SPEED.with_default(5);
const SIZE: Setting = Setting::number("size", Unit::Tiles, 1, 32).with_default(2);
const LEAD: Setting = Setting::number("lead", Unit::Seconds, 1, 30).with_default(3);
const HARMLESS: Setting = Setting::new("harmless", ValueType::OffFlag);
const SETTINGS: &[Setting] = &[FIGURE, ROUTE, PACE, SIZE, LEAD, HARMLESS, RADIUS, DARK, LINK];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pursuer {
    pub who: Figure,
    pub speed: TilesPerSecond,
    /// The side of the square in which it catches the ghost.
    pub size: Tiles,
    /// How far behind a checkpoint it starts again.
    pub lead: Seconds,
    pub catches: bool,
}

impl Mechanic for Pursuer {
    const DESCRIPTION: Description = Description::new('X', "pursuer", Placement::Single, SETTINGS);

    fn new(properties: &Properties) -> Self {
        Self {
            who: properties.choice(FIGURE).unwrap_or_default(),
            speed: properties.speed(PACE),
            size: properties.number(SIZE).map(Tiles).unwrap_or_default(),
            lead: properties.seconds(LEAD).unwrap_or_default(),
            catches: !properties.has(HARMLESS),
        }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_path()
    }
}
