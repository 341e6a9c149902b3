//! The rules for a map that was made for Piao. They compare whole names, and must not change,
//! because best times and replays are tied to the level that they give.

use itertools::Itertools;

use crate::import::names::{self, Names, guess_kind, normalise};
use crate::import::{LayerType, Map, MapFormat, MapItem, MapLayer, ObjectShape};
use crate::level::Kind;

const COLLISION_NAMES: Names = Names("collision collider solid");
const GROUND_NAMES: Names =
    Names("platform ground terrain wall main mainlayer land block brick pipe geom geometry");
const SOLID_CLASSES: Names = Names("platform solid wall");
const SCENERY_PREFIXES: [&str; 3] = ["back", "fore", "front"];

/// What is solid besides Piao's own bricks.
#[derive(Clone, Debug)]
pub enum FixedRule {
    Nothing,
    CollisionLayers,
    MarkedSolid,
    GroundNames,
    CollisionShapes,
    /// By index, in order.
    Layers(Vec<usize>),
    /// The same, but named by the user.
    Named(Vec<usize>),
}

impl FixedRule {
    /// The first rule that finds a brick.
    pub fn choose(map: &Map) -> Self {
        use FixedRule::*;
        let tile_layers = |test: fn(&MapLayer) -> bool| {
            let has_cells = |layer: &MapLayer| layer.tiles().is_some() && !is_ldtk_art(layer);
            map.layers.iter().positions(|layer| has_cells(layer) && test(layer)).collect_vec()
        };
        let mut rules = match map.format {
            MapFormat::Tiled => vec![CollisionLayers, MarkedSolid, GroundNames, CollisionShapes],
            MapFormat::Ldtk => {
                vec![Layers(tile_layers(is_for_collision)), Layers(tile_layers(has_a_ground_word))]
            }
        };
        let last_resorts = [tile_layers(is_in_use), tile_layers(may_be_ground)];
        rules.extend(last_resorts.into_iter().filter(|layers| layers.len() == 1).map(Layers));
        // Beside Piao's own bricks, any other tiles are more likely a sketch than a wall.
        if map.items().any(|item| item.metadata.piao_kind() == Some(Kind::Brick)) {
            rules.truncate(1);
        }
        let finds_a_brick = |rule: &Self| {
            let mut foreign = map.items().filter(|item| item.metadata.piao_kind().is_none());
            foreign.any(|item| rule.kind_of(item) == Some(Kind::Brick))
        };
        rules.into_iter().find(finds_a_brick).unwrap_or(Nothing)
    }

    pub fn kind_of(&self, item: MapItem<'_>) -> Option<Kind> {
        let is_marker = matches!(item.shape, Some(ObjectShape::Marker(_)));
        let brick = (self.is_solid(item) && !is_marker).then_some(Kind::Brick);
        if is_ldtk_art(item.layer) {
            return brick;
        }
        let start = (item.shape.is_some() && item.metadata.is_start()).then_some(Kind::Start);
        let ledge = is_ledge(item).then_some(Kind::Ledge);
        let by_item = item.metadata.piao_kind().or(start).or(item.metadata.guess_kind()).or(ledge);
        let by_layer = guess_kind(&item.layer.normal_name);
        match self {
            // A layer that the user has named is solid, whatever it is called.
            Self::Named(_) => by_item.or(brick).or(by_layer),
            _ => by_item.or(by_layer).or(brick),
        }
    }

    fn is_solid(&self, MapItem { layer, metadata, shape, .. }: MapItem<'_>) -> bool {
        let is_scenery = SCENERY_PREFIXES.iter().any(|start| layer.normal_name.starts_with(start));
        match self {
            Self::Nothing => false,
            Self::CollisionLayers => is_for_collision(layer),
            Self::MarkedSolid => metadata.is_marked_solid() && !is_scenery,
            Self::GroundNames => {
                GROUND_NAMES.contains(&layer.normal_name)
                    || shape.is_some() && SOLID_CLASSES.contains(&metadata.class)
            }
            Self::CollisionShapes => metadata.has_collision_shapes && !is_scenery,
            Self::Layers(indices) | Self::Named(indices) => {
                indices.binary_search(&layer.index).is_ok()
            }
        }
    }
}

fn is_ldtk_art(layer: &MapLayer) -> bool {
    matches!(layer.layer_type, LayerType::LdtkTiles | LayerType::AutoLayer)
}

fn is_ledge(MapItem { layer, metadata, shape, .. }: MapItem<'_>) -> bool {
    let can_be_ledge = match (shape, layer.layer_type) {
        (_, LayerType::IntGrid) | (Some(ObjectShape::Polyline(_)), _) => true,
        (Some(ObjectShape::Rect(_)), LayerType::TiledObjects) => is_for_collision(layer),
        _ => false,
    };
    can_be_ledge && &*metadata.class == "platform"
}

fn is_for_collision(layer: &MapLayer) -> bool {
    COLLISION_NAMES.contains(&layer.normal_name) || COLLISION_NAMES.contains(&layer.metadata.class)
}

/// Every LDtk level has all the project's layers, so there an empty one counts too.
fn is_in_use(layer: &MapLayer) -> bool {
    layer.layer_type == LayerType::IntGrid || !layer.is_empty()
}

fn may_be_ground(layer: &MapLayer) -> bool {
    let name = &layer.normal_name;
    is_in_use(layer) && guess_kind(name).is_none() && !name.starts_with("back")
}

/// `WallLayer` and `Ground_collisions` have one; `Background_walls` does not count.
fn has_a_ground_word(layer: &MapLayer) -> bool {
    let words = names::split_words(&layer.name).iter().map(|word| normalise(word)).collect_vec();
    let is_ground = |word: &String| COLLISION_NAMES.contains(word) || GROUND_NAMES.contains(word);
    let is_other =
        |word: &String| guess_kind(word).is_some() || word == "background" || word == "platform";
    words.iter().any(is_ground) && !words.iter().any(is_other)
}
