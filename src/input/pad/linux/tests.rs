//! Devices as their kernel drivers describe them, and the events that those send.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode, InputEvent, KeyCode};

use super::capabilities::{AxisInfo, Capabilities};
use crate::input::pad::PadInput::{self, *};
use crate::input::pad::guid::{Guid, UsbId};
use crate::input::pad::testing::{FIRST, GENERIC_GUID, NOTHING, Rig, folder};
use crate::level::Direction;

const KEY: u16 = 1;
const ABS: u16 = 3;
/// A, B, X, Y, the bumpers, Select, Start, Mode and the sticks' clicks.
const XPAD_KEYS: [u16; 11] =
    [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];

/// Some axes' codes, their range, and where they rest.
type Axes = (&'static [u16], RangeInclusive<i32>, i32);
const HAT: Axes = (&[0x10, 0x11], -1..=1, 0);

fn device(id: (u16, u16), keys: impl IntoIterator<Item = u16>, axes: &[Axes]) -> Capabilities {
    let axes = axes.iter().flat_map(|(codes, range, value)| {
        codes.iter().map(|&code| AxisInfo {
            code: AbsoluteAxisCode(code),
            range: range.clone(),
            value: *value,
            is_calibrated: *range.end() > 1,
        })
    });
    let mut pad = Capabilities {
        name: "Pad".to_owned(),
        guid: Guid::new(3, UsbId { vendor: id.0, product: id.1 }, 0x110, "Pad"),
        keys: keys.into_iter().map(KeyCode).collect(),
        axes: axes.collect(),
        is_motion_sensor: false,
    };
    pad.keys.sort();
    pad.axes.sort_by_key(|axis| axis.code.0);
    pad
}

fn xpad(id: (u16, u16)) -> Capabilities {
    device(id, XPAD_KEYS, &[(&[0, 1, 3, 4], -32768..=32767, 0), (&[2, 5], 0..=255, 0), HAT])
}

fn sony() -> Capabilities {
    let keys = XPAD_KEYS.into_iter().chain([0x138, 0x139]);
    device((0x054c, 0x0ce6), keys, &[(&[0, 1, 3, 4], 0..=255, 128), (&[2, 5], 0..=255, 0), HAT])
}

fn generic(keys: impl IntoIterator<Item = u16>) -> Capabilities {
    device((0x79, 6), keys, &[(&[0, 1, 2, 5], 0..=255, 127), HAT])
}

/// What each event, on its own, holds down: a type, a code and a value as the kernel sends them.
fn down(pad: &Capabilities, mapping: &str, events: &[(u16, u16, i32)]) -> Vec<PadInput> {
    let after = |&(kind, code, value)| {
        let mut rig = Rig::new(folder(), &[("SDL_GAMECONTROLLERCONFIG", mapping)]);
        for event in
            [super::connection(pad)].into_iter().chain(pad.read(InputEvent::new(kind, code, value)))
        {
            rig.send(FIRST, event);
        }
        rig.down()
    };
    events.iter().flat_map(after).collect()
}

#[test]
fn the_left_face_button_is_west_whatever_its_driver_calls_it() {
    let faces = [0x130, 0x131, 0x133, 0x134].map(|key| (KEY, key, 1));
    let pro_keys = XPAD_KEYS.into_iter().chain([0x135, 0x138, 0x139]);
    for by_place in [sony(), device((0x057e, 0x2009), pro_keys, &[HAT])] {
        assert_eq!(down(&by_place, "", &faces), [South, East, North, West]);
    }
    let over_bluetooth = device((0x045e, 0x0b13), 0x130..=0x13e, &[HAT]);
    for by_letter in [xpad((0x045e, 0x028e)), xpad((0x28de, 0x11ff)), over_bluetooth] {
        assert_eq!(down(&by_letter, "", &faces), [South, East, West, North]);
    }
}

#[test]
fn axes_are_read_within_each_pad_s_own_range() {
    let xbox = xpad((0x045e, 0x028e));
    assert_eq!(
        down(&xbox, "", &[(ABS, 0, 255), (ABS, 1, -4000), (ABS, 3, 32767), (0, 0, 0)]),
        NOTHING
    );
    assert_eq!(down(&sony(), "", &[(ABS, 0, 255), (ABS, 1, 130)]), [StickRight]);
    assert_eq!(down(&xbox, "", &[(ABS, 2, 200), (ABS, 0x10, 1)]), [LeftTrigger, Right]);
    let broken = device((1, 1), XPAD_KEYS, &[(&[0], 5..=5, 5), (&[1], i32::MIN..=i32::MAX, 0)]);
    assert_eq!(down(&broken, "", &[(ABS, 0, 9), (ABS, 1, i32::MIN)]), [StickUp]);
}

#[test]
fn the_right_stick_is_found_on_either_pair_of_axes_and_a_trigger_is_never_taken_for_it() {
    let tilted = |pad: &Capabilities, code, value| {
        let mut rig = Rig::new(folder(), &[]);
        rig.send(FIRST, super::connection(pad));
        if let Some(event) = pad.read(InputEvent::new(ABS, code, value)) {
            rig.send(FIRST, event);
        }
        rig.right_stick()
    };
    let axes = [(&[0, 1, 2, 5][..], 0..=65535, 32768), (&[9, 10], 0..=1023, 0)];
    let over_bluetooth = device((0x045e, 0x0b13), 0x130..=0x13e, &axes);
    let no_stick = device((1, 1), XPAD_KEYS, &[(&[2, 5], 0..=255, 0), HAT]);
    assert_eq!(tilted(&sony(), 3, 255), [Direction::Right]);
    assert_eq!(tilted(&over_bluetooth, 5, 0), [Direction::Up]);
    assert_eq!([tilted(&sony(), 2, 0), tilted(&no_stick, 2, 0)], [[], []]);
}

#[test]
fn a_stick_that_has_not_reported_yet_does_not_steer() {
    let pad = device((0x054c, 0x0ce6), XPAD_KEYS, &[(&[0, 1], 0..=255, 0)]);
    assert_eq!(down(&pad, "", &[(KEY, 0x130, 1)]), [South]);
}

#[test]
fn an_older_xpad_s_d_pad_is_four_spare_keys() {
    let pad = device((0x045e, 0x0719), XPAD_KEYS.into_iter().chain(0x2c0..=0x2c3), &[]);
    let keys = [0x2c0, 0x2c1, 0x2c2, 0x2c3].map(|key| (KEY, key, 1));
    assert_eq!(down(&pad, "", &keys), [Left, Right, Up, Down]);
}

#[test]
fn a_generic_pad_does_nothing_without_a_mapping_and_follows_one() {
    let mapping = format!("{GENERIC_GUID},Pad,a:b1,b:b2,x:b0,y:b3,start:b9,dpup:h0.1,lefty:a3");
    for first in [0x120, 0x130] {
        let pad = generic(first..first + 13);
        let keys = (first..first + 13).map(|key| (KEY, key, 1));
        let events: Vec<_> = keys.chain([(ABS, 0x11, -1), (ABS, 5, 255)]).collect();
        assert_eq!(down(&pad, "", &events), NOTHING);
        assert_eq!(down(&pad, &mapping, &events), [West, South, East, North, Start, Up, StickDown]);
    }
}

#[test]
fn keyboard_keys_are_numbered_after_the_buttons() {
    let mapping = format!("{GENERIC_GUID},Pad,a:b0,x:b2,back:b3");
    let events = [158, 0x130, 0x2c0].map(|key| (KEY, key, 1));
    assert_eq!(
        down(&generic([158, 0x130, 0x131, 0x2c0]), &mapping, &events),
        [Select, South, West]
    );
}

#[test]
fn a_steam_deck_s_trackpads_and_back_buttons_do_nothing() {
    // The back buttons' codes changed between versions of the kernel.
    for back_buttons in [0x2c0..=0x2c3, 0x224..=0x227] {
        let extras: Vec<_> = back_buttons.chain([0x121, 0x122, 0x126]).collect();
        let keys = XPAD_KEYS.into_iter().chain([0x138, 0x139]).chain(0x220..=0x223);
        let axes: [Axes; 2] = [
            (&[0, 1, 3, 4, 0x10, 0x11, 0x12, 0x13], -32767..=32767, 0),
            (&[0x14, 0x15], 0..=32767, 0),
        ];
        let deck = device((0x28de, 0x1205), keys.chain(extras.clone()), &axes);
        let trackpads = (0x10..=0x13).flat_map(|axis| [(ABS, axis, 32767), (ABS, axis, -32767)]);
        let idle: Vec<_> = extras.iter().map(|&key| (KEY, key, 1)).chain(trackpads).collect();
        let used = [(KEY, 0x130, 1), (KEY, 0x133, 1), (KEY, 0x222, 1), (ABS, 0x15, 30000)];
        let mapping = format!("{},Deck,a:b3,x:b5,dpleft:b18,lefttrigger:a9,paddle1:b21", deck.guid);
        for mapping in ["", &mapping] {
            assert_eq!(down(&deck, mapping, &idle), NOTHING);
            assert_eq!(down(&deck, mapping, &used), [South, West, Left, LeftTrigger]);
        }
    }
}

#[test]
fn motion_sensors_touchpads_and_keyboards_are_not_pads() {
    let with_keys =
        |keys: &[u16]| device((0x054c, 0x0ce6), keys.to_vec(), &[(&[0, 1], 0..=1919, 0)]);
    assert!(sony().is_pad() && generic(0x120..0x122).is_pad());
    assert!(
        !with_keys(&[]).is_pad() && !Capabilities { is_motion_sensor: true, ..sony() }.is_pad()
    );
    assert!(!with_keys(&[0x110, 0x145, 0x14a, 0x14d]).is_pad());
    assert!(!with_keys(&[1, 30, 57]).is_pad());
    assert!(!device((1, 1), vec![1, 30, 57, 0x2c0], &[]).is_pad());
}
