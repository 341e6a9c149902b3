//! Turns a file's bytes into text, whichever encoding the author's editor chose.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::level::problem::Cause;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let (encoding, bom_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[bom_length..]);
    if text.contains('\0') { Err(Cause::NotText) } else { Ok(text) }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf16) = guess_utf16(bytes) {
        return utf16;
    }
    match str::from_utf8(bytes) {
        Ok(text) if !is_gbk_in_disguise(text) => UTF_8,
        _ if looks_chinese(bytes) => GBK,
        _ => WINDOWS_1252,
    }
}

/// A level is mostly ASCII, and in UTF-16 that puts a zero in every other byte.
fn guess_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let plenty = even.max(odd) * 8 > sample.len() && even.max(odd) > even.min(odd) * 4;
    plenty.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// A short GBK name can be valid UTF-8: 飘 reads as Ʈ. Such rare Latin letters are only meant
/// when they stand in a word, and a capital does not follow a small letter.
fn is_gbk_in_disguise(text: &str) -> bool {
    let is_rare = |c| ('\u{180}'..='\u{2af}').contains(&c);
    let is_unlikely = |word: &str| {
        let mut pairs = word.chars().zip(word.chars().skip(1));
        !word.contains(|c: char| c.is_ascii_alphabetic())
            || pairs.any(|(a, b)| a.is_lowercase() && b.is_uppercase() && is_rare(b))
    };
    !text.is_ascii()
        && text.chars().all(|c| c.len_utf8() <= 2)
        && text.split_whitespace().any(|word| word.contains(is_rare) && is_unlikely(word))
        && looks_chinese(text.as_bytes())
}

/// Much Western text is valid GBK too, so let each pair of bytes vote. Everyday Chinese has both
/// bytes high, where an accented letter is usually followed by a plain one.
fn looks_chinese(bytes: &[u8]) -> bool {
    let is_accented_letter = |byte: u8| byte >= 0xc0;
    let is_letter_at = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let (mut votes, mut at) = (0_i64, 0);
    while let Some(&lead) = bytes.get(at) {
        if lead.is_ascii() {
            at += 1;
            continue;
        }
        let trail = bytes.get(at + 1).copied().unwrap_or(0);
        let after_letter = is_letter_at(at.wrapping_sub(1));
        let ends_run = bytes.get(at + 2).is_none_or(u8::is_ascii);
        let in_western_word = is_accented_letter(lead)
            && is_accented_letter(trail)
            && ends_run
            && (after_letter
                || is_letter_at(at + 2) && bytes[..at].last().is_none_or(u8::is_ascii));
        let both_high = lead > 0xa0 && trail > 0xa0;
        // Traditional characters start below 0xA0, where Western text has only punctuation.
        let traditional = lead < 0xa0 && trail > 0xa0 || !ends_run && !after_letter && lead != 0xa0;
        votes += if both_high && !in_western_word || traditional { 1 } else { -1 };
        at += 2;
    }
    votes >= 0 && GBK.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_survives(encoding: &'static Encoding, names: &[&str]) {
        for name in names {
            let text = format!("name: {name}\nP.E\n###\n");
            let (bytes, _, lossy) = encoding.encode(&text);
            assert!(!lossy);
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn gbk_names_are_read_as_chinese() {
        let names = ["飘", "第一关", "第1关", "Piao飘", "灯笼街 Lantern", "鬼", "燈籠", "月光A"];
        assert_survives(GBK, &names);
    }

    #[test]
    fn windows_1252_names_are_read_as_western() {
        let names =
            ["Café", "Crème brûlée", "Größe", "Ação", "It’s “dark”", "Éclair", "a\u{a0}\u{a0}b"];
        assert_survives(WINDOWS_1252, &names);
    }

    #[test]
    fn utf8_is_kept_in_every_script() {
        assert_survives(UTF_8, &["飘", "Café", "Привет", "Mưa", "Și", "ʕ•ᴥ•ʔ", "é", "👻"]);
    }

    #[test]
    fn utf16_is_read_with_or_without_a_byte_order_mark() {
        let text = "name: 第一关\nP.E\n###\n";
        for bom in ["", "\u{feff}"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> =
                    format!("{bom}{text}").encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(decode(&bytes).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_picture_is_not_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(Cause::NotText));
    }
}
