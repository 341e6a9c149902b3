//! The languages that the game speaks, and which one a player gets.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unic_langid::LanguageIdentifier;

use super::{Catalog, Words};

/// Everything in `assets/text`, listed by `build.rs`.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/text_files.rs"));

/// Holds the stem of its file, which is its BCP 47 tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        FILES.iter().filter_map(|(name, _)| name.strip_suffix(".ftl")).map(Self)
    }

    pub fn of_system() -> Self {
        let tags = if cfg!(any(windows, target_os = "macos")) {
            sys_locale::get_locales().collect()
        } else {
            posix_locales(|name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
        };
        tags.iter().find_map(|tag| Self::for_tag(tag)).unwrap_or(Self::ENGLISH)
    }

    pub fn for_tag(tag: &str) -> Option<Self> {
        closest(tag, Self::all())
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    pub fn words(self) -> &'static Words {
        static WORDS: LazyLock<BTreeMap<Language, Words>> = LazyLock::new(|| {
            let catalog = |language: Language| Catalog::new(language.0, language.file());
            let words = |language| Words::new([language, Language::ENGLISH].map(catalog));
            Language::all().map(|language| (language, words(language))).collect()
        });
        &WORDS[&self]
    }

    pub(super) fn file(self) -> &'static [u8] {
        let own = FILES.iter().find(|(name, _)| name.strip_suffix(".ftl") == Some(self.0));
        own.map_or(&[], |(_, file)| file)
    }
}

/// Most wanted first. The first of three variables that is set names the locale, and `LANGUAGE` lists
/// languages to try before it. As in gettext, the C locale means that nothing is translated.
fn posix_locales(environment: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let variable = |name| environment(name).filter(|value| !value.is_empty());
    let is_c = |locale: &str| matches!(locale.split(['.', '@']).next(), Some("C" | "POSIX"));
    // `LANG=C.UTF-8` is what a system has when nobody has chosen, so it leaves `LANGUAGE` in force.
    let lang = variable("LANG").filter(|lang| !lang.starts_with("C."));
    let locale = variable("LC_ALL").or(variable("LC_MESSAGES")).or(lang);
    if locale.as_deref().is_some_and(is_c) {
        return Vec::new();
    }
    let list = variable("LANGUAGE").unwrap_or_default();
    let tags = list.split(':').filter(|tag| !tag.is_empty()).chain(locale.as_deref());
    tags.take_while(|tag| !is_c(tag)).map(String::from).collect()
}

/// The language must be the same. The same script counts most, and then the same region.
fn closest(tag: &str, available: impl Iterator<Item = Language>) -> Option<Language> {
    let wanted = full_locale(tag)?;
    let locales = available.filter_map(|language| Some((language, full_locale(language.0)?)));
    let same_language = locales.filter(|(_, locale)| locale.language == wanted.language);
    let distance =
        |it: &LanguageIdentifier| (it.script != wanted.script, it.region != wanted.region);
    Some(same_language.min_by_key(|(_, locale)| distance(locale))?.0)
}

/// Drops any encoding, and fills in the likely script and region: `zh_TW.UTF-8` is `zh-Hant-TW`.
fn full_locale(tag: &str) -> Option<LanguageIdentifier> {
    let parts = Vec::from_iter(tag.split(['-', '_', '.', '@']));
    let mut prefixes = (1..=parts.len()).rev().map(|count| parts[..count].join("-"));
    let mut locale: LanguageIdentifier = prefixes.find_map(|prefix| prefix.parse().ok())?;
    locale.maximize();
    Some(locale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_s_variables_rank_as_they_do_in_gettext() {
        let cases: [(&str, &[&str]); 13] = [
            ("", &[]),
            ("LC_ALL=C LANG=zh_CN", &[]),
            ("LC_MESSAGES=POSIX LANG=zh_CN", &[]),
            ("LC_ALL=C.UTF-8 LANGUAGE=zh_CN", &[]),
            ("LC_ALL=fr_FR LC_MESSAGES=zh_CN LANG=zh_CN", &["fr_FR"]),
            ("LC_MESSAGES=zh_CN LANG=C", &["zh_CN"]),
            ("LC_ALL= LC_MESSAGES= LANGUAGE= LANG=zh_CN.UTF-8", &["zh_CN.UTF-8"]),
            ("LC_CTYPE=zh_CN LANG=ca_ES", &["ca_ES"]),
            ("LANGUAGE=fr::zh_TW LANG=en_GB", &["fr", "zh_TW", "en_GB"]),
            ("LANGUAGE=fr:C:zh LANG=zh_CN", &["fr"]),
            ("LANGUAGE=zh", &["zh"]),
            ("LANGUAGE=zh LANG=C", &[]),
            ("LANGUAGE=zh LANG=C.UTF-8", &["zh"]),
        ];
        for (variables, wanted) in cases {
            let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
            let environment = |name: &str| Some(pairs().find(|it| it.0 == name)?.1.to_owned());
            assert_eq!(posix_locales(environment), wanted, "{variables}");
        }
    }

    #[test]
    fn a_locale_gets_its_own_script_or_else_its_language_in_another() {
        let among = |tag, tags: &[_]| Some(closest(tag, tags.iter().copied().map(Language))?.0);
        for tag in ["zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh_CN.UTF-8", "ZH"] {
            assert_eq!(among(tag, &["en", "zh-Hant", "zh-Hans"]), Some("zh-Hans"), "{tag}");
        }
        for tag in ["zh-TW", "zh-HK", "zh-Hant-CN", "zh_TW.Big5", "zh-TW-u-co-stroke"] {
            assert_eq!(among(tag, &["en", "zh-Hans", "zh-Hant"]), Some("zh-Hant"), "{tag}");
            assert_eq!(among(tag, &["en", "zh-Hans"]), Some("zh-Hans"), "{tag}");
        }
        assert_eq!(["tlh", "C", "C.UTF-8", ""].map(Language::for_tag), [None; 4]);
        assert!(Language::all().all(|it| Language::for_tag(it.tag()) == Some(it)));
    }
}
