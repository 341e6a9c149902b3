//! Takes a layer for its shape, where names and properties leave the level without its ground.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::{self, Contender};
use super::footprint::{Footprint, share_of};
use super::{Guess, is_data, is_picture_of};
use crate::import::solid::doubt::DoubtReason;
use crate::import::solid::reading::{LayerPick, Reading};
use crate::import::{LayerType, MapLayer, Role};
use crate::level::{Cell, Quote};

/// The most layers that are compared by shape. The largest are taken.
const MAX_CONTENDERS: usize = 16;
/// The lead in score that makes the best layer a sure guess.
const SURE_LEAD: f64 = 2.5;
/// A layer with less floor than this, beside what is taken, is not worth a doubt.
const MINOR_FLOOR: f64 = 0.25;
/// A layer with this much of its underside on the ground is scenery that stands there.
const RESTING_SHARE: f64 = 0.5;
/// Coins are blocks if this many of them are beside a floating brick.
const SET_IN_SHARE: f64 = 0.2;

impl<'a> Guess<'a> {
    /// The layers that are not taken but could be, the likeliest first.
    pub fn contenders(&mut self) -> Vec<Contender<'a>> {
        let layers = self.map.layers.iter().filter(|layer| !self.is_taken(layer));
        let picks = layers.filter_map(|layer| Some((layer, likely_pick(&self.reading, layer)?)));
        let largest = picks.sorted_by_cached_key(|(layer, _)| Reverse(layer.count(|_| true)));
        let mut contenders = Vec::new();
        for (layer, pick) in largest.take(MAX_CONTENDERS) {
            let footprint = self.footprint(layer, pick);
            let shapes = if layer.tiles().is_some() { 0 } else { self.reading.bricks(layer, pick) };
            contenders.push(Contender { layer, pick, footprint, shapes, score: 0.0 });
        }
        evidence::rank(self.map, &self.survey, &mut contenders);
        contenders
    }

    /// Takes the best of the rivals, if what is named is not the whole ground.
    pub fn take_by_shape(&mut self, rivals: &mut Vec<Contender<'a>>) {
        let is_first = self.taken().is_empty();
        let is_needed = |rival: &Contender<'_>| is_first || self.is_missing(rival);
        let Some(index) = rivals.iter().position(is_needed) else { return };
        let best = rivals.remove(index);
        let serious = |rival: &&Contender<'_>| {
            self.is_plausible(rival) && !is_picture_of(&rival.footprint, &best.footprint)
        };
        let is_grid = best.layer.layer_type == LayerType::IntGrid;
        let is_sure = match rivals.iter().find(serious) {
            _ if !is_grid && !self.is_plausible(&best) => {
                rivals.iter().all(|it| it.layer.tiles().is_none())
            }
            _ if !is_grid && !is_first => false,
            Some(second) => best.score - second.score >= SURE_LEAD,
            None => true,
        };
        if has_stray_word(best.layer) {
            let others = rivals.iter().map(|rival| vec![rival.layer.name.clone()]).collect();
            self.doubt(DoubtReason::AgainstName(Quote::new(&best.layer.name)), |_| others);
        } else if !is_sure {
            let name = || best.layer.name.clone();
            let choices = match rivals.iter().find(serious) {
                _ if !is_first => vec![vec![name()], self.taken()],
                Some(Contender { layer, .. }) => {
                    vec![vec![layer.name.clone()], vec![name(), layer.name.clone()]]
                }
                None => rivals.iter().map(|rival| vec![rival.layer.name.clone()]).collect(),
            };
            self.doubt(DoubtReason::TakenByShape(Quote::new(&best.layer.name)), |_| choices);
        }
        self.take(best.layer, best.pick);
    }

    /// Takes a layer of boxes called coins, if they are set into rows of floating bricks.
    pub fn take_coin_blocks(&mut self) {
        let is_boxes = |layer: &&MapLayer| {
            layer.role() == Role::Pickup
                && layer.layer_type == LayerType::TiledObjects
                && is_data(layer)
        };
        for layer in self.map.layers.iter().filter(is_boxes).take(MAX_CONTENDERS) {
            let boxes = self.footprint(layer, LayerPick::Named);
            let is_floating =
                |cell: Cell| self.solid.has(cell) && !self.solid.has(cell.offset(0, 1));
            let is_set_in = |cell: Cell| {
                !self.solid.has(cell)
                    && [-1, 1].iter().any(|&side| is_floating(cell.offset(side, 0)))
            };
            let are_plain = self.reading.bricks(layer, LayerPick::Named) == layer.objects().len();
            if are_plain && share_of(boxes.cells(), is_set_in) >= SET_IN_SHARE {
                self.doubt(DoubtReason::TakenByShape(Quote::new(&layer.name)), |it| {
                    vec![it.taken()]
                });
                self.take(layer, LayerPick::Named);
            }
        }
    }

    /// Whether it could be ground at all.
    pub fn is_plausible(&self, rival: &Contender<'_>) -> bool {
        rival.layer.role().may_be_solid()
            && rival.layer.layer_type != LayerType::AutoLayer
            && !rival.footprint.is_mural()
            && self.leaves_room(&rival.footprint)
    }

    /// Whether it has floor of its own, away from what is taken.
    fn adds_ground(&self, rival: &Contender<'_>) -> bool {
        self.is_plausible(rival)
            && !is_picture_of(&rival.footprint, &self.solid)
            && rival.resting_on(&self.solid) < RESTING_SHARE
    }

    /// Whether the level makes no sense without it.
    fn is_missing(&self, rival: &Contender<'_>) -> bool {
        let catches = |solid: &Footprint| {
            self.survey.start.is_some_and(|start| solid.holds_up(start, self.survey.size().row))
        };
        let dwarfs = rival.footprint.len() > 3 * self.solid.len()
            && rival.footprint.floor_length() > self.solid.floor_length();
        let has_collision =
            self.map.layers.iter().any(|it| it.role() == Role::Collision && self.is_taken(it));
        let is_grid = rival.layer.layer_type == LayerType::IntGrid;
        self.adds_ground(rival)
            && (catches(&rival.footprint) && !catches(&self.solid)
                || dwarfs && (is_grid || !has_collision && !catches(&self.solid)))
    }

    pub fn doubt_left_out(&mut self, rivals: &[Contender<'_>]) {
        let least_floor = self.solid.floor_length() as f64 * MINOR_FLOOR;
        let has_data = self.map.layers.iter().any(|layer| {
            self.is_taken(layer) && (is_data(layer) || layer.role() == Role::Collision)
        });
        let is_missed = |rival: &&Contender<'_>| {
            // Beside a layer that is there only to be read, tiles are there to be seen.
            let is_art = has_data && !is_data(rival.layer);
            !is_art
                && rival.shapes != 1
                && self.adds_ground(rival)
                && rival.footprint.floor_length() as f64 > least_floor
        };
        if let Some(Contender { layer, .. }) = rivals.iter().find(is_missed) {
            self.doubt_without(layer);
        }
    }
}

/// Whether it is ruled out only by one word among others, as `Lava Level` is.
fn has_stray_word(layer: &MapLayer) -> bool {
    let is_ruled_out = !layer.role().may_be_solid() && layer.role() != Role::Scenery;
    is_ruled_out && !layer.meaning.is_whole && layer.tiles().is_some()
}

/// What would be solid in a layer that no name speaks for.
fn likely_pick(reading: &Reading, layer: &MapLayer) -> Option<LayerPick> {
    let all = reading.bricks(layer, LayerPick::Whole);
    let is_much = |&pick: &LayerPick| 3 * reading.bricks(layer, pick) >= all;
    let pick = match layer.layer_type {
        _ if layer.role() == Role::Scenery || has_stray_word(layer) => {
            layer.tiles().map(|_| LayerPick::Named)?
        }
        LayerType::TiledObjects | LayerType::Entities
            if reading.bricks(layer, LayerPick::Marked) > 0 =>
        {
            LayerPick::Marked
        }
        LayerType::Entities => return None,
        LayerType::TiledObjects if !layer.objects().iter().any(|it| it.is_tile) => {
            LayerPick::Nameless
        }
        LayerType::TiledObjects => LayerPick::Shaped,
        _ => [LayerPick::Marked, LayerPick::Shaped]
            .into_iter()
            .find(is_much)
            .unwrap_or(LayerPick::Whole),
    };
    (reading.bricks(layer, pick) > 0).then_some(pick)
}
