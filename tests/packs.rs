//! Packs on the command line.

mod common;

use common::{Scratch, project_file};

const MANIFEST: &str = r#"format = 1
name = "Grandmother's Lamp"
author = "Someone"

[[chapters]]
name = "The Gatehouse"
levels = ["first.piao", "maps/second.tmx", "walled.piao"]
"#;
const MAP: &str = r#"<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../rock.tsx"/>
<layer name="x" width="4" height="2"><data encoding="csv">2,0,0,3,1,1,1,1</data></layer></map>"#;
const TILESET: &str = r#"<tileset tilewidth="16" tileheight="16"><tile id="0" type="piao-brick"/>
<tile id="1" type="piao-start"/><tile id="2" type="piao-exit"/></tileset>"#;

fn lamp() -> Scratch {
    Scratch::with(&[
        ("lamp/pack.toml", MANIFEST),
        ("lamp/first.piao", "P..E\n####\n"),
        ("lamp/maps/second.tmx", MAP),
        ("lamp/rock.tsx", TILESET),
        ("lamp/walled.piao", "###.\n#P#E\n####\n"),
    ])
}

fn field(scratch: &Scratch, arguments: &[&str], name: &str) -> Vec<String> {
    let lines = scratch.piao(&[arguments, &["--json"]].concat()).lines();
    lines.iter().map(|line| line[name].to_string().replace('"', "")).collect()
}

#[test]
fn a_folder_becomes_one_file_that_needs_no_other() {
    let scratch = lamp();
    assert_eq!(field(&scratch, &["check", "lamp"], "has_route"), ["false"; 3]);
    let packed = scratch.piao(&["pack", "lamp", "-o", "lamp.zip"]);
    assert!(packed.status == 0 && packed.messages.contains("walled.piao: no winning run"));
    let routes = field(&scratch, &["pack", "lamp/pack.toml", "-o", "again.zip"], "route");
    assert_eq!(routes, ["solver", "solver", "unbeatable"]);

    std::fs::remove_dir_all(scratch.path("lamp")).unwrap();
    let checked = |name| field(&scratch, &["check", "lamp.zip"], name);
    assert_eq!(checked("id"), ["first", "second", "walled"]);
    assert_eq!(checked("bricks"), ["4", "4", "9"]);
    assert_eq!(checked("solid"), ["null"; 3], "the map has become text");
    assert_eq!(checked("has_route"), ["true", "true", "false"]);
}

#[test]
fn a_fault_is_named_and_nothing_is_written() {
    let scratch = lamp();
    scratch.piao(&["pack", "lamp", "-o", "lamp.png"]).assert_failed(1, "not .png");
    scratch.piao(&["pack", "lamp/first.piao", "-o", "a.zip"]).assert_failed(1, "not a pack");
    std::fs::write(scratch.path("lamp/first.piao"), "P§E").unwrap();
    scratch.piao(&["pack", "lamp", "-o", "a.zip"]).assert_failed(1, "lamp: first.piao: ");
    assert_eq!(field(&scratch, &["check", "lamp"], "ok"), ["false", "true", "true"]);
    std::fs::remove_file(scratch.path("lamp/first.piao")).unwrap();
    let checked = scratch.piao(&["check", "lamp", "--json"]);
    checked.assert_failed(1, "the pack has no file first.piao");
    assert!(checked.json()["ok"] == false && !scratch.path("a.zip").exists());
}

#[test]
fn the_campaign_s_own_folder_is_a_pack_like_any_other() {
    let checked =
        Scratch::with(&[]).piao(&["check", project_file("levels").to_str().unwrap(), "--json"]);
    assert_eq!((checked.status, checked.messages.as_str()), (0, ""));
    assert_eq!(checked.lines()[0]["id"], "0-the-quay");
}
