//! Tells whether two texts are the same level to play, whatever their names, art and comments.

use super::header::read_key;
use super::lines::LevelText;
use super::spelling::without_comment;

impl LevelText {
    /// Saves keep it, so it must never change for a text that has not.
    pub fn fingerprint(&self) -> u32 {
        let mut crc = crc32fast::Hasher::new();
        for entry in self.header.iter().filter_map(|line| line.entry()) {
            let (key, value) = (entry.key.keyword(), entry.value.keyword());
            let before_any_text = without_comment(&value).split(['"', '“']).next();
            let words = before_any_text.unwrap_or_default().split([' ', ',']);
            if read_key(entry).is_ok_and(|key| key.is_some_and(|key| key.changes_play())) {
                crc.update(format!("{key}:{}\n", String::from_iter(words)).as_bytes());
            }
        }
        for row in &self.rows {
            let cells = row.cells().map(|cell| match cell {
                ' ' | ',' => '.',
                other => other.to_ascii_uppercase(),
            });
            crc.update(format!("{}\n", String::from_iter(cells)).as_bytes());
        }
        crc.finalize()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fingerprint(text: &str) -> u32 {
        LevelText::from_text(text).unwrap().fingerprint()
    }

    #[test]
    fn only_what_changes_play_changes_the_fingerprint() {
        let plain = fingerprint("lamp: radius 3\n1: sign \"Hello\"\nP.L1E\n#####");
        let dressed = "name: A\r\npar: 9\r\nplace: roofs\r\nscenery: willow 1,1\r\nwater: 0,1 to 4,1\r\nweather: rain\r\nLamp:  radius 3 // dim\r\n1: sign \"Bye\"\r\n\r\np,l1e \r\n#####\r\n";
        assert_eq!(fingerprint(dressed), plain);
        assert_ne!(fingerprint("lamp: radius 4\n1: sign \"Hello\"\nP.L1E\n#####"), plain);
        assert_ne!(fingerprint("lamp: radius 3\n1: sign \"Hello\"\nP.L1E\n##.##"), plain);
    }

    #[test]
    fn the_fingerprint_is_the_same_in_every_version() {
        assert_eq!(
            fingerprint("light: night\nP.E\n###"),
            crc32fast::hash(b"light:night\nP.E\n###\n")
        );
    }
}
