//! The messages of one Fluent file.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::input::HeldControls;

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    /// Entries that cannot be parsed are left out. `tag` chooses the plural rules.
    pub fn new(tag: &str, file: &[u8]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse()));
        // The fonts would draw bidi isolation marks as boxes.
        bundle.set_use_isolating(false);
        // To Fluent `{jump}` names a message. Each gives itself back, for `Text::with_keys`.
        let key = |name| format!("{name} = {{\"{{{name}}}\"}}\n");
        let keys = HeldControls::all().iter().map(|control| key(control.name())).collect();
        for source in [String::from_utf8_lossy(file).into_owned(), keys] {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// For an `id` or an `id.attribute`. `None` if it is missing, or fails to format.
    pub fn format(&self, id: &str, variables: Option<&FluentArgs>) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, variables, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
