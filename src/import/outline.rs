//! Tells an outline round a mass of ground from one round the room that is played in.

use glam::DVec2;

use super::geometry::crossings;
use super::{Map, MapRect, ObjectShape, solid};

/// The share of a map's width and height above which an outline may be the room's.
const ROOM_SHARE: f64 = 0.7;
/// The same for a rectangle.
const BOUNDS_SHARE: f64 = 0.9;
/// In cells.
const HEADROOM: f64 = 2.0;

/// Makes closed polylines polygons, and whatever goes round the room hollow.
pub fn fill_closed(map: &mut Map) {
    let start = solid::find_start(map).map(|shape| shape.bounds().centre());
    let (size, cell_size) = (map.size, map.cell_size);
    let fills =
        |rect: MapRect, share| size.is_some_and(|size| rect.size().cmpgt(size * share).all());
    // Without a start, the room is taken to be a large outline round the middle of the map.
    let is_room = |points: &[DVec2]| {
        let middle = size.filter(|_| fills(MapRect::around(points), ROOM_SHARE)).map(|it| it / 2.0);
        start.or(middle).is_some_and(|at| surrounds(points, at))
    };
    // A start that has only sunk into the ground has open air just above it.
    let is_deep_in = |points: &[DVec2], at: DVec2| {
        surrounds(points, at) && surrounds(points, at - DVec2::Y * cell_size.y * HEADROOM)
    };
    for object in map.layers.iter_mut().flat_map(|layer| layer.objects_mut()) {
        object.shape = match &object.shape {
            ObjectShape::Polyline(points) if is_closed(points, cell_size) && !is_room(points) => {
                ObjectShape::Polygon(points.clone())
            }
            ObjectShape::Polygon(points) if start.is_some_and(|at| is_deep_in(points, at)) => {
                ObjectShape::Polyline(points.iter().chain(points.first()).copied().collect())
            }
            // A box round the whole map marks its bounds.
            &ObjectShape::Rect(rect) if fills(rect, BOUNDS_SHARE) => ObjectShape::Marker(rect),
            _ => continue,
        };
    }
}

fn surrounds(points: &[DVec2], at: DVec2) -> bool {
    crossings(points, at.y).filter(|&x| x < at.x).count() % 2 == 1
}

/// Its ends are within half a cell, since they are seldom drawn to meet exactly.
fn is_closed(points: &[DVec2], cell_size: DVec2) -> bool {
    matches!(points, [first, _, _, .., last] if (*first - *last).abs().cmple(cell_size / 2.0).all())
}
