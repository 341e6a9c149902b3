//! The connected pads: gives each a layout, and turns its raw events into inputs.

use std::collections::{HashMap, VecDeque};
use std::path::Path;
use std::{env, mem};

use super::database::{DatabaseError, Environment, MappingDatabase};
use super::guid::Fit;
use super::ignored::IgnoredPads;
use super::layout::{Layout, PadReading};
use super::mapping::SdlMapping;
use super::raw::{Backend, PadElement, PadInfo, RawEvent, RawState};
use super::setup::{PadSetup, SetupPrompt};
use super::{PadChange, PadEvent, PadFamily, PadId, SystemPads};
use crate::profile::Home;

/// Something to tell the player.
#[derive(Debug)]
pub enum PadNotice {
    /// A pad with no layout has been touched for the first time. It does nothing until it is set up.
    Unknown {
        name: String,
    },
    SetupDone {
        name: String,
    },
    /// The set-up has ended, and nothing has changed.
    SetupUnplugged,
    Error(DatabaseError),
}

pub struct Pads<B = SystemPads> {
    backend: B,
    database: MappingDatabase,
    ignored: IgnoredPads,
    pads: HashMap<PadId, ConnectedPad>,
    setup: Option<Setup>,
    events: VecDeque<PadEvent>,
    notices: Vec<PadNotice>,
}

struct ConnectedPad {
    info: PadInfo,
    layout: Option<Layout>,
    state: RawState,
    reading: PadReading,
    has_been_touched: bool,
}

#[derive(Default)]
struct Setup {
    /// The first pad on which a button goes down.
    pad: Option<PadId>,
    steps: PadSetup,
}

impl Pads {
    pub fn open() -> Self {
        let program = env::current_exe().ok();
        let beside = program.as_deref().and_then(Path::parent);
        Self::new(SystemPads::open(), Home::find().folder(), beside, &|name| env::var_os(name))
    }
}

impl<B: Backend> Pads<B> {
    pub(super) fn new(
        backend: B,
        home: &Path,
        program_folder: Option<&Path>,
        environment: Environment<'_>,
    ) -> Self {
        let (database, errors) = MappingDatabase::load(home, program_folder, environment);
        Self {
            backend,
            database,
            ignored: IgnoredPads::new(environment),
            pads: HashMap::new(),
            setup: None,
            events: VecDeque::new(),
            notices: errors.into_iter().map(PadNotice::Error).collect(),
        }
    }

    pub fn next_event(&mut self) -> Option<PadEvent> {
        while self.events.is_empty() {
            match self.backend.next_event()? {
                (id, RawEvent::Connected(info)) => self.connect(id, info),
                (id, RawEvent::Changed(element, value)) => self.change(id, element, value),
                (id, RawEvent::Disconnected) => self.disconnect(id),
            }
        }
        self.events.pop_front()
    }

    pub fn take_notices(&mut self) -> Vec<PadNotice> {
        mem::take(&mut self.notices)
    }

    /// Sets up whichever pad is pressed next. Until that ends, no pad does anything else.
    pub fn start_setup(&mut self) {
        self.setup = Some(Setup::default());
        for (&id, pad) in &mut self.pads {
            self.events.extend(pad.report(id, PadReading::default()));
        }
    }

    /// `None` when no set-up is running.
    pub fn setup_prompt(&self) -> Option<SetupPrompt> {
        self.setup.as_ref()?.steps.prompt()
    }

    pub fn skip_setup_step(&mut self) {
        if let Some(setup) = &mut self.setup {
            setup.steps.skip();
        }
        self.finish_setup_if_done();
    }

    pub fn cancel_setup(&mut self) {
        self.setup = None;
    }

    fn connect(&mut self, id: PadId, info: PadInfo) {
        if !self.ignored.contains(info.guid) && !self.pads.contains_key(&id) {
            let layout = choose_layout(&info, &self.database);
            let (state, reading) = Default::default();
            self.pads
                .insert(id, ConnectedPad { info, layout, state, reading, has_been_touched: false });
        }
    }

    fn disconnect(&mut self, id: PadId) {
        if let Some(pad) = self.pads.remove(&id) {
            self.events.push_back(pad.event(id, PadChange::Unplugged));
        }
        if self.setup.take_if(|setup| setup.pad == Some(id)).is_some() {
            self.notices.push(PadNotice::SetupUnplugged);
        }
    }

    fn change(&mut self, id: PadId, element: PadElement, value: f32) {
        let Some(pad) = self.pads.get_mut(&id) else { return };
        pad.state.insert(element, value);
        // Not axes: pedals and throttles rest anywhere, and some drift.
        let is_press = !matches!(element, PadElement::Axis(_)) && value.abs() > 0.5;
        let is_first_touch = is_press && !pad.has_been_touched;
        pad.has_been_touched |= is_press;

        if let Some(setup) = &mut self.setup {
            if setup.pad.is_none() && is_press && matches!(element, PadElement::Button(_)) {
                setup.pad = Some(id);
                setup.steps.note_rests(&pad.info.first_state);
            }
            if setup.pad == Some(id) {
                setup.steps.observe(element, &pad.state);
                self.finish_setup_if_done();
            }
        } else if let Some(layout) = &pad.layout {
            let reading = layout.read(&pad.state, pad.reading);
            self.events.extend(pad.report(id, reading));
        } else if is_first_touch {
            self.notices.push(PadNotice::Unknown { name: pad.info.name.clone() });
        }
    }

    fn finish_setup_if_done(&mut self) {
        let Some(setup) = self.setup.take_if(|setup| setup.steps.prompt().is_none()) else {
            return;
        };
        let Some(pad) = setup.pad.and_then(|id| self.pads.get(&id)) else { return };
        let (guid, name) = (pad.info.guid, pad.info.name.clone());
        let mapping = SdlMapping { guid, name: name.clone(), layout: setup.steps.layout() };
        self.notices.push(PadNotice::SetupDone { name });
        self.notices.extend(self.database.add_and_save(mapping).err().map(PadNotice::Error));
        for pad in self.pads.values_mut() {
            pad.layout = choose_layout(&pad.info, &self.database);
        }
    }
}

/// A mapping for another version of the pad may be for another driver, so the system's comes first.
fn choose_layout(pad: &PadInfo, database: &MappingDatabase) -> Option<Layout> {
    match database.find(pad.guid) {
        Some((fit, mapping)) if fit >= Fit::SameVersion || pad.layout.is_none() => {
            Some(mapping.layout.clone())
        }
        _ => pad.layout.clone(),
    }
}

impl ConnectedPad {
    fn report(&mut self, id: PadId, reading: PadReading) -> impl Iterator<Item = PadEvent> {
        let before = mem::replace(&mut self.reading, reading);
        reading.changes_since(before).map(move |change| self.event(id, change))
    }

    fn event(&self, pad: PadId, change: PadChange) -> PadEvent {
        PadEvent { pad, family: PadFamily::of_vendor(self.info.guid.usb_id().vendor), change }
    }
}
