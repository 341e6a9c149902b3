//! The interface's colours. Text is pale on ink, or dark on paper.

use crate::scene::Colour;

pub const INK: Colour = Colour::rgb(11, 13, 24);
pub const PAPER: Colour = Colour::rgb(234, 217, 178);
/// Leans to orange, because crimson is kept for hazards.
pub const CINNABAR: Colour = Colour::rgb(226, 96, 42);
pub const BORDER: Colour = Colour::rgb(88, 116, 126);
pub const TEXT: Colour = Colour::rgb(251, 241, 216);
pub const DIM: Colour = Colour::rgb(156, 178, 182);
pub const ACCENT: Colour = Colour::rgb(255, 200, 110);
pub const DANGER: Colour = Colour::rgb(255, 52, 104);
pub const OUTLINE: Colour = Colour::rgb(10, 12, 22);
pub const PAD: Colour = Colour::rgb(176, 222, 216);
/// Behind a speaker's portrait.
pub const PORTRAIT_WASH: Colour = Colour::rgb(38, 52, 78);

/// What text is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backing {
    /// Or the level itself, so letters are outlined.
    Ink,
    Paper,
}

impl Backing {
    pub fn opposite(self) -> Self {
        match self {
            Self::Ink => Self::Paper,
            Self::Paper => Self::Ink,
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Ink => INK,
            Self::Paper => PAPER,
        }
    }
}

/// What a text's colour means. The colour itself depends on the [`Backing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Dim,
    Disabled,
    Accent,
    Good,
    Danger,
}

impl Tone {
    pub fn on(self, backing: Backing) -> TextStyle {
        TextStyle { tone: self, backing, opacity: 1.0 }
    }

    pub fn faded(self, opacity: f32) -> TextStyle {
        self.on(Backing::Ink).faded(opacity)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub tone: Tone,
    pub backing: Backing,
    /// From 0 to 1.
    pub opacity: f32,
}

impl From<Tone> for TextStyle {
    fn from(tone: Tone) -> Self {
        tone.on(Backing::Ink)
    }
}

impl TextStyle {
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: opacity.clamp(0.0, 1.0), ..self }
    }

    pub fn colour(self) -> Colour {
        let (on_ink, on_paper) = match self.tone {
            Tone::Plain => (TEXT, Colour::rgb(30, 26, 34)),
            Tone::Dim => (DIM, Colour::rgb(86, 68, 54)),
            Tone::Disabled => (BORDER, Colour::rgb(156, 136, 106)),
            Tone::Accent => (ACCENT, Colour::rgb(178, 66, 16)),
            Tone::Good => (Colour::rgb(126, 240, 196), Colour::rgb(10, 106, 80)),
            Tone::Danger => (DANGER, Colour::rgb(176, 16, 56)),
        };
        match self.backing {
            Backing::Ink => on_ink.faded(self.opacity),
            Backing::Paper => on_paper.faded(self.opacity),
        }
    }
}
