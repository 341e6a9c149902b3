//! What the kernel's codes mean on one pad.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode as Key};

use crate::input::pad::{PadChange, PadFamily, PadInput};

/// Cheap pads call themselves joysticks, and number their buttons in this order from `BTN_TRIGGER`.
const NUMBERED: [PadInput; 10] = {
    use PadInput::*;
    [North, East, South, West, LeftBumper, RightBumper, LeftTrigger, RightTrigger, Select, Start]
};

pub struct PadLayout {
    pub family: PadFamily,
    axes: Vec<(Axis, RangeInclusive<i32>)>,
}

impl PadLayout {
    /// `None` if the device is not a pad.
    pub fn of(device: &Device) -> Option<Self> {
        let keys = device.supported_keys()?;
        let axes = device.get_absinfo().ok()?;
        (keys.contains(Key::BTN_SOUTH) || keys.contains(Key::BTN_TRIGGER)).then(|| Self {
            family: PadFamily::of_vendor(device.input_id().vendor()),
            axes: axes.map(|(axis, info)| (axis, info.minimum()..=info.maximum())).collect(),
        })
    }

    pub fn read(&self, event: InputEvent) -> Vec<PadChange> {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                Vec::from_iter(self.button(key).map(|input| PadChange::button(input, value != 0)))
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.axis(axis, value),
            _ => Vec::new(),
        }
    }

    fn button(&self, key: Key) -> Option<PadInput> {
        // Xbox drivers send X and Y by their letters, whose codes are those of North and West.
        let by_letter = self.family == PadFamily::Xbox;
        Some(match key {
            Key::BTN_SOUTH => PadInput::South,
            Key::BTN_EAST => PadInput::East,
            Key::BTN_NORTH if by_letter => PadInput::West,
            Key::BTN_WEST if by_letter => PadInput::North,
            Key::BTN_NORTH => PadInput::North,
            Key::BTN_WEST => PadInput::West,
            Key::BTN_TL => PadInput::LeftBumper,
            Key::BTN_TR => PadInput::RightBumper,
            Key::BTN_TL2 => PadInput::LeftTrigger,
            Key::BTN_TR2 => PadInput::RightTrigger,
            Key::BTN_SELECT => PadInput::Select,
            Key::BTN_START => PadInput::Start,
            Key::BTN_DPAD_UP | Key::BTN_TRIGGER_HAPPY3 => PadInput::Up,
            Key::BTN_DPAD_RIGHT | Key::BTN_TRIGGER_HAPPY2 => PadInput::Right,
            Key::BTN_DPAD_DOWN | Key::BTN_TRIGGER_HAPPY4 => PadInput::Down,
            Key::BTN_DPAD_LEFT | Key::BTN_TRIGGER_HAPPY1 => PadInput::Left,
            _ => *NUMBERED.get(usize::from(key.code().checked_sub(Key::BTN_TRIGGER.code())?))?,
        })
    }

    fn axis(&self, axis: Axis, value: i32) -> Vec<PadChange> {
        let Some(range) = self.range(axis) else { return Vec::new() };
        let (least, most) = (*range.start() as f32, *range.end() as f32);
        let tilt = (value as f32 - least) / (most - least) * 2.0 - 1.0;
        let hat = |less, more| {
            vec![PadChange::button(less, tilt < -0.5), PadChange::button(more, tilt > 0.5)]
        };
        let trigger = |input| vec![PadChange::button(input, tilt > 0.0)];
        // With no other right stick, Z and RZ are that stick and not the triggers.
        let z_is_a_trigger = self.range(Axis::ABS_RX).is_some() && self.family == PadFamily::Xbox;
        match axis {
            Axis::ABS_X => vec![PadChange::StickX(tilt)],
            Axis::ABS_Y => vec![PadChange::StickY(tilt)],
            Axis::ABS_HAT0X => hat(PadInput::Left, PadInput::Right),
            Axis::ABS_HAT0Y => hat(PadInput::Up, PadInput::Down),
            Axis::ABS_Z if z_is_a_trigger => trigger(PadInput::LeftTrigger),
            Axis::ABS_RZ if z_is_a_trigger => trigger(PadInput::RightTrigger),
            Axis::ABS_BRAKE => trigger(PadInput::LeftTrigger),
            Axis::ABS_GAS => trigger(PadInput::RightTrigger),
            _ => Vec::new(),
        }
    }

    fn range(&self, wanted: Axis) -> Option<&RangeInclusive<i32>> {
        let (_, range) = self.axes.iter().find(|(axis, _)| *axis == wanted)?;
        (range.start() < range.end()).then_some(range)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::pad::{PadEvent, PadId, PadStates};

    const KEY: u16 = 1;
    const ABS: u16 = 3;

    fn layout(family: PadFamily, stick: RangeInclusive<i32>) -> PadLayout {
        let sticks = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_RX].map(|axis| (axis, stick.clone()));
        let others = [(Axis::ABS_Z, 0..=255), (Axis::ABS_HAT0X, -1..=1)];
        PadLayout { family, axes: sticks.into_iter().chain(others).collect() }
    }

    fn xbox() -> PadLayout {
        layout(PadFamily::Xbox, -32768..=32767)
    }

    fn sony() -> PadLayout {
        layout(PadFamily::PlayStation, 0..=255)
    }

    /// What is down after these events, each a type, a code and a value as the kernel sends them.
    fn down(layout: &PadLayout, events: &[(u16, u16, i32)]) -> Vec<PadInput> {
        let mut pads = PadStates::default();
        for &(kind, code, value) in events {
            for change in layout.read(InputEvent::new(kind, code, value)) {
                pads.apply(PadEvent { pad: PadId(0), family: layout.family, change });
            }
        }
        pads.down().iter().collect()
    }

    #[test]
    fn the_left_face_button_is_west_whatever_its_driver_calls_it() {
        let x_and_a_tap = [(KEY, 0x133, 1), (KEY, 0x130, 1), (0, 0, 0), (KEY, 0x130, 0)];
        assert_eq!(down(&xbox(), &x_and_a_tap), [PadInput::West]);
        assert_eq!(down(&sony(), &[(KEY, 0x134, 1)]), [PadInput::West]);
        let numbered_and_unknown = [(KEY, 0x123, 1), (KEY, 30, 1), (KEY, 0x2ff, 1)];
        assert_eq!(down(&xbox(), &numbered_and_unknown), [PadInput::West]);
    }

    #[test]
    fn axes_are_read_within_each_pad_s_own_range() {
        let (xbox, sony) = (xbox(), sony());
        assert!(down(&xbox, &[(ABS, 0, 255), (ABS, 1, -4000)]).is_empty());
        assert_eq!(down(&sony, &[(ABS, 0, 255), (ABS, 1, 130)]), [PadInput::StickRight]);
        assert_eq!(down(&xbox, &[(ABS, 2, 200)]), [PadInput::LeftTrigger]);
        assert_eq!(down(&xbox, &[(ABS, 16, -1), (ABS, 16, 1)]), [PadInput::Right]);
    }
}
