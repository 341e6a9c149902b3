//! Folders and zips: as other programs write them, past the limits, and damaged.

use std::fs;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::limits::*;
use super::*;
use crate::level::testing::seeded;

const LEVEL: &[u8] = b"P.E\n###";

fn manifest(levels: &[&str]) -> Vec<u8> {
    format!("format = 1\nname = 'N'\n[[chapters]]\nname = 'C'\nlevels = {levels:?}").into_bytes()
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        zip.start_file(name, stored.system(zip::System::Dos)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes over a name, which gives it bytes that the writer would not, with no UTF-8 flag.
fn patched(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(old.len()).position(|it| it == old) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

/// Sets a field of the last file's entry in the central directory.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..value.len()].copy_from_slice(value);
    zip
}

fn ids(pack: &Pack) -> Vec<String> {
    let opens = |level: &PackLevel| level.source().unwrap().check().is_ok();
    pack.levels().filter(opens).map(|level| level.id().to_owned()).collect()
}

fn refusal(zip: &[u8]) -> String {
    Pack::from_zip(zip).unwrap_err().to_string()
}

#[test]
fn a_wrapping_folder_litter_backslashes_and_another_case_make_no_difference() {
    let zip = zip_of(&[
        ("read me.txt", b"Hello"),
        ("__MACOSX/My Pack/._pack.toml", b"\0\x05"),
        ("__MACOSX/My Pack/pack.toml", b"\0\x05"),
        ("My Pack\\", b""),
        ("My Pack/.DS_Store", b"\0"),
        ("My Pack\\PACK.TOML", &manifest(&["maps/Café.piao", "b.piao"])),
        ("My Pack\\Maps\\CAFE\u{301}.PIAO", LEVEL),
        ("My Pack/b.piao", LEVEL),
    ]);
    let pack = Pack::from_zip(&zip).unwrap();
    assert_eq!((ids(&pack), pack.warnings()), (vec!["Café".into(), "b".into()], vec![]));
}

#[test]
fn names_with_no_flag_are_read_as_gbk_utf8_or_the_dos_code_page() {
    // The second byte of 誠 in GBK is a backslash's.
    let cases: [(&str, &[u8]); 6] = [
        ("小山 1", b"\xd0\xa1\xc9\xbd 1"),
        ("cafés", "cafés".as_bytes()),
        ("第一关", b"\xb5\xda\xd2\xbb\xb9\xd8"),
        ("关卡誠", b"\xb9\xd8\xbf\xa8\xd5\x5c"),
        ("关卡", "关卡".as_bytes()),
        ("grüner", b"gr\x81ner"),
    ];
    for (name, bytes) in cases {
        let zip =
            zip_of(&[("pack.toml", &manifest(&[&format!("{name}.piao")])), ("QQQQQQ.piao", LEVEL)]);
        assert_eq!(ids(&Pack::from_zip(&patched(zip, b"QQQQQQ", bytes)).unwrap()), [name]);
    }
}

#[test]
fn with_no_manifest_it_is_its_levels_in_the_order_of_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Caves (2).zip");
    let files = [("10.piao", LEVEL), ("2.txt", LEVEL), ("1", LEVEL), ("notes.txt", b"To do: more")];
    fs::write(&path, zip_of(&files)).unwrap();
    let pack = Pack::read(&path).unwrap();
    assert_eq!((pack.name(), ids(&pack)), ("Caves", vec!["1".into(), "2".into(), "10".into()]));
    let wrapped = Pack::from_zip(&zip_of(&[("caves/1.piao", LEVEL)])).unwrap();
    assert_eq!(wrapped.id(), pack.id());
}

#[test]
fn with_no_manifest_no_level_is_passed_over_in_silence() {
    let project = br#"{"levels": [{}, {}]}"#.as_slice();
    let files = [
        ("1.txt", "P§E\n###".as_bytes()),
        ("2.ldtk", project),
        ("old/3.piao", LEVEL),
        ("old/pack.toml", &manifest(&["3.piao"])),
        ("README.txt", LEVEL),
        ("tiles.json", br#"{"tiles": []}"#),
    ];
    let pack = Pack::from_zip(&zip_of(&files)).unwrap();
    assert_eq!(String::from_iter(pack.levels().map(|it| it.id().to_owned())), "123");
    assert_eq!(pack.warnings(), [PackWarning::SeveralLevels("2.ldtk".into())]);
}

#[test]
fn a_manifest_is_read_in_any_encoding() {
    let text = "format = 1\r\nname = '灯笼'\r\n[[chapters]]\r\nname = '门'\r\nlevels = ['a']\r\n";
    let utf16 = Vec::from_iter(
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes),
    );
    for bytes in
        [encoding_rs::GBK.encode(text).0.into_owned(), utf16, format!("\u{feff}{text}").into()]
    {
        assert_eq!(
            Pack::from_zip(&zip_of(&[("pack.toml", &bytes), ("a", LEVEL)])).unwrap().name(),
            "灯笼"
        );
    }
}

#[test]
fn no_path_leads_outside() {
    for path in ["../a.piao", "/etc/a.piao", "C:\\a.piao", "x/../../a.piao"] {
        let expected = format!("{path} leads outside the pack");
        assert_eq!(refusal(&zip_of(&[("b.piao", LEVEL), (path, LEVEL)])), expected);
        assert_eq!(
            refusal(&zip_of(&[("pack.toml", &manifest(&[path])), ("a.piao", LEVEL)])),
            expected
        );
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("a.piao", "../secret", SimpleFileOptions::DEFAULT).unwrap();
    assert_eq!(refusal(zip.finish().unwrap().get_ref()), "a.piao leads outside the pack");
}

#[cfg(unix)]
#[test]
fn a_folder_s_links_may_lead_only_within_it() {
    let outer = tempfile::tempdir().unwrap();
    let (folder, link) = (outer.path().join("pack"), std::os::unix::fs::symlink);
    fs::create_dir(&folder).unwrap();
    for file in [folder.join("a.piao"), outer.path().join("secret.piao")] {
        fs::write(file, LEVEL).unwrap();
    }
    link("a.piao", folder.join("b.piao")).unwrap();
    link(".", folder.join("again")).unwrap();
    assert_eq!(ids(&Pack::read(&folder).unwrap()), ["a", "b"]);
    link("../secret.piao", folder.join("c.piao")).unwrap();
    assert_eq!(Pack::read(&folder).unwrap_err().to_string(), "c.piao leads outside the pack");
}

#[test]
fn a_map_finds_its_tileset_in_the_pack_and_nowhere_else() {
    let folder = tempfile::tempdir().unwrap();
    let tileset =
        br#"<tileset tilewidth="16" tileheight="16"><tile id="0" type="piao-brick"/></tileset>"#;
    let on_disk = folder.path().join("rock.tsx");
    fs::write(&on_disk, tileset).unwrap();
    let read = |source: &str| {
        let map = format!(
            r#"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
            <tileset firstgid="1" source="{source}"/>
            <layer name="x" width="2" height="2"><data encoding="csv">0,0,1,1</data></layer></map>"#
        );
        let zip = zip_of(&[("maps/a.tmx", map.as_bytes()), ("Tiles/Rock.tsx", tileset)]);
        Pack::from_zip(&zip).unwrap().first().source().map(|it| it.report.unwrap().warnings)
    };
    let is_missing = |it: &crate::import::MapProblem| it.to_string().contains("is missing");
    assert!(!read("..\\tiles\\rock.tsx").unwrap().iter().any(is_missing));
    assert!(read("rock.tsx").unwrap().iter().any(is_missing));
    assert!(read("../../kit/piao.tsx").is_ok(), "the game has its own copy of the kit");
    for outside in ["../../rock.tsx", on_disk.to_str().unwrap()] {
        assert!(read(outside).unwrap_err().to_string().contains("outside the pack"));
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let many = |count: usize, ending: &str| {
        let names = Vec::from_iter((0..count).map(|number| format!("{number}.{ending}")));
        zip_of(&Vec::from_iter(names.iter().map(|name| (name.as_str(), LEVEL))))
    };
    let deep = format!("{}a.piao", "x/".repeat(MAX_DEPTH + 1));
    let (one, size_field) = (|| zip_of(&[("a.piao", LEVEL)]), 24);
    let with_text = |path, text: String| zip_of(&[("a.piao", LEVEL), (path, text.as_bytes())]);
    let story = format!("[chapters.ending]\ntext = '{}'", "a".repeat(MAX_STORY + 1));
    let in_manifest = |end: &str| {
        with_text(
            "pack.toml",
            format!("{}\n{end}", String::from_utf8(manifest(&["a.piao"])).unwrap()),
        )
    };
    for (zip, message) in [
        (many(MAX_ENTRIES + 1, "png"), "too many files and folders: the limit is 5000"),
        (many(MAX_LEVELS + 1, "piao"), "too many levels: the limit is 500"),
        (zip_of(&[(&deep, LEVEL)]), "a.piao is nested too deeply: the limit is 8 folders"),
        (
            with_field(one(), size_field, &(65_u32 << 20).to_le_bytes()),
            "with a.piao: the limit is 64 MiB",
        ),
        (with_field(one(), size_field, &[2, 0, 0, 0]), "a.piao"),
        (with_field(one(), 8, &[1]), "a.piao needs a password"),
        (with_field(one(), 10, &[14]), "a.piao is packed by a method"),
        (with_text("pack.toml", "#".repeat(MAX_TEXT_BYTES + 1)), "pack.toml is too large"),
        (in_manifest(&format!("x = {}", "[".repeat(100_000))), "pack.toml is not valid"),
        (in_manifest(&story), "is too long: the limit is 4000 characters"),
        (in_manifest("ending.picture = 'pictures/a.png'"), "pictures/a.png must be a whole PNG"),
        (with_text("text/en.ftl", format!("a = b\nc = {}", "{".repeat(9000))), "en.ftl, line 2"),
        (zip_of(&[("a/pack.toml", b""), ("b/pack.toml", b"")]), "several packs"),
        (b"7z\xbc\xaf".to_vec(), "this is not a zip"),
        (zip_of(&[]), "no levels in it"),
        (one()[..40].to_vec(), "damaged or cut short"),
    ] {
        let refusal = refusal(&zip);
        assert!(refusal.contains(message), "{refusal:?} lacks {message:?}");
    }
}

#[test]
fn what_is_ignored_is_warned_of() {
    let manifest = [b"autor = 'Me'\n".as_slice(), &manifest(&["a.piao"])].concat();
    let text = b"a = b\n\nwhat is this".as_slice();
    let files =
        [("pack.toml", &*manifest), ("a.piao", LEVEL), ("b.piao", LEVEL), ("text/en.ftl", text)];
    let warnings = Pack::from_zip(&zip_of(&files)).unwrap().warnings();
    let expected = ["key `autor`", "b.piao is in no chapter", "text/en.ftl, line 3"];
    assert_eq!(warnings.len(), expected.len());
    for (warning, words) in warnings.iter().map(PackWarning::to_string).zip(expected) {
        assert!(warning.contains(words), "{warning}");
    }
}

#[test]
fn a_level_of_an_ldtk_project_is_known_by_its_own_name() {
    let id = |path: &str| LevelPath(path.to_owned()).id();
    let ids = ["x\\a.b.piao", "World.LDTK#Cave.2", "no#1.piao", ".piao"].map(id);
    assert_eq!(ids, ["a.b", "Cave.2", "no#1", ".piao"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_zip_is_refused_or_read_but_never_panics(changes in prop::collection::vec(any::<(u16, u8)>(), 1..6)) {
        let files = [(MANIFEST.to_owned(), manifest(&["a"]).into()), ("a".to_owned(), LEVEL.into())];
        let mut zip = write_zip(&files.into_iter().collect()).unwrap();
        for (at, byte) in changes {
            let at = usize::from(at) % zip.len();
            zip[at] = byte;
        }
        if let Ok(pack) = Pack::from_zip(&zip) {
            prop_assert_eq!(ids(&pack).len(), pack.levels().count());
        }
    }
}
