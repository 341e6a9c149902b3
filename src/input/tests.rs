use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use proptest::prelude::*;

use super::pad::{PadChange, PadEvent, PadId};
use super::*;
use crate::level::testing::seeded;
use crate::level::{Direction, Typo};
use crate::profile::Settings;
use crate::scene::Point;
use crate::sim::Side;

fn defaults() -> Bindings {
    Bindings::new(&Settings::default())
}

fn devices() -> Devices {
    let mut devices = Devices::default();
    devices.rebind(&defaults());
    devices
}

impl Devices {
    fn down(&mut self, key: KeyCode) {
        self.key_down_event(key, KeyMods::default(), false);
    }

    fn up(&mut self, key: KeyCode) {
        self.key_up_event(key, KeyMods::default());
    }

    fn pad(&mut self, pad: usize, change: PadChange) {
        self.pad_event(PadEvent { pad: PadId(pad), family: PadFamily::PlayStation, change });
    }

    fn ticks<const N: usize>(&mut self, control: Control) -> [bool; N] {
        std::array::from_fn(|_| self.tick().contains(control))
    }

    fn actions(&mut self, mode: Mode) -> Vec<Action> {
        std::iter::from_fn(|| self.next_action(mode, Point::floor)).collect()
    }
}

#[test]
fn two_taps_within_one_frame_both_arrive() {
    let mut devices = devices();
    for _ in 0..2 {
        devices.down(KeyCode::Space);
        devices.up(KeyCode::Space);
    }
    assert_eq!(devices.ticks(Control::Jump), [true, false, true, false, false]);
}

#[test]
fn a_flood_of_taps_leaves_the_button_as_it_really_is() {
    let mut devices = devices();
    for _ in 0..300 {
        devices.up(KeyCode::Space);
        devices.down(KeyCode::Space);
    }
    assert_eq!(devices.ticks::<12>(Control::Jump)[7..], [true; 5]);
}

#[test]
fn a_control_stays_down_while_any_of_its_inputs_is() {
    let mut devices = devices();
    devices.down(KeyCode::D);
    devices.pad(0, PadChange::Pressed(PadInput::Right));
    devices.up(KeyCode::D);
    assert_eq!(devices.ticks(Control::Right), [true; 3]);
}

#[test]
fn losing_focus_releases_every_key_and_the_next_press_counts() {
    let mut devices = devices();
    devices.down(KeyCode::D);
    devices.set_focus(false);
    assert_eq!(devices.ticks(Control::Right), [true, false, false]);
    // X11 calls this one a repeat.
    devices.key_down_event(KeyCode::D, KeyMods::default(), true);
    assert_eq!(devices.ticks(Control::Right), [true]);
}

#[test]
fn the_key_that_leaves_a_menu_does_not_jump_but_a_held_direction_still_steers() {
    let mut devices = devices();
    devices.down(KeyCode::Space);
    devices.down(KeyCode::D);
    devices.actions(Mode::Menu);
    devices.screen_changed();
    devices.down(KeyCode::Space);
    assert_eq!(devices.tick(), Control::Right);
    devices.up(KeyCode::Space);
    devices.down(KeyCode::Space);
    assert_eq!(devices.tick(), Control::Right | Control::Jump);
}

#[test]
fn only_a_direction_repeats_in_a_menu() {
    for (key, presses) in [(KeyCode::Down, 3), (KeyCode::Enter, 1)] {
        let mut devices = devices();
        devices.down(key);
        let each_tick = (0..30).map(|_| {
            let count = devices.actions(Mode::Menu).len();
            devices.tick();
            count
        });
        assert_eq!(each_tick.sum::<usize>(), presses);
    }
}

#[test]
fn a_stick_has_a_dead_zone_and_does_not_chatter_or_drop_through_ledges() {
    let mut devices = devices();
    let mut tilt = |x, y| {
        devices.pad(0, PadChange::StickX(x));
        devices.pad(0, PadChange::StickY(y));
        devices.tick();
        devices.tick()
    };
    assert_eq!(tilt(0.3, 0.2), HeldControls::empty());
    assert_eq!(tilt(0.4, 0.0), Control::Right);
    assert_eq!(tilt(0.3, 0.0), Control::Right);
    assert_eq!(tilt(0.85, 0.52), Control::Right);
    assert_eq!(tilt(0.7, 0.7), Control::Right | Control::Down);
    assert_eq!(tilt(0.1, 1.0), Control::Down);
}

#[test]
fn unplugging_the_pad_in_use_releases_it_and_is_reported() {
    let mut devices = devices();
    devices.pad(1, PadChange::StickX(0.1));
    devices.pad(0, PadChange::Pressed(PadInput::East));
    let pad = ActiveDevice { device: Device::Pad, family: PadFamily::PlayStation };
    assert_eq!(devices.active_device(), pad);
    devices.pad(1, PadChange::Unplugged);
    assert_eq!(devices.actions(Mode::Play), []);
    devices.pad(0, PadChange::Unplugged);
    assert_eq!(devices.actions(Mode::Play), [Action::PadLost]);
    assert_eq!(devices.ticks(Control::Jump), [true, false]);
    devices.pad(2, PadChange::Pressed(PadInput::Start));
    assert_eq!(devices.actions(Mode::Play), [Action::Back]);
}

#[test]
fn a_pad_is_ignored_while_another_window_has_the_focus() {
    let mut devices = devices();
    devices.set_focus(false);
    devices.pad(0, PadChange::Pressed(PadInput::South));
    devices.set_focus(true);
    devices.pad(0, PadChange::Pressed(PadInput::East));
    assert_eq!(devices.actions(Mode::Menu), [Action::FocusLost, Action::Back]);
}

#[test]
fn a_conflict_takes_a_spare_key_swaps_a_last_one_or_is_refused() {
    let (mut bindings, key) = (defaults(), Input::Key);
    let keys = |bindings: &Bindings, control| bindings.inputs(control, Device::Keyboard);
    assert_eq!(bindings.control(key(KeyCode::Up)), Some(Control::Jump));
    let mut bind = |control, slot, code| bindings.bind(control, slot, key(code));
    assert_eq!(bind(Control::Jump, 1, KeyCode::X), BindResult::TakenFrom(Control::Use));
    assert_eq!(bind(Control::Jump, 0, KeyCode::E), BindResult::SwappedWith(Control::Use));
    assert_eq!(bind(Control::Use, 1, KeyCode::R), BindResult::Refused(Control::Restart));
    assert_eq!(bindings.control(key(KeyCode::Up)), None);
    assert_eq!(keys(&bindings, Control::Jump), [KeyCode::E, KeyCode::X].map(key));
    assert_eq!(keys(&bindings, Control::Use), [key(KeyCode::Space)]);
}

#[test]
fn a_control_with_no_usable_name_in_the_settings_has_its_default_keys() {
    let mut settings = Settings::default();
    settings.keys.insert("jump".into(), vec!["Escape".into(), "Hyper".into()]);
    settings.pad.insert("left".into(), Vec::new());
    assert_eq!(Bindings::new(&settings), defaults());
}

#[test]
fn a_name_in_the_settings_may_have_any_case_and_spaces_round_it() {
    let mut settings = Settings::default();
    settings.keys.insert("look".into(), vec![" rightshift ".into()]);
    assert_eq!(Bindings::new(&settings).names(Device::Keyboard)["look"], ["RightShift"]);
}

#[test]
fn look_gets_only_the_inputs_that_older_settings_leave_free() {
    let released: Settings =
        serde_json::from_str(include_str!("../../tests/fixtures/settings-1.json")).unwrap();
    let mut crowded = released.clone();
    crowded.keys.insert("use".into(), vec!["C".into()]);
    crowded.pad.insert("rewind".into(), vec!["Select".into()]);
    let cases: [(Settings, [&[&str]; 2]); 2] =
        [(released, [&["C"], &["Select"]]), (crowded, [&[], &[]])];
    for (mut settings, expected) in cases {
        let bindings = Bindings::new(&settings);
        for (device, expected) in [Device::Keyboard, Device::Pad].into_iter().zip(expected) {
            let names = bindings.names(device);
            assert_eq!(names["look"], expected);
            assert!(
                device.names(&mut settings).iter().all(|(control, own)| names[control] == *own)
            );
        }
        Bindings::move_to_positions(&mut settings, &KeyLayout::french());
        assert!(!settings.keys.contains_key("look"));
    }
}

#[test]
fn up_on_a_pad_pans_the_view_but_never_jumps() {
    let mut devices = devices();
    devices.pad(0, PadChange::StickY(-1.0));
    assert_eq!(devices.tick(), HeldControls::empty());
    devices.pad(0, PadChange::Pressed(PadInput::RightTrigger));
    assert_eq!(devices.tick(), Control::Look | Control::Jump);
    devices.pad(0, PadChange::Released(PadInput::RightTrigger));
    assert_eq!(devices.tick(), HeldControls::empty());
}

#[test]
fn the_right_stick_looks_around_while_nothing_else_is_held() {
    let mut devices = devices();
    let mut after = |change| {
        devices.pad(0, change);
        devices.tick()
    };
    assert_eq!(after(PadChange::RightStickX(-0.4)), HeldControls::empty());
    assert_eq!(after(PadChange::RightStickX(-0.9)), Control::Look | Control::Left);
    assert_eq!(after(PadChange::StickX(1.0)), Control::Right);
    assert_eq!(after(PadChange::StickX(0.0)), Control::Look | Control::Left);
    assert_eq!(after(PadChange::Unplugged), HeldControls::empty());
}

#[test]
fn a_real_press_gets_through_at_once_while_the_right_stick_points_the_same_way() {
    let (mut devices, mut filter) = (devices(), crate::input::LookFilter::default());
    devices.pad(0, PadChange::RightStickX(1.0));
    filter.split(devices.tick());
    devices.pad(0, PadChange::StickX(1.0));
    let played = [(); 2].map(|()| filter.split(devices.tick()).0);
    assert_eq!(played, [HeldControls::empty(), Control::Right.into()]);
}

#[test]
fn play_goes_by_position_and_shortcuts_by_letter() {
    let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
    for (layout, z) in [(KeyLayout::french(), KeyCode::W), (KeyLayout::german(), KeyCode::Y)] {
        let mut devices = devices();
        devices.set_layout(layout);
        devices.down(KeyCode::A);
        assert_eq!(devices.tick(), Control::Left);
        devices.actions(Mode::Play);
        devices.key_down_event(z, ctrl, false);
        assert_eq!(devices.actions(Mode::Edit), [Action::Command(Command::Undo)]);
    }
}

#[test]
fn a_shortcut_is_shown_by_a_key_that_the_keyboard_has() {
    let shown = |layout| Command::NextBrush(Side::Left).caps(&layout)[0].label.to_string();
    assert_eq!([KeyLayout::default(), KeyLayout::german()].map(shown), ["[", "PgUp"]);
}

#[test]
fn every_control_has_a_key_that_is_not_a_letter() {
    let not_letters =
        Device::Keyboard.inputs().into_iter().filter(|it| it.name().unwrap().len() > 1);
    let bindings = defaults();
    assert_eq!(
        HeldControls::from_iter(not_letters.filter_map(|it| bindings.control(it))),
        HeldControls::all()
    );
}

#[test]
fn going_full_screen_does_not_use_the_lantern_and_backspace_does_not_retry_in_a_menu() {
    let mut devices = devices();
    devices.key_down_event(KeyCode::Enter, KeyMods { alt: true, ..KeyMods::default() }, false);
    devices.down(KeyCode::Backspace);
    assert_eq!(devices.tick(), Control::Restart);
    assert_eq!(devices.actions(Mode::Menu), [Action::ToggleFullscreen]);
}

#[test]
fn keys_that_were_saved_by_letter_stay_under_the_same_fingers() {
    let mut settings = Settings::default();
    settings.keys.insert("left".into(), vec!["Q".into(), "Left".into()]);
    settings.keys.insert("jump".into(), vec!["Z".into(), "Hyper".into()]);
    for _ in 0..2 {
        Bindings::move_to_positions(&mut settings, &KeyLayout::french());
        assert_eq!(
            [&settings.keys["left"], &settings.keys["jump"]],
            [&["A", "Left"], &["W", "Hyper"]]
        );
    }
}

#[test]
fn a_moved_key_leaves_no_control_without_one() {
    let mut settings = Settings::default();
    settings.keys.insert("use".into(), vec!["P".into()]);
    Bindings::move_to_positions(&mut settings, &KeyLayout::dvorak());
    assert_eq!([&settings.keys["use"], &settings.keys["restart"]], [&["R"], &["O"]]);
}

#[test]
fn a_double_click_that_changes_the_screen_acts_once() {
    let mut devices = devices();
    let click = |devices: &mut Devices| {
        devices.mouse_button_down_event(MouseButton::Left, 9.0, 9.0);
        devices.actions(Mode::Menu).len()
    };
    assert_eq!([click(&mut devices), click(&mut devices)], [1, 1]);
    devices.screen_changed();
    assert_eq!(click(&mut devices), 0);
    devices.screen_changed();
    devices.ticks::<30>(Control::Jump);
    assert_eq!(click(&mut devices), 1);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_rebinding_strands_a_control_or_the_menus(
        changes in prop::collection::vec((0..HeldControls::all().len(), 0..SLOTS, any::<bool>(), 0..18_usize), 0..60),
    ) {
        let mut bindings = defaults();
        let menu_keys = [KeyCode::Enter, KeyCode::Up, KeyCode::Down].map(Input::Key);
        for (control, slot, is_key, choice) in changes {
            let control = HeldControls::all().iter().nth(control).unwrap();
            let device = if is_key { Device::Keyboard } else { Device::Pad };
            let bound = HeldControls::all().iter().flat_map(|control| defaults().inputs(control, device));
            match bound.chain(menu_keys).nth(choice) {
                Some(input) => drop(bindings.bind(control, slot, input)),
                None => drop(bindings.unbind(control, device, slot)),
            }
        }
        let mut settings = Settings::default();
        for device in [Device::Keyboard, Device::Pad] {
            *device.names(&mut settings) = bindings.names(device);
            for control in HeldControls::all() {
                let inputs = bindings.inputs(control, device);
                prop_assert!((1..=SLOTS).contains(&inputs.len()));
                prop_assert!(inputs.iter().all(|&input| bindings.control(input) == Some(control)));
                prop_assert_eq!(Bindings::new(&settings).inputs(control, device), inputs);
            }
        }
        let mut devices = Devices::default();
        devices.rebind(&bindings);
        for key in [KeyCode::Down, KeyCode::Enter, KeyCode::Escape] {
            devices.down(key);
        }
        for input in [PadInput::Down, PadInput::South, PadInput::East] {
            devices.pad(0, PadChange::Pressed(input));
        }
        let expected = [Action::Move(Direction::Down), Action::Confirm, Action::Back].repeat(2);
        prop_assert_eq!(devices.actions(Mode::Menu), expected);
    }
}

#[test]
fn the_key_that_opens_a_field_types_nothing_but_one_pressed_in_it_stops_no_letter() {
    let mut devices = devices();
    let mut typed_while = |key, mode| {
        devices.down(key);
        devices.actions(mode);
        devices.char_event('a', KeyMods::default(), false);
        let typed = devices.actions(Mode::Type);
        devices.up(key);
        typed
    };
    assert_eq!(typed_while(KeyCode::Space, Mode::Menu), []);
    assert_eq!(typed_while(KeyCode::Enter, Mode::Type), [Action::Type('a')]);
}

#[test]
fn in_a_field_delete_repeats_quickly_and_a_double_click_selects_a_word() {
    let mut devices = devices();
    devices.down(KeyCode::Delete);
    let each_tick = (0..31).map(|_| {
        let count = devices.actions(Mode::Type).len();
        devices.tick();
        count
    });
    assert_eq!(each_tick.sum::<usize>(), 6);
    devices.up(KeyCode::Delete);
    for _ in 0..2 {
        devices.mouse_button_down_event(MouseButton::Left, 5.0, 5.0);
    }
    let at = Point::new(5.0, 5.0).floor();
    let select = Action::Text(TextEdit::SelectWord(at));
    assert_eq!(devices.actions(Mode::Type), [Action::Click(at), Action::Click(at), select]);
}

#[test]
fn every_control_may_be_named_on_a_sign() {
    for control in HeldControls::all() {
        assert_eq!(Typo::in_sign(&format!("{{{}}}", control.name())), None);
    }
}
