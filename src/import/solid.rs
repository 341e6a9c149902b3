//! Decides what each tile and object becomes. `docs/other-maps.md` gives the rules.

use itertools::{Itertools, chain};

use super::names::{self, Names, guess_kind, normalise};
use super::{Map, MapFormat, MapItem, MapLayer, MapProblem, MapResult, ObjectShape};
use crate::level::{Kind, Quote};

const COLLISION_NAMES: Names = Names("collision collider solid");
const GROUND_NAMES: Names =
    Names("platform ground terrain wall main mainlayer land block brick pipe geom geometry");
const SOLID_CLASSES: Names = Names("platform solid wall");
const SCENERY_PREFIXES: [&str; 3] = ["back", "fore", "front"];

/// A layer, or one of its values, that `--solid` can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub name: String,
    /// The map's name for a value, if it has one.
    pub note: String,
}

#[derive(Clone, Debug)]
pub enum SolidRule {
    /// Nothing but Piao's own bricks.
    PiaoOnly,
    CollisionLayers,
    MarkedSolid,
    GroundNames,
    CollisionShapes,
    /// By index, in order.
    Layers(Vec<usize>),
    /// For each layer, the tile ids that the user named, with `None` for the whole layer.
    Named(Vec<Vec<Option<u32>>>),
}

pub fn candidates(map: &Map) -> Vec<Candidate> {
    let mut found = Vec::new();
    for layer in &map.layers {
        let used = layer.used_tiles();
        if !used.is_empty() || !layer.objects().is_empty() {
            found.push(Candidate { name: layer.name.clone(), note: String::new() });
        }
        if map.format == MapFormat::Ldtk && used.len() > 1 {
            for &id in used.iter().flatten() {
                let note = layer.tile_item(Some(id)).metadata.class.to_string();
                found.push(Candidate { name: format!("{}:{id}", layer.name), note });
            }
        }
    }
    found
}

impl SolidRule {
    /// `names` are the user's choices, each `LAYER` or `LAYER:VALUE`. `None` if guessing fails.
    pub fn choose(map: &Map, names: &[String]) -> MapResult<Option<Self>> {
        if names.is_empty() { Ok(Self::guess(map)) } else { Self::named(map, names).map(Some) }
    }

    /// The first rule that finds a brick, if any does.
    fn guess(map: &Map) -> Option<Self> {
        use SolidRule::*;
        let tile_layers = |test: fn(&MapLayer) -> bool| {
            map.layers
                .iter()
                .positions(|layer| layer.tiles().is_some() && test(layer))
                .collect_vec()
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
        rules.into_iter().find(finds_a_brick).or_else(|| map.is_made_for_piao().then_some(PiaoOnly))
    }

    fn named(map: &Map, names: &[String]) -> MapResult<Self> {
        let mut named = vec![Vec::new(); map.layers.len()];
        for name in names {
            let mut is_known = false;
            for layer in &map.layers {
                let ids = match name.rsplit_once(':') {
                    _ if layer.name.eq_ignore_ascii_case(name) => vec![None],
                    Some((name, value)) if layer.name.eq_ignore_ascii_case(name) => {
                        find_tiles(layer, value)
                    }
                    _ => continue,
                };
                is_known |= !ids.is_empty();
                named[layer.index].extend(ids);
            }
            if !is_known {
                let known = candidates(map).into_iter().map(|known| known.name).collect();
                return Err(MapProblem::UnknownLayer(Quote::new(name), known));
            }
        }
        Ok(Self::Named(named))
    }

    /// The tile ids that the user named as `LAYER:VALUE`.
    pub fn named_tiles(&self, layer: &MapLayer) -> impl Iterator<Item = u32> {
        let named = if let Self::Named(named) = self { &named[layer.index][..] } else { &[] };
        named.iter().flatten().copied()
    }

    pub fn kind_of(&self, item: MapItem<'_>) -> Option<Kind> {
        if item.tile_id.is_some_and(|id| self.named_tiles(item.layer).contains(&id)) {
            return Some(Kind::Brick);
        }
        let start = (item.shape.is_some() && item.metadata.is_start()).then_some(Kind::Start);
        let ledge = is_ledge(item).then_some(Kind::Ledge);
        let by_item = item.metadata.piao_kind().or(start).or(item.metadata.guess_kind()).or(ledge);
        let by_layer = guess_kind(&item.layer.normal_name);
        let is_marker = matches!(item.shape, Some(ObjectShape::Marker(_)));
        let brick = (self.is_solid(item) && !is_marker).then_some(Kind::Brick);
        match self {
            // A layer that the user has named is solid, whatever it is called.
            Self::Named(_) => by_item.or(brick).or(by_layer),
            _ => by_item.or(by_layer).or(brick),
        }
    }

    fn is_solid(&self, MapItem { layer, metadata, shape, .. }: MapItem<'_>) -> bool {
        let is_scenery = SCENERY_PREFIXES.iter().any(|start| layer.normal_name.starts_with(start));
        match self {
            Self::PiaoOnly => false,
            Self::CollisionLayers => is_for_collision(layer),
            Self::MarkedSolid => metadata.is_marked_solid() && !is_scenery,
            Self::GroundNames => {
                GROUND_NAMES.contains(&layer.normal_name)
                    || shape.is_some() && SOLID_CLASSES.contains(&metadata.class)
            }
            Self::CollisionShapes => metadata.has_collision_shapes && !is_scenery,
            Self::Layers(indices) => indices.binary_search(&layer.index).is_ok(),
            Self::Named(named) => named[layer.index].contains(&None),
        }
    }
}

fn is_ledge(MapItem { layer, metadata, shape, .. }: MapItem<'_>) -> bool {
    let can_be_ledge = match (shape, layer.format) {
        (None, MapFormat::Ldtk) | (Some(ObjectShape::Polyline(_)), _) => true,
        (Some(ObjectShape::Rect(_)), MapFormat::Tiled) => is_for_collision(layer),
        _ => false,
    };
    can_be_ledge && &*metadata.class == "platform"
}

fn is_for_collision(layer: &MapLayer) -> bool {
    COLLISION_NAMES.contains(&layer.normal_name) || COLLISION_NAMES.contains(&layer.normal_class)
}

/// Every LDtk level has all the project's layers, so there an empty one counts too.
fn is_in_use(layer: &MapLayer) -> bool {
    layer.format == MapFormat::Ldtk || !layer.used_tiles().is_empty()
}

fn may_be_ground(layer: &MapLayer) -> bool {
    let name = &layer.normal_name;
    is_in_use(layer) && guess_kind(name).is_none() && !name.starts_with("back")
}

/// `WallLayer` and `Ground_collisions` have one; `Background_walls` does not count.
fn has_a_ground_word(layer: &MapLayer) -> bool {
    let words = names::split_words(&layer.name);
    let is_ground = |word: &String| COLLISION_NAMES.contains(word) || GROUND_NAMES.contains(word);
    let is_other =
        |word: &String| guess_kind(word).is_some() || word == "background" || word == "platform";
    words.iter().any(is_ground) && !words.iter().any(is_other)
}

/// `value` is a tile id, or the class or identifier of some tiles.
fn find_tiles(layer: &MapLayer, value: &str) -> Vec<Option<u32>> {
    let (Some(tiles), class) = (layer.tiles(), normalise(value)) else { return Vec::new() };
    let is_used = |id: &u32| *id != 0 && tiles.chunks.iter().any(|chunk| chunk.ids.contains(id));
    let by_class =
        tiles.metadata.iter().filter(|(_, tile)| !class.is_empty() && *tile.class == class);
    chain(by_class.map(|(&id, _)| id), value.trim().parse().ok().filter(is_used))
        .map(Some)
        .collect()
}
