//! One wrong value in a saved file costs only itself.

use super::*;

const FILES: [&str; 2] = ["settings.json", "progress.json"];

/// The JSON pointer of every value inside this one.
fn pointers(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Object(map) => map.iter().map(|(key, it)| (key.replace('/', "~1"), it)).collect(),
        Value::Array(list) => {
            list.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let below = |(key, child): (String, &Value)| {
        let inner = [String::new()].into_iter().chain(pointers(child));
        inner.map(move |inner| format!("/{key}{inner}"))
    };
    children.into_iter().flat_map(below).collect()
}

impl TestHome {
    fn set(&self, name: &str, pointer: &str, value: Value) {
        let mut json = self.json(name);
        *json.pointer_mut(pointer).unwrap() = value;
        self.write(name, json.to_string());
    }

    /// What opening the game has to say, which it says only once.
    fn repair(&self) -> RepairedFile {
        let notices = self.open().take_notices();
        let [SaveNotice::Repaired(repaired)] = &notices[..] else { panic!("{notices:?}") };
        assert_eq!(self.open().take_notices(), []);
        repaired.clone()
    }
}

#[test]
fn a_value_whose_meaning_is_plain_is_understood_named_and_put_right() {
    for (name, pointer, value, summary) in [
        (FILES[0], "/music", json!("30"), r#"music = `"30"`"#),
        (FILES[0], "/speed", json!(" 70 %"), r#"speed = `" 70 %"`"#),
        (FILES[0], "/rewind", json!(1), "rewind = `1`"),
        (FILES[0], "/race_best", json!("Off"), r#"race_best = `"Off"`"#),
        (FILES[0], "/pad/use", json!("RightTrigger"), r#"pad.use = `"RightTrigger"`"#),
        (FILES[1], "/levels/1-1-float/won", json!("true"), r#"levels.1-1-float.won = `"true"`"#),
        (
            FILES[1],
            "/levels/1-1-float/wisps/1/0",
            json!("40"),
            r#"levels.1-1-float.wisps = `"40"`"#,
        ),
    ] {
        let folder = TestHome::with_fixtures();
        let before = folder.json(name);
        folder.set(name, pointer, value);
        let repaired = folder.repair();
        assert_eq!((repaired.summary().as_str(), repaired.copy), (summary, None));
        assert_eq!(folder.json(name), before);
    }
}

#[test]
fn a_whole_number_may_have_a_point_and_the_version_may_be_left_out() {
    for version in ["", r#""version": 1.0,"#, r#""version": "1","#, r#""version": null,"#] {
        let folder = TestHome::new();
        folder.write(FILES[1], format!(r#"{{ {version} "game": {{ "ticks": 30.0 }} }}"#));
        let mut profile = folder.open();
        assert_eq!((profile.take_notices(), ticks(&profile)), (vec![], 30));
    }
    let folder = TestHome::new();
    folder.write(FILES[1], r#"{ "version": "2" }"#);
    assert!(matches!(folder.open().take_notices()[..], [SaveNotice::Newer { .. }]));
}

#[test]
fn nonsense_at_any_depth_is_named_and_gives_way_to_the_backup_s_value() {
    for name in FILES {
        let good = TestHome::with_fixtures().json(name);
        let is_in_a_list = |pointer: &str| pointer.split('/').any(|it| it.parse::<u8>().is_ok());
        for pointer in pointers(&good).iter().filter(|it| *it != "/version" && !is_in_a_list(it)) {
            let folder = TestHome::with_fixtures();
            folder.write(&format!("{name}.bak"), good.to_string());
            let is_percent = name == FILES[0] && good.pointer(pointer).unwrap().is_number();
            folder.set(name, pointer, if is_percent { json!("loud") } else { json!(-7.5) });
            let (edited, repaired) = (folder.read(name), folder.repair());
            let key = pointer[1..].replace('/', ".").replace("~1", "/");
            assert!(repaired.summary().starts_with(&format!("{key} = ")), "{repaired:?}");
            assert_eq!(fs::read_to_string(repaired.copy.unwrap()).unwrap(), edited);
            assert_eq!(folder.json(name), good, "{pointer}");
        }
    }
}

#[test]
fn a_time_is_never_pieced_together_from_two_runs() {
    let (folder, best) = (TestHome::with_fixtures(), "/levels/1-1-float/best");
    let old = folder.json(FILES[1]);
    folder.write(&format!("{}.bak", FILES[1]), old.to_string());
    folder.set(FILES[1], &format!("{best}/edition"), json!("new"));
    folder.set(FILES[1], &format!("{best}/ticks"), json!(null));
    folder.repair();
    assert_eq!(folder.json(FILES[1]).pointer(best), old.pointer(best));
}

#[test]
fn with_no_backup_nonsense_costs_only_the_smallest_part_that_needs_it() {
    for (pointer, changed, left) in [
        ("/won", "/won", json!(false)),
        ("/wisps/0/1", "/wisps", json!([[40, 20]])),
        ("/best/replay", "/best/replay", json!("")),
        ("/best/ticks", "/best", json!(null)),
    ] {
        let (folder, level) = (TestHome::with_fixtures(), "/levels/1-1-float");
        let mut expected = folder.json(FILES[1]);
        *expected.pointer_mut(&format!("{level}{changed}")).unwrap() = left;
        folder.set(FILES[1], &format!("{level}{pointer}"), json!({}));
        assert_eq!(folder.repair().values.len(), 1);
        assert_eq!(folder.json(FILES[1]), expected);
    }
}

#[test]
fn a_file_that_is_mostly_nonsense_is_damaged() {
    let folder = TestHome::with_fixtures();
    folder.set(FILES[1], "/game/passed", json!(vec![0; 1000]));
    assert!(matches!(folder.open().take_notices()[..], [SaveNotice::Lost(_)]));
}

#[cfg(unix)]
#[test]
fn a_damaged_file_that_is_a_link_stays_one() {
    let folder = TestHome::new();
    folder.write("shared.json", "{");
    std::os::unix::fs::symlink("shared.json", folder.0.path().join(FILES[0])).unwrap();
    drop(folder.open());
    assert_eq!(folder.json("shared.json")["music"], 70);
    assert_eq!(folder.read("settings.json.damaged-1"), "{");
}
