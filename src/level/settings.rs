//! The settings that a thing can be given, such as `radius 8, link porch`.

use super::draft::Span;
use super::grid::Direction;
use super::legend::Kind;
use super::limits::{MAX_PATROL, MAX_RADIUS};
use super::problem::{Cause, Problem, Quote};
use super::role::{Cycle, Seconds, Tiles};
use super::traits::Properties;
use super::words::{Words, unexpected, within_limit};

pub const LONGEST_HOLD: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Radius,
    Link,
    Text,
    Off,
    Open,
    Hold,
    Latch,
    Period,
    Phase,
    Travel(Direction),
}

const SETTINGS: &[(&str, Setting)] = &[
    ("radius", Setting::Radius),
    ("link", Setting::Link),
    ("text", Setting::Text),
    ("off", Setting::Off),
    ("open", Setting::Open),
    ("hold", Setting::Hold),
    ("latch", Setting::Latch),
    ("period", Setting::Period),
    ("phase", Setting::Phase),
    ("left", Setting::Travel(Direction::Left)),
    ("right", Setting::Travel(Direction::Right)),
    ("up", Setting::Travel(Direction::Up)),
    ("down", Setting::Travel(Direction::Down)),
];

impl Setting {
    fn name(self) -> &'static str {
        SETTINGS.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    pub fn applies_to(self, kind: Kind) -> bool {
        use Kind::*;
        match self {
            Self::Radius => matches!(kind, Lamp | Blinker | Lantern | Platform | Watchman),
            Self::Link => matches!(kind, Lamp | Blinker | Switch | Plate | Gate),
            Self::Text => kind == Sign,
            Self::Off => matches!(kind, Lamp | Blinker),
            Self::Open => kind == Gate,
            Self::Hold | Self::Latch => kind == Plate,
            Self::Period | Self::Phase => matches!(kind, Blinker | Platform | Watchman | Bat),
            Self::Travel(Direction::Left | Direction::Right) => {
                matches!(kind, Platform | Watchman | Bat)
            }
            Self::Travel(_) => matches!(kind, Platform | Bat),
        }
    }

    /// Whether the two answer the same question.
    fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Travel(one), Self::Travel(other)) if one == other.opposite() => true,
            (Self::Hold, Self::Latch) | (Self::Latch, Self::Hold) => true,
            _ => self == other,
        }
    }
}

/// What one header line sets. Whatever it leaves out comes from a less specific line.
#[derive(Clone, Debug, Default)]
pub struct Settings<'a> {
    pub traits: Properties,
    /// Where each was named, and where its value is.
    given: Vec<(Setting, Span<'a>)>,
    values: Vec<(Setting, Span<'a>)>,
}

impl<'a> Settings<'a> {
    pub fn read(mut words: Words<'a>) -> Result<Self, Problem> {
        let mut settings = Self::default();
        while !words.is_finished() {
            let place = words.peek();
            let setting = if words.at_quote() { Setting::Text } else { words.choice(SETTINGS)? };
            if let Some(&(earlier, _)) =
                settings.given.iter().find(|(given, _)| given.clashes_with(setting))
            {
                return Err(place.problem(match earlier == setting {
                    true => Cause::Repeated(Quote::new(setting.name()), place.line_number()),
                    false => Cause::Clash(earlier.name(), setting.name()),
                }));
            }
            settings.given.push((setting, place));
            settings.values.push((setting, words.peek()));
            settings.read_value(setting, &mut words)?;
        }
        Ok(settings)
    }

    fn read_value(&mut self, setting: Setting, words: &mut Words<'a>) -> Result<(), Problem> {
        let traits = &mut self.traits;
        match setting {
            Setting::Radius => traits.radius = Some(Tiles(words.number("tiles", 1..=MAX_RADIUS)?)),
            Setting::Link => traits.link = Some(link_name(words)?.keyword()),
            Setting::Text => traits.text = Some(words.quoted()?),
            Setting::Off | Setting::Open => traits.reversed = true,
            Setting::Hold => {
                traits.hold = Some(Some(Seconds(words.number("seconds", 0..=LONGEST_HOLD)? as u32)))
            }
            Setting::Latch => traits.hold = Some(None),
            Setting::Period => traits.period = Some(words.choice(&Cycle::PERIODS)?),
            Setting::Phase => traits.phase = Some(words.number("hundredths", 0..=99)? as u32),
            Setting::Travel(direction) => {
                let ((x, y), tiles) = (direction.step(), words.number("tiles", 0..=MAX_PATROL)?);
                let (across, down) = traits.travel.unwrap_or((Tiles(0), Tiles(0)));
                traits.travel = Some((Tiles(across.0 + x * tiles), Tiles(down.0 + y * tiles)));
            }
        }
        Ok(())
    }

    pub fn check_applies_to(&self, kind: Kind) -> Result<(), Problem> {
        match self.given.iter().find(|(setting, _)| !setting.applies_to(kind)) {
            None => Ok(()),
            Some((setting, place)) => Err(place.problem(Cause::SettingDoesNotApply {
                kind: kind.name(),
                setting: setting.name(),
            })),
        }
    }
}

fn link_name<'a>(words: &mut Words<'a>) -> Result<Span<'a>, Problem> {
    let name = words.word();
    within_limit(name, name.text())?;
    if name.text().starts_with(char::is_alphanumeric) {
        return Ok(name);
    }
    Err(unexpected(name, "a word to name the link".to_owned(), []))
}

/// The lines that speak of one thing, the most specific first.
pub struct Cascade<'s, 'a>(pub [Option<&'s Settings<'a>>; 3]);

impl<'a> Cascade<'_, 'a> {
    pub fn traits(&self) -> Properties {
        self.0
            .into_iter()
            .flatten()
            .fold(Properties::default(), |own, general| own.over(&general.traits))
    }

    /// Where the value that counts was written.
    pub fn place_of(&self, wanted: Setting) -> Option<Span<'a>> {
        let mut values = self.0.into_iter().flatten().flat_map(|settings| &settings.values);
        values.find(|(setting, _)| *setting == wanted).map(|&(_, place)| place)
    }
}
