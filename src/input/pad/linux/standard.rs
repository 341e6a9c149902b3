//! The layout of a pad whose driver follows the Linux gamepad specification.

use evdev::{AbsoluteAxisCode as Axis, KeyCode as Key};

use super::capabilities::Capabilities;
use crate::input::pad::layout::{AxisSpan, Layout, Source};
use crate::input::pad::raw::PadElement;
use crate::input::pad::{PadFamily, PadInput};
use crate::level::Direction;

const MICROSOFT: u16 = 0x045e;
const BUTTONS: [(PadInput, Key); 8] = [
    (PadInput::South, Key::BTN_SOUTH),
    (PadInput::East, Key::BTN_EAST),
    (PadInput::LeftBumper, Key::BTN_TL),
    (PadInput::RightBumper, Key::BTN_TR),
    (PadInput::LeftTrigger, Key::BTN_TL2),
    (PadInput::RightTrigger, Key::BTN_TR2),
    (PadInput::Select, Key::BTN_SELECT),
    (PadInput::Start, Key::BTN_START),
];
/// Each with its own key, its way on a hat, and the key that older versions of xpad use.
const D_PAD: [(PadInput, Key, Direction, Key); 4] = [
    (PadInput::Up, Key::BTN_DPAD_UP, Direction::Up, Key::BTN_TRIGGER_HAPPY3),
    (PadInput::Right, Key::BTN_DPAD_RIGHT, Direction::Right, Key::BTN_TRIGGER_HAPPY2),
    (PadInput::Down, Key::BTN_DPAD_DOWN, Direction::Down, Key::BTN_TRIGGER_HAPPY4),
    (PadInput::Left, Key::BTN_DPAD_LEFT, Direction::Left, Key::BTN_TRIGGER_HAPPY1),
];
/// Each with its axis in the specification, on Android, and in xpad.
const TRIGGERS: [(PadInput, [Axis; 3]); 2] = [
    (PadInput::LeftTrigger, [Axis::ABS_HAT2Y, Axis::ABS_BRAKE, Axis::ABS_Z]),
    (PadInput::RightTrigger, [Axis::ABS_HAT2X, Axis::ABS_GAS, Axis::ABS_RZ]),
];

/// `None` if the pad's codes do not say where its buttons are.
pub fn layout(pad: &Capabilities) -> Option<Layout> {
    if !has_meaningful_codes(pad) {
        return None;
    }
    let button = |key| pad.button(key).map(Source::Button);
    let axis = |code| match pad.element(code)? {
        PadElement::Axis(index) => Some(Source::axis(index, AxisSpan::Whole)),
        _ => None,
    };
    let hat = |direction| match pad.element(Axis::ABS_HAT0X)? {
        PadElement::HatX(index) => Some(Source::Hat(index, direction)),
        _ => None,
    };

    // Xbox drivers send X and Y by their letters, whose codes are those of North and West.
    let (west, north) = match PadFamily::of_vendor(pad.guid.usb_id().vendor) {
        PadFamily::Xbox => (Key::BTN_NORTH, Key::BTN_WEST),
        PadFamily::PlayStation | PadFamily::Nintendo => (Key::BTN_WEST, Key::BTN_NORTH),
    };
    let buttons = BUTTONS.into_iter().chain([(PadInput::West, west), (PadInput::North, north)]);
    let buttons = buttons.map(|(input, key)| (input, button(key)));
    // Only the first found: on the Steam Deck the others are a trackpad and the back buttons.
    let d_pad =
        D_PAD.map(|(input, key, way, old)| (input, button(key).or(hat(way)).or(button(old))));
    let triggers = TRIGGERS.map(|(input, [standard, android, xpad])| {
        // With no other right stick, Z and RZ are that stick.
        (input, axis(standard).or(axis(android)).or(axis(Axis::ABS_RX).and(axis(xpad))))
    });

    let [right_x, right_y] = match (axis(Axis::ABS_RX), axis(Axis::ABS_BRAKE)) {
        (None, Some(_)) => [Axis::ABS_Z, Axis::ABS_RZ],
        _ => [Axis::ABS_RX, Axis::ABS_RY],
    };
    let axes = [Axis::ABS_X, Axis::ABS_Y, right_x, right_y].map(axis);
    Some(Layout::of_found(buttons.chain(d_pad).chain(triggers), axes))
}

/// The generic HID driver hands out codes in order, wherever the buttons are, so a pad that gets as
/// far as Start has C on the way. A driver that knows its pad leaves C out.
fn has_meaningful_codes(pad: &Capabilities) -> bool {
    let has = |key| pad.button(key).is_some();
    // Microsoft's pads with all fifteen codes leave gaps of their own to match the specification.
    let is_xbox = pad.guid.usb_id().vendor == MICROSOFT && has(Key::BTN_THUMBR);
    has(Key::BTN_SOUTH) && has(Key::BTN_START) && (is_xbox || !has(Key::BTN_C))
}
