//! The palette's pages, and which tools each has a use for.

use super::Tool;
use crate::editor::Overlay;

/// It chooses what the tools work on, but a selection takes in everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PalettePage {
    Tiles,
    Scenery,
    /// Weather, sky and music.
    Mood,
    Waypoints,
}

impl PalettePage {
    pub const ALL: [Self; 4] = [Self::Tiles, Self::Scenery, Self::Mood, Self::Waypoints];

    /// Whether its tools work on what lies over the grid, and leave the grid alone.
    pub fn is_for_overlays(self) -> bool {
        matches!(self, Self::Scenery | Self::Waypoints)
    }

    pub fn shows(self, overlay: Overlay) -> bool {
        match overlay {
            Overlay::Scenery(_) | Overlay::Water(_) => self == Self::Scenery,
            Overlay::Waypoint(_) => self == Self::Waypoints,
        }
    }

    pub(super) fn has_use_for(self, tool: Tool) -> bool {
        match tool {
            Tool::Select | Tool::Adjust => true,
            Tool::Pencil | Tool::Eraser => self != Self::Mood,
            Tool::Picker => matches!(self, Self::Tiles | Self::Scenery),
            Tool::Rectangle | Tool::Fill => self == Self::Tiles,
        }
    }
}
