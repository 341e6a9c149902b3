//! Each mechanic's rules, and the types that hold any mechanic's state or event.

use std::hash::{Hash, Hasher};

use strum::IntoStaticStr;

use super::*;
use crate::level::mechanics::*;

/// Converts between a mechanic's own types and the ones that hold any mechanic's.
pub trait Registered: Rules {
    fn wrap_event(event: Self::Event) -> AnyEvent;
    fn wrap_state(state: Self::State) -> AnyState;
    fn unwrap_state(state: AnyState) -> Option<Self::State>;
}

macro_rules! declare {
    ($($module:ident::$name:ident,)*) => {
        $(pub mod $module;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AnyEvent {
            $($name(<$name as Rules>::Event),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AnyState {
            $($name(<$name as Rules>::State),)*
        }

        impl AnyEvent {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$name(event) => event.into(),)*
                }
            }
        }

        /// Without the variant, so that a new mechanic changes no replay's checksums.
        impl Hash for AnyState {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                match self {
                    $(Self::$name(state) => state.hash(hasher),)*
                }
            }
        }

        $(impl Registered for $name {
            fn wrap_event(event: Self::Event) -> AnyEvent {
                AnyEvent::$name(event)
            }

            fn wrap_state(state: Self::State) -> AnyState {
                AnyState::$name(state)
            }

            fn unwrap_state(state: AnyState) -> Option<Self::State> {
                if let AnyState::$name(state) = state { Some(state) } else { None }
            }
        })*
    };
}
for_all_mechanics!(declare);

/// `dispatch!(stage, id, |me| Rules::hook(me))` calls a hook of that entity's own mechanic. It is a
/// `match`, so an empty hook costs nothing.
macro_rules! dispatch {
    ($stage:expr, $id:expr, |$me:ident| $call:expr) => {{
        use $crate::sim::mechanics::match_mechanic;
        let (id, entity) = ($id, $stage.entity($id));
        $crate::level::mechanics::for_all_mechanics!(match_mechanic, id, entity, $me, $call)
    }};
}

macro_rules! match_mechanic {
    ($id:ident $entity:ident $me:ident $call:tt $($module:ident::$name:ident,)*) => {
        match &$entity.mechanic {
            $($crate::level::AnyMechanic::$name(settings) => {
                let $me = $crate::sim::EntityRef { id: $id, entity: $entity, settings };
                $call
            })*
        }
    };
}
pub(crate) use {dispatch, match_mechanic};
