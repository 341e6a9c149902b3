//! Which keys are worth showing while a level is played.

use super::*;
use crate::input::Control;
use crate::level::Ability;
use crate::sim::{Form, World};

/// Once the keys are known, only Use is shown, and only when there is something to use.
pub fn controls(world: &World, is_known: bool, context: &Context) -> Vec<Hint> {
    let (words, player) = (context.words(), world.player());
    let [steer, up, down] = match player.form {
        Form::Solid if player.abilities.contains(Ability::Swoop) => {
            [&words.hint_run, &words.hint_jump, &words.hint_plunge]
        }
        Form::Solid => [&words.hint_run, &words.hint_jump, &words.hint_fall],
        Form::Spirit => [&words.hint_drift, &words.hint_float, &words.hint_dive],
    };
    let mut hints: Vec<(HeldControls, &str)> = match use_label(world, words) {
        Some(label) => vec![(Control::Use.into(), label)],
        None if is_known => Vec::new(),
        None => vec![
            (Control::Left | Control::Right, steer),
            (Control::Jump.into(), up),
            (Control::Down.into(), down),
        ],
    };
    if !is_known {
        if player.abilities.contains(Ability::Umbrella) && use_label(world, words).is_none() {
            hints.push((Control::Use.into(), &words.hint_umbrella));
        }
        hints.push((Control::Look.into(), &words.hint_look));
        hints.push((Control::Restart.into(), &words.hint_retry));
        if context.settings().rewind {
            hints.push((Control::Rewind.into(), &words.hint_rewind));
        }
    }
    hints.into_iter().filter_map(|(controls, label)| hint(controls, label, context)).collect()
}

/// While Look is held.
pub fn looking(context: &Context) -> Hints {
    let directions = Direction::ALL.map(Control::toward).into_iter().collect();
    Hints(Vec::from_iter(hint(directions, &context.words().hint_look_around, context)))
}

/// What Use would do now.
fn use_label<'a>(world: &World, words: &'a Words) -> Option<&'a str> {
    if world.state().carried.is_some() {
        Some(&words.hint_put_down)
    } else if world.entities().lantern_in_reach(world.player()).is_some() {
        Some(&words.hint_pick_up)
    } else {
        world.entities().watchman_in_earshot().map(|_| words.hint_boo.as_str())
    }
}

/// `None` if they have no keys, as Look may not.
fn hint(controls: HeldControls, label: &str, context: &Context) -> Option<Hint> {
    let caps = Vec::from_iter(controls.iter().flat_map(|it| context.prompts().control(it)));
    (!caps.is_empty()).then(|| Hint::new(caps, label))
}

#[cfg(test)]
mod tests {
    use crate::screens::tests::TestGame;

    #[test]
    fn the_longest_row_of_hints_fits_in_every_language() {
        for mut game in TestGame::each_kind() {
            let mut playing = TestGame::playing("abilities: swoop, umbrella\nP..\n###");
            std::mem::swap(&mut playing.stack.context, &mut game.stack.context);
            playing.assert_fits();
        }
    }

    #[test]
    fn each_move_is_hinted_only_where_it_can_be_made() {
        let hinted = |level| {
            let text = TestGame::playing(level).text();
            ["plunge", "umbrella", "say boo", "pick up"].map(|words| text.contains(words))
        };
        assert_eq!(hinted("P..\n###"), [false; 4]);
        assert_eq!(hinted("abilities: swoop, umbrella\nP..\n###"), [true, true, false, false]);
        assert_eq!(
            hinted("1: watchman, jumpy, right 2\nP.1..\n#####"),
            [false, false, true, false]
        );
    }
}
