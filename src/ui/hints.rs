//! The bar of key hints along the bottom of the canvas. Clicking a hint acts as its key.

use super::{Align, Glyph, Text, Tone, brush_strokes, brushed_area, theme};
use crate::input::{Action, KeyCap};
use crate::scene::{CANVAS, Layer, Rect};
use crate::sim::Pixel;

const BAR: Rect = Rect { top: Hints::TOP, ..Rect::CANVAS };
/// In pixels.
const GAP: i32 = 14;

pub struct Hint {
    text: Text,
    /// One for each cap. A click on the label does the last.
    on_click: Vec<(KeyCap, Action)>,
}

impl Hint {
    pub fn new(caps: impl IntoIterator<Item = KeyCap>, label: &str) -> Self {
        Self { text: Text::with_caps(caps, label), on_click: Vec::new() }
    }

    pub fn clickable(caps: impl IntoIterator<Item = (KeyCap, Action)>, label: &str) -> Self {
        let on_click = Vec::from_iter(caps);
        Self { text: Text::with_caps(on_click.iter().map(|&(cap, _)| cap), label), on_click }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { text: self.text.toned(tone), ..self }
    }

    /// `x` is from its left edge.
    fn action_at(&self, mut x: i32) -> Option<Action> {
        let is_under = |&&(cap, _): &&(KeyCap, Action)| {
            x -= Text::from_iter([Glyph::KeyCap(cap)]).size().width;
            x < 0
        };
        self.on_click.iter().find(is_under).or(self.on_click.last()).map(|&(_, action)| action)
    }
}

#[derive(Default)]
pub struct Hints(pub Vec<Hint>);

impl Hints {
    pub const TOP: i32 = CANVAS.height - 22;

    pub fn clicked(&self, pixel: Pixel) -> Option<Action> {
        let (rect, hint) = self.placed().find(|(rect, _)| rect.grown(GAP / 3).contains(pixel))?;
        hint.action_at(pixel.x - rect.left)
    }

    pub fn layer(&self) -> Option<Layer> {
        let (first, last) = (self.placed().next()?.0, self.placed().last()?.0);
        let rect = Rect { left: first.left, right: last.right, ..BAR.grown(-3) };
        let mut layer = Layer::new(brushed_area(rect));
        brush_strokes(&mut layer, rect, theme::INK.faded(0.8));
        for (rect, hint) in self.placed() {
            let anchor = Pixel::new(rect.left, BAR.centre().y);
            hint.text.draw(&mut layer, anchor, Align::Left, Tone::Plain);
        }
        Some(layer)
    }

    fn placed(&self) -> impl Iterator<Item = (Rect, &Hint)> {
        let width: i32 = self.0.iter().map(|hint| hint.text.size().width + GAP).sum();
        self.0.iter().scan(BAR.centre().offset((GAP - width) / 2, 0), |next, hint| {
            let rect = hint.text.rect(*next, Align::Left);
            next.x = rect.right + GAP;
            Some((rect, hint))
        })
    }
}
