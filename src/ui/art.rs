//! The interface's sheets. White ones are shapes, which are given a colour as they are drawn.

use crate::scene::{Art, art};

pub const STROKE_HEAD: Art = art!("ui/stroke_head");
pub const STROKE_BODY: Art = art!("ui/stroke_body");
pub const STROKE_TAIL: Art = art!("ui/stroke_tail");
pub const RULE: Art = art!("ui/rule");
pub const WIPE: Art = art!("ui/wipe");
pub const TITLE_WASH: Art = art!("ui/title_wash");
pub const CARD_WASH: Art = art!("ui/card_wash");

pub const PAPER: Art = art!("ui/paper");
pub const PAPER_HILLS: Art = art!("ui/paper_hills");
pub const PAPER_BAMBOO: Art = art!("ui/paper_bamboo");
/// The silk along a scroll's top, and along its bottom.
pub const MOUNTING: Art = art!("ui/mounting");
/// Top knob, shaft and bottom knob.
pub const ROLLER: Art = art!("ui/roller");

/// One that has been found, and the outline of one that has not.
pub const WISP_MARK: Art = art!("ui/wisp");
/// The same for a hidden character.
pub const SECRET_MARK: Art = art!("ui/secret");
/// From bronze to jade, and the outline of one.
pub const MEDALS: Art = art!("ui/medals");
pub const SEAL: Art = art!("ui/seal");
/// 过, passed, and 甲, first class.
pub const GRADE_SEALS: Art = art!("ui/grade_seals");

/// Locked, open and won, with a second row for side levels.
pub const MAP_SPOT: Art = art!("ui/map_spot");
/// A row unlit, and a row lit.
pub const MAP_LANTERN: Art = art!("ui/map_lantern");
/// Where a map shows its colours: round a won level, and round each of its lit lanterns.
pub const MAP_POOL: Art = art!("ui/map_pool");

/// The frames of the logo and of a card show it being written, and the last adds the seal.
pub const LOGO: Art = art!("ui/logo");

/// By the name that a chapter's `card` gives in `pack.toml`.
pub fn chapter_card(name: &str) -> Option<Art> {
    Some(match name {
        "quay" => art!("ui/cards/quay"),
        "courtyard" => art!("ui/cards/courtyard"),
        "cellar" => art!("ui/cards/cellar"),
        "street" => art!("ui/cards/street"),
        "roofs" => art!("ui/cards/roofs"),
        "pagoda" => art!("ui/cards/pagoda"),
        "daylight" => art!("ui/cards/daylight"),
        _ => return None,
    })
}

/// By the name that an opening's or an ending's `picture` gives.
pub fn painting(name: &str) -> Option<Art> {
    Some(match name {
        "quay" => art!("story/quay"),
        "water-gate" => art!("story/water_gate"),
        "first-bend" => art!("story/first_bend"),
        "last-bridge" => art!("story/last_bridge"),
        "climbing" => art!("story/climbing"),
        "last-boat" => art!("story/last_boat"),
        "moored" => art!("story/moored"),
        "tuesday" => art!("story/tuesday"),
        _ => return None,
    })
}

/// One painting twice.
#[derive(Clone, Copy)]
pub struct MapArt {
    pub colours: Art,
    pub ink: Art,
}

/// By the name that a pack's `map` gives.
pub fn map(name: &str) -> Option<MapArt> {
    (name == "town").then_some(MapArt { colours: art!("story/town"), ink: art!("story/town_ink") })
}
