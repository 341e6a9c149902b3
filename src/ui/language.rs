//! The languages that the game speaks, and which one a player gets.

use std::sync::OnceLock;

use super::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    SimplifiedChinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::SimplifiedChinese];

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::for_tag(&tag)).unwrap_or(Self::English)
    }

    /// By the language alone, whatever the script or region.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let language = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase);
        Self::ALL.into_iter().find(|known| language(known.tag()) == language(tag))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
        }
    }

    pub fn words(self) -> &'static Words {
        static READ: [OnceLock<Words>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        READ[self as usize]
            .get_or_init(|| toml::from_str(self.file()).expect("the game's own text is whole"))
    }

    fn file(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/text/en.toml"),
            Self::SimplifiedChinese => include_str!("../../assets/text/zh-Hans.toml"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use toml::Value;

    use super::*;
    use crate::level::{AnyMechanic, Kind};
    use crate::pack;
    use crate::render::font::universal_dots;

    /// Every string of a file, with the path to it.
    fn strings(path: String, value: &Value) -> Vec<(String, String)> {
        match value {
            Value::String(text) => vec![(path, text.clone())],
            Value::Array(items) => (0..)
                .zip(items)
                .flat_map(|(index, item)| strings(format!("{path}.{index}"), item))
                .collect(),
            Value::Table(table) => table
                .iter()
                .flat_map(|(key, item)| strings(format!("{path}.{key}"), item))
                .collect(),
            other => panic!("{path} is {other:?}"),
        }
    }

    fn all_strings(language: Language) -> Vec<(String, String)> {
        strings(String::new(), &Value::Table(toml::from_str(language.file()).unwrap()))
    }

    fn blanks(text: &str) -> BTreeSet<String> {
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().to_owned()).collect()
    }

    #[test]
    fn every_language_has_every_string_with_the_same_blanks() {
        let shape = |language: Language| {
            let strings = all_strings(language)
                .into_iter()
                .filter(|(path, _)| !path.starts_with(".campaign."));
            strings.map(|(path, text)| (path, text.is_empty(), blanks(&text))).collect::<Vec<_>>()
        };
        for language in Language::ALL {
            assert!(Kind::all().all(|kind| !language.words().kind(kind)[1].is_empty()));
            assert_eq!(shape(language), shape(Language::English));
        }
    }

    #[test]
    fn every_name_and_sign_of_the_campaign_is_translated_and_no_other() {
        let pack = pack::campaign();
        let mut english = BTreeSet::from_iter(pack.chapters().iter().map(|it| it.name.clone()));
        for level in pack.levels().map(|level| level.source().unwrap().check().unwrap().level) {
            english.extend(level.name);
            english.extend(level.entities.into_iter().filter_map(|entity| match entity.mechanic {
                AnyMechanic::Sign(sign) => Some(sign.text),
                _ => None,
            }));
        }
        let campaign = &Language::SimplifiedChinese.words().campaign;
        let translated: BTreeSet<String> = campaign.keys().cloned().collect();
        assert_eq!(Vec::from_iter(english.symmetric_difference(&translated)), [""; 0]);
        campaign
            .iter()
            .for_each(|(english, text)| assert_eq!(blanks(english), blanks(text), "{english}"));
    }

    #[test]
    fn every_character_has_a_glyph() {
        let stand_in = universal_dots('\u{fffd}');
        assert_eq!(universal_dots('\u{10fff0}'), stand_in);
        for (path, text) in Language::ALL.into_iter().flat_map(all_strings) {
            for dots in text.chars().filter(|c| !c.is_whitespace()).map(universal_dots) {
                assert!(!dots.is_empty() && dots != stand_in, "{path}");
            }
        }
    }

    #[test]
    fn a_locale_is_matched_by_its_language() {
        let chinese = Some(Language::SimplifiedChinese);
        assert_eq!(
            ["zh_CN.UTF-8", "zh-Hans-SG", "ZH", "zu", "C"].map(Language::for_tag),
            [chinese, chinese, chinese, None, None]
        );
    }
}
