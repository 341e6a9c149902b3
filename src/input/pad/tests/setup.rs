//! Setting a pad up by pressing each button in turn.

use super::*;
use crate::input::pad::mapping::PLATFORM;

const SOUTH: u16 = 2;

impl Rig {
    fn setting_up() -> Self {
        let mut rig = Self::with_generic_pad(folder(), &[]);
        rig.pads.start_setup();
        rig
    }

    fn asked(&self) -> Option<PadInput> {
        self.pads.setup_prompt().map(|prompt| prompt.input)
    }

    /// Answers with South, East and a hat, and skips the rest, until `input` is asked for.
    fn go_to(&mut self, input: Option<PadInput>) {
        while self.asked() != input {
            match self.asked().expect("the set-up is not over") {
                East => self.tap(1),
                Up => self.push_each_way(HatX(0), HatY(0)),
                _ => self.tap(SOUTH),
            };
        }
    }

    fn push_each_way(&mut self, x: PadElement, y: PadElement) -> Vec<PadInput> {
        let ways = [(y, -1.0), (y, 1.0), (x, -1.0), (x, 1.0)];
        ways.map(|(element, value)| self.push(element, value)).concat()
    }

    fn sweep(&mut self, axis: u16, values: &[f32]) {
        for &value in values {
            self.set(Axis(axis), value);
        }
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.home.path().join("gamepads.txt")).unwrap()
    }
}

#[test]
fn a_set_up_works_at_once_and_in_the_next_run() {
    let mut rig = Rig::setting_up();
    rig.set(Axis(2), -1.0);
    rig.set(Axis(5), 1.0);
    assert_eq!([2, 1, 3, 0].map(|button| rig.tap(button)).concat(), NOTHING);
    rig.push_each_way(HatX(0), HatY(0));
    rig.push_each_way(Axis(0), Axis(1));
    assert_eq!([4, 5].map(|button| rig.tap(button)).concat(), NOTHING);
    rig.sweep(2, &[-0.5, 0.0, 1.0, 0.0, -1.0]);
    rig.sweep(5, &[0.5, 0.0, -1.0, 0.0, 1.0]);
    assert_eq!(rig.pads.setup_prompt().map(|prompt| prompt.step), Some(17));
    assert_eq!([8, 9].map(|button| rig.tap(button)).concat(), NOTHING);

    assert_eq!((rig.asked(), rig.notices()), (None, vec!["done".to_owned()]));
    let fields = "a:b2,b:b1,x:b3,y:b0,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,\
        -lefty:-a1,+lefty:+a1,-leftx:-a0,+leftx:+a0,leftshoulder:b4,rightshoulder:b5,\
        lefttrigger:a2,righttrigger:a5~,back:b8,start:b9";
    let line =
        format!("{},Generic  USB Joystick,{fields},platform:{PLATFORM},", generic_pad().guid);
    assert_eq!(rig.saved().lines().skip(1).collect::<Vec<_>>(), [line]);
    assert_eq!(rig.tap(2), [South]);

    let mut rig = Rig::with_generic_pad(rig.home, &[]);
    assert_eq!(rig.push_each_way(Axis(0), Axis(1)), [StickUp, StickDown, StickLeft, StickRight]);
    assert_eq!(rig.set(Axis(5), -1.0), [RightTrigger]);
}

#[test]
fn a_pad_with_two_buttons_and_a_d_pad_of_axes_skips_the_rest_by_itself() {
    let mut rig = Rig::setting_up();
    rig.go_to(Some(Up));
    rig.push_each_way(Axis(3), Axis(4));
    rig.go_to(None);
    assert_eq!(rig.push_each_way(Axis(3), Axis(4)), [Up, Down, Left, Right]);
}

#[test]
fn south_and_one_set_of_directions_cannot_be_skipped() {
    let mut rig = Rig::setting_up();
    rig.pads.skip_setup_step();
    assert_eq!(rig.asked(), Some(South));
    rig.tap(SOUTH);
    for _ in 0..20 {
        rig.pads.skip_setup_step();
    }
    rig.tap(SOUTH);
    let prompt = rig.pads.setup_prompt().unwrap();
    assert_eq!((prompt.input, prompt.can_skip), (StickUp, false));
}

#[test]
fn a_repeated_button_is_refused_and_named() {
    let mut rig = Rig::setting_up();
    let mut after = |button| {
        rig.tap(button);
        rig.pads.setup_prompt().map(|prompt| (prompt.input, prompt.repeated)).unwrap()
    };
    assert_eq!(after(SOUTH), (East, None));
    assert_eq!(after(SOUTH), (East, Some(South)));
    assert_eq!(after(1), (West, None));
    assert_eq!(after(1), (West, Some(East)));
}

#[test]
fn what_was_held_at_the_start_and_what_jitters_answers_nothing() {
    let mut rig = Rig::with_generic_pad(folder(), &[]);
    rig.set(Button(7), 1.0);
    rig.set(Axis(1), -1.0);
    rig.pads.start_setup();
    rig.set(Button(7), 0.0);
    rig.set(Axis(1), 0.0);
    assert_eq!(rig.asked(), Some(South));
    rig.go_to(Some(StickUp));
    rig.sweep(0, &[0.1, -0.4, 0.6, 0.0]);
    rig.sweep(1, &[-0.5, -0.8, -0.6, -0.8, -1.0, -0.5]);
    assert_eq!(rig.asked(), Some(StickUp));
    rig.sweep(1, &[0.0, 0.3, 0.0]);
    assert_eq!(rig.asked(), Some(StickDown));
}

#[test]
fn a_push_that_strays_to_one_side_answers_once() {
    let mut rig = Rig::setting_up();
    rig.go_to(Some(Up));
    for (element, value) in [(HatY(0), -1.0), (HatX(0), 1.0), (HatY(0), 0.0), (HatX(0), 0.0)] {
        rig.set(element, value);
    }
    assert_eq!(rig.asked(), Some(Down));
}

#[test]
fn a_trigger_that_is_both_an_axis_and_a_button_answers_once() {
    let mut rig = Rig::setting_up();
    rig.set(Axis(3), -1.0);
    rig.go_to(Some(LeftTrigger));
    for (element, value) in [(Axis(3), 1.0), (Button(6), 1.0), (Button(6), 0.0), (Axis(3), -1.0)] {
        rig.set(element, value);
    }
    assert_eq!(rig.asked(), Some(RightTrigger));
    rig.go_to(None);
    assert!(rig.saved().contains("lefttrigger:b6,platform"));
}

#[test]
fn triggers_that_say_nothing_until_they_are_pulled_are_learnt() {
    let mut rig = Rig::setting_up();
    rig.go_to(Some(LeftTrigger));
    rig.sweep(2, &[-0.98, -0.5, 0.0, 1.0, 0.0, -1.0]);
    rig.sweep(5, &[1.0, -1.0]);
    assert_eq!(rig.asked(), Some(Select));
    rig.go_to(None);
    assert_eq!(rig.tap(SOUTH), [South]);
    rig.set(Axis(2), 1.0);
    assert_eq!(rig.set(Axis(5), 1.0), [LeftTrigger, RightTrigger]);
}

#[test]
fn a_trigger_rests_where_the_system_first_said_unless_it_has_reported_since() {
    let mut rig = Rig::new(folder(), &[]);
    let first_state = [(Axis(2), -1.0), (Axis(3), -1.0)].into();
    rig.send(FIRST, RawEvent::Connected(PadInfo { first_state, ..generic_pad() }));
    rig.pads.start_setup();
    rig.set(Axis(3), 0.0);
    rig.go_to(Some(LeftTrigger));
    rig.sweep(2, &[0.2, 1.0, -1.0]);
    rig.sweep(3, &[1.0, 0.0]);
    rig.go_to(None);
    assert!(rig.saved().contains("lefttrigger:a2,righttrigger:+a3,"));
}

#[test]
fn a_stuck_switch_or_a_nudged_throttle_does_not_stop_the_set_up() {
    let mut rig = Rig::setting_up();
    rig.set(Button(11), 1.0);
    rig.tap(SOUTH);
    rig.sweep(6, &[0.1, 0.9]);
    rig.go_to(None);
    assert!(rig.saved().contains(",a:b2,b:b1,dpup:h0.1,"));
}

#[test]
fn other_pads_let_go_and_take_no_part() {
    let mut rig = Rig::with_generic_pad(folder(), &[(CONFIG, &line("y:b0"))]);
    let second = |rig: &mut Rig, value| rig.send(PadId(1), RawEvent::Changed(Button(0), value));
    rig.send(PadId(1), RawEvent::Connected(generic_pad()));
    assert_eq!(second(&mut rig, 1.0), [North]);
    rig.pads.start_setup();
    assert_eq!(rig.down(), NOTHING);
    rig.tap(SOUTH);
    assert_eq!([0.0, 1.0, 0.0].map(|value| second(&mut rig, value)).concat(), NOTHING);
    assert_eq!(rig.asked(), Some(East));
}

#[test]
fn unplugging_or_cancelling_changes_nothing() {
    let mut rig = Rig::with_generic_pad(folder(), &[(CONFIG, &line("y:b2"))]);
    rig.pads.start_setup();
    rig.go_to(Some(Start));
    rig.pads.cancel_setup();
    assert_eq!(rig.tap(2), [North]);

    rig.pads.start_setup();
    rig.go_to(Some(Start));
    rig.send(FIRST, RawEvent::Disconnected);
    assert_eq!((rig.asked(), rig.notices()), (None, vec!["unplugged".to_owned()]));
    assert_eq!(fs::read_dir(rig.home.path()).unwrap().count(), 0);
}

#[test]
fn setting_up_again_replaces_that_pad_s_line_alone() {
    let home = folder();
    let others = "# Mine\n03000000010000000200000003000000,Other,a:b0,\n";
    let old = format!("{},Old,y:b2\n{others}", generic_pad().guid);
    fs::write(home.path().join("gamepads.txt"), old).unwrap();
    let mut rig = Rig::with_generic_pad(home, &[]);
    rig.pads.start_setup();
    rig.go_to(None);
    assert!(rig.saved().starts_with(others) && rig.saved().lines().count() == 3);
    assert_eq!(rig.tap(2), [South]);
}

#[test]
fn a_set_up_that_cannot_be_saved_says_so_and_still_works() {
    let mut rig = Rig::setting_up();
    fs::create_dir(rig.home.path().join("gamepads.txt")).unwrap();
    rig.go_to(None);
    let failure = "cannot save the gamepad's set-up in gamepads.txt: it is not a file";
    assert_eq!(rig.notices(), ["done", failure]);
    assert_eq!(rig.tap(SOUTH), [South]);
}
