//! Gives the Windows executable its icon and version.

const ICON: &str = "assets/package/piao.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
        && let Err(error) = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("FileDescription", "Piao")
            .compile()
    {
        // The game must still build where there is only a linker.
        println!("cargo::warning=the executable has no icon: {error}");
    }
}
