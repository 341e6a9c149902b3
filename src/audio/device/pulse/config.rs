//! Finds the servers, the cookie and the output that PulseAudio's own library would use.

use std::collections::HashMap;
use std::ffi::{CString, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::socket::Address;

const COOKIE_BYTES: usize = 256;
const MAX_TEXT_BYTES: u64 = 1 << 20;
/// Files may include each other.
const MAX_FILES: usize = 64;

pub struct ClientConfig {
    /// To be tried in order.
    pub servers: Vec<Address>,
    pub cookie: [u8; COOKIE_BYTES],
    pub sink: Option<CString>,
}

impl ClientConfig {
    /// `root` is the folder that holds `etc` and `var`.
    pub fn find(environment: impl Fn(&str) -> Option<OsString>, root: &Path) -> Self {
        let path = |name: &str| environment(name).filter(|it| !it.is_empty()).map(PathBuf::from);
        let in_home = |relative| path("HOME").map(|home| home.join(relative));
        let legacy_folder = in_home(".pulse");
        let folder = path("XDG_CONFIG_HOME").or(in_home(".config")).map(|it| it.join("pulse"));
        let in_folder = |relative: &Path| Some(folder.as_ref()?.join(relative));

        let folders = match path("PULSE_CONFIG_PATH") {
            Some(chosen) => vec![Some(chosen)],
            None => vec![legacy_folder.clone(), in_home(".config/pulse"), folder.clone()],
        };
        let folders = folders.into_iter().flatten().chain([root.join("etc/pulse")]);
        let usual = folders.map(|folder| folder.join("client.conf")).find(|file| file.is_file());
        let settings = path("PULSE_CLIENTCONFIG").or(usual).map(read_settings).unwrap_or_default();
        let setting = |variable, key| {
            let chosen = path(variable).map(|text| text.to_string_lossy().into_owned());
            chosen.or(settings.get(key).filter(|text| !text.is_empty()).cloned())
        };

        let id = machine_id(root);
        let servers = if let Some(list) = setting("PULSE_SERVER", "default-server") {
            list.split_whitespace().filter_map(|text| Address::parse(text, &id)).collect()
        } else {
            let runtime = format!("{id}-runtime");
            let own = path("PULSE_RUNTIME_PATH")
                .or(path("XDG_RUNTIME_DIR").map(|folder| folder.join("pulse")))
                .or(legacy_folder.filter(|it| it.is_dir()).map(|folder| folder.join(&runtime)))
                .or(in_folder(Path::new(&runtime)));
            let folders = own.into_iter().chain([root.join("var/run/pulse")]);
            folders.map(|folder| Address::Unix(folder.join("native"))).collect()
        };

        let named = [path("PULSE_COOKIE"), settings.get("cookie-file").map(PathBuf::from)];
        let cookies = named.into_iter().flatten().chain(["cookie".into()]);
        let cookies = cookies.map(|file| in_folder(&file).unwrap_or(file));
        let cookie = cookies.chain(in_home(".pulse-cookie")).find_map(|file| read_cookie(&file));
        Self {
            servers,
            // A server that needs no cookie still insists on its length.
            cookie: cookie.unwrap_or([0; COOKIE_BYTES]),
            sink: setting("PULSE_SINK", "default-sink").and_then(|name| CString::new(name).ok()),
        }
    }
}

/// The `key = value` lines of a file, and then of those in the folder beside it that ends in `.d`.
fn read_settings(file: PathBuf) -> HashMap<String, String> {
    let mut folder = file.clone().into_os_string();
    folder.push(".d");
    let extra = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let extra = extra.filter(|file| file.extension().is_some_and(|it| it == "conf")).sorted();
    let (mut settings, mut files_left) = (HashMap::new(), MAX_FILES);
    for file in [file].into_iter().chain(extra) {
        add_settings(&file, &mut settings, &mut files_left);
    }
    settings
}

fn add_settings(file: &Path, settings: &mut HashMap<String, String>, files_left: &mut usize) {
    let Some(fewer) = files_left.checked_sub(1) else { return };
    *files_left = fewer;
    for line in read_text(file).unwrap_or_default().lines() {
        let line = line.split(['#', ';']).next().unwrap_or_default().trim();
        if let Some(other) = line.strip_prefix(".include ") {
            add_settings(&file.with_file_name("").join(other.trim()), settings, files_left);
        } else if let Some((key, value)) = line.split_once('=') {
            settings.insert(key.trim().to_owned(), value.trim().to_owned());
        }
    }
}

fn machine_id(root: &Path) -> String {
    let files = ["etc/machine-id", "var/lib/dbus/machine-id", "proc/sys/kernel/hostname"];
    let texts = files.into_iter().filter_map(|file| read_text(&root.join(file)));
    texts.map(|text| text.trim().to_owned()).find(|id| !id.is_empty()).unwrap_or_default()
}

fn read_cookie(file: &Path) -> Option<[u8; COOKIE_BYTES]> {
    let mut cookie = [0; COOKIE_BYTES];
    open(file)?.read_exact(&mut cookie).ok()?;
    Some(cookie)
}

fn read_text(file: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    open(file)?.take(MAX_TEXT_BYTES).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// Opening a pipe would wait for ever.
fn open(file: &Path) -> Option<File> {
    file.is_file().then(|| File::open(file).ok())?
}
