//! Embeds the campaign, the art and the text, turns the English text into types, gives the Windows
//! executable its icon and version, and lets the macOS one load on older systems.

#[path = "ui/words/outline.rs"]
mod outline;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ICON: &str = "assets/package/piao.ico";
const ENGLISH: &str = "assets/text/en.ftl";
/// The endings of the routes that only tests play.
const TEST_ROUTES: [&str; 2] = [".wisps.replay", ".slow.replay"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let campaign = table_entries("levels", "")? + &table_entries("assets/routes", "routes/")?;
    fs::write(out.join("campaign_files.rs"), format!("&[{campaign}]"))?;
    fs::write(out.join("text_files.rs"), format!("&[{}]", table_entries("assets/text", "")?))?;
    fs::write(out.join("art_files.rs"), format!("&[{}]", table_entries("assets/art", "")?))?;
    fs::write(out.join("scenery_names.rs"), format!("&{:?}", scenery_names()?))?;
    let english = outline::outline(&fs::read_to_string(ENGLISH)?);
    fs::write(out.join("words.rs"), words(&english.map_err(|why| format!("{ENGLISH}: {why}"))?))?;

    let system = env::var("CARGO_CFG_TARGET_OS")?;
    if system == "macos" {
        // cpal's recording, which the game never uses, calls functions that came with macOS 14.2.
        // Linked weakly, they do not stop an older system from loading the game.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    println!("cargo::rerun-if-changed={ICON}");
    if system == "windows"
        && let Err(error) = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("FileDescription", "Piao")
            .compile()
    {
        // The game must still build where there is only a linker.
        println!("cargo::warning=the executable has no icon: {error}");
    }
    Ok(())
}

/// A `(name, include_bytes!(path))` line for each file under `folder` that the game needs.
fn table_entries(folder: impl AsRef<Path>, prefix: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={}", folder.as_ref().display());
    let mut entries = Vec::new();
    for entry in fs::read_dir(std::path::absolute(folder)?)? {
        let path = entry?.path();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = format!("{prefix}{file_name}");
        if path.is_dir() {
            entries.push(table_entries(&path, &format!("{name}/"))?);
        } else if !file_name.starts_with('.') && !TEST_ROUTES.iter().any(|it| name.ends_with(it)) {
            entries.push(format!("({name:?}, include_bytes!({path:?})),\n"));
        }
    }
    // Sorted, so that builds are reproducible.
    entries.sort();
    Ok(entries.concat())
}

/// Levels are checked against these, without loading any art.
fn scenery_names() -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for place in fs::read_dir("assets/art/places")? {
        for file in fs::read_dir(place?.path().join("scenery")).into_iter().flatten() {
            let name = file?.file_name().to_string_lossy().into_owned();
            names
                .extend(name.strip_suffix(".png").filter(|it| !it.contains('.')).map(String::from));
        }
    }
    names.sort();
    Ok(names)
}

/// The call of `declare_words!`, which is in `ui/words.rs`.
fn words(english: &outline::MessageIds) -> String {
    let (mut fields, mut variants) = (String::new(), String::new());
    // The text of kinds, settings and choices is looked up by their names.
    let is_looked_up =
        |id: &str| ["kind-", "setting-", "choice-"].iter().any(|it| id.starts_with(it));
    for id in english.keys().filter(|id| !is_looked_up(id)) {
        let variables = english[id].iter().filter_map(|name| name.strip_prefix('$'));
        let typed = |name| if name == "count" { "usize" } else { "&'a dyn Display" };
        let variables = String::from_iter(variables.map(|it| format!("{it}: {},", typed(it))));
        if variables.is_empty() {
            fields += &format!("{id:?} {}\n", id.replace(['-', '.'], "_"));
        } else {
            let parts = id.split(['-', '.']).filter_map(|part| part.split_at_checked(1));
            let name = String::from_iter(parts.map(|(first, rest)| first.to_uppercase() + rest));
            variants += &format!("{id:?} {name} {{ {variables} }}\n");
        }
    }
    let ids = String::from_iter(english.keys().map(|id| format!("b{id:?} ")));
    format!("declare_words! {{ [{ids}]\n[{fields}]\n[{variants}] }}")
}
