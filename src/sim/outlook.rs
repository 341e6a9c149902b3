//! The most that a level can ever do for the ghost. The solver's proofs see nothing else of it.

use super::aabb::Aabb;
use super::form::Form;
use super::solids::{Ledges, Solids};
use super::units::Pixel;
use super::world::World;

#[derive(Clone, Copy)]
pub struct Outlook<'a>(pub &'a World);

impl Outlook<'_> {
    /// Whether the light can ever let a ghost with its centre here keep `form`.
    pub fn may_keep(self, form: Form, centre: Pixel) -> bool {
        form.can_stay(centre, |pixel| self.0.is_lit(pixel))
    }

    /// Whether the light can ever take `form` from a ghost with its centre here.
    pub fn may_lose(self, form: Form, centre: Pixel) -> bool {
        !self.may_keep(form, centre)
    }

    /// Whether `body` can ever be inside something that only a spirit passes through.
    pub fn may_block_solid(self, body: Aabb) -> bool {
        !self.may_fit(Form::Solid, body)
    }

    /// Whether `body` is clear of all that always stops `form`.
    pub fn may_fit(self, form: Form, body: Aabb) -> bool {
        self.solids(form).has_room_for(body)
    }

    /// Whether anything can ever carry `body`.
    pub fn may_support(self, form: Form, body: Aabb) -> bool {
        self.solids(form).support(body)
    }

    fn solids(&self, form: Form) -> Solids<'_> {
        Solids { level: self.0.level(), form, ledges: Ledges::Carry }
    }
}
