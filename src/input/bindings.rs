//! Which key or button does what in play, and the rules for changing that.

use enumset::EnumSet;
use itertools::Itertools;
use macroquad::miniquad::KeyCode;

use super::control::{Control, HeldControls};
use super::key;
use super::layout::KeyLayout;
use super::pad::PadInput;
use crate::profile::{InputNames, Settings};

/// For each control, on each device.
pub const SLOTS: usize = 2;
/// So that no control needs a letter. Each works until its control is rebound.
const SPARE_KEYS: [(Control, KeyCode); 4] = [
    (Control::Jump, KeyCode::Up),
    (Control::Use, KeyCode::Enter),
    (Control::Restart, KeyCode::Backspace),
    (Control::Rewind, KeyCode::Tab),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Pad(PadInput),
}

impl Input {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// `None` for one that cannot be bound.
    pub(super) fn name(self) -> Option<&'static str> {
        match self {
            Self::Key(key) => key::name(key),
            Self::Pad(input) => input.name(),
        }
    }
}

impl Device {
    pub fn names(self, settings: &mut Settings) -> &mut InputNames {
        match self {
            Self::Keyboard => &mut settings.keys,
            Self::Pad => &mut settings.pad,
        }
    }

    /// Every input that can be bound.
    pub fn inputs(self) -> Vec<Input> {
        match self {
            Self::Keyboard => key::BINDABLE.iter().map(|entry| Input::Key(entry.0)).collect(),
            Self::Pad => (!EnumSet::only(PadInput::Start)).iter().map(Input::Pad).collect(),
        }
    }

    /// The input that the settings file calls `name`.
    fn parse(self, name: &str) -> Option<Input> {
        let is_it =
            |input: &Input| input.name().is_some_and(|own| own.eq_ignore_ascii_case(name.trim()));
        self.inputs().into_iter().find(is_it)
    }

    fn defaults(self, control: Control) -> Vec<Input> {
        use PadInput as Pad;
        let (keys, pad): (&[KeyCode], &[Pad]) = match control {
            Control::Left => (&[KeyCode::A, KeyCode::Left], &[Pad::StickLeft, Pad::Left]),
            Control::Right => (&[KeyCode::D, KeyCode::Right], &[Pad::StickRight, Pad::Right]),
            Control::Jump => (&[KeyCode::Space, KeyCode::W], &[Pad::South, Pad::East]),
            Control::Down => (&[KeyCode::S, KeyCode::Down], &[Pad::StickDown, Pad::Down]),
            Control::Use => (&[KeyCode::E, KeyCode::X], &[Pad::West, Pad::RightBumper]),
            Control::Restart => (&[KeyCode::R], &[Pad::North]),
            Control::Rewind => (&[KeyCode::Q, KeyCode::Z], &[Pad::LeftBumper, Pad::LeftTrigger]),
            Control::Look => (&[KeyCode::LeftShift, KeyCode::C], &[Pad::RightTrigger, Pad::Select]),
        };
        match self {
            Self::Keyboard => keys.iter().copied().map(Input::Key).collect(),
            Self::Pad => pad.iter().copied().map(Input::Pad).collect(),
        }
    }
}

/// What happened to the control that already had the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindResult {
    NoConflict,
    TakenFrom(Control),
    SwappedWith(Control),
    /// It is that control's only input, and there was none to give it in exchange.
    Refused(Control),
}

/// No input has two controls. The menus do not depend on these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(Vec<(Control, Input)>);

impl Bindings {
    /// A control with no usable name in the settings gets its default inputs, where those are free.
    pub fn new(settings: &Settings) -> Self {
        let mut bindings = Self::default();
        for (device, names) in [(Device::Keyboard, &settings.keys), (Device::Pad, &settings.pad)] {
            for control in HeldControls::all() {
                let names = names.get(control.name()).into_iter().flatten();
                bindings.add(control, names.filter_map(|name| device.parse(name)));
            }
            for control in HeldControls::all() {
                if bindings.inputs(control, device).is_empty() {
                    bindings.add(control, device.defaults(control));
                }
            }
        }
        bindings
    }

    pub fn names(&self, device: Device) -> InputNames {
        let entry = |control: Control| {
            let names = self.inputs(control, device).into_iter().filter_map(Input::name);
            (control.name().to_owned(), names.map(str::to_owned).collect())
        };
        HeldControls::all().iter().map(entry).collect()
    }

    pub fn inputs(&self, control: Control, device: Device) -> Vec<Input> {
        self.indices(control, device).into_iter().map(|index| self.0[index].1).collect()
    }

    /// What the input does in play.
    pub fn control(&self, input: Input) -> Option<Control> {
        let spare =
            SPARE_KEYS.iter().find(|spare| Input::Key(spare.1) == input).map(|spare| spare.0);
        let is_default = |&control: &Control| {
            self.inputs(control, Device::Keyboard) == Device::Keyboard.defaults(control)
        };
        self.bound_to(input).or_else(|| spare.filter(is_default))
    }

    /// The same, without the spare keys.
    pub fn bound_to(&self, input: Input) -> Option<Control> {
        self.index_of(input).map(|index| self.0[index].0)
    }

    /// Renames keys that were saved by their letters, so that each stays under the same finger.
    pub fn move_to_positions(settings: &mut Settings, layout: &KeyLayout) {
        if !settings.has_keys_in_system_naming() {
            return;
        }
        settings.mark_keys_as_positions();
        let by_letter = Self::new(settings).names(Device::Keyboard);
        let to_position = |name: &String| match Device::Keyboard.parse(name) {
            Some(Input::Key(letter)) => {
                layout.position_of(letter).and_then(key::name).unwrap_or(name).to_owned()
            }
            _ => name.clone(),
        };
        for name in settings.keys.values_mut().flatten() {
            *name = to_position(name);
        }
        // A moved key may land on another control's only default. That one then keeps its old keys.
        // Look had none: it is newer than any file that names letters.
        for _ in HeldControls::all() {
            let now = Self::new(settings).names(Device::Keyboard);
            let unbound = now.into_iter().filter(|(_, names)| names.is_empty());
            for (control, _) in unbound.filter(|(control, _)| control != Control::Look.name()) {
                let old = by_letter[&control].iter().map(to_position).collect();
                settings.keys.insert(control, old);
            }
        }
    }

    /// Never takes a control's last input without giving it another.
    pub fn bind(&mut self, control: Control, slot: usize, input: Input) -> BindResult {
        let device = input.device();
        let ours = self.indices(control, device).get(slot).copied();
        let Some(theirs) = self.index_of(input) else {
            match ours {
                Some(ours) => self.0[ours].1 = input,
                None => self.add(control, [input]),
            }
            return BindResult::NoConflict;
        };
        let other = self.0[theirs].0;
        let is_their_last = self.indices(other, device).len() == 1;
        match ours {
            Some(ours) if other == control => {
                self.0.swap(theirs, ours);
                BindResult::NoConflict
            }
            Some(ours) if is_their_last => {
                (self.0[theirs].1, self.0[ours].1) = (self.0[ours].1, input);
                BindResult::SwappedWith(other)
            }
            None if other == control => BindResult::NoConflict,
            None if is_their_last => BindResult::Refused(other),
            _ => {
                self.0.remove(theirs);
                self.bind(control, slot, input);
                BindResult::TakenFrom(other)
            }
        }
    }

    /// Empties a slot, unless it is the control's last. Says whether it did.
    pub fn unbind(&mut self, control: Control, device: Device, slot: usize) -> bool {
        let indices = self.indices(control, device);
        let index = indices.get(slot).filter(|_| indices.len() > 1);
        index.map(|&index| self.0.remove(index)).is_some()
    }

    /// Skips inputs that are taken, or for which there is no free slot.
    fn add(&mut self, control: Control, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            let has_room = self.indices(control, input.device()).len() < SLOTS;
            if has_room && self.index_of(input).is_none() {
                self.0.push((control, input));
            }
        }
    }

    fn indices(&self, control: Control, device: Device) -> Vec<usize> {
        self.0.iter().positions(|&(of, input)| of == control && input.device() == device).collect()
    }

    fn index_of(&self, input: Input) -> Option<usize> {
        self.0.iter().position(|binding| binding.1 == input)
    }
}
