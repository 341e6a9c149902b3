//! Lays a map's tiles and objects on a sheet.

use rustc_hash::FxHashMap;

use super::extent::frame;
use super::label::Label;
use super::map::{Editor, Layer, Map, Shape, Tiles};
use super::pointers::Pointers;
use super::problem::MapProblem;
use super::shapes::Frame;
use super::sheet::{MOST_WARNINGS, Sheet};
use super::solid::{Piece, Rule, pieces};
use super::source::LoadProblem;
use super::{ImportReport, native};
use crate::level::limits::MAX_THINGS;
use crate::level::{Cause, EditableLevel, Kind, Quote};

struct Painter<'a> {
    map: &'a Map,
    rule: &'a Rule,
    frame: Frame,
    sheet: Sheet,
}

pub fn paint(
    map: &Map,
    rule: &Rule,
    report: &mut ImportReport,
) -> Result<EditableLevel, LoadProblem> {
    let blank = Label::default();
    let objects = || map.layers.iter().flat_map(Layer::objects);
    if objects()
        .filter(|object| object.label.native().is_some_and(Kind::is_thing))
        .nth(MAX_THINGS)
        .is_some()
    {
        return Err(Cause::TooManyThings.into());
    }
    let strangers = objects()
        .map(|object| &object.label)
        .filter(|label| label.is_for_piao && !label.class.is_empty() && label.native().is_none());
    report.warnings.extend(
        strangers
            .take(MOST_WARNINGS)
            .map(|label| MapProblem::UnknownClass(Quote::new(&label.class))),
    );
    let of_kind = |kind| {
        pieces(map, &blank).filter(move |&piece| rule.kind_of(piece, map.editor) == Some(kind))
    };
    let mut solid = Vec::from_iter(of_kind(Kind::Brick).map(|piece| piece.layer.0));
    solid.extend((0..map.layers.len()).filter(|&layer| rule.singles_out(layer).next().is_some()));
    solid.sort_unstable();
    solid.dedup();
    report.solid = solid.iter().map(|&layer| map.layers[layer].name.clone()).collect();
    report.solid.dedup();
    let is_slanted = |piece: Piece<'_>| {
        piece.label.is_slanted
            || matches!(piece.shape, Some(Shape::Polygon(_) | Shape::Polyline(_)))
    };
    report.warnings.extend(of_kind(Kind::Brick).any(is_slanted).then_some(MapProblem::Slanted));

    let grid = solid
        .iter()
        .rev()
        .find_map(|&layer| map.layers[layer].tiles())
        .filter(|_| map.editor == Editor::Ldtk);
    let frame = frame(map, grid, of_kind(Kind::Start).find_map(|piece| piece.shape))?;
    let mut painter = Painter { map, rule, sheet: Sheet::new(frame.size), frame };
    let pointers = Pointers::of(map);
    for layer in map.layers.iter().enumerate() {
        let within = || MapProblem::within(format!("layer {}", Quote::new(&layer.1.name)));
        layer
            .1
            .tiles()
            .map_or(Ok(()), |tiles| painter.paint_tiles(layer, tiles))
            .map_err(within())?;
        painter.paint_objects(layer, &pointers).map_err(within())?;
    }
    let mut plan = painter.sheet.finish(&mut report.warnings)?;
    if pieces(map, &blank).any(|piece| piece.label.native().is_some()) {
        plan.info = native::info(&map.label)?;
    }
    Ok(plan)
}

impl Painter<'_> {
    fn paint_tiles(&mut self, layer: (usize, &Layer), tiles: &Tiles) -> Result<(), MapProblem> {
        let (blank, mut stamps) = (Label::default(), FxHashMap::default());
        for number in tiles.used.iter().copied().chain(self.rule.singles_out(layer.0).map(Some)) {
            let label = number.and_then(|number| tiles.legend.get(&number)).unwrap_or(&blank);
            let kind =
                self.rule.kind_of(Piece { layer, label, number, shape: None }, self.map.editor);
            stamps.insert(number, kind.map(|kind| native::stamp(kind, label)).transpose()?);
        }
        if stamps.values().all(Option::is_none) {
            return Ok(());
        }
        for (numbers, box_at) in tiles.rows() {
            // Nearly every layer has the level's own grid, and then no tile needs measuring.
            let first = (tiles.cell == self.frame.cell).then(|| self.frame.span(box_at(0))[0]);
            for (column, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != 0)
            {
                match (stamps.get(&Some(number)).or_else(|| stamps.get(&None)), first) {
                    (Some(Some(stamp)), Some(first)) => {
                        self.sheet.put(first.offset(column as i32, 0), stamp)
                    }
                    (Some(Some(stamp)), None) => {
                        self.frame.cover_box(box_at(column), |cell| self.sheet.put(cell, stamp))?
                    }
                    _ => {}
                }
                self.sheet.check()?;
            }
        }
        Ok(())
    }

    fn paint_objects(
        &mut self,
        layer: (usize, &Layer),
        pointers: &Pointers<'_>,
    ) -> Result<(), MapProblem> {
        for object in layer.1.objects() {
            let (label, bounds) = (&object.label, object.shape.bounds());
            let Some(kind) = self.rule.kind_of(
                Piece { layer, label, number: None, shape: Some(&object.shape) },
                self.map.editor,
            ) else {
                continue;
            };
            let is_one_cell = kind.is_thing()
                && !matches!(kind, Kind::Gate | Kind::Crumble | Kind::Platform | Kind::Plate);
            let home =
                if is_one_cell { self.frame.middle_of(bounds) } else { self.frame.span(bounds)[0] };
            let name = || format!("{} at {home}", kind.name());
            let mut stamp = native::stamp(kind, label)
                .map_err(|problem| MapProblem::within(name())(problem))?;
            if label.native().is_some_and(Kind::is_thing) {
                stamp = pointers.apply(stamp, object, home, &self.frame);
                native::check(&stamp).map_err(|problem| MapProblem::within(name())(problem))?;
                if pointers.dangles(object) {
                    self.sheet.warn(|| MapProblem::Dangling(name()));
                }
            }
            match kind {
                Kind::Start => self.sheet.put(self.frame.foot_of(bounds), &stamp),
                _ if self.frame.is_outside(bounds) => self.sheet.put(home, &stamp),
                _ if is_one_cell => self.sheet.put(home, &stamp),
                _ => self.frame.cover(&object.shape, |cell| self.sheet.put(cell, &stamp))?,
            }
            self.sheet.check()?;
        }
        Ok(())
    }
}
