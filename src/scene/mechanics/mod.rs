//! The third part of a mechanic: its looks and sounds.

use super::feedback::{Anchor, Emitter, Feedback, sound};
use super::*;
use crate::level::Figure;
use crate::level::mechanics::*;
use crate::sim::mechanics::AnyEvent;
use crate::sim::*;

/// Implemented for each type in `level/mechanics`.
#[expect(unused_variables, reason = "the names say what each hook is given")]
pub trait Looks: Rules {
    /// Its first frame stands for the mechanic in the editor's palette.
    const ICON: Art;
    /// Laid over the icon, in a link's colour.
    const ICON_INLAY: Option<Art> = None;
    /// In pixels, for an icon that is not in the middle of its frame.
    const ICON_LIFT: i32 = 0;
    /// Where the editor is zoomed too far out to show art.
    const MAP_COLOUR: Colour = map_colour::DEVICE;
    /// Whether scenery darkens round its box, so that it stands out.
    const IS_SHADED: bool = true;

    /// For an animation that runs both ways: the frame that `Animations::eased_frame` moves toward.
    fn target_frame(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<u32> {
        None
    }

    /// Behind the terrain.
    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {}

    /// In front of the terrain, and behind the ghost. The layer is in the level's pixels.
    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer);

    /// The sound, particles and shake of each of its events.
    fn feedback(event: Self::Event) -> Feedback;
}

/// How the editor shows a kind.
pub struct Icon {
    pub art: Art,
    pub inlay: Option<Art>,
    pub lift: i32,
    pub map_colour: Colour,
}

macro_rules! declare {
    ($($module:ident::$name:ident,)*) => {
        $(pub mod $module;)*

        pub fn icon(kind: EntityKind) -> Icon {
            match kind {
                $(EntityKind::$name => Icon {
                    art: $name::ICON,
                    inlay: $name::ICON_INLAY,
                    lift: $name::ICON_LIFT,
                    map_colour: $name::MAP_COLOUR,
                },)*
            }
        }

        pub fn is_shaded(kind: EntityKind) -> bool {
            match kind {
                $(EntityKind::$name => $name::IS_SHADED,)*
            }
        }

        pub fn feedback(event: AnyEvent) -> Feedback {
            match event {
                $(AnyEvent::$name(event) => $name::feedback(event),)*
            }
        }
    };
}
for_all_mechanics!(declare);
