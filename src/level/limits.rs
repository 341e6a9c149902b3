//! How big a level may be.

pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// Cells along either side.
pub const MAX_SIDE: usize = 4096;
/// Everything that moves, switches or has settings: see [`super::legend::Kind::is_thing`].
pub const MAX_THINGS: usize = 10_000;
/// Room for a line about every thing, and as many again.
pub const MAX_HEADER_LINES: usize = 2 * MAX_THINGS;
/// Characters in a name, a sign or any other piece of the author's text.
pub const MAX_TEXT: usize = 1000;
/// In tiles. It bounds the cost of asking whether a point is lit.
pub const MAX_RADIUS: i32 = 32;
pub const MAX_WAYPOINTS: usize = 1000;
/// In tiles, along each axis.
pub const MAX_PATROL: i32 = 64;
/// Characters in one `key: value` line: room for every waypoint.
pub const MAX_LINE: usize = 16_384;
pub const MAX_PLATFORM_WIDTH: i32 = 32;
