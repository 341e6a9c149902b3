//! SDL's GUIDs and mapping lines.

use super::*;
use crate::input::pad::guid::{Guid, UsbId};
use crate::input::pad::mapping::{MappingError, PLATFORM, SdlMapping};

fn mapped(fields: &str) -> Rig {
    Rig::with_generic_pad(folder(), &[(CONFIG, &line(fields))])
}

#[test]
fn a_guid_holds_the_bus_the_name_s_checksum_and_the_ids_or_else_the_name() {
    // CRC-16/ARC's check value, for "123456789", is 0xbb3d.
    let guid = Guid::new(3, UsbId { vendor: 0x045e, product: 0x028e }, 0x114, "123456789");
    assert_eq!(guid.to_string(), "03003dbb5e0400008e02000014010000");
    assert_eq!(Guid::parse("03003DBB5E0400008E02000014010000"), Some(guid));
    let nameless = Guid::new(0, UsbId::default(), 0, "Xbox 360 Wireless Receiver");
    assert_eq!(nameless.with_crc(0).to_string(), "0000000058626f782033363020576900");
    assert_eq!(nameless.usb_id(), UsbId::default());
}

#[test]
fn a_pad_that_runs_west_south_east_north_gets_those_buttons() {
    let mut rig = mapped("a:b1,b:b2,x:b0,y:b3,leftshoulder:b4,back:b8,start:b9,guide:b12,");
    let buttons = [0, 1, 2, 3, 4, 8, 9, 12].map(|button| rig.tap(button));
    assert_eq!(buttons.concat(), [West, South, East, North, LeftBumper, Select, Start]);
    assert!(rig.notices().is_empty());
}

#[test]
fn hats_half_axes_and_inverted_axes_are_read_as_sdl_reads_them() {
    let cases: [(&str, PadElement, f32, &[PadInput]); 15] = [
        ("dpup:h1.1,dpdown:h1.4", HatY(1), -1.0, &[Up]),
        ("dpright:h0.2,dpleft:h0.8", HatX(0), -1.0, &[Left]),
        ("dpup:-a4,dpdown:+a4", Axis(4), 1.0, &[Down]),
        ("dpup:-a4,dpdown:+a4", Axis(4), 0.1, &[]),
        ("lefty:a1", Axis(1), 1.0, &[StickDown]),
        ("lefty:a1~", Axis(1), 1.0, &[StickUp]),
        ("-leftx:h0.8,+leftx:h0.2", HatX(0), 1.0, &[StickRight]),
        ("-lefty:-a1,+lefty:+a2", Axis(2), 1.0, &[StickDown]),
        ("leftx:b3", Button(3), 0.0, &[]),
        ("lefttrigger:a2", Axis(2), -1.0, &[]),
        ("lefttrigger:a2", Axis(2), 0.2, &[LeftTrigger]),
        ("lefttrigger:a2~", Axis(2), -1.0, &[LeftTrigger]),
        ("lefttrigger:+a2,righttrigger:-a2", Axis(2), -0.9, &[RightTrigger]),
        ("lefttrigger:+a2~", Axis(2), -0.9, &[]),
        ("a:b0,lefttrigger:a2~,righttrigger:a3", Button(0), 1.0, &[South]),
    ];
    for (fields, element, value, down) in cases {
        assert_eq!(mapped(fields).set(element, value), down, "{fields} at {value}");
    }
}

#[test]
fn the_right_stick_is_read_and_a_line_that_gets_it_wrong_still_works() {
    let mut rig = mapped("a:b0,rightx:nonsense,righty:a3~");
    rig.set(Axis(3), 1.0);
    assert_eq!(rig.right_stick(), [crate::level::Direction::Up]);
    assert_eq!(rig.tap(0), [South]);
}

#[test]
fn a_trigger_held_half_way_does_not_chatter() {
    let mut rig = mapped("lefttrigger:a2");
    let pulls = [-0.05, 0.05, -0.05, -0.5].map(|value| !rig.set(Axis(2), value).is_empty());
    assert_eq!(pulls, [false, true, true, false]);
}

#[test]
fn hints_rename_labelled_buttons_or_decide_whether_a_line_counts() {
    let first = |hint: &str| mapped(&format!("a:b0,b:b1,hint:{hint},")).tap(0);
    assert_eq!(first("SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"), [East]);
    assert_eq!(first("!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1"), [South]);
    assert_eq!(first("OTHER:=1"), [South]);
    assert_eq!(first("!OTHER:=1"), NOTHING);
}

#[test]
fn comments_and_lines_for_other_systems_are_passed_over() {
    let other = line("a:nonsense,platform:Android,");
    for text in ["", "  ", "# Linux, a:b0", "xinput,XInput Controller,a:b0,", &other] {
        assert_eq!(SdlMapping::parse(text, "Linux"), Ok(None), "{text}");
    }
    assert!(SdlMapping::parse(&line("a:b0,b:,platform:linux"), "Linux").unwrap().is_some());
}

#[test]
fn a_bad_line_says_what_is_wrong() {
    let error = |text: &str| SdlMapping::parse(text, "Linux").unwrap_err();
    assert_eq!(error("0300,Pad,a:b0"), MappingError::Guid);
    assert_eq!(error("+3000000790000000600000010010000,Pad,a:b0"), MappingError::Guid);
    assert_eq!(error(&line("platform:Linux")), MappingError::Empty);
    for field in ["a:q0", "a:b", "a:b99999", "dpup:h0.3", "a:飘", "ab0", "crc:xyz"] {
        assert_eq!(error(&line(field)), MappingError::Field(field.to_owned()));
    }
}

proptest! {
    #![proptest_config(crate::level::testing::seeded(500))]

    #[test]
    fn any_line_is_refused_or_reads_back_as_it_was_written(
        fields in "((a|[-+]?leftx|dpup|crc|hint|é):[-+]?[abhé][0-9]{0,2}(\\.[0-9])?~?,){0,4}"
    ) {
        if let Ok(Some(mapping)) = SdlMapping::parse(&line(&fields), PLATFORM)
            && !mapping.layout.0.is_empty()
        {
            prop_assert_eq!(SdlMapping::parse(&mapping.to_string(), PLATFORM), Ok(Some(mapping)));
        }
    }
}
