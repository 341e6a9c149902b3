//! What a layer's names and properties say of which of its tiles or objects are solid.

use super::footprint::share;
use super::reading::{Pick, Reading};
use crate::import::{LayerType, MapItem, MapLayer, Role};

/// What the map's own words say is solid in a layer, if anything.
pub fn stated_pick(reading: &Reading, layer: &MapLayer) -> Option<Pick> {
    let (marked, all) = (reading.bricks(layer, Pick::Marked), reading.bricks(layer, Pick::Whole));
    let says_so = |item: MapItem<'_>| item.metadata.says_solid() == Some(true);
    // A few such tiles are special cases, but many mean that the game goes by the property.
    let is_by_property = share(layer.count(says_so), all) >= 0.2 && marked > 0;
    match (layer.role, layer.layer_type) {
        _ if all == 0 => None,
        (Role::Collision, _) => Some(Pick::Whole),
        (Role::Ground | Role::Platform, _) if is_by_property => Some(Pick::Marked),
        (Role::Ground | Role::Platform, LayerType::AutoLayer) => None,
        (Role::Ground | Role::Platform, _) => Some(Pick::Whole),
        (Role::Material, LayerType::TiledObjects) if is_data(layer) => Some(Pick::Whole),
        (Role::Material, LayerType::IntGrid) => Some(Pick::Whole),
        (_, LayerType::IntGrid) if marked > 0 => Some(Pick::Whole),
        // Games draw it over the player, with the same tiles as the ground.
        _ if is_foreground(layer) && layer.tiles().is_some() => None,
        _ => (marked > 0).then_some(Pick::Marked),
    }
}

/// What would be solid in a layer that no name speaks for.
pub fn likely_pick(reading: &Reading, layer: &MapLayer) -> Option<Pick> {
    let all = reading.bricks(layer, Pick::Whole);
    let is_much = |&pick: &Pick| 3 * reading.bricks(layer, pick) >= all;
    let pick = match layer.layer_type {
        _ if layer.role == Role::Scenery => layer.tiles().map(|_| Pick::Named)?,
        LayerType::TiledObjects | LayerType::Entities
            if reading.bricks(layer, Pick::Marked) > 0 =>
        {
            Pick::Marked
        }
        LayerType::Entities => return None,
        LayerType::TiledObjects if !layer.objects().iter().any(|it| it.is_tile) => Pick::Nameless,
        LayerType::TiledObjects => Pick::Shaped,
        _ => [Pick::Marked, Pick::Shaped].into_iter().find(is_much).unwrap_or(Pick::Whole),
    };
    (reading.bricks(layer, pick) > 0).then_some(pick)
}

/// Whether it is there for the game to read, and not to be seen.
pub fn is_data(layer: &MapLayer) -> bool {
    match layer.layer_type {
        LayerType::IntGrid | LayerType::Entities => true,
        LayerType::TiledObjects => layer.objects().iter().any(|object| !object.is_tile),
        LayerType::TiledTiles | LayerType::LdtkTiles | LayerType::AutoLayer => false,
    }
}

fn is_foreground(layer: &MapLayer) -> bool {
    ["fore", "front", "fg"].iter().any(|start| layer.normal_name.starts_with(start))
}
