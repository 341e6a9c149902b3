//! A place's sheets, colours and scenery, from its folder and its `place.toml`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, de};
use smart_default::SmartDefault;
use strum::VariantArray;

use super::{Art, files};
use crate::level::{Place, Weather};
use crate::scene::Colour;
use crate::sim::Pixel;

pub struct PlaceArt {
    pub ground: Art,
    pub pillar: Art,
    pub ground_side: Art,
    pub ground_bottom: Art,
    pub ground_top: Art,
    pub ground_corner: Art,
    pub inner_corner: Art,
    pub roof: Art,
    pub roof_end: Art,
    pub ledge: Art,
    pub platform: Art,
    pub lamp: Art,
    pub lamp_off: Art,
    pub wall: Art,
    pub wall_top: Art,
    pub wall_base: Art,
    pub column: Art,
    pub post: Art,
    pub sky_night: Art,
    pub sky_day: Art,
    /// With its centre on the canvas.
    pub moon: Option<(Art, Pixel)>,
    /// The farthest first.
    pub skylines: Vec<(Art, Skyline)>,
    /// The largest first.
    pub scenery: Vec<PieceKind>,
    pub settings: PlaceSettings,
}

/// What `place.toml` says.
#[derive(SmartDefault, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlaceSettings {
    /// What scenery's lightness becomes in the dark, from black to white.
    pub night: [Colour; 6],
    /// The same for solids.
    pub moonlit: [Colour; 6],
    /// What the backdrop's lightness becomes behind lamplight.
    pub haze: [Colour; 7],
    /// Multiplies lightness before it is looked up in `night`.
    #[default(0.75)]
    pub scenery_gain: f32,
    /// Multiplies scenery's colours in lamplight.
    #[default(0.85)]
    pub lit_gain: f32,
    /// From 0 to 1: how much of its contrast scenery loses, to stay behind what matters.
    #[default(0.22)]
    pub quiet: f32,
    /// From 0 to 1: how much thick ground darkens.
    #[default(0.5)]
    pub depth_shade: f32,
    pub weather: Vec<Weather>,
    pub underground: bool,
    pub river: bool,
    pub fog: Fog,
    pub water: WaterColours,
    // These are moved into the `PlaceArt`, with their sheets.
    moon: [i16; 2],
    skyline: Vec<Skyline>,
    scenery: BTreeMap<String, PieceRules>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fog {
    pub night: Colour,
    pub lit: Colour,
    pub day: Colour,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaterColours {
    pub night: Colour,
    pub day: Colour,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skyline {
    sheet: String,
    /// How far it moves for each pixel that the camera does.
    #[serde(deserialize_with = "modest")]
    pub parallax: f32,
    /// In pixels: how far it sinks when seen from high up.
    pub sink: i16,
    /// From 0 to 1.
    pub fog: f32,
    /// In pixels a second.
    #[serde(deserialize_with = "modest")]
    pub drift: f32,
}

/// One piece of a place's scenery kit.
pub struct PieceKind {
    pub name: String,
    pub art: Art,
    /// The hole that it makes in a back wall.
    pub cut: Option<Art>,
    pub rules: PieceRules,
}

#[derive(SmartDefault, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PieceRules {
    pub anchor: PieceAnchor,
    /// About how many the game places on a screen with room for them.
    pub auto: f32,
    pub setting: PieceSetting,
    /// In pixels, at its free end.
    #[serde(deserialize_with = "modest")]
    pub sway: f32,
    #[default(true)]
    pub flip: bool,
    pub flashes: bool,
}

/// What a piece is fixed to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceAnchor {
    #[default]
    Floor,
    Ceiling,
    Wall,
    Ground,
    Sky,
    Water,
    Foreground,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceSetting {
    #[default]
    Anywhere,
    Outdoors,
    Indoors,
}

/// A distance or a speed that is small enough to draw.
fn modest<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    const MOST: f32 = 100.0;
    let number = Some(f32::deserialize(deserializer)?).filter(|it| it.abs() <= MOST);
    number.ok_or_else(|| de::Error::custom(format!("expected a number from -{MOST} to {MOST}")))
}

impl PlaceArt {
    pub fn of(place: Place) -> &'static Self {
        const PLACES: usize = Place::VARIANTS.len();
        static LOADED: [OnceLock<PlaceArt>; PLACES] = [const { OnceLock::new() }; PLACES];
        LOADED[place as usize].get_or_init(|| Self::load(place))
    }

    /// A piece of any place's kit. It is most likely to be in `first`'s.
    pub fn piece(first: Place, name: &str) -> Option<&'static PieceKind> {
        let places = [first].into_iter().chain(Place::VARIANTS.iter().copied());
        places.flat_map(|place| &Self::of(place).scenery).find(|kind| kind.name == name)
    }

    fn load(place: Place) -> Self {
        let folder = format!("places/{}", <&str>::from(place));
        let mut settings: PlaceSettings = files::read_toml(&format!("{folder}/place.toml"));
        let sheet = |name: &str| Art::named(format!("{folder}/{name}"));
        let mut scenery =
            Vec::from_iter(mem::take(&mut settings.scenery).into_iter().map(|(name, rules)| {
                PieceKind {
                    art: sheet(&format!("scenery/{name}")),
                    cut: Art::optional(format!("{folder}/scenery/{name}.cut")),
                    name,
                    rules,
                }
            }));
        scenery.sort_by_key(|kind| Reverse(kind.art.size().area()));
        let moon = Pixel::new(settings.moon[0].into(), settings.moon[1].into());
        Self {
            ground: sheet("ground"),
            pillar: sheet("pillar"),
            ground_side: sheet("ground_side"),
            ground_bottom: sheet("ground_bottom"),
            ground_top: sheet("ground_top"),
            ground_corner: sheet("ground_corner"),
            inner_corner: sheet("inner_corner"),
            roof: sheet("roof"),
            roof_end: sheet("roof_end"),
            ledge: sheet("ledge"),
            platform: sheet("platform"),
            lamp: sheet("lamp"),
            lamp_off: sheet("lamp_off"),
            wall: sheet("wall"),
            wall_top: sheet("wall_top"),
            wall_base: sheet("wall_base"),
            column: sheet("column"),
            post: sheet("post"),
            sky_night: sheet("sky_night"),
            sky_day: sheet("sky_day"),
            moon: Art::optional(format!("{folder}/moon")).map(|art| (art, moon)),
            skylines: settings.skyline.drain(..).map(|it| (sheet(&it.sheet), it)).collect(),
            scenery,
            settings,
        }
    }
}
