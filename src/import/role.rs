//! What a word, a name or a property of another game's map stands for.

/// `precedence.rs` decides between roles that disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// The way that something moves, whose ends are neither start nor exit.
    Route,
    /// A trigger or the like, which is never solid.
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
    /// The word "end", which is an exit unless it is the end of something else.
    End,
    /// A word such as `left` or `big`, which only tells one variant from another.
    Side,
    #[default]
    Unknown,
}

/// A role, and how clearly a name or a property gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NameMeaning {
    pub role: Role,
    /// Every word agrees, as in `Spike Traps` but not in `Lava Level`.
    pub is_whole: bool,
    /// It says what the thing is, as `floor spikes` does, and not only where, like `exit corridor`.
    pub is_firm: bool,
}

impl Role {
    /// Whether the role alone says that something is solid.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Collision | Self::Platform | Self::Ground)
    }

    /// Whether it says nothing of what a thing is.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Generic | Self::End | Self::Side | Self::Unknown)
    }

    /// Whether something with this role can be a brick.
    pub fn may_be_solid(self) -> bool {
        self.is_solid() || self == Self::Material || self.is_blank()
    }
}

impl NameMeaning {
    /// Beyond doubt.
    pub fn plain(role: Role) -> Self {
        Self { role, is_whole: true, is_firm: true }
    }

    pub fn is_plain(self) -> bool {
        self.is_whole && self.is_firm
    }
}
