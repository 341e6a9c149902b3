//! A whole level as one still picture, with a route and traps marked on it.

use super::ghost::standing_still;
use super::map_colour::DANGER;
use super::route::{RoutePen, centre_of};
use super::scenery::SceneryCache;
use super::{Animations, Layer, LevelPicture, Mapping, Painter, Rect, Shape, Size};
use crate::level::Cell;
use crate::sim::{Pixel, Pose, PoseState, TILE_PIXELS, World};

pub struct MapImage<'a> {
    pub world: &'a World,
    pub route: &'a [Pose],
    pub traps: &'a [Cell],
}

impl MapImage<'_> {
    pub fn size(&self) -> Size {
        let level = self.world.level();
        Size::new(level.width() * TILE_PIXELS, level.height() * TILE_PIXELS)
    }

    /// Gives the backdrop and the level in at least any area, most quickly next to the last. In open
    /// sky, where every row is the same, the backdrop is one row high. Marks are drawn `pen` pixels
    /// thick, to survive being scaled down.
    pub fn parts(&self, pen: i32) -> impl FnMut(Rect) -> [Layer; 2] {
        let mut scenery = SceneryCache::default();
        move |area| {
            let [mut backdrop, level] = self.full_layers(area, pen, &mut scenery);
            if is_open_sky(&backdrop) {
                backdrop.area.bottom = backdrop.area.top + 1;
            }
            [backdrop, level]
        }
    }

    #[cfg(test)]
    pub fn layers(&self, area: Rect, pen: i32) -> [Layer; 2] {
        self.full_layers(area, pen, &mut SceneryCache::default())
    }

    fn full_layers(&self, area: Rect, pen: i32, scenery: &mut SceneryCache) -> [Layer; 2] {
        let animations = Animations::default();
        let painter = Painter::still(self.world, &animations);
        let picture = LevelPicture::part(painter, area, scenery);
        let backdrop = picture.fixed_backdrop(painter);
        let mut level = picture.layer;
        for (id, _) in self.world.stage().entities_in(level.area.into()) {
            painter.draw_path(id, &mut level);
        }
        level.push(standing_still(self.world.player()));
        for &cell in self.traps {
            level.fill(Rect::of_cell(cell), DANGER.faded(0.35));
            draw_cross(&mut level, Rect::of_cell(cell).centre(), pen);
        }
        self.draw_route(&mut level, pen);
        [backdrop, level]
    }

    fn draw_route(&self, layer: &mut Layer, pen: i32) {
        let route_pen = RoutePen { scale: 1.0, width: 2 * pen, casing: pen };
        route_pen.draw_route(self.route, layer);
        for death in self
            .route
            .chunk_by(|a, b| a.act == b.act)
            .filter(|poses| poses[0].act == PoseState::Dead)
        {
            draw_cross(layer, centre_of(&death[0]).floor(), pen);
        }
    }
}

/// Above the sky's sheet its top row is repeated. This is whether that is all that shows.
fn is_open_sky(backdrop: &Layer) -> bool {
    let is_lit = backdrop.lightmap.as_ref().is_some_and(|it| it.lit_area.overlaps(backdrop.area));
    let is_light = |shape: &Shape| matches!(shape, Shape::Haze(_) | Shape::DayShadows);
    let drawn = backdrop.sprites().iter().filter(|it| !is_light(&it.shape));
    let in_front = drawn.rev().take(backdrop.area.size().height as usize);
    let rows = in_front.filter(|sprite| {
        let is_tiled = matches!(sprite.shape, Shape::Frame { mapping: Mapping::Tiled(_), .. });
        is_tiled && sprite.rect.size() == Size::new(backdrop.area.size().width, 1)
    });
    !is_lit && rows.count() == backdrop.area.size().height as usize
}

fn draw_cross(layer: &mut Layer, centre: Pixel, pen: i32) {
    for (x, y) in (-4..=4).flat_map(|along| [(along, along), (along, -along)]) {
        layer.fill(Rect::around(centre.offset(x, y), Size::new(2 * pen, 2 * pen)), DANGER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn only_unlit_open_sky_is_painted_as_one_row() {
        let rows_painted = |header: &str, top_cell: char, top: i32| {
            let text = format!("{header}\n{top_cell}\n{}P\n#", ".\n".repeat(98));
            let world = World::new(level(&text));
            let image = MapImage { world: &world, route: &[], traps: &[] };
            let part = image.parts(1)(Rect::new(Pixel::new(0, top), Size::new(16, 200)));
            part[0].area.size().height
        };
        assert_eq!(rows_painted("light: day", '.', 0), 1);
        assert_eq!(rows_painted("light: day", '.', 1200), 200);
        assert_eq!(rows_painted("light: night", 'L', 0), 200);
        assert_eq!(rows_painted("light: night", 'L', 700), 1);
        assert_eq!(rows_painted("place: cellar", '.', 0), 200);
    }
}
