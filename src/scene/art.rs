//! The catalogue of sprite sheets in `assets/art`, which are compiled in.

use super::geometry::Size;
use crate::level::Place;

pub struct Sheet {
    pub png: &'static [u8],
    pub frame: Size,
    pub frames: u32,
}

macro_rules! sheet {
    ($($path:literal)+, $width:literal x $height:literal, $frames:literal) => {
        Sheet {
            png: include_bytes!(concat!("../../assets/art/", $($path,)+ ".png")),
            frame: Size::new($width, $height),
            frames: $frames,
        }
    };
}

macro_rules! catalogue {
    ($($art:ident: $file:literal, $width:literal x $height:literal, $frames:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Art {
            $($art,)*
            /// One of the sheets that each place has its own of.
            Of(Place, Part),
        }

        enum Row {
            $($art),*
        }

        static SHEETS: &[Sheet] = &[$(sheet!($file, $width x $height, $frames)),*];

        impl Art {
            /// Below [`Art::COUNT`], and different for different sheets.
            pub fn number(self) -> usize {
                match self {
                    $(Self::$art => Row::$art as usize,)*
                    Self::Of(place, part) => SHEETS.len() + place_number(place) * PARTS + part as usize,
                }
            }
        }
    };
}

catalogue! {
    SolidIdle: "ghost/solid_idle", 32 x 32, 8;
    SolidRun: "ghost/solid_run", 32 x 32, 8;
    SolidJump: "ghost/solid_jump", 32 x 32, 2;
    SolidFall: "ghost/solid_fall", 32 x 32, 2;
    SolidLand: "ghost/solid_land", 32 x 32, 2;
    SpiritIdle: "ghost/spirit_idle", 32 x 32, 6;
    SpiritDrift: "ghost/spirit_drift", 32 x 32, 6;
    SpiritRise: "ghost/spirit_rise", 32 x 32, 6;
    SpiritDive: "ghost/spirit_dive", 32 x 32, 4;
    Vanish: "ghost/vanish", 32 x 32, 6;

    Ledge: "terrain/ledge", 16 x 16, 4;
    Grate: "terrain/grate", 16 x 16, 1;
    Spikes: "terrain/spikes", 16 x 16, 5;
    Post: "terrain/post", 16 x 16, 3;
    Cord: "terrain/cord", 16 x 16, 1;
    Pole: "terrain/pole", 16 x 16, 2;
    Sign: "terrain/sign", 16 x 16, 1;

    Lamp: "things/lamp", 24 x 24, 6;
    LampOff: "things/lamp_off", 24 x 24, 1;
    Blinker: "things/blink_lamp", 24 x 24, 6;
    BlinkerOff: "things/blink_lamp_off", 24 x 24, 1;
    Wisp: "things/wisp", 16 x 16, 8;
    CheckpointOff: "things/checkpoint_off", 16 x 32, 1;
    CheckpointOn: "things/checkpoint_on", 16 x 32, 6;
    Exit: "things/exit", 48 x 48, 6;
    MoonExit: "things/moon_exit", 96 x 96, 6;
    Switch: "things/switch", 16 x 24, 4;
    Lantern: "things/lantern", 16 x 16, 4;
    LanternHome: "things/lantern_home", 16 x 16, 1;
    Plate: "things/plate", 16 x 16, 2;
    Gate: "things/gate", 16 x 16, 5;
    Crumble: "things/crumble", 16 x 16, 7;
    Bell: "things/bell", 32 x 32, 5;
    Platform: "things/platform", 16 x 16, 4;
    Rail: "things/rail", 4 x 4, 1;
    Watchman: "things/watchman", 32 x 32, 8;
    Bat: "things/bat", 24 x 16, 6;
    BatStunned: "things/bat_stunned", 24 x 16, 4;

    Dust: "effects/dust", 8 x 8, 5;
    Spark: "effects/spark", 8 x 8, 5;
    Mote: "effects/mote", 8 x 8, 5;
    Debris: "effects/debris", 8 x 8, 5;
    Ring: "effects/ring", 32 x 32, 5;
    WindRight: "effects/wind_right", 16 x 16, 6;
    WindUp: "effects/wind_up", 16 x 16, 6;
    WindDown: "effects/wind_down", 16 x 16, 6;

    Stars: "backdrop/stars", 640 x 200, 1;
    Moon: "backdrop/moon", 64 x 64, 1;
    Opening: "story/opening", 640 x 360, 1;
    Ending: "story/ending", 640 x 360, 1;

    Logo: "ui/logo", 240 x 96, 1;
    Font: "ui/font", 8 x 12, 96;
    Symbols: "ui/symbols", 8 x 12, 9;
    WindIcons: "ui/wind_icons", 16 x 16, 4;
    Icon: "ui/icon", 64 x 64, 1;
}

/// In the order of `place!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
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

const PARTS: usize = Part::Near as usize + 1;

macro_rules! place {
    ($folder:literal, skylines $far:literal $middle:literal $near:literal) => {
        [
            sheet!("places/" $folder "/stone", 16 x 16, 64),
            sheet!("places/" $folder "/stone_corner", 16 x 16, 4),
            sheet!("places/" $folder "/roof", 32 x 24, 4),
            sheet!("places/" $folder "/tuft", 16 x 16, 8),
            sheet!("places/" $folder "/vine", 16 x 32, 4),
            sheet!("places/" $folder "/prop", 32 x 64, 8),
            sheet!("places/" $folder "/wall", 16 x 16, 7),
            sheet!("places/" $folder "/wall_decor", 32 x 32, 4),
            sheet!("places/" $folder "/sky", 640 x 360, 1),
            sheet!("places/" $folder "/far", 640 x $far, 1),
            sheet!("places/" $folder "/middle", 640 x $middle, 1),
            sheet!("places/" $folder "/near", 640 x $near, 1),
        ]
    };
}

static PLACES: [[Sheet; PARTS]; 5] = [
    place!("courtyard", skylines 240 180 140),
    place!("cellar", skylines 360 360 360),
    place!("street", skylines 240 240 200),
    place!("roofs", skylines 240 240 200),
    place!("pagoda", skylines 240 240 200),
];

fn place_number(place: Place) -> usize {
    (if place == Place::Moon { Place::Pagoda } else { place }) as usize
}

impl Art {
    pub const COUNT: usize = SHEETS.len() + PLACES.len() * PARTS;

    pub fn sheet(self) -> &'static Sheet {
        Sheet::numbered(self.number())
    }

    pub fn size(self) -> Size {
        self.sheet().frame
    }

    /// Counting past the last frame starts again, so a clock can be passed in.
    pub fn frame(self, index: u32) -> Frame {
        Frame { art: self, index: index % self.sheet().frames }
    }
}

impl Sheet {
    pub fn numbered(number: usize) -> &'static Self {
        SHEETS.get(number).unwrap_or_else(|| &PLACES.as_flattened()[number - SHEETS.len()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub art: Art,
    pub index: u32,
}
