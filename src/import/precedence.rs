//! Which role wins where they disagree: among the words of a name, between names and properties,
//! between a layer and its group, and between a tile or object and its layer.

use itertools::Itertools;

use super::Role::{self, *};
use super::hint::NameHint;
use super::vocabulary::{Usage, Word, words_of};
use super::{MapItem, Metadata, NameMeaning};

/// Unless a rule below says otherwise, the earlier wins: `EnemySpawn` is no start.
const STRONGEST_FIRST: [Role; 21] = [
    Actor, Scenery, Hazard, Exit, Passable, OneWay, Collision, Route, Zone, Player, Door, Platform,
    Ground, Pickup, Start, Landscape, Material, Generic, End, Side, Unknown,
];

/// What a layer has from the groups that it is in.
#[derive(Clone, Copy, Default)]
pub struct Inherited {
    /// From a group whose whole name says one thing.
    named: Role,
    /// It has parallax, or a property that says that it does not collide.
    is_distant: bool,
}

fn rank(role: Role) -> Option<usize> {
    STRONGEST_FIRST.iter().position(|&other| other == role)
}

/// The first, if they have the same role.
fn stronger(a: NameMeaning, b: NameMeaning) -> NameMeaning {
    if rank(b.role) < rank(a.role) { b } else { a }
}

pub fn of_name(name: &str) -> NameMeaning {
    let all = words_of(name);
    // What follows is only a remark, if the ground has been named: `floor near exit`.
    let is_terrain = |word: &Word| word.role.is_solid() || word.role == Material;
    let joiner = all.iter().position(|word| word.usage == Usage::Joiner);
    let remark = joiner.filter(|&at| all[..at].iter().any(is_terrain));
    let said = &all[..remark.unwrap_or(all.len())];
    let counts = |word: &Word| !matches!(word.usage, Usage::Filler | Usage::Joiner);
    let words = said.iter().copied().filter(counts).collect_vec();

    let winner = winning_role(said, &words);
    // `SpikeCollider` and `exit trigger left` are no less clear than `spike` and `exit`.
    let is_aside = |role| match role {
        Collision | Side => true,
        Zone | Player | Door | Start | End => winner != Platform,
        _ => false,
    };
    let nouns = || words.iter().filter(|word| word.role == winner || !is_aside(word.role));
    let is_last =
        nouns().next_back().is_none_or(|it| it.role == winner && it.usage != Usage::Vague);
    let is_qualified = words.iter().any(|it| it.role == winner && it.usage == Usage::Qualifier);
    let role = in_context(winner, &words);
    // Such as `nearExit`.
    let is_place = joiner == Some(0);
    // A tree may well be in the way, and so may what is only taken for some other creature.
    let is_weak = winner == Landscape || (winner, role) == (Start, Actor);
    NameMeaning {
        role,
        is_whole: !is_place && remark.is_none() && nouns().all(|word| word.role == winner),
        is_firm: !is_place && !is_weak && (is_last || is_qualified),
    }
}

/// Whether any word of a name is a hazard, whichever wins.
pub fn mentions_hazard(name: &str) -> bool {
    words_of(name).iter().any(|word| word.role == Hazard)
}

/// That of the strongest word, unless it only describes the last noun, as in `Lava Ground`.
fn winning_role(with_fillers: &[Word], words: &[Word]) -> Role {
    let roles = with_fillers.iter().map(|word| word.role);
    let strongest = roles.min_by_key(|&role| rank(role)).unwrap_or(Unknown);
    let is_binding = strongest.is_solid()
        || matches!(strongest, Scenery | OneWay)
        || words.iter().any(|word| word.usage == Usage::Qualifier);
    match words.iter().rfind(|word| word.role != Side) {
        Some(&Word { role: noun @ (Ground | Platform | Landscape), usage: Usage::Noun })
            if !is_binding =>
        {
            noun
        }
        _ => strongest,
    }
}

/// What the winning role comes to beside the other words.
fn in_context(winner: Role, words: &[Word]) -> Role {
    let has = |role| words.iter().any(|word| word.role == role);
    match winner {
        Scenery if has(Collision) => Collision,
        Landscape => Scenery,
        Exit if has(Route) => Route,
        // A layer such as `start_and_goal` holds both.
        Exit if has(Start) => Zone,
        Player if has(End) => Zone,
        // `SlimeSpawn` is the start of something else.
        Start if has(Unknown) || has(Side) => Actor,
        Player if has(Unknown) || has(Side) => Start,
        Door | Zone | Generic | End if has(End) && !has(Unknown) && !has(Side) => Exit,
        End | Side => Unknown,
        role => role,
    }
}

/// Of a tile, an object or a value. Its properties decide where its class and name leave room.
pub fn of_metadata(metadata: &Metadata) -> NameMeaning {
    with_hints(metadata, |named, hint| match named {
        // A start may be a checkpoint too, or solid, and still be the start.
        Start => {
            let NameMeaning { role, is_firm, .. } = hint.meaning;
            hint.is_class || role == Player || role == Actor && is_firm
        }
        Scenery => hint.meaning.role == Collision,
        _ if named.is_solid() => hint.is_class || hint.meaning.is_firm,
        _ => named.may_be_solid(),
    })
}

/// `is_heard` tells whether a property that is on counts beside the role of the class and name.
fn with_hints(metadata: &Metadata, is_heard: impl Fn(Role, &NameHint) -> bool) -> NameMeaning {
    let named = stronger(metadata.class_meaning, metadata.name_meaning);
    let hints = || metadata.hints().filter(|hint| hint.is_on && is_heard(named.role, hint));
    // A tile that collides does so even if it is drawn behind the player.
    let collides = metadata.says_solid() == Some(true);
    let meanings = hints().map(|hint| hint.meaning).filter(|it| !collides || it.role != Scenery);
    let is_platform = named.role == Platform || hints().any(|hint| hint.meaning.role == Platform);
    match meanings.reduce(stronger) {
        Some(hinted) if hinted.role == Collision && is_platform => NameMeaning::plain(Platform),
        Some(hinted) if named.role == Scenery => hinted,
        Some(hinted) => stronger(named, hinted),
        None => named,
    }
}

/// Of a layer or a group of Tiled's, with what a group hands down.
pub fn of_layer(
    metadata: &Metadata,
    has_parallax: bool,
    group: Inherited,
) -> (NameMeaning, Inherited) {
    let own = with_hints(metadata, |named, hint| match (named, hint.meaning.role) {
        (Scenery, role) => role == Collision,
        (Collision, role) => role == OneWay,
        (Ground | Platform, role) => hint.is_class || matches!(role, Hazard | OneWay),
        // Such as `light` or `music`, which any layer may have.
        _ => named.may_be_solid() && (hint.is_class || hint.meaning.is_firm),
    });
    let is_distant = group.is_distant || has_parallax || metadata.says_solid() == Some(false);
    let meaning = match metadata.says_solid() {
        _ if !own.role.may_be_solid() => own,
        Some(true) => NameMeaning::plain(Collision),
        None if own.role == Collision && !has_parallax => own,
        _ if is_distant => NameMeaning::plain(Scenery),
        _ if own.role.is_blank() && !group.named.is_blank() => NameMeaning::plain(group.named),
        _ => own,
    };
    let named = if meaning.is_plain() { meaning.role } else { Unknown };
    (meaning, Inherited { named, is_distant })
}

/// A tile's or an object's own role, or its layer's where its own leaves room for that.
pub fn in_layer(item: MapItem<'_>) -> NameMeaning {
    let (own, of_layer) = (own_meaning(item), item.layer.meaning);
    // Nothing but a firm word makes a hole in what is there to be solid. Among the tiles of the
    // ground, though, a tree is a tree.
    let is_overruled = !own.is_firm
        && !own.role.may_be_solid()
        && match of_layer.role {
            Collision => true,
            Ground | Platform => item.shape.is_some() || matches!(own.role, Hazard | Exit),
            _ => false,
        };
    match (own.role, of_layer.role) {
        _ if is_overruled => of_layer,
        // Layers such as `Spawns` and `Triggers` hold things of every sort.
        (role, Player | Start | Route | Zone) if role.is_solid() => own,
        (Passable, Hazard) => of_layer,
        (role, _) if !role.may_be_solid() => own,
        (_, role) if role.may_be_solid() => stronger(own, of_layer),
        _ => of_layer,
    }
}

/// In a layer that the user says is solid, whatever it is called.
pub fn in_chosen_layer(item: MapItem<'_>) -> Role {
    match own_meaning(item) {
        NameMeaning { role: role @ (Player | Start), .. } if in_layer(item).role == role => role,
        NameMeaning { role: Actor | Route | Zone, .. } | NameMeaning { is_firm: false, .. } => {
            Unknown
        }
        NameMeaning { role: Scenery, .. } if item.shape.is_some() => Unknown,
        own => own.role,
    }
}

/// With the name of its image, which is the weakest sign of what it is.
pub fn own_meaning(MapItem { layer, metadata, .. }: MapItem<'_>) -> NameMeaning {
    match (of_metadata(metadata), metadata.image_role) {
        (own, _) if matches!(layer.role(), Actor | Scenery | Collision | Hazard) => own,
        (NameMeaning { role: Unknown, .. }, Hazard | Exit | Passable | Player | Start | Pickup) => {
            NameMeaning::plain(metadata.image_role)
        }
        (own, _) => own,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::vocabulary::VOCABULARY;

    #[test]
    fn a_name_takes_the_role_of_its_strongest_word_or_of_its_last_noun() {
        let cases = [
            (
                Ground,
                "Walls_2|GroundLayer|groundlayer|hit block|coinBricks|Suelo|GROUND|Tree walls",
            ),
            (Collision, "blockedLayer|Ground_collisions|collisionlayer|PlayerCollider|BG solid"),
            (Scenery, "BackGround|back ground|backpng|Wall_shadows|BGTiles|Ground_1_light|Trees"),
            (Hazard, "Traps_Grid|Player Death Zones|dead block|isLethal|Don't Touch|killzone"),
            (Exit, "End|Finish_Line_Grid|LevelEnd|next_level|exitTrigger|end door|win block"),
            (Ground, "Lava Ground|Dead Forest Ground|Key Room Floor|Ground and Spikes|pit wall"),
            (Platform, "Air Platforms|Key Platforms|exit platform|platform by the door"),
            (Hazard, "kill floor|spikes_ceiling|floor spikes|Spike Tiles|lava_main"),
            (Scenery, "Dead Trees|Exit Room|Back Wall"),
            (Exit, "EndPoint|endzone|end flag|EndTrigger|Map End|door to next level"),
            (Route, "PatrolEnd|path_end|pathend|PatrolEndPoint|route goal|PathStart"),
            (Unknown, "Pics|DeadEnd|dead_end|left_end|SlimeEnd"),
            (Platform, "PlatformEndPoint"),
            (Zone, "start_and_goal|PlayerEnd"),
            (Door, "flag|LockedDoor|Portals"),
            (Player, "PlayerSpawnPoint|playerstart|mainPlayer|Player 1"),
            (Start, "Start_Point|spawn|birthpoint|PlayerKnight"),
            (Actor, "EnemySpawn|SlimeSpawn|exitSign|Moving Platforms|enemy_collisions"),
            (OneWay, "nez:isOneWayPlatform|one_way|Semi-solid"),
            (Passable, "Ladders|non-solid|NoCollision"),
            (Material, "stones|GrassEnd"),
            (Generic, "Tile Layer 1|Map_Grid|Foreground"),
            (Unknown, "|Objects|legend|window|island|wallpaper|飘"),
        ];
        for (role, names) in cases {
            for name in names.split('|') {
                assert_eq!(of_name(name).role, role, "{name}");
            }
        }
    }

    #[test]
    fn no_word_has_two_roles() {
        for (role, words) in VOCABULARY {
            assert!(STRONGEST_FIRST.contains(&role));
            for word in words.split(' ') {
                let roles = words_of(word).iter().map(|word| word.role).collect_vec();
                assert_eq!(roles, [role], "{word}");
            }
        }
    }
}
