//! The entities of a playable level: all that moves, switches or has settings.

use super::grid::{Cell, Region};
use super::legend::Kind;
use super::mechanics::{AnyMechanic, EntityKind};
use super::setting::{Glow, LINK, Link, LinkEnd, ValueType};
use super::units::{Seconds, Tiles};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entity {
    /// Where it stands: one corner of its region.
    pub cell: Cell,
    pub region: Region,
    pub mechanic: AnyMechanic,
    /// `None` unless it joins a control to a target.
    pub link: Option<Link>,
    /// The radius of its light.
    pub light: Option<Tiles>,
    pub glow: Glow,
    pub cycle: Option<Cycle>,
    /// The end of each leg, counted from its own cell. With a cycle, it goes there and back in each.
    pub path: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub period: Seconds,
    /// How far into its period it is when the level starts, in hundredths.
    pub phase: u32,
}

impl Entity {
    pub fn kind(&self) -> Kind {
        Kind::Entity(self.mechanic.kind())
    }

    pub fn is(&self, kind: EntityKind) -> bool {
        self.mechanic.kind() == kind
    }

    /// Whether it turns a link on and off, as a switch or a plate does.
    pub fn is_control(&self) -> bool {
        let values = self.kind().setting(LINK).map(|setting| setting.values);
        matches!(values, Some(ValueType::Link(LinkEnd::Control, _)))
    }

    /// Whether it is a hidden character, which the player may find.
    pub fn is_secret(&self) -> bool {
        matches!(&self.mechanic, AnyMechanic::Character(character) if character.is_hidden)
    }

    pub fn width(&self) -> Tiles {
        Tiles(self.region.size().column)
    }
}
