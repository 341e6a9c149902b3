//! The list of sprites that a painter is given.

use super::{Frame, Lightmap, Point, Rect, Size};
use crate::level::Cell;
use crate::sim::{Pixel, Side, TILE_PIXELS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub opacity: u8,
}

impl Colour {
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self { rgb: [red, green, blue], opacity: u8::MAX }
    }

    /// From invisible at 0 to unchanged at 1.
    pub const fn faded(self, amount: f32) -> Self {
        Self { opacity: (self.opacity as f32 * amount.clamp(0.0, 1.0)) as u8, ..self }
    }
}

/// How a frame's palette entries become colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Warm or cool, pixel by pixel, as the layer's lightmap says.
    Shaded,
    /// The same, but light warms it only halfway, so that what is in front stands out.
    Recessed,
    /// Always as in the light.
    Glowing,
    /// Always as in the dark.
    Dark,
    /// Glowing, with this opacity.
    Translucent(u8),
    /// A silhouette.
    Flat(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Frames are drawn facing right, and mirrored to face left.
    Frame {
        frame: Frame,
        facing: Side,
        ink: Ink,
    },
    Fill(Colour),
    /// A fill in the colour of a frame's first pixel.
    EdgeFill(Frame, Ink),
    /// A character in the font that covers every script.
    Glyph(char, Colour),
    /// The lamplight that hangs in the air, from the layer's lightmap.
    Haze {
        opacity: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub rect: Rect,
    pub shape: Shape,
}

impl Sprite {
    pub fn at(corner: Pixel, frame: Frame, ink: Ink) -> Self {
        Self {
            rect: Rect::new(corner, frame.art.size()),
            shape: Shape::Frame { frame, facing: Side::Right, ink },
        }
    }

    pub fn centred(centre: Pixel, frame: Frame, ink: Ink) -> Self {
        Self::at(Rect::around(centre, frame.art.size()).corner(), frame, ink)
    }

    pub fn standing(feet: Pixel, frame: Frame, ink: Ink) -> Self {
        let Size { width, height } = frame.art.size();
        Self::at(feet.offset(-width / 2, -height), frame, ink)
    }

    /// Standing on the bottom of a cell.
    pub fn in_cell(cell: Cell, frame: Frame, ink: Ink) -> Self {
        Self::standing(Pixel::corner_of(cell).offset(TILE_PIXELS / 2, TILE_PIXELS), frame, ink)
    }

    pub fn facing(mut self, side: Side) -> Self {
        if let Shape::Frame { facing, .. } = &mut self.shape {
            *facing = side;
        }
        self
    }
}

/// Sprites that share one grid of pixels. Layers may sit a fraction of a pixel apart, which is
/// what makes scrolling smooth.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The part of the sprites' own space that is shown.
    pub area: Rect,
    /// Where the area's corner lands on the canvas.
    pub position: Point,
    /// Canvas pixels to one of its own. Only the window heeds it.
    pub scale: f32,
    /// With none, everything is lit.
    pub lightmap: Option<Lightmap>,
    sprites: Vec<Sprite>,
}

impl Layer {
    /// A part of the canvas, in the canvas's own coordinates.
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            position: area.corner().into(),
            scale: 1.0,
            lightmap: None,
            sprites: Vec::new(),
        }
    }

    /// Keeps only what can be seen.
    pub fn push(&mut self, sprite: Sprite) {
        if sprite.rect.intersection(self.area).is_some() {
            self.sprites.push(sprite);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.push(Sprite { rect, shape: Shape::Fill(colour) });
    }

    /// One pixel wide, just inside `rect`.
    pub fn outline(&mut self, rect: Rect, colour: Colour) {
        let inner = rect.grown(-1);
        self.fill(Rect { bottom: inner.top, ..rect }, colour);
        self.fill(Rect { top: inner.bottom, ..rect }, colour);
        self.fill(Rect { left: rect.left, right: inner.left, ..inner }, colour);
        self.fill(Rect { left: inner.right, right: rect.right, ..inner }, colour);
    }

    /// A dot every `spacing` pixels, which at 1 is a whole line.
    pub fn dots(&mut self, from: Point, to: Point, spacing: f32, colour: Colour) {
        let steps = ((to - from).length() / spacing).ceil().max(1.0);
        for step in 0..=steps as i32 {
            let dot = from.lerp(to, step as f32 / steps).floor();
            self.fill(Rect::new(dot, Size::new(1, 1)), colour);
        }
    }

    /// Back to front.
    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    /// Whether painting the two would give the same pixels, wherever they are then put.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.area == other.area && self.sprites == other.sprites && self.lightmap == other.lightmap
    }
}
