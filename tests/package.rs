//! The Linux download's `install.sh`, run from folders with awkward names.
#![cfg(target_os = "linux")]

mod common;

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{Ran, Scratch, project_file};

const ENTRY: &str = "data/applications/piao.desktop";
const FOLDERS: [&str; 9] = [
    "plain",
    "two  words ",
    "100% %f %%",
    "$HOME $(echo no)",
    "`echo no`",
    r#"it's "quoted""#,
    r"back\slash\n\\",
    "a=b;c&d#e*~飘",
    "new\nline\ttab\rreturn\n",
];

/// Unpacks a download whose game only prints its own path and its arguments, and installs that.
fn install(scratch: &Scratch, folder: impl AsRef<Path>) -> (PathBuf, Ran) {
    let folder = scratch.path("").join(folder);
    fs::create_dir(&folder).expect("a scratch folder");
    for file in ["install.sh", "piao.desktop"] {
        fs::copy(project_file("assets/package").join(file), folder.join(file)).expect("a copy");
    }
    let game = folder.join("piao");
    fs::write(&game, "#!/bin/sh\nprintf '<%s>' \"$0\" \"$@\"\n").expect("a scratch file");
    fs::set_permissions(&game, Permissions::from_mode(0o755)).expect("a scratch file");
    let mut script = Command::new("sh");
    script.arg(folder.join("install.sh")).env("XDG_DATA_HOME", scratch.path("data"));
    (game, Ran::from(script))
}

#[test]
fn the_entry_escapes_its_folder_and_names_the_window_s_class() {
    let scratch = Scratch::with(&[]);
    assert_eq!(install(&scratch, "5% $a `b` \"c\" \\\n").1.status, 0);
    let entry = fs::read_to_string(scratch.path(ENTRY)).unwrap();
    let entry = entry.replace(&scratch.path("").display().to_string(), "/");
    for line in [
        r#"Exec=sh -c "exec \\"\\$0\\" \\"\\$@\\"" "/5%% \\$a \\`b\\` \\"c\\" \\\\\n/piao" %f"#,
        r#"Icon=/5% $a `b` "c" \\\n/piao.png"#,
        "StartupWMClass=piao",
    ] {
        assert!(entry.lines().any(|own| own == line), "{line} is not in {entry}");
    }
}

#[test]
fn a_folder_that_no_entry_can_name_is_refused() {
    let scratch = Scratch::with(&[]);
    install(&scratch, OsStr::from_bytes(b"caf\xe9")).1.assert_failed(1, "not UTF-8");
    assert!(!scratch.path(ENTRY).exists());
}

#[test]
#[ignore = "needs desktop-file-validate and gio"]
fn the_entry_is_valid_and_opens_a_file_from_any_folder() {
    for folder in FOLDERS {
        let scratch = Scratch::with(&[("my level.piao", "")]);
        let (game, _) = install(&scratch, folder);
        let mut validate = Command::new("desktop-file-validate");
        validate.arg(scratch.path(ENTRY));
        let Ran { status, out, .. } = Ran::from(validate);
        assert_eq!((status, out.as_str()), (0, ""), "{folder}");

        let (mut launch, level) = (Command::new("gio"), scratch.path("my level.piao"));
        launch.arg("launch").args([&scratch.path(ENTRY), &level]);
        launch.env_remove("DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        assert_eq!(Ran::from(launch).out, format!("<{}><{}>", game.display(), level.display()));
    }
}
