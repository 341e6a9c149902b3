//! Making a pack in a folder, exporting it, and installing what comes out.

use super::*;
use crate::import::LoadRequest;
use crate::profile::Profile;
use crate::replay::Recorder;
use crate::session::{
    Installation, LoadedLevel, PackExport, RouteOrigin, install, installed_packs, uninstall,
};
use crate::solver::{Budget, Stall, Verdict};

const WALK: &str = "P..E\n####";

struct Workshop {
    profile: Profile,
    draft: PackDraft,
    _folder: tempfile::TempDir,
}

impl Workshop {
    /// With one level for each name.
    fn new(names: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::open(Home::at(folder.path()));
        let draft = PackDraft::create("My Lamp", Some("Me"), &profile.home).unwrap();
        let mut workshop = Self { profile, draft, _folder: folder };
        for name in names {
            workshop.add(name, WALK);
        }
        workshop
    }

    fn add(&mut self, name: &str, text: &str) -> LevelSlot {
        let file = self.profile.home.levels().canonicalize().unwrap().join(format!("{name}.piao"));
        fs::write(&file, text).unwrap();
        self.draft.add_level(0, &file, &LoadRequest::new(&file).open().unwrap()).unwrap()
    }

    fn pack(&self) -> Pack {
        Pack::read(&self.draft.folder).unwrap()
    }

    /// As it is on the disk, with a bar between chapters.
    fn order(&self) -> String {
        let chapters = Manifest::in_folder(&self.draft.folder).unwrap().unwrap().chapters;
        let ids = chapters.iter().map(|it| String::from_iter(it.levels.iter().map(LevelPath::id)));
        Vec::from_iter(ids).join("|")
    }

    fn manifest_text(&self) -> String {
        fs::read_to_string(self.draft.folder.join(MANIFEST)).unwrap()
    }

    fn export(&mut self) -> PackExport {
        let search = |level: &_| PackExport::search(level, &mut Budget::of_states(20_000));
        PackExport::new(&self.pack(), &self.profile.home, search).unwrap()
    }

    fn exported_file(&mut self, name: &str) -> Pack {
        let path = self.profile.home.folder().join(name);
        fs::write(&path, self.export().zip).unwrap();
        self.draft.mark_exported().unwrap();
        Pack::read(&path).unwrap()
    }
}

fn slot(chapter: usize, index: usize) -> LevelSlot {
    LevelSlot { chapter, index }
}

#[test]
fn levels_move_through_chapters_and_none_is_lost() {
    let mut shop = Workshop::new(&["a", "b", "c"]);
    assert!(!shop.profile.home.levels().join("a.piao").exists());
    shop.draft.change(|it| it.add_chapter("Two")).unwrap();
    assert_eq!(shop.draft.move_level(slot(0, 2), Side::Right).unwrap(), slot(1, 0));
    assert_eq!(shop.draft.move_level(slot(1, 0), Side::Right).unwrap(), slot(1, 0));
    shop.draft.move_level(slot(0, 1), Side::Left).unwrap();
    assert_eq!(shop.order(), "ba|c");
    shop.draft.move_chapter(1, Side::Left).unwrap();
    assert_eq!(shop.order(), "c|ba");
    shop.draft.remove_chapter(0).unwrap();
    shop.draft.remove_chapter(0).unwrap();
    shop.draft.take_out(slot(0, 1)).unwrap();
    assert_eq!(shop.order(), "ca");
    assert_eq!(fs::read_to_string(shop.profile.home.levels().join("b.piao")).unwrap(), WALK);
    shop.add("a", "P.E\n###");
    assert_eq!(shop.order(), "caa-2");
}

#[test]
fn comments_and_a_chapter_s_story_stay_with_what_they_belong_to() {
    let mut shop = Workshop::new(&["a", "b"]);
    let text = "# Mine\nformat = 1\nname = 'N' # for now\n\n[levels]\nb = { at = [1, 2] }\n\n# The first\n[[chapters]]\nname = 'One'\nlevels = [\n  # Easy\n  'a.piao',\n]\n[chapters.ending]\ntext = 'End of one'\n\n[[chapters]]\nname = 'Two'\nlevels = ['b.piao']\n";
    fs::write(shop.draft.folder.join(MANIFEST), text).unwrap();
    let refused = shop.draft.change(|it| it.add_chapter("Lost"));
    assert!(matches!(refused, Err(DraftError::Changed)) && shop.manifest_text() == text);
    let id = shop.pack().id().clone();
    shop.draft.change(|it| it.set(&Section::Pack, "name", Some("\"New\"\n"))).unwrap();
    shop.add("c", WALK);
    shop.draft.move_chapter(0, Side::Right).unwrap();
    let (pack, text) = (shop.pack(), shop.manifest_text());
    for comment in
        ["# Mine\n", " # for now\n", "# The first\n[[chapters]]\nname = 'One'", "# Easy\n"]
    {
        assert!(text.contains(comment), "{text}");
    }
    assert_eq!((pack.name(), pack.id(), shop.order().as_str()), ("\"New\"\n", &id, "b|ac"));
    assert_eq!(pack.interludes().next().unwrap().follows.unwrap().id(), "c");
    assert_eq!(pack.first().place_on_map(), Some([1, 2]));
}

#[test]
fn an_export_takes_the_author_s_run_before_the_solver_s_and_names_those_with_none() {
    let mut shop = Workshop::new(&["solved"]);
    shop.add("mine", "P...E\n#####");
    shop.add("walled", "###\n#P#E\n####");
    let mine = LoadedLevel::of_pack(shop.pack().levels().nth(1).unwrap()).unwrap();
    for keys in ["none:30 right:200", "none:20 right:200", "none:40 right:200"] {
        let run = Recorder::new(mine.source.clone(), mine.start.clone());
        shop.profile.home.keep_play_test(&run.finish_with(&keys.parse().unwrap())).unwrap();
    }
    let routes = |export: &PackExport| Vec::from_iter(export.levels.iter().map(|it| it.route));
    let export = shop.export();
    assert_eq!(
        routes(&export),
        [RouteOrigin::Solver, RouteOrigin::Author, RouteOrigin::Unbeatable]
    );
    assert_eq!(export.zip, shop.export().zip);

    let pack = Pack::from_zip(&export.zip).unwrap();
    let mine = LoadedLevel::of_pack(pack.levels().nth(1).unwrap()).unwrap();
    assert!(mine.makers_run().unwrap().keys().to_string().starts_with("none:20 right"));
    assert_eq!(mine.medal_times().all().count(), 4, "a level with no par has medals too");
    let give_up = |_: &_| Verdict::Undecided(Stall::default());
    let again = PackExport::new(&pack, &shop.profile.home, give_up).unwrap();
    assert_eq!(routes(&again), [RouteOrigin::Pack, RouteOrigin::Pack, RouteOrigin::Undecided]);
}

#[test]
fn a_newer_copy_takes_the_old_one_s_place_and_locks_nothing_that_was_open() {
    let (mut shop, home) = (Workshop::new(&["a", "b"]), tempfile::tempdir().unwrap());
    let mut friend = Profile::open(Home::at(home.path()));
    let old = shop.exported_file("old.zip");
    assert_eq!(install(&old, &mut friend).unwrap(), Installation::Added);
    assert_eq!(install(&old, &mut friend).unwrap(), Installation::Unchanged);
    let first = old.first();
    friend.progress.change(move |progress| progress.win(&first));

    let added = shop.add("between", WALK);
    shop.draft.move_level(added, Side::Left).unwrap();
    shop.draft.change(|it| it.set(&Section::Pack, "name", Some("Renamed"))).unwrap();
    let new = shop.exported_file("new.zip");
    assert_eq!(install(&new, &mut friend).unwrap(), Installation::Updated);
    assert_eq!(install(&old, &mut friend).unwrap(), Installation::Outdated);
    drop(friend);

    let mut friend = Profile::open(Home::at(home.path()));
    let [path] = &installed_packs(&friend)[..] else { panic!("there should be one") };
    let (pack, progress) = (Pack::read(path).unwrap(), &friend.progress);
    let state = |it: PackLevel| {
        (progress.record(&(&it).into()).won, progress.is_unlocked(&it), progress.is_new(&it))
    };
    let states = Vec::from_iter(pack.levels().map(state));
    assert_eq!(states, [(true, true, false), (false, true, true), (false, true, false)]);
    assert_eq!(progress.current(&campaign()), None);
    let copy = Pack::read(&PackDraft::copy_of(&pack, &friend.home).unwrap().folder).unwrap();
    assert_eq!((copy.levels().count(), progress.current(&copy)), (3, None));
    uninstall(path, &mut friend).unwrap();
    assert_eq!(installed_packs(&friend), [copy.path().unwrap()]);
}

#[test]
fn each_export_is_newer_than_the_last_even_with_fewer_levels() {
    let mut shop = Workshop::new(&["a"]);
    let first = shop.exported_file("1.zip");
    let added = shop.add("b", WALK);
    let second = shop.exported_file("2.zip");
    shop.draft.take_out(added).unwrap();
    let revisions = [first, second, shop.exported_file("3.zip")].map(|it| it.revision().0);
    assert_eq!(revisions, [1, 2, 3]);
}

#[test]
fn a_zip_with_no_manifest_is_the_same_pack_once_installed_and_no_other_s() {
    let mut shop = Workshop::new(&[]);
    for (name, path) in
        [("Al's Caves.zip", "1.piao"), ("bo.zip", "levels/1.piao"), ("cy.zip", "levels/1.piao")]
    {
        let file = shop.profile.home.folder().join(name);
        let files = [(path.to_owned(), WALK.as_bytes().into())].into_iter().collect();
        fs::write(&file, write_zip(&files).unwrap()).unwrap();
        let pack = Pack::read(&file).unwrap();
        assert_eq!(install(&pack, &mut shop.profile).unwrap(), Installation::Added);
        assert_eq!(Pack::read(&shop.profile.home.levels().join(name)).unwrap().id(), pack.id());
    }
}

#[test]
fn a_route_counts_as_a_win_only_until_its_level_changes() {
    let mut shop = Workshop::new(&["a"]);
    let mut copy = PackDraft::copy_of(&shop.exported_file("a.zip"), &shop.profile.home).unwrap();
    let is_won = |draft: &PackDraft| draft.level(&LevelPath("a.piao".into())).unwrap().has_run;
    assert!(is_won(&copy));
    fs::write(copy.folder.join("a.piao"), "P....E\n######").unwrap();
    copy.reopen().unwrap();
    assert!(!is_won(&copy));
}

#[test]
fn a_level_that_is_not_plain_text_is_edited_as_a_copy_with_the_same_id() {
    let mut shop = Workshop::new(&["a"]);
    let file = shop.draft.folder.join("a.piao");
    assert_eq!(shop.draft.editable_file(slot(0, 0)).unwrap(), Some(file.clone()));
    let line =
        crate::import::share_line(&crate::level::LevelText::from_text(WALK).unwrap()).unwrap();
    fs::write(&file, &line).unwrap();
    shop.draft.reopen().unwrap();
    let copy = shop.draft.editable_file(slot(0, 0)).unwrap().unwrap();
    assert_eq!(
        [copy, file].map(|it| fs::read_to_string(it).unwrap().trim().to_owned()),
        [WALK, &line]
    );
    assert_eq!(shop.pack().first().path().0, "edited-1/a.piao");
}
