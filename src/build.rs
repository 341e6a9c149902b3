//! Lists the campaign's files for embedding, and gives the Windows executable its icon and version.

use std::path::Path;
use std::{env, fs, io};

const ICON: &str = "assets/package/piao.ico";
/// Each folder of the campaign, and the prefix that its files have inside the pack.
const CAMPAIGN: [(&str, &str); 2] = [("levels", ""), ("assets/routes", "routes/")];

fn main() -> io::Result<()> {
    let mut entries = String::new();
    for (folder, prefix) in CAMPAIGN {
        println!("cargo::rerun-if-changed={folder}");
        entries += &table_entries(&std::path::absolute(folder)?, prefix)?;
    }
    let out = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&out).join("campaign_files.rs"), format!("&[\n{entries}]"))?;

    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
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
fn table_entries(folder: &Path, prefix: &str) -> io::Result<String> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = format!("{prefix}{file_name}");
        if path.is_dir() {
            entries.push(table_entries(&path, &format!("{name}/"))?);
        } else if !file_name.starts_with('.') && !file_name.ends_with(".wisps.replay") {
            entries.push(format!("({name:?}, include_bytes!({path:?})),\n"));
        }
    }
    // Sorted, so that builds are reproducible.
    entries.sort();
    Ok(entries.concat())
}
