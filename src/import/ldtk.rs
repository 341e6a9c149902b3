//! One level of an LDtk project.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::files::{MapFiles, beside};
use super::label::{Label, is_named_for_piao};
use super::map::{
    Chunk, Content, Legend, Map, MapFormat, MapLayer, MapPoint, Object, ObjectShape, TileLayer,
};
use super::node::Node;
use super::problem::MapProblem;
use crate::level::Quote;

const USUAL_GRID: f64 = 16.0;

/// The one that is `wanted`, or else the first with a start, or else the first.
pub fn read(
    project: &Node,
    path: &Path,
    wanted: Option<&str>,
    files: &mut MapFiles,
) -> Result<Map, MapProblem> {
    let levels = levels(project);
    let names = Vec::from_iter(levels.iter().map(|level| level.0.clone()));
    let mut chosen = None;
    for (name, level) in &levels {
        let is_named = |wanted: &str| {
            [Some(name.as_str()), level.text("identifier")]
                .into_iter()
                .flatten()
                .any(|name| name.eq_ignore_ascii_case(wanted))
        };
        if wanted.is_some_and(|wanted| !is_named(wanted)) {
            continue;
        }
        let level = whole(level, path, files)?;
        let is_it = wanted.is_some() || has_a_start(&level);
        if is_it || chosen.is_none() {
            chosen = Some((name, level));
        }
        if is_it {
            break;
        }
    }
    let Some((name, level)) = chosen else {
        return Err(wanted.map_or(MapProblem::NoLevels, |wanted| {
            MapProblem::UnknownLevel(Quote::new(wanted), names)
        }));
    };
    let map = read_level(&level, project, files)
        .map_err(MapProblem::within(format_args!("level {}", Quote::new(name))))?;
    Ok(Map { level: Some(name.clone()), levels: names, ..map })
}

/// With their world's name before their own, if there are several worlds.
fn levels(project: &Node) -> Vec<(String, &Node)> {
    let worlds = project.list("worlds");
    let name = |item: &Node| item.get("identifier").to_text().chars().take(200).collect::<String>();
    let in_worlds = worlds.iter().flat_map(|world| {
        let prefix = if worlds.len() > 1 { name(world) + "/" } else { String::new() };
        world.list("levels").iter().map(move |level| (prefix.clone() + &name(level), level))
    });
    project.list("levels").iter().map(|level| (name(level), level)).chain(in_worlds).collect()
}

fn whole<'a>(
    level: &'a Node,
    project: &Path,
    files: &mut MapFiles,
) -> Result<Cow<'a, Node>, MapProblem> {
    let Some(reference) = level.text("externalRelPath").filter(|_| !level.has("layerInstances"))
    else {
        return Ok(Cow::Borrowed(level));
    };
    let path = beside(project, reference);
    let missing = || {
        MapProblem::within(path.display())(MapProblem::Unreadable("it does not exist".to_owned()))
    };
    files.read(&path)?.map(Cow::Owned).ok_or_else(missing)
}

fn has_a_start(level: &Node) -> bool {
    let mut entities =
        level.list("layerInstances").iter().flat_map(|layer| layer.list("entityInstances"));
    entities.any(|entity| {
        let label = named(entity.text("__identifier"), false);
        label.is_start() || label.native() == Some(crate::level::Kind::Start)
    })
}

fn named(identifier: Option<&str>, is_for_piao: bool) -> Label {
    let mut label = Label::default();
    label.call(identifier, None);
    label.is_for_piao = is_for_piao;
    label
}

fn with_fields(mut label: Label, item: &Node) -> Label {
    for field in item.list("fieldInstances") {
        label.set(field.text("__identifier").unwrap_or_default(), field.get("__value"));
    }
    label
}

fn read_level(level: &Node, project: &Node, files: &mut MapFiles) -> Result<Map, MapProblem> {
    let legends = legends(project);
    let mut layers = Vec::new();
    // LDtk lists the top layer first.
    for layer in level.list("layerInstances").iter().rev() {
        let name = layer.text("__identifier").unwrap_or_default();
        let origin =
            ["__pxTotalOffsetX", "__pxTotalOffsetY"].map(|key| layer.number(key).unwrap_or(0.0));
        let content = match layer.text("__type") {
            Some("IntGrid") => {
                let legend =
                    layer.number("layerDefUid").and_then(|uid| legends.get(&(uid as i64))).cloned();
                int_grid(layer, origin, legend.unwrap_or_default(), files)
                    .map_err(MapProblem::within(format_args!("layer {}", Quote::new(name))))?
            }
            Some("Entities") => {
                let (is_for_piao, grid) =
                    (is_named_for_piao(name), layer.number("__gridSize").unwrap_or(USUAL_GRID));
                Content::Objects(
                    layer
                        .list("entityInstances")
                        .iter()
                        .map(|item| entity(item, origin, grid, is_for_piao))
                        .collect(),
                )
            }
            _ => continue,
        };
        layers.push(MapLayer::new(name, "", content));
    }
    Ok(Map {
        editor: MapFormat::Ldtk,
        size: Some([level.size("pxWid")?, level.size("pxHei")?]),
        cell: [project.size("defaultGridSize").unwrap_or(USUAL_GRID); 2],
        label: with_fields(Label::default(), level),
        layers,
        level: None,
        levels: Vec::new(),
    })
}

/// By the `uid` of their layers.
fn legends(project: &Node) -> FxHashMap<i64, Legend> {
    let legend = |layer: &Node| {
        let is_for_piao = is_named_for_piao(layer.text("identifier").unwrap_or_default());
        let values = (1..).zip(layer.list("intGridValues"));
        let labels = values.map(|(place, value)| {
            (
                value.number("value").map_or(place, |number| number as u32),
                named(value.text("identifier"), is_for_piao),
            )
        });
        Some((layer.number("uid")? as i64, Arc::new(labels.collect())))
    };
    project.get("defs").list("layers").iter().filter_map(legend).collect()
}

fn int_grid(
    layer: &Node,
    origin: MapPoint,
    legend: Legend,
    files: &mut MapFiles,
) -> Result<Content, MapProblem> {
    let (width, grid) = (layer.size("__cWid")?, layer.size("__gridSize")?);
    let wanted = files.count_cells(width, layer.size("__cHei")?)?;
    let numbers = match layer.get("intGridCsv") {
        Node::Numbers(numbers) if numbers.len() == wanted => numbers.clone(),
        Node::Numbers(numbers) => {
            return Err(MapProblem::WrongLength { found: numbers.len(), wanted });
        }
        _ => {
            return Err(MapProblem::BadData(
                "`intGridCsv` is not a list of values; LDtk 0.9 or later writes one".to_owned(),
            ));
        }
    };
    let chunk = Chunk { corner: [0, 0], width: width as usize, numbers };
    Ok(Content::Tiles(TileLayer::new(origin, [grid; 2], vec![chunk], legend)))
}

fn entity(entity: &Node, origin: MapPoint, grid: f64, is_for_piao: bool) -> Object {
    let (at, pivot) =
        (entity.pair("px").unwrap_or_default(), entity.pair("__pivot").unwrap_or_default());
    let size = ["width", "height"].map(|key| entity.number(key).unwrap_or(grid));
    let corner = |share: f64| {
        [0, 1].map(|axis| origin[axis] + at[axis] + (share - pivot[axis]) * size[axis])
    };
    let label = with_fields(named(entity.text("__identifier"), is_for_piao), entity);
    Object {
        id: entity.get("iid").to_text(),
        label,
        shape: ObjectShape::Box([corner(0.0), corner(1.0)]),
    }
}
