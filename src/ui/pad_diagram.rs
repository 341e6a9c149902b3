//! A picture of a gamepad, with one of its inputs marked.

use enumset::EnumSet;

use super::theme;
use crate::input::PadInput;
use crate::scene::{Colour, Layer, Rect, Size};
use crate::sim::Pixel;

const BODY: Colour = Colour::rgb(58, 54, 82);
const BUTTON: Colour = Colour::rgb(168, 162, 184);
const MARKED: Colour = Colour::rgb(255, 200, 110);
/// In pixels, from the middle of the pad.
const D_PAD: Pixel = Pixel::new(-46, -2);
const FACE: Pixel = Pixel::new(46, -2);
const STICK: Pixel = Pixel::new(-19, 12);

pub fn pad_diagram(layer: &mut Layer, centre: Pixel, marked: Option<PadInput>) {
    let mut draw = |(at, size): (Pixel, Size), colour| {
        rounded(layer, Rect::around(centre.offset(at.x, at.y), size), colour);
    };
    draw((Pixel::new(0, 2), Size::new(132, 50)), BODY);
    for side in [-1, 1] {
        draw((Pixel::new(48 * side, 8), Size::new(46, 62)), BODY);
    }
    for stick in [STICK, Pixel::new(-STICK.x, STICK.y)] {
        draw((stick, Size::new(22, 22)), theme::INK);
        draw((stick, Size::new(12, 12)), BUTTON);
    }
    for input in EnumSet::<PadInput>::all().iter().filter(|&input| !is_stick(input)) {
        draw(shape(input), BUTTON);
    }
    if let Some((at, size)) = marked.map(shape) {
        draw((at, Size::new(size.width + 6, size.height + 6)), theme::CINNABAR);
        draw((at, size), MARKED);
    }
}

fn is_stick(input: PadInput) -> bool {
    use PadInput::{StickDown, StickLeft, StickRight, StickUp};
    (StickUp | StickRight | StickDown | StickLeft).contains(input)
}

/// Its middle and its size.
fn shape(input: PadInput) -> (Pixel, Size) {
    let around = |middle: Pixel, x, y, side| (middle.offset(x, y), Size::new(side, side));
    match input {
        PadInput::South => around(FACE, 0, 11, 10),
        PadInput::East => around(FACE, 11, 0, 10),
        PadInput::West => around(FACE, -11, 0, 10),
        PadInput::North => around(FACE, 0, -11, 10),
        PadInput::Up => (D_PAD.offset(0, -8), Size::new(6, 12)),
        PadInput::Right => (D_PAD.offset(8, 0), Size::new(12, 6)),
        PadInput::Down => (D_PAD.offset(0, 8), Size::new(6, 12)),
        PadInput::Left => (D_PAD.offset(-8, 0), Size::new(12, 6)),
        PadInput::StickUp => around(STICK, 0, -8, 10),
        PadInput::StickRight => around(STICK, 8, 0, 10),
        PadInput::StickDown => around(STICK, 0, 8, 10),
        PadInput::StickLeft => around(STICK, -8, 0, 10),
        PadInput::LeftBumper => (Pixel::new(-42, -27), Size::new(30, 6)),
        PadInput::RightBumper => (Pixel::new(42, -27), Size::new(30, 6)),
        PadInput::LeftTrigger => (Pixel::new(-42, -36), Size::new(20, 8)),
        PadInput::RightTrigger => (Pixel::new(42, -36), Size::new(20, 8)),
        PadInput::Select => (Pixel::new(-10, -10), Size::new(12, 6)),
        PadInput::Start => (Pixel::new(10, -10), Size::new(12, 6)),
    }
}

/// With its shorter sides as half circles.
fn rounded(layer: &mut Layer, rect: Rect, colour: Colour) {
    let radius = rect.size().width.min(rect.size().height) as f32 / 2.0;
    for y in rect.top..rect.bottom {
        let from_end = (y - rect.top).min(rect.bottom - 1 - y) as f32 + 0.5;
        let across = (radius.powi(2) - (radius - from_end).max(0.0).powi(2)).sqrt();
        let inset = (radius - across).round() as i32;
        layer.fill(
            Rect { left: rect.left + inset, top: y, right: rect.right - inset, bottom: y + 1 },
            colour,
        );
    }
}
