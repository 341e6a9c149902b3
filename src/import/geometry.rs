//! Shapes in a map's own pixels, with y down.

use glam::DVec2;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, Default)]
pub struct MapRect {
    pub min: DVec2,
    pub max: DVec2,
}

#[derive(Clone, Debug)]
pub enum ObjectShape {
    Rect(MapRect),
    Polygon(Vec<DVec2>),
    Polyline(Vec<DVec2>),
    /// A point or a text, which is never solid.
    Marker(MapRect),
}

impl MapRect {
    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// The bounding box of some points.
    pub fn around(points: &[DVec2]) -> Self {
        let extreme = |pick: fn(_, _) -> _| points.iter().copied().reduce(pick).unwrap_or_default();
        Self { min: extreme(DVec2::min), max: extreme(DVec2::max) }
    }
}

impl ObjectShape {
    /// Whether cells can only come near it, as with a line or a slope.
    pub fn is_slanted(&self) -> bool {
        // In pixels, for the edges of a box that is drawn by hand.
        const TOLERANCE: f64 = 2.0;
        let slants = |(a, b): (&DVec2, &DVec2)| (*a - *b).abs().min_element() > TOLERANCE;
        match self {
            Self::Rect(_) | Self::Marker(_) => false,
            Self::Polygon(points) => points.iter().circular_tuple_windows().any(slants),
            Self::Polyline(_) => true,
        }
    }

    pub fn bounds(&self) -> MapRect {
        match self {
            Self::Rect(rect) | Self::Marker(rect) => *rect,
            Self::Polygon(points) | Self::Polyline(points) => MapRect::around(points),
        }
    }
}

/// Where the edges of a polygon cross a horizontal line, in no order.
pub fn crossings(points: &[DVec2], y: f64) -> impl Iterator<Item = f64> {
    let edges = points.iter().circular_tuple_windows();
    let crossed = edges.filter(move |(a, b)| (a.y <= y) != (b.y <= y));
    crossed.map(move |(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x))
}
