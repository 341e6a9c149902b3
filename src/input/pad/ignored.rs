//! The pads that SDL's variables say to leave alone. Steam lists there those that it stands in for.

use std::path::Path;

use itertools::Itertools;

use super::database::{self, Environment};
use super::guid::{Guid, UsbId};

const STEAM_VIRTUAL_PAD: UsbId = UsbId { vendor: 0x28de, product: 0x11ff };
/// On macOS Steam's pad poses as this one, with version 0.
const XBOX_360_PAD: UsbId = UsbId { vendor: 0x045e, product: 0x028e };

pub struct IgnoredPads {
    listed: Vec<UsbId>,
    all_except: Vec<UsbId>,
    allows_steam_pad: bool,
}

impl IgnoredPads {
    pub fn new(environment: Environment<'_>) -> Self {
        let text = |name| environment(name).unwrap_or_default().to_string_lossy().to_string();
        let steam = text("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD");
        Self {
            listed: parse_list(&text("SDL_GAMECONTROLLER_IGNORE_DEVICES")),
            all_except: parse_list(&text("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT")),
            // SDL leaves it out unless told, since it can read the real pad past Steam. We cannot.
            allows_steam_pad: steam != "0" && !steam.eq_ignore_ascii_case("false"),
        }
    }

    pub fn contains(&self, pad: Guid) -> bool {
        let id = pad.usb_id();
        let is_posing = cfg!(target_os = "macos") && id == XBOX_360_PAD && pad.version() == 0;
        if id == STEAM_VIRTUAL_PAD || is_posing {
            !self.allows_steam_pad
        } else if self.all_except.is_empty() {
            self.listed.contains(&id)
        } else {
            !self.all_except.contains(&id)
        }
    }
}

/// `0x054c/0x09cc,0x057e/0x2009`, or `@` and the path of a file that holds such a list.
fn parse_list(text: &str) -> Vec<UsbId> {
    let file = text.strip_prefix('@').and_then(|path| database::read(Path::new(path)).ok());
    let text = file.as_deref().map_or(text.into(), String::from_utf8_lossy);
    let pairs = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    let number = |hex: &str| u16::from_str_radix(hex.strip_prefix("0x")?, 16).ok();
    let id = |pair: &str| {
        let (vendor, product) = pair.split('/').map(number).collect_tuple()?;
        Some(UsbId { vendor: vendor?, product: product? })
    };
    pairs.filter_map(id).collect()
}
