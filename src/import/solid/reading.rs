//! What each tile and object of another game's map becomes, once its solid layers are picked.

use crate::import::{LayerType, Map, MapItem, MapLayer, ObjectShape, Role, precedence};
use crate::level::limits::MAX_ENTITIES;
use crate::level::{EntityKind, Kind};

/// The most tiles that a start is painted with. Any more are something else.
const MAX_START_TILES: usize = 4;

/// Which of a layer's tiles or objects are bricks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayerPick {
    #[default]
    Nothing,
    /// Those whose class, name or properties say so.
    Marked,
    /// Tiles with a shape from Tiled's collision editor.
    Shaped,
    /// Shapes with no name or class.
    Nameless,
    /// All that are not said to be something else.
    Whole,
    /// The same by the user's choice, whatever the layer is called.
    Named,
    /// By the user's choice, where even `Named` would find no brick.
    Forced,
}

#[derive(Clone, Debug, Default)]
pub struct LayerReading {
    pub pick: LayerPick,
    /// Tile ids that are left empty all the same.
    pub open_tiles: Vec<u32>,
    /// Whether tiles that are called platforms are the ground, and not ledges over it.
    pub platforms_are_ground: bool,
}

/// The surer ways of naming a start come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum StartRank {
    Player,
    PlayerLayer,
    Start,
    StartLayer,
}

pub struct Reading {
    /// By index.
    pub layers: Vec<LayerReading>,
    /// The layers were given and not guessed, so doubtful spikes are left out.
    pub is_chosen: bool,
    best_start: Option<StartRank>,
    has_exit: bool,
    /// There are more pickups than a level can hold, so they must be scenery.
    has_too_many_pickups: bool,
}

/// The first of the objects that are most surely the start.
pub fn find_start(map: &Map) -> Option<&ObjectShape> {
    let starts = map.items().filter_map(|item| Some((start_rank(item)?, item.shape?)));
    starts.min_by_key(|&(rank, _)| rank).map(|(_, shape)| shape)
}

impl Reading {
    /// With no layer picked.
    pub fn new(map: &Map) -> Self {
        let is_ground = |item: MapItem<'_>| {
            matches!(role_of(item), Role::Collision | Role::Ground)
                && item.metadata.role() != Role::Platform
        };
        let has_ground = map.items().any(is_ground);
        let layers = map.layers.iter().map(|layer| {
            let platforms = layer.count(|item| item.metadata.role() == Role::Platform);
            let platforms_are_ground = !has_ground && 2 * platforms > layer.count(|_| true);
            LayerReading { platforms_are_ground, ..LayerReading::default() }
        });
        let pickups = map.items().filter(|&item| role_of(item) == Role::Pickup);
        Self {
            layers: layers.collect(),
            is_chosen: false,
            best_start: map.items().filter_map(start_rank).min(),
            has_exit: map.items().any(|item| role_of(item) == Role::Exit),
            has_too_many_pickups: pickups.map(|item| item.count).sum::<usize>() > MAX_ENTITIES,
        }
    }

    pub fn open_tiles(&self, layer: &MapLayer) -> &[u32] {
        &self.layers[layer.index].open_tiles
    }

    pub fn kind_of(&self, item: MapItem<'_>) -> Option<Kind> {
        self.kind_with(self.layers[item.layer.index].pick, item)
    }

    /// What it would be if its layer had this pick.
    pub fn kind_with(&self, pick: LayerPick, item: MapItem<'_>) -> Option<Kind> {
        let is_users = matches!(pick, LayerPick::Named | LayerPick::Forced);
        let role = if is_users { precedence::in_chosen_layer(item) } else { role_of(item) };
        match role {
            Role::Hazard if !is_users && self.is_chosen && is_doubtful_hazard(item) => None,
            Role::Hazard => Some(Kind::Spikes),
            Role::Exit => Some(Kind::Exit),
            Role::OneWay => Some(Kind::Ledge),
            Role::Pickup if !self.has_too_many_pickups => Some(Kind::Entity(EntityKind::Wisp)),
            Role::Player | Role::Start if start_rank(item).is_some() => {
                (start_rank(item) == self.best_start).then_some(Kind::Start)
            }
            _ if matches!(item.shape, Some(ObjectShape::Marker(_))) => None,
            _ if !role.may_be_solid() && pick != LayerPick::Forced => None,
            _ if self.is_ledge(item) => Some(Kind::Ledge),
            _ if item.tile_id.is_some_and(|id| self.open_tiles(item.layer).contains(&id)) => None,
            _ => is_picked(pick, item).then_some(Kind::Brick),
        }
    }

    /// How many of a layer's tiles or objects would be bricks with this pick.
    pub fn bricks(&self, layer: &MapLayer, pick: LayerPick) -> usize {
        layer.count(|item| self.kind_with(pick, item) == Some(Kind::Brick))
    }

    pub fn is_door(&self, item: MapItem<'_>) -> bool {
        !self.has_exit && role_of(item) == Role::Door
    }

    fn is_ledge(&self, MapItem { layer, metadata, shape, .. }: MapItem<'_>) -> bool {
        let own = precedence::of_metadata(metadata);
        own.role == Role::Platform
            && match shape {
                None => !self.layers[layer.index].platforms_are_ground,
                Some(ObjectShape::Polyline(_)) => true,
                Some(_) if layer.layer_type == LayerType::Entities => true,
                // `exit platform` only names a place.
                Some(_) => layer.role() == Role::Collision && own.is_whole,
            }
    }
}

fn is_picked(pick: LayerPick, MapItem { metadata, shape, .. }: MapItem<'_>) -> bool {
    match pick {
        LayerPick::Nothing => false,
        LayerPick::Named | LayerPick::Forced => true,
        _ if metadata.says_solid() == Some(false) => false,
        LayerPick::Marked => metadata.role().is_solid(),
        LayerPick::Shaped => metadata.has_collision_shapes,
        LayerPick::Nameless => {
            metadata.is_nameless()
                && shape.is_some_and(|shape| shape.bounds().size().length() > 0.0)
        }
        LayerPick::Whole => true,
    }
}

fn role_of(item: MapItem<'_>) -> Role {
    precedence::in_layer(item).role
}

/// Whether it is spikes only by one word among others, in its own name or in its layer's.
pub fn is_doubtful_hazard(item: MapItem<'_>) -> bool {
    let (meaning, own) = (precedence::in_layer(item), precedence::own_meaning(item));
    let is_clear = match (own.role, item.layer.role()) {
        (Role::Hazard, Role::Hazard) => true,
        (Role::Hazard, _) => own.is_firm,
        _ => meaning.is_whole,
    };
    meaning.role == Role::Hazard && !is_clear
}

fn start_rank(item: MapItem<'_>) -> Option<StartRank> {
    let is_own = matches!(precedence::own_meaning(item).role, Role::Player | Role::Start);
    // In a layer of spawns, anything with a name of its own is some other creature.
    let is_stranger = !is_own && !item.metadata.is_nameless() && item.layer.role() == Role::Start;
    let tiles = item.layer.used_tiles();
    let is_many = match tiles.binary_search_by_key(&item.tile_id, |&(id, _)| id) {
        Ok(index) if is_own => tiles[index].1 > MAX_START_TILES,
        _ => tiles.iter().take(MAX_START_TILES + 1).map(|it| it.1).sum::<usize>() > MAX_START_TILES,
    };
    match (role_of(item), is_own) {
        _ if is_stranger || is_many => None,
        (Role::Player, true) => Some(StartRank::Player),
        (Role::Player, false) => Some(StartRank::PlayerLayer),
        (Role::Start, true) if item.layer.role() != Role::Actor => Some(StartRank::Start),
        (Role::Start, false) => Some(StartRank::StartLayer),
        _ => None,
    }
}
