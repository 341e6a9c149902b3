//! One line of SDL's mapping format: `GUID,name,a:b0,dpup:h0.1,lefty:a1~,platform:Linux,`.

use std::fmt;

use super::PadInput;
use super::guid::Guid;
use super::layout::{AxisSpan, Layout, Source, Target};
use crate::level::Direction;

pub const PLATFORM: &str = if cfg!(windows) {
    "Windows"
} else if cfg!(target_os = "macos") {
    "Mac OS X"
} else {
    "Linux"
};

/// SDL has more, such as paddles, which the game has no use for.
const TARGETS: [(&str, Target); 22] = [
    ("a", Target::Input(PadInput::South)),
    ("b", Target::Input(PadInput::East)),
    ("x", Target::Input(PadInput::West)),
    ("y", Target::Input(PadInput::North)),
    ("leftshoulder", Target::Input(PadInput::LeftBumper)),
    ("rightshoulder", Target::Input(PadInput::RightBumper)),
    ("lefttrigger", Target::Input(PadInput::LeftTrigger)),
    ("righttrigger", Target::Input(PadInput::RightTrigger)),
    ("back", Target::Input(PadInput::Select)),
    ("start", Target::Input(PadInput::Start)),
    ("dpup", Target::Input(PadInput::Up)),
    ("dpright", Target::Input(PadInput::Right)),
    ("dpdown", Target::Input(PadInput::Down)),
    ("dpleft", Target::Input(PadInput::Left)),
    ("-lefty", Target::Input(PadInput::StickUp)),
    ("+leftx", Target::Input(PadInput::StickRight)),
    ("+lefty", Target::Input(PadInput::StickDown)),
    ("-leftx", Target::Input(PadInput::StickLeft)),
    ("leftx", Target::StickX),
    ("lefty", Target::StickY),
    ("rightx", Target::RightStickX),
    ("righty", Target::RightStickY),
];
const HAT_BITS: [(u8, Direction); 4] =
    [(1, Direction::Up), (2, Direction::Right), (4, Direction::Down), (8, Direction::Left)];
/// These stand where a GUID would, for SDL's own drivers.
const DRIVER_NAMES: [&str; 3] = ["xinput", "hidapi", "default"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SdlMapping {
    pub guid: Guid,
    pub name: String,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MappingError {
    #[error("it does not start with a GUID of 32 hexadecimal digits")]
    Guid,
    #[error("{0:?} is not like a:b0, leftx:a0 or dpup:h0.1")]
    Field(String),
    #[error("it names no buttons")]
    Empty,
}

impl SdlMapping {
    /// `None` for a comment, a blank, or a line that is not meant for this platform.
    pub fn parse(line: &str, platform: &str) -> Result<Option<Self>, MappingError> {
        let mut fields = line.split(',').map(str::trim);
        let (guid, name) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        let mut platforms = fields.clone().filter_map(|field| field.strip_prefix("platform:"));
        if line.trim().is_empty()
            || guid.starts_with('#')
            || DRIVER_NAMES.iter().any(|driver| driver.eq_ignore_ascii_case(guid))
            || platforms.any(|other| !other.trim().eq_ignore_ascii_case(platform))
        {
            return Ok(None);
        }

        let guid = Guid::parse(guid).ok_or(MappingError::Guid)?;
        let mut mapping = Self { guid, name: name.to_owned(), layout: Layout::default() };
        let (mut hint, mut has_buttons) = (None, false);
        for field in fields.filter(|field| !field.is_empty()) {
            let bad = || MappingError::Field(field.to_owned());
            let (key, value) = field.split_once(':').ok_or_else(bad)?;
            let (key, value) = (key.trim(), value.trim());
            let target = TARGETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
            match (key, target, Source::parse(value)) {
                ("hint", ..) => hint = Some(value),
                ("crc", ..) => {
                    let crc = u16::from_str_radix(value, 16).map_err(|_| bad())?;
                    mapping.guid = guid.with_crc(crc);
                }
                // A pad can do without its right stick.
                (_, Some((_, Target::RightStickX | Target::RightStickY)), None) => {}
                (_, Some(_), None) if !value.is_empty() => return Err(bad()),
                (_, target, Some(source)) => {
                    mapping.layout.0.extend(target.map(|&(_, target)| (target, source)));
                    has_buttons = true;
                }
                (.., None) => {}
            }
        }
        match hint {
            _ if !has_buttons => Err(MappingError::Empty),
            Some(hint) => Ok(mapping.with_hint(hint)),
            None => Ok(Some(mapping)),
        }
    }

    /// A hint is `[!]NAME[:=DEFAULT]`. Two say that the face buttons are named by their labels and
    /// not their places. Any other is a condition, which is taken to have its default.
    fn with_hint(mut self, hint: &str) -> Option<Self> {
        use PadInput::{East, North, South, West};
        let (name, default) = hint.split_once(":=").unwrap_or((hint, "0"));
        let is_negated = name.starts_with('!');
        let swaps: &[_] = match name.trim_start_matches('!') {
            "SDL_GAMECONTROLLER_USE_BUTTON_LABELS" => &[(South, East), (West, North)],
            "SDL_GAMECONTROLLER_USE_GAMECUBE_LABELS" => &[(East, West)],
            _ => return ((default != "0") != is_negated).then_some(self),
        };
        for &(one, other) in swaps.iter().filter(|_| !is_negated) {
            for (target, _) in &mut self.layout.0 {
                match target {
                    Target::Input(input) if *input == one => *input = other,
                    Target::Input(input) if *input == other => *input = one,
                    _ => {}
                }
            }
        }
        Some(self)
    }
}

impl fmt::Display for SdlMapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.replace(|letter: char| letter == ',' || letter.is_control(), " ");
        write!(out, "{},{name},", self.guid)?;
        for (target, source) in &self.layout.0 {
            for (key, _) in TARGETS.iter().filter(|(_, other)| other == target) {
                write!(out, "{key}:{source},")?;
            }
        }
        write!(out, "platform:{PLATFORM},")
    }
}

impl Source {
    fn parse(text: &str) -> Option<Self> {
        let (text, is_inverted) = text.strip_suffix('~').map_or((text, false), |rest| (rest, true));
        let (span, text) = match text.split_at_checked(1)? {
            ("+", rest) => (AxisSpan::Positive, rest),
            ("-", rest) => (AxisSpan::Negative, rest),
            _ => (AxisSpan::Whole, text),
        };
        match text.split_at_checked(1)? {
            ("a", index) => Some(Self::Axis { index: index.parse().ok()?, span, is_inverted }),
            ("b", index) => Some(Self::Button(index.parse().ok()?)),
            ("h", hat) => {
                let (index, bit) = hat.split_once('.')?;
                let (_, direction) = HAT_BITS.iter().find(|(own, _)| bit.parse() == Ok(*own))?;
                Some(Self::Hat(index.parse().ok()?, *direction))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Button(index) => write!(out, "b{index}"),
            Self::Hat(index, direction) => {
                let bit = HAT_BITS.iter().find(|(_, own)| *own == direction);
                write!(out, "h{index}.{}", bit.map_or(0, |(bit, _)| *bit))
            }
            Self::Axis { index, span, is_inverted } => {
                let sign = match span {
                    AxisSpan::Whole => "",
                    AxisSpan::Positive => "+",
                    AxisSpan::Negative => "-",
                };
                write!(out, "{sign}a{index}{}", if is_inverted { "~" } else { "" })
            }
        }
    }
}
