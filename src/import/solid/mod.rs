//! Decides what each tile and object becomes. `docs/other-maps.md` gives the rules.

mod doubt;
mod fixed;
mod guess;
mod reading;

use itertools::{Itertools, chain};

pub use self::doubt::Doubt;
use self::doubt::DoubtReason;
use self::fixed::FixedRule;
use self::reading::Reading;
pub use self::reading::find_start;
use super::names::normalise;
use super::{LayerType, Map, MapItem, MapLayer, MapProblem, MapResult};
use crate::level::{Kind, Quote};

/// A layer, or one of its values, that `--solid` can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub name: String,
    /// The map's name for a value, if it has one.
    pub note: String,
}

pub struct SolidRule {
    basis: RuleBasis,
    /// For each layer, the tile ids that the user named as `LAYER:VALUE`.
    named_tiles: Vec<Vec<u32>>,
}

enum RuleBasis {
    MadeForPiao(FixedRule),
    OtherGame(Reading),
}

pub fn candidates(map: &Map) -> Vec<Candidate> {
    let mut found = Vec::new();
    for layer in map.layers.iter().filter(|layer| !layer.is_empty()) {
        found.push(Candidate { name: layer.name.clone(), note: String::new() });
        if layer.layer_type == LayerType::IntGrid && layer.used_tiles().len() > 1 {
            for (id, item) in layer.items().filter_map(|item| Some((item.tile_id?, item))) {
                let note = item.metadata.class.to_string();
                found.push(Candidate { name: format!("{}:{id}", layer.name), note });
            }
        }
    }
    found
}

impl SolidRule {
    /// `names` are the user's choices, each `LAYER` or `LAYER:VALUE`. `None` if guessing fails.
    pub fn choose(
        map: &Map,
        names: &[String],
        warnings: &mut Vec<MapProblem>,
    ) -> MapResult<Option<Self>> {
        let (layers, named_tiles) = find_named(map, names)?;
        let (basis, doubt) = match (map.is_made_for_piao(), names.is_empty()) {
            (true, false) => (RuleBasis::MadeForPiao(FixedRule::Named(layers)), None),
            (true, true) => {
                let rule = FixedRule::choose(map);
                let doubt = doubt_without_bricks(map, &rule);
                (RuleBasis::MadeForPiao(rule), doubt)
            }
            (false, false) => (RuleBasis::OtherGame(guess::with_layers(map, &layers)), None),
            (false, true) => match guess::guess(map) {
                Some((reading, doubt)) => (RuleBasis::OtherGame(reading), doubt),
                None => return Ok(None),
            },
        };
        warnings.extend(doubt.map(MapProblem::Doubtful));
        Ok(Some(Self { basis, named_tiles }))
    }

    /// For where guessing fails: the layers in which the fixed rules find bricks, if there are any.
    pub fn last_resort(map: &Map, warnings: &mut Vec<MapProblem>) -> Option<Self> {
        let rule = FixedRule::choose(map);
        let has_bricks = |it: &MapLayer| it.items().any(|it| rule.kind_of(it) == Some(Kind::Brick));
        let layers = map.layers.iter().positions(has_bricks).collect_vec();
        let reason = DoubtReason::LastResort(Quote::new(&map.layers[*layers.first()?].name));
        warnings.push(MapProblem::Doubtful(Doubt::new(reason, [])));
        let basis = RuleBasis::OtherGame(guess::with_layers(map, &layers));
        Some(Self { basis, named_tiles: vec![Vec::new(); map.layers.len()] })
    }

    /// The tile ids that the user named as `LAYER:VALUE`.
    pub fn named_tiles(&self, layer: &MapLayer) -> impl Iterator<Item = u32> {
        self.named_tiles[layer.index].iter().copied()
    }

    /// The tile ids that may differ from the rest of a layer, though they have no metadata.
    pub fn singled_out(&self, layer: &MapLayer) -> impl Iterator<Item = u32> {
        let open = match &self.basis {
            RuleBasis::MadeForPiao(_) => &[],
            RuleBasis::OtherGame(reading) => reading.open_tiles(layer),
        };
        self.named_tiles(layer).chain(open.iter().copied())
    }

    pub fn kind_of(&self, item: MapItem<'_>) -> Option<Kind> {
        if item.tile_id.is_some_and(|id| self.named_tiles(item.layer).contains(&id)) {
            return Some(Kind::Brick);
        }
        match &self.basis {
            RuleBasis::MadeForPiao(rule) => rule.kind_of(item),
            RuleBasis::OtherGame(reading) => reading.kind_of(item),
        }
    }

    /// Whether it is a door, a flag or the like, in a map with no surer exit.
    pub fn is_door(&self, item: MapItem<'_>) -> bool {
        matches!(&self.basis, RuleBasis::OtherGame(reading) if reading.is_door(item))
    }
}

/// The indices of the layers that are named whole, and each layer's tile ids that are named.
fn find_named(map: &Map, names: &[String]) -> MapResult<(Vec<usize>, Vec<Vec<u32>>)> {
    let (mut layers, mut tiles) = (Vec::new(), vec![Vec::new(); map.layers.len()]);
    for name in names {
        let mut is_known = false;
        for layer in &map.layers {
            if layer.name.eq_ignore_ascii_case(name) {
                layers.push(layer.index);
                is_known = true;
            } else if let Some((name, value)) = name.rsplit_once(':')
                && layer.name.eq_ignore_ascii_case(name)
            {
                let ids = find_tiles(layer, value);
                is_known |= !ids.is_empty();
                tiles[layer.index].extend(ids);
            }
        }
        if !is_known {
            let known = candidates(map).into_iter().map(|known| known.name).collect();
            return Err(MapProblem::UnknownLayer(Quote::new(name), known));
        }
    }
    layers.sort_unstable();
    Ok((layers, tiles))
}

/// `value` is a tile id, or the class or identifier of some tiles.
fn find_tiles(layer: &MapLayer, value: &str) -> Vec<u32> {
    let (Some(tiles), class) = (layer.tiles(), normalise(value)) else { return Vec::new() };
    let is_used = |id: &u32| *id != 0 && tiles.chunks.iter().any(|chunk| chunk.ids.contains(id));
    let by_class =
        tiles.metadata.iter().filter(|(_, tile)| !class.is_empty() && *tile.class == class);
    chain(by_class.map(|(&id, _)| id), value.trim().parse().ok().filter(is_used)).collect()
}

/// For a map whose only things of Piao's are objects, and whose tiles the fixed rules cannot read.
fn doubt_without_bricks(map: &Map, rule: &FixedRule) -> Option<Doubt> {
    let is_terrain = |item| matches!(rule.kind_of(item), Some(Kind::Brick | Kind::Ledge));
    let is_unread = |layer: &&MapLayer| {
        layer.role().may_be_solid()
            && layer.count(|item| item.shape.is_none() && rule.kind_of(item).is_none()) > 0
    };
    let choices = map.layers.iter().filter(is_unread).map(|layer| vec![layer.name.clone()]);
    let doubt = Doubt::new(DoubtReason::NoBricks, choices);
    (doubt.has_choices() && !map.items().any(is_terrain)).then_some(doubt)
}
