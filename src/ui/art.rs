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
pub const SEAL: Art = art!("ui/seal");
/// 过, passed, and 甲, first class.
pub const GRADE_SEALS: Art = art!("ui/grade_seals");

/// The frames of the logo and of a card show it being written, and the last adds the seal.
pub const LOGO: Art = art!("ui/logo");

/// By the name that a chapter's `card` gives in `pack.toml`.
pub fn chapter_card(name: &str) -> Option<Art> {
    Some(match name {
        "courtyard" => art!("ui/cards/courtyard"),
        "cellar" => art!("ui/cards/cellar"),
        "street" => art!("ui/cards/street"),
        "roofs" => art!("ui/cards/roofs"),
        "pagoda" => art!("ui/cards/pagoda"),
        _ => return None,
    })
}
