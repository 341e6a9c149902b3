//! One thing to paint.

use std::sync::Arc;

use super::{Art, Colour, Frame, Layer, Point, Rect, Size};
use crate::level::{Cell, Place};
use crate::sim::{Pixel, Side, TILE_PIXELS};

/// How a frame's true colours become the ones that are seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// As they are, whatever the light.
    Glowing,
    /// The same, for a sheet that is needed only while its place is shown.
    Sky,
    /// Too far off to be lit by lamps, with this much of the place's fog out of 255.
    Distant(u8),
    /// The same, as daylight shows it.
    DistantByDay(u8),
    /// On the place's night ramp, until light shows its colours.
    Scenery,
    /// The same, but brighter and more coloured in the dark, and never dazzled by a lamp.
    Solid,
    /// As scenery, but a flat blue by day.
    Wind,
    /// Nearly black, and never lit by lamps.
    Foreground,
    /// A silhouette.
    Flat(Colour),
    /// Cuts its shape out of what is under it.
    Erase,
}

/// How a frame is laid over a sprite's rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mapping {
    Plain,
    /// Repeats, with one copy's top left corner here.
    Tiled(Pixel),
    /// Its top and bottom rows move sideways by these many pixels, and it bends between them.
    Bent {
        top: f32,
        bottom: f32,
    },
    Transformed(Transform),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// The point that stays where it is.
    pub pivot: Pixel,
    pub scale: Point,
    /// In radians, clockwise.
    pub angle: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Frames are drawn facing right, and mirrored to face left.
    Frame {
        frame: Frame,
        facing: Side,
        ink: Ink,
        opacity: u8,
        mapping: Mapping,
    },
    /// A sheet's first frame in its true colours, smoothly made to fit.
    Thumbnail(Art),
    Fill(Colour),
    /// A fill that lamplight changes.
    Tint {
        dark: Colour,
        lit: Colour,
    },
    /// A character in the font that covers every script.
    Glyph(char, Colour),
    /// A layer that never changes, so that it is painted only once.
    Baked(BakedLayer),
    /// A layer with its own atmosphere and light, painted apart and then laid over this one.
    Nested(BakedLayer),
    /// A colour for each pixel of the rectangle, row by row.
    Pixels(Arc<[Colour]>),
    /// Strongest in the middle, and gone at the edge.
    Spot(Colour),
    /// The same, by night, and only where no light falls.
    UnlitSpot(Colour),
    /// Darkens what is under it by these amounts out of 255 at its corners, in reading order.
    Gradient([u8; 4]),
    /// Darkens a cell beside solids: a bit for each of its [`NEIGHBOURS`] that is one.
    ContactShadow {
        solids: u8,
        colour: Colour,
    },
    /// Lamplight falls on all that is under it, more strongly near a lamp.
    Lamplight,
    /// Lamplight glows in the air in front of what is under it, in this place's colours.
    Haze(Place),
    /// Darkens the day's backdrop where daylight does not fall.
    DayShadows,
    /// Where daylight falls, this layer shows in place of what is under it. It has the same area.
    Daylit(Box<Layer>),
    /// Recolours a sky. The colours run from its darkest, highest parts to those nearest the sun.
    SkyColours {
        colours: [Colour; 6],
        horizon: i32,
        sun: Option<Pixel>,
    },
    /// A glow round the sun, and rays that turn as the seconds pass.
    Sunbeams {
        sun: Pixel,
        colour: Colour,
        seconds: f32,
    },
    /// The line where the light ends, and the shade. The first shows near the focus, or all round
    /// if there is none.
    LightEdge {
        focus: Option<Pixel>,
    },
    /// Mirrors the rows above a surface, rippled as they are after this many seconds.
    Reflection {
        surface: i32,
        seconds: f32,
    },
    /// Darkens toward its corners.
    Vignette(Colour),
    /// Turns what is under it to ink on paper, by this much out of 255.
    InkWash(u8),
}

/// In columns and rows.
pub const NEIGHBOURS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Equal only to its own clones.
#[derive(Clone, Debug)]
pub struct BakedLayer(pub Arc<Layer>);

impl PartialEq for BakedLayer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub rect: Rect,
    pub shape: Shape,
}

impl Sprite {
    /// In pixels: how far a frame's bloom reaches.
    pub const BLOOM_REACH: i32 = 20;

    pub fn at(corner: Pixel, frame: Frame, ink: Ink) -> Self {
        let (facing, opacity, mapping) = (Side::Right, u8::MAX, Mapping::Plain);
        let shape = Shape::Frame { frame, facing, ink, opacity, mapping };
        Self { rect: Rect::new(corner, frame.art.size()), shape }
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

    /// Fills `rect` with copies of a frame, of which one has its top left corner at `origin`.
    pub fn tiled(rect: Rect, origin: Pixel, frame: Frame, ink: Ink) -> Self {
        Self { rect, ..Self::at(origin, frame, ink).mapped(Mapping::Tiled(origin)) }
    }

    pub fn facing(mut self, side: Side) -> Self {
        if let Shape::Frame { facing, .. } = &mut self.shape {
            *facing = side;
        }
        self
    }

    /// From invisible at 0 to unchanged at 1.
    pub fn faded(mut self, amount: f32) -> Self {
        if let Shape::Frame { opacity, .. } = &mut self.shape {
            *opacity = (f32::from(*opacity) * amount.clamp(0.0, 1.0)) as u8;
        }
        self
    }

    pub fn mapped(mut self, new: Mapping) -> Self {
        if let Shape::Frame { mapping, .. } = &mut self.shape {
            *mapping = new;
        }
        self
    }

    pub fn turned(self, pivot: Pixel, angle: f32) -> Self {
        self.mapped(Mapping::Transformed(Transform { pivot, scale: Point::new(1.0, 1.0), angle }))
    }

    /// All that it may paint on.
    pub fn bounds(&self) -> Rect {
        let Shape::Frame { frame, mapping, .. } = self.shape else { return self.rect };
        let bloom = if frame.art.sheet().bloom > 0.0 { Self::BLOOM_REACH } else { 0 };
        let rect = self.rect.grown(bloom);
        match mapping {
            Mapping::Plain => rect,
            Mapping::Tiled(_) => self.rect,
            Mapping::Bent { top, bottom } => rect.grown(top.abs().max(bottom.abs()).ceil() as i32),
            Mapping::Transformed(transform) => {
                let corners = [rect.left, rect.right]
                    .into_iter()
                    .flat_map(|x| [rect.top, rect.bottom].map(|y| Pixel::new(x, y)));
                let moved = corners
                    .map(|it| Rect::new(transform.apply(it.into()).round(), Size::default()));
                moved.reduce(Rect::union).unwrap_or_default().grown(1)
            }
        }
    }
}

impl Transform {
    pub fn apply(self, point: Point) -> Point {
        let Point { x, y } = point - self.pivot.into();
        Point::new(x * self.scale.x, y * self.scale.y).turned(self.angle) + self.pivot.into()
    }

    pub fn undo(self, point: Point) -> Point {
        let Point { x, y } = (point - self.pivot.into()).turned(-self.angle);
        Point::new(x / self.scale.x, y / self.scale.y) + self.pivot.into()
    }
}
