//! Reads a pack's files from a zip, and writes them to one. Nothing is unpacked to the disk.

use std::io::{self, Cursor, Read, Write};

use encoding_rs::GBK;
use itertools::Itertools;
use zip::CompressionMethod::{Deflated, Stored};
use zip::read::ZipFileEntry;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{System, ZipArchive, ZipWriter};

use super::PackError;
use super::limits::MAX_ENTRIES;
use super::listing::{Listing, PackFiles, is_litter};
use crate::import::{FileBundle, is_zip};
use crate::level::{decode, printable_start};

/// The general-purpose flag that says that a name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(zip: &[u8]) -> Result<PackFiles, PackError> {
    let mut archive = ZipArchive::new(Cursor::new(zip))
        .map_err(|error| if is_zip(zip) { damaged(error) } else { PackError::NotAZip })?;
    if archive.len() > MAX_ENTRIES {
        return Err(PackError::TooManyEntries);
    }
    let mut listing = Listing::new();
    for (index, name) in names(&archive).map_err(damaged)?.into_iter().enumerate() {
        let entry = archive.by_index_data(index).map_err(damaged)?;
        let outside = || PackError::Outside(name.as_str().into());
        let path = FileBundle::plain_path(&name).ok_or_else(outside)?;
        if is_litter(&path) || name.ends_with(['/', '\\']) {
            continue;
        } else if entry.is_symlink() {
            return Err(outside());
        }
        listing.add(path, entry.size(), index)?;
    }
    listing.read(|path, index| unpack(&mut archive, index, path))
}

/// The same files always give the same bytes.
pub fn write(files: &FileBundle) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files.iter() {
        zip.start_file(path, SimpleFileOptions::DEFAULT)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A name without the UTF-8 flag is UTF-8 from macOS, GBK from a Chinese Windows, or else in the
/// old DOS code page. They are judged together, since one name is too little to go by.
fn names(archive: &Archive<'_>) -> ZipResult<Vec<String>> {
    let entries: Vec<_> = (0..archive.len()).map(|it| archive.by_index_data(it)).try_collect()?;
    let has_flag = |entry: &ZipFileEntry<'_>| entry.flags().as_u16() & UTF8_FLAG != 0;
    let unflagged = Vec::from_iter(entries.iter().filter(|entry| !has_flag(entry)));
    let all = Vec::from_iter(unflagged.iter().map(|entry| entry.name_raw())).join(&b'\n');
    let is_gbk = match str::from_utf8(&all) {
        Ok(text) => unflagged.iter().all(|it| it.system() != System::Unix) && is_misread(text),
        Err(_) => decode(&all).is_ok_and(|text| text == GBK.decode(&all).0),
    };
    let names = entries.iter().map(|entry| match str::from_utf8(entry.name_raw()) {
        _ if is_gbk && !has_flag(entry) => Ok(GBK.decode(entry.name_raw()).0.into_owned()),
        Ok(name) => Ok(name.to_owned()),
        Err(_) => Ok(entry.name()?.into_owned()),
    });
    names.collect()
}

/// Short GBK names can be valid UTF-8: 小山 reads as Сɽ, in no word with a plain letter.
fn is_misread(text: &str) -> bool {
    let is_accented = |word: &str| !word.is_ascii() && word.contains(|c: char| c.is_ascii());
    text.chars().all(|c| c.len_utf8() <= 2)
        && !text.split(|c: char| !c.is_alphabetic()).any(is_accented)
}

fn unpack(archive: &mut Archive<'_>, index: usize, path: &str) -> Result<Vec<u8>, PackError> {
    let entry = archive.by_index_data(index).map_err(damaged)?;
    if entry.encrypted() {
        return Err(PackError::Encrypted(path.into()));
    } else if !matches!(entry.compression(), Stored | Deflated) {
        return Err(PackError::Compression(path.into()));
    }
    let file = archive.by_index(index).map_err(|error| damaged(format_args!("{path}: {error}")))?;
    // The limit was checked against the stated length, which may be a lie.
    let (length, mut bytes) = (file.size(), Vec::new());
    match file.take(length + 1).read_to_end(&mut bytes) {
        Ok(read) if read as u64 == length => Ok(bytes),
        Ok(_) => Err(damaged(format_args!("{path} is not of the size that it states"))),
        Err(error) => Err(damaged(format_args!("{path}: {error}"))),
    }
}

fn damaged(cause: impl ToString) -> PackError {
    PackError::BadZip(printable_start(&cause.to_string()))
}
