//! Where mappings come from, which one wins, and which pads are left alone.

use super::*;
use crate::input::pad::guid::{Guid, UsbId};
use crate::input::pad::layout::{Layout, Source, Target};

const CONFIG_FILE: &str = "SDL_GAMECONTROLLERCONFIG_FILE";

/// A pad whose driver says that button 0 is Start.
fn known_pad(guid: Guid) -> RawEvent {
    let layout = Some(Layout(vec![(Target::Input(Start), Source::Button(0))]));
    RawEvent::Connected(PadInfo { guid, layout, ..generic_pad() })
}

#[test]
fn an_unknown_pad_does_nothing_but_announce_its_first_press() {
    let mut rig = Rig::with_generic_pad(folder(), &[]);
    assert_eq!(rig.set(Axis(0), -1.0), NOTHING);
    assert!(rig.notices().is_empty());
    assert!((0..16).all(|button| rig.tap(button).is_empty()));
    assert_eq!(rig.notices(), ["unknown"]);
}

#[test]
fn each_source_of_mappings_overrides_those_before_it() {
    let sources = [
        ("program/gamecontrollerdb.txt", "a:b0", South),
        ("gamecontrollerdb.txt", "b:b0", East),
        ("named.txt", "x:b0", West),
        (CONFIG, "y:b0", North),
        ("gamepads.txt", "start:b0", Start),
    ];
    for last in 0..sources.len() {
        let (home, mut variables) = (folder(), Vec::new());
        fs::create_dir(home.path().join("program")).unwrap();
        for &(source, fields, _) in &sources[..=last] {
            let path = home.path().join(source);
            fs::write(&path, format!("\u{feff}{}\r\n", line(fields))).unwrap();
            match source {
                "named.txt" => variables.push((CONFIG_FILE, path.display().to_string())),
                CONFIG => variables.push((CONFIG, format!("\n{}\n", line(fields)))),
                _ => {}
            }
        }
        let variables: Vec<_> = variables.iter().map(|(name, text)| (*name, &**text)).collect();
        let mut rig = Rig::with_generic_pad(home, &variables);
        assert_eq!((rig.tap(0), rig.notices()), (vec![sources[last].2], vec![]));
    }
}

#[test]
fn the_closest_guid_wins_and_another_name_or_bus_never_fits() {
    let first =
        |lines: &[&str]| Rig::with_generic_pad(folder(), &[(CONFIG, &lines.join("\n"))]).tap(0);
    let named = format!("{},Pad,a:b0", generic_pad().guid);
    let other_version = "03000000790000000600000007010000,Pad,x:b0";
    assert_eq!(first(&[&named, &line("b:b0"), other_version]), [South]);
    assert_eq!(first(&[&line("b:b0"), other_version]), [East]);
    assert_eq!(first(&[other_version]), [West]);
    assert_eq!(
        first(&[&line("a:b0,crc:1234"), "05000000790000000600000010010000,Pad,a:b0"]),
        NOTHING
    );
}

#[test]
fn a_driver_s_layout_gives_way_only_to_a_mapping_for_the_same_version() {
    for (guid, input) in [(GENERIC_GUID, South), ("03000000790000000600000007010000", Start)] {
        let mut rig = Rig::new(folder(), &[(CONFIG, &format!("{guid},Pad,a:b0"))]);
        rig.send(FIRST, known_pad(generic_pad().guid));
        assert_eq!(rig.tap(0), [input]);
    }
}

#[test]
fn a_bad_line_or_file_is_named_and_the_rest_is_used() {
    let home = folder();
    let text = [b"# \xff\nrubbish\n", line("a:b0").as_bytes()].concat();
    fs::write(home.path().join("gamecontrollerdb.txt"), text).unwrap();
    fs::create_dir(home.path().join("gamepads.txt")).unwrap();
    let mut rig = Rig::with_generic_pad(home, &[(CONFIG, &line("a:\u{1b}"))]);
    assert_eq!(rig.tap(0), [South]);
    assert_eq!(
        rig.notices(),
        [
            "gamecontrollerdb.txt, line 2: the gamepad mapping is skipped, because it does not \
             start with a GUID of 32 hexadecimal digits",
            "SDL_GAMECONTROLLERCONFIG, line 1: the gamepad mapping is skipped, because \
             \"a:\\u{1b}\" is not like a:b0, leftx:a0 or dpup:h0.1",
            "cannot read gamepad mappings from gamepads.txt: it is not a file",
        ]
    );
    let notices = Rig::new(folder(), &[(CONFIG_FILE, "missing.txt")]).notices();
    assert!(notices[0].starts_with("cannot read gamepad mappings from missing.txt"));
}

#[test]
fn the_pads_that_steam_stands_in_for_are_ignored() {
    const IGNORE: &str = "SDL_GAMECONTROLLER_IGNORE_DEVICES";
    const EXCEPT: &str = "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT";
    const STEAM: &str = "SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD";
    let working = |variables: &[(&str, &str)]| {
        [(0x054c, 0x09cc), (0x057e, 0x2009), (0x28de, 0x11ff)].map(|(vendor, product)| {
            let mut rig = Rig::new(folder(), variables);
            rig.send(FIRST, known_pad(Guid::new(3, UsbId { vendor, product }, 1, "Pad")));
            rig.tap(0) == [Start]
        })
    };
    assert_eq!(working(&[]), [true, true, true]);
    assert_eq!(working(&[(IGNORE, "x,0x054C/0x09CC,0x28de/0x11ff")]), [false, true, true]);
    assert_eq!(working(&[(EXCEPT, "0x054c/0x09cc"), (STEAM, "1")]), [true, false, true]);
    assert_eq!(working(&[(STEAM, "0")]), [true, true, false]);

    let list = tempfile::NamedTempFile::new().unwrap();
    fs::write(&list, "0x054c/0x09cc\n0x057e/0x2009\n").unwrap();
    assert_eq!(working(&[(IGNORE, &format!("@{}", list.path().display()))]), [false, false, true]);
}
