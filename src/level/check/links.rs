//! Numbers the links between entities, and finds those that join nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::editable::EditableEntity;
use crate::level::setting::{DefaultLink, LINK, Link, LinkEnd, ValueType};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum LinkName<'a> {
    Word(&'a str),
    Default(DefaultLink),
}

struct Members<'a> {
    name: LinkName<'a>,
    first: usize,
    first_end: LinkEnd,
    has_both_ends: bool,
}

/// Each entity's link, if that joins a control to a target; and each word that does not, with the
/// index of its first entity. Links are numbered as they first appear, which replays depend on.
pub fn link_entities(entities: &[EditableEntity]) -> (Vec<Option<Link>>, Vec<(usize, &str)>) {
    let (mut numbers, mut links) = (FxHashMap::default(), Vec::<Members<'_>>::new());
    let joined = Vec::from_iter(entities.iter().enumerate().map(|(first, entity)| {
        let ValueType::Link(end, default) = entity.brush.kind.setting(LINK)?.values else {
            return None;
        };
        let word = entity.brush.properties.text(LINK);
        let name = word.map(LinkName::Word).or(default.map(LinkName::Default))?;
        let number = *numbers.entry(name).or_insert_with(|| {
            links.push(Members { name, first, first_end: end, has_both_ends: false });
            links.len() - 1
        });
        links[number].has_both_ends |= end != links[number].first_end;
        Some(number)
    }));
    let live = |number: usize| links[number].has_both_ends.then_some(Link(number as u16));
    let dead = links.iter().filter_map(|link| match link.name {
        LinkName::Word(word) if !link.has_both_ends => Some((link.first, word)),
        _ => None,
    });
    (joined.into_iter().map(|number| number.and_then(live)).collect(), dead.collect())
}

/// Words for new links, passing over those that are `used`.
pub fn unused_link_words(used: FxHashSet<String>) -> impl Iterator<Item = String> {
    (1..).map(|number: u32| format!("wire{number}")).filter(move |word| !used.contains(word))
}
