//! Makes the ways in which people type one character or word count as the same.

/// The ASCII character that a full-width form or an unusual space stands for.
pub fn plain(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '\0'..='~' => character,
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '。' | '｡' => '.',
        '《' => '<',
        '》' => '>',
        _ => character,
    }
}

/// White space, and the invisible characters that come along when text is pasted.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub fn starts_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("／／")
}

/// The text before any `//`, less trailing blanks.
pub fn without_comment(text: &str) -> &str {
    let mut slashes = text.match_indices(['/', '／']).map(|(at, _)| at);
    let end = slashes.find(|&at| starts_comment(&text[at..])).unwrap_or(text.len());
    text[..end].trim_end_matches(is_blank)
}
