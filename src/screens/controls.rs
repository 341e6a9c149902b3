//! Rebinding the keys, or the buttons of a pad.

use super::shared::*;
use crate::input::{BindResult, Bindings, Control, Input, SLOTS};

/// For a player who has no such device at hand.
const LISTEN_TIMEOUT: Ticks = Ticks(6 * TICKS_PER_SECOND);

#[derive(Clone, Copy)]
enum BindingItem {
    Bind(Control),
    SetUpPad,
    Reset,
}

pub struct ControlsScreen {
    device: Device,
    cursor: Cursor,
    /// The control that the next press is for, and how much longer it will wait.
    listening: Option<(Control, Ticks)>,
}

impl ControlsScreen {
    pub fn new(device: Device) -> Self {
        Self { device, cursor: Cursor::default(), listening: None }
    }

    fn dialog(&self, context: &Context) -> Dialog<BindingItem> {
        let words = context.words();
        let row = |control| {
            let inputs = context.bindings().inputs(control, self.device);
            let is_asking = self.listening.is_some_and(|(asking, _)| asking == control);
            let slot = |slot| match inputs.get(slot) {
                _ if is_asking && slot == self.cursor.slot() => Text::plain(&words.control_press),
                Some(&input) => Text::from_iter([Glyph::KeyCap(context.prompts().cap(input))]),
                None => Text::plain("-").toned(Tone::Disabled),
            };
            Item::new(name(control, words), BindingItem::Bind(control)).slots((0..SLOTS).map(slot))
        };
        let reset = Item::new(&words.control_reset, BindingItem::Reset);
        let set_up = (self.device == Device::Pad)
            .then(|| Item::new(&words.pad_setup_heading, BindingItem::SetUpPad));
        let heading =
            if self.device == Device::Pad { &words.option_pad } else { &words.option_keyboard };
        let note = Text::dim(&words.control_menus);
        let menu = Menu::new(HeldControls::all().iter().map(row).chain(set_up).chain([reset]));
        Dialog::new(heading, [note], menu)
    }

    fn bind(&self, control: Control, input: Input, context: &mut Context) {
        let (words, mut bindings) = (context.words(), context.bindings().clone());
        let conflict = match bindings.bind(control, self.cursor.slot(), input) {
            BindResult::NoConflict => return self.save(&bindings, context),
            BindResult::TakenFrom(other) => Msg::ControlTaken { control: &name(other, words) },
            BindResult::SwappedWith(other) => Msg::ControlSwapped { control: &name(other, words) },
            BindResult::Refused(other) => return refuse(other, context),
        };
        context.toasts.info(&words.format(conflict));
        self.save(&bindings, context);
    }

    fn unbind(&self, context: &mut Context) {
        let menu = self.dialog(context).menu;
        let Some(&BindingItem::Bind(control)) = menu.selected(self.cursor) else { return };
        let mut bindings = context.bindings().clone();
        if bindings.unbind(control, self.device, self.cursor.slot()) {
            self.save(&bindings, context);
        } else if self.cursor.slot() == 0 {
            refuse(control, context);
        }
    }

    fn reset(&self, context: &mut Context) {
        let device = self.device;
        context.change_settings(move |settings| {
            for control in HeldControls::all() {
                device.names(settings).remove(control.name());
            }
        });
    }

    fn save(&self, bindings: &Bindings, context: &mut Context) {
        let device = self.device;
        let (before, mut names) = (context.bindings().names(device), bindings.names(device));
        names.retain(|control, inputs| before.get(control) != Some(inputs));
        context.change_settings(move |settings| {
            device.names(settings).extend(names.clone());
            settings.mark_keys_as_positions();
        });
        context.sound.chime(Chime::Confirm);
    }
}

fn refuse(control: Control, context: &mut Context) {
    let words = context.words();
    context.toasts.info(&words.format(Msg::ControlNeeded { control: &name(control, words) }));
    context.sound.chime(Chime::Refuse);
}

fn name(control: Control, words: &Words) -> &str {
    match control {
        Control::Left => &words.control_left,
        Control::Right => &words.control_right,
        Control::Jump => &words.control_jump,
        Control::Down => &words.control_down,
        Control::Use => &words.control_lantern,
        Control::Restart => &words.control_restart,
        Control::Rewind => &words.assist_rewind,
        Control::Look => &words.control_look,
    }
}

impl Screen for ControlsScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        match (self.listening, action) {
            (Some(_), Action::Point(_)) => {}
            (Some((control, _)), _) => {
                self.listening = None;
                if let Action::Captured(input) = action
                    && input.device() == self.device
                {
                    self.bind(control, input, context);
                }
            }
            (None, Action::Back) => return Some(Next::Pop),
            (None, Action::Secondary) => self.unbind(context),
            (None, _) => {
                match context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice {
                    BindingItem::Bind(control) => self.listening = Some((control, LISTEN_TIMEOUT)),
                    BindingItem::SetUpPad => return Some(Next::Push(Destination::PadSetup)),
                    BindingItem::Reset => self.reset(context),
                }
            }
        }
        None
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        self.listening.as_mut()?.1.count_down();
        self.listening.take_if(|(_, left)| *left == Ticks::ZERO);
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let words = context.words();
        let cancel = [(context.prompts().pause(), Action::Back)];
        match self.listening {
            Some(_) => Hints(vec![Hint::clickable(cancel, &words.hint_cancel)]),
            None => context.menu_hints([context.hint(&[Action::Secondary], &words.hint_clear)]),
        }
    }

    fn mode(&self) -> Mode {
        if self.listening.is_some() { Mode::Capture } else { Mode::Menu }
    }
}
