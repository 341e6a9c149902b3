//! The jump state machine, a row of its table at a time.

use super::*;

#[test]
fn a_spirit_rises_from_the_ground_or_the_air_while_jump_is_held() {
    let run = play(&field("night"), "jump:20 none:20 jump:1");
    assert_eq!(
        [0, 1, 20, 40, 41].map(|tick| run.at(tick).jump.state),
        [Grounded, Rising, Rising, Falling, Rising]
    );
}

#[test]
fn a_solid_ghost_jumps_from_the_ground_on_a_new_press() {
    let run = play(&field("day"), "jump:1");
    assert_eq!((run.end().jump.state, run.events()), (Rising, vec![Event::Jumped]));
    assert!(run.height_gained() > px(5), "it moves in the very tick of the press");
}

#[test]
fn a_press_up_to_six_ticks_before_the_ground_is_buffered() {
    let fall = "P\n.\n.\n.\n.\n.\n#";
    let landed = play(fall, "none:60").tick_of(Event::Landed).unwrap();
    let jumps =
        |early| play(fall, &format!("none:{} jump:20", landed - early)).tick_of(Event::Jumped);
    assert_eq!([1, 6, 7].map(jumps), [Some(landed + 1), Some(landed + 1), None]);
}

#[test]
fn with_nothing_underfoot_the_ghost_falls() {
    let run = off_the_cliff();
    assert!(run.body().left >= TILE * 2);
    assert!(run.at(run.0.len() - 2).body.x < TILE * 2);
}

#[test]
fn releasing_jump_ends_the_rise_and_halves_the_speed() {
    let run = play(&field("day"), "jump:5 none:1");
    assert_eq!(run.end().jump.state, Falling);
    assert_eq!(run.end().speed.y, run.at(5).speed.y / 2 + tuning::GRAVITY);
}

#[test]
fn a_rising_spirit_that_turns_solid_falls() {
    let run = play("light: night\nL\n.\n.\n.\n.\n.\n.\nP\n#", "")
        .until("jump", |ghost| ghost.form == Form::Solid);
    assert_eq!(run.end().jump.state, Falling);
    assert_eq!(
        run.end().speed.y,
        tuning::GRAVITY - tuning::FLOAT_SPEED,
        "speed is kept, not halved"
    );
}

#[test]
fn a_solid_rise_ends_at_the_longest_jump_time() {
    let run = play(&field("day"), "jump:30");
    assert_eq!(run.players().filter(|ghost| ghost.jump.state == Rising).count(), 21);
}

#[test]
fn a_ceiling_ends_a_solid_rise_but_only_stops_a_spirit() {
    assert_eq!(play("#\n.\nP\n#", "jump:6").end().jump.state, Falling);
    let spirit = play("light: night\n#\n.\nP\n#", "jump:60");
    assert_eq!((spirit.end().jump.state, spirit.body().top), (Rising, TILE));
}

#[test]
fn a_falling_ghost_lands_only_when_it_is_not_moving_up() {
    let run = play(".\n.\n.\n=\n.\nP\n#", "jump:60");
    assert_eq!(run.events(), [Event::Jumped, Event::Landed]);
    assert_eq!((run.end().jump.state, run.body().bottom), (Grounded, TILE * 3));

    let mut jump = jump::Jump::new(Falling);
    assert_eq!(jump.update(Form::Solid, Default::default(), jump::Footing::Leaving), None);
}

#[test]
fn coyote_time_lasts_six_ticks() {
    let jumps = |late: u32| {
        off_the_cliff().then(&format!("right:{} jump:1", late - 1)).count(Event::Jumped)
    };
    assert_eq!([1, 6, 7].map(jumps), [1, 1, 0]);
}

#[test]
fn the_held_time_is_cleared_at_every_change_of_state() {
    let run = play(&field("day"), "jump:60");
    let held =
        [1, 21, 22, 25, run.tick_of(Event::Landed).unwrap()].map(|tick| run.at(tick).jump.held.0);
    assert_eq!(held, [0, 20, 0, 3, 0]);
}

#[test]
fn the_rise_is_not_linear_in_the_held_time() {
    let run = play(&field("day"), "jump:21");
    let rise = |from: usize| run.at(from).body.y - run.at(from + 10).body.y;
    assert!(rise(0) > rise(10) * 2);
}

#[test]
fn left_and_right_together_count_as_neither() {
    let both = play(&field("day"), "right:10 left+right:20");
    assert_eq!(both.end(), play(&field("day"), "right:10 none:20").end());
}
