//! The interface's sheets. White ones are shapes, which are given a colour as they are drawn.

use crate::scene::{Art, art};

pub const STROKE_HEAD: Art = art!("ui/stroke_head", 12 x 24);
pub const STROKE_BODY: Art = art!("ui/stroke_body", 4 x 24);
pub const STROKE_TAIL: Art = art!("ui/stroke_tail", 32 x 24);
pub const RULE: Art = art!("ui/rule", 144 x 6);
pub const WIPE: Art = art!("ui/wipe", 320 x 360);
pub const TITLE_WASH: Art = art!("ui/title_wash", 320 x 360);
pub const CARD_WASH: Art = art!("ui/card_wash", 176 x 300);

pub const PAPER: Art = art!("ui/paper", 32 x 32);
pub const PAPER_HILLS: Art = art!("ui/paper_hills", 176 x 64);
pub const PAPER_BAMBOO: Art = art!("ui/paper_bamboo", 56 x 40);
/// The silk along a scroll's top, and along its bottom.
pub const MOUNTING: Art = art!("ui/mounting", 8 x 10);
/// Top knob, shaft and bottom knob.
pub const ROLLER: Art = art!("ui/roller", 12 x 8);

pub const SEAL: Art = art!("ui/seal", 13 x 13);
/// 过, passed, and 甲, first class.
pub const GRADE_SEALS: Art = art!("ui/grade_seals", 32 x 32);

/// The frames of the logo and of a card show it being written, and the last adds the seal.
pub const LOGO: Art = art!("ui/logo", 264 x 136);

/// By the name that a chapter's `card` gives in `pack.toml`.
pub fn chapter_card(name: &str) -> Option<Art> {
    Some(match name {
        "courtyard" => art!("ui/cards/courtyard", 112 x 208),
        "cellar" => art!("ui/cards/cellar", 112 x 208),
        "street" => art!("ui/cards/street", 112 x 208),
        "roofs" => art!("ui/cards/roofs", 112 x 208),
        "pagoda" => art!("ui/cards/pagoda", 112 x 208),
        _ => return None,
    })
}
