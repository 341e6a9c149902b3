//! Puts a level's picture together, from the sky to the foreground. The window, the editor and
//! `piao map` all show this.

use super::accessibility;
use super::backdrop::Viewpoint;
use super::light::flash;
use super::scenery::{Depth, Detail, Ground, SceneryCache, VisibleScenery, draw_submerged};
use super::water::{Pool, splashes};
use super::{
    Atmosphere, Backdrop, CANVAS, Layer, Lightmap, Painter, Point, Rect, Shape, Size, Sprite,
    grates, level_edge, mechanics, spikes, water, weather, wind,
};
use crate::level::{EntityKind, Tile};
use crate::sim::water::is_under;
use crate::sim::{HitboxKind, Pixel, TILE_PIXELS};

/// Scenery goes quiet round the ghost: the side of the spot in pixels, and its strength.
const GHOST_SHADE: (i32, f32) = (96, 0.45);
/// The same, but wider and only in the dark, so that the light near the ghost stands out.
const NIGHT_SHADE: (i32, f32) = (560, 0.42);
/// Round a thing: how far it reaches beyond its box in pixels, and its strength.
const THING_SHADE: (i32, f32) = (20, 0.5);

pub struct LevelPicture {
    /// In the level's pixels. It is clear where the backdrop shows.
    pub layer: Layer,
    water: Vec<Rect>,
    pools: Vec<Pool>,
}

impl LevelPicture {
    /// All of the level that lies in `area`, but for the ghost.
    pub fn new(painter: Painter<'_>, area: Rect, scenery: &mut SceneryCache) -> Self {
        let (world, level) = (painter.world, painter.world.level());
        let is_plain = painter.animations.accessibility.high_contrast;
        let detail = if is_plain { Detail::Plain } else { Detail::Full };
        let VisibleScenery { back, shadows, terrain, moving, water } =
            scenery.visible(world.stage(), area, detail);
        let draw_pieces = |depth, layer: &mut Layer| {
            for piece in moving.iter().filter(|piece| piece.depth == depth) {
                piece.draw_moving(painter, layer);
            }
        };
        let mut layer = Layer::in_atmosphere(area, Atmosphere::of(world.stage()));
        let mut things = layer.clone();
        layer.lightmap = Lightmap::new(painter, area);

        layer.extend(back);
        draw_pieces(Depth::Back, &mut layer);
        layer.cover(Shape::Lamplight);
        wind::draw(painter, &mut layer);
        if !is_plain {
            weather::draw(weather::of(level), painter, &mut layer);
        }
        layer.extend(shadows);
        draw_spots(painter, &mut layer);
        layer.cover(Shape::LightEdge { focus: painter.edge_focus() });
        level_edge::draw_glint(painter, &mut layer);
        painter.draw_behind(&mut things);
        let behind_terrain = things.sprites().len();
        painter.draw_in_front(&mut things);

        // Water mirrors what is above it, and must not hide what is in it.
        let pools = Pool::all_in(level, area);
        let is_wet = |sprite: &&Sprite| {
            let centre = sprite.rect.centre();
            water.iter().any(|it| it.contains(centre)) || level.tile(centre.cell()) == Tile::Water
        };
        // A boat is drawn after the water, so what stands on its deck is drawn later still.
        let decks = decks_afloat(painter, area);
        let is_aboard = |sprite: &&Sprite| {
            matches!(sprite.shape, Shape::Frame { .. })
                && !is_wet(sprite)
                && decks.iter().any(|deck| deck.contains(sprite.rect.centre()))
        };
        let (behind, in_front) = things.sprites().split_at(behind_terrain);
        layer.extend(behind.iter().filter(|it| !is_wet(it)).cloned());
        layer.extend(terrain);
        grates::draw_dense(painter, area, &mut layer);
        draw_pieces(Depth::InGround, &mut layer);
        layer.extend(in_front.iter().filter(|it| !is_wet(it) && !is_aboard(it)).cloned());
        for &stretch in &water {
            water::draw(stretch, painter, &mut layer);
            draw_submerged(Ground(level), stretch, &mut layer);
            grates::draw_dense(painter, stretch, &mut layer);
        }
        for pool in &pools {
            pool.draw_body(painter, &mut layer);
        }
        for pool in &pools {
            pool.draw_surface(painter, &mut layer);
        }
        draw_pieces(Depth::OnWater, &mut layer);
        draw_pieces(Depth::Front, &mut layer);
        layer.extend(things.sprites().iter().filter(is_wet).cloned());
        layer.extend(in_front.iter().filter(is_aboard).cloned());
        splashes::draw(painter, &mut layer);
        flash::draw_warning(painter, &mut layer);
        // Last, since a reflection of them would look as deadly.
        spikes::draw(level, &mut layer);
        level_edge::draw_veil(Ground(level), &mut layer);
        if is_plain {
            accessibility::draw_edges(world, &mut layer);
        }
        Self { layer, water, pools }
    }

    /// As [`Self::new`], for a part of a larger picture. Where there is water it covers more than
    /// `area`, so that the reflections there are the same as in the whole.
    pub fn part(painter: Painter<'_>, area: Rect, scenery: &mut SceneryCache) -> Self {
        let level = painter.world.level();
        let for_show = water::stretches(level).into_iter().filter(|it| it.overlaps(area));
        let pools = Pool::all_in(level, area).into_iter().map(|pool| pool.surface);
        let area = for_show.map(|it| it.top).chain(pools).min().map_or(area, |surface| {
            let top = (surface - water::MIRRORED_HEIGHT)
                .clamp(area.top - water::REFLECTION_MARGIN, area.top);
            Rect { top, ..area.grown(TILE_PIXELS) }
        });
        Self::new(painter, area, scenery)
    }

    /// What is behind it, on the canvas, as seen by a camera with its top left corner here.
    pub fn scrolling_backdrop(&self, painter: Painter<'_>, camera: Point) -> Layer {
        let lowest = painter.world.level().height() * TILE_PIXELS - CANVAS.height;
        let altitude = lowest as f32 - camera.y;
        let from =
            Viewpoint { x: camera.x, altitude, seconds: painter.seconds(), ..Viewpoint::CANVAS };
        self.backdrop(painter, Rect::CANVAS, camera.round(), from)
    }

    /// What is behind it, in the level's pixels, with the skylines on the level's bottom edge.
    pub fn fixed_backdrop(&self, painter: Painter<'_>) -> Layer {
        let (area, level) = (self.layer.area, painter.world.level());
        let [width, horizon] = [level.width(), level.height()].map(|cells| cells * TILE_PIXELS);
        self.backdrop(
            painter,
            area,
            area.corner(),
            Viewpoint { horizon, width, ..Viewpoint::CANVAS },
        )
    }

    /// `corner` is the pixel of the level that is at the corner of `area`.
    fn backdrop(&self, painter: Painter<'_>, area: Rect, corner: Pixel, from: Viewpoint) -> Layer {
        let daylight = self.layer.lightmap.as_ref().and_then(Lightmap::daylight);
        let mut layer = match painter.animations.accessibility.high_contrast {
            true => accessibility::plain_backdrop(area),
            false => Backdrop::of(painter.world.stage()).layer(area, from, daylight),
        };
        let (x, y) = (area.left - corner.x, area.top - corner.y);
        layer.lightmap = self.layer.lightmap.as_ref().map(|lightmap| lightmap.moved(x, y));
        let for_show = self.water.iter().map(|&stretch| (stretch, stretch.top));
        for (rect, surface) in for_show.chain(self.pools.iter().map(|it| (it.rect, it.surface))) {
            water::draw_mirror(rect.moved(x, y), surface + y, painter, &mut layer);
        }
        layer
    }
}

/// The row of air just over each boat in `area` that is in real water.
fn decks_afloat(painter: Painter<'_>, area: Rect) -> Vec<Rect> {
    let (stage, entities) = (painter.world.stage(), painter.world.entities());
    let near = stage.entities_in(area.into()).filter(|(_, it)| it.is(EntityKind::Ferry));
    let hulls = near.map(|(id, _)| entities.platform_box(id));
    let afloat = hulls.filter(|hull| is_under(&stage.level, hull.centre()));
    let decks = afloat.map(|hull| Rect::from(hull).moved(0, -TILE_PIXELS));
    decks.filter(|deck| deck.overlaps(area)).collect()
}

fn draw_spots(painter: Painter<'_>, layer: &mut Layer) {
    let (world, entities) = (painter.world, painter.world.entities());
    let atmosphere = Atmosphere::of(world.stage());
    let spot =
        |rect, strength: f32| Sprite { rect, shape: Shape::Spot(atmosphere.shadow(strength)) };
    let (reach, strength) = THING_SHADE;
    let near = world.stage().entities_in(layer.area.grown(reach).into());
    for (id, _) in near.filter(|(_, entity)| mechanics::is_shaded(entity.mechanic.kind())) {
        let hitbox =
            entities.hitbox(id).filter(|it| it.kind != HitboxKind::Solid || entities.is_solid(id));
        layer.extend(hitbox.map(|hitbox| spot(Rect::from(hitbox.aabb).grown(reach), strength)));
    }
    // These stay when the ghost dies or wins, or the picture would flash.
    if let Some(focus) = painter.focus {
        let around = |side| Rect::around(focus.offset(0, -3), Size::new(side, side));
        let (side, strength) = NIGHT_SHADE;
        let shape = Shape::UnlitSpot(atmosphere.shadow(strength));
        layer.push(Sprite { rect: around(side), shape });
        let (side, strength) = GHOST_SHADE;
        layer.push(spot(around(side), strength));
    }
}
