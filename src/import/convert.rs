//! Turns a map's tiles and objects into an editable level.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::builder::{LevelBuilder, MAX_WARNINGS};
use super::raster::Rasteriser;
use super::references::{References, own_route};
use super::{
    ImportReport, LoadProblem, MAX_CELLS, Map, MapFormat, MapItem, MapLayer, MapProblem, MapRect,
    MapResult, Object, ObjectShape, SolidRule, extent, properties,
};
use crate::level::limits::MAX_ENTITIES;
use crate::level::{Cause, EditableLevel, Kind, Placement};

struct MapConverter<'a> {
    rule: &'a SolidRule,
    references: References<'a>,
    grid: Rasteriser,
    builder: LevelBuilder,
}

pub fn to_level(
    map: &Map,
    rule: &SolidRule,
    report: &mut ImportReport,
) -> Result<EditableLevel, LoadProblem> {
    let kinds = map.objects().filter_map(|object| object.metadata.piao_kind());
    if kinds.filter(|kind| kind.is_entity()).count() > MAX_ENTITIES {
        return Err(Cause::TooManyEntities.into());
    }
    let unknown = map.objects().filter_map(|object| object.metadata.class_problem());
    report.warnings.extend(unknown.take(MAX_WARNINGS));
    let items_of = |kind| map.items().filter(move |&item| rule.kind_of(item) == Some(kind));
    if items_of(Kind::Brick).any(is_slanted) {
        report.warnings.push(MapProblem::Slanted);
    }
    let named = map.layers.iter().filter(|layer| rule.named_tiles(layer).next().is_some());
    let solid = items_of(Kind::Brick).map(|item| item.layer).chain(named);
    let solid = solid.sorted_by_key(|layer| layer.index).collect_vec();
    report.solid = solid.iter().map(|layer| &layer.name).dedup().cloned().collect();
    let is_own = |item: MapItem<'_>| item.metadata.piao_kind() == Some(Kind::Brick);
    report.has_only_own_bricks = map.is_made_for_piao() && items_of(Kind::Brick).all(is_own);

    let mut grids = solid.iter().rev().filter_map(|layer| layer.tiles());
    let align_to = match map.format {
        MapFormat::Tiled => None,
        MapFormat::Ldtk if map.is_made_for_piao() => grids.next(),
        // The finest, so that no layer loses its shape.
        MapFormat::Ldtk => grids.min_by(|a, b| a.cell_size.x.total_cmp(&b.cell_size.x)),
    };
    let start = items_of(Kind::Start).find_map(|item| item.shape);
    let grid = extent::level_grid(map, align_to, start)?;
    check_boxes(map, rule, &grid)?;
    let builder = LevelBuilder::new(grid.size, map.is_made_for_piao());
    let mut converter = MapConverter { rule, references: References::of(map), grid, builder };
    for layer in &map.layers {
        converter.add_layer(layer).map_err(|problem| problem.in_layer(&layer.name))?;
    }
    let mut level = converter.builder.finish(&mut report.warnings)?;
    if map.is_made_for_piao() {
        let in_properties = |cause| MapProblem::Level(cause).within("the map's properties");
        level.info = properties::info(&map.metadata).map_err(in_properties)?;
    }
    Ok(level)
}

/// Refuses boxes that cover too much before any is drawn, since drawing up to the limit is slow.
fn check_boxes(map: &Map, rule: &SolidRule, grid: &Rasteriser) -> MapResult {
    let mut cells = 0;
    for item in map.items() {
        let Some(&ObjectShape::Rect(rect)) = item.shape else { continue };
        if rule.kind_of(item).is_some_and(|kind| kind != Kind::Start && !is_one_cell(kind)) {
            cells += grid.clipped_area(rect);
        }
        if cells > MAX_CELLS {
            return Err(MapProblem::TooManyCells.in_layer(&item.layer.name));
        }
    }
    Ok(())
}

fn is_one_cell(kind: Kind) -> bool {
    kind.is_entity()
        && matches!(kind.placement(), Placement::Single | Placement::Area | Placement::Zone)
}

fn is_slanted(item: MapItem<'_>) -> bool {
    item.metadata.is_slanted || item.shape.is_some_and(ObjectShape::is_slanted)
}

impl MapConverter<'_> {
    fn add_layer(&mut self, layer: &MapLayer) -> MapResult {
        for object in layer.objects() {
            if let Some(kind) = self.rule.kind_of(layer.object_item(object)) {
                self.add_object(object, kind)?;
            }
        }
        self.add_tiles(layer)?;
        self.add_doors(layer)
    }

    fn add_tiles(&mut self, layer: &MapLayer) -> MapResult {
        let Some(tiles) = layer.tiles() else { return Ok(()) };
        let mut brushes = FxHashMap::default();
        for id in tiles.used.iter().map(|&(id, _)| id).chain(self.rule.singled_out(layer).map(Some))
        {
            let item = layer.tile_item(id);
            let brush = self.rule.kind_of(item).map(|kind| properties::brush(kind, item.metadata));
            brushes.insert(id, brush.transpose()?);
        }
        if brushes.values().all(Option::is_none) {
            return Ok(());
        }
        let brush_of = |id| brushes.get(&Some(id)).or_else(|| brushes.get(&None))?.as_ref();
        self.grid.fill_tiles(tiles, brush_of, |cell, brush| self.builder.put(cell, brush))?;
        self.builder.check_limit()
    }

    fn add_doors(&mut self, layer: &MapLayer) -> MapResult {
        let is_door = |item| self.rule.is_door(item);
        self.grid.fill_layer(layer, is_door, |cell, _| self.builder.offer_exit(cell))
    }

    fn add_object(&mut self, object: &Object, kind: Kind) -> MapResult {
        let (grid, builder, bounds) = (&mut self.grid, &mut self.builder, object.shape.bounds());
        let is_one_cell = is_one_cell(kind);
        let cell = match (own_route(object), is_one_cell) {
            (Some(&[first, ..]), _) => grid.centre_cell(MapRect::around(&[first])),
            (_, true) => grid.centre_cell(bounds),
            (_, false) => grid.region(bounds).first,
        };
        let name = || format!("{} at {cell}", kind.name());
        let in_object = |problem: MapProblem| problem.within(name());
        let mut brush = properties::brush(kind, &object.metadata).map_err(in_object)?;
        if object.metadata.piao_kind().is_some_and(Kind::is_entity) {
            self.references.apply(&mut brush.properties, object, cell, grid);
            properties::check(&brush).map_err(in_object)?;
            if self.references.is_dangling(object) {
                builder.warn(|| MapProblem::Dangling(name()));
            }
        }
        match kind {
            Kind::Start => builder.put(grid.foot_cell(bounds), &brush),
            _ if kind.placement() == Placement::Zone => {
                builder.put_zone(grid.region(bounds), brush)
            }
            // The builder warns of an object that is wholly outside the level.
            _ if is_one_cell || grid.clipped(bounds).next().is_none() => builder.put(cell, &brush),
            _ => grid.fill(&object.shape, |cell| builder.put(cell, &brush))?,
        }
        builder.check_limit()
    }
}
