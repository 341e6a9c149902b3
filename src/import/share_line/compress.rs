//! A level's text to digits and back: its header by one model, and then its grid by another.
//!
//! General compressors see neither the rows above a cell nor anything before a short text, and
//! need about twice the room.

use super::ShareLineError;
use super::grid_model::GridModel;
use super::header_model::HeaderModel;
use super::range_coder::{Discard, RangeDecoder, RangeEncoder};

pub const MAX_UNPACKED_BYTES: usize = 1 << 20;
/// Keywords, names of scenery and everyday sentences, which the header's model learns first.
const PRIMER: &str = include_str!("../../../assets/share-primer-1.txt");
/// Ends each part. No text holds it.
const END: u8 = 0;

fn primed_model() -> HeaderModel {
    let mut model = HeaderModel::new();
    // A checkout on Windows may have changed its line endings.
    for byte in PRIMER.bytes().filter(|&byte| byte != b'\r') {
        model.code(&mut Discard, byte);
    }
    model
}

pub fn compress(header: &str, grid: &str) -> Result<Vec<u8>, ShareLineError> {
    if header.len() + grid.len() > MAX_UNPACKED_BYTES {
        return Err(ShareLineError::TooLarge);
    }
    Ok(encode(header, grid))
}

pub(super) fn encode(header: &str, grid: &str) -> Vec<u8> {
    let (mut encoder, mut model) = (RangeEncoder::new(), primed_model());
    let bytes_of = |part: &str| Vec::from_iter(part.bytes().filter(|&it| it != END).chain([END]));
    for byte in bytes_of(header) {
        model.code(&mut encoder, byte);
    }
    let mut model = GridModel::new();
    for byte in bytes_of(grid) {
        model.code(&mut encoder, byte);
    }
    encoder.finish()
}

pub fn decompress(digits: &[u8]) -> Result<String, ShareLineError> {
    let (mut decoder, mut text) = (RangeDecoder::new(digits), Vec::new());
    let mut model = primed_model();
    read_part(&mut text, || model.code(&mut decoder, END))?;
    let mut model = GridModel::new();
    read_part(&mut text, || model.code(&mut decoder, END))?;
    String::from_utf8(text).map_err(|_| ShareLineError::Damaged)
}

fn read_part(text: &mut Vec<u8>, next: impl FnMut() -> u8) -> Result<(), ShareLineError> {
    let room = MAX_UNPACKED_BYTES + 1 - text.len();
    text.extend(std::iter::repeat_with(next).take(room).take_while(|&byte| byte != END));
    if text.len() > MAX_UNPACKED_BYTES { Err(ShareLineError::TooLarge) } else { Ok(()) }
}
