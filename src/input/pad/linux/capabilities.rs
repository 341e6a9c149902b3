//! What the kernel says a device has, and the numbers that SDL gives those things.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode as Key, PropType};

use crate::input::pad::guid::{Guid, UsbId};
use crate::input::pad::raw::{PadElement, RawEvent, RawState, normalise};

const PAD_KEYS: [RangeInclusive<u16>; 3] = [
    Key::BTN_TRIGGER.0..=Key::BTN_THUMBR.0,
    Key::BTN_DPAD_UP.0..=Key::BTN_DPAD_RIGHT.0,
    Key::BTN_TRIGGER_HAPPY1.0..=Key::BTN_TRIGGER_HAPPY40.0,
];
const HATS: [[Axis; 2]; 4] = [
    [Axis::ABS_HAT0X, Axis::ABS_HAT0Y],
    [Axis::ABS_HAT1X, Axis::ABS_HAT1Y],
    [Axis::ABS_HAT2X, Axis::ABS_HAT2Y],
    [Axis::ABS_HAT3X, Axis::ABS_HAT3Y],
];

pub struct Capabilities {
    pub name: String,
    pub guid: Guid,
    /// Both in order of their codes.
    pub keys: Vec<Key>,
    pub axes: Vec<AxisInfo>,
    pub is_motion_sensor: bool,
}

pub struct AxisInfo {
    pub code: Axis,
    pub range: RangeInclusive<i32>,
    pub value: i32,
    /// Whether it has a fuzz, a dead zone or a resolution, which a switch has no use for.
    pub is_calibrated: bool,
}

impl Capabilities {
    pub fn of(device: &Device) -> Self {
        let (id, name) = (device.input_id(), device.name().unwrap_or_default());
        let usb = UsbId { vendor: id.vendor(), product: id.product() };
        let axes = device.get_absinfo().into_iter().flatten().map(|(code, info)| AxisInfo {
            code,
            range: info.minimum()..=info.maximum(),
            value: info.value(),
            is_calibrated: [info.fuzz(), info.flat(), info.resolution()] != [0; 3],
        });
        Self {
            name: name.to_owned(),
            guid: Guid::new(id.bus_type().0, usb, id.version(), name),
            keys: device.supported_keys().into_iter().flat_map(|keys| keys.iter()).collect(),
            axes: axes.collect(),
            is_motion_sensor: device.properties().contains(PropType::ACCELEROMETER),
        }
    }

    /// A pad's touchpad and motion sensors are devices of their own, with the same ids.
    pub fn is_pad(&self) -> bool {
        let is_pad_key = |key: &Key| PAD_KEYS.iter().any(|keys| keys.contains(&key.0));
        // Some keyboards list a pad's codes for their macro keys.
        let is_keyboard = self.keys.contains(&Key::KEY_A) && self.axis(Axis::ABS_X).is_none();
        !self.is_motion_sensor && !is_keyboard && self.keys.iter().any(is_pad_key)
    }

    pub fn first_state(&self) -> RawState {
        self.axes.iter().filter_map(|axis| self.position(axis.code, axis.value)).collect()
    }

    pub fn read(&self, event: InputEvent) -> Option<RawEvent> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                let button = PadElement::Button(self.button(key)?);
                Some(RawEvent::Changed(button, f32::from(value != 0)))
            }
            EventSummary::AbsoluteAxis(_, axis, value) => {
                self.position(axis, value).map(|(element, value)| RawEvent::Changed(element, value))
            }
            _ => None,
        }
    }

    /// Counted from the first joystick button. Keyboard keys, which some pads have, come last.
    pub fn button(&self, key: Key) -> Option<u16> {
        let (low, high) =
            self.keys.split_at(self.keys.partition_point(|&key| key < Key::BTN_TRIGGER));
        high.iter().chain(low).zip(0..).find_map(|(&own, index)| (own == key).then_some(index))
    }

    /// Hats are counted apart from the other axes.
    pub fn element(&self, code: Axis) -> Option<PadElement> {
        let hats: Vec<_> = HATS.into_iter().filter(|&pair| self.is_digital(pair)).collect();
        let axes = self.axes.iter().filter(|axis| !hats.as_flattened().contains(&axis.code));
        let axes = axes.zip(0..).map(|(axis, index)| (axis.code, PadElement::Axis(index)));
        let hats = hats.iter().zip(0..).flat_map(|(&[x, y], index)| {
            [(x, PadElement::HatX(index)), (y, PadElement::HatY(index))]
        });
        axes.chain(hats).find_map(|(own, element)| (own == code).then_some(element))
    }

    fn position(&self, code: Axis, value: i32) -> Option<(PadElement, f32)> {
        Some((self.element(code)?, normalise(value, &self.axis(code)?.range)))
    }

    fn axis(&self, code: Axis) -> Option<&AxisInfo> {
        self.axes.iter().find(|axis| axis.code == code)
    }

    /// Trackpads and triggers use the hats' codes too.
    fn is_digital(&self, hat: [Axis; 2]) -> bool {
        let axes = || hat.into_iter().filter_map(|code| self.axis(code));
        axes().next().is_some()
            && (axes().all(|axis| axis.range == (-1..=1)) || axes().all(|axis| !axis.is_calibrated))
    }
}
