//! Pads on Windows and macOS, through gilrs.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::{PadChange, PadEvent, PadFamily, PadId, PadInput};

/// With no pad service, there are no pads.
pub struct GilrsPads(Option<Gilrs>);

impl GilrsPads {
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn next_event(&mut self) -> Option<PadEvent> {
        let gilrs = self.0.as_mut()?;
        loop {
            let event = gilrs.next_event()?;
            if let Some(change) = change(event.event) {
                let family = PadFamily::of_vendor(gilrs.gamepad(event.id).vendor_id().unwrap_or(0));
                return Some(PadEvent { pad: PadId(event.id.into()), family, change });
            }
        }
    }
}

fn change(event: EventType) -> Option<PadChange> {
    Some(match event {
        EventType::ButtonPressed(button, _) => PadChange::button(input(button)?, true),
        EventType::ButtonReleased(button, _) => PadChange::button(input(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => PadChange::StickX(x),
        EventType::AxisChanged(Axis::LeftStickY, up, _) => PadChange::StickY(-up),
        EventType::Disconnected => PadChange::Unplugged,
        _ => return None,
    })
}

fn input(button: Button) -> Option<PadInput> {
    Some(match button {
        Button::South => PadInput::South,
        Button::East => PadInput::East,
        Button::West => PadInput::West,
        Button::North => PadInput::North,
        Button::LeftTrigger => PadInput::LeftBumper,
        Button::RightTrigger => PadInput::RightBumper,
        Button::LeftTrigger2 => PadInput::LeftTrigger,
        Button::RightTrigger2 => PadInput::RightTrigger,
        Button::Select => PadInput::Select,
        Button::Start => PadInput::Start,
        Button::DPadUp => PadInput::Up,
        Button::DPadRight => PadInput::Right,
        Button::DPadDown => PadInput::Down,
        Button::DPadLeft => PadInput::Left,
        _ => return None,
    })
}
