//! Manifests, good and bad, and the campaign's own.

use std::collections::BTreeSet;

use super::*;

const UNEVEN: &str = r#"format = 1
name = "Uneven"
chapters = [{ name = "Porch", levels = ["a"] }, { name = "Hall", levels = ["b", "x/c.piao"] }]"#;

fn open(manifest: &str) -> Result<Pack, PackError> {
    let levels = ["a", "b", "x/a.piao", "x/c.piao"].map(|path| (path.into(), b"P.E\n###".into()));
    let manifest = ("pack.toml".into(), manifest.as_bytes().to_vec().into());
    Pack::open(levels.into_iter().chain([manifest]).collect())
}

/// Chapters of one level and of two, with no routes.
pub fn uneven_pack() -> Pack {
    open(UNEVEN).unwrap()
}

#[test]
fn a_bad_manifest_is_explained() {
    for (good, bad, message) in [
        ("format = 1\nname", "format = 2\ntitle", "has format 2, and needs a newer Piao"),
        ("\"b\"", "\"b.tmx\"", "the pack has no file b.tmx"),
        ("x/c", "x/a", "two levels have the id \"a\""),
        ("[\"a\"]", "[]", "the chapter \"Porch\" has no levels"),
        ("chapters =", "chapters = []\nlater =", "has no chapters"),
        ("\"Uneven\"", "Uneven", "pack.toml is not valid: TOML parse error at line 2"),
    ] {
        let error = open(&UNEVEN.replace(good, bad)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn every_campaign_level_is_free_of_warnings_and_is_written_back_unchanged() {
    for level in campaign().levels() {
        let source = level.source().unwrap();
        assert_eq!(source.check().unwrap().warnings, [], "{}", level.id());
        assert_eq!(source.data.text().to_string().as_bytes(), &*level.entry().file);
    }
}

#[test]
fn every_level_in_the_levels_folder_is_played() {
    let listed = BTreeSet::from_iter(campaign().levels().map(|level| level.entry().path.clone()));
    for (name, _) in campaign::FILES.iter().filter(|file| file.0.ends_with(".piao")) {
        assert!(listed.contains(*name), "{name} is not in pack.toml");
    }
}
