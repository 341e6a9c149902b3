//! Manifests, good and bad, and the campaign's own.

use std::collections::BTreeSet;

use super::*;

const UNEVEN: &str = r#"format = 1
name = "Uneven"
chapters = [{ name = "Porch", levels = ["a"] }, { name = "Hall", levels = ["b", "x/c.piao"] }]"#;

const JOURNEY: &str = r#"format = 1
name = "Journey"

[[chapters]]
name = "Doorstep"
role = "prologue"
levels = ["start"]
ending = { title = "Setting out", text = "Off we go." }

[[chapters]]
name = "Road"
levels = ["a", "b", "hard"]
ending = { title = "Arrival", picture = "last-boat", text = "Home.\n\nAt last." }

[[chapters]]
name = "After"
role = "epilogue"
levels = ["z"]
opening = { title = "A second thought", text = "But then." }

[levels]
a = { at = [300, 100] }
hard = { wisps = 2 }"#;

/// Thorns behind the start, a wisp over the road, and a cat over that.
const ROAD: &str = "par: 2\ncharacter: who cat, hidden\n........N...\n.....*......\n............\n^.P........E\n############";

fn open(manifest: &str) -> Result<Pack, PackError> {
    let levels = ["a", "b", "x/a.piao", "x/c.piao"].map(|path| (path.into(), b"P.E\n###".into()));
    open_with(levels, manifest)
}

fn open_with<const N: usize>(
    levels: [(String, FileBytes); N],
    manifest: &str,
) -> Result<Pack, PackError> {
    let manifest = ("pack.toml".into(), manifest.as_bytes().to_vec().into());
    Pack::of_files(levels.into_iter().chain([manifest]).collect())
}

impl Pack {
    pub fn of_files(files: FileBundle) -> Result<Self, PackError> {
        Ok(Self(Arc::new(PackContents::new(files, "")?)))
    }

    pub fn into_campaign(self) -> Self {
        let contents = Arc::into_inner(self.0).unwrap();
        Self(Arc::new(PackContents { id: PackId::CAMPAIGN, ..contents }))
    }
}

/// Chapters of one level and of two, with no routes.
pub fn uneven_pack() -> Pack {
    open(UNEVEN).unwrap()
}

/// A prologue, a chapter of two with a side level, and an epilogue.
pub fn journey_pack() -> Pack {
    let levels = ["start", "a", "b", "hard", "z"].map(|path| (path.into(), ROAD.as_bytes().into()));
    open_with(levels, JOURNEY).unwrap()
}

#[test]
fn a_bad_manifest_is_explained() {
    for (good, bad, message) in [
        ("format = 1\nname", "format = 2\ntitle", "has format 2, and needs a newer Piao"),
        ("\"b\"", "\"b.tmx\"", "the pack has no file b.tmx"),
        ("x/c", "x/a", "a and x/a.piao both have the id `a`"),
        ("[\"a\"]", "[]", "the chapter `Porch` has no levels"),
        ("\"Hall\",", "\"Hall\", role = \"prologue\",", "`Hall` is out of order"),
        ("\"Porch\",", "\"Porch\", role = \"epilogue\",", "`Hall` is out of order"),
        ("chapters =", "levels.a.wisps = 1\nchapters =", "or only ones that wisps open"),
        ("chapters =", "levels.a.wisp = 1\nchapters =", "unknown field `wisp`"),
        ("chapters =", "levels.d.since = 2\nchapters =", "names `d`, which no chapter has"),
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
        assert_eq!(
            source.data.text().to_string().as_bytes(),
            &**level.pack.files().get(&level.path().0).unwrap()
        );
    }
}

#[test]
fn every_level_in_the_levels_folder_is_played() {
    let listed = BTreeSet::from_iter(campaign().levels().map(|level| level.path().0.clone()));
    for (name, _) in campaign::FILES.iter().filter(|file| file.0.ends_with(".piao")) {
        assert!(listed.contains(*name), "{name} is not in pack.toml");
    }
}

/// With each level that has been passed, the revision in which it was.
struct Passed(&'static [(&'static str, u32)]);

impl PassedLevels for Passed {
    fn passed_in(&self, level: &PackLevel) -> Option<PackRevision> {
        self.0.iter().find(|it| it.0 == level.id()).map(|it| PackRevision(it.1))
    }

    fn wisps_found(&self, _: &Pack) -> usize {
        0
    }
}

#[test]
fn an_added_level_stands_in_the_way_only_of_those_who_had_not_passed_it() {
    let open_count = |options: &str, passed| {
        let pack = open(&format!("{UNEVEN}\nlevels = {{ {options} }}")).unwrap();
        pack.levels().filter(|it| it.lock(&Passed(passed)).is_none()).count()
    };
    let players: [&[_]; 3] = [&[], &[("a", 2)], &[("a", 1)]];
    assert_eq!(players.map(|passed| open_count("b.since = 2", passed)), [1, 2, 3]);
    assert_eq!(open_count("b.since = 3, c.since = 2", &[("a", 1)]), 3);
    assert_eq!(open_count("b.since = 2, c.since = 3", &[("a", 1)]), 2);
    assert_eq!(open_count("b.since = 2, c.wisps = 0", &[("a", 1)]), 3);
}

#[test]
fn every_level_of_the_campaign_has_a_place_of_its_own_on_the_map() {
    let places = Vec::from_iter(campaign().levels().map(|level| level.place_on_map().unwrap()));
    for (index, [x, y]) in places.iter().enumerate() {
        let is_apart = |other: &[u16; 2]| x.abs_diff(other[0]).max(y.abs_diff(other[1])) >= 36;
        assert!(places[..index].iter().all(is_apart), "{x}, {y}");
    }
}
