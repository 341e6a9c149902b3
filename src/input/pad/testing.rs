//! The pad layer with a script in place of devices.

use std::ffi::OsString;
use std::sync::mpsc::{self, Receiver, Sender};

use tempfile::TempDir;

use super::guid::{Guid, UsbId};
use super::raw::{Backend, PadElement, PadInfo, RawEvent, RawState};
use super::{PadId, PadInput, PadStates, Pads};
use crate::level::Direction;

/// With the name's checksum left out, as in the community's file.
pub const GENERIC_GUID: &str = "03000000790000000600000010010000";
pub const FIRST: PadId = PadId(0);
pub const NOTHING: [PadInput; 0] = [];

type Script = Receiver<(PadId, RawEvent)>;

impl Backend for Script {
    fn next_event(&mut self) -> Option<(PadId, RawEvent)> {
        self.try_recv().ok()
    }
}

pub struct Rig {
    pub pads: Pads<Script>,
    /// The game's folder. The program's is `program` within it.
    pub home: TempDir,
    script: Sender<(PadId, RawEvent)>,
    states: PadStates,
}

pub fn generic_pad() -> PadInfo {
    let (name, id) = ("Generic, USB\nJoystick", UsbId { vendor: 0x79, product: 6 });
    PadInfo {
        name: name.to_owned(),
        guid: Guid::new(3, id, 0x110, name),
        layout: None,
        first_state: RawState::new(),
    }
}

pub fn folder() -> TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

impl Rig {
    pub fn new(home: TempDir, variables: &[(&str, &str)]) -> Self {
        let (script, backend) = mpsc::channel();
        let environment = |name: &str| {
            variables.iter().find(|(own, _)| *own == name).map(|(_, value)| OsString::from(value))
        };
        let program = home.path().join("program");
        let pads = Pads::new(backend, home.path(), Some(&program), &environment);
        Self { pads, home, script, states: PadStates::default() }
    }

    pub fn with_generic_pad(home: TempDir, variables: &[(&str, &str)]) -> Self {
        let mut rig = Self::new(home, variables);
        rig.send(FIRST, RawEvent::Connected(generic_pad()));
        rig
    }

    /// Returns what is down afterwards.
    pub fn send(&mut self, pad: PadId, event: RawEvent) -> Vec<PadInput> {
        self.script.send((pad, event)).expect("the pads are open");
        self.down()
    }

    pub fn down(&mut self) -> Vec<PadInput> {
        while let Some(event) = self.pads.next_event() {
            self.states.apply(event);
        }
        self.states.down().iter().collect()
    }

    /// The ways in which the right stick is tilted, as of the last event.
    pub fn right_stick(&self) -> Vec<Direction> {
        self.states.right_stick().collect()
    }

    pub fn set(&mut self, element: PadElement, value: f32) -> Vec<PadInput> {
        self.send(FIRST, RawEvent::Changed(element, value))
    }

    /// Moves the element to `value` and back to 0. Returns what was down in between.
    pub fn push(&mut self, element: PadElement, value: f32) -> Vec<PadInput> {
        let down = self.set(element, value);
        self.set(element, 0.0);
        down
    }

    pub fn tap(&mut self, button: u16) -> Vec<PadInput> {
        self.push(PadElement::Button(button), 1.0)
    }
}
