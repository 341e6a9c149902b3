//! The import order of the modules, and what each must not touch.

mod common;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use common::project_file;

/// Top to bottom, each with the words that must not appear in it.
const MODULES: &[(&str, &[&str])] = &[
    ("level", &["macroquad"]),
    ("import", &["macroquad"]),
    ("pack", &["macroquad"]),
    (
        "sim",
        &["macroquad", "fs", "File", "Instant", "SystemTime", "Duration", "f32", "f64", "fastrand"],
    ),
    ("replay", &["macroquad"]),
    ("solver", &["macroquad"]),
    ("profile", &["macroquad"]),
    ("session", &["macroquad"]),
    ("editor", &["macroquad"]),
    ("scene", &["macroquad"]),
    ("audio", &["macroquad"]),
    ("input", &["World"]),
    ("render", &["World"]),
    ("ui", &["World"]),
    ("screens", &["macroquad"]),
    ("app", &["World", "Player"]),
    ("cli", &["macroquad"]),
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files_under(&entry.path())).collect(),
        Err(_) => Vec::from_iter(path.is_file().then(|| path.to_owned())),
    }
}

/// Each file of a module, less its comments.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let files = [format!("src/{module}"), format!("src/{module}.rs")]
        .map(|path| files_under(&project_file(&path)))
        .concat();
    assert!(!files.is_empty(), "there is no module {module}");
    let code = |path: &Path| {
        let text = fs::read_to_string(path).expect("a source file");
        text.lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    files.into_iter().map(|path| (path.clone(), code(&path))).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The word after each `prefix`.
fn paths_from<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).filter_map(|rest| words(rest).next())
}

#[test]
fn the_library_lists_exactly_these_modules_in_this_order() {
    let library = fs::read_to_string(project_file("src/lib.rs")).unwrap();
    assert!(paths_from(&library, "\nmod ").eq(MODULES.iter().map(|module| module.0)));
}

#[test]
fn a_module_imports_only_those_above_it() {
    for (index, (module, _)) in MODULES.iter().enumerate() {
        for (path, code) in sources(module) {
            assert!(
                !code.contains("super::super"),
                "{} should name its imports from `crate`",
                path.display()
            );
            for used in paths_from(&code, "crate::") {
                assert!(
                    MODULES[..=index].iter().any(|above| above.0 == used),
                    "{} uses `{used}`",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn a_module_keeps_away_from_what_is_not_its_business() {
    for (module, banned) in MODULES {
        for (path, code) in sources(module) {
            assert_eq!(
                words(&code).find(|word| banned.contains(word)),
                None,
                "in {}",
                path.display()
            );
        }
    }
}

#[test]
fn no_screen_knows_another() {
    let sources = sources("screens");
    let screens = Vec::from_iter(sources.iter().flat_map(|(path, code)| {
        paths_from(code, "Screen for ").map(|name| (name, path.with_extension("")))
    }));
    assert!(screens.len() > 10);
    // `mod.rs` builds the screens.
    for (path, code) in sources.iter().filter(|(path, _)| !path.ends_with("screens/mod.rs")) {
        for (name, home) in screens.iter().filter(|(name, _)| name.ends_with("Screen")) {
            let is_at_home = path.with_extension("").starts_with(home);
            assert!(is_at_home || words(code).all(|word| word != *name), "{path:?} uses {name}");
        }
    }
}

#[test]
fn the_files_of_level_import_only_those_above_them() {
    for (folder, prefix) in [("level", "crate::level::"), ("level/text", "crate::level::text::")] {
        let index = fs::read_to_string(project_file(&format!("src/{folder}/mod.rs"))).unwrap();
        let children =
            Vec::from_iter(paths_from(&index, "mod ").filter(|name| !name.starts_with("test")));
        assert!(children.len() > 10);
        for (rank, child) in children.iter().enumerate() {
            for (path, code) in sources(&format!("{folder}/{child}")) {
                let code = code.split("#[cfg(test)]").next().unwrap();
                let is_child = path.ends_with(format!("{child}.rs")) || path.ends_with("mod.rs");
                let siblings = paths_from(code, "super::").filter(|_| is_child);
                for used in paths_from(code, prefix).chain(siblings) {
                    let is_above = children[..=rank].contains(&used);
                    assert!(
                        is_above || path.to_string_lossy().ends_with("tests.rs"),
                        "{path:?} uses `{used}`"
                    );
                }
            }
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = HashMap::new();
    for (path, code) in MODULES.iter().flat_map(|module| sources(module.0)) {
        // Associated types are indented, and may share a name.
        let declared = ["struct ", "enum ", "trait ", "\ntype ", "\npub type "];
        let names = declared.iter().flat_map(|keyword| paths_from(&code, keyword));
        for name in names.filter(|name| name.starts_with(char::is_uppercase)) {
            let first = homes.insert(name.to_owned(), path.clone());
            assert_eq!(first, None, "`{name}` is in {path:?} too");
        }
    }
    assert!(homes.len() > 300);
}
