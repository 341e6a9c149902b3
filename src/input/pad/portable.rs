//! Pads on Windows and macOS. Raw events come from gilrs-core, since gilrs hides how elements are
//! numbered, and gilrs itself supplies the layouts of the pads that it knows.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use gilrs::ev::Code;
use gilrs::{Axis, Button, MappingSource};
use gilrs_core::native_ev_codes::{AXIS_DPADX, AXIS_DPADY};
use gilrs_core::{Event, EventType, Gamepad};

use super::guid::{Guid, UsbId};
use super::layout::{AxisSpan, Layout, Source};
use super::raw::{Backend, PadElement, PadInfo, RawEvent, RawState, normalise};
use super::{PadId, PadInput};
use crate::level::Direction;

/// How much later than gilrs-core gilrs may hear of a new pad.
const MAX_LAG: Duration = Duration::from_secs(1);
/// In no community mapping: those number an Xbox pad's buttons differently from gilrs-core.
const NO_BUS: u16 = 0;

const BUTTONS: [(PadInput, Button); 10] = [
    (PadInput::South, Button::South),
    (PadInput::East, Button::East),
    (PadInput::West, Button::West),
    (PadInput::North, Button::North),
    (PadInput::LeftBumper, Button::LeftTrigger),
    (PadInput::RightBumper, Button::RightTrigger),
    (PadInput::LeftTrigger, Button::LeftTrigger2),
    (PadInput::RightTrigger, Button::RightTrigger2),
    (PadInput::Select, Button::Select),
    (PadInput::Start, Button::Start),
];
/// Each with its button, its opposite, and its way on a hat and on an axis.
const D_PAD: [(PadInput, [Button; 2], Direction, AxisSpan); 4] = [
    (PadInput::Up, [Button::DPadUp, Button::DPadDown], Direction::Up, AxisSpan::Negative),
    (PadInput::Right, [Button::DPadRight, Button::DPadLeft], Direction::Right, AxisSpan::Positive),
    (PadInput::Down, [Button::DPadDown, Button::DPadUp], Direction::Down, AxisSpan::Positive),
    (PadInput::Left, [Button::DPadLeft, Button::DPadRight], Direction::Left, AxisSpan::Negative),
];

/// With no pad service, there are no pads.
pub struct GilrsPads(Option<Service>);

struct Service {
    raw: gilrs_core::Gilrs,
    known: gilrs::Gilrs,
    announced: HashSet<usize>,
    /// An event that waits for its pad to be announced, and when it came.
    waiting: Option<(Event, Instant)>,
}

impl GilrsPads {
    pub fn open() -> Self {
        let known = gilrs::GilrsBuilder::new().add_env_mappings(false).with_force_feedback(false);
        Self(gilrs_core::Gilrs::new().ok().zip(known.build().ok()).map(|(raw, known)| Service {
            raw,
            known,
            announced: HashSet::new(),
            waiting: None,
        }))
    }
}

impl Backend for GilrsPads {
    fn next_event(&mut self) -> Option<(PadId, RawEvent)> {
        let Service { raw, known, announced, waiting } = self.0.as_mut()?;
        while known.next_event().is_some() {}
        loop {
            let (event, since) =
                waiting.take().or_else(|| Some((raw.next_event()?, Instant::now())))?;
            let (id, Some(pad)) = (PadId(event.id), raw.gamepad(event.id)) else { continue };
            if event.event == EventType::Disconnected {
                announced.remove(&event.id);
                return Some((id, RawEvent::Disconnected));
            }
            if !announced.contains(&event.id) {
                *waiting = Some((event, since));
                let twin =
                    known.gamepads().map(|(_, twin)| twin).find(|twin| twin.uuid() == pad.uuid());
                if twin.is_none() && since.elapsed() < MAX_LAG {
                    return None;
                }
                announced.insert(event.id);
                return Some((id, RawEvent::Connected(describe(pad, twin))));
            }
            if let Some(change) = change(pad, event.event) {
                return Some((id, change));
            }
        }
    }
}

fn change(pad: &Gamepad, event: EventType) -> Option<RawEvent> {
    let (code, value) = match event {
        EventType::ButtonPressed(code) => (code, 1.0),
        EventType::ButtonReleased(code) => (code, 0.0),
        EventType::AxisValueChanged(value, code) => {
            let axis = pad.axis_info(code)?;
            (code, normalise(value, &(axis.min..=axis.max)))
        }
        _ => return None,
    };
    Some(RawEvent::Changed(element(pad, code.into_u32())?, value))
}

/// gilrs-core lists a pad's buttons and axes in SDL's order, with hats last.
fn element(pad: &Gamepad, code: u32) -> Option<PadElement> {
    let index = |codes: &[gilrs_core::EvCode]| {
        codes.iter().zip(0..).find_map(|(own, index)| (own.into_u32() == code).then_some(index))
    };
    match code {
        _ if code == AXIS_DPADX.into_u32() => Some(PadElement::HatX(0)),
        _ if code == AXIS_DPADY.into_u32() => Some(PadElement::HatY(0)),
        _ => {
            index(pad.buttons()).map(PadElement::Button).or(index(pad.axes()).map(PadElement::Axis))
        }
    }
}

fn describe(pad: &Gamepad, twin: Option<gilrs::Gamepad<'_>>) -> PadInfo {
    let has_uuid = pad.uuid() != [0; 16];
    let id = UsbId { vendor: pad.vendor_id().unwrap_or(0), product: pad.product_id().unwrap_or(0) };
    let guid = match has_uuid {
        true => Guid::from_bytes(pad.uuid()),
        false => Guid::new(NO_BUS, id, 0, pad.name()),
    };
    // Windows lays out Xbox pads itself. For any other that it has no mapping for, gilrs guesses.
    let is_xbox = cfg!(windows) && !has_uuid;
    let twin = twin.filter(|twin| is_xbox || twin.mapping_source() == MappingSource::SdlMappings);
    let layout = twin.map(|twin| layout(pad, &twin));
    PadInfo { name: pad.name().to_owned(), guid, layout, first_state: RawState::new() }
}

fn layout(pad: &Gamepad, twin: &gilrs::Gamepad<'_>) -> Layout {
    let find = |code: Option<Code>| element(pad, code?.into_u32());
    let source = |code| match find(code)? {
        PadElement::Button(index) => Some(Source::Button(index)),
        PadElement::Axis(index) => Some(Source::axis(index, AxisSpan::Whole)),
        PadElement::HatX(_) | PadElement::HatY(_) => None,
    };
    let buttons = BUTTONS.map(|(input, button)| (input, source(twin.button_code(button))));
    let d_pad = D_PAD.map(|(input, pair, direction, half)| {
        // gilrs remembers only one of two buttons that share an axis.
        let source = match pair.map(|button| find(twin.button_code(button))) {
            [Some(PadElement::Button(index)), _] => Source::Button(index),
            [Some(PadElement::Axis(index)), _] | [_, Some(PadElement::Axis(index))] => {
                Source::axis(index, half)
            }
            _ => Source::Hat(0, direction),
        };
        (input, Some(source))
    });
    let axes = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
    Layout::of_found(buttons.into_iter().chain(d_pad), axes.map(|it| source(twin.axis_code(it))))
}
