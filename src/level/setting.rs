//! Settings, such as `radius 8`: how a mechanic declares one, and the values that an entity has.
//!
//! The text format, the editor's inspector and the importers all work from these declarations.

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::grid::Cell;
use super::limits::{MAX_PATH, MAX_RADIUS, MAX_ROUTE};
use super::units::{Seconds, TilesPerSecond};

/// Kinds that share a setting's name must agree on its values, but each has its own default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: &'static str,
    pub values: ValueType,
    pub default: Option<i32>,
}

/// What a setting may be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    /// Its name alone turns something on, as `open` does.
    Flag,
    /// Its name alone turns something off, as `off` does. The editor shows the opposite: "Starts lit".
    OffFlag,
    /// `endless` is a word that may stand in place of both the name and the number.
    Number {
        unit: Unit,
        least: i32,
        most: i32,
        endless: Option<&'static str>,
    },
    /// One of [`PERIODS`].
    Period,
    /// One of these words. Its value is the word's index.
    Choice(&'static [&'static str]),
    /// A word, shared by the entities that are linked.
    Link(LinkEnd, Option<DefaultLink>),
    Text,
    Path(Gait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Unit {
    Tiles,
    Seconds,
    Hundredths,
    Degrees,
    #[strum(serialize = "tiles a second")]
    TilesPerSecond,
}

/// Entities that are linked have the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Link(pub u16);

/// What an entity with a radius gives off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glow {
    Light,
    /// It reaches as light does, and wins over all light.
    Shade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkEnd {
    /// It turns its link on and off.
    Control,
    /// It changes while its link is on.
    Target,
}

/// With no `link` word, every switch works every lamp, and every plate every gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DefaultLink {
    Lamps,
    Gates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Flying,
    /// Left and right only, and with no path given it keeps to the floor.
    Walking,
    /// With no path given, it crosses to the far side.
    Sailing,
    /// It goes only where it is told to, and that may be a long way.
    Scripted,
}

impl Gait {
    /// In tiles.
    pub const fn longest_path(self) -> u32 {
        if matches!(self, Self::Scripted) { MAX_ROUTE } else { MAX_PATH }
    }
}

/// They all divide the last, so that everything in a level repeats together.
pub const PERIODS: [Seconds; 7] =
    [Seconds(2), Seconds(3), Seconds(4), Seconds(6), Seconds(8), Seconds(12), Seconds(24)];

/// In tiles a second, on average: the fastest that a path may be followed.
const TOP_SPEED: u32 = 8;

/// Gives an entity a light.
pub const RADIUS: Setting = Setting::number("radius", Unit::Tiles, 1, MAX_RADIUS);
/// Turns that light into shade.
pub const DARK: Setting = Setting::new("dark", ValueType::Flag);
/// With [`PERIOD`] and [`PHASE`], makes an entity move to and fro.
pub const PATH: Setting = Setting::new("path", ValueType::Path(Gait::Flying));
/// With [`SPEED`], a path that is followed once.
pub const ROUTE: Setting = Setting { values: ValueType::Path(Gait::Scripted), ..PATH };
pub const SPEED: Setting = Setting::number("speed", Unit::TilesPerSecond, 1, 24);
/// With [`PHASE`], gives an entity a cycle.
pub const PERIOD: Setting = Setting::new("period", ValueType::Period);
pub const PHASE: Setting = Setting::number("phase", Unit::Hundredths, 0, 99).with_default(0);
/// For looking a link's word up. A mechanic declares its own with [`Setting::link`].
pub const LINK: Setting = Setting::link(LinkEnd::Target, None);
pub const TEXT: Setting = Setting::new("text", ValueType::Text);

impl Setting {
    pub const fn new(name: &'static str, values: ValueType) -> Self {
        Self { name, values, default: None }
    }

    pub const fn number(name: &'static str, unit: Unit, least: i32, most: i32) -> Self {
        Self::new(name, ValueType::Number { unit, least, most, endless: None })
    }

    pub const fn link(end: LinkEnd, default: Option<DefaultLink>) -> Self {
        Self::new("link", ValueType::Link(end, default))
    }

    /// Whether the editor's inspector changes it a step at a time, and so needs a label for it.
    pub const fn is_stepped(self) -> bool {
        !matches!(self.values, ValueType::Link(..) | ValueType::Text | ValueType::Path(_))
    }

    /// The same number, with a word that stands for an endless one.
    pub const fn or_endless(mut self, word: &'static str) -> Self {
        if let ValueType::Number { endless, .. } = &mut self.values {
            *endless = Some(word);
        }
        self
    }

    /// The same setting, with a default.
    pub const fn with_default(self, default: i32) -> Self {
        Self { default: Some(default), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Flag,
    Number(i32),
    Endless,
    /// A link's word is in lower case.
    Text(String),
    /// The end of each leg, counted from the entity's own cell.
    Path(Vec<Cell>),
}

/// The settings that one entity has been given. Copies share them, and an empty set allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties(Option<Arc<BTreeMap<&'static str, Value>>>);

impl Properties {
    pub fn get(&self, setting: Setting) -> Option<&Value> {
        self.0.as_ref()?.get(setting.name)
    }

    /// `None` leaves it to its default.
    pub fn set(&mut self, setting: Setting, value: Option<Value>) {
        let others = self.entries().filter(|entry| entry.0 != setting.name);
        *self = Self::of(others.chain(value.map(|value| (setting.name, value))));
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.get(setting).is_some()
    }

    /// Or its default. `None` if it is endless, or has neither.
    pub fn number(&self, setting: Setting) -> Option<i32> {
        match self.get(setting) {
            Some(&Value::Number(number)) => Some(number),
            Some(_) => None,
            None => setting.default,
        }
    }

    pub fn seconds(&self, setting: Setting) -> Option<Seconds> {
        self.number(setting).map(|seconds| Seconds(seconds.unsigned_abs()))
    }

    pub fn speed(&self, setting: Setting) -> TilesPerSecond {
        TilesPerSecond(self.number(setting).unwrap_or(1))
    }

    /// `T` has a variant for each of the setting's words, in their order.
    pub fn choice<T: Copy + VariantArray>(&self, setting: Setting) -> Option<T> {
        T::VARIANTS.get(usize::try_from(self.number(setting)?).ok()?).copied()
    }

    pub fn text(&self, setting: Setting) -> Option<&str> {
        if let Value::Text(text) = self.get(setting)? { Some(text) } else { None }
    }

    pub fn path(&self) -> Option<&[Cell]> {
        if let Value::Path(points) = self.get(PATH)? { Some(points) } else { None }
    }

    pub fn shortest_period(&self) -> Seconds {
        period_at(TOP_SPEED, self.path().unwrap_or_default())
    }

    pub fn is_too_fast(&self) -> bool {
        self.seconds(PERIOD).is_some_and(|period| period < self.shortest_period())
    }

    /// These, with whatever they leave out taken from `general`.
    pub(super) fn merged_over(&self, general: &Self) -> Self {
        Self::of(general.entries().chain(self.entries()))
    }

    /// The least that must be set over `general` to get these. `None` if nothing would do.
    pub(super) fn difference_from(&self, general: &Self) -> Option<Self> {
        let least =
            Self::of(self.entries().filter(|entry| !general.entries().any(|same| same == *entry)));
        Some(least).filter(|least| least.merged_over(general) == *self)
    }

    /// A later entry wins over an earlier one.
    fn of(entries: impl Iterator<Item = (&'static str, Value)>) -> Self {
        let values = BTreeMap::from_iter(entries);
        Self((!values.is_empty()).then(|| Arc::new(values)))
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.0.iter().flat_map(|values| values.iter()).map(|(&name, value)| (name, value.clone()))
    }
}

/// The two ends of each leg of a path.
pub fn legs(path: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    [Cell::default()].into_iter().chain(path.iter().copied()).zip(path.iter().copied())
}

/// In tiles, with a diagonal step counted as one.
pub fn path_length(path: &[Cell]) -> u32 {
    legs(path).map(|(from, to)| from.steps_to(to)).sum()
}

/// The shortest period in which a path is followed there and back at no more than `speed`.
pub(super) fn period_at(speed: u32, path: &[Cell]) -> Seconds {
    let [.., longest] = PERIODS;
    PERIODS.into_iter().find(|period| period.0 * speed >= 2 * path_length(path)).unwrap_or(longest)
}
