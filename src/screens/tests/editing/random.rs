//! The editor under keys and clicks that follow no plan.

use fastrand::Rng;

use super::*;
use crate::editor::{Flip, PalettePage};
use crate::input::{Stride, TextEdit};

const SEEDS: std::ops::Range<u64> = 0..8;
const GESTURES: usize = 1500;

fn one_of<T>(choices: impl IntoIterator<Item = T>, random: &mut Rng) -> T {
    random.choice(Vec::from_iter(choices)).unwrap()
}

fn any_command(random: &mut Rng) -> Command {
    use Command::*;
    let side = one_of([Side::Left, Side::Right], random);
    let flips = [self::Flip::Sideways, self::Flip::UpsideDown].map(Flip);
    let chosen = [Tool(one_of(self::Tool::ALL, random)), Page(one_of(PalettePage::ALL, random))];
    let plain =
        [Foreground, Reroll, Undo, Redo, Cut, Copy, Paste, SelectAll, ZoomIn, ZoomOut, ZoomToFit];
    one_of(
        [&flips[..], &chosen, &chosen, &plain, &[NextBrush(side), Reorder(side), Level]].concat(),
        random,
    )
}

fn any_gesture(mode: Mode, random: &mut Rng) -> Vec<Action> {
    let [from, to] =
        [(); 2].map(|()| Pixel::new(random.i32(0..CANVAS.width), random.i32(0..CANVAS.height)));
    let (way, side) = (one_of(Direction::ALL, random), one_of([Side::Left, Side::Right], random));
    let stride = one_of([Stride::Character, Stride::Word, Stride::Row, Stride::TextEnd], random);
    let press =
        one_of([Action::Click, Action::Click, Action::ShiftClick, Action::RightClick], random);
    vec![match (mode, random.u8(..12)) {
        (_, 0..3) => return vec![Action::Click(from), Action::Release],
        (Mode::Edit, 3..6) => return vec![press(from), Action::Point(to), Action::Release],
        (Mode::Edit, 6) => one_of([press(from), Action::Scroll(way), Action::Point(to)], random),
        (Mode::Type, 3..6) => Action::Type(one_of("a1 |\"\\{}:飘-,".chars(), random)),
        (Mode::Type, 6 | 7) => {
            let edit = one_of([TextEdit::Move, TextEdit::Select, TextEdit::Delete], random);
            Action::Text(one_of([edit(stride, side), TextEdit::NewLine, TextEdit::Finish], random))
        }
        (Mode::Edit, 7..11) | (Mode::Type, 8..11) => Action::Command(any_command(random)),
        _ => one_of([Action::Move(way), Action::Confirm, Action::Back, Action::Secondary], random),
    }]
}

#[test]
fn whatever_is_done_in_it_can_be_drawn_saved_and_opened_again() {
    for seed in SEEDS {
        let (mut game, mut random) = (TestGame::new(), Rng::with_seed(seed));
        let file = game.own_level(include_str!("../../../../assets/title.piao"));
        game.edit_file(&file);
        for gesture in 0..GESTURES {
            for action in any_gesture(game.stack.mode(), &mut random) {
                // Where it asks to go is not followed, so it never leaves.
                game.stack.ask_top(action);
            }
            if gesture % 20 == 0 {
                game.layers();
            }
        }
        while game.stack.mode() != Mode::Edit {
            game.stack.ask_top(Action::Back);
        }
        game.stack.context.toasts.dismiss_all();
        game.stack.ask_top(Action::Command(Command::Save));
        game.assert_shows("Saved as");
        OpenedLevel::read(&LoadRequest::new(&file)).unwrap();
    }
}

#[test]
fn a_press_whose_release_was_missed_ends_at_the_next() {
    let mut game = TestGame::new();
    let file = game.own_level(include_str!("../../../../assets/starter.piao"));
    game.edit_file(&file);
    game.command(Command::Page(PalettePage::Scenery));
    game.press([Action::Click(CORNER.offset(200, 200)); 2]);
    game.command(Command::Reorder(Side::Left));
    game.command(Command::Save);
    assert_eq!(fs::read_to_string(file).unwrap().matches("scenery:").count(), 1);
}
