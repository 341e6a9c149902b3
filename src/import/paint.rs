//! Lays a map's tiles and objects on a sheet.

use rustc_hash::FxHashMap;

use super::builder::{LevelBuilder, MOST_WARNINGS};
use super::extent::frame;
use super::label::Label;
use super::map::{Map, MapFormat, MapLayer, ObjectShape, TileLayer};
use super::problem::MapProblem;
use super::references::References;
use super::shapes::CellGrid;
use super::solid::{MapItem, SolidRule, items};
use super::source::LoadProblem;
use super::{ImportReport, properties};
use crate::level::limits::MAX_ENTITIES;
use crate::level::{Cause, EditableLevel, Kind, Placement, Quote};

struct MapPainter<'a> {
    map: &'a Map,
    rule: &'a SolidRule,
    frame: CellGrid,
    builder: LevelBuilder,
}

pub fn paint(
    map: &Map,
    rule: &SolidRule,
    report: &mut ImportReport,
) -> Result<EditableLevel, LoadProblem> {
    let blank = Label::default();
    let objects = || map.layers.iter().flat_map(MapLayer::objects);
    if objects()
        .filter(|object| object.label.native().is_some_and(Kind::is_entity))
        .nth(MAX_ENTITIES)
        .is_some()
    {
        return Err(Cause::TooManyEntities.into());
    }
    let strangers = objects()
        .map(|object| &object.label)
        .filter(|label| label.is_for_piao && !label.class.is_empty() && label.native().is_none());
    report.warnings.extend(
        strangers
            .take(MOST_WARNINGS)
            .map(|label| MapProblem::UnknownClass(Quote::new(&label.class))),
    );
    let of_kind =
        |kind| items(map, &blank).filter(move |&item| rule.kind_of(item, map.editor) == Some(kind));
    let mut solid = Vec::from_iter(of_kind(Kind::Brick).map(|item| item.layer.0));
    solid.extend((0..map.layers.len()).filter(|&layer| rule.singles_out(layer).next().is_some()));
    solid.sort_unstable();
    solid.dedup();
    report.solid = solid.iter().map(|&layer| map.layers[layer].name.clone()).collect();
    report.solid.dedup();
    let is_slanted = |item: MapItem<'_>| {
        item.label.is_slanted
            || matches!(item.shape, Some(ObjectShape::Polygon(_) | ObjectShape::Polyline(_)))
    };
    report.warnings.extend(of_kind(Kind::Brick).any(is_slanted).then_some(MapProblem::Slanted));

    let grid = solid
        .iter()
        .rev()
        .find_map(|&layer| map.layers[layer].tiles())
        .filter(|_| map.editor == MapFormat::Ldtk);
    let frame = frame(map, grid, of_kind(Kind::Start).find_map(|item| item.shape))?;
    let mut painter = MapPainter { map, rule, builder: LevelBuilder::new(frame.size), frame };
    let references = References::of(map);
    for layer in map.layers.iter().enumerate() {
        let within = || MapProblem::within(format!("layer {}", Quote::new(&layer.1.name)));
        layer
            .1
            .tiles()
            .map_or(Ok(()), |tiles| painter.paint_tiles(layer, tiles))
            .map_err(within())?;
        painter.paint_objects(layer, &references).map_err(within())?;
    }
    let mut level = painter.builder.finish(&mut report.warnings)?;
    if items(map, &blank).any(|item| item.label.native().is_some()) {
        level.info = properties::info(&map.label)?;
    }
    Ok(level)
}

impl MapPainter<'_> {
    fn paint_tiles(
        &mut self,
        layer: (usize, &MapLayer),
        tiles: &TileLayer,
    ) -> Result<(), MapProblem> {
        let (blank, mut brushes) = (Label::default(), FxHashMap::default());
        for number in tiles.used.iter().copied().chain(self.rule.singles_out(layer.0).map(Some)) {
            let label = number.and_then(|number| tiles.legend.get(&number)).unwrap_or(&blank);
            let kind =
                self.rule.kind_of(MapItem { layer, label, number, shape: None }, self.map.editor);
            brushes.insert(number, kind.map(|kind| properties::brush(kind, label)).transpose()?);
        }
        if brushes.values().all(Option::is_none) {
            return Ok(());
        }
        for (numbers, box_at) in tiles.rows() {
            // Nearly every layer has the level's own grid, and then no tile needs measuring.
            let first = (tiles.cell == self.frame.cell).then(|| self.frame.span(box_at(0))[0]);
            for (column, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != 0)
            {
                match (brushes.get(&Some(number)).or_else(|| brushes.get(&None)), first) {
                    (Some(Some(brush)), Some(first)) => {
                        self.builder.put(first.offset(column as i32, 0), brush)
                    }
                    (Some(Some(brush)), None) => self
                        .frame
                        .cover_box(box_at(column), |cell| self.builder.put(cell, brush))?,
                    _ => {}
                }
                self.builder.check()?;
            }
        }
        Ok(())
    }

    fn paint_objects(
        &mut self,
        layer: (usize, &MapLayer),
        references: &References<'_>,
    ) -> Result<(), MapProblem> {
        for object in layer.1.objects() {
            let (label, bounds) = (&object.label, object.shape.bounds());
            let Some(kind) = self.rule.kind_of(
                MapItem { layer, label, number: None, shape: Some(&object.shape) },
                self.map.editor,
            ) else {
                continue;
            };
            let is_one_cell =
                kind.is_entity() && matches!(kind.placement(), Placement::Single | Placement::Area);
            let home =
                if is_one_cell { self.frame.middle_of(bounds) } else { self.frame.span(bounds)[0] };
            let name = || format!("{} at {home}", kind.name());
            let mut brush = properties::brush(kind, label)
                .map_err(|problem| MapProblem::within(name())(problem))?;
            if label.native().is_some_and(Kind::is_entity) {
                brush = references.apply(brush, object, home, &self.frame);
                properties::check(&brush).map_err(|problem| MapProblem::within(name())(problem))?;
                if references.dangles(object) {
                    self.builder.warn(|| MapProblem::Dangling(name()));
                }
            }
            match kind {
                Kind::Start => self.builder.put(self.frame.foot_of(bounds), &brush),
                _ if self.frame.is_outside(bounds) => self.builder.put(home, &brush),
                _ if is_one_cell => self.builder.put(home, &brush),
                _ => self.frame.cover(&object.shape, |cell| self.builder.put(cell, &brush))?,
            }
            self.builder.check()?;
        }
        Ok(())
    }
}
