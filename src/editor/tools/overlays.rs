//! The tools on the palette's pages for scenery and for waypoints.

use enumset::EnumSet;

use super::{Gesture, PalettePage, Tool, ToolState};
use crate::editor::Document;
use crate::editor::overlay::{Overlay, OverlayGrip, add_decoration, add_waypoint};
use crate::level::{
    Cause, Cell, Decoration, LevelInfo, Region, Scenery, SceneryOption, Waypoint, WaypointKind,
};
use crate::sim::Side;

/// What the pencil puts down on those pages.
#[derive(Clone, Debug, Default)]
pub struct Stamp {
    /// The name of a piece of scenery. With none, the pencil draws still water.
    pub piece: Option<String>,
    pub options: EnumSet<SceneryOption>,
    pub waypoint: WaypointKind,
}

/// Something new that follows the pointer until the button is let go.
pub enum Addition {
    Scenery(Scenery),
    /// From this corner.
    Water(Cell),
    /// With the index of the one that it follows.
    Waypoint(WaypointKind, Option<usize>),
}

impl Addition {
    /// Gives what is to be chosen afterward. Scenery is not, since more is likely to follow.
    pub fn apply(&self, document: &mut Document, cell: Cell) -> Option<Overlay> {
        let cell = document.level().bounds().nearest(cell);
        document.edit_info(|info| match *self {
            Self::Scenery(ref scenery) => {
                info.decorations.push(Decoration::Scenery(Scenery { cell, ..scenery.clone() }));
                None
            }
            Self::Water(from) => {
                add_decoration(info, Decoration::Water(Region::between(from, cell)))
            }
            Self::Waypoint(kind, previous) => {
                let added = add_waypoint(info, Waypoint { kind, cell }, previous);
                previous.map(|_| added)
            }
        })
    }
}

impl ToolState {
    /// `None` is still water.
    pub fn set_piece(&mut self, piece: Option<String>) {
        self.set_page(PalettePage::Scenery);
        self.stamp.piece = piece;
    }

    pub fn set_waypoint_kind(&mut self, kind: WaypointKind) {
        self.cancel();
        (self.tool, self.selection, self.stamp.waypoint) = (Tool::Pencil, None, kind);
    }

    /// The piece that a press in this cell would put down.
    pub fn piece_to_place(&self, cell: Cell) -> Option<Scenery> {
        let is_placing = (self.page, self.tool) == (PalettePage::Scenery, Tool::Pencil);
        let name = self.stamp.piece.clone().filter(|_| is_placing)?;
        Some(Scenery { name, cell, options: self.stamp.options })
    }

    /// What a press in this cell would take hold of. `picture` is the piece that is drawn there.
    pub fn grip_at(&self, cell: Cell, picture: Option<Overlay>) -> Option<OverlayGrip> {
        match self.tool {
            Tool::Select => None,
            // A piece may be put in front of another, or on water, and water under a piece.
            Tool::Pencil => self.overlay_at(cell, None, self.stamp.piece.is_none()),
            _ => self.overlay_at(cell, picture, true),
        }
    }

    /// In place of [`Self::press`], where there is a grip.
    pub fn press_on(&mut self, grip: OverlayGrip, cell: Cell) {
        self.cancel();
        self.chosen = None;
        match (self.tool, grip.overlay) {
            (Tool::Eraser, overlay) => self.document.edit_info(|info| overlay.remove(info)),
            (Tool::Picker, Overlay::Water(_)) => self.set_piece(None),
            (Tool::Picker, overlay) => {
                if let Some(Scenery { name, options, .. }) = self.scenery(overlay).cloned() {
                    self.set_piece(Some(name));
                    self.stamp.options = options;
                }
            }
            (_, overlay) => {
                (self.chosen, self.gesture) = (Some(overlay), Some(Gesture::Holding(grip, cell)))
            }
        }
    }

    /// In place of [`Self::press_to_erase`], on these pages.
    pub fn press_to_remove(&mut self, cell: Cell, picture: Option<Overlay>) {
        let grip = self.grip_at(cell, picture).or_else(|| self.overlay_at(cell, picture, true));
        if !self.cancel()
            && let Some(grip) = grip
        {
            self.chosen = None;
            self.document.edit_info(|info| grip.overlay.remove(info));
        }
    }

    /// Of the chosen piece, or else of the next to be placed.
    pub fn scenery_options(&self) -> EnumSet<SceneryOption> {
        self.chosen.and_then(|it| self.scenery(it)).map_or(self.stamp.options, |it| it.options)
    }

    pub fn toggle_option(&mut self, option: SceneryOption) -> Result<(), Cause> {
        if let Some(Overlay::Scenery(index)) = self.chosen {
            return self.edit_chosen(|info, chosen| {
                if let Decoration::Scenery(scenery) = &mut info.decorations[index] {
                    scenery.options ^= option;
                }
                chosen
            });
        }
        self.stamp.options ^= option;
        Ok(())
    }

    pub fn reorder(&mut self, side: Side) -> Result<(), Cause> {
        self.edit_chosen(|info, chosen| chosen.reorder(info, side))
    }

    pub fn change_waypoint(&mut self, kind: WaypointKind) -> Result<(), Cause> {
        self.edit_chosen(|info, chosen| {
            if let Overlay::Waypoint(index) = chosen {
                info.waypoints[index].kind = kind;
            }
            chosen
        })
    }

    pub fn scenery(&self, overlay: Overlay) -> Option<&Scenery> {
        let Overlay::Scenery(index) = overlay else { return None };
        match self.document.level().info.decorations.get(index)? {
            Decoration::Scenery(scenery) => Some(scenery),
            _ => None,
        }
    }

    /// What the pencil starts where there is no grip. `chosen` is what was chosen until the press.
    pub(super) fn addition(&self, cell: Cell, chosen: Option<Overlay>) -> Option<Addition> {
        if self.tool != Tool::Pencil || !self.document.level().bounds().contains(cell) {
            return None;
        }
        Some(match (self.page, chosen) {
            (PalettePage::Waypoints, Some(Overlay::Waypoint(index))) => {
                Addition::Waypoint(self.stamp.waypoint, Some(index))
            }
            (PalettePage::Waypoints, _) => Addition::Waypoint(self.stamp.waypoint, None),
            _ => self.piece_to_place(cell).map_or(Addition::Water(cell), Addition::Scenery),
        })
    }

    /// `edit` gives what the chosen one has become. A drag is first ended where it is.
    fn edit_chosen(
        &mut self,
        edit: impl FnOnce(&mut LevelInfo, Overlay) -> Overlay,
    ) -> Result<(), Cause> {
        let Some(chosen) = self.chosen else { return Ok(()) };
        self.commit_gesture()?;
        self.chosen = Some(self.document.edit_info(|info| edit(info, chosen)));
        self.close_step()
    }

    /// A handle comes first, then the picture, and last the inside of water, if it `takes_water`.
    /// Of two that are alike, the chosen one wins, and then the one in front.
    fn overlay_at(
        &self,
        cell: Cell,
        picture: Option<Overlay>,
        takes_water: bool,
    ) -> Option<OverlayGrip> {
        let is_offered = |overlay| self.page.shows(overlay);
        let here = Overlay::all(self.document.level()).rev();
        let mut here = Vec::from_iter(here.filter(|it| it.1.contains(cell) && is_offered(it.0)));
        here.sort_by_key(|it| Some(it.0) != self.chosen);
        let handle = |&(overlay, cells): &(Overlay, Region)| match overlay {
            Overlay::Water(_) => {
                Some(OverlayGrip { overlay, fixed_corner: Some(opposite_corner(cells, cell)?) })
            }
            _ => Some(overlay.into()),
        };
        let water = here.first().map(|it| it.0).filter(|_| takes_water);
        let picture = picture.filter(|&it| is_offered(it));
        let body = water.filter(|_| water == self.chosen).or(picture).or(water);
        here.iter().find_map(handle).or(body.map(OverlayGrip::from))
    }
}

/// `None` unless `corner` is one.
fn opposite_corner(Region { first, last }: Region, corner: Cell) -> Option<Cell> {
    let other = |at, ends: [i32; 2]| ends.contains(&at).then(|| ends[0] + ends[1] - at);
    let column = other(corner.column, [first.column, last.column])?;
    Some(Cell::new(column, other(corner.row, [first.row, last.row])?))
}
