//! What a press, a drag and a release do to the document, with each tool.

mod overlays;
mod page;
mod paint;
mod shifted;

use std::mem;

use self::overlays::{Addition, Stamp};
pub use self::page::PalettePage;
use self::paint::Paint;
use super::adjust::{Drag, group_of};
use super::flip::Flip;
use super::handles::{Handle, Part, adjustable_at, has_settings};
use super::overlay::{Overlay, OverlayGrip, shift_within};
use super::regions::{self, has_region};
use super::shapes::{flood, line, wall_flood};
use super::{Clip, Document, EntityKey, selection};
use crate::level::setting::Gait;
use crate::level::{
    Brush, Cause, Cell, Direction, EditableLevel, EntityKind, Kind, Placement, Region,
    SceneryOption,
};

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
    /// With the last cell that it reached.
    Stroke(Cell, Paint),
    Rectangle(Cell, Paint),
    Adding(Addition),
    /// With the cell that was pressed.
    Holding(OverlayGrip, Cell),
    Selecting(Cell),
    /// With the cell that was pressed, and the selection at that time.
    Moving(Cell, Region),
    /// It follows the pointer until a press puts it down.
    Pasting(Clip),
    /// Puts an entity in this cell, and then drags from it.
    Placing(Cell, Brush),
    /// Until the pointer leaves its cell it is a click, which chooses this entity.
    Adjusting(Drag, Option<EntityKey>),
    /// The edges being dragged, and the new bounds.
    Resizing(Vec<Direction>, Region),
}

pub struct ToolState {
    pub document: Document,
    pub tool: Tool,
    pub page: PalettePage,
    pub brush: Brush,
    /// Whether the brush, which is then Indoors, takes the wall away.
    pub removes_walls: bool,
    pub stamp: Stamp,
    pub chosen: Option<Overlay>,
    pub selection: Option<Region>,
    /// The entity that is being dragged, or whose settings are shown.
    pub inspected: Option<EntityKey>,
    gesture: Option<Gesture>,
}

impl ToolState {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            tool: Tool::Pencil,
            page: PalettePage::Tiles,
            brush: Kind::Brick.into(),
            removes_walls: false,
            stamp: Stamp::default(),
            chosen: None,
            selection: None,
            inspected: None,
            gesture: None,
        }
    }

    /// Goes back to the tiles if the page has no use for it.
    pub fn set_tool(&mut self, tool: Tool) {
        self.cancel();
        (self.tool, self.selection, self.inspected, self.chosen) = (tool, None, None, None);
        if !self.page.has_use_for(tool) {
            self.page = PalettePage::Tiles;
        }
    }

    pub fn set_page(&mut self, page: PalettePage) {
        self.set_tool(if page == PalettePage::Mood { Tool::Adjust } else { Tool::Pencil });
        self.page = page;
    }

    /// Switches to the pencil, unless the current tool can paint this brush.
    pub fn set_brush(&mut self, brush: Brush) {
        let is_area_tool = matches!(self.tool, Tool::Rectangle | Tool::Fill);
        let keeps_tool = is_area_tool && !is_placed_singly(brush.kind);
        self.set_tool(if keeps_tool { self.tool } else { Tool::Pencil });
        (self.page, self.brush, self.removes_walls) = (PalettePage::Tiles, brush, false);
    }

    pub fn set_wall_eraser(&mut self) {
        self.set_brush(Kind::Indoors.into());
        self.removes_walls = true;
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

    /// Where a drag from an entity's body began, unless it is drawing a region.
    pub fn drag_origin(&self) -> Option<Cell> {
        match self.gesture.as_ref()? {
            Gesture::Placing(from, brush) if !has_region(brush.kind) => Some(*from),
            Gesture::Adjusting(drag, _) if drag.handle.part == Part::Body && !drag.is_move => {
                Some(drag.from)
            }
            _ => None,
        }
    }

    /// What a press in this cell would take hold of, with Adjust.
    pub fn handle_at(&self, cell: Cell) -> Option<Handle> {
        let is_adjusting = self.tool == Tool::Adjust && !self.page.is_for_overlays();
        is_adjusting.then(|| Handle::at(&self.document, cell, self.inspected))?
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
        // Paths are picked from the world, which a cancelled drag has left behind.
        self.document.refresh().ok();
        let (level, edges) = (self.document.level(), self.edges_at(cell, reach));
        let (under, brush) = (level.brush_at(cell), self.brush.clone());
        let (handle, inspected) = (self.handle_at(cell), self.inspected.take());
        let chosen = self.chosen.take();
        self.gesture = match (self.gesture.take(), self.tool) {
            (Some(Gesture::Pasting(_)), _) => None,
            _ if !edges.is_empty() && handle.is_none() => {
                Some(Gesture::Resizing(edges, level.bounds()))
            }
            (_, tool) if tool != Tool::Select && self.page.is_for_overlays() => {
                self.addition(cell, chosen).map(Gesture::Adding)
            }
            (_, Tool::Pencil) if is_placed_singly(brush.kind) => Some(self.place(cell, brush)),
            (_, Tool::Rectangle) if has_region(brush.kind) => Some(self.place(cell, brush)),
            (_, Tool::Pencil) => self.stroke(cell, self.paint_of(row_brush(level, cell, brush))),
            (_, Tool::Eraser) => self.stroke(cell, Paint::Erase),
            (_, Tool::Rectangle) => Some(Gesture::Rectangle(cell, self.paint_of(brush))),
            (_, Tool::Fill) => {
                let paint = self.paint_of(brush);
                let flood = if let Paint::Wall(_) = paint { wall_flood } else { flood };
                for run in flood(level, cell) {
                    paint.cover(&mut self.document, run);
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
            (_, Tool::Adjust) => handle.map(|handle| {
                let clicked = chosen_by_click(level, handle, cell, inspected);
                Gesture::Adjusting(Drag::new(&self.document, handle, cell), Some(clicked))
            }),
        };
        self.drag_to(cell);
    }

    /// The other button erases, whatever the tool. On the inspected entity's path, it erases a point,
    /// and while back walls are being painted it erases those.
    pub fn press_to_erase(&mut self, cell: Cell) {
        if self.cancel() {
            return;
        }
        if let Some(handle) = self.handle_at(cell).filter(|it| Some(it.entity) == self.inspected)
            && Drag::new(&self.document, handle, cell).remove_point(&mut self.document)
        {
            return;
        }
        self.inspected = None;
        let paint = if self.is_painting_walls() { Paint::Wall(false) } else { Paint::Erase };
        self.gesture = match self.tool {
            Tool::Rectangle => Some(Gesture::Rectangle(cell, paint)),
            _ => self.stroke(cell, paint),
        };
        self.drag_to(cell);
    }

    pub fn is_painting(&self) -> bool {
        self.page == PalettePage::Tiles
            && matches!(self.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill)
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
            Gesture::Stroke(last, paint) => {
                for cell in line(mem::replace(last, cell), cell) {
                    paint.dab(document, cell);
                }
            }
            Gesture::Rectangle(from, paint) => {
                if let Some(inside) = Region::between(*from, cell).intersection(bounds) {
                    paint.cover(document, inside);
                }
            }
            Gesture::Adding(addition) => self.chosen = addition.apply(document, cell),
            Gesture::Holding(grip, from) => grip.drag(document, *from, cell),
            Gesture::Selecting(from) => self.selection = Some(clamped(*from, cell)),
            Gesture::Moving(from, region) => {
                // It stops at the level's edge, so that nothing is cut off.
                let shift = shift_within(bounds, *region, cell.minus(*from));
                if shift != Cell::default() {
                    selection::shift(document, *region, shift);
                }
                self.selection = Some(region.shifted(shift));
            }
            Gesture::Pasting(clip) => {
                let corner = cell.offset(-clip.size.column / 2, -clip.size.row / 2);
                let covered = clip.put(corner, document);
                self.selection = Some(clamped(covered.first, covered.last));
            }
            Gesture::Placing(from, brush) => {
                self.inspected = Some(place(document, from, cell, brush))
            }
            Gesture::Adjusting(drag, _) if cell == drag.from => {
                self.inspected = Some(drag.handle.entity)
            }
            Gesture::Adjusting(drag, clicked) => {
                (self.inspected, *clicked) = (Some(drag.apply(document, cell)), None)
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
            Some(Gesture::Adjusting(_, Some(clicked))) => self.inspected = Some(clicked),
            Some(Gesture::Placing(_, brush)) if needs_setting_up(brush.kind) => {
                self.tool = Tool::Adjust
            }
            _ if self.is_busy() => return Ok(()),
            _ => {}
        }
        self.close_step()
    }

    /// Drops a gesture that is under way, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.document.revert_open_step();
        self.chosen.take_if(|_| self.gesture.is_some());
        self.selection.take_if(|_| self.gesture.is_some());
        self.inspected.take_if(|_| self.gesture.is_some());
        self.gesture.take().is_some()
    }

    pub fn is_pasting(&self) -> bool {
        self.is_busy() && !self.is_dragging()
    }

    /// Ends any gesture with what it shows now.
    pub fn commit_gesture(&mut self) -> Result<(), Cause> {
        self.gesture = None;
        self.close_step()
    }

    /// Makes one undo step, outside any gesture.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Document)) -> Result<(), Cause> {
        self.cancel();
        edit(&mut self.document);
        // Its index may be another's now.
        self.chosen = None;
        let level = self.document.level();
        self.selection.take_if(|selection| !level.bounds().contains(selection.last));
        self.close_step()
    }

    pub fn select_all(&mut self) {
        self.set_tool(Tool::Select);
        self.selection = Some(self.document.level().bounds());
    }

    pub fn copy(&self) -> Option<Clip> {
        match self.selection {
            Some(selection) => Some(Clip::copy(&self.document, selection)),
            None => Clip::of_overlay(self.document.level(), self.chosen?),
        }
    }

    /// What is being pasted with the pointer in this cell, or else the selection, or else scenery.
    pub fn flip(&mut self, flip: Flip, cell: Cell) -> Result<(), Cause> {
        if let Some(Gesture::Pasting(clip)) = &mut self.gesture {
            clip.flip(flip);
            self.drag_to(cell);
            return Ok(());
        }
        self.commit_gesture()?;
        match self.selection {
            Some(region) => self.edit(|document| selection::flip(document, region, flip)),
            None if self.page == PalettePage::Scenery && flip == Flip::Sideways => {
                self.toggle_option(SceneryOption::Flip)
            }
            None => Ok(()),
        }
    }

    /// The selection, or else the inspected entity or what is chosen.
    pub fn delete(&mut self) -> Result<(), Cause> {
        if self.cancel() {
            return Ok(());
        }
        let (selected, inspected, chosen) = (self.selection, self.inspected, self.chosen);
        self.edit(|document| match (selected, inspected, chosen) {
            (Some(region), ..) => selection::clear(document, region),
            (.., Some(overlay)) => document.edit_info(|info| overlay.remove(info)),
            (_, Some(key), _) => {
                for member in group_of(document.level(), key) {
                    document.remove(member);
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

    fn close_step(&mut self) -> Result<(), Cause> {
        let closed = self.document.close_step();
        let level = self.document.level();
        self.inspected.take_if(|key| key.get(level).is_none());
        self.chosen.take_if(|_| closed.is_err());
        closed
    }

    /// A press on one of the same kind adjusts that.
    fn place(&self, cell: Cell, brush: Brush) -> Gesture {
        let entity = EntityKey { cell, kind: brush.kind };
        match entity.get(self.document.level()) {
            Some(_) => Gesture::Adjusting(body_drag(&self.document, entity), Some(entity)),
            None => Gesture::Placing(cell, brush),
        }
    }

    fn stroke(&mut self, cell: Cell, paint: Paint) -> Option<Gesture> {
        paint.dab(&mut self.document, cell);
        Some(Gesture::Stroke(cell, paint))
    }

    fn paint_of(&self, brush: Brush) -> Paint {
        match brush.kind {
            Kind::Indoors => Paint::Wall(!self.removes_walls),
            _ => Paint::Brush(brush),
        }
    }

    pub fn is_painting_walls(&self) -> bool {
        self.is_painting() && self.brush.kind == Kind::Indoors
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

/// These do little until they are given a link or settings, so the pencil hands over to Adjust.
fn needs_setting_up(kind: Kind) -> bool {
    kind.placement() == Placement::Zone
        || kind.gait() == Some(Gait::Scripted)
        || kind == Kind::Entity(EntityKind::Sun)
}

/// An entity with nothing to drag follows the pointer, and so moves `from`.
fn place(document: &mut Document, from: &mut Cell, to: Cell, brush: &Brush) -> EntityKey {
    let kind = brush.kind;
    if !has_settings(kind) {
        *from = to;
    }
    if kind.placement() == Placement::Zone || has_region(kind) && to != *from {
        return regions::draw(document, brush.clone(), *from, to);
    }
    let entity = EntityKey { cell: *from, kind };
    // Before it is put there, so that the drag begins with no path.
    let drag = body_drag(document, entity);
    document.put(*from, brush.clone());
    if to == *from { entity } else { drag.apply(document, to) }
}

fn body_drag(document: &Document, entity: EntityKey) -> Drag {
    Drag::new(document, Handle { entity, part: Part::Body }, entity.cell)
}

/// A second click goes on to the next entity there. What stands in a cell wins over a handle in it.
fn chosen_by_click(
    level: &EditableLevel,
    handle: Handle,
    cell: Cell,
    inspected: Option<EntityKey>,
) -> EntityKey {
    let next = match handle.part {
        Part::Body if inspected != Some(handle.entity) => None,
        Part::Body => {
            let later = adjustable_at(level, cell).skip_while(|&it| it != handle.entity).skip(1);
            later.chain(adjustable_at(level, cell)).next()
        }
        _ => EntityKey::standing_in(level, cell).next(),
    };
    next.unwrap_or(handle.entity)
}
