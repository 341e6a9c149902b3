//! Stops the build until every mechanic, and each setting that the inspector steps, has English text.

use strum::VariantArray;

use super::is_in_english;
use crate::level::EntityKind;

const _: () = {
    let mut kinds = EntityKind::VARIANTS;
    while let [kind, other_kinds @ ..] = kinds {
        let (name, mut settings) = (kind.description().name, kind.description().settings);
        require("kind-", name, "");
        require("kind-", name, ".help");
        while let [setting, other_settings @ ..] = settings {
            if setting.is_stepped() {
                require("setting-", setting.name, "");
                require("setting-", setting.name, ".help");
            }
            settings = other_settings;
        }
        kinds = other_kinds;
    }
};

const fn require(prefix: &str, name: &str, attribute: &str) {
    if !is_in_english(join(&[prefix, name, attribute], &mut [0; 256])) {
        let add = if attribute.is_empty() { "add `" } else { "add `    .help = ...` under `" };
        let advice = [add, prefix, name, " = Label` in assets/text/en.ftl"];
        panic!("{}", join(&advice, &mut [0; 256]));
    }
}

/// Stands in for `format!`, which a constant cannot use.
const fn join<'a>(mut parts: &[&str], buffer: &'a mut [u8]) -> &'a str {
    let mut length = 0;
    while let [part, others @ ..] = parts {
        buffer.split_at_mut(length).1.split_at_mut(part.len()).0.copy_from_slice(part.as_bytes());
        (length, parts) = (length + part.len(), others);
    }
    if let Ok(text) = str::from_utf8(buffer.split_at(length).0) { text } else { "" }
}
