//! The catalogue of sprite sheets in `assets/art`, which are compiled in.

use super::geometry::Size;

pub struct Sheet {
    pub png: &'static [u8],
    pub frame: Size,
    pub frames: u32,
}

macro_rules! catalogue {
    ($($art:ident: $file:literal, $width:literal x $height:literal, $frames:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Art {
            $($art),*
        }

        impl Art {
            pub const ALL: &[Self] = &[$(Self::$art),*];
        }

        static SHEETS: &[Sheet] = &[$(Sheet {
            png: include_bytes!(concat!("../../assets/art/", $file, ".png")),
            frame: Size::new($width, $height),
            frames: $frames,
        }),*];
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

    Stone: "terrain/stone", 16 x 16, 64;
    StoneCorner: "terrain/stone_corner", 16 x 16, 4;
    Roof: "terrain/roof", 32 x 24, 4;
    Ledge: "terrain/ledge", 16 x 16, 4;
    Grate: "terrain/grate", 16 x 16, 1;
    Spikes: "terrain/spikes", 16 x 16, 5;
    Post: "terrain/post", 16 x 16, 3;
    Tuft: "terrain/tuft", 16 x 16, 8;
    Vine: "terrain/vine", 16 x 32, 4;
    Prop: "terrain/prop", 32 x 64, 8;
    Cord: "terrain/cord", 16 x 16, 1;
    Pole: "terrain/pole", 16 x 16, 2;
    Sign: "terrain/sign", 16 x 16, 1;

    Lamp: "things/lamp", 24 x 24, 6;
    Wisp: "things/wisp", 16 x 16, 8;
    CheckpointOff: "things/checkpoint_off", 16 x 32, 1;
    CheckpointOn: "things/checkpoint_on", 16 x 32, 6;
    Exit: "things/exit", 48 x 48, 6;

    Dust: "effects/dust", 8 x 8, 5;
    Spark: "effects/spark", 8 x 8, 5;
    Mote: "effects/mote", 8 x 8, 5;
    Ring: "effects/ring", 32 x 32, 5;

    Sky: "backdrop/sky", 640 x 360, 1;
    Stars: "backdrop/stars", 640 x 200, 1;
    Moon: "backdrop/moon", 64 x 64, 1;
    Hills: "backdrop/hills", 640 x 240, 1;
    TownFar: "backdrop/town_far", 640 x 180, 1;
    TownNear: "backdrop/town_near", 640 x 140, 1;

    Logo: "ui/logo", 240 x 96, 1;
    Font: "ui/font", 8 x 12, 96;
    Arrows: "ui/arrows", 8 x 12, 4;
    Icon: "ui/icon", 64 x 64, 1;
}

impl Art {
    pub fn sheet(self) -> &'static Sheet {
        &SHEETS[self as usize]
    }

    pub fn size(self) -> Size {
        self.sheet().frame
    }

    /// Counting past the last frame starts again, so a clock can be passed in.
    pub fn frame(self, index: u32) -> Frame {
        Frame { art: self, index: index % self.sheet().frames }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub art: Art,
    pub index: u32,
}
