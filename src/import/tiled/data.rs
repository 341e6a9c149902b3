//! Decodes a tile layer's ids, from any of Tiled's encodings.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::IVec2;
use ruzstd::decoding::StreamingDecoder;

use crate::import::{Chunk, MapFiles, MapProblem, MapResult, Node};
use crate::level::Quote;

/// The bits above these say how a tile is flipped.
pub const TILE_BITS: u32 = 0x0fff_ffff;

pub fn chunks(layer: &Node, is_infinite: bool, files: &mut MapFiles) -> MapResult<Vec<Chunk>> {
    // XML has an element round the data, and JSON does not.
    let data = if let data @ Node::Table(_) = layer.get("data") { data } else { layer };
    let mut read_chunk = |sized: &Node, content: &Node, corner: IVec2| {
        let size = sized.dimensions("width", "height")?;
        let wanted = files.count_cells(size.x, size.y)?;
        let ids = decode(content.get("data"), data, wanted)?;
        if ids.len() != wanted {
            return Err(MapProblem::WrongLength { found: ids.len(), wanted });
        }
        let ids = ids.into_iter().map(|id| id & TILE_BITS).collect();
        Ok(Chunk { corner, width: size.x as usize, ids })
    };
    match data.list("chunks") {
        [] if is_infinite => Ok(Vec::new()),
        [] => Ok(vec![read_chunk(layer, data, IVec2::ZERO)?]),
        all => all.iter().map(|it| read_chunk(it, it, it.offset("x", "y").as_ivec2())).collect(),
    }
}

/// `format` is the node that names the encoding and the compression.
fn decode(data: &Node, format: &Node, wanted: usize) -> MapResult<Vec<u32>> {
    match (data, format.text("encoding")) {
        (Node::Numbers(ids), _) => Ok(ids.clone()),
        (Node::Text(text), Some("base64")) => unpack(text, format.text("compression"), wanted),
        (Node::Text(text), None | Some("csv")) => parse_csv(text),
        (Node::Text(_), Some(other)) => Err(bad(format!("unknown encoding {}", Quote::new(other)))),
        _ if data.items().is_empty() => Ok(Vec::new()),
        _ => Err(bad("it holds something that is not a tile")),
    }
}

fn parse_csv(text: &str) -> MapResult<Vec<u32>> {
    let cells = text.split([',', '\n']).map(str::trim).filter(|cell| !cell.is_empty());
    let not_a_tile = |cell| bad(format!("{} is not a tile", Quote::new(cell)));
    cells.map(|cell| cell.parse().map_err(|_| not_a_tile(cell))).collect()
}

/// Stops as soon as it has more than `wanted` ids, so a small file cannot fill the memory.
fn unpack(text: &str, compression: Option<&str>, wanted: usize) -> MapResult<Vec<u32>> {
    let digits = text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=');
    let packed = STANDARD_NO_PAD.decode(Vec::from_iter(digits)).map_err(bad)?;
    let mut stream: Box<dyn Read> = match compression {
        None => Box::new(packed.as_slice()),
        Some("gzip") => Box::new(GzDecoder::new(packed.as_slice())),
        Some("zlib") => Box::new(ZlibDecoder::new(packed.as_slice())),
        Some("zstd") => Box::new(StreamingDecoder::new(packed.as_slice()).map_err(bad)?),
        Some(other) => return Err(bad(format_args!("unknown compression {}", Quote::new(other)))),
    };
    let (mut ids, mut block) = (Vec::new(), Vec::new());
    while stream.by_ref().take(1 << 16).read_to_end(&mut block).map_err(bad)? > 0 {
        let (tiles, []) = block.as_chunks() else {
            return Err(bad("it ends in the middle of a tile"));
        };
        if ids.len() + tiles.len() > wanted {
            return Err(MapProblem::Overlong(wanted));
        }
        ids.extend(tiles.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        block.clear();
    }
    Ok(ids)
}

fn bad(cause: impl Display) -> MapProblem {
    MapProblem::BadData(cause.to_string())
}
