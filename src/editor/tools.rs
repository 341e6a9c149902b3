//! What a press, a drag and a release do to the document, with each tool.

use std::mem;

use super::shapes::{flood, line};
use super::{Clip, Document, adjust};
use crate::level::{Brush, Cause, Cell, Direction, EditableLevel, Kind, Placement, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    Adjust,
}

impl Tool {
    pub const ALL: [Self; 7] = {
        use Tool::*;
        [Pencil, Rectangle, Fill, Eraser, Picker, Select, Adjust]
    };
}

enum Gesture {
    /// With the last cell that it reached. Without a brush it erases.
    Stroke(Cell, Option<Brush>),
    Rectangle(Cell, Option<Brush>),
    Selecting(Cell),
    /// With the cell that was pressed, and the selection at that time.
    Moving(Cell, Region),
    /// It follows the pointer until a press puts it down.
    Pasting(Clip),
    /// From the entity in this cell, which the gesture first places if it has a brush.
    Adjusting(Cell, Option<Brush>),
    /// The edges being dragged, and the new bounds.
    Resizing(Vec<Direction>, Region),
}

pub struct ToolState {
    pub document: Document,
    pub tool: Tool,
    pub brush: Brush,
    pub selection: Option<Region>,
    /// The entity whose settings are shown.
    pub inspected: Option<Cell>,
    gesture: Option<Gesture>,
}

impl ToolState {
    pub fn new(document: Document) -> Self {
        let (tool, brush) = (Tool::Pencil, Kind::Brick.into());
        Self { document, tool, brush, selection: None, inspected: None, gesture: None }
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.cancel();
        (self.tool, self.selection, self.inspected) = (tool, None, None);
    }

    /// Switches to the pencil, unless the current tool can paint this brush.
    pub fn set_brush(&mut self, brush: Brush) {
        let is_area_tool = matches!(self.tool, Tool::Rectangle | Tool::Fill);
        let keeps_tool = is_area_tool && !is_placed_singly(brush.kind);
        self.set_tool(if keeps_tool { self.tool } else { Tool::Pencil });
        self.brush = brush;
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether a button is being held.
    pub fn is_dragging(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| !matches!(gesture, Gesture::Pasting(_)))
    }

    /// The new bounds, during a resize.
    pub fn new_frame(&self) -> Option<Region> {
        if let Some(Gesture::Resizing(_, frame)) = self.gesture { Some(frame) } else { None }
    }

    /// The entity that is being dragged from.
    pub fn drag_origin(&self) -> Option<Cell> {
        if let Some(Gesture::Adjusting(from, _)) = self.gesture { Some(from) } else { None }
    }

    /// The edges that a press in this cell would drag.
    pub fn edges_at(&self, cell: Cell, reach: i32) -> Vec<Direction> {
        let beyond = cell.minus(self.document.level().bounds().nearest(cell));
        let is_near = beyond.column.abs() <= reach && beyond.row.abs() <= reach;
        let faces =
            |side: &Direction| side.step().0 * beyond.column + side.step().1 * beyond.row > 0;
        Direction::ALL.into_iter().filter(|side| is_near && faces(side)).collect()
    }

    /// `reach` is how many cells outside the level still count as its edge.
    pub fn press(&mut self, cell: Cell, reach: i32) {
        let (level, edges) = (self.document.level(), self.edges_at(cell, reach));
        let (under, brush) = (level.brush_at(cell), self.brush.clone());
        let is_adjustable = has_settings_at(level, cell);
        self.inspected = None;
        self.gesture = match (self.gesture.take(), self.tool) {
            (Some(Gesture::Pasting(_)), _) => None,
            _ if !edges.is_empty() => Some(Gesture::Resizing(edges, level.bounds())),
            (_, Tool::Pencil) if is_placed_singly(brush.kind) => {
                let is_there = under.is_some_and(|under| under.kind == brush.kind);
                Some(Gesture::Adjusting(cell, (!is_there).then_some(brush)))
            }
            (_, Tool::Pencil) => self.stroke(cell, Some(row_brush(level, cell, brush))),
            (_, Tool::Eraser) => self.stroke(cell, None),
            (_, Tool::Rectangle) => Some(Gesture::Rectangle(cell, Some(brush))),
            (_, Tool::Fill) => {
                for run in flood(level, cell) {
                    self.document.fill(run, &brush);
                }
                None
            }
            (_, Tool::Picker) => {
                if let Some(under) = under {
                    self.set_brush(under);
                }
                return;
            }
            (_, Tool::Select) => match self.selection {
                Some(selected) if selected.contains(cell) => Some(Gesture::Moving(cell, selected)),
                _ => Some(Gesture::Selecting(cell)),
            },
            (_, Tool::Adjust) => is_adjustable.then_some(Gesture::Adjusting(cell, None)),
        };
        self.drag_to(cell);
    }

    /// The other button erases, whatever the tool.
    pub fn press_to_erase(&mut self, cell: Cell) {
        if self.cancel() {
            return;
        }
        self.inspected = None;
        self.gesture = match self.tool {
            Tool::Rectangle => Some(Gesture::Rectangle(cell, None)),
            _ => self.stroke(cell, None),
        };
        self.drag_to(cell);
    }

    /// Call whenever the pointer comes to another cell.
    pub fn drag_to(&mut self, cell: Cell) {
        let (document, Some(gesture)) = (&mut self.document, &mut self.gesture) else { return };
        let bounds = document.level().bounds();
        let clamped = |one, other| Region::between(bounds.nearest(one), bounds.nearest(other));
        if !matches!(gesture, Gesture::Stroke(..)) {
            document.revert_open_step();
        }
        match gesture {
            Gesture::Stroke(last, brush) => {
                for cell in line(mem::replace(last, cell), cell) {
                    paint(document, cell, brush);
                }
            }
            Gesture::Rectangle(from, brush) => {
                let inside = clamped(*from, cell);
                match brush {
                    _ if !Region::between(*from, cell).contains(inside.first) => {}
                    Some(brush) => document.fill(inside, brush),
                    None => document.reset(inside, Kind::Empty),
                }
            }
            Gesture::Selecting(from) => self.selection = Some(clamped(*from, cell)),
            Gesture::Moving(from, region) => {
                // It stops at the level's edge, so that nothing is cut off.
                let (least, most) =
                    (bounds.first.minus(region.first), bounds.last.minus(region.last));
                let shift = Region::between(least, most).nearest(cell.minus(*from));
                if shift != Cell::default() {
                    let clip = Clip::copy(document.level(), *region);
                    clear(document, *region);
                    clip.put(region.first.plus(shift), document);
                }
                self.selection = Some(region.shifted(shift));
            }
            Gesture::Pasting(clip) => {
                let corner = cell.offset(-clip.size.column / 2, -clip.size.row / 2);
                let covered = clip.put(corner, document);
                self.selection = Some(clamped(covered.first, covered.last));
            }
            Gesture::Adjusting(from, Some(brush)) if brush.kind.settings().is_empty() => {
                *from = cell;
                document.put(cell, brush.clone());
            }
            Gesture::Adjusting(from, brush) => {
                if let Some(brush) = brush {
                    document.put(*from, brush.clone());
                }
                if cell != *from {
                    adjust::drag(document, *from, cell);
                }
            }
            Gesture::Resizing(edges, Region { first, last }) => {
                for edge in edges {
                    match edge {
                        Direction::Left => first.column = (cell.column + 1).min(last.column),
                        Direction::Up => first.row = (cell.row + 1).min(last.row),
                        Direction::Right => last.column = (cell.column - 1).max(first.column),
                        Direction::Down => last.row = (cell.row - 1).max(first.row),
                    }
                }
            }
        }
    }

    pub fn release(&mut self) -> Result<(), Cause> {
        match self.gesture.take_if(|gesture| !matches!(gesture, Gesture::Pasting(_))) {
            Some(Gesture::Resizing(_, frame)) => {
                self.document.reframe(frame);
                self.selection = None;
            }
            Some(Gesture::Adjusting(cell, _) | Gesture::Stroke(cell, Some(_))) => {
                self.inspected = has_settings_at(self.document.level(), cell).then_some(cell)
            }
            _ if self.is_busy() => return Ok(()),
            _ => {}
        }
        self.document.close_step()
    }

    /// Drops a gesture that is under way, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.document.revert_open_step();
        self.selection.take_if(|_| self.gesture.is_some());
        self.gesture.take().is_some()
    }

    pub fn is_pasting(&self) -> bool {
        self.is_busy() && !self.is_dragging()
    }

    /// Ends any gesture with what it shows now.
    pub fn commit_gesture(&mut self) -> Result<(), Cause> {
        self.gesture = None;
        self.document.close_step()
    }

    /// Makes one undo step, outside any gesture.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Document)) -> Result<(), Cause> {
        self.cancel();
        edit(&mut self.document);
        let level = self.document.level();
        self.selection.take_if(|selection| !level.bounds().contains(selection.last));
        self.inspected.take_if(|cell| !has_settings_at(level, *cell));
        self.document.close_step()
    }

    pub fn select_all(&mut self) {
        self.set_tool(Tool::Select);
        self.selection = Some(self.document.level().bounds());
    }

    pub fn copy(&self) -> Option<Clip> {
        Some(Clip::copy(self.document.level(), self.selection?))
    }

    /// The selection, or else the inspected entity.
    pub fn delete(&mut self) -> Result<(), Cause> {
        if self.cancel() {
            return Ok(());
        }
        let (selection, inspected) = (self.selection, self.inspected);
        self.edit(|document| match (selection, inspected) {
            (Some(selection), _) => clear(document, selection),
            (_, Some(cell)) => {
                for cell in adjust::group_at(document.level(), cell) {
                    document.erase(cell);
                }
            }
            _ => {}
        })
    }

    pub fn paste(&mut self, clip: Clip, cell: Cell) {
        self.set_tool(Tool::Select);
        self.gesture = Some(Gesture::Pasting(clip.prepare_paste(&self.document)));
        self.drag_to(cell);
    }

    fn stroke(&mut self, cell: Cell, brush: Option<Brush>) -> Option<Gesture> {
        paint(&mut self.document, cell, &brush);
        Some(Gesture::Stroke(cell, brush))
    }
}

fn paint(document: &mut Document, cell: Cell, brush: &Option<Brush>) {
    match brush {
        Some(brush) => document.put(cell, brush.clone()),
        None => document.erase(cell),
    }
}

fn clear(document: &mut Document, region: Region) {
    let Region { first, last } = region;
    for row in first.row..=last.row {
        document.erase_between(Cell::new(first.column, row), Cell::new(last.column, row));
    }
}

/// Drawing on or next to a row of the same kind extends it, and so takes its settings.
fn row_brush(level: &EditableLevel, cell: Cell, brush: Brush) -> Brush {
    let mut nearby = [0, -1, 1].into_iter().filter_map(|x| level.grid_brush_at(cell.offset(x, 0)));
    let is_row = brush.kind.placement() == Placement::Row;
    nearby.find(|other| is_row && other.kind == brush.kind).unwrap_or(brush)
}

/// The pencil places one of these, where it would draw a line of anything else.
fn is_placed_singly(kind: Kind) -> bool {
    !matches!(kind.placement(), Placement::Tiled | Placement::Row)
}

fn has_settings_at(level: &EditableLevel, cell: Cell) -> bool {
    level.brush_at(cell).is_some_and(|brush| !brush.kind.settings().is_empty())
}
