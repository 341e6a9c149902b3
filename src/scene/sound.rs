//! Names the sound effects in `assets/audio/effects.txt`.

pub const EFFECTS_FILE: &str = include_str!("../../assets/audio/effects.txt");

/// An effect's index in that file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound(pub u8);

impl Sound {
    /// Use it in a constant, where a name that is not in the file does not compile.
    pub const fn named(name: &str) -> Self {
        const HEADING: &[u8] = b"\neffect ";
        let (mut rest, mut index) = (EFFECTS_FILE.as_bytes(), 0);
        while let [_, tail @ ..] = rest {
            if let Some(title) = strip_prefix(rest, HEADING) {
                if let Some([b' ', ..]) = strip_prefix(title, name.as_bytes()) {
                    assert!(index < u128::BITS, "a `SoundSet` holds 128 effects");
                    return Self(index as u8);
                }
                index += 1;
            }
            rest = tail;
        }
        panic!("there is no such effect in assets/audio/effects.txt");
    }
}

/// The standard one is not `const`.
const fn strip_prefix<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    match (text, prefix) {
        (_, []) => Some(text),
        ([first, text @ ..], [wanted, prefix @ ..]) if *first == *wanted => {
            strip_prefix(text, prefix)
        }
        _ => None,
    }
}
