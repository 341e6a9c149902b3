//! Every language is complete, for the game and for the campaign, and a broken one does no harm.

use std::collections::BTreeSet;

use super::outline::{MessageIds, outline};
use super::*;
use crate::editor::PropertyField;
use crate::level::ValueType;
use crate::pack::campaign;
use crate::render::font::universal_dots;
use crate::ui::Language;

/// Checks its syntax and its glyphs too.
fn read(file: &[u8]) -> MessageIds {
    let (source, stand_in) = (str::from_utf8(file).unwrap(), universal_dots('\u{fffd}'));
    assert_eq!(universal_dots('\u{10fff0}'), stand_in);
    for character in source.chars().filter(|c| !c.is_whitespace()) {
        let dots = universal_dots(character);
        assert!(!dots.is_empty() && dots != stand_in, "{character} has no glyph");
    }
    outline(source).unwrap()
}

fn assert_translates(english: &MessageIds, file: &[u8], path: &str) {
    let translated = read(file);
    let missing = Vec::from_iter(english.keys().filter(|&id| !translated.contains_key(id)));
    let stale = Vec::from_iter(translated.keys().filter(|&id| !english.contains_key(id)));
    assert!(missing.is_empty() && stale.is_empty(), "{path}: add {missing:?}, remove {stale:?}");
    for (id, placeholders) in english {
        assert_eq!(&translated[id], placeholders, "{path}: {id} has other placeholders");
    }
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let english = read(Language::ENGLISH.file());
    for language in Language::all() {
        let path = format!("assets/text/{}.ftl", language.tag());
        assert_translates(&english, language.file(), &path);
    }
}

#[test]
fn every_language_has_every_name_sign_and_speech_of_the_campaign() {
    let keys =
        |text: &str| text.split('{').filter_map(|it| Some(it.split_once('}')?.0.into())).collect();
    let pack = campaign();
    let english: MessageIds =
        pack.texts().into_iter().map(|(id, text)| (id, keys(&text))).collect();
    for tag in Language::all().filter(|&it| it != Language::ENGLISH).map(Language::tag) {
        let file = pack.translations().iter().find(|it| it.tag == tag).unwrap();
        assert_translates(&english, file.text.as_bytes(), &format!("levels/text/{tag}.ftl"));
    }
}

#[test]
fn every_message_is_used() {
    let mut paths = vec![env!("CARGO_MANIFEST_DIR").to_owned() + "/src"];
    let mut code = String::new();
    while let Some(path) = paths.pop() {
        let entries = std::fs::read_dir(&path).into_iter().flatten().flatten();
        paths.extend(entries.map(|entry| entry.path().display().to_string()));
        code += &std::fs::read_to_string(path).unwrap_or_default();
    }
    // Without case or separators, an id is spelled like its field or its variant.
    let plain = |name: &str| name.replace(['-', '.', '_'], "").to_lowercase();
    let names = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    let used = BTreeSet::from_iter(names.map(plain));
    let mut unused = read(Language::ENGLISH.file());
    for kind in Kind::all() {
        let settings = PropertyField::of(kind).map(|field| format!("setting-{}", field.0.name));
        let labels = settings.chain([format!("kind-{}", kind.name())]);
        let choices = kind.settings().iter().flat_map(|setting| match setting.values {
            ValueType::Choice(words) => words,
            _ => &[],
        });
        let choices = choices.map(|word| format!("choice-{word}"));
        for id in labels.flat_map(|id| [format!("{id}.help"), id]).chain(choices) {
            assert!(is_in_english(&id), "en.ftl has no {id}");
            unused.remove(&id);
        }
    }
    unused.retain(|id, _| !used.contains(&plain(id)));
    assert!(unused.is_empty(), "nothing uses {:?}", unused.keys());
}

#[test]
fn english_stands_in_for_what_is_missing_or_broken() {
    let broken = b"pause-resume = {\npause-by = { $nobody }\ntitle-play = {jump} \xff";
    let words =
        Words::new([&broken[..], Language::ENGLISH.file()].map(|it| Catalog::new("en", it)));
    assert_eq!([&words.pause_resume, &words.title_quit], ["Resume", "Quit"]);
    assert_eq!(words.title_play, "{jump} \u{fffd}");
    // A player's own text is not parsed, and gains no isolation marks.
    let byline = words.format(Msg::PauseBy { level: &"{ $author }", author: &7 });
    assert_eq!(byline, "{ $author }, by 7");
    let lost = [1, 2].map(|count| words.format(Msg::VerdictLostWisps { count }));
    assert_eq!(lost, ["1 wisp out of reach", "2 wisps out of reach"]);
}
