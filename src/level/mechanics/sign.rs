//! A sign shows a few words.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sign {
    pub text: String,
}

impl Mechanic for Sign {
    const DESCRIPTION: Description = Description::new('!', "sign", Placement::Single, &[TEXT]);

    fn new(properties: &Properties) -> Self {
        Self { text: properties.text(TEXT).unwrap_or_default().to_owned() }
    }

    fn lint(&self, _: LintContext) -> Option<Lint> {
        self.text.is_empty().then_some(Lint::BlankSign)
    }
}
