//! The interface's sheets. White ones are shapes, which are given a colour as they are drawn.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::import::FileBundle;
use crate::pack::check_picture;
use crate::scene::{Art, CANVAS, art};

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
pub const CARDS: &[(&str, Art)] = &[
    ("quay", art!("ui/cards/quay")),
    ("courtyard", art!("ui/cards/courtyard")),
    ("cellar", art!("ui/cards/cellar")),
    ("street", art!("ui/cards/street")),
    ("roofs", art!("ui/cards/roofs")),
    ("pagoda", art!("ui/cards/pagoda")),
    ("daylight", art!("ui/cards/daylight")),
];

/// By the name that an opening's or an ending's `picture` gives.
pub const PAINTINGS: &[(&str, Art)] = &[
    ("quay", art!("story/quay")),
    ("water-gate", art!("story/water_gate")),
    ("first-bend", art!("story/first_bend")),
    ("last-bridge", art!("story/last_bridge")),
    ("climbing", art!("story/climbing")),
    ("last-boat", art!("story/last_boat")),
    ("moored", art!("story/moored")),
    ("tuesday", art!("story/tuesday")),
];

/// By the name that a pack's `map` gives.
pub const MAPS: &[(&str, MapArt)] =
    &[("town", MapArt { colours: art!("story/town"), ink: art!("story/town_ink") })];

/// One painting twice.
#[derive(Clone, Copy)]
pub struct MapArt {
    pub colours: Art,
    pub ink: Art,
}

pub fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
    table.iter().map(|entry| entry.0).collect()
}

pub fn chapter_card(name: &str) -> Option<Art> {
    look_up(CARDS, name)
}

pub fn map(name: &str) -> Option<MapArt> {
    look_up(MAPS, name)
}

/// One of the game's paintings, or a file of the pack's that is fit to be one.
pub fn picture(name: &str, pack: &FileBundle) -> Option<Art> {
    /// By the checksum of its file. A sheet is never freed, so each is made only once.
    static OWN: Mutex<BTreeMap<u32, Option<Art>>> = Mutex::new(BTreeMap::new());
    look_up(PAINTINGS, name).or_else(|| {
        let (png, mut own) = (pack.get(name)?, OWN.lock().ok()?);
        let load = || check_picture(name, png).ok().map(|()| Art::of_png(png.to_vec(), CANVAS));
        *own.entry(crc32fast::hash(png)).or_insert_with(load)
    })
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}
