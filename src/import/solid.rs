//! Decides what each tile and object becomes. `docs/other-maps.md` gives the rules.

use super::label::{Label, plain, role_of};
use super::map::{Map, MapFormat, MapLayer, ObjectShape};
use super::problem::MapProblem;
use crate::level::{Kind, Quote};

const COLLISION_NAMES: &[&str] = &["collision", "collider", "solid"];
const GROUND_NAMES: &[&str] = &[
    "platform",
    "ground",
    "terrain",
    "wall",
    "main",
    "mainlayer",
    "land",
    "block",
    "brick",
    "pipe",
    "geom",
    "geometry",
];
const SOLID_CLASSES: &[&str] = &["platform", "solid", "wall"];
const SCENERY_PREFIXES: [&str; 3] = ["back", "fore", "front"];

/// Something that `--solid` can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub name: String,
    /// What the map calls a value, if anything.
    pub note: String,
}

/// One kind of tile in a layer, or one object.
#[derive(Clone, Copy)]
pub struct MapItem<'a> {
    /// Its number, and itself.
    pub layer: (usize, &'a MapLayer),
    pub label: &'a Label,
    pub number: Option<u32>,
    pub shape: Option<&'a ObjectShape>,
}

#[derive(Clone, Debug)]
pub enum SolidRule {
    /// Only what is Piao's own brick.
    Native,
    CollisionLayers,
    MarkedSolid,
    GroundNames,
    CollisionShapes,
    /// For each layer, whether it is taken.
    Layers(Vec<bool>),
    /// For each layer, the numbers that the user named, with `None` for all of it.
    Named(Vec<Vec<Option<u32>>>),
}

pub fn items<'a>(map: &'a Map, blank: &'a Label) -> impl Iterator<Item = MapItem<'a>> {
    map.layers.iter().enumerate().flat_map(move |layer| {
        let tiles = layer.1.tiles().into_iter().flat_map(move |tiles| {
            tiles.used.iter().map(move |&number| {
                let label = number.and_then(|number| tiles.legend.get(&number)).unwrap_or(blank);
                MapItem { layer, label, number, shape: None }
            })
        });
        let objects = layer.1.objects().iter();
        tiles.chain(objects.map(move |object| MapItem {
            layer,
            label: &object.label,
            number: None,
            shape: Some(&object.shape),
        }))
    })
}

pub fn candidates(map: &Map) -> Vec<Candidate> {
    let mut found = Vec::new();
    for layer in &map.layers {
        let used = layer.tiles().map_or(&[][..], |tiles| &tiles.used);
        if !used.is_empty() || !layer.objects().is_empty() {
            found.push(Candidate { name: layer.name.clone(), note: String::new() });
        }
        let values =
            layer.tiles().filter(|_| map.editor == MapFormat::Ldtk && used.len() > 1).into_iter();
        found.extend(
            values
                .flat_map(|tiles| {
                    used.iter().flatten().map(|number| (number, &tiles.legend[number]))
                })
                .map(|(number, label)| Candidate {
                    name: format!("{}:{number}", layer.name),
                    note: label.class.to_string(),
                }),
        );
    }
    found
}

impl SolidRule {
    /// `None` where the rules cannot tell.
    pub fn choose(map: &Map, named: &[String]) -> Result<Option<Self>, MapProblem> {
        if !named.is_empty() {
            return Self::named(map, named).map(Some);
        }
        let blank = Label::default();
        let mut rules = match map.editor {
            MapFormat::Tiled => vec![
                Self::CollisionLayers,
                Self::MarkedSolid,
                Self::GroundNames,
                Self::CollisionShapes,
            ],
            MapFormat::Ldtk => {
                [is_for_collision, has_a_ground_word].map(|test| Self::grids(map, test)).into()
            }
        };
        let is_filled = |layer: &MapLayer| {
            map.editor == MapFormat::Ldtk
                || layer.tiles().is_some_and(|tiles| !tiles.used.is_empty())
        };
        let is_bare = |layer: &MapLayer| {
            is_filled(layer)
                && role_of(&layer.plain_name).is_none()
                && !layer.plain_name.starts_with("back")
        };
        let only = [Self::grids(map, is_filled), Self::grids(map, is_bare)].into_iter();
        rules.extend(only.filter(|rule| matches!(rule, Self::Layers(taken) if taken.iter().filter(|&&taken| taken).count() == 1)));
        // Beside Piao's own bricks, any other tiles are more likely a sketch than a wall.
        if items(map, &blank).any(|item| item.label.native() == Some(Kind::Brick)) {
            rules.truncate(1);
        }
        let is_foreign_brick = |rule: &Self, item: MapItem<'_>| {
            item.label.native().is_none() && rule.kind_of(item, map.editor) == Some(Kind::Brick)
        };
        let found = rules
            .into_iter()
            .find(|rule| items(map, &blank).any(|item| is_foreign_brick(rule, item)));
        Ok(found.or_else(|| {
            items(map, &blank).any(|item| item.label.native().is_some()).then_some(Self::Native)
        }))
    }

    fn grids(map: &Map, test: impl Fn(&MapLayer) -> bool) -> Self {
        Self::Layers(
            map.layers.iter().map(|layer| layer.tiles().is_some() && test(layer)).collect(),
        )
    }

    fn named(map: &Map, names: &[String]) -> Result<Self, MapProblem> {
        let mut taken = vec![Vec::new(); map.layers.len()];
        for name in names {
            let mut is_known = false;
            for (layer, taken) in map.layers.iter().zip(&mut taken) {
                let before = taken.len();
                match name.rsplit_once(':') {
                    _ if layer.name.eq_ignore_ascii_case(name) => taken.push(None),
                    Some((own, value)) if layer.name.eq_ignore_ascii_case(own) => {
                        taken.extend(numbers_called(layer, value).map(Some))
                    }
                    _ => {}
                }
                is_known |= taken.len() > before;
            }
            if !is_known {
                return Err(MapProblem::UnknownLayer(
                    Quote::new(name),
                    candidates(map).into_iter().map(|known| known.name).collect(),
                ));
            }
        }
        Ok(Self::Named(taken))
    }

    /// The numbers of a layer that it treats apart from the others.
    pub fn singles_out(&self, layer: usize) -> impl Iterator<Item = u32> {
        let named = if let Self::Named(taken) = self { &taken[layer][..] } else { &[] };
        named.iter().flatten().copied()
    }

    pub fn kind_of(&self, item: MapItem<'_>, editor: MapFormat) -> Option<Kind> {
        let ((index, layer), label) = (item.layer, item.label);
        if item.number.is_some_and(|number| self.singles_out(index).any(|named| named == number)) {
            return Some(Kind::Brick);
        }
        let is_ledge = &*label.class == "platform"
            && match item.shape {
                None => editor == MapFormat::Ldtk,
                Some(ObjectShape::Polyline(_)) => true,
                Some(shape) => {
                    editor == MapFormat::Tiled
                        && matches!(shape, ObjectShape::Box(_))
                        && is_for_collision(layer)
                }
            };
        let start = (item.shape.is_some() && label.is_start()).then_some(Kind::Start);
        if let Some(own) =
            label.native().or(start).or(label.role()).or(is_ledge.then_some(Kind::Ledge))
        {
            return Some(own);
        }
        let is_in_front_or_behind =
            SCENERY_PREFIXES.iter().any(|prefix| layer.plain_name.starts_with(prefix));
        let is_taken = match self {
            Self::Native => false,
            Self::CollisionLayers => is_for_collision(layer),
            Self::MarkedSolid => label.is_marked_solid() && !is_in_front_or_behind,
            Self::GroundNames => {
                GROUND_NAMES.contains(&&*layer.plain_name)
                    || item.shape.is_some() && SOLID_CLASSES.contains(&&*label.class)
            }
            Self::CollisionShapes => label.has_shapes && !is_in_front_or_behind,
            Self::Layers(taken) => taken[index],
            Self::Named(taken) => taken[index].contains(&None),
        };
        let brick =
            (is_taken && !matches!(item.shape, Some(ObjectShape::Spot(_)))).then_some(Kind::Brick);
        // A layer that the user has named is solid, whatever it is called.
        if matches!(self, Self::Named(_)) {
            brick.or(role_of(&layer.plain_name))
        } else {
            role_of(&layer.plain_name).or(brick)
        }
    }
}

fn is_for_collision(layer: &MapLayer) -> bool {
    COLLISION_NAMES.contains(&&*layer.plain_name) || COLLISION_NAMES.contains(&&*layer.plain_class)
}

/// `WallLayer` and `Ground_collisions` have one; `Background_walls` does not count.
fn has_a_ground_word(layer: &MapLayer) -> bool {
    let mut words = vec![String::new()];
    for (before, character) in [' '].into_iter().chain(layer.name.chars()).zip(layer.name.chars()) {
        if !character.is_alphabetic() || character.is_uppercase() && before.is_lowercase() {
            words.push(String::new());
        }
        words.last_mut().into_iter().for_each(|word| word.push(character));
    }
    let words = Vec::from_iter(words.iter().map(|word| plain(word)));
    words.iter().any(|word| COLLISION_NAMES.contains(&&**word) || GROUND_NAMES.contains(&&**word))
        && !words
            .iter()
            .any(|word| role_of(word).is_some() || word == "background" || word == "platform")
}

/// A number, or the class or identifier of some.
fn numbers_called<'a>(layer: &'a MapLayer, value: &str) -> impl Iterator<Item = u32> + use<'a> {
    let (number, name) = (value.trim().parse().ok(), plain(value));
    layer.tiles().into_iter().flat_map(move |tiles| {
        let is_used = |number: &u32| {
            *number != 0 && tiles.chunks.iter().any(|chunk| chunk.numbers.contains(number))
        };
        let called =
            tiles.legend.iter().filter(|(_, label)| !name.is_empty() && *label.class == name);
        Vec::from_iter(called.map(|(&number, _)| number).chain(number.filter(is_used)))
    })
}
