//! Reads one level of an LDtk project.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use glam::{DVec2, IVec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::files::MapFiles;
use super::hint::NameHint;
use super::json::TILE_LISTS;
use super::ldtk_tiles::{placed_tiles, tile_tags};
use super::names::is_named_for_piao;
use super::{
    Chunk, ImportReport, LayerContent, LayerType, Map, MapFormat, MapProblem, MapRect, MapResult,
    Metadata, NameMeaning, Node, Object, ObjectShape, Role, TileLayer, TileMetadata, precedence,
};
use crate::level::{Kind, Quote};

/// In pixels.
const DEFAULT_GRID: f64 = 16.0;

/// How sure it is that a level has a start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum StartMatch {
    None,
    ByWord,
    ByWholeName,
}

/// The level that is `wanted`, or else the first with a start, or else the first.
pub fn read(
    project: &Node,
    path: &Path,
    wanted: Option<&str>,
    files: &mut MapFiles,
    report: &mut ImportReport,
) -> MapResult<Map> {
    let mut levels = levels(project);
    report.levels = levels.iter().map(|(name, _)| name.clone()).collect();
    if let Some(wanted) = wanted {
        let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted);
        let found = levels.into_iter().find(|(name, level)| {
            is_wanted(name) || level.text("identifier").is_some_and(is_wanted)
        });
        let unknown = || MapProblem::UnknownLevel(Quote::new(wanted), report.levels.clone());
        levels = vec![found.ok_or_else(unknown)?];
    }
    let mut chosen = None;
    for (name, level) in levels {
        let level = load_external(level, path, files)?;
        let start = start_match(&level);
        if chosen.as_ref().is_none_or(|&(best, _, _)| start > best) {
            chosen = Some((start, name, level));
        }
        if start == StartMatch::ByWholeName {
            break;
        }
    }
    let (_, name, level) = chosen.ok_or(MapProblem::NoLevels)?;
    let place = format!("level {}", Quote::new(&name));
    report.level = Some(name);
    read_level(&level, project, files).map_err(|problem| problem.within(place))
}

/// Each with its name, which is `WORLD/LEVEL` if there are several worlds.
fn levels(project: &Node) -> Vec<(String, &Node)> {
    let worlds = project.list("worlds");
    let name = |item: &Node| item.get("identifier").to_text().chars().take(200).collect::<String>();
    let in_worlds = worlds.iter().flat_map(|world| {
        let prefix = if worlds.len() > 1 { name(world) + "/" } else { String::new() };
        world.list("levels").iter().map(move |level| (prefix.clone() + &name(level), level))
    });
    project.list("levels").iter().map(|level| (name(level), level)).chain(in_worlds).collect()
}

/// A project may keep each level in a file of its own.
fn load_external<'a>(
    level: &'a Node,
    project: &Path,
    files: &mut MapFiles,
) -> MapResult<Cow<'a, Node>> {
    let path = match level.text("externalRelPath") {
        Some(reference) if !level.has("layerInstances") => files.resolve(project, reference),
        _ => return Ok(Cow::Borrowed(level)),
    };
    let missing = || MapProblem::Unreadable("it does not exist".to_owned()).within(path.display());
    files.read(&path)?.map(Cow::Owned).ok_or_else(missing)
}

fn start_match(level: &Node) -> StartMatch {
    let entities = level.list("layerInstances").iter().flat_map(|it| it.list("entityInstances"));
    let matches = entities.map(|entity| match metadata(entity, "__identifier", false) {
        it if it.is_start() || it.piao_kind() == Some(Kind::Start) => StartMatch::ByWholeName,
        it if matches!(it.role(), Role::Player | Role::Start) => StartMatch::ByWord,
        _ => StartMatch::None,
    });
    matches.max().unwrap_or(StartMatch::None)
}

fn metadata(item: &Node, class_key: &str, is_for_piao: bool) -> Metadata {
    let mut metadata = Metadata::default();
    metadata.set_names(item.text(class_key), None);
    metadata.is_for_piao = is_for_piao;
    for field in item.list("fieldInstances") {
        metadata.set(field.text_or_empty("__identifier"), field.get("__value"));
    }
    for tag in item.list("__tags") {
        metadata.add_hint(NameHint::of_tag(&tag.to_text()));
    }
    metadata
}

fn read_level(level: &Node, project: &Node, files: &mut MapFiles) -> MapResult<Map> {
    let definitions = project.get("defs").list("layers");
    let values: FxHashMap<_, _> = definitions.iter().filter_map(int_grid_values).collect();
    let tilesets = project.get("defs").list("tilesets");
    let mut tags = FxHashMap::default();
    for tileset in tilesets {
        tags.insert(uid(tileset, "uid"), tile_tags(tileset, files)?);
    }
    let is_distant =
        |layer: &&Node| layer.offset("parallaxFactorX", "parallaxFactorY") != DVec2::ZERO;
    let distant: FxHashSet<_> =
        definitions.iter().filter(is_distant).map(|it| uid(it, "uid")).collect();
    let mut map = Map {
        format: MapFormat::Ldtk,
        size: None,
        cell_size: DVec2::splat(project.size("defaultGridSize").unwrap_or(DEFAULT_GRID)),
        layers: Vec::new(),
        metadata: metadata(level, "identifier", false),
    };
    // LDtk lists the top layer first.
    for layer in level.list("layerInstances").iter().rev() {
        let name = layer.text_or_empty("__identifier");
        let origin = layer.offset("__pxTotalOffsetX", "__pxTotalOffsetY");
        let definition = uid(layer, "layerDefUid");
        let layer_type = match layer.text("__type") {
            Some("IntGrid") => LayerType::IntGrid,
            Some("Entities") => LayerType::Entities,
            Some("Tiles") => LayerType::LdtkTiles,
            Some("AutoLayer") => LayerType::AutoLayer,
            _ => continue,
        };
        let content = match layer_type {
            LayerType::Entities => Ok(LayerContent::Objects(entities(layer, origin))),
            LayerType::IntGrid => {
                let values = definition.and_then(|uid| values.get(&uid)).cloned();
                int_grid(layer, origin, values.unwrap_or_default(), files).map(LayerContent::Tiles)
            }
            _ if TILE_LISTS.iter().all(|key| layer.numbers(key).is_empty()) => continue,
            _ => {
                let tags = tags.get(&uid(layer, "__tilesetDefUid")).cloned().unwrap_or_default();
                placed_tiles(layer, origin, tags, files).map(LayerContent::Tiles)
            }
        };
        let content = content.map_err(|problem| problem.in_layer(name))?;
        let meaning = match distant.contains(&definition) {
            true => NameMeaning::plain(Role::Scenery),
            false => precedence::of_name(name),
        };
        map.add_layer(name, layer_type, Metadata::default(), meaning, content);
    }
    Ok(Map { size: Some(level.dimensions("pxWid", "pxHei")?), ..map })
}

fn uid(item: &Node, key: &str) -> Option<i64> {
    item.number(key).map(|uid| uid as i64)
}

/// A layer definition's `uid`, and its values.
fn int_grid_values(layer: &Node) -> Option<(i64, TileMetadata)> {
    let is_for_piao = is_named_for_piao(layer.text_or_empty("identifier"));
    let values = (1..).zip(layer.list("intGridValues")).map(|(position, value)| {
        let id = value.number("value").map_or(position, |id| id as u32);
        (id, metadata(value, "identifier", is_for_piao))
    });
    Some((uid(layer, "uid")?, Arc::new(values.collect())))
}

fn int_grid(
    layer: &Node,
    origin: DVec2,
    values: TileMetadata,
    files: &mut MapFiles,
) -> MapResult<TileLayer> {
    let (width, grid) = (layer.size("__cWid")?, layer.size("__gridSize")?);
    let wanted = files.count_cells(width, layer.size("__cHei")?)?;
    let Node::Numbers(ids) = layer.get("intGridCsv") else {
        let reason = "`intGridCsv` is not a list of values; LDtk 0.9 or later writes one";
        return Err(MapProblem::BadData(reason.to_owned()));
    };
    if ids.len() != wanted {
        return Err(MapProblem::WrongLength { found: ids.len(), wanted });
    }
    let chunk = Chunk { corner: IVec2::ZERO, width: width as usize, ids: ids.clone() };
    Ok(TileLayer::new(origin, DVec2::splat(grid), vec![chunk], values))
}

fn entities(layer: &Node, origin: DVec2) -> Vec<Object> {
    let is_for_piao = is_named_for_piao(layer.text_or_empty("__identifier"));
    let grid = layer.number("__gridSize").unwrap_or(DEFAULT_GRID);
    let to_object = |entity: &Node| {
        let position = origin + entity.pair("px").unwrap_or_default();
        let pivot = entity.pair("__pivot").unwrap_or_default();
        let size = DVec2::from(["width", "height"].map(|key| entity.number(key).unwrap_or(grid)));
        let rect = MapRect { min: position - pivot * size, max: position + (1.0 - pivot) * size };
        let metadata = metadata(entity, "__identifier", is_for_piao);
        let (id, grid_cell) =
            (entity.get("iid").to_text(), MapRect { min: origin, max: origin + grid });
        Object { id, metadata, shape: ObjectShape::Rect(rect), is_tile: false, grid_cell }
    };
    layer.list("entityInstances").iter().map(to_object).collect()
}
