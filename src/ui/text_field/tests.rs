use proptest::prelude::*;

use super::*;
use crate::level::testing::seeded;
use crate::render::font::character_of;
use crate::scene::{Layer, Rect};
use crate::sim::Side::{Left, Right};
use crate::sim::{Pixel, Ticks};
use crate::ui::theme::Backing;

const ORIGIN: Pixel = Pixel::new(0, 0);
const COPIED: &str = "a\r\nb\tc\u{7}\n";
const UP: Action = Action::Move(Direction::Up);
const DOWN: Action = Action::Move(Direction::Down);
/// In pixels: room for four Chinese characters.
const NARROW: i32 = 4 * 16 + 12;

fn go(stride: Stride, side: Side) -> Action {
    Action::Text(TextEdit::Move(stride, side))
}

fn select(stride: Stride, side: Side) -> Action {
    Action::Text(TextEdit::Select(stride, side))
}

impl TextField {
    /// The text, with a bar for the caret or brackets round the selection.
    fn after(&mut self, actions: impl IntoIterator<Item = Action>) -> String {
        let mut clipboard = SystemClipboard::default();
        clipboard.set_text(COPIED.to_owned()).unwrap();
        for action in actions {
            self.handle_at(action, ORIGIN, &mut clipboard);
        }
        let Range { start, end } = self.selection();
        let [before, inside, after] = [0..start, start..end, end..self.length()]
            .map(|range| String::from_iter(&self.buffer.characters()[range]));
        if start == end {
            format!("{before}|{after}")
        } else {
            format!("{before}[{inside}]{after}")
        }
    }

    fn typing(&mut self, text: &str) -> String {
        self.after(text.chars().map(Action::Type))
    }

    fn shown(&self) -> String {
        let mut layer = Layer::new(Rect::CANVAS);
        self.draw(&mut layer, ORIGIN, Backing::Paper, FieldFocus::Here(Ticks::ZERO));
        layer.sprites().iter().filter_map(character_of).map(|shown| shown.0).collect()
    }
}

#[test]
fn the_caret_goes_by_characters_words_and_ends_and_selects_with_shift() {
    let mut field = TextField::new("one two, 你好。再见");
    assert_eq!(field.after([go(Stride::Word, Left)]), "one two, 你好。|再见");
    assert_eq!(field.after([select(Stride::Word, Left); 2]), "one two, [你好。]再见");
    assert_eq!(field.after([Action::Move(Direction::Left)]), "one two, |你好。再见");
    let first_word = [go(Stride::RowEnd, Left), select(Stride::Word, Right)];
    assert_eq!(field.after(first_word), "[one] two, 你好。再见");
    assert_eq!(field.typing("1"), "1| two, 你好。再见");
    assert_eq!(
        field.after([Action::Text(TextEdit::Delete(Stride::Word, Right))]),
        "1|, 你好。再见"
    );
    assert_eq!(field.after([Action::Command(Command::SelectAll), Action::Backspace]), "|");
    assert_eq!(field.value(), None);
}

#[test]
fn an_accent_stays_with_its_letter() {
    let mut field = TextField::new("ae\u{301}");
    assert_eq!(field.after([Action::Move(Direction::Left)]), "a|e\u{301}");
    assert_eq!(field.after([Action::Move(Direction::Right), Action::Backspace]), "a|");
}

#[test]
fn undo_takes_back_a_word_or_a_paste_at_a_time() {
    let [undo, redo, cut, paste] =
        [Command::Undo, Command::Redo, Command::Cut, Command::Paste].map(Action::Command);
    let mut field = TextField::new("");
    field.typing("ab cd");
    assert_eq!(field.after([select(Stride::Word, Left), cut, paste, paste]), "ab cdcd|");
    assert_eq!(field.after([undo; 3]), "ab [cd]");
    assert_eq!(field.after([undo]), "ab|");
    assert_eq!(field.after([undo, undo, redo]), "ab|");
    field.typing("!");
    assert_eq!(field.after([redo]), "ab!|");
}

#[test]
fn a_paste_keeps_line_breaks_only_where_they_may_be_and_stops_at_the_limit() {
    let paste = [Action::Command(Command::Paste)];
    assert_eq!(TextField::new("").after(paste), "a b c|");
    assert_eq!(TextField::multi_line("", 3).after(paste), "a\nb c\n|");
    assert_eq!(TextField::new("xy").with_limit(3).after(paste), "xya|");
    assert_eq!(TextField::new("long").with_limit(3).typing("er"), "long|");
}

#[test]
fn up_and_down_keep_their_column_past_a_short_row() {
    let mut field = TextField::multi_line("一二三四\n五\n六七八", 2);
    assert_eq!(field.after([UP]), "一二三四\n五|\n六七八");
    assert_eq!(field.after([UP]), "一二三|四\n五\n六七八");
    assert_eq!(field.shown(), "一二三四五");
    assert_eq!(field.after([UP, Action::Confirm]), "\n|一二三四\n五\n六七八");
    assert!(!TextField::new("a").handle(UP) && !TextField::new("a").handle(Action::Confirm));
}

#[test]
fn end_stays_on_a_row_that_was_wrapped() {
    let mut field = TextField::multi_line("一二三四五六七八九", 1).with_width(NARROW);
    assert_eq!(field.shown(), "九");
    let first_row_end = [go(Stride::TextEnd, Left), go(Stride::RowEnd, Right)];
    assert_eq!(field.after(first_row_end), "一二三四|五六七八九");
    assert_eq!(field.shown(), "一二三四");
    assert_eq!(field.after([DOWN, go(Stride::RowEnd, Left)]), "一二三四|五六七八九");
    assert_eq!(field.shown(), "五六七八");
}

#[test]
fn one_line_scrolls_sideways_and_the_mouse_follows_it() {
    let mut field = TextField::new("一二三，四五六七").with_width(NARROW);
    assert_eq!(field.shown(), "四五六七");
    let [first, third] = [1, 3].map(|gap| Pixel::new(4 + 16 * gap, 8));
    assert_eq!(field.after([Action::Click(first)]), "一二三，四|五六七");
    let drag = [Action::Point(third), Action::Release, Action::Point(first)];
    assert_eq!(field.after(drag), "一二三，四[五六]七");
    assert_eq!(field.after([Action::Text(TextEdit::SelectWord(first))]), "一二三，[四五六七]");
    field.after([go(Stride::RowEnd, Left)]);
    assert_eq!(field.after([Action::ShiftClick(third)]), "[一二三]，四五六七");
    assert_eq!(field.shown(), "一二三，");
}

fn any_action() -> impl Strategy<Value = Action> {
    use Stride::*;
    use proptest::sample::select as one_of;
    let edits = [TextEdit::Move, TextEdit::Select, TextEdit::Delete];
    let strides = [Character, Word, RowEnd, Row, Page, TextEnd];
    let edits = itertools::iproduct!(edits, strides, [Left, Right]);
    let commands = [Command::Undo, Command::Redo, Command::Cut, Command::Copy, Command::Paste];
    let pixel = || (-20..120, -20..80).prop_map(|(x, y)| Pixel::new(x, y));
    prop_oneof![
        4 => one_of(&['a', 'W', ' ', '好', '。', '\u{301}'][..]).prop_map(Action::Type),
        2 => one_of(Vec::from_iter(edits.map(|(edit, stride, side)| Action::Text(edit(stride, side))))),
        1 => one_of(commands.to_vec()).prop_map(Action::Command),
        1 => one_of(vec![Action::Confirm, Action::Release, Action::Scroll(Direction::Down)]),
        1 => pixel().prop_map(Action::Click),
        1 => pixel().prop_map(Action::Point),
        1 => pixel().prop_map(|it| Action::Text(TextEdit::SelectWord(it))),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn whatever_is_done_it_can_be_drawn_keeps_its_limit_and_is_all_undone(
        actions in proptest::collection::vec(any_action(), 0..80),
    ) {
        for field in [TextField::new("ab 好"), TextField::multi_line("ab 好", 2)] {
            let mut field = field.with_width(NARROW).with_limit(24);
            for &action in &actions {
                field.after([action]);
                prop_assert!(field.shown().chars().count() <= field.length());
                prop_assert!(field.length() <= 24);
            }
            field.after([Action::Command(Command::Undo); 80]);
            prop_assert_eq!(field.contents(), "ab 好");
        }
    }
}
