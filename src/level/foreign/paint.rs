//! Lays a map's tiles and objects on a plan, and finds the start.

use rustc_hash::FxHashMap;

use super::Reading;
use super::fault::MapFault;
use super::label::Label;
use super::map::{Editor, Layer, Map, Point, Shape, Tiles, bounds_of};
use super::native::{self, Pointers};
use super::shapes::Frame;
use super::solid::{Piece, Rule, pieces};
use crate::level::grid::{Cell, Direction};
use crate::level::legend::Kind;
use crate::level::limits::{MAX_SIDE, MAX_THINGS};
use crate::level::plan::{Plan, Stamp};
use crate::level::problem::{Cause, Quote};

const MOST_WARNINGS: usize = 10;
/// Cells of things. Some are painted over or joined, so the exact limit is checked on the text.
const MOST_PAINTED: usize = 4 * MAX_THINGS;

struct Painter<'a> {
    map: &'a Map,
    rule: &'a Rule,
    frame: Frame,
    sheet: Sheet,
    /// In the order of the file.
    starts: Vec<Cell>,
    warnings: Vec<MapFault>,
}

struct Sheet {
    plan: Plan,
    things: usize,
}

pub fn paint(map: &Map, rule: &Rule, reading: &mut Reading) -> Result<Plan, Cause> {
    let blank = Label::default();
    let objects = || map.layers.iter().flat_map(Layer::objects);
    if objects()
        .filter(|object| object.label.native().is_some_and(Kind::is_thing))
        .nth(MAX_THINGS)
        .is_some()
    {
        return Err(Cause::TooManyThings);
    }
    let strangers = objects()
        .map(|object| &object.label)
        .filter(|label| label.is_for_piao && !label.class.is_empty() && label.native().is_none());
    reading.warnings.extend(
        strangers.take(MOST_WARNINGS).map(|label| MapFault::UnknownClass(Quote::new(&label.class))),
    );
    let of_kind = |kind| {
        pieces(map, &blank).filter(move |&piece| rule.kind_of(piece, map.editor) == Some(kind))
    };
    let mut solid = Vec::from_iter(of_kind(Kind::Brick).map(|piece| piece.layer.0));
    solid.extend((0..map.layers.len()).filter(|&layer| rule.singles_out(layer).next().is_some()));
    solid.sort_unstable();
    solid.dedup();
    reading.solid = solid.iter().map(|&layer| map.layers[layer].name.clone()).collect();
    reading.solid.dedup();
    let is_slanted = |piece: Piece<'_>| {
        piece.label.is_slanted
            || matches!(piece.shape, Some(Shape::Polygon(_) | Shape::Polyline(_)))
    };
    reading.warnings.extend(of_kind(Kind::Brick).any(is_slanted).then_some(MapFault::Slanted));

    let grid = solid
        .iter()
        .rev()
        .find_map(|&layer| map.layers[layer].tiles())
        .filter(|_| map.editor == Editor::Ldtk);
    let frame = frame(map, grid, of_kind(Kind::Start).find_map(|piece| piece.shape))?;
    let sheet = Sheet { plan: Plan::blank(frame.size[0], frame.size[1]), things: 0 };
    let mut painter = Painter { map, rule, frame, sheet, starts: Vec::new(), warnings: Vec::new() };
    let pointers = Pointers::of(map);
    for layer in map.layers.iter().enumerate() {
        let within = || MapFault::within(format!("layer {}", Quote::new(&layer.1.name)));
        layer
            .1
            .tiles()
            .map_or(Ok(()), |tiles| painter.paint_tiles(layer, tiles))
            .map_err(within())?;
        painter.paint_objects(layer, &pointers).map_err(within())?;
    }
    reading.warnings.extend(painter.place_start());
    reading.warnings.extend(painter.warnings.into_iter().take(MOST_WARNINGS));
    let mut plan = painter.sheet.plan;
    plan.start().ok_or(MapFault::NoRoom)?;
    if pieces(map, &blank).any(|piece| piece.label.native().is_some()) {
        plan.about = native::about(&map.label)?;
    }
    Ok(plan)
}

/// An infinite map is the bounding box of its tiles and its start.
fn frame(map: &Map, grid: Option<&Tiles>, start: Option<&Shape>) -> Result<Frame, Cause> {
    let (origin, cell) = grid.map_or((Point::default(), map.cell), |grid| (grid.origin, grid.cell));
    let endless = Frame::new(origin, cell, [0, 0]);
    let as_point = |cell: Cell| [cell.column, cell.row].map(f64::from);
    let [first, last] = match map.size {
        Some(size) => [[0.0; 2], [0, 1].map(|axis| (size[axis] / cell[axis]).ceil() - 1.0)],
        None => {
            let runs = map.layers.iter().filter_map(Layer::tiles).flat_map(Tiles::ends);
            // A map of objects alone has no tiles to go by.
            let objects =
                map.layers.iter().flat_map(Layer::objects).map(|object| object.shape.bounds());
            let bounds = |boxes: &mut dyn Iterator<Item = [Point; 2]>| {
                bounds_of(boxes.flat_map(|corners| endless.span(corners)).map(as_point))
            };
            let filled = bounds(&mut { runs })
                .or_else(|| bounds(&mut { objects }))
                .ok_or(MapFault::NoCells)?;
            let start = start.map(|shape| as_point(endless.foot_of(shape.bounds())));
            bounds_of(filled.into_iter().chain(start)).unwrap_or(filled)
        }
    };
    match [0, 1].map(|axis| last[axis] - first[axis] + 1.0) {
        [width, _] if !(1.0..=MAX_SIDE as f64).contains(&width) => Err(Cause::TooWide),
        [_, height] if !(1.0..=MAX_SIDE as f64).contains(&height) => Err(Cause::TooTall),
        size => Ok(Frame::new(
            [0, 1].map(|axis| origin[axis] + first[axis] * cell[axis]),
            cell,
            size.map(|side| side as i32),
        )),
    }
}

impl Painter<'_> {
    fn paint_tiles(&mut self, layer: (usize, &Layer), tiles: &Tiles) -> Result<(), MapFault> {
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
                    (Some(Some(stamp)), _) if stamp.kind == Kind::Start => {
                        self.starts.push(self.frame.span(box_at(column))[0])
                    }
                    (Some(Some(stamp)), Some(first)) => {
                        self.sheet.put(first.offset(column as i32, 0), stamp)
                    }
                    (Some(Some(stamp)), None) => {
                        self.frame.cover_box(box_at(column), |cell| self.sheet.put(cell, stamp))?
                    }
                    _ => {}
                }
                self.sheet.check(self.starts.len())?;
            }
        }
        Ok(())
    }

    fn paint_objects(
        &mut self,
        layer: (usize, &Layer),
        pointers: &Pointers<'_>,
    ) -> Result<(), MapFault> {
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
            let mut stamp =
                native::stamp(kind, label).map_err(|fault| MapFault::within(name())(fault))?;
            if label.native().is_some_and(Kind::is_thing) {
                stamp = pointers.apply(stamp, object, home, &self.frame);
                native::check(&stamp).map_err(|fault| MapFault::within(name())(fault))?;
                let is_buried =
                    self.sheet.plan.kinds().get(home).is_none_or(|&under| under == Kind::Brick);
                self.warnings.extend(is_buried.then(|| MapFault::Buried(name())));
                self.warnings.extend(pointers.dangles(object).then(|| MapFault::Dangling(name())));
                self.sheet.things += usize::from(is_buried);
            }
            match kind {
                Kind::Start => self.starts.push(self.frame.foot_of(bounds)),
                _ if is_one_cell => self.sheet.put(home, &stamp),
                _ => self.frame.cover(&object.shape, |cell| self.sheet.put(cell, &stamp))?,
            }
            self.sheet.check(self.starts.len())?;
        }
        Ok(())
    }

    fn place_start(&mut self) -> Option<MapFault> {
        let (kinds, last) = (self.sheet.plan.kinds(), self.sheet.plan.last());
        let is_brick = |cell: Cell| kinds.get(cell) == Some(&Kind::Brick);
        let given = self.starts.first().and_then(|start| {
            let (column, row) = (start.column.clamp(0, last.column), start.row.clamp(0, last.row));
            (0..=row).rev().map(|row| Cell::new(column, row)).find(|&cell| !is_brick(cell))
        });
        let leftmost_and_lowest = || {
            (0..=last.column)
                .flat_map(|column| (0..=last.row).rev().map(move |row| Cell::new(column, row)))
        };
        let is_free = |&cell: &Cell| matches!(kinds.get(cell), Some(Kind::Empty | Kind::Indoors));
        let start = given
            .or_else(|| {
                leftmost_and_lowest()
                    .filter(is_free)
                    .find(|&cell| is_brick(cell.next(Direction::Down)))
            })
            .or_else(|| leftmost_and_lowest().find(is_free))?;
        self.sheet.plan.set(start, Kind::Start.into());
        match self.starts.len() {
            _ if given.is_none() => Some(MapFault::NoStart),
            1 => None,
            count => Some(MapFault::SeveralStarts(count)),
        }
    }
}

impl Sheet {
    /// A cell holds one thing, so what matters less gives way, whichever layer it is in.
    fn put(&mut self, cell: Cell, stamp: &Stamp) {
        let rank = |kind| match kind {
            Kind::Empty => 0,
            Kind::Indoors => 1,
            Kind::Wind(_) => 2,
            Kind::Brick => 4,
            _ => 3,
        };
        if self.plan.kinds().get(cell).is_some_and(|&under| rank(stamp.kind) >= rank(under))
            && self.things <= MOST_PAINTED
        {
            self.things += usize::from(stamp.kind.is_thing());
            self.plan.set(cell, stamp.clone());
        }
    }

    fn check(&self, starts: usize) -> Result<(), MapFault> {
        if self.things + starts > MOST_PAINTED {
            Err(MapFault::Other(Cause::TooManyThings.to_string()))
        } else {
            Ok(())
        }
    }
}
