//! The art in `assets/art`, and the data that describes it. `docs/art.md` has the formats.

mod atmosphere;
mod files;
mod place;
mod sheet;
#[cfg(test)]
mod tests;

pub use atmosphere::{Atmosphere, Palette};
pub use place::{PieceAnchor, PieceKind, PieceSetting, PlaceArt, Skyline};
pub(crate) use sheet::art;
pub use sheet::{Art, Frame, LazySheet};

/// The sheets that several files use. The rest are declared where they are drawn.
impl Art {
    pub const SOLID_IDLE: Self = art!("ghost/solid_idle");
    pub const SOLID_RUN: Self = art!("ghost/solid_run");
    pub const SOLID_FALL: Self = art!("ghost/solid_fall");
    pub const SPIRIT_IDLE: Self = art!("ghost/spirit_idle");
    pub const SPIRIT_DRIFT: Self = art!("ghost/spirit_drift");
    pub const SPIRIT_RISE: Self = art!("ghost/spirit_rise");
    pub const GRATE: Self = art!("terrain/grate");
    pub const SPIKES: Self = art!("terrain/spikes");
    pub const THICKET: Self = art!("terrain/thicket");
    pub const CORD: Self = art!("terrain/cord");
    pub const POLE: Self = art!("terrain/pole");
    pub const WISP: Self = art!("things/wisp");
    pub const EXIT: Self = art!("things/exit");
    pub const MOON_EXIT: Self = art!("things/moon_exit");
    pub const LANTERN: Self = art!("things/lantern");
    pub const RAIL: Self = art!("things/rail");
    pub const DUST: Self = art!("effects/dust");
    pub const SPARK: Self = art!("effects/spark");
    pub const MOTE: Self = art!("effects/mote");
    pub const DEBRIS: Self = art!("effects/debris");
    pub const RING: Self = art!("effects/ring");
    pub const WIND_ICONS: Self = art!("ui/wind_icons");
    pub const ICON: Self = art!("ui/icon");
}
