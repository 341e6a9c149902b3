//! The sheets of each figure, for characters, pursuers and speech alike.

pub mod dragon;
pub mod mass;

use super::{Art, Frame, art};
use crate::level::{Figure, Glow, Speaker};

#[derive(Clone, Copy)]
pub struct Costume {
    pub idle: Art,
    pub moving: Art,
    /// While the ghost is close, or the figure speaks.
    pub reacting: Art,
    /// Its face, small enough for a dial.
    pub badge: Art,
    portrait: Art,
}

/// In the order of a portrait's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expression {
    Calm,
    Talking,
    Blinking,
}

/// Where a figure holds a light.
#[derive(Clone, Copy)]
pub struct Grip {
    /// In pixels, ahead of its feet.
    pub reach: i32,
    /// The lamp that is painted in its hand.
    pub painted: Option<Glow>,
}

macro_rules! costume {
    ($name:literal) => {
        Costume {
            idle: art!(concat!("cast/", $name, "_idle")),
            moving: art!(concat!("cast/", $name, "_move")),
            reacting: art!(concat!("cast/", $name, "_react")),
            badge: art!(concat!("cast/", $name, "_badge")),
            portrait: art!(concat!("cast/", $name, "_portrait")),
        }
    };
}

impl Costume {
    pub const fn of(figure: Figure) -> Self {
        match figure {
            Figure::Grandmother => costume!("grandmother"),
            Figure::Cat => costume!("cat"),
            Figure::Ferryman => costume!("ferryman"),
            Figure::Scholar => costume!("scholar"),
            Figure::WhiteWarden => costume!("white_warden"),
            Figure::BlackWarden => costume!("black_warden"),
            Figure::Dragon => costume!("dragon"),
            Figure::Fire => costume!("fire"),
            Figure::Storm => costume!("storm"),
        }
    }
}

impl Grip {
    /// `None` for a figure that gives its light itself.
    pub fn of(figure: Figure) -> Option<Self> {
        let (reach, painted) = match figure {
            Figure::WhiteWarden => (16, Some(Glow::Light)),
            Figure::BlackWarden => (17, Some(Glow::Shade)),
            Figure::Grandmother | Figure::Cat | Figure::Ferryman | Figure::Scholar => (13, None),
            Figure::Dragon | Figure::Fire | Figure::Storm => return None,
        };
        Some(Self { reach, painted })
    }
}

impl Expression {
    pub fn portrait(self, speaker: Speaker) -> Frame {
        let art = match speaker {
            Speaker::Piao => art!("cast/piao_portrait"),
            Speaker::Figure(figure) => Costume::of(figure).portrait,
        };
        art.frame(self as u32)
    }
}
