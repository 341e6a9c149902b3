//! A tile layer's numbers, in any of Tiled's encodings.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::import::files::MapFiles;
use crate::import::map::Chunk;
use crate::import::node::Node;
use crate::import::problem::MapProblem;
use crate::level::Quote;

/// The bits above these say how a tile is flipped.
pub const TILE_BITS: u32 = 0x0fff_ffff;

pub fn chunks(
    layer: &Node,
    is_infinite: bool,
    files: &mut MapFiles,
) -> Result<Vec<Chunk>, MapProblem> {
    // XML has an element round the data, and JSON does not.
    let holder =
        if matches!(layer.get("data"), Node::Table(_)) { layer.get("data") } else { layer };
    let mut chunk = |frame: &Node, data: &Node, corner: [i32; 2]| {
        let (width, height) = (frame.size("width")?, frame.size("height")?);
        let wanted = files.count_cells(width, height)?;
        let mut numbers = numbers(data, holder, wanted)?;
        if numbers.len() != wanted {
            return Err(MapProblem::WrongLength { found: numbers.len(), wanted });
        }
        numbers.iter_mut().for_each(|number| *number &= TILE_BITS);
        Ok(Chunk { corner, width: width as usize, numbers })
    };
    match holder.list("chunks") {
        [] if is_infinite => Ok(Vec::new()),
        [] => Ok(vec![chunk(layer, holder.get("data"), [0, 0])?]),
        parts => parts
            .iter()
            .map(|part| {
                chunk(
                    part,
                    part.get("data"),
                    ["x", "y"].map(|key| part.number(key).unwrap_or(0.0) as i32),
                )
            })
            .collect(),
    }
}

fn numbers(data: &Node, holder: &Node, wanted: usize) -> Result<Vec<u32>, MapProblem> {
    match (data, holder.text("encoding")) {
        (Node::Numbers(numbers), _) => Ok(numbers.clone()),
        (Node::Text(text), Some("base64")) => unpack(text, holder.text("compression"), wanted),
        (Node::Text(text), None | Some("csv")) => {
            let cells = text.split([',', '\n']).map(str::trim).filter(|cell| !cell.is_empty());
            cells
                .map(|cell| {
                    cell.parse()
                        .map_err(|_| bad(format_args!("{} is not a tile", Quote::new(cell))))
                })
                .collect()
        }
        (Node::Text(_), Some(other)) => {
            Err(bad(format_args!("unknown encoding {}", Quote::new(other))))
        }
        (Node::List(items), _) if !items.is_empty() => {
            Err(bad("it holds something that is not a tile"))
        }
        _ => Ok(Vec::new()),
    }
}

/// Never unpacks more than is wanted, however much there is.
fn unpack(text: &str, compression: Option<&str>, wanted: usize) -> Result<Vec<u32>, MapProblem> {
    let letters =
        Vec::from_iter(text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'='));
    let packed = STANDARD_NO_PAD.decode(letters).map_err(bad)?;
    let mut stream: Box<dyn Read> = match compression {
        None => Box::new(packed.as_slice()),
        Some("gzip") => Box::new(GzDecoder::new(packed.as_slice())),
        Some("zlib") => Box::new(ZlibDecoder::new(packed.as_slice())),
        Some("zstd") => Box::new(StreamingDecoder::new(packed.as_slice()).map_err(bad)?),
        Some(other) => return Err(bad(format_args!("unknown compression {}", Quote::new(other)))),
    };
    let (mut numbers, mut item) = (Vec::new(), Vec::new());
    while stream.by_ref().take(1 << 16).read_to_end(&mut item).map_err(bad)? > 0 {
        let (whole, []) = item.as_chunks() else {
            return Err(bad("it ends in the middle of a tile"));
        };
        if numbers.len() + whole.len() > wanted {
            return Err(MapProblem::Overlong(wanted));
        }
        numbers.extend(whole.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        item.clear();
    }
    Ok(numbers)
}

fn bad(cause: impl Display) -> MapProblem {
    MapProblem::BadData(cause.to_string())
}
