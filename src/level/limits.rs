//! How big a level may be.

pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// Cells along either side.
pub const MAX_SIDE: usize = 4096;
/// Everything that moves, switches or has settings.
pub const MAX_ENTITIES: usize = 10_000;
/// Room for a line about every entity, and as many again.
pub const MAX_HEADER_LINES: usize = 2 * MAX_ENTITIES;
/// Characters in a name, a sign or any other piece of the author's text.
pub const MAX_TEXT: usize = 1000;
/// In tiles. It bounds the cost of asking whether a point is lit.
pub const MAX_RADIUS: i32 = 32;
pub const MAX_WAYPOINTS: usize = 1000;
/// Pieces of scenery and stretches of water.
pub const MAX_DECORATIONS: usize = 4000;
/// Of those, stretches of water, since each may cost as much to paint as a screen.
pub const MAX_WATER: usize = 64;
/// Lines that give cells a back wall, or take it away.
pub const MAX_WALL_PATCHES: usize = 4000;
/// The cells in all of those, which may overlap.
pub const MAX_PATCHED_CELLS: usize = 2 * MAX_SIDE * MAX_SIDE;
/// In tiles, over all the legs: as far as the top speed goes and returns in the longest period.
pub const MAX_PATH: u32 = 96;
/// The same for a character or a pursuer: enough for a chase of some minutes.
pub const MAX_ROUTE: u32 = 2000;
/// Entities with a path longer than [`MAX_PATH`], since each may be indexed all over the level.
pub const MAX_LONG_ROUTES: usize = 64;
/// Ferries, triggers, cues, characters and pursuers, which cost time wherever the ghost is.
pub const MAX_SCRIPTED: usize = 500;
pub const MAX_LEGS: usize = 96;
/// Characters in one `key: value` line: room for every waypoint.
pub const MAX_LINE: usize = 16_384;
/// In tiles, of a platform or anything else that is drawn as a row.
pub const MAX_ROW_WIDTH: i32 = 32;
/// In tiles, along either side of the region that one entity covers.
pub const MAX_REGION_SIDE: i32 = 128;
