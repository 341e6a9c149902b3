//! What is slow to make from a pack, kept for the campaign and for the last other pack in use.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::pack::{Pack, Translation};
use crate::session::PackSummary;
use crate::ui::{Catalog, Language};

/// The campaign's, and another's.
#[derive(Default)]
pub struct PackCache(RefCell<[Option<Rc<CachedPack>>; 2]>);

pub struct CachedPack {
    pub summary: PackSummary,
    catalogs: BTreeMap<Language, OnceCell<Catalog>>,
}

impl PackCache {
    pub fn get(&self, pack: &Pack) -> Rc<CachedPack> {
        let slot = &mut self.0.borrow_mut()[usize::from(!pack.is_campaign())];
        slot.take_if(|it| it.summary.pack() != pack);
        let new = || CachedPack {
            summary: PackSummary::new(pack.clone()),
            catalogs: Language::all().map(|it| (it, OnceCell::new())).collect(),
        };
        Rc::clone(slot.get_or_insert_with(|| Rc::new(new())))
    }
}

impl CachedPack {
    pub fn catalog(&self, language: Language) -> &Catalog {
        self.catalogs[&language].get_or_init(|| catalog_of(self.summary.pack(), language))
    }
}

/// From the file named for the language, or else one for a region of it, such as `zh-CN`.
pub fn catalog_of(pack: &Pack, language: Language) -> Catalog {
    let is_of_it = |it: &&Translation| Language::for_tag(&it.tag) == Some(language);
    let files = pack.translations().iter().filter(is_of_it);
    let file = files.min_by_key(|it| it.tag != language.tag());
    Catalog::new(language.tag(), file.map_or(&[], |it| it.text.as_bytes()))
}
