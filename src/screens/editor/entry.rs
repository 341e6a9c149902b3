//! A small field in which a number or a word is typed over the value that it will replace.

use itertools::Itertools;

use crate::screens::shared::*;
use crate::ui::FieldFocus;
use crate::ui::theme::Backing;

/// In characters: enough to see that a number is too large.
const LONGEST_NUMBER: usize = 8;

/// The numbers that a value may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Range(i32, i32),
    OneOf(Vec<i32>),
}

impl Allowed {
    pub fn describe(&self, words: &Words) -> String {
        match self {
            Self::Range(least, most) => words.format(Msg::NumberRange { least, most }),
            Self::OneOf(numbers) => {
                let numbers = &numbers.iter().join(&words.list_separator);
                words.format(Msg::NumberOneOf { numbers })
            }
        }
    }

    /// Or else what is wrong with it. A unit may follow, as in "45°" or "3 s".
    pub fn parse(&self, text: &str, words: &Words) -> Result<i32, String> {
        let digits = String::from_iter(text.chars().map(half_width));
        let number = digits.trim_end_matches(|it: char| " s秒°%".contains(it)).parse().ok();
        let problem = match (self, number) {
            (Self::OneOf(numbers), _) => {
                return number
                    .filter(|it| numbers.contains(it))
                    .ok_or_else(|| self.describe(words));
            }
            (Self::Range(least, most), None) => Msg::NumberNotWhole { least, most },
            (Self::Range(least, _), Some(number)) if number < *least => {
                Msg::NumberTooSmall { least }
            }
            (Self::Range(_, most), Some(number)) if number > *most => Msg::NumberTooLarge { most },
            (_, Some(number)) => return Ok(number),
        };
        Err(words.format(problem))
    }
}

/// A Chinese keyboard may type full-width digits.
fn half_width(character: char) -> char {
    let digit = ('０'..='９').position(|it| it == character);
    digit.map_or(character, |digit| char::from(b'0' + digit as u8))
}

pub struct ValueEntry {
    field: Box<TextField>,
    original: Option<String>,
    /// When a key was last pressed.
    touched: Ticks,
}

impl ValueEntry {
    /// All of the text is selected, so typing replaces it. `width` is in pixels.
    pub fn new(text: &str, width: i32, context: &Context) -> Self {
        let field = TextField::new(text).with_width(width).selected();
        Self { original: field.value(), field: Box::new(field), touched: context.clock }
    }

    pub fn of_number(number: Option<i32>, width: i32, context: &Context) -> Self {
        let entry = Self::new(&number.map(|it| it.to_string()).unwrap_or_default(), width, context);
        Self { field: Box::new(entry.field.with_limit(LONGEST_NUMBER)), ..entry }
    }

    /// `None` if it is blank.
    pub fn value(&self) -> Option<String> {
        self.field.value()
    }

    pub fn is_changed(&self) -> bool {
        self.value() != self.original
    }

    /// When it is centred on `centre`.
    pub fn rect(&self, centre: Pixel) -> Rect {
        Rect::around(centre, self.field.size())
    }

    /// Whether the action was for it. The arrows are not, as they step the value.
    pub fn handle(&mut self, action: Action, centre: Pixel, context: &mut Context) -> bool {
        let corner = self.rect(centre).corner();
        let is_taken = arrow_step(action).is_none()
            && self.field.handle_at(action, corner, &mut context.clipboard);
        self.touched = if is_taken { context.clock } else { self.touched };
        is_taken
    }

    pub fn draw(&self, layer: &mut Layer, centre: Pixel, backing: Backing, context: &Context) {
        let focus = FieldFocus::since(self.touched, context.clock);
        self.field.draw(layer, self.rect(centre).corner(), backing, focus);
    }
}

/// Up and Right step a value on.
pub fn arrow_step(action: Action) -> Option<Side> {
    match action {
        Action::Move(Direction::Up | Direction::Right) => Some(Side::Right),
        Action::Move(Direction::Down | Direction::Left) => Some(Side::Left),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Language;

    #[test]
    fn a_number_is_read_as_people_type_it_or_else_what_is_wrong_is_said() {
        let words = Language::ENGLISH.words();
        let parse = |text| {
            Allowed::Range(1, 24).parse(text, words).map_or_else(|it| it, |it| it.to_string())
        };
        assert_eq!(["12", "１２", "+12 s", "012°"].map(parse), ["12"; 4]);
        assert_eq!(["0", "-3"].map(parse), ["Too small: the least is 1"; 2]);
        assert_eq!(parse("99999999"), "Too large: the most is 24");
        assert_eq!(["1.5", "six", "1 2"].map(parse), ["Type a whole number, 1 to 24"; 3]);
        assert_eq!(Allowed::OneOf(vec![4, 6]).parse("5", words), Err("One of 4, 6".to_owned()));
    }
}
