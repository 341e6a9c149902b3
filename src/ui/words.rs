//! The game's text in one language, as types that the build script makes from `en.ftl`.

mod legend_check;
#[cfg(test)]
mod outline;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalog::Catalog;
use crate::level::{Figure, Kind, Setting, Speaker};

/// A language's own catalog, and then the English one.
type Catalogs = [Catalog; 2];

/// Fluent must see a count as a number to choose its plural. Any other value is plain text.
macro_rules! fluent_value {
    (count, $value:expr) => {
        FluentValue::from($value)
    };
    ($name:ident, $value:expr) => {
        FluentValue::from($value.to_string())
    };
}

macro_rules! declare_words {
    (
        [$($id:literal)*]
        [$($field_id:literal $field:ident)*]
        [$($variant_id:literal $variant:ident { $($variable:ident: $type:ty,)* })*]
    ) => {
        /// A field for each message that has no variables: `pause-resume` is `pause_resume`.
        pub struct Words {
            catalogs: Catalogs,
            $(pub $field: String,)*
        }

        /// A variant for each message that has variables: `pause-by` is `PauseBy { level, author }`.
        pub enum Msg<'a> {
            $($variant { $($variable: $type,)* },)*
        }

        impl Words {
            pub(super) fn new(catalogs: Catalogs) -> Self {
                Self { $($field: look_up(&catalogs, $field_id, None),)* catalogs }
            }

            pub fn format(&self, message: Msg) -> String {
                let (id, variables) = match message {
                    $(Msg::$variant { $($variable,)* } => ($variant_id, FluentArgs::from_iter([
                        $((stringify!($variable), fluent_value!($variable, $variable)),)*
                    ])),)*
                };
                look_up(&self.catalogs, id, Some(&variables))
            }
        }

        const fn is_in_english(id: &str) -> bool {
            matches!(id.as_bytes(), $($id)|*)
        }
    };
}
include!(concat!(env!("OUT_DIR"), "/words.rs"));

impl Words {
    pub fn setting(&self, setting: Setting) -> String {
        look_up(&self.catalogs, &format!("setting-{}", setting.name), None)
    }

    pub fn setting_help(&self, setting: Setting) -> String {
        look_up(&self.catalogs, &format!("setting-{}.help", setting.name), None)
    }

    /// One of the words that a setting such as `who` takes.
    pub fn choice(&self, word: &str) -> String {
        look_up(&self.catalogs, &format!("choice-{word}"), None)
    }

    pub fn speaker(&self, speaker: Speaker) -> &str {
        match speaker {
            Speaker::Piao => &self.speaker_piao,
            Speaker::Figure(Figure::Grandmother) => &self.speaker_grandmother,
            Speaker::Figure(Figure::Cat) => &self.speaker_cat,
            Speaker::Figure(Figure::Ferryman) => &self.speaker_ferryman,
            Speaker::Figure(Figure::Scholar) => &self.speaker_scholar,
            Speaker::Figure(Figure::WhiteWarden) => &self.speaker_white_warden,
            Speaker::Figure(Figure::BlackWarden) => &self.speaker_black_warden,
            Speaker::Figure(Figure::Dragon) => &self.speaker_dragon,
            Speaker::Figure(Figure::Fire) => &self.speaker_fire,
            Speaker::Figure(Figure::Storm) => &self.speaker_storm,
        }
    }

    /// Its label in the palette, and what it does.
    pub fn kind(&self, kind: Kind) -> [String; 2] {
        let ids = ["", ".help"].map(|attribute| format!("kind-{}{attribute}", kind.name()));
        ids.map(|id| look_up(&self.catalogs, &id, None))
    }
}

fn look_up(catalogs: &Catalogs, id: &str, variables: Option<&FluentArgs>) -> String {
    let text = catalogs.iter().find_map(|catalog| catalog.format(id, variables));
    text.unwrap_or_else(|| id.to_owned())
}
