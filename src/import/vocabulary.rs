//! The words that other games use in names.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Role;
use super::names::{Names, normalise, split_words};

/// `docs/other-maps.md` has a summary. Each ends with words of other languages.
pub const VOCABULARY: [(Role, &str); 20] = [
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
         trap saw thorn acid poison damage hurt harm harmful electric pit pincho pico espinho pique piege stacheln kolce \
         trampa muerte шипы",
    ),
    (
        Role::Exit,
        "exit goal finish win winning victory trophy levelend endlevel endoflevel nextlevel \
         endgame gameend flagpole salida saida sortie ziel выход финиш",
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
    (Role::Route, "path route patrol waypoint"),
    (Role::Zone, "trigger sensor event"),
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
    (Role::End, "end"),
    (Role::Side, "up down left right top bottom upper lower surface small big large"),
];

/// Words that add nothing to a name.
const FILLERS: &str = "layer object obj entity grid int point position pos location zone area \
                       line marker is can the of deadend";
/// Words that start a remark, as in `Ground and Spikes` or `floor near exit`.
const JOINERS: &str = "and with near by beside over under above below before after to for at";
/// Words that change what the noun after them is: a `kill floor` is no floor. Normalised.
const QUALIFIERS: Names = Names(
    "enemy enemie monster mob npc ai bot bullet camera cam switch lever button moving movable lift \
     elevator spring trampoline background bg fake decor decorative hazard spike thorn trap kill \
     death deadly lethal danger dangerous damage hurt harmful electric donttouch win winning \
     nocollide nocollision noncollide noncollision noncolliding noncollidable nonsolid notsolid \
     passable",
);
/// Words with a second sense: walls are climbed too, and a `lava block` is any tile. Normalised.
const VAGUE_WORDS: Names = Names("main block region climb climbable");
/// An unknown word that begins with one of these is scenery too.
const SCENERY_PREFIXES: [&str; 3] = ["back", "bg", "deco"];
/// In bytes. Longer runs of letters are not taken apart.
const LONGEST_COMPOUND: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub role: Role,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Usage {
    #[default]
    Noun,
    Qualifier,
    Vague,
    Joiner,
    /// It makes a name generic if there is no other word, and otherwise adds nothing.
    Filler,
}

static WORDS: LazyLock<FxHashMap<String, Word>> = LazyLock::new(|| {
    let rows = VOCABULARY.map(|(role, words)| (role, words, Usage::Noun));
    let others = [(Role::Unknown, FILLERS, Usage::Filler), (Role::Unknown, JOINERS, Usage::Joiner)];
    let entries = |(role, words, usage): (Role, &'static str, Usage)| {
        words.split(' ').map(normalise).map(move |word| {
            let usage = match &*word {
                word if QUALIFIERS.contains(word) => Usage::Qualifier,
                word if VAGUE_WORDS.contains(word) => Usage::Vague,
                "tile" | "tilemap" => Usage::Filler,
                _ => usage,
            };
            (word, Word { role, usage })
        })
    };
    rows.into_iter().chain(others).flat_map(entries).collect()
});

/// In order. Any that is not known has the role `Unknown`, and single letters are left out.
pub fn words_of(name: &str) -> Vec<Word> {
    let (parts, mut words) = (split_words(name), Vec::new());
    let mut rest = &parts[..];
    while let Some(first) = rest.first() {
        // `BackGround` and `one_way` are each one word.
        let joined = |count| Some((count, lookup(&rest.get(..count)?.concat())?));
        let phrase = (2..=3).rev().find_map(joined);
        match phrase.map(|(_, word)| vec![word]).or_else(|| split_compound(first)) {
            Some(found) => words.extend(found),
            None if SCENERY_PREFIXES.iter().any(|prefix| first.starts_with(prefix)) => {
                words.push(Word { role: Role::Scenery, usage: Usage::Noun });
            }
            None if first.chars().count() > 1 => words.push(Word::default()),
            None => {}
        }
        rest = &rest[phrase.map_or(1, |(count, _)| count)..];
    }
    words
}

/// With or without a final "s".
fn lookup(word: &str) -> Option<Word> {
    WORDS.get(word.strip_suffix('s').unwrap_or(word)).copied()
}

/// The known words that are run together in one such as `groundlayer`.
fn split_compound(word: &str) -> Option<Vec<Word>> {
    if let Some(known) = lookup(word) {
        return Some(vec![known]);
    }
    // Parts of two letters would be found in too many ordinary words.
    let cuts = (3..word.len().saturating_sub(2)).rev().filter(|_| word.len() <= LONGEST_COMPOUND);
    cuts.filter_map(|cut| word.split_at_checked(cut)).find_map(|(first, rest)| {
        let known = lookup(first)?;
        Some([vec![known], split_compound(rest)?].concat())
    })
}
