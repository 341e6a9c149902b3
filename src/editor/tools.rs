//! What a press, a drag and a release do to the document, with each tool.

use super::adjust;
use super::clipboard::Clip;
use super::document::Document;
use super::shapes::{flood, line};
use crate::level::{Brush, Cause, Cell, Direction, Kind, Placement, Region};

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
    pub const ALL: [Self; 7] = [
        Self::Pencil,
        Self::Rectangle,
        Self::Fill,
        Self::Eraser,
        Self::Picker,
        Self::Select,
        Self::Adjust,
    ];
}

enum Gesture {
    /// With the cell that it has come to. Without a brush it erases.
    Stroke(Cell, Option<Brush>),
    Rectangle(Cell, Option<Brush>),
    Selecting(Cell),
    /// From this cell of the selection as it was.
    Moving(Cell, Region),
    /// It follows the pointer until a press puts it down.
    Pasting(Clip),
    /// From the thing in this cell, which the gesture first places if it has a brush.
    Adjusting(Cell, Option<Brush>),
    /// The edges that are held, and the frame that they make.
    Resizing(Vec<Direction>, Region),
}

pub struct ToolState {
    pub document: Document,
    pub tool: Tool,
    pub brush: Brush,
    pub selection: Option<Region>,
    /// The thing whose settings are shown.
    pub inspected: Option<Cell>,
    gesture: Option<Gesture>,
}

impl ToolState {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            tool: Tool::Pencil,
            brush: Kind::Brick.into(),
            selection: None,
            inspected: None,
            gesture: None,
        }
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.cancel();
        (self.tool, self.selection, self.inspected) = (tool, None, None);
    }

    /// With a tool that can paint it.
    pub fn set_brush(&mut self, brush: Brush) {
        let keeps_tool =
            matches!(self.tool, Tool::Rectangle | Tool::Fill) && !stands_alone(brush.kind);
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

    /// The frame that is being dragged out.
    pub fn new_frame(&self) -> Option<Region> {
        if let Some(Gesture::Resizing(_, frame)) = self.gesture { Some(frame) } else { None }
    }

    /// The thing that is being dragged from.
    pub fn drag_origin(&self) -> Option<Cell> {
        if let Some(Gesture::Adjusting(from, _)) = self.gesture { Some(from) } else { None }
    }

    /// The edges that a press in this cell would take hold of.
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
        let has_settings = under.as_ref().is_some_and(|under| has_settings(under.kind));
        self.inspected = None;
        self.gesture = match (self.gesture.take(), self.tool) {
            (Some(Gesture::Pasting(_)), _) => None,
            _ if !edges.is_empty() => Some(Gesture::Resizing(edges, level.bounds())),
            (_, Tool::Pencil) if stands_alone(brush.kind) => {
                let is_there = under.is_some_and(|under| under.kind == brush.kind);
                Some(Gesture::Adjusting(cell, (!is_there).then_some(brush)))
            }
            (_, Tool::Pencil) => {
                let beside = [0, -1, 1]
                    .into_iter()
                    .filter_map(|columns| level.brush_at(cell.offset(columns, 0)));
                let lengthened = beside
                    .filter(|_| brush.kind.placement() == Placement::Row)
                    .find(|other| other.kind == brush.kind);
                self.stroke(cell, Some(lengthened.unwrap_or(brush)))
            }
            (_, Tool::Eraser) => self.stroke(cell, None),
            (_, Tool::Rectangle) => Some(Gesture::Rectangle(cell, Some(brush))),
            (_, Tool::Fill) => {
                for cell in flood(level, cell) {
                    self.document.put(cell, brush.clone());
                }
                None
            }
            (_, Tool::Picker) => {
                if let Some(under) = under {
                    self.set_brush(under);
                }
                return;
            }
            (_, Tool::Select) => {
                Some(match self.selection.filter(|selection| selection.contains(cell)) {
                    Some(selection) => Gesture::Moving(cell, selection),
                    None => Gesture::Selecting(cell),
                })
            }
            (_, Tool::Adjust) => has_settings.then_some(Gesture::Adjusting(cell, None)),
        };
        self.point(cell);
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
        self.point(cell);
    }

    /// Call whenever the pointer comes to another cell.
    pub fn point(&mut self, cell: Cell) {
        let (document, Some(gesture)) = (&mut self.document, &mut self.gesture) else { return };
        let whole = document.level().bounds();
        if !matches!(gesture, Gesture::Stroke(..)) {
            document.revert_open_step();
        }
        match gesture {
            Gesture::Stroke(last, brush) => {
                for cell in line(std::mem::replace(last, cell), cell) {
                    paint(document, cell, brush);
                }
            }
            Gesture::Rectangle(from, brush) => {
                let region = Region::between(whole.nearest(*from), whole.nearest(cell));
                let brush = brush.clone().unwrap_or(Kind::Empty.into());
                let inside =
                    region.cells().filter(|&each| Region::between(*from, cell).contains(each));
                for cell in inside {
                    document.put(cell, brush.clone());
                }
            }
            Gesture::Selecting(from) => {
                self.selection = Some(Region::between(whole.nearest(*from), whole.nearest(cell)))
            }
            Gesture::Moving(from, region) => {
                // It stops at the level's edge, so that nothing falls off.
                let room = Region::between(
                    Cell::default().minus(region.first),
                    whole.last.minus(region.last),
                );
                let (clip, shift) =
                    (Clip::copy(document.level(), *region), room.nearest(cell.minus(*from)));
                if shift != Cell::default() {
                    clear(document, *region);
                    clip.put(region.first.plus(shift), document);
                }
                self.selection = Some(region.shifted(shift));
            }
            Gesture::Pasting(clip) => {
                let covered =
                    clip.put(cell.offset(-clip.size.column / 2, -clip.size.row / 2), document);
                self.selection = Some(Region::between(
                    whole.nearest(covered.first),
                    whole.nearest(covered.last),
                ));
            }
            Gesture::Adjusting(from, Some(brush)) if !has_settings(brush.kind) => {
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
            Gesture::Resizing(edges, frame) => {
                for edge in edges {
                    match edge {
                        Direction::Left => {
                            frame.first.column = (cell.column + 1).min(frame.last.column)
                        }
                        Direction::Up => frame.first.row = (cell.row + 1).min(frame.last.row),
                        Direction::Right => {
                            frame.last.column = (cell.column - 1).max(frame.first.column)
                        }
                        Direction::Down => frame.last.row = (cell.row - 1).max(frame.first.row),
                    }
                }
            }
        }
    }

    pub fn release(&mut self) -> Result<(), Cause> {
        let has_settings = |&cell: &Cell| {
            self.document.level().brush_at(cell).is_some_and(|brush| has_settings(brush.kind))
        };
        match self.gesture.take_if(|gesture| !matches!(gesture, Gesture::Pasting(_))) {
            Some(Gesture::Resizing(_, frame)) => {
                self.document.reframe(frame);
                self.selection = None;
            }
            Some(Gesture::Adjusting(cell, _) | Gesture::Stroke(cell, Some(_))) => {
                self.inspected = Some(cell).filter(has_settings)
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

    /// One step that is no gesture.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Document)) -> Result<(), Cause> {
        self.cancel();
        edit(&mut self.document);
        let (level, whole) = (self.document.level(), self.document.level().bounds());
        self.selection.take_if(|selection| !whole.contains(selection.last));
        self.inspected
            .take_if(|cell| level.brush_at(*cell).is_none_or(|brush| !has_settings(brush.kind)));
        self.document.close_step()
    }

    pub fn select_all(&mut self) {
        self.set_tool(Tool::Select);
        self.selection = Some(self.document.level().bounds());
    }

    pub fn copy(&self) -> Option<Clip> {
        Some(Clip::copy(self.document.level(), self.selection?))
    }

    /// The selection, or else the chosen thing.
    pub fn delete(&mut self) -> Result<(), Cause> {
        if self.cancel() {
            return Ok(());
        }
        let (selection, inspected) = (self.selection, self.inspected);
        self.edit(|document| match (selection, inspected) {
            (Some(selection), _) => clear(document, selection),
            (_, Some(cell)) => {
                for cell in adjust::cells_of(document.level(), cell) {
                    document.erase(cell);
                }
            }
            _ => {}
        })
    }

    pub fn paste(&mut self, clip: Clip, cell: Cell) {
        self.set_tool(Tool::Select);
        self.gesture = Some(Gesture::Pasting(clip.fitted_to(&self.document)));
        self.point(cell);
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
    for row in region.first.row..=region.last.row {
        document
            .erase_between(Cell::new(region.first.column, row), Cell::new(region.last.column, row));
    }
}

/// The pencil places one of these, where it would draw a line of anything else.
fn stands_alone(kind: Kind) -> bool {
    !matches!(kind.placement(), Placement::Tiled | Placement::Row)
}

fn has_settings(kind: Kind) -> bool {
    !kind.settings().is_empty()
}
