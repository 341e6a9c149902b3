//! Which gates a body may hold open.

use super::{Flood, Flow};
use crate::level::Tile;
use crate::sim::mechanics::gate::{SPAN, are_alike};
use crate::sim::{Aabb, TILE};

impl Flood<'_> {
    /// A body in a gate holds open those near it, and a body in one of those holds open the next.
    pub(super) fn note_propped_gates(&mut self) -> Flow {
        let stage = self.entities.stage;
        let gate_at = |cell| stage.block_at(cell).filter(|_| stage.level.tile(cell) == Tile::Door);
        let occupied = self.entities.bodies().flat_map(Aabb::cells);
        let mut stack = Vec::from_iter(occupied.filter_map(gate_at));
        while let Some(id) = stack.pop() {
            let gate = stage.entity(id);
            // A body sticks out of the gate that it is in by less than a tile.
            let near = Aabb::of_cell(gate.cell).grown(SPAN + TILE, SPAN + TILE);
            self.work.spend(near.cells().count())?;
            let others = near.cells().filter_map(gate_at);
            let alike = others.filter(|&other| are_alike(gate, stage.entity(other)));
            stack.extend(alike.filter(|&other| self.propped.insert(other)));
        }
        Flow::Continue(())
    }
}
