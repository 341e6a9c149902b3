//! The settings that a thing can be given, such as `radius 8, link porch`.

use super::draft::Span;
use super::legend::Kind;
use super::limits::MAX_RADIUS;
use super::model::Tiles;
use super::problem::{Cause, Problem, Quote};
use super::words::{Words, unexpected, within_limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Radius,
    Link,
    Text,
}

const SETTINGS: &[(&str, Setting)] =
    &[("radius", Setting::Radius), ("link", Setting::Link), ("text", Setting::Text)];

impl Setting {
    fn name(self) -> &'static str {
        SETTINGS[self as usize].0
    }

    fn applies_to(self, kind: Kind) -> bool {
        match self {
            Self::Radius | Self::Link => kind == Kind::Lamp,
            Self::Text => kind == Kind::Sign,
        }
    }
}

/// What one header line sets. Whatever it leaves out comes from a less specific line.
#[derive(Clone, Debug, Default)]
pub struct Settings<'a> {
    pub radius: Option<Tiles>,
    pub link: Option<Span<'a>>,
    pub text: Option<String>,
    /// Where each was given.
    given: Vec<(Setting, Span<'a>)>,
}

impl<'a> Settings<'a> {
    pub fn read(mut words: Words<'a>) -> Result<Self, Problem> {
        let mut settings = Self::default();
        while !words.is_finished() {
            let place = words.peek();
            let setting = if words.at_quote() { Setting::Text } else { words.choice(SETTINGS)? };
            if settings.given.iter().any(|&(given, _)| given == setting) {
                let name = Quote::new(setting.name());
                return Err(place.problem(Cause::Repeated(name, place.line_number())));
            }
            settings.given.push((setting, place));
            match setting {
                Setting::Radius => {
                    settings.radius = Some(Tiles(words.number("tiles", 1..=MAX_RADIUS)?));
                }
                Setting::Link => settings.link = Some(link_name(&mut words)?),
                Setting::Text => settings.text = Some(words.quoted()?),
            }
        }
        Ok(settings)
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
    pub fn get<T>(&self, field: impl Fn(&Settings<'a>) -> Option<T>) -> Option<T> {
        self.0.into_iter().flatten().find_map(field)
    }
}
