//! Clears, moves and flips all that is in a region.

use super::clipboard::includes_walls;
use super::flip::{Flip, Mirror};
use super::overlay::{Overlay, overlays_in};
use super::{Clip, Document};
use crate::level::{Cell, Region};

pub fn clear(document: &mut Document, region: Region) {
    clear_grid(document, region);
    let overlays = overlays_in(document.level(), region);
    document.edit_info(|info| {
        for (overlay, _) in overlays.into_iter().rev() {
            overlay.remove(info);
        }
    });
}

/// Scenery and waypoints keep their order.
pub fn shift(document: &mut Document, region: Region, by: Cell) {
    let clip = Clip::of_grid(document, region);
    clear_grid(document, region);
    clip.put(region.first.plus(by), document);
    let overlays = overlays_in(document.level(), region);
    document.edit_info(|info| {
        for (overlay, cells) in overlays {
            overlay.set_region(info, cells.shifted(by));
        }
    });
}

pub fn flip(document: &mut Document, region: Region, flip: Flip) {
    let mut clip = Clip::of_grid(document, region);
    clip.flip(flip);
    let flips_walls = includes_walls(document.level(), region);
    document.erase_region(region);
    if flips_walls {
        document.set_walls(region, false);
    }
    clip.put(region.first, document);
    let (mirror, overlays) =
        (Mirror { flip, frame: region }, overlays_in(document.level(), region));
    document.edit_info(|info| {
        for (overlay, cells) in overlays {
            match overlay {
                Overlay::Scenery(index) => {
                    info.decorations[index] = mirror.decoration(&info.decorations[index])
                }
                _ => overlay.set_region(info, mirror.region(cells)),
            }
        }
    });
}

/// A wall that carries on beyond the region is a room that it was in, and is left with no hole.
fn clear_grid(document: &mut Document, region: Region) {
    let takes_walls = includes_walls(document.level(), region);
    document.erase_region(region);
    for row in region.rows().filter(|_| takes_walls) {
        if !document.level().is_within_a_room(row) {
            document.set_walls(row, false);
        }
    }
}
