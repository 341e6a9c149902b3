//! Takes the layers that names and properties call solid.

use std::mem;

use itertools::Itertools;

use super::footprint::share;
use super::{Guess, is_data, is_picture_of};
use crate::import::solid::doubt::DoubtReason;
use crate::import::solid::reading::{LayerPick, Reading};
use crate::import::{LayerType, MapItem, MapLayer, Role};
use crate::level::Quote;

/// A few tiles with a property are special cases, but this share means that the game goes by it.
const MARKED_SHARE: f64 = 0.2;

impl Guess<'_> {
    /// Takes what names and properties call solid, less any pictures of it.
    pub fn take_named(&mut self) {
        let layers = self.map.layers.iter();
        let named = layers
            .filter_map(|layer| Some((layer, stated_pick(&self.reading, layer)?)))
            .collect_vec();
        // One object called `floor` or the like may be anything, so it competes with the rest.
        if let [(layer, LayerPick::Marked)] = named[..]
            && self.reading.bricks(layer, LayerPick::Marked) == 1
            && layer.count(|item| item.metadata.says_solid() == Some(true)) == 0
        {
            return;
        }
        let is_collision = |layer: &MapLayer| layer.role() == Role::Collision;
        let has_collision = named.iter().any(|(layer, _)| is_collision(layer));
        let has_property = named.iter().any(|(it, _)| it.metadata.says_solid() == Some(true));
        let (data, pictures): (Vec<_>, Vec<_>) = named.into_iter().partition(|&(layer, pick)| {
            if has_collision {
                is_collision(layer)
            } else {
                is_data(layer) || pick == LayerPick::Marked
            }
        });
        for (layer, pick) in data {
            self.take(layer, pick);
        }
        let data = mem::take(&mut self.solid);
        let data_floor = data.floor_length();
        // Where a property marks the solid layers, tiles without it are not solid.
        for (layer, pick) in pictures.into_iter().filter(|it| !has_property || is_data(it.0)) {
            let footprint = self.footprint(layer, pick);
            if !self.leaves_room(&footprint) || is_picture_of(&footprint, &data) {
                continue;
            }
            if !has_collision || layer.role() == Role::Platform || is_data(layer) {
                self.take(layer, pick);
            } else if layer.role().is_solid() && footprint.floor_length() > data_floor {
                self.doubt(DoubtReason::Uncovered(Quote::new(&layer.name)), |it| vec![it.taken()]);
                self.take(layer, pick);
            } else if layer.role().is_solid() {
                self.doubt_without(layer);
            }
        }
        self.solid.add(&data);
    }
}

/// What the map's own words say is solid in a layer, if anything.
fn stated_pick(reading: &Reading, layer: &MapLayer) -> Option<LayerPick> {
    let (marked, all) =
        (reading.bricks(layer, LayerPick::Marked), reading.bricks(layer, LayerPick::Whole));
    let says_so = |item: MapItem<'_>| item.metadata.says_solid() == Some(true);
    let is_by_property = share(layer.count(says_so), all) >= MARKED_SHARE && marked > 0;
    match (layer.role(), layer.layer_type) {
        _ if all == 0 => None,
        (Role::Collision, _) => Some(LayerPick::Whole),
        (Role::Ground | Role::Platform, _) if is_by_property => Some(LayerPick::Marked),
        (Role::Ground | Role::Platform, LayerType::AutoLayer) => None,
        (Role::Ground | Role::Platform, _) => Some(LayerPick::Whole),
        (Role::Material, LayerType::TiledObjects) if is_data(layer) => Some(LayerPick::Whole),
        (Role::Material, LayerType::IntGrid) => Some(LayerPick::Whole),
        (_, LayerType::IntGrid) if marked > 0 => Some(LayerPick::Whole),
        // Games draw it over the player, with the same tiles as the ground.
        _ if is_foreground(layer) && layer.tiles().is_some() => None,
        _ => (marked > 0).then_some(LayerPick::Marked),
    }
}

fn is_foreground(layer: &MapLayer) -> bool {
    ["fore", "front", "fg"].iter().any(|start| layer.normal_name.starts_with(start))
}
