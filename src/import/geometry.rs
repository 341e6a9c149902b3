//! Shapes in a map's own pixels, with y down.

use glam::DVec2;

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
    /// The bounding box of some points.
    pub fn around(points: &[DVec2]) -> Self {
        let extreme = |pick: fn(_, _) -> _| points.iter().copied().reduce(pick).unwrap_or_default();
        Self { min: extreme(DVec2::min), max: extreme(DVec2::max) }
    }
}

impl ObjectShape {
    pub fn bounds(&self) -> MapRect {
        match self {
            Self::Rect(rect) | Self::Marker(rect) => *rect,
            Self::Polygon(points) | Self::Polyline(points) => MapRect::around(points),
        }
    }
}
