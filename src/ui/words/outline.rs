//! Lists what a Fluent file defines. The build script and the tests share it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Attribute, Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each `id` and `id.attribute`, with its placeholders: `$variable`, or `jump` for a key.
pub type MessageIds = BTreeMap<String, BTreeSet<String>>;

pub fn outline(source: &str) -> Result<MessageIds, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("line {}: {}", line + 1, errors[0])
    })?;
    let mut outline = MessageIds::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let value = message.value.map(|value| (id.to_owned(), value));
        let named = |it: Attribute<_>| (format!("{id}.{}", it.id.name), it.value);
        for (id, pattern) in message.attributes.into_iter().map(named).chain(value) {
            if outline.insert(id.clone(), placeholders(&pattern)).is_some() {
                return Err(format!("{id} is defined twice"));
            }
        }
    }
    Ok(outline)
}

fn placeholders(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        found.extend(match inline {
            InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
            InlineExpression::MessageReference { id, .. } => Some(id.name.to_owned()),
            _ => None,
        });
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| placeholders(&variant.value)));
        }
    }
    found
}
