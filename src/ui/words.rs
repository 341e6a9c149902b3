//! Every string that the game shows. A file in `assets/text` must have exactly these.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Deref;

use serde::Deserialize;
use strum::VariantArray;

use crate::level::{Kind, Place, Setting};

#[derive(Debug, Deserialize)]
pub struct Phrase(String);

impl Phrase {
    /// Fills each `{blank}`. What is filled in is never looked at again, so it may hold braces.
    pub fn with(&self, values: &[(&str, &dyn Display)]) -> String {
        let fill = |part: &str| {
            let (name, rest) = part.split_once('}')?;
            values.iter().find(|value| value.0 == name).map(|value| format!("{}{rest}", value.1))
        };
        let mut parts = self.0.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| text + &fill(part).unwrap_or_else(|| format!("{{{part}")))
    }
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Each is a list of pages.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub opening: Vec<Phrase>,
    pub ending: Vec<Phrase>,
    pub credits: Vec<Phrase>,
}

macro_rules! sections {
    ($($field:ident: $section:ident { $($phrase:ident)* })*) => {
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Words {
            /// Its own name for itself.
            pub language: Phrase,
            pub list_separator: Phrase,
            pub places: [Phrase; Place::VARIANTS.len()],
            pub story: Story,
            settings: BTreeMap<String, Phrase>,
            kinds: BTreeMap<String, [Phrase; 2]>,
            /// The campaign's chapter names, level names and signs, by their English text.
            #[serde(default)]
            pub campaign: BTreeMap<String, Phrase>,
            $(pub $field: $section,)*
        }

        $(
            #[derive(Debug, Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct $section {
                $(pub $phrase: Phrase,)*
            }
        )*
    };
}

sections! {
    hint: Hint { choose change go back run jump fall drift float dive pick_up put_down retry
        rewind pause resume again go_on skip chapter watch_best clear cancel step speed restart
        race }
    title: Title { tagline play resume story new_game levels shelf options credits quit
        new_game_warning }
    play: Play { chapter resumed changed }
    pause: Pause { heading by resume restart show_me race title }
    results: Results { time best par wisps deaths game best_game new_best ahead behind assisted
        outdated outdated_help next home again watch }
    levels: Levels { locked skipped unfinished empty open_folder cannot_open }
    race: Race { none unusable own }
    show_me: ShowMe { searching none_found impossible caption whole back }
    watch: Watch { tick other_rules }
    maps: Maps { heading ask taken automatic reloaded not_reloaded unknown last no_exit }
    options: Options { on off language system music effects fullscreen level_timer game_timer
        race_best assists keyboard pad }
    assists: Assists { welcome slow slow_help invulnerable invulnerable_help rewind rewind_help
        float_toggle float_toggle_help skip skip_help shake less_flashing less_flashing_help
        high_contrast high_contrast_help }
    controls: Controls { left right jump down lantern restart reset press menus taken swapped
        needed }
    trouble: Trouble { bad_file not_recorded restored missing damaged newer not_saved unsaved
        pad_lost try_again quit_anyway crashed crash_report }
    buttons: Buttons { menu pencil rectangle fill eraser picker select adjust undo redo level save
        test help }
    tips: Tips { menu pencil rectangle fill eraser picker select adjust level test resize pasting
        }
    commands: Commands { brush cut copy paste select_all delete save_as new open test_here
        solution marks zoom_in zoom_out fit mouse legend }
    verdict: Verdict { no_start thinking beatable no_exit walled_off out_of_reach undecided traps
        lost_wisps doubtful_wisps lamps_by_day idle }
    traits: Traits { name author light day night place width height text unlink seconds for_good }
    editing: Editing { editor edit untitled testing done cancel ask_name ask_file ask_sign saved
        not_saved not_rescued unsaved discard conflict save_copy overwrite rescued rescue_waiting
        recover later no_solution drop }
}

impl Words {
    pub fn setting(&self, setting: Setting) -> &str {
        self.settings.get(setting.name).map_or(setting.name, |label| label)
    }

    /// Its label in the palette, and what it does.
    pub fn kind(&self, kind: Kind) -> [&str; 2] {
        self.kinds.get(kind.name()).map_or([kind.name(), ""], |[label, help]| [label, help])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_a_blank_stays_as_it_is() {
        let phrase = Phrase("{level}, by {author} {jump}".to_owned());
        assert_eq!(phrase.with(&[("level", &"{author}"), ("author", &7)]), "{author}, by 7 {jump}");
    }
}
