//! What other games mean by the words in a name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::names::{normalise, split_words};

/// Where the words of a name disagree, the earlier role wins: `EnemySpawn` is no start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Something that moves or acts, which Piao has no use for.
    Actor,
    Scenery,
    Hazard,
    Exit,
    /// Such as water or a ladder.
    Passable,
    OneWay,
    Collision,
    /// A trigger, a route or the like, which is never solid.
    Zone,
    Player,
    /// A door, a flag or the like, which is the exit if nothing else is.
    Door,
    Platform,
    Ground,
    Pickup,
    Start,
    /// Trees, clouds and the like, which are scenery unless another word says otherwise.
    Landscape,
    /// Stone, grass or the like, which may as well be scenery as ground.
    Material,
    /// A name such as `Tiles` or `Foreground`, which the ground often has.
    Generic,
    #[default]
    Unknown,
}

/// `docs/other-maps.md` has a summary. Each ends with words of other languages.
const VOCABULARY: [(Role, &str); 17] = [
    (
        Role::Actor,
        "enemy enemies monster mob npc boss ai bot bullet camera cam checkpoint respawn sign key \
         switch lever button moving movable lift elevator spring trampoline chest prompt text \
         tutorial dialog dialogue sound music particle enemigo inimigo ennemi gegner",
    ),
    (
        Role::Scenery,
        "background backdrop back bg bkg far farground behind parallax decor deco decoration decorative \
         decal detail prop scenery ornament extra overlay shadow shade shading light lighting fog \
         effect fx fake secret hud ui fondo fundo fond hintergrund decoracion decoración decoracao \
         фон декор",
    ),
    (
        Role::Hazard,
        "hazard spike lava bomb kill killer death dead deadly die danger dangerous donttouch lethal \
         trap saw thorn acid poison damage hurt harm harmful electric pit pincho pico espinho pic pique piege stacheln kolce \
         trampa muerte шипы",
    ),
    (
        Role::Exit,
        "exit goal finish win winning victory trophy levelend endlevel endoflevel nextlevel \
         endpoint endzone endflag endgame gameend flagpole salida saida sortie ziel выход финиш",
    ),
    (
        Role::Passable,
        "ladder water rope vine climb climbable air empty nocollide nocollision noncollide \
         noncollision noncolliding noncollidable nonsolid notsolid passable escalera echelle agua eau",
    ),
    (Role::OneWay, "oneway semisolid jumpthrough jumpthru passthrough dropthrough jumpable ledge"),
    (
        Role::Collision,
        "collision collider collide collidable collideable colliding colision colission solid \
         blocked blocking impassable hitbox hitboxes physics colisiones colisión colisao colisão \
         solido kollision",
    ),
    (Role::Zone, "trigger sensor event path route patrol waypoint"),
    (Role::Player, "player hero character jugador jogador joueur spieler игрок"),
    (Role::Door, "door doorway portal flag puerta porta porte bandera"),
    (Role::Platform, "platform plataforma plateforme platforme plattform платформы"),
    (
        Role::Ground,
        "ground terrain main wall floor ceiling land block brick pipe geom geometry boundary boundaries \
         border breakable destructible suelo piso pared paredes terreno bloque bloco chao chão sol \
         mur boden wand земля стены",
    ),
    (
        Role::Pickup,
        "coin item treasure collectible collectable pickup gem diamond fruit money moneda moeda",
    ),
    (Role::Start, "start starting spawn spawner birth begin entrance entry inicio depart"),
    (
        Role::Landscape,
        "sky cloud sun moon mountain hill tree bush bushes plant flower foliage vegetation room \
         region cielo ciel nube nuage",
    ),
    (
        Role::Material,
        "stone rock dirt earth grass sand snow ice wood metal crate box boxes bridge slope obstacle",
    ),
    (Role::Generic, "tile tilemap map level world stage foreground fg midground middle base"),
];

/// Words that add nothing to a name.
const FILLERS: &str = "layer object obj entity grid int point position pos location zone area \
                       line marker is the of";
/// An unknown word that begins with one of these is scenery too.
const SCENERY_PREFIXES: [&str; 3] = ["back", "bg", "deco"];
/// It is an exit only on its own, unlike in `GrassEnd`.
const END: &str = "end";
/// In bytes. Longer runs of letters are not taken apart.
const LONGEST_COMPOUND: usize = 32;

/// Fillers are `Unknown`.
static ROLES: LazyLock<FxHashMap<String, Role>> = LazyLock::new(|| {
    let rows = VOCABULARY.into_iter().chain([(Role::Unknown, FILLERS), (Role::Exit, END)]);
    rows.flat_map(|(role, words)| words.split(' ').map(move |word| (normalise(word), role)))
        .collect()
});

impl Role {
    pub fn of(name: &str) -> Self {
        let (words, mut roles, mut has_strange_word) = (split_words(name), Vec::new(), false);
        let mut rest = &words[..];
        while !rest.is_empty() {
            // `BackGround` and `one_way` are each one word.
            let joined = |count| Some((count, lookup(&rest.get(..count)?.concat())?));
            let phrase = (2..=3).rev().find_map(joined);
            match phrase.map(|(_, role)| vec![role]).or_else(|| split_compound(&rest[0])) {
                Some(found) if rest[0] != END || phrase.is_some() => roles.extend(found),
                Some(_) => {}
                None if SCENERY_PREFIXES.iter().any(|it| rest[0].starts_with(it)) => {
                    roles.push(Self::Scenery)
                }
                None => has_strange_word |= rest[0].chars().count() > 1,
            }
            rest = &rest[phrase.map_or(1, |(count, _)| count)..];
        }
        match roles.iter().copied().min().unwrap_or(Self::Unknown) {
            Self::Scenery if roles.contains(&Self::Collision) => Self::Collision,
            // A layer such as `start_and_goal` holds both.
            Self::Exit if words.iter().any(|word| word.starts_with("start")) => Self::Zone,
            Self::Landscape => Self::Scenery,
            // `SlimeSpawn` is the start of something else.
            Self::Start if has_strange_word => Self::Actor,
            Self::Player if has_strange_word => Self::Start,
            Self::Door | Self::Zone | Self::Generic | Self::Unknown
                if !has_strange_word && words.iter().any(|word| word == END) =>
            {
                Self::Exit
            }
            role => role,
        }
    }

    /// Whether something with this role can be a brick.
    pub fn may_be_solid(self) -> bool {
        self.is_solid() || self >= Self::Material
    }

    /// Whether the role alone says that something is solid.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Collision | Self::Platform | Self::Ground)
    }
}

/// With or without a final "s".
fn lookup(word: &str) -> Option<Role> {
    ROLES.get(word.strip_suffix('s').unwrap_or(word)).copied()
}

/// The roles of the known words that are run together in one such as `groundlayer`.
fn split_compound(word: &str) -> Option<Vec<Role>> {
    if let Some(role) = lookup(word) {
        return Some(vec![role]);
    }
    // Parts of two letters would be found in too many ordinary words.
    let cuts = (3..word.len().saturating_sub(2)).rev().filter(|_| word.len() <= LONGEST_COMPOUND);
    cuts.filter_map(|cut| word.split_at_checked(cut)).find_map(|(first, rest)| {
        let role = lookup(first)?;
        Some([vec![role], split_compound(rest)?].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::Role::{self, *};

    #[test]
    fn a_name_takes_the_first_role_that_any_of_its_words_has() {
        let cases = [
            (
                Ground,
                "Walls_2|GroundLayer|groundlayer|hit block|coinBricks|Suelo|GROUND|Tree walls",
            ),
            (Collision, "blockedLayer|Ground_collisions|collisionlayer|PlayerCollider|BG solid"),
            (Scenery, "BackGround|back ground|backpng|Wall_shadows|BGTiles|Ground_1_light|Trees"),
            (Hazard, "Traps_Grid|Player Death Zones|dead block|isLethal|Don't Touch|killzone"),
            (Exit, "End|Finish_Line_Grid|LevelEnd|next_level|exitTrigger|end door|win block"),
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
                assert_eq!(Role::of(name), role, "{name}");
            }
        }
    }

    #[test]
    fn no_word_has_two_roles() {
        for (role, words) in super::VOCABULARY {
            for word in words.split(' ') {
                let role = if role == Landscape { Scenery } else { role };
                assert_eq!(Role::of(word), role, "{word}");
            }
        }
    }
}
