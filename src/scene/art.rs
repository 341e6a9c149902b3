//! Sprite sheets, compiled in from `assets/art`. Those that one mechanic uses are in its own file.

use std::hash::{Hash, Hasher};

use super::geometry::Size;
use crate::level::Place;

/// One sheet. Two are equal if they come from the same `art!`.
#[derive(Clone, Copy, Debug)]
pub struct Art(pub &'static Sheet);

#[derive(Debug)]
pub struct Sheet {
    pub png: &'static [u8],
    frame: Size,
    frames: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub art: Art,
    pub index: u32,
}

/// `art!("things/bat", 24 x 16)` is that file, cut into frames of that size, row by row. A size
/// that does not fit the file does not compile.
macro_rules! art {
    ($($path:literal)+, $width:literal x $height:literal) => {{
        use $crate::scene::{Art, Sheet};
        const PNG: &[u8] =
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $($path,)+ ".png"));
        static SHEET: Sheet = Sheet::new(PNG, $width, $height);
        Art(&SHEET)
    }};
}
pub(crate) use art;

/// The sheets that each place has its own of, in the order of `place!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceArt {
    Stone,
    StoneCorner,
    Roof,
    Tuft,
    Vine,
    Prop,
    Wall,
    WallDecor,
    Sky,
    Far,
    Middle,
    Near,
}

macro_rules! place {
    ($folder:literal, skylines $far:literal $middle:literal $near:literal) => {
        [
            art!("places/" $folder "/stone", 16 x 16),
            art!("places/" $folder "/stone_corner", 16 x 16),
            art!("places/" $folder "/roof", 32 x 24),
            art!("places/" $folder "/tuft", 16 x 16),
            art!("places/" $folder "/vine", 16 x 32),
            art!("places/" $folder "/prop", 32 x 64),
            art!("places/" $folder "/wall", 16 x 16),
            art!("places/" $folder "/wall_decor", 32 x 32),
            art!("places/" $folder "/sky", 640 x 360),
            art!("places/" $folder "/far", 640 x $far),
            art!("places/" $folder "/middle", 640 x $middle),
            art!("places/" $folder "/near", 640 x $near),
        ]
    };
}

impl Sheet {
    pub const fn new(png: &'static [u8], width: i32, height: i32) -> Self {
        // A PNG file gives its size at these offsets.
        let across = i32::from_be_bytes([png[16], png[17], png[18], png[19]]);
        let down = i32::from_be_bytes([png[20], png[21], png[22], png[23]]);
        assert!(across % width == 0 && down % height == 0, "the frames do not fill the sheet");
        Self {
            png,
            frame: Size::new(width, height),
            frames: (across / width * (down / height)) as u32,
        }
    }
}

impl Art {
    pub const SOLID_IDLE: Self = art!("ghost/solid_idle", 32 x 32);
    pub const SOLID_RUN: Self = art!("ghost/solid_run", 32 x 32);
    pub const SOLID_JUMP: Self = art!("ghost/solid_jump", 32 x 32);
    pub const SOLID_FALL: Self = art!("ghost/solid_fall", 32 x 32);
    pub const SOLID_LAND: Self = art!("ghost/solid_land", 32 x 32);
    pub const SPIRIT_IDLE: Self = art!("ghost/spirit_idle", 32 x 32);
    pub const SPIRIT_DRIFT: Self = art!("ghost/spirit_drift", 32 x 32);
    pub const SPIRIT_RISE: Self = art!("ghost/spirit_rise", 32 x 32);
    pub const SPIRIT_DIVE: Self = art!("ghost/spirit_dive", 32 x 32);
    pub const VANISH: Self = art!("ghost/vanish", 32 x 32);
    pub const LEDGE: Self = art!("terrain/ledge", 16 x 16);
    pub const GRATE: Self = art!("terrain/grate", 16 x 16);
    pub const SPIKES: Self = art!("terrain/spikes", 16 x 16);
    pub const POST: Self = art!("terrain/post", 16 x 16);
    pub const CORD: Self = art!("terrain/cord", 16 x 16);
    pub const POLE: Self = art!("terrain/pole", 16 x 16);
    pub const LAMP: Self = art!("things/lamp", 24 x 24);
    pub const WISP: Self = art!("things/wisp", 16 x 16);
    pub const EXIT: Self = art!("things/exit", 48 x 48);
    pub const MOON_EXIT: Self = art!("things/moon_exit", 96 x 96);
    pub const LANTERN: Self = art!("things/lantern", 16 x 16);
    pub const RAIL: Self = art!("things/rail", 4 x 4);
    pub const DUST: Self = art!("effects/dust", 8 x 8);
    pub const SPARK: Self = art!("effects/spark", 8 x 8);
    pub const MOTE: Self = art!("effects/mote", 8 x 8);
    pub const DEBRIS: Self = art!("effects/debris", 8 x 8);
    pub const RING: Self = art!("effects/ring", 32 x 32);
    pub const WIND_RIGHT: Self = art!("effects/wind_right", 16 x 16);
    pub const WIND_UP: Self = art!("effects/wind_up", 16 x 16);
    pub const WIND_DOWN: Self = art!("effects/wind_down", 16 x 16);
    pub const STARS: Self = art!("backdrop/stars", 640 x 200);
    pub const MOON: Self = art!("backdrop/moon", 64 x 64);
    pub const OPENING: Self = art!("story/opening", 640 x 360);
    pub const ENDING: Self = art!("story/ending", 640 x 360);
    pub const WIND_ICONS: Self = art!("ui/wind_icons", 16 x 16);
    pub const ICON: Self = art!("ui/icon", 64 x 64);

    pub const fn of(place: Place, part: PlaceArt) -> Self {
        let sheets = match place {
            Place::Courtyard => place!("courtyard", skylines 240 180 140),
            Place::Cellar => place!("cellar", skylines 360 360 360),
            Place::Street => place!("street", skylines 240 240 200),
            Place::Roofs => place!("roofs", skylines 240 240 200),
            Place::Pagoda | Place::Moon => place!("pagoda", skylines 240 240 200),
        };
        sheets[part as usize]
    }

    /// Of one frame.
    pub fn size(self) -> Size {
        self.0.frame
    }

    pub fn frames(self) -> u32 {
        self.0.frames
    }

    /// Counting past the last frame starts again, so a clock can be passed in.
    pub fn frame(self, index: u32) -> Frame {
        Frame { art: self, index: index % self.frames() }
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Art {}

impl Hash for Art {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.0, hasher);
    }
}
