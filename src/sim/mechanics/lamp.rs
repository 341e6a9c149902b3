//! A lamp is the other way round from how it started while its link is on.

use super::*;

impl Rules for Lamp {
    type State = Never;
    type Event = Never;
    const ASSUMPTION: Assumption = Assumption::FixedLight;

    fn when_lit(me: EntityRef<'_, Self>) -> WhenLit {
        match (me.link, me.settings.starts_lit) {
            (Some(_), _) => WhenLit::Sometimes,
            (None, true) => WhenLit::Always,
            (None, false) => WhenLit::Never,
        }
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }

    fn is_shining(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        me.settings.starts_lit != entities.is_link_on(me.link)
    }
}
