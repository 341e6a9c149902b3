//! The list of mechanics, and each one's description.
//!
//! A mechanic is a line of the list, and a file of the same name in each of `level/mechanics`
//! (its description), `sim/mechanics` (its rules) and `scene/mechanics` (its looks and sounds).

use super::description::{Description, LintContext, Mechanic, Placement};
use super::problem::Lint;
use super::script::*;
use super::setting::*;
use super::tile::Tile;
use super::units::*;

/// Passes the list, in the order of the editor's palette, to another macro.
macro_rules! for_all_mechanics {
    ($callback:ident $(, $argument:tt)*) => {
        $callback! { $($argument)*
            wisp::Wisp,
            checkpoint::Checkpoint,
            lamp::Lamp,
            blinker::Blinker,
            switch::Switch,
            lantern::Lantern,
            plate::Plate,
            gate::Gate,
            crumble::Crumble,
            bell::Bell,
            platform::Platform,
            watchman::Watchman,
            bat::Bat,
            sign::Sign,
            shade::Shade,
            sun::Sun,
            ferry::Ferry,
            trigger::Trigger,
            cue::Cue,
            character::Character,
            pursuer::Pursuer,
        }
    };
}
pub(crate) use for_all_mechanics;

macro_rules! declare {
    ($($module:ident::$name:ident,)*) => {
        $(mod $module;)*
        $(pub use $module::$name;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
        pub enum EntityKind {
            $($name,)*
        }

        /// The mechanic of one entity, with that entity's own settings.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum AnyMechanic {
            $($name($name),)*
        }

        impl EntityKind {
            pub const fn description(self) -> Description {
                match self {
                    $(Self::$name => $name::DESCRIPTION,)*
                }
            }

            pub(super) fn glow(self, properties: &Properties) -> Glow {
                match self {
                    $(Self::$name => $name::glow(properties),)*
                }
            }

            pub fn mechanic(self, properties: &Properties) -> AnyMechanic {
                match self {
                    $(Self::$name => AnyMechanic::$name($name::new(properties)),)*
                }
            }
        }

        impl AnyMechanic {
            pub const fn kind(&self) -> EntityKind {
                match self {
                    $(Self::$name(_) => EntityKind::$name,)*
                }
            }

            pub(super) fn has_cycle(&self, link: Option<Link>) -> bool {
                match self {
                    $(Self::$name(mechanic) => mechanic.has_cycle(link),)*
                }
            }

            pub(super) fn lint(&self, context: LintContext) -> Option<Lint> {
                match self {
                    $(Self::$name(mechanic) => mechanic.lint(context),)*
                }
            }
        }
    };
}
for_all_mechanics!(declare);
