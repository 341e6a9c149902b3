//! Tells whether two texts are the same level to play, whatever their names, art and comments.

use super::header::Header;
use super::keys::{HeaderKey, InfoKey};
use super::lines::{Entry, LevelText};
use super::settings::format_properties;
use super::spelling::without_comment;
use crate::level::editable::Brush;
use crate::level::grid::Cell;
use crate::level::legend::Kind;

/// The settings that change only what is seen and heard.
const ONLY_FOR_SHOW: [&str; 6] = ["text", "who", "music", "shake", "camera", "sail"];

impl LevelText {
    /// Saves keep it, so it must never change for a text that has not.
    pub fn fingerprint(&self) -> u32 {
        let header = Header::read(self).unwrap_or_default();
        let (legend, mut crc) = (header.legend(), crc32fast::Hasher::new());
        let kind_at = |cell: Cell| {
            let symbol = self.rows.get(cell.row as usize)?.cells().nth(cell.column as usize)?;
            *legend.get(symbol as usize)?
        };
        for (line, key) in self.header.iter().zip(&header.line_keys) {
            let Some((entry, key)) = line.entry().zip(key.filter(|key| key.changes_play())) else {
                continue;
            };
            let brush = header.rules.get(&key).and_then(|rule| {
                let kind = if let HeaderKey::At(cell) = key { kind_at(cell) } else { rule.kind };
                Some(Brush { kind: kind?, properties: rule.settings.properties.clone() })
            });
            let value = match brush {
                Some(brush) if !brush.kind.is_original() => as_it_plays(brush),
                _ if key == HeaderKey::Info(InfoKey::Abilities) => {
                    header.info.abilities.iter().map(<&str>::from).collect()
                }
                _ => as_it_is_typed(entry),
            };
            crc.update(format!("{}:{value}\n", entry.key.keyword()).as_bytes());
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

fn as_it_plays(mut brush: Brush) -> String {
    for &setting in Kind::all_settings().iter().filter(|it| ONLY_FOR_SHOW.contains(&it.name)) {
        brush.properties.set(setting, None);
    }
    format!("{} {}", brush.kind.name(), format_properties(&brush))
}

/// As the first release counted a line. Of its kinds only a sign has a text, and nothing after it.
fn as_it_is_typed(entry: Entry<'_>) -> String {
    let value = entry.value.keyword();
    let before_any_text = without_comment(&value).split(['"', '“']).next();
    before_any_text.unwrap_or_default().split([' ', ',']).collect()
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
    fn a_setting_counts_on_either_side_of_a_text_unless_it_is_only_for_show() {
        for (key, row) in [("1: cue", "P1E"), ("cue:", "PQE"), ("1,0:", "PQE"), ("1,0: cue", "P.E")]
        {
            let with = |settings| fingerprint(&format!("{key} {settings}\n{row}"));
            assert_ne!(with("\"Run\", flash 3"), with("\"Run\", flash 4"), "{key}");
            assert_ne!(with("\"http://a\", scene 3"), with("\"http://a\""), "{key}");
            let dressed = "who cat, “Go”, music chase, shake, camera 2, flash 3 // flash 4";
            assert_eq!(with(dressed), with("flash 3"), "{key}");
        }
    }

    #[test]
    fn abilities_count_in_any_order() {
        let with = |abilities| fingerprint(&format!("abilities: {abilities}\nPE"));
        assert_eq!(with("swoop, umbrella"), with("Umbrella swoop"));
        assert_ne!(with("swoop, umbrella"), with("swoop"));
        assert_ne!(with("swoop"), fingerprint("PE"));
    }

    #[test]
    fn the_fingerprint_is_the_same_in_every_version() {
        assert_eq!(
            fingerprint("light: night\nP.E\n###"),
            crc32fast::hash(b"light:night\nP.E\n###\n")
        );
        assert_eq!(
            fingerprint("q: sign text \"Hi\";\nlamp: link who, radius 2\nPqE"),
            crc32fast::hash(b"q:signtext\nlamp:linkwhoradius2\nPQE\n")
        );
    }
}
