//! The elements of a line of text: characters and inline icons.

use super::art::{MEDALS, SECRET_MARK, WISP_MARK};
use super::theme::{self, Backing, TextStyle, Tone};
use crate::input::{Device, KeyCap};
use crate::profile::Percent;
use crate::render::font::Font;
use crate::scene::{Art, Colour, Ink, Layer, Rect, Size, Sprite};
use crate::session::Medal;
use crate::sim::Pixel;

/// In pixels, on each side of a key's name.
const CAP_PADDING: i32 = 3;
const CAP_HEIGHT: i32 = 11;
const CAP_SIDE: Colour = Colour::rgb(140, 108, 72);
const WISP_WIDTH: i32 = 12;
const MARK_WIDTH: i32 = 15;
const METER_STEPS: i32 = 10;
const METER_STEP_WIDTH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Character(char),
    KeyCap(KeyCap),
    Wisp {
        found: bool,
    },
    /// A hidden character.
    Secret {
        found: bool,
    },
    /// `None` is the outline of one.
    Medal(Option<Medal>),
    Meter(Percent),
}

impl Glyph {
    pub(super) fn advance(self, font: Font) -> i32 {
        match self {
            Self::Character(character) => font.advance(character),
            Self::KeyCap(cap) => cap_width(cap) + 2,
            Self::Wisp { .. } => WISP_WIDTH,
            Self::Secret { .. } | Self::Medal(_) => MARK_WIDTH,
            Self::Meter(_) => METER_STEPS * METER_STEP_WIDTH + 3,
        }
    }

    /// `corner` is on the top of the line.
    pub(super) fn draw(self, layer: &mut Layer, corner: Pixel, font: Font, style: TextStyle) {
        let (colour, empty) =
            (style.colour(), TextStyle { tone: Tone::Disabled, ..style }.colour());
        let middle = corner.offset(0, font.line_height() / 2);
        // The last frame of a mark's sheet is its outline.
        let mark = |art: Art, frame: Option<u32>| {
            let ink = if frame.is_some() { Ink::Glowing } else { Ink::Flat(empty) };
            let frame = art.frame(frame.unwrap_or(art.frames() - 1));
            Sprite::centred(middle.offset(self.advance(font) / 2, -1), frame, ink)
        };
        match self {
            Self::Character(character) => layer.push(font.sprite(corner, character, colour)),
            Self::KeyCap(cap) => draw_cap(layer, middle.offset(1, -6), cap, style),
            Self::Wisp { found } => layer.push(mark(WISP_MARK, found.then_some(0))),
            Self::Secret { found } => layer.push(mark(SECRET_MARK, found.then_some(0))),
            Self::Medal(medal) => layer.push(mark(MEDALS, medal.map(|medal| medal as u32))),
            Self::Meter(level) => {
                for step in 0..METER_STEPS {
                    let is_full = step * 100 < i32::from(level.get()) * METER_STEPS;
                    let bar =
                        Rect::new(middle.offset(step * METER_STEP_WIDTH, -4), Size::new(3, 7));
                    layer.fill(bar, if is_full { colour } else { empty.faded(0.6) });
                }
            }
        }
    }
}

fn cap_width(cap: KeyCap) -> i32 {
    Font::Small.width(&cap.label.to_string()) - 1 + 2 * CAP_PADDING
}

/// A key is square and pale; a pad's button is round and jade.
fn draw_cap(layer: &mut Layer, corner: Pixel, cap: KeyCap, style: TextStyle) {
    let (rounding, top) = match cap.device {
        Device::Keyboard => (1, theme::TEXT),
        Device::Pad => (3, theme::PAD),
    };
    let face = Rect::new(corner, Size::new(cap_width(cap), CAP_HEIGHT));
    // On paper a pale key needs an edge all round.
    let side = face.grown(i32::from(style.backing == Backing::Paper));
    for (rect, colour) in [(Rect { bottom: face.bottom + 2, ..side }, CAP_SIDE), (face, top)] {
        for y in rect.top..rect.bottom {
            let inset = (rounding - (y - rect.top).min(rect.bottom - 1 - y)).max(0);
            let row =
                Rect { left: rect.left + inset, top: y, right: rect.right - inset, bottom: y + 1 };
            layer.fill(row, colour.faded(style.opacity));
        }
    }
    let mut at = corner.offset(CAP_PADDING, 0);
    for character in cap.label.to_string().chars() {
        layer.push(Font::Small.sprite(at, character, theme::OUTLINE.faded(2.0 * style.opacity)));
        at.x += Font::Small.advance(character);
    }
}
