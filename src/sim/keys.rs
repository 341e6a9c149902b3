//! A run's buttons, tick by tick, and their text form: `right:30 right+jump:12 none:20`.

use std::fmt;
use std::iter;
use std::str::FromStr;

use thiserror::Error;

use super::{Button, Buttons, Ticks};

/// The same buttons for one tick or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub buttons: Buttons,
    pub ticks: u32,
}

/// Neighbouring holds always differ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(Vec<Hold>);

impl Keys {
    pub fn push(&mut self, hold: Hold) {
        match self.0.last_mut() {
            _ if hold.ticks == 0 => {}
            Some(last) if last.buttons == hold.buttons => {
                last.ticks = last.ticks.saturating_add(hold.ticks);
            }
            _ => self.0.push(hold),
        }
    }

    /// Takes the last tick off.
    pub fn shorten(&mut self) {
        if let Some(last) = self.0.pop() {
            self.push(Hold { ticks: last.ticks - 1, ..last });
        }
    }

    pub fn holds(&self) -> &[Hold] {
        &self.0
    }

    pub fn duration(&self) -> Ticks {
        Ticks(self.0.iter().fold(0, |sum, hold| sum.saturating_add(hold.ticks)))
    }

    pub fn each_tick(&self) -> impl DoubleEndedIterator<Item = Buttons> + '_ {
        self.0.iter().flat_map(|hold| iter::repeat_n(hold.buttons, hold.ticks as usize))
    }

    pub fn last_ticks(&self, count: Ticks) -> Vec<Buttons> {
        let mut last: Vec<Buttons> = self.each_tick().rev().take(count.0 as usize).collect();
        last.reverse();
        last
    }
}

impl FromIterator<Hold> for Keys {
    fn from_iter<I: IntoIterator<Item = Hold>>(holds: I) -> Self {
        let mut keys = Self::default();
        for hold in holds {
            keys.push(hold);
        }
        keys
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum KeysError {
    #[error("{0:?} should be keys and a number of ticks, such as right+jump:12")]
    Shape(String),
    #[error(
        "unknown key {0:?}; the keys are left, right, jump, down, use, restart, back, ward and none"
    )]
    UnknownKey(String),
}

impl FromStr for Keys {
    type Err = KeysError;

    fn from_str(text: &str) -> Result<Self, KeysError> {
        text.split_whitespace().map(read_hold).collect()
    }
}

fn read_hold(text: &str) -> Result<Hold, KeysError> {
    let misshapen = || KeysError::Shape(text.to_owned());
    let (names, ticks) = text.split_once(':').ok_or_else(misshapen)?;
    let read_button = |name: &str| {
        let found = Buttons::all().iter().find(|button| name.eq_ignore_ascii_case(button.name()));
        found.ok_or_else(|| KeysError::UnknownKey(name.to_owned()))
    };
    let names = names.split('+').filter(|name| !name.eq_ignore_ascii_case("none"));
    Ok(Hold {
        buttons: names.map(read_button).collect::<Result<_, _>>()?,
        ticks: ticks.parse().map_err(|_| misshapen())?,
    })
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, hold) in self.0.iter().enumerate() {
            let names: Vec<&str> = hold.buttons.iter().map(Button::name).collect();
            let names = if names.is_empty() { "none".to_owned() } else { names.join("+") };
            write!(f, "{}{names}:{}", if index == 0 { "" } else { " " }, hold.ticks)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_written_in_their_shortest_form() {
        let keys: Keys = "Right:20 right:10  jump+right:12 left:0 none:5".parse().unwrap();
        assert_eq!(keys.to_string(), "right:30 right+jump:12 none:5");
        assert_eq!((keys.duration(), keys.each_tick().count()), (Ticks(47), 47));
    }

    #[test]
    fn a_mistake_is_quoted() {
        assert_eq!("up:3".parse::<Keys>(), Err(KeysError::UnknownKey("up".into())));
        for text in ["right", "right:-1", "right:1.5", "right:99999999999"] {
            assert_eq!(text.parse::<Keys>(), Err(KeysError::Shape(text.into())));
        }
    }
}
